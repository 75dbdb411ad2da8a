/* What the two halves of the operations on strings share. */
#ifndef TESTS_DIFFERENTIAL_STRINGS_H
#define TESTS_DIFFERENTIAL_STRINGS_H

#include "differential/replay.h"

void yield_text(GoStr text);

/* Whether `candidate` is above the rune that `least` points to. */
bool rune_is_above(int32_t candidate, void *least);

/* Runs the operation and returns true, if it is one of trace/bytes.go. */
bool run_bytes(const Step *step);
void reset_bytes(void);

#endif
