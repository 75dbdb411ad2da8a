/* Go's constants, which are exact: 1<<100 is one, and 0.1 + 0.2 is 0.3. */
#ifndef CLI_GO_CONSTANT_H
#define CLI_GO_CONSTANT_H

#include "syntax.h"

/* A string, or else a fraction. A boolean is 0 or 1. */
typedef struct Constant Constant;

/* Where constants are made, and where one that is too large is reported. */
typedef struct Site {
    Source *source;
    int at;
} Site;

const Constant *integer_constant(Site site, int64_t value);
const Constant *string_constant(Site site, GoStr value);
/* Of an integer or a float literal. */
const Constant *number_constant(Site site, GoStr literal);

bool is_whole(const Constant *c);
int constant_sign(const Constant *c);
/* Whether it is whole, and within the range of such an integer. */
bool constant_fits(const Constant *c, int bits, bool is_signed);
/* The low 64 bits of a whole number. */
uint64_t constant_bits(const Constant *c);
GoStr constant_string(const Constant *c);
/* The nearest float of 32 or 64 bits, which may be infinite. */
double constant_float(Site site, const Constant *c, int bits);
/* The same as a constant, or NULL if it is infinite. */
const Constant *round_constant(Site site, const Constant *c, int bits);

/* Negative, zero or positive. */
int compare_constants(Site site, const Constant *a, const Constant *b);
/* Any operator up to OP_SHR. A divisor is not zero, and a shift's count is not negative. */
const Constant *combine_constants(Site site, Operator op, const Constant *a, const Constant *b,
                                  bool integers);

#endif
