/* Statistics, the walk over buckets, the dump and the invariant check. */
#include <math.h>

#include "inspect/capture.h"
#include "support/test_alloc.h"

typedef struct Place {
    int8_t x;
    GoStr name;
    float weight;
} Place;

typedef struct Large {
    uint8_t bytes[200];
} Large;

static uint64_t constant_hash(GO_UNUSED_ int key, GO_UNUSED_ uint64_t seed) {
    return 0;
}

static bool same_int(int a, int b) {
    return a == b;
}

GO_MAP(Squares, int64_t, int64_t);
GO_MAP(Floats, double, GoStr);
GO_MAP_STRUCT(Places, Place, Large, x, name, weight);
GO_SET(Words, GoStr);
GO_SET_CUSTOM(Borrowed, GoStr, go_str_hash, go_str_equal);
GO_MAP_CUSTOM(Pile, int, uint64_t, constant_hash, same_int);

static Squares squares(const GoAlloc *alloc, int64_t n) {
    Squares m = Squares_make_seeded(alloc, 0, 1);
    for (int64_t i = 0; i < n; i++)
        Squares_put(m, i, i * i);
    return m;
}

/* Returns the number of old chains. */
static ptrdiff_t check_walk_against_stats(Squares m) {
    GoMapStats stats = GO_MAP_STATS(m);
    ptrdiff_t lengths[GO_MAP_CHAIN_LENGTHS] = {0}, overflow = 0, old = 0, count = 0, chain = -1;
    for (GoBucketIter it = GO_MAP_BUCKETS(m); go_bucket_next(&it);) {
        assert_true(it.depth ? it.chain == chain : it.chain > chain);
        chain = it.chain;
        overflow += it.depth > 0;
        lengths[it.depth] += it.last;
        old += it.place == GO_BUCKET_OLD && !it.depth;
        for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++) {
            assert_int_equal(it.tophash[slot] != 0, it.key[slot] != NULL);
            if (it.key[slot])
                assert_ptr_equal(it.val[slot], Squares_find(m, *(const int64_t *)it.key[slot]));
            count += it.val[slot] != NULL;
        }
    }
    assert_int_equal(count, Squares_len(m));
    assert_int_equal(count, stats.count);
    assert_int_equal(overflow, stats.overflow_buckets);
    assert_int_equal(old, stats.old_chains - stats.evacuated);
    assert_int_equal(GO_MAP_B(m), stats.B);
    assert_memory_equal(lengths, stats.chain_lengths, sizeof lengths);
    return old;
}

TEST(the_walk_meets_every_entry_at_every_size) {
    TestAlloc test;
    Squares m = squares(test_alloc_init(&test), 0);
    int mid_growth = 0;
    for (int64_t i = 0; i < 500; i++) {
        mid_growth += check_walk_against_stats(m) > 0;
        assert_int_equal(GO_MAP_STATS(m).bytes, test.live_bytes);
        Squares_put(m, i, i * i);
    }
    assert_true(mid_growth > 5);
    Squares_free(&m);
}

TEST(a_write_during_a_walk_panics) {
    Squares m = squares(NULL, 20);
    GoBucketIter it = GO_MAP_BUCKETS(m);
    assert_true(go_bucket_next(&it));
    Squares_delete(m, 3);
    assert_panics(GO_PANIC_MISUSE, "map changed during a walk over its buckets",
                  go_bucket_next(&it));
    Squares_free(&m);
}

TEST(nil_and_empty_maps) {
    Squares m = {NULL};
    assert_int_equal(check_walk_against_stats(m), 0);
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_string_equal(captured, "nil map\n");
    m = squares(NULL, 0);
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured("count     0\nB         0\nload      0.00\n");
    Squares_free(&m);
}

TEST(a_dump_shows_growth_and_says_when_it_is_cut) {
    Squares m = squares(NULL, 417);
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured("B         7\n");
    assert_captured(" of 64 old chains evacuated\n");
    assert_captured("\n  old 63  ");
    assert_captured("\n       +  ");
    assert_captured("  416:173056");
    assert_null(strstr(captured, "cut at"));
    GoDumpOptions options = {2, NULL, NULL, NULL};
    capture(GO_MAP_DUMP(out, m, &options));
    assert_captured("cut at 2 buckets; the map has more\n");
    assert_null(strstr(captured, "old 63"));
    Squares_reserve(m, 3000);
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured("cut at 256 buckets");
    options.limit = -1;
    capture(GO_MAP_DUMP(out, m, &options));
    assert_captured("\n     511  ");
    Squares_free(&m);
}

