/* Vecs that own their elements: each is dropped exactly once, copied deeply, and never lost. */

#include "ints.h"

/* A token stands for an owned resource. `live` says which exist; 0 is the zero element. */
enum { TOKENS = 1 << 16 };
static bool live[TOKENS];
static int next_token, live_tokens, copies_left = -1;

static int new_token(void) {
    assert_true(++next_token < TOKENS);
    live[next_token] = true;
    live_tokens++;
    return next_token;
}

static void drop_token(int *token) {
    if (*token) {
        assert_true(live[*token]);
        live[*token] = false;
        live_tokens--;
    }
}

static bool copy_token(GO_UNUSED_ const GoAlloc *alloc, int from, int *out) {
    if (copies_left >= 0 && !copies_left--)
        return false;
    assert_true(!from || live[from]);
    *out = from ? new_token() : 0;
    return true;
}

GO_VEC(Tokens, GO_OWNED(Ints, drop_token, copy_token));
GO_VEC(Uncopied, GO_OWNED(Ints, drop_token));

GO_VEC(IntVec, Ints);
GO_SLICE(Rows, IntVec);
GO_VEC(Table, GO_OWNED(Rows, IntVec_free, IntVec_try_clone));

GO_DEQUE(Queue, Ints);
GO_SLICE(QueueSlice, Queue);
GO_DEQUE(Queues, GO_OWNED(QueueSlice, Queue_free));

GO_SLICE_TYPE(NestedSlice, struct Nested);
GO_VEC_TYPE(Nest, NestedSlice);
typedef struct Nested {
    Nest nest;
} Nested;
static void drop_nested(Nested *nested);
static bool copy_nested(const GoAlloc *alloc, Nested from, Nested *out);
GO_SLICE_FUNCS(NestedSlice, struct Nested);
GO_VEC_FUNCS(Nest, GO_OWNED(NestedSlice, drop_nested, copy_nested));

static void drop_nested(Nested *nested) {
    Nest_free(&nested->nest);
}

static bool copy_nested(const GoAlloc *alloc, Nested from, Nested *out) {
    return Nest_try_clone(alloc, from.nest, &out->nest);
}

GO_SLICE_TYPE(Nodes, struct Node);
GO_VEC_TYPE(Children, Nodes);
typedef struct Node {
    int token;
    Children children;
} Node;
static void drop_node(Node *node);
GO_SLICE_FUNCS(Nodes, struct Node);
GO_VEC_FUNCS(Children, GO_OWNED(Nodes, drop_node));

static void drop_node(Node *node) {
    drop_token(&node->token);
    Children_free(&node->children);
}

TEST(a_panic_drops_nothing) {
    static Tokens v;
    Tokens_push(&v, new_token());
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[1] with length 1", Tokens_set(&v, 1, 0));
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", (void)Tokens_take(&v, -1));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:2] with length 1", Tokens_delete(&v, 0, 2));
    assert_panics(GO_PANIC_BOUNDS, BOUNDS_TEXT "[:-1]", Tokens_truncate(&v, -1));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, Tokens_resize(&v, -1));
    Ints huge = {v.ptr, PTRDIFF_MAX, PTRDIFF_MAX};
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, Tokens_extend(&v, huge));
    assert_false(Tokens_try_extend(&v, huge));
    assert_int_equal(live_tokens, 1);
    Tokens_free(&v);
}

TEST(a_failed_copy_leaves_the_vec_in_its_block) {
    static Tokens v;
    for (int i = 0; i < 12; i++)
        Tokens_push(&v, new_token());
    const Tokens before = v;
    for (int n = 3; n <= 12; n += 9) { /* one fits, and one does not */
        for (int good = 0; good < n; good++) {
            Ints part = Ints_slice(Tokens_view(&v), 0, n);
            copies_left = good;
            assert_false(Tokens_try_extend(&v, part));
            copies_left = good;
            assert_out_of_memory(Tokens_extend(&v, part));
            copies_left = good;
            assert_out_of_memory((void)Tokens_clone(NULL, v));
            assert_memory_equal(&v, &before, sizeof v);
            assert_int_equal(live_tokens, 12);
        }
    }
    Tokens_free(&v);
}

TEST(without_a_copy_function_copying_panics) {
    static Uncopied v;
    assert_panics(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function",
                  Uncopied_clone_(&v, &v, GO_OR_REPORT_));
}

