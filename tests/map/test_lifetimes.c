/* Lines that are right in Go, and that end or reuse the life of something in C. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test_alloc.h"

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_MAP(Lists, int, GO_OWNED(IntVec, IntVec_free));
GO_MAP(Texts, int, GO_OWNED(GoBuffer, go_buffer_free));
GO_MAP(Tree, int, GO_OWNED(Tree, Tree_free, Tree_try_clone));

typedef struct Record {
    int visits;
    IntVec numbers;
    Tree children;
} Record;

static void record_drop(Record *record) {
    IntVec_free(&record->numbers);
    Tree_free(&record->children);
}

GO_MAP(Records, int, GO_OWNED(Record, record_drop));

TEST(a_value_that_is_got_changed_and_put_back_lives_on) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    Lists lists = Lists_make(alloc, 0);
    Texts texts = Texts_make(alloc, 0);
    Records records = Records_make(alloc, 0);
    for (int i = 0; i < 600; i++) {
        IntVec list = Lists_get(lists, i % 3);
        IntVec_push(&list, i);
        Lists_put(lists, i % 3, list);

        GoBuffer text = Texts_get(texts, i % 3);
        go_buffer_write_byte(&text, 'a' + i % 3);
        Texts_put_many(texts, list.ptr, &text, 1);

        Record record = Records_get(records, i % 3);
        if (!record.visits++) {
            IntVec_init(&record.numbers, alloc);
            record.children = Tree_make(alloc, 0);
        }
        IntVec_push(&record.numbers, i);
        Tree_slot(record.children, i);
        Records_put(records, i % 3, record);
    }
    for (int key = 0; key < 3; key++) {
        assert_int_equal(*IntVec_at(Lists_find(lists, key), 199), 597 + key);
        assert_int_equal(*IntVec_at(&Records_find(records, key)->numbers, 199), 597 + key);
        assert_int_equal(Tree_len(Records_get(records, key).children), 200);
        assert_int_equal(strspn(go_buffer_cstr(Texts_get(texts, key)), &"abc"[key]), 200);
    }
    Lists_free(&lists);
    Texts_free(&texts);
    Records_free(&records);
    assert_int_equal(memory.live_blocks, 0);
}

typedef struct Pair {
    int number;
    IntVec first, second;
    Tree children;
} Pair;

static void pair_destroy(Pair pair) {
    IntVec_free(&pair.first);
    IntVec_free(&pair.second);
    Tree_free(&pair.children);
}

static void pair_drop(Pair *pair) {
    IntVec_free(&pair->first);
    IntVec_free(&pair->second);
}

static void pair_drop_by_value(Pair *pair) {
    pair_destroy(*pair);
}

GO_MAP(Pairs, int, GO_OWNED(Pair, pair_drop));
GO_MAP(PairsByValue, int, GO_OWNED(Pair, pair_drop_by_value));

TEST(a_drop_may_free_a_copy_of_its_item) {
    PairsByValue m = PairsByValue_make(NULL, 0);
    PairsByValue_slot(m, 1)->children = Tree_make(NULL, 0);
    for (int i = 0; i < 100; i++) {
        Pair pair = PairsByValue_get(m, 1);
        IntVec_push(&pair.second, i);
        Tree_slot(pair.children, i);
        PairsByValue_put(m, 1, pair);
    }
    assert_int_equal(*IntVec_at(&PairsByValue_find(m, 1)->second, 99), 99);
    assert_int_equal(Tree_len(PairsByValue_get(m, 1).children), 100);
    PairsByValue_free(&m);
}

TEST(a_vec_that_moves_to_another_field_lives_on_or_is_caught) {
    static GoArena *arena;
    static Pair pair;
    arena = go_arena_new(NULL);
    Pairs m = Pairs_make_in(arena);
    IntVec_push(&Pairs_slot(m, 1)->second, 7);
    pair = Pairs_get(m, 1);
    IntVec empty = pair.first;
    pair.first = pair.second;
    pair.second = empty;
    Pairs_put(m, 1, pair);
    assert_int_equal(*IntVec_at(&Pairs_find(m, 1)->first, 0), 7);

    pair.second = pair.first;
    pair.first = empty;
    catch_panic(Pairs_put(m, 1, pair));
    assert_non_null(strstr(caught_panic.message, "had in another field"));
    go_arena_free(arena);
}

typedef struct Node Node;
static void node_drop(Node *node);
GO_MAP_TYPE(Nodes, int, GO_OWNED(Node, node_drop));
struct Node {
    int number;
    Nodes children;
};
GO_MAP_FUNCS(Nodes, int, GO_OWNED(Node, node_drop));

static void node_drop(Node *node) {
    Nodes_free(&node->children);
}

TEST(a_struct_may_take_the_place_of_its_parent) {
    Nodes root = Nodes_make(NULL, 0), level = root;
    for (int depth = 1; depth <= 3; depth++) {
        Node node = {depth, Nodes_make(NULL, 0)};
        Nodes_put(level, 0, node);
        level = node.children;
    }
    Nodes_put(root, 0, Nodes_get(Nodes_get(root, 0).children, 0));
    assert_int_equal(Nodes_get(Nodes_get(root, 0).children, 0).number, 3);
    Nodes_free(&root);
}

static void release(int **count) {
    if (*count)
        --**count;
}

GO_MAP(Counted, int, GO_OWNED(int *, release));

TEST(a_counted_reference_that_is_stored_again_is_released) {
    int count = 0;
    Counted m = Counted_make(NULL, 0);
    for (int i = 0; i < 3; i++) {
        count++;
        Counted_put(m, 1, &count);
        assert_int_equal(count, 1);
    }
    Counted_free(&m);
}

GO_MAP(Unowned, int, IntVec);

TEST(a_zero_vec_or_buffer_lives_on_the_allocator_of_its_map) {
    TestAlloc memory;
    Unowned lists = Unowned_make(test_alloc_init(&memory), 100);
    Texts texts = Texts_make(&memory.alloc, 100);
    ptrdiff_t blocks = memory.live_blocks;
    IntVec absent = Unowned_get(lists, 0);
    IntVec_push(&absent, 1);
    IntVec_push(Unowned_slot(lists, 1), 1);
    go_buffer_write(Texts_slot(texts, 1), GO_STR("text"));
    assert_int_equal(memory.live_blocks, blocks + 3);
    IntVec_free(&absent);
    IntVec_free(Unowned_find(lists, 1));
    Unowned_free(&lists);
    Texts_free(&texts);

    /* A field of a value is found by its address. The sanitizer would report it if it leaked. */
    GoArena *arena = go_arena_new(&memory.alloc);
    Records records = Records_make_in(arena);
    for (int i = 0; i < 20000; i++)
        IntVec_push(&Records_slot(records, i % 2)->numbers, i);
    assert_true(memory.live_bytes > 20000 * sizeof(int));
    go_arena_free(arena);
}

