/* An arena's allocator: what it holds from the parent follows what is alive in it. */
#include "support/test_alloc.h"

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_MAP(Counts, int, int);

enum { BLOCKS = 200, SLACK = 512 << 10 };

/* Blocks whose first and last bytes, and some between, say which block they are. */
typedef struct Blocks {
    const GoAlloc *alloc;
    unsigned char *ptr[BLOCKS];
    size_t size[BLOCKS], live_bytes;
} Blocks;

static Blocks blocks;
static TestAlloc parent;

static GoArena *start(void *buffer, size_t size) {
    GoArena *arena = go_arena_in(buffer, size, test_alloc_init(&parent));
    memset(&blocks, 0, sizeof blocks);
    blocks.alloc = go_arena_allocator(arena);
    return arena;
}

static void finish(GoArena *arena) {
    go_arena_free(arena);
    assert_int_equal(parent.live_blocks, 0);
}

static void check_block(int i, size_t size) {
    for (size_t at = 0; at < size; at += at < 40 || at + 200 > size ? 1 : 97)
        if (blocks.ptr[i][at] != i)
            fail_msg("block %d has changed at byte %d", i, (int)at);
}

static bool try_resize_block(int i, size_t size) {
    size_t align = (size_t)1 << i % 9, old_size = blocks.size[i];
    check_block(i, old_size);
    void *ptr = go_resize_(blocks.alloc, blocks.ptr[i], old_size, size, align);
    if (!ptr && size)
        return false;
    assert_int_equal((uintptr_t)ptr % align, 0);
    blocks.ptr[i] = (unsigned char *)ptr;
    check_block(i, old_size < size ? old_size : size);
    if (size > old_size)
        memset(blocks.ptr[i] + old_size, i, size - old_size);
    blocks.live_bytes += size - old_size;
    blocks.size[i] = size;
    return true;
}

static void resize_block(int i, size_t size) {
    assert_true(try_resize_block(i, size));
}

/* Frees, makes or resizes random blocks among the first `count`, to `size` or down to half that. */
static void churn(uint64_t *seed, int count, size_t size, int rounds) {
    while (rounds--) {
        int i = (int)(test_random(seed) % (uint64_t)count);
        if (test_random(seed) % 2)
            resize_block(i, 0);
        resize_block(i, size - (size_t)(test_random(seed) % (size / 2)));
    }
}

static void assert_near_contents(void) {
    assert_in_range(parent.live_bytes, 0, 2 * blocks.live_bytes + SLACK);
}

TEST(vecs_that_swell_and_shrink_hold_steady) {
    static const ptrdiff_t swollen[] = {1000, 10000, 100000};
    for (ptrdiff_t i = 0; i < COUNT_OF(swollen); i++) {
        GoArena *arena = start(NULL, 0);
        IntVec vecs[2];
        IntVec_init(&vecs[0], blocks.alloc);
        IntVec_init(&vecs[1], blocks.alloc);
        size_t early_peak = 0;
        for (int round = 0; round < 200; round++) {
            IntVec_resize(&vecs[0], swollen[i]);
            IntVec_resize(&vecs[1], swollen[i]);
            for (int v = 0; v < 2; v++) {
                IntVec_truncate(&vecs[v], 100);
                IntVec_shrink(&vecs[v]);
            }
            if (round == 4)
                early_peak = parent.peak_bytes;
        }
        assert_int_equal(parent.peak_bytes, early_peak);
        assert_in_range(parent.live_bytes, 800, 140 << 10);
        finish(arena);
    }
}

TEST(what_a_shrunken_block_gives_up_serves_the_next) {
    GoArena *arena = start(NULL, 0);
    for (int i = 0; i < BLOCKS; i++) {
        resize_block(i, 30000);
        resize_block(i, 100);
    }
    assert_in_range(parent.peak_bytes, 1, BLOCKS * 30000 / 20);
    finish(arena);
}

TEST(memory_follows_sizes_that_drift_up_and_down) {
    GoArena *arena = start(NULL, 0);
    uint64_t seed = 1;
    size_t size = 8;
    for (; size < 50000; size += size / 3) {
        churn(&seed, BLOCKS, size, 3 * BLOCKS);
        assert_near_contents();
    }
    for (; size > 8; size -= size / 2) {
        for (int i = 0; i < BLOCKS; i++)
            resize_block(i, 0);
        churn(&seed, BLOCKS, size, 2 * BLOCKS);
        assert_near_contents();
    }
    finish(arena);
}

TEST(steady_churn_seldom_troubles_the_parent) {
    static const size_t sizes[] = {40, 3000};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        GoArena *arena = start(NULL, 0);
        uint64_t seed = 2;
        churn(&seed, BLOCKS, sizes[i], 5000);
        ptrdiff_t requests = parent.requests;
        churn(&seed, BLOCKS, sizes[i], 20000);
        assert_in_range(parent.requests - requests, 0, 20);
        finish(arena);
    }
}

TEST(a_buffer_is_reused_and_never_spills) {
    static char buffer[3 << 20];
    GoArena *arena = start(buffer + 3, sizeof buffer - 3);
    uint64_t seed = 3;
    for (size_t size = 4; size < 6000; size *= 2) {
        churn(&seed, BLOCKS, size, 1000);
        *GO_NEW(arena, char) = 1;
    }
    churn(&seed, 4, 100000, 200);
    assert_int_equal(parent.requests, 0);
    finish(arena);

    /* What the allocator has finished with is room again. */
    arena = start(buffer, 1024);
    churn(&seed, 3, 100, 1000);
    for (int i = 0; i < 3; i++)
        resize_block(i, 0);
    assert_non_null(go_arena_alloc(arena, 830, 1));
    assert_int_equal(parent.requests, 0);
    finish(arena);
}

