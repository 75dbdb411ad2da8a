/* A custom hash or equality that panics, or that writes to its own map, at each of its calls. */
#include "support/test_alloc.h"

static void misbehave(void);

/* Poor, so that chains are long. */
static uint64_t risky_hash(int key, GO_UNUSED_ uint64_t seed) {
    misbehave();
    return (uint64_t)(key % 5 ? key : key % 2);
}

static bool risky_equal(int a, int b) {
    misbehave();
    return a == b;
}

GO_MAP_CUSTOM(Risky, int, int, risky_hash, risky_equal);

enum { KEYS = 120, INTRUDER = 1000 };

static Risky map;
static int calls_left; /* before the one that misbehaves; negative for none */
static bool writes;

static void misbehave(void) {
    if (calls_left < 0 || calls_left--)
        return;
    if (writes)
        Risky_put(map, INTRUDER, 0);
    else
        go_panic_(GO_PANIC_MISUSE, "from the key's function");
}

static void assert_holds_keys_below(int end) {
    calls_left = -1;
    Risky_delete(map, INTRUDER);
    assert_null(GO_MAP_CHECK(map));
    assert_int_equal(Risky_len(map), end);
    for (int key = 0; key < end; key++)
        assert_int_equal(Risky_get(map, key), -key);
}

/* Tries the operation with each of its calls misbehaving in turn, until it has none left. */
#define PERSIST(operation, keys_before)                                                            \
    for (int call = 0;; call++) {                                                                  \
        calls_left = call;                                                                         \
        catch_panic(operation);                                                                    \
        assert_int_equal(caught_panic.happened, calls_left < 0);                                   \
        calls_left = -1;                                                                           \
        if (!caught_panic.happened)                                                                \
            break;                                                                                 \
        assert_string_equal(caught_panic.message,                                                  \
                            writes ? "a map's hash or equal function changed the map"              \
                                   : "from the key's function");                                   \
        assert_holds_keys_below(keys_before);                                                      \
    }

static void grow_reserve_and_drain(void) {
    TestAlloc memory;
    map = Risky_make_seeded(test_alloc_init(&memory), 0, 1);
    for (int key = 0; key < KEYS; key++) {
        PERSIST(Risky_put(map, key, -key), key)
        if (key == 105) { /* it has begun to double, a block at a time */
            PERSIST(Risky_put(map, 7, -7), key + 1)
            PERSIST(Risky_reserve(map, 1000), key + 1)
        }
    }
    PERSIST((void)Risky_has(map, 115), KEYS)
    for (int key = KEYS; key--;)
        PERSIST(Risky_delete(map, key), key + 1)
    assert_holds_keys_below(0);
    assert_int_equal(GO_MAP_STATS(map).bytes, memory.live_bytes);
    Risky_free(&map);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(a_panic_loses_nothing) {
    writes = false;
    grow_reserve_and_drain();
}

TEST(a_write_is_caught_as_what_it_is) {
    writes = true;
    grow_reserve_and_drain();
}

TEST(a_reserve_that_was_cut_short_is_freed_with_its_map) {
    TestAlloc memory;
    writes = false;
    calls_left = -1;
    map = Risky_make(test_alloc_init(&memory), 0);
    Risky_put(map, 0, 0);
    calls_left = 0;
    assert_panics(GO_PANIC_MISUSE, "from the key's function", Risky_reserve(map, 1000));
    assert_int_equal(GO_MAP_STATS(map).bytes, memory.live_bytes);
    Risky_free(&map);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panic_loses_nothing),
        cmocka_unit_test(a_write_is_caught_as_what_it_is),
        cmocka_unit_test(a_reserve_that_was_cut_short_is_freed_with_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
