/* Uses every kind of type, since many warnings arise only once a call has been inlined. */
#include "declarations.h"
#include "short_literals.h"

#include <stdlib.h>

GO_MAP_DEFINE(Postings);
GO_MAP_DEFINE(RecentPostings);
GO_VEC_DEFINE(RowVec);
GO_DEQUE_DEFINE(RowDeque);
GO_SLICE_SORT_DEFINE(Ascending);

static void check_line(bool holds, int line) {
    if (!holds) {
        fprintf(stderr, "usage.c:%d failed\n", line);
        exit(1);
    }
}
#define CHECK(condition) check_line(condition, __LINE__)

#define USE_SLICE(Slice, Vec, region, element)                                                     \
    do {                                                                                           \
        Slice list = Slice##_append(region, Slice##_make(region, 1, 1), element);                  \
        list = Slice##_insert(region, GO_APPEND(Slice, region, list, element), 0, element);        \
        list = Slice##_delete(Slice##_clone(region, Slice##_grow(region, list, 9)), 1, 2);         \
        Slice##_reverse(list);                                                                     \
        CHECK(Slice##_copy(list, Slice##_slice3(list, 1, 2, 3)) == 1);                             \
        Vec owner;                                                                                 \
        Vec##_init(&owner, NULL);                                                                  \
        Vec##_push(&owner, *Slice##_at(list, 2));                                                  \
        Vec##_extend(&owner, list);                                                                \
        Vec##_insert(&owner, 1, element);                                                          \
        Vec##_push(&owner, Vec##_pop(&owner));                                                     \
        Vec##_delete(&owner, 0, 1);                                                                \
        Vec##_resize(&owner, 6);                                                                   \
        Vec##_shrink(&owner);                                                                      \
        CHECK(Vec##_view(&owner).len == 6);                                                        \
        Vec##_free(&owner);                                                                        \
    } while (0)

/* Ends with a table that holds just `sample`. */
#define USE_TABLE(Table, table, sample)                                                            \
    Table##_reserve(table, 100);                                                                   \
    Table twin = Table##_clone(NULL, table);                                                       \
    for (Table##_iter loop = Table##_range(table); Table##_next(&loop);)                           \
        CHECK(Table##_delete(twin, loop.key));                                                     \
    CHECK(!Table##_has(twin, sample) && !GO_MAP_CHECK(table) && GO_MAP_B(table) == 4);             \
    Table##_free(&twin)

#define USE_MAP(Map, sample, payload)                                                              \
    do {                                                                                           \
        Map table = Map##_make(NULL, 0);                                                           \
        Map##_put(table, sample, payload);                                                         \
        USE_TABLE(Map, table, sample);                                                             \
        GO_TYPEOF_VALUE_(Map##_get(table, sample)) got = Map##_get(table, sample), *found[1];      \
        *Map##_slot(table, sample) = got;                                                          \
        Map##_find_many(table, &(sample), 1, found);                                               \
        CHECK(found[0] == Map##_find(table, sample) && Map##_take(table, sample, &got));           \
        Map##_free(&table);                                                                        \
    } while (0)

#define USE_SET(Set, sample)                                                                       \
    do {                                                                                           \
        Set table = Set##_from(NULL, &(sample), 1);                                                \
        CHECK(!Set##_add(table, sample));                                                          \
        USE_TABLE(Set, table, sample);                                                             \
        Set##_free(&table);                                                                        \
    } while (0)

static const Point point = {0.5, GO_STR_INIT("label"), 'p', {1, 2, 3}};

static void use_sequences(GoArena *region, int one) {
    const char *text = "text";
    USE_SLICE(Ints, IntVec, region, one);
    USE_SLICE(Points, PointVec, region, point);
    USE_SLICE(Names, NameVec, region, text);

    Ints ints = GO_SLICE_OF(Ints, 3, one, 2);
    Ints_sort(ints);
    CHECK(Ints_binary_search(ints, 2, NULL) && Ints_index(Ints_compact(ints), 3) == 2);
    CHECK(Floats_min(GO_SLICE_OF(Floats, 2.0F, 0.5F)) < 1);
    Points points = Points_make(region, one + 1, one + 1);
    ByTag_sort_stable(points);
    CHECK(ByTag_is_sorted(points) && !ByTag_max(points).tag);

    GO_ARRAY_OF(Ints, listed, 1, 2, 3);
    Int3 array = Int3_from_slice(GO_ARRAY_SLICE(Ints, listed, 0, GO_ARRAY_LEN(listed)));
    CHECK(Int3_equal(array, Int3_from_slice(ints)) && GO_ARRAY_AT(array, one) == 2);
    Ints middle = Ints_slice(ints, 1, 2);
    CHECK(go_view_shares(GO_VIEW(ints), GO_VIEW(middle)));
}

static void use_maps(GoArena *region, int one) {
    const GoStr word = GO_STR("word");
    const double half = 0.5;
    const Large large = {{one}};
    const uint8_t byte = 7;
    USE_MAP(Squares, one, 1);
    USE_MAP(Counts, word, "text");
    USE_MAP(Recent, word, "text");
    USE_MAP(Flags, half, true);
    USE_MAP(Grid, point, GREEN);
    USE_MAP(Bulky, large, large);
    USE_SET(Bytes, byte);
    USE_SET(Borrowed, word);

    const Squares_entry entries[] = {{3, 9}};
    Squares squares = Squares_from(go_arena_allocator(region), entries, 1);
    CHECK(*Ints_at(Squares_keys(region, squares), 0) == 3);
    CHECK(*Ints_at(Squares_values(region, squares), 0) == 9);
    CHECK(!GO_NEW(region, Node)->siblings.ptr);
}

static bool is_odd(int number, void *context) {
    (void)context;
    return number & 1;
}

static void use_added_slice_functions(GoArena *region, int one) {
    Ints ints = Ints_repeat(region, GO_SLICE_OF(Ints, 2, one), 2);
    Ascending_sort(ints);
    CHECK(Ints_index_func(Ints_slice_from(ints, 1), is_odd, NULL) == 0);
    static IntVec queue;
    GO_FOR_EACH(number, ints) {
        Least_push(&queue, number);
    }
    CHECK(Least_pop(&queue) == 1 && LeastWith_remove(&queue, 0, NULL) == 1);
    IntVec_free(&queue);
}

static void use_added_map_functions(GoArena *region, int one) {
    const int roots[] = {one, 2}, products[] = {1, 4};
    Squares first = Squares_make(go_arena_allocator(region), 0);
    Squares second = Squares_make(go_arena_allocator(region), 0);
    Squares_put_many(first, roots, products, 2);
    Squares_copy(second, first);
    CHECK(Squares_equal(first, second) && Squares_delete_many(second, roots, 1) == 1);
    Squares_entry picked;
    CHECK(Squares_random(second, NULL, &picked) && picked.val == 4);
    CHECK(Squares_take_any(second, &picked) && picked.key == 2);
    bool fresh;
    CHECK(*Squares_upsert(first, one, &fresh) == 1 && !fresh);
    CHECK(Squares_sorted_keys(region, first).ptr[1] == *Squares_find_key(first, 2));

    Recent recent = Recent_make_in(region);
    Recent_replace(recent, GO_STR("old"), "1");
    Recent_put(recent, GO_STR("new"), "2");
    CHECK(Recent_touch(recent, GO_STR("old")) && Recent_take_oldest(recent, NULL));
    for (Recent_iter loop = Recent_range_backward(recent); Recent_next(&loop);)
        CHECK(GO_STR_IS(GO_SPRINTF(region, "%v %v", loop.key, GO_FMT(first)), "old map[1:1 2:4]"));
}

static void use_sync_map(int one) {
    SharedSquares shared = SharedSquares_make(NULL);
    SharedSquares_store(shared, one, 1);
    int loaded;
    CHECK(SharedSquares_compare_and_swap(shared, one, 1, 2));
    CHECK(SharedSquares_load(shared, one, &loaded) && loaded == 2);
    SharedSquares_free(&shared);
}

static void use_owners(int one) {
    Postings postings = Postings_make(NULL, 0);
    IntVec_push(Postings_slot(postings, GO_STR("word")), one);
    static RowVec rows;
    RowVec_push(&rows, IntVec_clone(NULL, Postings_get(postings, GO_STR("word"))));
    Postings_free(&postings);
    CHECK(*IntVec_at(RowVec_at(&rows, 0), 0) == 1);
    RowDeque waiting;
    RowDeque_init(&waiting, NULL);
    RowDeque_push_front(&waiting, RowVec_pop(&rows));
    CHECK(RowDeque_at(&waiting, 0)->len == 1);
    RowDeque_free(&waiting);
    RowVec_free(&rows);
}

static void use_strings(GoArena *region, int one) {
    GoStr line = GO_CONCAT(region, GO_STR("h\xc3\xa9 "), go_str_printf(region, "%d", one));
    GoBuilder builder = go_builder_make(region);
    for (GoStrIter fields = go_str_fields_iter(line); go_str_next(&fields);)
        go_builder_write_byte(&builder, '.');
    for (GoRuneIter runes = go_str_range(GO_STR("\xc3\xa9")); go_rune_next(&runes);)
        go_builder_write(&builder, GO_STR("r"));
    go_builder_printf(&builder, "%.*s", GO_STR_ARG(go_str_slice(line, 4, 5)));
    CHECK(go_str_equal(go_builder_str(&builder), GO_STR("..r1")));
    CHECK(short_literals_decode());
}

/* Run with no arguments: argc is a 1 that the compiler cannot foresee. */
int main(int argc, char **argv) {
    (void)argv;
    GoArena *region = go_arena_new(NULL);
    use_sequences(region, argc);
    use_maps(region, argc);
    use_added_slice_functions(region, argc);
    use_added_map_functions(region, argc);
    use_sync_map(argc);
    use_owners(argc);
    use_strings(region, argc);
    go_arena_free(region);
    return 0;
}
