#include "support/test_alloc.h"

/* Allocates blocks of mixed sizes, then checks that none overlaps another. */
static void fill_and_check(GoArena *arena, uint64_t seed) {
    enum { BLOCKS = 300 };
    unsigned char *blocks[BLOCKS];
    size_t sizes[BLOCKS];
    for (int i = 0; i < BLOCKS; i++) {
        size_t align = (size_t)1 << test_random(&seed) % 9;
        sizes[i] = (size_t)(test_random(&seed) % (i % 50 == 49 ? 100000 : 90));
        blocks[i] = (unsigned char *)go_arena_alloc(arena, sizes[i], align);
        assert_non_null(blocks[i]);
        assert_int_equal((uintptr_t)blocks[i] % align, 0);
        for (size_t at = 0; at < sizes[i]; at++)
            assert_int_equal(blocks[i][at], 0);
        memset(blocks[i], i % 255 + 1, sizes[i]);
    }
    for (int i = 0; i < BLOCKS; i++)
        for (size_t at = 0; at < sizes[i]; at++)
            assert_int_equal(blocks[i][at], i % 255 + 1);
}

TEST(blocks_are_zeroed_aligned_and_apart) {
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    for (uint64_t seed = 0; seed < 8; seed++) {
        fill_and_check(arena, seed);
        go_arena_reset(arena);
    }
    go_arena_free(arena);
    go_arena_free(NULL);
    assert_int_equal(test.live_blocks, 0);
}

TEST(a_repeated_job_stops_allocating_and_idle_memory_goes_back) {
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    fill_and_check(arena, 1);
    ptrdiff_t requests = test.requests;
    go_arena_reset(arena);
    fill_and_check(arena, 1);
    assert_int_equal(test.requests, requests);
    go_arena_reset(arena);
    go_arena_reset(arena);
    assert_int_equal(test.live_blocks, 1);
    go_arena_free(arena);
}

TEST(a_buffer_is_used_before_the_spill) {
    TestAlloc test;
    char buf[513];
    GoArena *arena = go_arena_in(buf + 1, sizeof buf - 1, test_alloc_init(&test));
    char *block = (char *)go_arena_alloc(arena, 300, 1);
    assert_true(block > buf && block + 300 <= buf + sizeof buf);
    assert_int_equal(test.requests, 0);
    fill_and_check(arena, 2);
    go_arena_reset(arena);
    assert_ptr_equal(go_arena_alloc(arena, 300, 1), block);
    go_arena_free(arena);
    assert_int_equal(test.live_blocks, 0);

    arena = go_arena_in(buf, 8, &test.alloc);
    assert_int_equal(*GO_NEW(arena, int), 0);
    assert_int_equal(test.live_blocks, 1);
    go_arena_free(arena);
    assert_int_equal(test.live_blocks, 0);
}

TEST(its_allocator_resizes_the_newest_block_in_place) {
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc *alloc = go_arena_allocator(arena);
    char *first = (char *)alloc->resize(alloc->ctx, NULL, 0, 8, 8);
    memcpy(first, "seven..", 8);
    assert_ptr_equal(alloc->resize(alloc->ctx, first, 8, 64, 8), first);
    char *second = (char *)alloc->resize(alloc->ctx, NULL, 0, 8, 8);
    assert_null(alloc->resize(alloc->ctx, second, 8, 0, 8));
    assert_ptr_equal(alloc->resize(alloc->ctx, NULL, 0, 8, 8), second);
    assert_ptr_equal(alloc->resize(alloc->ctx, first, 64, 32, 8), first);
    assert_null(alloc->resize(alloc->ctx, first, 32, SIZE_MAX, 8));
    char *moved = (char *)alloc->resize(alloc->ctx, first, 32, 5000, 8);
    assert_ptr_not_equal(moved, first);
    assert_string_equal(moved, "seven..");
    go_arena_free(arena);
}

/* Each round frees, makes or resizes one of 40 blocks, which must keep their bytes. */
TEST(its_allocator_stops_growing_in_steady_churn) {
    enum { BLOCKS = 40, ROUNDS = 40000 };
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    const GoAlloc *alloc = go_arena_allocator(arena);
    char *blocks[BLOCKS] = {NULL};
    size_t sizes[BLOCKS] = {0};
    uint64_t seed = 1;
    for (int round = 0; round < ROUNDS; round++) {
        int i = (int)(test_random(&seed) % BLOCKS);
        size_t align = (size_t)1 << i % 4 * 2;
        size_t size = sizes[i] > 900 ? 0 : sizes[i] + 1 + (size_t)(test_random(&seed) % 600);
        blocks[i] = (char *)alloc->resize(alloc->ctx, blocks[i], sizes[i], size, align);
        assert_int_equal((uintptr_t)blocks[i] % align, 0);
        for (size_t at = 0; at < size && at < sizes[i]; at += 7)
            assert_int_equal(blocks[i][at], i);
        if (size)
            memset(blocks[i], i, size);
        sizes[i] = size;
    }
    assert_in_range(test.peak_bytes, 1, 1 << 20); /* of some 20 MB asked for */
    go_arena_free(arena);
}

TEST(failure_is_reported_and_the_arena_lives_on) {
    TestAlloc test;
    GoArena *arena = NULL;
    void *block = NULL;
    test_alloc_init(&test);
    test_alloc_fail(&test, 1, true);
    assert_false(go_arena_try_new(&test.alloc, &arena));
    assert_out_of_memory((void)go_arena_new(&test.alloc));

    test_alloc_fail(&test, 2, true);
    assert_true(go_arena_try_new(&test.alloc, &arena));
    assert_false(go_arena_try_alloc(arena, 5000, 1, &block));
    assert_out_of_memory(go_arena_alloc(arena, 5000, 1));
    test_alloc_fail(&test, 0, false);
    assert_false(go_arena_try_alloc(arena, SIZE_MAX, 8, &block));
    assert_null(block);
    fill_and_check(arena, 3);
    go_arena_free(arena);
    assert_int_equal(test.live_blocks, 0);
}

TEST(misuse_names_its_cause) {
    GoArena *arena = go_arena_new(NULL);
    assert_panics(GO_PANIC_MISUSE, "allocation in nil arena", go_arena_alloc(NULL, 1, 1));
    assert_panics(GO_PANIC_MISUSE, "allocation in nil arena", (void)go_arena_allocator(NULL));
    assert_panics(GO_PANIC_MISUSE, "alignment 3 is not a power of two",
                  go_arena_alloc(arena, 1, 3));
    assert_panics(GO_PANIC_MISUSE, "alignment 0 is not a power of two",
                  go_arena_alloc(arena, 1, 0));
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_repeated_job_stops_allocating_and_idle_memory_goes_back),
        cmocka_unit_test(a_buffer_is_used_before_the_spill),
        cmocka_unit_test(its_allocator_resizes_the_newest_block_in_place),
        cmocka_unit_test(its_allocator_stops_growing_in_steady_churn),
        cmocka_unit_test(failure_is_reported_and_the_arena_lives_on),
        cmocka_unit_test(misuse_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
