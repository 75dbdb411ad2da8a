/*
 * The map workloads, in the common subset of C and C++, over the adapters that keys.h lists.
 * README.md says what each one times.
 */
#include "held.h"

#include "basic.h"
#include "gauges.h"

#ifdef MAP_FURTHER
#include "batches.h"
#include "further.h"
#include "many.h"
#include "shapes.h"
#endif
