/* What GO_VEC declares. */
#include <stdalign.h>

#include "ints.h"

GO_VEC(IntVec, Ints);

typedef struct Page {
    alignas(256) int number;
} Page;
GO_SLICE(Pages, Page);
GO_VEC(PageVec, Pages);

GO_SLICE_TYPE(Trees, struct Tree);
GO_VEC_TYPE(TreeVec, Trees);
typedef struct Tree {
    TreeVec branches;
} Tree;
GO_SLICE_FUNCS(Trees, Tree);
GO_VEC_FUNCS(TreeVec, Trees);

#define assert_vec(v, ...) assert_ints(IntVec_view(&(v)), __VA_ARGS__)

/* 1 to 4 with no room to spare, on an allocator that moves a block whenever it resizes it. */
static IntVec full_vec(TestAlloc *memory) {
    IntVec v;
    IntVec_init(&v, test_alloc_init(memory));
    IntVec_extend(&v, GO_SLICE_OF(Ints, 1, 2, 3, 4));
    IntVec_shrink(&v);
    assert_int_equal(v.cap, 4);
    return v;
}

TEST(a_zeroed_vec_grows_on_the_heap) {
    static IntVec v;
    assert_null(IntVec_view(&v).ptr);
    for (int i = 0; i < 700000; i++)
        IntVec_push(&v, (int)v.len);
    assert_int_equal(IntVec_view(&v).cap, 700000);
    while (v.len && *IntVec_at(&v, v.len - 1) == v.len - 1)
        IntVec_pop(&v);
    assert_int_equal(v.len, 0);
    IntVec_free(&v);
    IntVec_free(&v);
    assert_true(!v.ptr && !v.cap);
}

TEST(edits_keep_the_order) {
    TestAlloc memory;
    IntVec v = full_vec(&memory);
    IntVec_insert(&v, 0, 7);
    IntVec_insert(&v, 5, 8);
    IntVec_insert(&v, 3, 9);
    assert_vec(v, 7, 1, 2, 9, 3, 4, 8);
    IntVec_delete(&v, 1, 3);
    IntVec_delete(&v, 5, 5);
    assert_int_equal(IntVec_pop(&v), 8);
    assert_vec(v, 7, 9, 3, 4);
    IntVec_truncate(&v, 3);
    IntVec_resize(&v, 5);
    assert_vec(v, 7, 9, 3, 0, 0);
    IntVec_resize(&v, 1);
    IntVec_extend(&v, Ints_from(NULL, 0));
    assert_vec(v, 7);
    IntVec_clear(&v);
    assert_true(v.len == 0 && v.cap >= 7);
    IntVec_shrink(&v);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(a_full_vec_appends_itself) {
    TestAlloc memory;
    IntVec v = full_vec(&memory);
    IntVec_extend(&v, IntVec_view(&v));
    IntVec_shrink(&v);
    IntVec_extend(&v, Ints_slice(IntVec_view(&v), 1, 3));
    IntVec_shrink(&v);
    IntVec_push(&v, *IntVec_at(&v, 0));
    IntVec_shrink(&v);
    IntVec_insert(&v, 0, *IntVec_at(&v, 3));
    assert_vec(v, 4, 1, 2, 3, 4, 1, 2, 3, 4, 2, 3, 1);
    IntVec_free(&v);
}

TEST(misuse_panics_and_changes_nothing) {
    TestAlloc memory;
    IntVec v = full_vec(&memory);
    IntVec_reserve(&v, 10);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[4] with length 4", IntVec_at(&v, 4));
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", IntVec_at(&v, -1));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:5] with length 4", IntVec_truncate(&v, 5));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:-1]", IntVec_truncate(&v, -1));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:5] with length 4", IntVec_delete(&v, 0, 5));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[3:2]", IntVec_delete(&v, 3, 2));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[5:4]", IntVec_try_insert(&v, 5, 0));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, IntVec_try_reserve(&v, -1));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, IntVec_resize(&v, -1));
    assert_vec(v, 1, 2, 3, 4);
    IntVec_free(&v);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", IntVec_pop(&v));
}

ARENA_TEST(sizes_past_the_limit_never_reach_the_allocator) {
    TestAlloc memory;
    IntVec v = full_vec(&memory);
    ptrdiff_t requests = memory.requests, most = (ptrdiff_t)(GO_MAX_ALLOC_ / sizeof(int));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, IntVec_reserve(&v, PTRDIFF_MAX));
    assert_false(IntVec_try_reserve(&v, PTRDIFF_MAX));
    assert_false(IntVec_try_resize(&v, most + 1));
    assert_false(IntVec_try_extend(&v, Ints_from(GO_NEW(arena, int), most)));
    assert_int_equal(memory.requests, requests);
    assert_out_of_memory(IntVec_reserve(&v, most));
    assert_vec(v, 1, 2, 3, 4);
    IntVec_free(&v);
}

TEST(reserving_is_exact_at_first_and_amortised_after) {
    TestAlloc memory;
    IntVec v;
    IntVec_init(&v, test_alloc_init(&memory));
    IntVec_reserve(&v, 100);
    assert_int_equal(v.cap, 100);
    for (int i = 0; i < 10000; i++) {
        IntVec_reserve(&v, i + 1);
        IntVec_push(&v, i);
    }
    assert_in_range(memory.requests, 2, 10);
    IntVec_free(&v);
}

TEST(each_vec_keeps_to_its_own_allocator) {
    TestAlloc memory[2];
    PageVec v[2];
    for (int i = 0; i < 2; i++)
        PageVec_init(&v[i], test_alloc_init(&memory[i]));
    for (int i = 0; i < 40; i++) {
        Page page = {i};
        if (i == 10)
            PageVec_free(&v[0]);
#ifdef __TINYC__ /* it garbles over-aligned arguments */
        PageVec_extend(&v[i % 2], Pages_from(&page, 1));
#else
        PageVec_push(&v[i % 2], page);
#endif
        assert_int_equal((uintptr_t)v[i % 2].ptr % 256, 0);
    }
    assert_int_equal(PageVec_at(&v[0], 0)->number, 10);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(memory[i].live_bytes, (size_t)v[i].cap * sizeof(Page));
        PageVec_free(&v[i]);
        assert_int_equal(memory[i].live_blocks, 0);
    }
}

ARENA_TEST(nested_vecs_end_with_their_arena) {
    Tree root;
    TreeVec_init(&root.branches, go_arena_allocator(arena));
    Tree leaf = root;
    for (int i = 0; i < 100; i++) {
        TreeVec_push(&root.branches, leaf);
        TreeVec_push(&TreeVec_at(&root.branches, 0)->branches, leaf);
    }
    assert_int_equal(TreeVec_at(&root.branches, 0)->branches.len, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_vec_grows_on_the_heap),
        cmocka_unit_test(edits_keep_the_order),
        cmocka_unit_test(a_full_vec_appends_itself),
        cmocka_unit_test(misuse_panics_and_changes_nothing),
        cmocka_unit_test(sizes_past_the_limit_never_reach_the_allocator),
        cmocka_unit_test(reserving_is_exact_at_first_and_amortised_after),
        cmocka_unit_test(each_vec_keeps_to_its_own_allocator),
        cmocka_unit_test(nested_vecs_end_with_their_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
