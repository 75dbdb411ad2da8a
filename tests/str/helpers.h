/* What the string tests share: an arena for each test, comparisons, and made-up strings. */
#ifndef TESTS_STR_HELPERS_H
#define TESTS_STR_HELPERS_H

#include <stdlib.h>

#include "support/oracle.h"
#include "support/test_alloc.h"

#define S GO_STR

static GoArena *arena;

GO_FUNC_ int open_arena(GO_UNUSED_ void **state) {
    arena = go_arena_new(NULL);
    return 0;
}

GO_FUNC_ int close_arena(GO_UNUSED_ void **state) {
    go_arena_free(arena);
    return 0;
}

#define RUN_STRING_TESTS(tests) cmocka_run_group_tests(tests, open_arena, close_arena)

GO_FUNC_ bool same_or_report(GoStr actual, GoStr expected) {
    if (actual.len == expected.len &&
        (!actual.len || memcmp(actual.ptr, expected.ptr, (size_t)actual.len) == 0))
        return true;
    print_error("\"" GO_STR_FMT "\" != \"" GO_STR_FMT "\"\n", GO_STR_ARG(actual),
                GO_STR_ARG(expected));
    return false;
}

#define assert_str(actual, expected) assert_true(same_or_report(actual, expected))

/* A result that equals its argument must not share its bytes, which may be about to change. */
GO_FUNC_ void assert_copy_of(GoStr result, GoStr argument) {
    assert_str(result, argument);
    assert_ptr_not_equal(result.ptr, argument.ptr);
}

/* A hex field of an oracle table. */
GO_FUNC_ GoStr from_hex(const char *hex) {
    size_t len = strlen(hex) / 2;
    char *bytes = (char *)go_arena_alloc(arena, len, 1);
    for (size_t i = 0; i < len; i++) {
        char pair[3] = {hex[2 * i], hex[2 * i + 1], '\0'};
        bytes[i] = (char)strtoul(pair, NULL, 16);
    }
    return go_str_view(bytes, (ptrdiff_t)len);
}

GO_FUNC_ ptrdiff_t below(uint64_t *seed, ptrdiff_t limit) {
    return (ptrdiff_t)(test_random(seed) % (uint64_t)limit);
}

/* `count` pieces drawn from the first `among`, in a block so tight that ASan sees any overread. */
GO_FUNC_ GoStr random_text(uint64_t *seed, const char *const *pieces, ptrdiff_t among,
                           ptrdiff_t count) {
    GoBuilder text = go_builder_make(arena);
    while (count-- > 0)
        go_builder_write(&text, go_str(pieces[below(seed, among)]));
    GoStr copy = go_str_clone(arena, go_builder_str(&text));
    go_arena_alloc(arena, 0, 64);
    return copy;
}

/* Runs `attempt` on an arena whose nth request for memory fails, for each n that it reaches. */
GO_FUNC_ void fail_each_allocation(bool (*attempt)(GoArena *)) {
    for (int keep_failing = 0; keep_failing < 2; keep_failing++) {
        bool refused = true;
        for (ptrdiff_t n = 1; refused; n++) {
            TestAlloc memory;
            GoArena *scarce = go_arena_new(test_alloc_init(&memory));
            test_alloc_fail(&memory, n, keep_failing);
            bool succeeded = attempt(scarce);
            refused = memory.refusals > 0;
            assert_int_equal(succeeded, !refused);
            assert_true(refused || n > 1);
            test_alloc_fail(&memory, 0, false);
            assert_true(attempt(scarce));
            go_arena_free(scarce);
            assert_int_equal(memory.live_blocks, 0);
        }
    }
}

/* An arena with no room left and no more to be had. */
GO_FUNC_ GoArena *exhausted_arena(TestAlloc *memory) {
    GoArena *full = go_arena_new(test_alloc_init(memory));
    test_alloc_fail(memory, 1, true);
    for (void *block; go_arena_try_alloc(full, 1, 1, &block);)
        continue;
    return full;
}

#endif
