/* The library's size limits, as docs/limits.md states them: refused before any memory is sought. */
#include <stdio.h>

#include "support/test_alloc.h"

GO_SLICE(Words, uint64_t);
GO_VEC(WordVec, Words);
GO_MAP(Numbers, uint64_t, uint64_t);

#if PTRDIFF_MAX > INT32_MAX
#define MOST_BYTES ((ptrdiff_t)1 << 48)
#else
#define MOST_BYTES PTRDIFF_MAX
#endif

#define MAKE_TEXT(which) "runtime error: makeslice: " which " out of range"
#define GROW_TEXT "runtime error: growslice: len out of range"

static TestAlloc memory;

/* `attempt` is the twin of `operation` that returns false. */
#define assert_refused(kind, text, operation, attempt)                                             \
    do {                                                                                           \
        ptrdiff_t requests = memory.requests;                                                      \
        assert_panics(kind, text, operation);                                                      \
        assert_false(attempt);                                                                     \
        assert_int_equal(memory.requests, requests);                                               \
    } while (0)

TEST(slices_and_vecs) {
    GoArena *arena = go_arena_new(test_alloc_init(&memory));
    Words s = Words_make(arena, 1, 1), out;
    WordVec v;
    WordVec_init(&v, &memory.alloc);
    const ptrdiff_t sizes[] = {MOST_BYTES / 8 + 1, PTRDIFF_MAX / 2, PTRDIFF_MAX};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        ptrdiff_t n = sizes[i];
        assert_refused(GO_PANIC_SIZE, MAKE_TEXT("len"), Words_make(arena, n, n),
                       Words_try_make(arena, n, n, &out));
        assert_refused(GO_PANIC_SIZE, MAKE_TEXT("cap"), Words_make(arena, 0, n),
                       Words_try_make(arena, 0, n, &out));
        assert_refused(GO_PANIC_SIZE, GROW_TEXT, Words_grow(arena, s, n),
                       Words_try_grow(arena, s, n, &out));
        assert_refused(GO_PANIC_SIZE, GROW_TEXT, WordVec_reserve(&v, n),
                       WordVec_try_reserve(&v, n));
        assert_refused(GO_PANIC_SIZE, GROW_TEXT, WordVec_resize(&v, n), WordVec_try_resize(&v, n));
    }
    /* At the limit itself, it is the allocator that refuses. */
    assert_out_of_memory(WordVec_reserve(&v, MOST_BYTES / 8));
    go_arena_free(arena);
}

TEST(strings) {
    GoArena *arena = go_arena_new(test_alloc_init(&memory));
    /* No byte is read. gcc cannot see that, and warns unless the length is hidden from it. */
    volatile ptrdiff_t most = PTRDIFF_MAX;
    GoStr half = go_str_view("", MOST_BYTES / 2 + 1), all = go_str_view("", most), out;
    const GoStr halves[] = {half, half}, wrapping[] = {all, all, GO_STR("abc")};
    assert_refused(GO_PANIC_SIZE, "string concatenation too long",
                   go_str_concat(arena, wrapping, 3), go_str_try_concat(arena, wrapping, 3, &out));
    assert_false(go_str_try_concat(arena, halves, 2, &out));
    assert_refused(GO_PANIC_SIZE, "strings: Repeat output length overflow",
                   go_str_repeat(arena, GO_STR("ab"), PTRDIFF_MAX),
                   go_str_try_repeat(arena, GO_STR("ab"), PTRDIFF_MAX, &out));
    assert_false(go_str_try_repeat(arena, GO_STR("ab"), half.len, &out));

    GoBuilder builder = go_builder_make(arena);
    go_builder_write(&builder, GO_STR("a"));
    assert_refused(GO_PANIC_SIZE, GROW_TEXT, go_builder_write(&builder, all),
                   go_builder_try_write(&builder, all));
    assert_refused(GO_PANIC_SIZE, MAKE_TEXT("len"), go_builder_grow(&builder, MOST_BYTES),
                   go_builder_try_grow(&builder, MOST_BYTES));
    assert_int_equal(memory.requests, 1);
    go_arena_free(arena);
}

TEST(arenas) {
    GoArena *arena = go_arena_new(test_alloc_init(&memory));
    const size_t sizes[] = {(size_t)MOST_BYTES + 1, SIZE_MAX - 8, SIZE_MAX};
    void *out;
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++)
        assert_refused(GO_PANIC_OUT_OF_MEMORY, "out of memory", go_arena_alloc(arena, sizes[i], 16),
                       go_arena_try_alloc(arena, sizes[i], 16, &out));
    go_arena_free(arena);
}

TEST(maps) {
    enum { GO_BUCKET_BYTES = 144 };
    const ptrdiff_t sizes[] = {MOST_BYTES / GO_BUCKET_BYTES + 1, PTRDIFF_MAX / 2, PTRDIFF_MAX};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        Numbers m = Numbers_make(test_alloc_init(&memory), sizes[i]);
        assert_int_equal(GO_MAP_STATS(m).B, 0);
        char text[100];
        snprintf(text, sizeof text, "map reserve: size %lld out of range", (long long)sizes[i]);
        assert_refused(GO_PANIC_SIZE, text, Numbers_reserve(m, sizes[i]),
                       Numbers_try_reserve(m, sizes[i]));
        test_alloc_fail(&memory, 1, true);
        assert_out_of_memory(Numbers_reserve(m, MOST_BYTES / GO_BUCKET_BYTES));
        Numbers_free(&m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_and_vecs),
        cmocka_unit_test(strings),
        cmocka_unit_test(arenas),
        cmocka_unit_test(maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