static Tree tree_of(const GoAlloc *alloc, int leaves) {
    Tree tree = Tree_make(alloc, 0);
    for (int key = 0; key < leaves; key++)
        Tree_put(tree, key, Tree_make(alloc, 0));
    return tree;
}

TEST(an_operation_may_end_the_life_of_its_own_argument) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    Tree tree = Tree_make(alloc, 0);
    Tree_put(tree, 500, tree_of(alloc, 1000));
    Tree_copy(tree, Tree_get(tree, 500));
    assert_int_equal(Tree_len(tree), 1000);
    assert_int_equal(Tree_len(Tree_get(tree, 500)), 0);

    /* A child takes the place of its parent. */
    Tree_put(Tree_get(tree, 1), 2, tree_of(alloc, 30));
    Tree_put(tree, 1, Tree_get(Tree_get(tree, 1), 2));
    assert_int_equal(Tree_len(Tree_get(tree, 1)), 30);
    Tree_free(&tree);

    /* The keys of a batch lie in the first value that it drops. */
    Lists lists = Lists_make(alloc, 0);
    for (int key = 0; key < 100; key++) {
        IntVec_push(Lists_slot(lists, 0), key);
        Lists_slot(lists, key);
    }
    assert_int_equal(Lists_delete_many(lists, Lists_get(lists, 0).ptr, 100), 100);
    Lists_free(&lists);
    assert_int_equal(memory.live_blocks, 0);
}

