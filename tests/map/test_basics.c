/* Each operation of maps and sets, on its own. */
#include "support/test_alloc.h"

GO_MAP(Ints, int, int);
GO_MAP(Counts, GoStr, int64_t);
GO_SET(Seen, uint64_t);
GO_SLICE(IntSlice, int);
GO_MAP_KEYS(Ints, IntSlice);
GO_MAP_VALUES(Ints, IntSlice);

static Ints squares(const GoAlloc *alloc, int n) {
    Ints m = Ints_make(alloc, 0);
    for (int i = 0; i < n; i++)
        Ints_put(m, i, i * i);
    return m;
}

TEST(put_get_find_slot_delete_take) {
    Ints m = Ints_make(NULL, 0), same = m;
    int taken = -1;
    assert_int_equal(Ints_get(m, 1), 0);
    assert_null(Ints_find(m, 1));
    Ints_put(m, 1, Ints_get(m, 1) + 5);
    assert_int_equal(*Ints_find(same, 1), 5);
    assert_int_equal(*Ints_slot(m, 2), 0);
    assert_int_equal(++*Ints_slot(m, 1), 6);
    assert_int_equal(Ints_len(same), 2);
    assert_true(Ints_has(m, 2) && Ints_delete(m, 2));
    assert_false(Ints_has(m, 2) || Ints_delete(m, 2) || Ints_take(m, 2, &taken));
    assert_int_equal(taken, -1);
    assert_true(Ints_take(m, 1, &taken));
    assert_int_equal(taken, 6);
    assert_int_equal(*Ints_slot(m, 1), 0);
    Ints_free(&m);
    assert_true(Ints_is_nil(m));
}

TEST(a_nil_map_reads_as_empty_and_panics_on_writes) {
    const char *text = "assignment to entry in nil map";
    Ints nil = {0};
    int key = 1, *found = &key;
    Ints_iter it = Ints_range(nil);
    assert_false(Ints_next(&it) || Ints_has(nil, 1) || Ints_delete(nil, 1));
    assert_int_equal(Ints_len(nil) + Ints_get(nil, 1) + GO_MAP_STATS(nil).count, 0);
    assert_panics(GO_PANIC_SIZE, "map lookup: count -1 out of range",
                  Ints_find_many(nil, &key, -1, &found));
    Ints_find_many(nil, &key, 1, &found);
    assert_null(found);
    Ints_clear(nil);
    Ints_shrink(nil);
    assert_true(Ints_is_nil(Ints_clone(NULL, nil)));
    assert_null(GO_MAP_CHECK(nil));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_put(nil, 1, 1));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_try_put(nil, 1, 1));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_slot(nil, 1));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_reserve(nil, 1));
    Ints_free(&nil);
}

TEST(from_takes_the_last_of_equal_keys) {
    Counts_entry entries[] = {{GO_STR_INIT("a"), 1}, {GO_STR_INIT(""), 2}, {GO_STR_INIT("a"), 3}};
    Counts m = Counts_from(NULL, entries, 3);
    assert_int_equal(Counts_len(m), 2);
    assert_int_equal(Counts_get(m, GO_STR("a")), 3);
    assert_int_equal(Counts_get(m, go_str(NULL)), 2);
    Counts_free(&m);
    assert_panics(GO_PANIC_SIZE, "map from: length -1 out of range",
                  (void)Counts_from(NULL, entries, -1));
    assert_false(Counts_try_from(NULL, entries, PTRDIFF_MAX, &m));
}

TEST(a_clone_is_independent) {
    Ints m = squares(NULL, 105), clone = Ints_clone(NULL, m);
    Ints_clear(m);
    assert_int_equal(Ints_len(clone), 105);
    for (int i = 0; i < 105; i++)
        assert_int_equal(Ints_get(clone, i), i * i);
    Ints_free(&m);
    Ints_free(&clone);
}

TEST(find_many_agrees_with_find) {
    enum { KEYS = 1000 };
    int keys[KEYS], *found[KEYS + 1];
    Ints m = Ints_make(NULL, 0);
    for (int i = 0; i < KEYS; i++)
        keys[i] = i * 7 % KEYS;
    for (int size = 0; size < 440; size++) {
        int n = size < 200 ? size : KEYS;
        found[n] = keys;
        Ints_find_many(m, keys, n, found);
        for (int i = 0; i < n; i++)
            assert_ptr_equal(found[i], Ints_find(m, keys[i]));
        assert_ptr_equal(found[n], keys);
        Ints_put(m, size * 2, size);
    }
    /* Large enough to be looked up in batches: at full load, then in the middle of doubling. */
    for (int size = 425984; size <= 425986; size++) {
        for (int key = (int)Ints_len(m); Ints_len(m) < size; key++)
            Ints_put(m, -key, key);
        for (int i = 0; i < KEYS; i++)
            keys[i] = i % 4 ? -i * 401 : i;
        Ints_find_many(m, keys, KEYS, found);
        for (int i = 0; i < KEYS; i++)
            assert_ptr_equal(found[i], Ints_find(m, keys[i]));
    }
    Ints_free(&m);
}

