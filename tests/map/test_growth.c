/* When the map grows, how much one write does, and what memory it holds. */
#include "support/oracle.h"
#include "support/test_alloc.h"

GO_MAP(Map, int64_t, int64_t);

TEST(B_is_that_of_go) {
    Map grown = Map_make(NULL, 0);
    Oracle oracle;
    for (oracle_open(&oracle, "mapshape.tsv"); oracle_next(&oracle);) {
        int64_t n = oracle_int(&oracle, 1), B = oracle_int(&oracle, 2);
        if (strcmp(oracle.field[0], "hint") == 0) {
            Map m = Map_make(NULL, n > PTRDIFF_MAX ? PTRDIFF_MAX : (ptrdiff_t)n);
            assert_int_equal(GO_MAP_STATS(m).B, B);
            Map_free(&m);
            continue;
        }
        while (Map_len(grown) < n - 1)
            Map_put(grown, Map_len(grown), 0);
        assert_int_equal(GO_MAP_STATS(grown).B, B - 1);
        Map_put(grown, n - 1, 0);
        assert_int_equal(GO_MAP_STATS(grown).B, B);
    }
    assert_int_equal(GO_MAP_STATS(grown).B, 20);
    Map_free(&grown);
}

static int hashes, comparisons;

static uint64_t counted_hash(uint64_t key, GO_UNUSED_ uint64_t seed) {
    hashes++;
    return key;
}

static bool counted_equal(uint64_t a, uint64_t b) {
    comparisons++;
    return a == b;
}

GO_SET_CUSTOM(Counted, uint64_t, counted_hash, counted_equal);

/* Moving an entry hashes it once. Eight chains hold 52 entries on average, and 100 almost never. */
TEST(no_write_moves_more_than_eight_chains) {
    Counted set = Counted_make_seeded(NULL, 0, 1);
    const GoMapCore_ *core = GO_MAP_CORE_(set);
    int most = 0;
    for (uint64_t key = 0; key < 120000; key++) {
        size_t mark = core->extra ? core->extra->growth.nevacuate : 0;
        hashes = 0;
        Counted_add(set, key);
        assert_true(!core->extra || core->extra->growth.nevacuate <= mark + 8);
        most = hashes > most ? hashes : most;
    }
    assert_in_range(most, 52, 100);
    Counted_free(&set);
}

TEST(writes_alone_advance_growth) {
    Map m = Map_make(NULL, 0);
    for (int i = 0; i < 417; i++)
        Map_put(m, i, i);
    for (Map_iter it = Map_range(m); Map_next(&it);)
        assert_int_equal(Map_get(m, it.key), it.key);
    assert_int_equal(GO_MAP_STATS(m).old_chains, 64);
    assert_int_equal(GO_MAP_STATS(m).evacuated, 0);
    Map_put(m, 0, 0);
    assert_int_equal(GO_MAP_STATS(m).evacuated, 8);
    Map_delete(m, -1);
    assert_int_equal(GO_MAP_STATS(m).evacuated, 16);
    Map_free(&m);
}

TEST(the_insert_that_begins_a_large_doubling_moves_nothing) {
    enum { FULL = 13 << 16 };
    Map m = Map_make(NULL, FULL);
    for (int i = 0; i <= FULL; i++)
        Map_put(m, i, i);
    GoMapStats stats = GO_MAP_STATS(m);
    assert_true(stats.growth == GO_MAP_DOUBLING && stats.evacuated == 0);
    Map_put(m, 0, 0);
    assert_int_equal(GO_MAP_STATS(m).evacuated, 8);
    for (int i = 0; i <= FULL; i++)
        assert_int_equal((*Map_slot(m, i))++, i);
    assert_true(Map_len(m) == FULL + 1 && !GO_MAP_STATS(m).old_chains && !GO_MAP_CHECK(m));
    Map_free(&m);
}

TEST(a_small_map_is_one_allocation) {
    TestAlloc memory;
    Map m = Map_make(test_alloc_init(&memory), 0);
    for (int i = 0; i < 8; i++)
        Map_put(m, i, i);
    assert_int_equal(memory.requests, 1);
    Map_free(&m);
}

