/* Substring search in linear time and constant space, for the inputs that defeat a filter. */
#ifndef GOBITS_SRC_STRINGS_TWO_WAY_H
#define GOBITS_SRC_STRINGS_TWO_WAY_H

#include <gobits/str.h>

/* The offset of the first `sub` in `s`, or with `backward` the last, or -1. `sub` is not empty. */
ptrdiff_t go_two_way_(GoStr s, GoStr sub, bool backward);

#endif
