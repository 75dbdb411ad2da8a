/* Memory that follows the contents. Most tests put every key in one shard, to make that large. */
#include <math.h>

#include "support/test_alloc.h"
#include "threads.h"

enum { KEYS = 3000 };

GO_MAP(Plain, double, int);
GO_SYNC_MAP(Numbers, Plain);

static TestAlloc memory;
static Numbers map;
static double keys[KEYS]; /* all in the shard of NAN */

static uint32_t shard_of(double key) {
    return go_sync_shard_number_(Plain_type_.hash(&key, GO_SYNC_CORE_(map)->seed));
}

static const GoShard_ *the_shard(void) {
    return GO_SYNC_CORE_(map)->signs[shard_of(NAN)].shard;
}

static int set_up(GO_UNUSED_ void **state) {
    map = Numbers_make(test_alloc_init(&memory));
    uint32_t shard = shard_of(NAN);
    for (int i = 0, key = 0; i < KEYS; key++)
        if (shard_of(key) == shard)
            keys[i++] = key;
    return 0;
}

static int tear_down(GO_UNUSED_ void **state) {
    Numbers_free(&map);
    return memory.live_bytes != 0;
}

static void fill(void) {
    for (int i = 0; i < KEYS; i++)
        Numbers_store(map, keys[i], i);
}

/* Deletes from the last key down, until `left` remain. */
static void delete_down(int count, int left) {
    while (count > left)
        assert_true(Numbers_delete(map, keys[--count]));
}

static int delete_until_shrinking(void) {
    int count = KEYS;
    for (; !the_shard()->copy; count--)
        delete_down(count, count - 1);
    return count;
}

static void assert_holds_first(int count) {
    for (int i = 0; i < KEYS; i++) {
        int val = -1;
        assert_int_equal(Numbers_load(map, keys[i], &val), i < count);
        assert_int_equal(val, i < count ? i : -1);
    }
}

TEST(a_map_that_empties_gives_its_memory_back) {
    enum { MANY = 80000, LEFT = 100 };
    for (int i = 0; i < MANY; i++)
        Numbers_store(map, i, i);
    for (int i = LEFT; i < MANY; i++)
        Numbers_delete(map, i);
    assert_int_equal(Numbers_len(map), LEFT);
    assert_in_range(memory.live_bytes, 1, 160000);
    assert_true(memory.peak_bytes > 1600000);
}

static bool add_one(int *val, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    ++*val;
    return true;
}

TEST(each_write_copies_a_little_and_none_is_lost) {
    fill();
    int count = delete_until_shrinking(), steps = 0;
    size_t chains = the_shard()->map.table.mask + 1;
    Numbers_store(map, keys[0], -1);
    Numbers_update(map, keys[0], add_one, NULL);
    for (; the_shard()->copy; steps++, count++)
        Numbers_store(map, keys[count], count);
    assert_true(steps > 2 && the_shard()->map.table.mask < chains / 4);
    assert_holds_first(count);
}

TEST(a_delete_cannot_fail_whichever_allocation_does) {
    for (ptrdiff_t nth = 1; nth < 40; nth++) {
        fill();
        test_alloc_fail(&memory, nth / 2 + 1, nth % 2);
        delete_down(KEYS, 10);
        assert_holds_first(10);
        assert_true(nth % 2 || the_shard()->map.table.mask < 64);
        test_alloc_fail(&memory, 0, false);
    }
    assert_true(memory.refusals > 20);
}

TEST(clear_and_free_end_a_shrink) {
    fill();
    delete_until_shrinking();
    Numbers_clear(map);
    assert_holds_first(0);
    fill();
    delete_until_shrinking();
}

static bool is_nan_key(double key, GO_UNUSED_ const int *val, GO_UNUSED_ void *ctx) {
    return isnan(key);
}

TEST(a_shard_keeps_its_table_while_it_has_a_nan) {
    fill();
    int count = delete_until_shrinking();
    size_t mask = the_shard()->map.table.mask;
    Numbers_store(map, NAN, 0);
    delete_down(count, 50);
    assert_int_equal(the_shard()->map.table.mask, mask);
    GoSyncCursor cursor = ZEROS;
    assert_int_equal(Numbers_sweep(map, &cursor, KEYS, is_nan_key, NULL), 1);
    delete_down(50, 5);
    assert_true(the_shard()->map.table.mask < 16);
    assert_holds_first(5);
}

#define WITH_MAP(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_MAP(a_map_that_empties_gives_its_memory_back),
        WITH_MAP(each_write_copies_a_little_and_none_is_lost),
        WITH_MAP(a_delete_cannot_fail_whichever_allocation_does),
        WITH_MAP(clear_and_free_end_a_shrink),
        WITH_MAP(a_shard_keeps_its_table_while_it_has_a_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