typedef struct Place {
    GoStr town;
    double height;
} Place;

GO_MAP(Names, GoStr, int);
GO_SET_STRUCT(Places, Place, town, height);

static GoStr name_of(int n, int width) {
    static char text[64];
    return go_str_view(text, snprintf(text, sizeof text, "%0*d", width, n));
}

TEST(delete_at_does_not_take_a_newer_key_for_its_own) {
    for (int trial = 0; trial < 1500; trial++) {
        int width = 4 + trial % 30;
        Names names = Names_make(NULL, 0);
        Places places = Places_make(NULL, 0);
        Names_iter name;
        Places_iter place;
        for (int n = 0; n < 6; n++) {
            Place made = {name_of(n, width), 0.0};
            Names_put(names, made.town, n);
            Places_add(places, made);
            if (n != 2)
                continue;
            name = Names_range(names);
            place = Places_range(places);
            assert_true(Names_next(&name) && Places_next(&place));
            assert_true(trial % 2 || Names_delete(names, name.key));
            assert_true(trial % 2 || Places_delete(places, place.key));
        }
        Names_reserve(names, 100);
        Places_reserve(places, 100);
        assert_int_equal(Names_delete_at(&name), trial % 2);
        assert_int_equal(Places_delete_at(&place), trial % 2);
        assert_true(Names_len(names) == 5 && Places_len(places) == 5);
        Names_free(&names);
        Places_free(&places);
    }
}

static void misbehave(int *how);
static bool copy_and_delete(const GoAlloc *alloc, int from, int *out);
static bool compare_and_delete(int a, int b);
GO_MAP(Wild, int, GO_OWNED(int, misbehave, copy_and_delete));
GO_MAP_EQUAL(Wild, compare_and_delete);
static Wild wild;
static bool refills;

static void misbehave(GO_UNUSED_ int *how) {
    if (refills)
        Wild_put(wild, 1, 1);
}

static bool copy_and_delete(GO_UNUSED_ const GoAlloc *alloc, int from, int *out) {
    *out = from;
    return Wild_delete(wild, from);
}

static bool compare_and_delete(int a, int b) {
    return Wild_delete(wild, a) && a == b;
}

TEST(a_callback_that_cannot_be_served_is_named) {
    static GoArena *arena;
    arena = go_arena_new(NULL);
    wild = Wild_make_in(arena);
    for (int key = 0; key < 10; key++)
        Wild_put(wild, key, key);
    assert_panics(GO_PANIC_MISUSE, "a copy function changed the map that is being copied",
                  Wild_clone(go_arena_allocator(arena), wild));
    assert_panics(GO_PANIC_MISUSE, "the function of GO_MAP_EQUAL changed a map that it compares",
                  Wild_equal(wild, wild));
    Wild_clear(wild);
    Wild_put(wild, 1, 1);
    refills = true;
    catch_panic(Wild_clear(wild));
    assert_non_null(strstr(caught_panic.message, "a drop function keeps adding"));
    go_arena_free(arena);
}

static Tree nest_of(const GoAlloc *alloc, int depth) {
    Tree tree = {NULL};
    while (depth--) {
        Tree parent = Tree_make(alloc, 0);
        Tree_put(parent, 0, tree);
        tree = parent;
    }
    return tree;
}

