/* A sync map on the collector. */
#include "support/testing.h"

#include <gc/gc.h>
#include <gobits/gc.h>
#include <gobits/sync_map.h>

/* Few enough that no table is shrunk, which would let go of its values in any case. */
enum { KEYS = 1000, MANY_KEYS = 20000 };

GO_MAP(BlockMap, int, void *);
GO_SYNC_MAP(Blocks, BlockMap);
GO_MAP(TextMap, int, GoBuffer);
GO_SYNC_MAP(Texts, TextMap);

/* The collector clears each when its block dies. It does not look at their bits. */
static GC_hidden_pointer watched[MANY_KEYS];

static void store_watched(Blocks m, int key) {
    void *block = GC_MALLOC(100);
    watched[key] = GC_HIDE_POINTER(block);
    GC_general_register_disappearing_link((void **)&watched[key], block);
    Blocks_store(m, key, block);
}

static bool remove_it(GO_UNUSED_ void **val, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    return false;
}

static bool is_key(int key, GO_UNUSED_ void *const *val, void *ctx) {
    return key % 2 == *(const int *)ctx;
}

/* Removes the odd keys, in each way in turn. */
static void assert_removed_values_die(int count, int way) {
    Blocks m = Blocks_make(go_gc_allocator());
    for (int key = 0; key < count; key++)
        store_watched(m, key);
    int odd = 1, alive[2] = {0, 0};
    for (GoSyncCursor cursor = {0}; way == 0 && !cursor.passes;)
        Blocks_sweep(m, &cursor, 100, is_key, &odd);
    for (int key = 1; key < count; key += 2) {
        if (way == 1)
            Blocks_delete(m, key);
        if (way == 2)
            Blocks_update(m, key, remove_it, NULL);
    }
    GC_gcollect();
    for (int key = 0; key < count; key++) {
        alive[key % 2] += watched[key] != 0;
        GC_unregister_disappearing_link((void **)&watched[key]);
    }
    assert_int_equal(Blocks_len(m), count / 2);
    assert_int_equal(alive[0], count / 2);
    assert_in_range(alive[1], 0, count / 50);
}

TEST(a_value_dies_with_its_entry) {
    for (int way = 0; way < 3; way++) {
        assert_removed_values_die(KEYS, way);
        assert_removed_values_die(MANY_KEYS, way);
    }
}

static bool add_text(GoBuffer *text, GO_UNUSED_ bool loaded, GO_UNUSED_ void *ctx) {
    go_buffer_write(text, GO_STR("gopher"));
    return true;
}

TEST(the_zero_of_an_update_is_collected_too) {
    Texts m = Texts_make(go_gc_allocator());
    GoBuffer text = {0};
    Texts_update(m, 1, add_text, NULL);
    assert_true(Texts_load(m, 1, &text));
    assert_non_null(GC_base(text.ptr));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_dies_with_its_entry),
        cmocka_unit_test(the_zero_of_an_update_is_collected_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
