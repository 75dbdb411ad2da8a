/* Which allocator's block an address is in. */
#include "support/test_alloc.h"

GO_BEGIN_C_
#include "../../src/memory/traits.h"
GO_END_C_

static const size_t sizes[] = {40, 100, 900, 3000, 5000, 70000, 3 << 20};

static char *take(const GoAlloc *alloc, size_t size) {
    char *block = (char *)go_allocate_(alloc, size, sizeof(void *));
    assert_non_null(block);
    return block;
}

static void assert_around(const char *block, size_t size, const GoAlloc *alloc) {
    assert_ptr_equal(go_allocator_around_(block), alloc);
    assert_ptr_equal(go_allocator_around_(block + size / 2), alloc);
    assert_ptr_equal(go_allocator_around_(block + size - sizeof(void *)), alloc);
}

TEST(only_a_containers_block_has_an_allocator) {
    TestAlloc parent;
    const GoAlloc *parents[] = {NULL, go_heap_small_pages(), test_alloc_init(&parent)};
    for (ptrdiff_t p = 0; p < COUNT_OF(parents); p++) {
        GoArena *arena = go_arena_new(parents[p]);
        const GoAlloc *alloc = go_arena_allocator(arena);
        char *blocks[COUNT_OF(sizes)];
        for (int round = 0; round < 2; round++) {
            go_arena_reset(arena);
            for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
                char *before = (char *)go_arena_alloc(arena, 24, 8);
                blocks[i] = take(alloc, sizes[i]);
                char *after = (char *)go_arena_alloc(arena, sizes[i], 8);
                assert_around(blocks[i], sizes[i], alloc);
                assert_around(before, 24, NULL);
                assert_around(after, sizes[i], NULL);
            }
        }
        assert_null(go_allocator_around_(&parent));
        go_arena_free(arena);
        for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++)
            assert_around(blocks[i], sizes[i], NULL);
    }
}

TEST(many_arenas_come_and_go_and_their_blocks_move) {
    enum { ARENAS = 300 };
    static GoArena *arenas[ARENAS];
    static char *blocks[ARENAS];
    static size_t held[ARENAS];
    uint64_t seed = 1;
    for (int step = 0; step < 6000; step++) {
        size_t i = (size_t)(test_random(&seed) % ARENAS), size = sizes[test_random(&seed) % 6];
        if (arenas[i])
            assert_around(blocks[i], held[i], go_arena_allocator(arenas[i]));
        if (!arenas[i] || step % 2) {
            go_arena_free(arenas[i]);
            arenas[i] = go_arena_new(NULL);
            blocks[i] = NULL;
            held[i] = 0;
        }
        blocks[i] = (char *)go_resize_(go_arena_allocator(arenas[i]), blocks[i], held[i], size, 8);
        held[i] = size;
    }
    for (int i = 0; i < ARENAS; i++)
        go_arena_free(arenas[i]);
}

static void *forward(void *alloc, void *ptr, size_t old_size, size_t new_size, size_t align) {
    return go_resize_((const GoAlloc *)alloc, ptr, old_size, new_size, align);
}

TEST(an_arena_within_an_arena_answers_until_either_ends) {
    for (int wrapped = 0; wrapped < 2; wrapped++) {
        GoArena *outer = go_arena_new(NULL);
        const GoAlloc *outers = go_arena_allocator(outer), wrapper = {forward, (void *)outers};
        const GoAlloc *inners = go_arena_allocator(go_arena_new(wrapped ? &wrapper : outers));
        GoArena *innermost = go_arena_new(inners);
        char *blocks[COUNT_OF(sizes)];
        for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
            blocks[i] = take(go_arena_allocator(innermost), sizes[i]);
            assert_around(blocks[i], sizes[i], go_arena_allocator(innermost));
            assert_around(take(inners, sizes[i]), sizes[i], inners);
            assert_around(take(outers, sizes[i]), sizes[i], outers);
        }
        if (wrapped)
            go_arena_free(innermost);
        go_arena_reset(outer);
        for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
            const GoAlloc *found = go_allocator_around_(blocks[i]);
            assert_true(!found || found == outers);
        }
        go_arena_free(outer);
    }
}

/* The leak checker sees to it that the stand-in ends with the arena. */
TEST(a_callers_buffer_gives_an_allocator_that_outlives_it_if_it_is_abandoned) {
    static uint64_t buffer[256];
    GoArena *arena = go_arena_in(buffer, sizeof buffer, NULL);
    for (int round = 0; round < 3; round++) {
        char *block = take(go_arena_allocator(arena), 100);
        const GoAlloc *stand_in = go_allocator_around_(block);
        assert_non_null(stand_in);
        assert_around(take(stand_in, 5000), 5000, stand_in);
        assert_around(take(go_arena_allocator(arena), 5000), 5000, go_arena_allocator(arena));
        assert_null(go_allocator_around_(go_arena_alloc(arena, 8, 8)));
        go_arena_reset(arena);
        assert_null(go_allocator_around_(block));
    }
    go_arena_free(arena);

    char *block = take(go_arena_allocator(go_arena_in(buffer, sizeof buffer, NULL)), 100);
    memset(buffer, 0xFF, sizeof buffer);
    static const GoAlloc *for_ever;
    for_ever = go_allocator_around_(block);
    char *stray = take(for_ever, 100);
    for (size_t offset = 0; offset < 4; offset += 2) {
        arena = go_arena_in(buffer + offset, sizeof buffer / 2, NULL);
        assert_ptr_not_equal(go_allocator_around_(take(go_arena_allocator(arena), 100)), for_ever);
        go_arena_free(arena);
    }
    go_release_(for_ever, memset(stray, 1, 100), 100, sizeof(void *));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_containers_block_has_an_allocator),
        cmocka_unit_test(many_arenas_come_and_go_and_their_blocks_move),
        cmocka_unit_test(an_arena_within_an_arena_answers_until_either_ends),
        cmocka_unit_test(a_callers_buffer_gives_an_allocator_that_outlives_it_if_it_is_abandoned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
