/* The checks on arrays, at compile time and at run time. */
#ifndef GOBITS_INTERNAL_SLICE_ARRAY_H
#define GOBITS_INTERNAL_SLICE_ARRAY_H

#include <gobits/internal/slice/bounds.h>

/*
 * GO_CONSTANT_OR_0_(i) is a constant expression: i if that is one, and otherwise 0. The language
 * decides which, never the optimiser, so the answer is the same at every level. In C it rests on
 * `i * 0` being a null pointer constant only if i is constant, which changes the type of `?:`.
 */
#if !defined(__cplusplus) && !defined(__TINYC__)
#define GO_CONSTANT_OR_0_(i)                                                                       \
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */                                                \
    _Generic(1 ? (void *)((intptr_t)(i)*0) : (int *)0, int * : (i), default : 0)
#elif GO_GNU_ || defined(__TINYC__)
#define GO_CONSTANT_OR_0_(i) (__builtin_constant_p(i) ? (i) : 0)
#else
#define GO_CONSTANT_OR_0_(i) 0
#endif

/* An expression that compiles only if in_range, and whose error says why. */
#ifdef __cplusplus
extern "C++" {
template <bool in_range> struct GoConstantIndex_ {
    static_assert(in_range, "constant_array_index_out_of_range");
};
}
#define GO_REQUIRE_IN_RANGE_(in_range) (void)sizeof(GoConstantIndex_<(in_range)>)
#else
#define GO_REQUIRE_IN_RANGE_(in_range)                                                             \
    (void)sizeof(struct { int constant_array_index_out_of_range : (in_range) ? 1 : -1; })
#endif

GO_BEGIN_C_

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_array_from_(ptrdiff_t slice_len, ptrdiff_t array_len);

GO_INLINE_ ptrdiff_t go_checked_index_(ptrdiff_t index, ptrdiff_t len) {
    go_check_index_(index, len);
    return index;
}

GO_INLINE_ void go_array_from_(void *array, size_t size, ptrdiff_t len, const void *from,
                               ptrdiff_t from_len) {
    if (GO_UNLIKELY_(from_len < len))
        go_panic_array_from_(from_len, len);
    memcpy(array, from, size);
}

GO_END_C_

#endif