TEST(floats_and_nans) {
    Floats m = Floats_make(NULL, 0);
    Floats_put(m, 0.1, GO_STR("short"));
    Floats_put(m, 0.30000000000000004, GO_STR("long"));
    for (int i = 0; i < 9; i++)
        Floats_put(m, NAN, GO_STR("lost"));
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured("count     11, of which 9 NaN\n");
    assert_captured("  0.1:\"short\"");
    assert_captured("  0.30000000000000004:\"long\"");
    assert_captured("\n     NaN  ");
    assert_captured("  NaN:\"lost\"");
    Floats_free(&m);
}

static void show_first_byte(char *text, size_t size, const void *item, void *ctx) {
    snprintf(text, size, "%s%d", (const char *)ctx, ((const Large *)item)->bytes[0]);
}

TEST(struct_keys_and_indirect_values) {
    Places m = Places_make(NULL, 0);
    Place home = {-128, GO_STR_INIT("home"), 1.5F};
    Places_slot(m, home)->bytes[0] = 0xab;
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured("{x:-128 name:\"home\" weight:1.5}:<ab000000000000000000000000000000>...\n");
    GoDumpOptions options = {0, NULL, show_first_byte, (void *)"#"};
    capture(GO_MAP_DUMP(out, m, &options));
    assert_captured("}:#171\n");
    Places_free(&m);
}

TEST(strings_stay_text) {
    Words set = Words_make(NULL, 0);
    Words_add(set, GO_STR("\x1b[2J\xff\0\n\"\\\xc2\x9b\xf0\x9f\x98\x80"));
    Words_add(set, GO_STR("0123456789012345678901234567890123456789and more"));
    capture(GO_MAP_DUMP(out, set, NULL));
    assert_captured("  \"\\x1b[2J\\xff\\x00\\n\\\"\\\\\\u009b\\U0001f600\"  ");
    assert_captured("789\"...\n");
    Words_free(&set);

    Borrowed borrowed = Borrowed_make(NULL, 0);
    Borrowed_add(borrowed, GO_STR("lent"));
    GoDumpOptions options = {0, go_format_str, NULL, NULL};
    capture(GO_MAP_DUMP(out, borrowed, &options));
    assert_captured("  \"lent\"\n");
    Borrowed_free(&borrowed);
}

TEST(long_chains_share_the_last_class) {
    Pile m = Pile_make(NULL, 0);
    for (int i = 0; i < 100; i++)
        Pile_put(m, i, UINT64_MAX);
    GoMapStats stats = GO_MAP_STATS(m);
    capture(go_map_stats_print(out, &stats));
    assert_captured("chains    15 of 1 bucket, 1 of 8 buckets or more\n");
    assert_captured("overflow  12 buckets linked");
    capture(GO_MAP_DUMP(out, m, NULL));
    assert_captured(">:18446744073709551615");
    Pile_free(&m);
}

TEST(the_check_finds_a_key_changed_in_place) {
    Squares m = squares(NULL, 1);
    assert_null(GO_MAP_CHECK(m));
    GoBucketIter it = GO_MAP_BUCKETS(m);
    assert_true(go_bucket_next(&it));
    *(int64_t *)it.key[0] = 12345;
    assert_string_equal(GO_MAP_CHECK(m), "a tag does not match its key's hash");
    Squares_free(&m);
}

TEST(a_failed_write_is_reported) {
    Squares m = squares(NULL, 5);
    FILE *read_only = fopen(ORACLE_DIR "/mapshape.tsv", "r");
    assert_false(GO_MAP_DUMP(read_only, m, NULL));
    fclose(read_only);
    Squares_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walk_meets_every_entry_at_every_size),
        cmocka_unit_test(a_write_during_a_walk_panics),
        cmocka_unit_test(nil_and_empty_maps),
        cmocka_unit_test(a_dump_shows_growth_and_says_when_it_is_cut),
        cmocka_unit_test(floats_and_nans),
        cmocka_unit_test(struct_keys_and_indirect_values),
        cmocka_unit_test(strings_stay_text),
        cmocka_unit_test(long_chains_share_the_last_class),
        cmocka_unit_test(the_check_finds_a_key_changed_in_place),
        cmocka_unit_test(a_failed_write_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