TEST(a_vec_of_vecs_is_cloned_whole_or_not_at_all) {
    TestAlloc memory;
    static Table table, clone;
    Table_resize(&table, 6); /* the first row stays all zeros */
    for (int row = 0; row < 6; row++)
        for (int i = 0; i < row; i++)
            IntVec_push(Table_at(&table, row), i);
    for (ptrdiff_t n = 1;; n++) {
        test_alloc_init(&memory);
        test_alloc_fail(&memory, n, false);
        if (Table_try_clone(&memory.alloc, table, &clone))
            break;
        assert_int_equal(memory.live_blocks, 0);
    }
    Table_free(&table);
    assert_int_equal(memory.live_blocks, 6);
    assert_ints(IntVec_view(Table_at(&clone, 3)), 0, 1, 2);
    Table_free(&clone);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(one_call_frees_a_tree) {
    static Children none;
    Node root = {new_token(), none}, *parent = &root;
    for (int depth = 0; depth < 5; depth++, parent = Children_at(&parent->children, 1)) {
        for (int i = 0; i < 3; i++) {
            Node child = {new_token(), none};
            Children_push(&parent->children, child);
        }
    }
    assert_int_equal(live_tokens, 16);
    drop_node(&root);
    assert_int_equal(live_tokens, 0);
}

TEST(a_chain_of_any_depth_is_freed) {
    static Node root, empty;
    for (int depth = 0; depth < 200000; depth++) {
        Node parent = empty;
        Children_push(&parent.children, root);
        root = parent;
    }
    drop_node(&root);
    assert_null(root.children.ptr);
}

TEST(a_clone_is_refused_past_its_depth) {
    static Nest nest, clone;
    for (int depth = 1; depth <= GO_COPY_DEPTH_MAX_ + 1; depth++) {
        Nested inner = {nest};
        Nest_init(&nest, NULL);
        Nest_push(&nest, inner);
        if (depth == GO_COPY_DEPTH_MAX_) {
            clone = Nest_clone(NULL, nest);
            Nest_free(&clone);
        }
    }
    assert_false(Nest_try_clone(NULL, nest, &clone));
    catch_panic((void)Nest_clone(NULL, nest));
    assert_int_equal(caught_panic.kind, GO_PANIC_SIZE);
    Nest_free(&nest);
}

/* Go's `row := table[0]; row = append(row, x); table[0] = row`, and the same inside a struct. */
TEST(an_owner_may_be_stored_over_its_earlier_self) {
    TestAlloc memory;
    Table table;
    Queues queues;
    Table_init(&table, test_alloc_init(&memory));
    Queues_init(&queues, &memory.alloc);
    Table_resize(&table, 1);
    static Queue empty;
    Queues_push_back(&queues, empty);
    static Children tree;
    Children_resize(&tree, 1);
    for (int i = 0; i < 100; i++) {
        IntVec row = *Table_at(&table, 0);
        Queue queue = *Queues_at(&queues, 0);
        Node node = *Children_at(&tree, 0);
        IntVec_push(&row, i);
        Queue_push_front(&queue, i);
        Children_resize(&node.children, i + 1);
        if (i == 50) {
            IntVec_clear(&row);
            IntVec_shrink(&row);
        }
        Table_set(&table, 0, row);
        Queues_set(&queues, 0, queue);
        Children_set(&tree, 0, node);
        Table_set(&table, 0, *Table_at(&table, 0));
    }
    assert_int_equal(*IntVec_at(Table_at(&table, 0), 48), 99);
    assert_int_equal(*Queue_at(Queues_at(&queues, 0), 99), 0);
    assert_int_equal(Children_at(&Children_at(&tree, 0)->children, 99)->token, 0);
    assert_int_equal(memory.live_blocks, 3); /* the zero row took the table's allocator */
    Table_set(&table, 0, IntVec_clone(&memory.alloc, *Table_at(&table, 0)));
    assert_int_equal(memory.live_blocks, 3);
    Table_free(&table);
    Queues_free(&queues);
    Children_free(&tree);
    assert_int_equal(memory.live_blocks, 0);
}

typedef struct Holder {
    Tokens tokens;
    Queue queue;
} Holder;
GO_SLICE(HolderSlice, Holder);
GO_VEC(Holders, HolderSlice);

ARENA_TEST(a_zero_lives_on_the_allocator_of_what_holds_it) {
    Children tree;
    Children_init(&tree, go_arena_allocator(arena));
    Children_resize(&tree, 1);
    Children *inner = &Children_at(&tree, 0)->children;
    Children_resize(inner, 100);
    assert_ptr_equal(inner->alloc_, tree.alloc_);
    Holders holders;
    Holders_init(&holders, tree.alloc_);
    Holders_resize(&holders, 1);
    Tokens_extend(&holders.ptr->tokens, GO_SLICE_OF(Ints, 0));
    Queue_push_back(&holders.ptr->queue, 1);
    assert_ptr_equal(holders.ptr->tokens.alloc_, tree.alloc_);
    assert_ptr_equal(holders.ptr->queue.alloc_, tree.alloc_);
}

static void refill(int *x);
GO_VEC(Hydra, GO_OWNED(Ints, refill));
GO_DEQUE(HydraQueue, GO_OWNED(Ints, refill));
static Hydra hydra;
static HydraQueue hydra_queue;
static bool refilling;

static void refill(int *x) {
    if (refilling && *x)
        Hydra_push(&hydra, 1);
    else if (refilling)
        HydraQueue_push_back(&hydra_queue, 0);
}

TEST(a_drop_that_always_adds_is_caught) {
    refilling = true;
    Hydra_push(&hydra, 1);
    HydraQueue_push_back(&hydra_queue, 0);
    catch_panic(Hydra_free(&hydra));
    assert_non_null(strstr(caught_panic.message, "keeps adding"));
    catch_panic(HydraQueue_clear(&hydra_queue));
    assert_non_null(strstr(caught_panic.message, "keeps adding"));
    refilling = false;
    Hydra_free(&hydra);
    HydraQueue_free(&hydra_queue);
}

TEST(shrink_never_enlarges) {
    for (int len = 0; len < 70; len++) {
        TestAlloc memory;
        IntVec v;
        IntVec_init(&v, test_alloc_init(&memory));
        IntVec_resize(&v, len);
        IntVec_shrink(&v);
        assert_int_equal(memory.live_bytes, (size_t)len * sizeof(int));
        IntVec_free(&v);
    }
}

TEST(an_arena_may_stand_for_its_allocator) {
    GoArena *arena = go_arena_new(NULL);
    IntVec v;
    IntVec_init(&v, (const GoAlloc *)arena);
    IntVec_push(&v, 7);
    IntVec clone = IntVec_clone((const GoAlloc *)arena, v);
    assert_ints(IntVec_view(&clone), 7);
    go_arena_free(arena);
}

TEST(growing_and_shrinking_in_an_arena_levels_off) {
    TestAlloc memory;
    GoArena *arena = go_arena_new(test_alloc_init(&memory));
    IntVec vecs[2];
    IntVec_init(&vecs[0], go_arena_allocator(arena));
    IntVec_init(&vecs[1], go_arena_allocator(arena));
    size_t early = 0;
    for (int round = 0; round < 400; round++) {
        IntVec *v = &vecs[round % 2];
        IntVec_resize(v, 10000);
        IntVec_truncate(v, 100);
        IntVec_shrink(v);
        if (round == 20)
            early = memory.live_bytes;
    }
    assert_int_equal(memory.live_bytes, early);
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panic_drops_nothing),
        cmocka_unit_test(a_failed_copy_leaves_the_vec_in_its_block),
        cmocka_unit_test(without_a_copy_function_copying_panics),
        cmocka_unit_test(a_vec_of_vecs_is_cloned_whole_or_not_at_all),
        cmocka_unit_test(one_call_frees_a_tree),
        cmocka_unit_test(a_chain_of_any_depth_is_freed),
        cmocka_unit_test(a_clone_is_refused_past_its_depth),
        cmocka_unit_test(an_owner_may_be_stored_over_its_earlier_self),
        cmocka_unit_test(a_zero_lives_on_the_allocator_of_what_holds_it),
        cmocka_unit_test(a_drop_that_always_adds_is_caught),
        cmocka_unit_test(shrink_never_enlarges),
        cmocka_unit_test(an_arena_may_stand_for_its_allocator),
        cmocka_unit_test(growing_and_shrinking_in_an_arena_levels_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
