/* A batch gives what the plain loop gives, with repeated keys, growth and failure inside it. */
#include <math.h>
#include <stdio.h>

#include "support/test_alloc.h"

/* Enough keys that a batch loads ahead. */
enum { MOST = 50000 };

GO_MAP(Numbers, uint64_t, int);
GO_MAP_EQUAL(Numbers, GO_EQUAL);

static uint64_t number_of(uint64_t n) {
    return n * 1000003;
}

GO_MAP(Texts, GoStr, int);
GO_MAP_EQUAL(Texts, GO_EQUAL);

static GoStr text_of(uint64_t n) {
    static char texts[2 * MOST][8];
    return go_str_view(texts[n], snprintf(texts[n], sizeof texts[n], "%d", (int)(n % 1000000)));
}

static const ptrdiff_t sizes[] = {0, 1, 7, 47, 48, 49, 300, MOST, 33, 1, 5000, MOST, 256};

#define CHECK_AGAINST_THE_PLAIN_LOOP(Name, K, key_of)                                              \
    static K keys[MOST];                                                                           \
    static int vals[MOST], *places[MOST];                                                          \
    uint64_t random = 1;                                                                           \
    Name batched = Name##_make_seeded(NULL, 0, 1), plain = Name##_make_seeded(NULL, 0, 2);         \
    for (ptrdiff_t round = 0; round < 3 * COUNT_OF(sizes); round++) {                              \
        ptrdiff_t n = sizes[round / 3], deleted = 0;                                               \
        for (ptrdiff_t i = 0; i < n; i++) {                                                        \
            keys[i] = key_of(test_random(&random) % (uint64_t)(2 * n));                            \
            vals[i] = (int)i;                                                                      \
        }                                                                                          \
        if (round % 3 == 0)                                                                        \
            Name##_slot_many(batched, keys, n, places);                                            \
        else if (round % 3 == 1)                                                                   \
            Name##_put_many(batched, keys, vals, n);                                               \
        else                                                                                       \
            deleted = Name##_delete_many(batched, keys, n / 2);                                    \
        for (ptrdiff_t i = 0; i < n; i++) {                                                        \
            if (round % 3 == 0)                                                                    \
                assert_int_equal(++*places[i], ++*Name##_slot(plain, keys[i]));                    \
            else if (round % 3 == 1)                                                               \
                Name##_put(plain, keys[i], vals[i]);                                               \
            else if (i < n / 2)                                                                    \
                deleted -= Name##_delete(plain, keys[i]);                                          \
        }                                                                                          \
        assert_int_equal(deleted, 0);                                                              \
        Name##_find_many(batched, keys, n, places);                                                \
        for (ptrdiff_t i = 0; i < n; i++)                                                          \
            assert_ptr_equal(places[i], Name##_find(batched, keys[i]));                            \
        assert_true(round % 3 != 2 || Name##_equal(batched, plain));                               \
    }                                                                                              \
    assert_null(GO_MAP_CHECK(batched));                                                            \
    Name##_free(&batched);                                                                         \
    Name##_free(&plain)

TEST(integer_keys) {
    CHECK_AGAINST_THE_PLAIN_LOOP(Numbers, uint64_t, number_of);
}

TEST(string_keys) {
    CHECK_AGAINST_THE_PLAIN_LOOP(Texts, GoStr, text_of);
}

GO_SET(Seen, int);

TEST(a_set_says_which_keys_were_new_and_may_be_emptied_part_way) {
    static int keys[2 * MOST];
    static bool added[2 * MOST];
    for (int i = 0; i < 2 * MOST; i++)
        keys[i] = i % 80000;
    Seen set = Seen_make(NULL, 0), other = Seen_make(NULL, 0), nil = {NULL};
    assert_int_equal(Seen_add_many(set, keys, 2 * MOST, added), 80000);
    for (int i = 0; i < 2 * MOST; i++)
        assert_int_equal(added[i], i < 80000);
    assert_int_equal(Seen_add_many(other, keys + 1, 79999, NULL), 79999);
    assert_false(Seen_equal(set, other));
    assert_true(Seen_add(other, -1) && !Seen_equal(set, other));
    assert_true(Seen_delete(other, -1) && Seen_add(other, 0) && Seen_equal(set, other));
    assert_int_equal(Seen_delete_many(set, keys, 2 * MOST), 80000);
    assert_true(Seen_equal(set, nil));
    Seen_free(&set);
    Seen_free(&other);
}

GO_MAP(Floats, double, int);

TEST(each_nan_gets_a_slot_that_survives_growth) {
    double keys[300];
    int *places[300], sum = 0;
    for (int i = 0; i < 300; i++)
        keys[i] = i % 3 ? i + 0.0 : NAN;
    Floats m = Floats_make(NULL, 0);
    Floats_slot_many(m, keys, 300, places);
    for (int i = 0; i < 300; i++)
        *places[i] += i;
    for (Floats_iter it = Floats_range(m); Floats_next(&it);)
        sum += it.val;
    assert_int_equal(Floats_len(m), 300);
    assert_int_equal(sum, 300 * 299 / 2);
    Floats_free(&m);
}

TEST(a_failed_batch_has_done_its_first_keys) {
    enum { COUNT = 400 };
    GoStr keys[COUNT];
    int vals[COUNT], *places[COUNT];
    for (int i = 0; i < COUNT; i++) {
        keys[i] = text_of((uint64_t)i);
        vals[i] = i + 1;
    }
    ptrdiff_t done = 0;
    for (ptrdiff_t attempt = 2; done < COUNT; attempt++) {
        TestAlloc memory;
        Texts m = Texts_make_seeded(test_alloc_init(&memory), 0, 1);
        test_alloc_fail(&memory, attempt / 2, false);
        bool whole = attempt % 2 ? Texts_try_put_many(m, keys, vals, COUNT, &done)
                                 : Texts_try_slot_many(m, keys, COUNT, places, &done);
        assert_int_equal(whole, done == COUNT);
        assert_int_equal(Texts_len(m), done);
        for (ptrdiff_t i = 0; i < done; i++)
            assert_true(attempt % 2 ? Texts_get(m, keys[i]) == i + 1
                                    : Texts_find(m, keys[i]) == places[i]);
        test_alloc_fail(&memory, 1, true);
        if (done < COUNT / 2)
            assert_out_of_memory(Texts_put_many(m, keys, vals, COUNT));
        Texts_free(&m);
        assert_int_equal(memory.live_blocks, 0);
    }
}

TEST(nil_maps_and_negative_counts) {
    Numbers nil = {NULL};
    uint64_t key = 1;
    int val = 1;
    Numbers_put_many(nil, NULL, NULL, 0);
    assert_int_equal(Numbers_delete_many(nil, &key, 1), 0);
    assert_panics(GO_PANIC_NIL_MAP, "assignment to entry in nil map",
                  Numbers_put_many(nil, &key, &val, 1));
    assert_panics(GO_PANIC_SIZE, "map batch: count -1 out of range",
                  Numbers_put_many(nil, &key, &val, -1));
    assert_panics(GO_PANIC_SIZE, "map batch: count -2 out of range",
                  Numbers_delete_many(nil, &key, -2));
}

typedef struct Edges {
    int to[12];
} Edges;

GO_MAP(Graph, int, Edges);

TEST(the_keys_may_lie_in_a_value_that_growth_moves) {
    Graph graph = Graph_make(NULL, 0);
    Edges edges, *places[12];
    for (int i = 0; i < 12; i++)
        edges.to[i] = i + 1;
    Graph_put(graph, 0, edges);
    Graph_slot_many(graph, Graph_find(graph, 0)->to, 12, places);
    assert_int_equal(Graph_len(graph), 13);
    for (int i = 0; i < 12; i++)
        assert_ptr_equal(places[i], Graph_find(graph, i + 1));
    assert_int_equal(Graph_delete_many(graph, Graph_find(graph, 0)->to, 12), 12);
    Graph_free(&graph);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_keys),
        cmocka_unit_test(string_keys),
        cmocka_unit_test(a_set_says_which_keys_were_new_and_may_be_emptied_part_way),
        cmocka_unit_test(each_nan_gets_a_slot_that_survives_growth),
        cmocka_unit_test(a_failed_batch_has_done_its_first_keys),
        cmocka_unit_test(the_keys_may_lie_in_a_value_that_growth_moves),
        cmocka_unit_test(nil_maps_and_negative_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
