/*
 * Included before anything else, this makes gcc or clang pass for a compiler without their
 * extensions, such as MSVC. The system's headers come first, since they need the truth.
 */
#include <assert.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#ifdef __cplusplus
#include <type_traits>
#define __typeof__ this_compiler_has_typeof_in_c_only
#endif

#undef __GNUC__
#undef __clang__
#undef __SIZEOF_INT128__
