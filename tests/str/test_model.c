/* model.h on each allocator but the collector, which tests/gc/test_text.c has. */
#include "str/model.h"

static TestAlloc memory;

static void refuse_at_times(uint64_t *seed) {
    test_alloc_fail(&memory, below(seed, 2) ? 0 : 1 + below(seed, 2), false);
}

static void try_both(const GoAlloc *alloc, GoArena *home, uint64_t seed) {
    GoBuffer buffer = go_buffer_from(alloc, S(""));
    try_buffer(&buffer, seed, refuse_at_times);
    try_builder(home, seed, refuse_at_times);
    go_buffer_free(&buffer);
    go_arena_free(home);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(on_the_heap) {
    test_alloc_init(&memory);
    for (uint64_t seed = 1; seed <= 40; seed++) {
        const GoAlloc *heap = seed % 4 < 2 ? NULL : go_heap_small_pages();
        try_both(heap, go_arena_new(heap), seed);
    }
}

TEST(while_allocations_fail) {
    ptrdiff_t refusals = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        const GoAlloc *alloc = test_alloc_init(&memory);
        try_both(alloc, go_arena_new(alloc), seed);
        refusals += memory.refusals;
    }
    assert_true(refusals > 100);
}

TEST(in_an_arena) {
    for (uint64_t seed = 1; seed <= 80; seed++) {
        char space[2000];
        const GoAlloc *alloc = test_alloc_init(&memory);
        GoArena *home =
            seed % 4 < 2 ? go_arena_new(alloc) : go_arena_in(space, sizeof space, alloc);
        try_both(go_arena_allocator(home), home, seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_heap),
        cmocka_unit_test(while_allocations_fail),
        cmocka_unit_test(in_an_arena),
    };
    return RUN_STRING_TESTS(tests);
}
