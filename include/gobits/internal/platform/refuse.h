/* Refusing, as the program compiles, a constant index out of range or a misplaced declaration. */
#ifndef GOBITS_INTERNAL_PLATFORM_REFUSE_H
#define GOBITS_INTERNAL_PLATFORM_REFUSE_H

#include <gobits/internal/platform/compiler.h>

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

/*
 * GO_REQUIRE_FILE_SCOPE_(message) fails with that message inside a function, where `struct Tag;`
 * declares a new type and no longer the one below. In C++ it does so in a namespace too, so there
 * nothing is checked.
 */
#ifdef __cplusplus
#define GO_REQUIRE_FILE_SCOPE_(message) GO_STATIC_ASSERT_(true, message)
#else
typedef struct GoFileScope_ *GoAtFileScope_;
/* clang-format off */
#define GO_REQUIRE_FILE_SCOPE_(message)                                                            \
    struct GoFileScope_;                                                                           \
    GO_STATIC_ASSERT_(_Generic((struct GoFileScope_ *)0, GoAtFileScope_: 1, default: 0), message)
/* clang-format on */
#endif

#endif