TEST(find_many_takes_string_keys) {
    enum { KEYS = 50000 };
    static int numbers[KEYS];
    static GoStr keys[KEYS];
    static int64_t *found[KEYS];
    Counts m = Counts_make(NULL, 0);
    for (int i = 0; i < KEYS; i++) {
        numbers[i] = i;
        keys[i] = go_str_view((const char *)&numbers[i], sizeof(int));
        if (i % 8)
            Counts_put(m, keys[i], i);
    }
    Counts_find_many(m, keys, KEYS, found);
    for (int i = 0; i < KEYS; i++)
        assert_int_equal(found[i] ? *found[i] : -1, i % 8 ? i : -1);
    Counts_free(&m);
}

TEST(keys_and_values_come_in_one_order) {
    GoArena *arena = go_arena_new(NULL);
    Ints m = squares(go_arena_allocator(arena), 106), nil = {0};
    IntSlice keys = Ints_keys(arena, m), values = Ints_values(arena, m);
    assert_true(keys.len == 106 && values.len == 106);
    for (int i = 0; i < 106; i++) {
        assert_int_equal(values.ptr[i], keys.ptr[i] * keys.ptr[i]);
        assert_true(Ints_delete(m, keys.ptr[i]));
    }
    assert_int_equal(Ints_keys(arena, nil).len, 0);
    go_arena_free(arena);
}

TEST(sets) {
    uint64_t keys[] = {3, 5, 3, 9}, sum = 0;
    bool has[4], added = true;
    Seen set = Seen_from(NULL, keys, 3);
    Seen_has_many(set, keys, 4, has);
    assert_true(has[0] && has[1] && has[2] && !has[3]);
    assert_true(Seen_add(set, 7));
    assert_false(Seen_add(set, 7));
    assert_true(Seen_try_add(set, 7, &added) && !added);
    assert_true(Seen_try_add(set, 100, NULL));
    assert_true(Seen_delete(set, 5));
    for (Seen_iter it = Seen_range(set); Seen_next(&it);)
        sum += it.key;
    assert_int_equal(sum, 110);
    Seen_free(&set);
}

static int calls;

static int next_id(void) {
    return ++calls;
}

TEST(arguments_are_evaluated_once) {
    Ints m = Ints_make(NULL, 0);
    int a = 1, b = 2, i = 10;
    if (a < b)
        Ints_put(m, next_id(), i++);
    else
        Ints_clear(m);
    assert_int_equal(Ints_get(m, b - a), 10);
    assert_false(Ints_has(m, next_id()) || Ints_delete(m, next_id()) || Ints_find(m, i++));
    assert_int_equal(*Ints_slot(m, next_id()) + calls + i, 16);
    Ints_free(&m);
}

TEST(two_maps_keep_to_their_own_allocators) {
    TestAlloc first, second;
    Ints a = squares(test_alloc_init(&first), 500), b = squares(test_alloc_init(&second), 50);
    assert_int_equal(GO_MAP_STATS(a).bytes, first.live_bytes);
    assert_int_equal(GO_MAP_STATS(b).bytes, second.live_bytes);
    Ints_free(&a);
    Ints_free(&b);
    assert_int_equal(first.live_blocks + second.live_blocks, 0);
}

static uint64_t order_of(Ints m) {
    uint64_t digest = 0;
    for (Ints_iter it = Ints_range(m); Ints_next(&it);)
        digest = go_int_hash((uint64_t)it.key, digest);
    return digest;
}

static uint64_t order_with_seed(uint64_t seed) {
    Ints m = Ints_make_seeded(NULL, 0, seed);
    Ints_put(m, 0, 0);
    Ints_clear(m);
    for (int i = 0; i < 300; i++)
        Ints_put(m, i, i);
    Ints clone = Ints_clone(NULL, m);
    uint64_t order = order_of(m) + order_of(clone);
    Ints_free(&m);
    Ints_free(&clone);
    return order;
}