static void run_a_job(GoArena *arena, bool tidy) {
    Counts counts = Counts_make_seeded(blocks.alloc, 0, 1);
    IntVec vec;
    IntVec_init(&vec, blocks.alloc);
    for (int i = 0; i < 30000; i++) {
        Counts_put(counts, i, *GO_NEW(arena, int));
        for (int j = 0; j < 4; j++)
            IntVec_push(&vec, i);
    }
    if (tidy) {
        Counts_free(&counts);
        IntVec_free(&vec);
    }
    go_arena_reset(arena);
}

TEST(a_job_with_containers_soon_stops_allocating) {
    for (int tidy = 0; tidy < 2; tidy++) {
        GoArena *arena = start(NULL, 0);
        for (int round = 0; round < 3; round++)
            run_a_job(arena, tidy);
        ptrdiff_t requests = parent.requests;
        run_a_job(arena, tidy);
        assert_int_equal(parent.requests, requests);
        go_arena_reset(arena);
        assert_int_equal(parent.live_blocks, 1);
        finish(arena);
    }
}

TEST(a_refusal_changes_no_block_and_shrinking_needs_no_memory) {
    for (ptrdiff_t nth = 1; nth <= 12; nth++) {
        GoArena *arena = start(NULL, 0);
        test_alloc_fail(&parent, nth, true);
        uint64_t seed = (uint64_t)nth;
        for (int round = 0; round < 600; round++) {
            int i = (int)(test_random(&seed) % 60);
            size_t size = (size_t)(test_random(&seed) % (i % 9 == 2 ? 200000 : 200));
            bool shrinks = size <= blocks.size[i];
            assert_true(try_resize_block(i, round % 2 ? size : 0) || !shrinks);
        }
        assert_true(parent.refusals > 0);
        for (int i = 0; i < BLOCKS; i++)
            resize_block(i, 0);
        finish(arena);
    }
}

TEST(an_arena_in_a_buffer_may_be_freed_twice) {
    static uint64_t buffer[64];
    GoArena *arena = start(buffer, sizeof buffer);
    resize_block(0, 40);
    resize_block(1, 5000);
    finish(arena);
    finish(arena);
}

TEST(a_block_that_is_freed_twice_is_caught) {
    for (size_t size = 8; size < 50000; size *= 3) {
        GoArena *arena = start(NULL, 0);
        void *freed[3];
        for (int i = 0; i < 4; i++)
            resize_block(i, size);
        for (int i = 0; i < 3; i++) {
            freed[i] = blocks.ptr[i];
            resize_block(i, 0);
        }
        for (int i = 0; i < 3; i++) {
            catch_panic(go_resize_(blocks.alloc, freed[i], size, i % 2 ? 0 : 2 * size, 1));
            assert_non_null(strstr(caught_panic.message, "memory freed twice"));
        }
        check_block(3, size);
        go_arena_reset(arena);
        catch_panic(go_release_(blocks.alloc, blocks.ptr[3], size, 1));
        assert_non_null(strstr(caught_panic.message, "after its arena is reset"));
        finish(arena);
    }
}

/* The casts stand for the conversion that a C compiler makes, with only a warning. */
TEST(an_arena_and_its_allocator_stand_for_each_other) {
    GoArena *arena = start(NULL, 0);
    Counts counts = Counts_make((const GoAlloc *)arena, 0);
    for (int i = 0; i < 1000; i++)
        Counts_put(counts, i, i);
    assert_int_equal(Counts_get(counts, 999), 999);
    assert_int_equal(Ints_make((GoArena *)blocks.alloc, 5, 5).len, 5);
    finish(arena);
}

TEST(any_other_allocator_is_no_arena) {
    static const char text[] = "not an arena: make one from an allocator with go_arena_new";
    const GoAlloc *allocs[] = {go_heap(), test_alloc_init(&parent)};
    for (ptrdiff_t i = 0; i < COUNT_OF(allocs); i++) {
        GoArena *mistaken = (GoArena *)allocs[i];
        assert_panics(GO_PANIC_MISUSE, text, (void)Ints_make(mistaken, 1, 1));
        assert_panics(GO_PANIC_MISUSE, text, (void)go_arena_allocator(mistaken));
        assert_panics(GO_PANIC_MISUSE, text, go_arena_reset(mistaken));
        assert_panics(GO_PANIC_MISUSE, text, go_arena_free(mistaken));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vecs_that_swell_and_shrink_hold_steady),
        cmocka_unit_test(what_a_shrunken_block_gives_up_serves_the_next),
        cmocka_unit_test(memory_follows_sizes_that_drift_up_and_down),
        cmocka_unit_test(steady_churn_seldom_troubles_the_parent),
        cmocka_unit_test(a_buffer_is_reused_and_never_spills),
        cmocka_unit_test(a_job_with_containers_soon_stops_allocating),
        cmocka_unit_test(a_refusal_changes_no_block_and_shrinking_needs_no_memory),
        cmocka_unit_test(an_arena_in_a_buffer_may_be_freed_twice),
        cmocka_unit_test(a_block_that_is_freed_twice_is_caught),
        cmocka_unit_test(an_arena_and_its_allocator_stand_for_each_other),
        cmocka_unit_test(any_other_allocator_is_no_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