TEST(a_nest_of_any_depth_is_freed) {
    TestAlloc memory;
    Tree tree = nest_of(test_alloc_init(&memory), 100000);
    Tree_free(&tree);
    assert_int_equal(memory.live_blocks, 0);

    /* With no memory to wait in, and with children that cannot wait. */
    TestAlloc other;
    tree = nest_of(&memory.alloc, 300);
    Tree leaf = tree;
    while (!Tree_is_nil(Tree_get(leaf, 0)))
        leaf = Tree_get(leaf, 0);
    Tree_put(leaf, 0, nest_of(test_alloc_init(&other), 10));
    test_alloc_fail(&other, 1, true);
    Tree_free(&tree);
    assert_int_equal(memory.live_blocks + other.live_blocks, 0);
}

TEST(a_nest_is_cloned_up_to_the_limit) {
    static Tree tree, clone;
    tree = nest_of(NULL, GO_COPY_DEPTH_MAX_);
    clone = Tree_clone(NULL, tree);
    Tree_free(&tree);
    tree = Tree_make(NULL, 0);
    Tree_put(tree, 0, clone);
    assert_false(Tree_try_clone(NULL, tree, &clone));
    char text[80];
    snprintf(text, sizeof text, "cannot copy containers that are nested more than %d deep",
             GO_COPY_DEPTH_MAX_);
    assert_panics(GO_PANIC_SIZE, text, Tree_clone(NULL, tree));
    Tree_free(&tree);
}

/* Keeps freed blocks as they are, as malloc mostly does. */
static void *never_free(void *arena, void *ptr, GO_UNUSED_ size_t old_size, size_t size,
                        size_t align) {
    assert_true(!ptr || !size);
    return size ? go_arena_alloc((GoArena *)arena, size, align) : NULL;
}

TEST(a_freed_map_says_so_through_another_handle) {
    static Tree other;
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc alloc = {never_free, arena};
    Tree tree = other = tree_of(&alloc, 3);
    Tree_free(&tree);
    const char *freed = "use of a freed map: a copy of its handle was freed";
    assert_panics(GO_PANIC_MISUSE, freed, assert_true(Tree_has(other, 1)));
    assert_panics(GO_PANIC_MISUSE, freed, Tree_slot(other, 1));
    assert_panics(GO_PANIC_MISUSE, freed, Tree_range(other));
    assert_panics(GO_PANIC_MISUSE, freed, Tree_free(&other));
    go_arena_free(arena);
}

GO_MAP(Floats, double, int);

/* Finding a slot elsewhere would mean a search past all the full ones. */
TEST(a_new_nan_takes_the_slot_that_fell_free) {
    Floats m = Floats_make(NULL, 0);
    const int *last = NULL;
    for (int i = 0; i < 5003; i++)
        last = Floats_slot(m, NAN);
    for (int i = 0; i < 100; i++) {
        assert_true(Floats_take_any(m, NULL));
        assert_ptr_equal(Floats_slot(m, NAN), last);
    }
    Floats_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_is_got_changed_and_put_back_lives_on),
        cmocka_unit_test(a_drop_may_free_a_copy_of_its_item),
        cmocka_unit_test(a_vec_that_moves_to_another_field_lives_on_or_is_caught),
        cmocka_unit_test(a_struct_may_take_the_place_of_its_parent),
        cmocka_unit_test(a_counted_reference_that_is_stored_again_is_released),
        cmocka_unit_test(a_zero_vec_or_buffer_lives_on_the_allocator_of_its_map),
        cmocka_unit_test(an_operation_may_end_the_life_of_its_own_argument),
        cmocka_unit_test(delete_at_does_not_take_a_newer_key_for_its_own),
        cmocka_unit_test(a_callback_that_cannot_be_served_is_named),
        cmocka_unit_test(a_nest_of_any_depth_is_freed),
        cmocka_unit_test(a_nest_is_cloned_up_to_the_limit),
        cmocka_unit_test(a_freed_map_says_so_through_another_handle),
        cmocka_unit_test(a_new_nan_takes_the_slot_that_fell_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