TEST(a_small_clone_is_one_allocation_and_can_grow_and_shrink) {
    for (int count = 1; count <= 104; count++) {
        TestAlloc memory;
        uint64_t random = 1;
        Map m = Map_make_seeded(NULL, 0, 1);
        for (int i = 0; i < count; i++)
            Map_put(m, (int64_t)(test_random(&random) >> 1), i);
        Map clone = Map_clone(test_alloc_init(&memory), m);
        assert_int_equal(memory.requests, 1);
        for (int i = 1; i <= 3 * count; i++)
            Map_put(clone, -i, i);
        assert_null(GO_MAP_CHECK(clone));
        assert_int_equal(GO_MAP_STATS(clone).bytes, memory.live_bytes);
        for (int i = 1; i <= 3 * count; i++)
            assert_true(Map_delete(clone, -i));
        Map_shrink(clone);
        assert_in_range(memory.live_blocks, 1, 2);
        assert_int_equal(GO_MAP_STATS(clone).bytes, memory.live_bytes);
        for (Map_iter it = Map_range(m); Map_next(&it);)
            assert_int_equal(*Map_find(clone, it.key), it.val);
        Map_free(&m);
        Map_free(&clone);
        assert_int_equal(memory.live_blocks, 0);
    }
}

TEST(a_small_hint_is_one_allocation) {
    TestAlloc memory;
    Map m = Map_make(test_alloc_init(&memory), 26);
    assert_true(memory.requests == 1 && GO_MAP_STATS(m).B == 2 && !GO_MAP_CHECK(m));
    Map_free(&m);
}

TEST(a_table_on_the_heap_never_holds_a_small_old_one) {
    Map m = Map_make(NULL, 0);
    for (int i = 0; i < 417; i++)
        Map_put(m, i, i);
    GoMapStats doubling = GO_MAP_STATS(m);
    while (GO_MAP_STATS(m).growth)
        Map_put(m, 0, 0);
    assert_int_equal(doubling.growth, GO_MAP_DOUBLING);
    assert_int_equal(doubling.bytes, GO_MAP_STATS(m).bytes);
    Map_free(&m);
}

TEST(reserve_prevents_doubling_and_clear_keeps_the_buckets) {
    Map m = Map_make(NULL, 0);
    Map_put(m, 0, 7);
    Map_reserve(m, 3328);
    Map_reserve(m, 10);
    for (int i = 1; i < 3328; i++)
        Map_put(m, i, i);
    assert_int_equal(Map_get(m, 0), 7);
    GoMapStats full = GO_MAP_STATS(m);
    assert_int_equal(full.B, 9);
    Map_clear(m);
    assert_int_equal(GO_MAP_STATS(m).bytes, full.bytes);
    assert_int_equal(GO_MAP_STATS(m).overflow_buckets, 0);
    assert_in_range(GO_MAP_STATS(m).spare_buckets - full.spare_buckets, full.overflow_buckets / 2,
                    full.overflow_buckets);
    Map_free(&m);
}

