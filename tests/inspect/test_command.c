/* What the command reads from a map must agree with the public walk, and with what the map does. */
#include <gobits/internal/command.h>

#include "support/testing.h"

GO_MAP(Numbers, int64_t, int64_t);

static void check_route_to(Numbers m, const GoBucketIter *it, int slot, ptrdiff_t chains) {
    GoMapRoute_ route = GO_MAP_ROUTE_OF_(m, it->key[slot]);
    assert_int_equal(route.hash, GO_MAP_HASH_OF_(m, it->key[slot]));
    assert_int_equal(route.hash & (uint64_t)(chains - 1), it->chain);
    assert_int_equal(route.tophash, it->tophash[slot]);
    assert_int_equal(route.old, it->place == GO_BUCKET_OLD);
    assert_int_equal(route.chain, it->chain);
    assert_int_equal(route.buckets_read, it->depth + 1);
    assert_int_equal(route.slot, slot);
}

static void a_route_ends_where_the_walk_finds_the_key(GO_UNUSED_ void **state) {
    Numbers m = Numbers_make_seeded(NULL, 0, 1);
    bool saw_old = false, saw_overflow = false, saw_long_miss = false;
    uint64_t random = 1;
    for (int i = 0; i < 430; i++) {
        int64_t key = (int64_t)(test_random(&random) >> 1);
        GoMapRoute_ miss = GO_MAP_ROUTE_OF_(m, &key);
        assert_int_equal(miss.slot, -1);
        assert_true(miss.buckets_read > 0 || i == 0);
        Numbers_put(m, key, key);
        GoMapStats stats = GO_MAP_STATS(m);
        for (GoBucketIter it = GO_MAP_BUCKETS(m); go_bucket_next(&it);) {
            bool old = it.place == GO_BUCKET_OLD;
            saw_old |= old;
            saw_overflow |= it.depth > 0;
            for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
                if (it.key[slot])
                    check_route_to(m, &it, slot, old ? stats.old_chains : (ptrdiff_t)1 << stats.B);
        }
        for (int64_t absent = -100; absent < 0; absent++)
            saw_long_miss |= GO_MAP_ROUTE_OF_(m, &absent).buckets_read > 1;
    }
    assert_true(saw_old && saw_overflow && saw_long_miss);
    Numbers_free(&m);
}

static void the_triggers_foretell_each_growth(GO_UNUSED_ void **state) {
    enum { WINDOW = 104 };
    Numbers m = Numbers_make_seeded(NULL, 0, 1);
    int same_size_growths = 0;
    for (int64_t key = 0; key < 3000; key++) {
        Numbers_delete(m, key - WINDOW);
        GoMapStats before = GO_MAP_STATS(m);
        GoMapTriggers_ triggers = GO_MAP_TRIGGERS_OF_(m);
        Numbers_put(m, key, key);
        GoMapStats after = GO_MAP_STATS(m);
        assert_int_equal(after.B > before.B, after.count > triggers.count_limit);
        if (before.growth == GO_MAP_NOT_GROWING && after.growth == GO_MAP_SAME_SIZE) {
            assert_true(triggers.overflow_linked + 1 >= triggers.overflow_limit);
            same_size_growths++;
        }
    }
    assert_true(same_size_growths > 0);
    Numbers_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_ends_where_the_walk_finds_the_key),
        cmocka_unit_test(the_triggers_foretell_each_growth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