TEST(only_a_seeded_map_repeats_its_order) {
    assert_int_equal(order_with_seed(0), order_with_seed(0));
    assert_int_not_equal(order_with_seed(0), order_with_seed(1));
    for (int size = 2; size < 2000; size *= 4) {
        Ints m = squares(NULL, size);
        uint64_t first = order_of(m);
        int tries = 0;
        while (order_of(m) == first)
            assert_true(++tries < 1000);
        Ints_free(&m);
    }
}

static uint64_t seed_seen;

static uint64_t spy_on_seed(int key, uint64_t seed) {
    seed_seen = seed;
    return (uint64_t)key;
}

#define SAME(a, b) ((a) == (b))
GO_SET_CUSTOM(Spied, int, spy_on_seed, SAME);

static uint64_t seed_of(Spied set) {
    Spied_add(set, 1);
    return seed_seen;
}

TEST(seeds_differ_by_map_and_change_when_it_empties) {
    Spied a = Spied_make(NULL, 0), b = Spied_make(NULL, 0);
    uint64_t first = seed_of(a);
    assert_int_equal(seed_of(a), first);
    assert_int_not_equal(seed_of(b), first);
    Spied_delete(a, 1);
    uint64_t second = seed_of(a);
    assert_int_not_equal(second, first);
    Spied_clear(a);
    assert_int_not_equal(seed_of(a), second);
    Spied_free(&a);
    Spied_free(&b);
}

/* A write under way is what another thread would see; here the flag is raised by hand. */
TEST(use_during_a_write_panics_with_the_text_of_go) {
    const char *write = "concurrent map writes", *read = "concurrent map read and map write";
    const char *loop = "concurrent map iteration and map write";
    Ints m = squares(NULL, 20);
    Ints_iter it = Ints_range(m);
    GO_MAP_CORE_(m)->state ^= GO_MAP_WRITING_;
    assert_panics(GO_PANIC_CONCURRENT, write, Ints_put(m, 1, 1));
    assert_panics(GO_PANIC_CONCURRENT, write, Ints_delete(m, 1));
    assert_panics(GO_PANIC_CONCURRENT, write, Ints_clear(m));
    assert_panics(GO_PANIC_CONCURRENT, read, assert_int_equal(Ints_get(m, 1), 1));
    assert_panics(GO_PANIC_CONCURRENT, read, (void)Ints_clone(NULL, m));
    assert_panics(GO_PANIC_CONCURRENT, loop, while (Ints_next(&it)){});
    assert_panics(GO_PANIC_CONCURRENT, loop, (void)Ints_range(m));
    GO_MAP_CORE_(m)->state ^= GO_MAP_WRITING_;
    Ints_free(&m);
}

/* An insert makes this call under AddressSanitizer. */
TEST(exposing_stale_pointers_moves_only_small_tables_on_the_heap) {
    TestAlloc memory;
    const struct {
        const GoAlloc *alloc;
        int len;
        bool moves;
    } cases[] = {{NULL, 20, true}, {test_alloc_init(&memory), 20, false}, {NULL, 100000, false}};
    for (ptrdiff_t i = 0; i < COUNT_OF(cases); i++) {
        Ints m = Ints_make(cases[i].alloc, cases[i].len);
        for (int n = 0; n < cases[i].len; n++)
            Ints_put(m, n, n + 1);
        int moved = 0;
        for (int n = 0; n < 20; n++) {
            int *before = Ints_find(m, n);
            int *after = (int *)go_map_expose_stale_pointers_(GO_MAP_CORE_(m), before);
            assert_ptr_equal(after, Ints_find(m, n));
            assert_int_equal(*after, n + 1);
            moved += after != before;
        }
        assert_int_equal(moved > 0, cases[i].moves);
        Ints_free(&m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(put_get_find_slot_delete_take),
        cmocka_unit_test(a_nil_map_reads_as_empty_and_panics_on_writes),
        cmocka_unit_test(from_takes_the_last_of_equal_keys),
        cmocka_unit_test(a_clone_is_independent),
        cmocka_unit_test(find_many_agrees_with_find),
        cmocka_unit_test(find_many_takes_string_keys),
        cmocka_unit_test(keys_and_values_come_in_one_order),
        cmocka_unit_test(sets),
        cmocka_unit_test(arguments_are_evaluated_once),
        cmocka_unit_test(two_maps_keep_to_their_own_allocators),
        cmocka_unit_test(only_a_seeded_map_repeats_its_order),
        cmocka_unit_test(seeds_differ_by_map_and_change_when_it_empties),
        cmocka_unit_test(use_during_a_write_panics_with_the_text_of_go),
        cmocka_unit_test(exposing_stale_pointers_moves_only_small_tables_on_the_heap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
