/* Assertions on types, which fail as the program compiles, and on values, which fail as it runs. */
#ifndef COMPAT_EXPECT_H
#define COMPAT_EXPECT_H

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#define HAS_TYPE(value, ...)                                                                       \
    _Static_assert(_Generic((value), __typeof__(__VA_ARGS__) : 1, default : 0), #value)

#define SIGNATURE(result, name, ...) HAS_TYPE(&name, result (*)(__VA_ARGS__))

/* As SIGNATURE, and the program must also link to it. */
#define FUNCTION(result, name, ...)                                                                \
    SIGNATURE(result, name, __VA_ARGS__);                                                          \
    result (*const uses_##name)(__VA_ARGS__) = name

#define FIELD(Struct, name, ...)                                                                   \
    HAS_TYPE(&((Struct *)0)->name, __typeof__(__VA_ARGS__) *);                                     \
    _Static_assert(offsetof(Struct, name) < sizeof(Struct), #name)

/* For a struct that programs initialise by position. */
#define FIELD_AT(offset, Struct, name, ...)                                                        \
    FIELD(Struct, name, __VA_ARGS__);                                                              \
    _Static_assert(offsetof(Struct, name) == (offset), #name)
#define WORD sizeof(void *)

#define CONSTANT(name, value) _Static_assert((name) == (value), #name)

#define EXPECT(...) expect(__VA_ARGS__, __LINE__, #__VA_ARGS__)

static inline void expect(int holds, int line, const char *claim) {
    if (!holds) {
        fprintf(stderr, "line %d: false: %s\n", line, claim);
        exit(1);
    }
}

#endif
