/* Vecs that own their elements: each is dropped exactly once, copied deeply, and never lost. */
#include "ints.h"

/* A token stands for an owned resource. `live` says which exist; 0 is the zero element. */
enum { TOKENS = 1 << 16 };
static bool live[TOKENS];
static int next_token, live_tokens, copies_left = -1;
static int origin[TOKENS];

static int new_token(void) {
    assert_true(++next_token < TOKENS);
    live[next_token] = true;
    origin[next_token] = next_token;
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
    origin[*out] = origin[from];
    return true;
}

GO_VEC(Tokens, GO_OWNED(Ints, drop_token, copy_token));
GO_VEC_CLONE(Tokens);
GO_VEC(GO_EXTERN(FarTokens), GO_OWNED(Ints, drop_token, copy_token));
GO_VEC_CLONE(FarTokens);
GO_VEC_DEFINE(FarTokens);
GO_VEC(Uncopied, GO_OWNED(Ints, drop_token));

GO_VEC(IntVec, Ints);
GO_VEC_CLONE(IntVec);
GO_SLICE(Rows, IntVec);
GO_VEC(Table, GO_OWNED(Rows, IntVec_free, IntVec_try_clone));
GO_VEC_CLONE(Table);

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

static ptrdiff_t below(uint64_t *seed, ptrdiff_t n) {
    return (ptrdiff_t)(test_random(seed) % (uint64_t)n);
}

/* The live tokens are exactly those in the vec, and stand for those that the model has. */
static void assert_holds(Ints tokens, const IntVec *model) {
    assert_int_equal(tokens.len, model->len);
    int count = 0;
    for (ptrdiff_t i = 0; i < tokens.len; i++) {
        assert_int_equal(origin[tokens.ptr[i]], model->ptr[i]);
        assert_int_equal(live[tokens.ptr[i]], tokens.ptr[i] != 0);
        count += tokens.ptr[i] != 0;
    }
    assert_int_equal(count, live_tokens);
}

#define MODEL_TEST(name, Vec)                                                                      \
    TEST(name) {                                                                                   \
        TestAlloc memory;                                                                          \
        Vec v;                                                                                     \
        Vec##_init(&v, test_alloc_init(&memory));                                                  \
        IntVec model = {NULL, 0, 0, NULL};                                                         \
        uint64_t seed = 12;                                                                        \
        for (int step = 0; step < 3000; step++) {                                                  \
            ptrdiff_t hi = below(&seed, v.len + 1), lo = below(&seed, hi + 1);                     \
            int x = new_token();                                                                   \
            switch (below(&seed, v.len > 50 ? 12 : 8)) {                                           \
            case 0:                                                                                \
                Vec##_push(&v, x), IntVec_push(&model, x), x = 0;                                  \
                break;                                                                             \
            case 1:                                                                                \
                Vec##_insert(&v, lo, x), IntVec_insert(&model, lo, x), x = 0;                      \
                break;                                                                             \
            case 2:                                                                                \
                if (lo < v.len)                                                                    \
                    Vec##_set(&v, lo, x), model.ptr[lo] = x, x = 0;                                \
                break;                                                                             \
            case 3:                                                                                \
                Vec##_extend(&v, Ints_slice(Vec##_view(&v), lo, hi));                              \
                IntVec_extend(&model, Ints_slice(IntVec_view(&model), lo, hi));                    \
                break;                                                                             \
            case 4:                                                                                \
                Vec##_resize(&v, hi + lo), IntVec_resize(&model, hi + lo);                         \
                break;                                                                             \
            case 5:                                                                                \
                if (lo < v.len)                                                                    \
                    drop_token(&x), x = Vec##_take(&v, lo), IntVec_delete(&model, lo, lo + 1);     \
                break;                                                                             \
            case 6:                                                                                \
                Vec##_shrink(&v), Vec##_reserve(&v, lo);                                           \
                break;                                                                             \
            case 7: {                                                                              \
                Vec clone = Vec##_clone(&memory.alloc, v);                                         \
                assert_int_equal(clone.cap, v.len);                                                \
                Vec##_free(&v);                                                                    \
                v = clone;                                                                         \
                break;                                                                             \
            }                                                                                      \
            case 8:                                                                                \
                Vec##_delete(&v, lo, hi), IntVec_delete(&model, lo, hi);                           \
                break;                                                                             \
            case 9:                                                                                \
                Vec##_truncate(&v, hi), IntVec_truncate(&model, hi);                               \
                break;                                                                             \
            case 10:                                                                               \
                drop_token(&x), x = Vec##_pop(&v), IntVec_pop(&model);                             \
                break;                                                                             \
            default:                                                                               \
                Vec##_clear(&v), IntVec_clear(&model);                                             \
            }                                                                                      \
            drop_token(&x);                                                                        \
            assert_holds(Vec##_view(&v), &model);                                                  \
        }                                                                                          \
        Vec##_free(&v);                                                                            \
        IntVec_free(&model);                                                                       \
        assert_int_equal(live_tokens, 0);                                                          \
        assert_int_equal(memory.live_blocks, 0);                                                   \
    }

MODEL_TEST(each_element_is_dropped_once, Tokens)
MODEL_TEST(and_likewise_when_compiled_once, FarTokens)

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
    GoRawSlice_ raw = {NULL, 0, 0};
    assert_panics(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function",
                  Uncopied_add_copies_(NULL, &raw, NULL, 0, GO_OR_REPORT_));
}

TEST(a_vec_of_vecs_is_cloned_whole_or_not_at_all) {
    TestAlloc memory;
    Table table = {NULL, 0, 0, NULL}, clone;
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
    Node root = {new_token(), {NULL, 0, 0, NULL}}, *parent = &root;
    for (int depth = 0; depth < 5; depth++, parent = Children_at(&parent->children, 1)) {
        for (int i = 0; i < 3; i++) {
            Node child = {new_token(), {NULL, 0, 0, NULL}};
            Children_push(&parent->children, child);
        }
    }
    assert_int_equal(live_tokens, 16);
    drop_node(&root);
    assert_int_equal(live_tokens, 0);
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
        cmocka_unit_test(each_element_is_dropped_once),
        cmocka_unit_test(and_likewise_when_compiled_once),
        cmocka_unit_test(a_panic_drops_nothing),
        cmocka_unit_test(a_failed_copy_leaves_the_vec_in_its_block),
        cmocka_unit_test(without_a_copy_function_copying_panics),
        cmocka_unit_test(a_vec_of_vecs_is_cloned_whole_or_not_at_all),
        cmocka_unit_test(one_call_frees_a_tree),
        cmocka_unit_test(shrink_never_enlarges),
        cmocka_unit_test(an_arena_may_stand_for_its_allocator),
        cmocka_unit_test(growing_and_shrinking_in_an_arena_levels_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
