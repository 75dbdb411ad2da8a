/* A list of structs as two arguments of a call, in a way that tcc too can compile. */
#ifndef GOBITS_INTERNAL_PLATFORM_PADDED_LIST_H
#define GOBITS_INTERNAL_PLATFORM_PADDED_LIST_H

#include <gobits/internal/platform/literal.h>

/*
 * Expands to `pointer, count`. The elements may be followed by some of all zeros, which are counted
 * too, so the function that is called must make nothing of those.
 */
#ifndef __TINYC__
#define GO_PADDED_LIST_(T, ...) GO_TEMPORARY_(T, __VA_ARGS__), GO_COUNT_(T, __VA_ARGS__)
#else
/* tcc cannot count a list of structs, but each takes at least two characters with its comma. */
#define GO_PADDED_LIST_(T, ...) (T[sizeof #__VA_ARGS__ / 2]){__VA_ARGS__}, sizeof #__VA_ARGS__ / 2
#endif

#endif
