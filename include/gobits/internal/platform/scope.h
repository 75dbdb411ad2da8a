/* Telling, as the program compiles, whether a declaration is inside a function. */
#ifndef GOBITS_INTERNAL_PLATFORM_SCOPE_H
#define GOBITS_INTERNAL_PLATFORM_SCOPE_H

#include <gobits/internal/platform/compiler.h>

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
