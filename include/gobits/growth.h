/**
 * @file
 * How `append` chooses a capacity. The answers are those of Go's heap on amd64, on every platform.
 */
#ifndef GOBITS_GROWTH_H
#define GOBITS_GROWTH_H

#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_

/**
 * A rule for growing a slice. Each picks a target, then rounds it up to one of Go's sizes.
 *
 * GO_SLICE() chooses the rule of today's Go: the last for strings and pointers (32, 71, 143 for
 * strings), and the first for all else (32, 64, 128). C cannot see inside a struct, so for one that
 * holds pointers, and for the older rules, use GO_SLICE_WITH(). So too for pointers to other than
 * `void` and `char`, under tcc and MSVC's C.
 */
typedef enum GoGrowth {
    GO_GROWTH_1_18,         /**< 2x below 256 elements, then easing towards 1.25x. */
    GO_GROWTH_1_17,         /**< 2x below 1024 elements, then 1.25x. */
    GO_GROWTH_1_22_POINTERS /**< As 1.18, less the 8 bytes that Go keeps beside pointers. */
} GoGrowth;

/**
 * The capacity of a slice once `append` has brought its length to `need`: `old_cap` if that fits.
 * `elem_size` may be 0. Panics as `append` does if the result is past the limit of 2^48 bytes
 * (`PTRDIFF_MAX` on a 32-bit platform), and on a negative count or an unknown rule.
 */
GO_MUST_USE_ GO_API_ ptrdiff_t go_grow_cap(GoGrowth rule, size_t elem_size, ptrdiff_t old_cap,
                                           ptrdiff_t need);

/* As go_grow_cap() with 0 <= old_cap < need, but -1 past the limit. */
ptrdiff_t go_grow_cap_or_none_(GoGrowth rule, size_t elem_size, ptrdiff_t old_cap, ptrdiff_t need);

/* The count that a rule aims for, before rounding; 0 <= old_cap < need. */
ptrdiff_t go_grow_target_(GoGrowth rule, ptrdiff_t old_cap, ptrdiff_t need);

/*
 * The size of the block that Go's heap gives for `size` bytes without pointers. size is at most
 * GO_MAX_ALLOC_; on a 32-bit platform the result may be just past it.
 */
size_t go_round_size_(size_t size);

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_grow_(void);

GO_END_C_

#endif
