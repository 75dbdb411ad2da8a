#ifndef TESTS_DIFFERENTIAL_FORMATS_H
#define TESTS_DIFFERENTIAL_FORMATS_H

#include "differential/replay.h"

/* Repeats an operation of trace/formats.go. */
void run_format(const Step *step);

#endif
