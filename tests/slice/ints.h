/* The slice type that most of these tests use, and assertions on it. */
#ifndef TESTS_SLICE_INTS_H
#define TESTS_SLICE_INTS_H

#include "support/test_alloc.h"

GO_SLICE(Ints, int);

#define INDEX_TEXT "runtime error: index out of range "
#define BOUNDS_TEXT "runtime error: slice bounds out of range "
#define GROW_TEXT "runtime error: growslice: len out of range"

GO_FUNC_ void assert_same_ints(Ints actual, Ints expected) {
    assert_int_equal(actual.len, expected.len);
    if (expected.len)
        assert_memory_equal(actual.ptr, expected.ptr, (size_t)expected.len * sizeof(int));
}

#define assert_ints(actual, ...) assert_same_ints(actual, GO_SLICE_OF(Ints, __VA_ARGS__))

/* Checks the spare capacity too. */
GO_FUNC_ Ints up_to_cap(Ints s) {
    return Ints_slice(s, 0, s.cap);
}

/* 1, 2, 3 and so on up to cap. */
GO_FUNC_ Ints counting(GoArena *arena, ptrdiff_t len, ptrdiff_t cap) {
    Ints s = Ints_make(arena, len, cap);
    for (ptrdiff_t i = 0; i < cap; i++)
        s.ptr[i] = (int)i + 1;
    return s;
}

/* A test that is handed a fresh arena, whose new bytes are garbage. */
#define ARENA_TEST(name)                                                                           \
    static void name##_in(GoArena *arena);                                                         \
    TEST(name) {                                                                                   \
        TestAlloc memory;                                                                          \
        GoArena *arena = go_arena_new(test_alloc_init(&memory));                                   \
        name##_in(arena);                                                                          \
        go_arena_free(arena);                                                                      \
    }                                                                                              \
    static void name##_in(GoArena *arena)

#endif