TEST(an_impossible_reserve_is_refused_without_allocating) {
    TestAlloc memory;
    char text[80];
    Map m = Map_make(test_alloc_init(&memory), PTRDIFF_MAX);
    assert_false(Map_try_reserve(m, PTRDIFF_MAX));
    snprintf(text, sizeof text, "map reserve: size %td out of range", PTRDIFF_MAX);
    assert_panics(GO_PANIC_SIZE, text, Map_reserve(m, PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, "map reserve: size -1 out of range", Map_try_reserve(m, -1));
    assert_int_equal(memory.requests, 1);
    Map_free(&m);
}

GO_MAP(Texts, GoStr, int);

static GoStr text_of(int n) {
    static char buffer[32];
    return go_str_view(buffer, snprintf(buffer, sizeof buffer, "key %d", n));
}

TEST(shrink_leaves_memory_in_proportion) {
    TestAlloc memory;
    Texts m = Texts_make(test_alloc_init(&memory), 0);
    for (int i = 0; i < 1000000; i++)
        Texts_put(m, text_of(i), i);
    for (Texts_iter it = Texts_range(m); Texts_next(&it);)
        if (it.val >= 100)
            Texts_delete(m, it.key);
    Texts_shrink(m);
    assert_int_equal(Texts_len(m), 100);
    assert_int_equal(Texts_get(m, text_of(99)), 99);
    assert_true(memory.live_bytes < 12000);
    Texts_free(&m);
}

TEST(steady_churn_keeps_memory_and_lookups_flat) {
    enum { SIZE = 1600 };
    TestAlloc memory;
    Counted set = Counted_make_seeded(test_alloc_init(&memory), 0, 2);
    Texts texts = Texts_make_seeded(&memory.alloc, 0, 2);
    size_t settled = 0;
    int same_size_growths = 0;
    for (int i = 0; i < 100 * SIZE; i++) {
        Counted_add(set, (uint64_t)i);
        Counted_delete(set, (uint64_t)(i - SIZE));
        Texts_put(texts, text_of(i + 100000), i);
        Texts_delete(texts, text_of(i + 100000 - SIZE));
        if (i == 20 * SIZE)
            settled = memory.live_bytes;
        if (i % 16 == 0)
            same_size_growths += GO_MAP_STATS(set).growth == GO_MAP_SAME_SIZE;
    }
    assert_true(same_size_growths > 0);
    assert_true(memory.live_bytes < settled + settled / 8);
    comparisons = 0;
    for (int i = 99 * SIZE; i < 100 * SIZE; i++)
        assert_true(Counted_has(set, (uint64_t)i));
    assert_true(comparisons < SIZE + SIZE / 20);
    Counted_free(&set);
    Texts_free(&texts);
}

TEST(a_tiny_map_of_short_strings_is_two_small_blocks) {
    TestAlloc memory;
    Texts m = Texts_make(test_alloc_init(&memory), 0);
    for (int round = 0; round < 3; round++) {
        Texts_clear(m);
        for (int i = 0; i < 8; i++)
            Texts_put(m, text_of(8 * round + i), i);
        assert_int_equal(memory.live_blocks, 2);
        assert_in_range(memory.live_bytes, 1, 576);
        assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);
    }
    Texts_free(&m);
    assert_int_equal(memory.live_blocks, 0);
}

/* The keys that stay, and the places of some that go, lie in the first strip. */
TEST(a_tiny_map_in_churn_stops_growing) {
    enum { KEPT = 3, FIRST = 1000 };
    TestAlloc memory;
    Texts m = Texts_make(test_alloc_init(&memory), 0);
    size_t settled = 0;
    for (int i = FIRST; i < FIRST + 5000; i++) {
        Texts_put(m, text_of(i), i);
        if (i >= FIRST + 2 * KEPT)
            assert_true(Texts_delete(m, text_of(i - KEPT)));
        if (i == FIRST + 50)
            settled = memory.live_bytes;
    }
    assert_int_equal(memory.live_bytes, settled);
    assert_int_equal(GO_MAP_STATS(m).bytes, settled);
    for (int i = FIRST; i < FIRST + KEPT; i++)
        assert_int_equal(*Texts_find(m, text_of(i)), i);
    Texts_free(&m);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(B_is_that_of_go),
        cmocka_unit_test(no_write_moves_more_than_eight_chains),
        cmocka_unit_test(writes_alone_advance_growth),
        cmocka_unit_test(the_insert_that_begins_a_large_doubling_moves_nothing),
        cmocka_unit_test(a_small_map_is_one_allocation),
        cmocka_unit_test(a_small_clone_is_one_allocation_and_can_grow_and_shrink),
        cmocka_unit_test(a_small_hint_is_one_allocation),
        cmocka_unit_test(a_table_on_the_heap_never_holds_a_small_old_one),
        cmocka_unit_test(reserve_prevents_doubling_and_clear_keeps_the_buckets),
        cmocka_unit_test(an_impossible_reserve_is_refused_without_allocating),
        cmocka_unit_test(shrink_leaves_memory_in_proportion),
        cmocka_unit_test(steady_churn_keeps_memory_and_lookups_flat),
        cmocka_unit_test(a_tiny_map_of_short_strings_is_two_small_blocks),
        cmocka_unit_test(a_tiny_map_in_churn_stops_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
