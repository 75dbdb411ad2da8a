/* Fails each allocation of each operation in turn, once and from then on, by try_ and by panic. */
#include <math.h>
#include <stdio.h>

#include "support/test_alloc.h"

/* Indirect, with two copied strings: every kind of cell. */
typedef struct Big {
    GoStr name, note;
    double weight;
    int numbers[70];
} Big;

GO_MAP_STRUCT(Bigs, Big, Big, name, note, weight, numbers);
GO_MAP(Plain, int, int);
GO_SLICE(Ints, int);
GO_MAP_KEYS(Plain, Ints);

static TestAlloc memory;
static bool by_panic;

/* Whether the operation succeeded, in the form under test. */
#define ATTEMPT(succeeded, try_form, plain_form)                                                   \
    do {                                                                                           \
        if (!by_panic) {                                                                           \
            (succeeded) = (try_form);                                                              \
            break;                                                                                 \
        }                                                                                          \
        catch_panic(plain_form);                                                                   \
        (succeeded) = !caught_panic.happened;                                                      \
        assert_true((succeeded) || caught_panic.kind == GO_PANIC_OUT_OF_MEMORY);                   \
    } while (0)

/* Repeats an operation until it succeeds. Each failure must be one that the allocator caused. */
#define PERSIST(try_form, plain_form, after_failure)                                               \
    for (int failures = 0;; failures++) {                                                          \
        bool succeeded;                                                                            \
        ptrdiff_t refusals = memory.refusals;                                                      \
        ATTEMPT(succeeded, try_form, plain_form);                                                  \
        assert_int_equal(succeeded, memory.refusals == refusals);                                  \
        if (succeeded)                                                                             \
            break;                                                                                 \
        after_failure;                                                                             \
        if (failures)                                                                              \
            test_alloc_fail(&memory, 0, false);                                                    \
    }

static void fail_each_allocation(void (*job)(void)) {
    for (int mode = 0; mode < 4; mode++) {
        ptrdiff_t n = 0;
        do {
            test_alloc_init(&memory);
            test_alloc_fail(&memory, ++n, mode & 1);
            by_panic = mode & 2;
            job();
            assert_int_equal(memory.live_blocks, 0);
        } while (memory.refusals);
        assert_true(n > 2);
    }
}

static void assert_plain_holds(Plain m, int n) {
    assert_null(GO_MAP_CHECK(m));
    assert_int_equal(Plain_len(m), n);
    assert_int_equal(GO_MAP_STATS(m).bytes <= memory.live_bytes, true);
    for (int i = 0; i < n; i++)
        assert_int_equal(Plain_get(m, i), i + 1);
}

static void plain_job(void) {
    enum { KEYS = 211 };
    const GoAlloc *alloc = &memory.alloc;
    Plain m = {0}, other = {0};
    Plain_entry entries[KEYS];
    int unset, *val = &unset;
    PERSIST(Plain_try_make_seeded(alloc, 0, 1, &m), m = Plain_make_seeded(alloc, 0, 1),
            assert_true(Plain_is_nil(m)));
    for (int i = 0; i < KEYS; i++) {
        PERSIST(Plain_try_slot(m, i, &val), val = Plain_slot(m, i), assert_plain_holds(m, i));
        entries[i].key = i;
        entries[i].val = *val = i + 1;
    }
    assert_int_equal(GO_MAP_STATS(m).growth, GO_MAP_DOUBLING);
    PERSIST(Plain_try_clone(alloc, m, &other), other = Plain_clone(alloc, m),
            assert_true(Plain_is_nil(other)));
    assert_plain_holds(other, KEYS);
    Plain_free(&other);
    PERSIST(Plain_try_reserve(m, 20000), Plain_reserve(m, 20000), assert_plain_holds(m, KEYS));
    PERSIST(Plain_try_shrink(m), Plain_shrink(m), assert_plain_holds(m, KEYS));
    PERSIST(Plain_try_make(alloc, 500, &other), other = Plain_make(alloc, 500),
            assert_true(Plain_is_nil(other)));
    Plain_free(&other);

    GoArena *arena = NULL;
    Ints keys = {NULL, 0, 0};
    char buffer[256];
    arena = go_arena_in(buffer, sizeof buffer, alloc);
    PERSIST(Plain_try_keys(arena, m, &keys), keys = Plain_keys(arena, m), assert_null(keys.ptr));
    assert_int_equal(keys.len, KEYS);
    go_arena_free(arena);
    assert_plain_holds(m, KEYS);
    Plain_free(&m);

    PERSIST(Plain_try_from(alloc, entries, KEYS, &m), m = Plain_from(alloc, entries, KEYS),
            assert_true(Plain_is_nil(m)));
    assert_plain_holds(m, KEYS);
    Plain_free(&m);
}

/* Long enough for the last doubling to be of a table in three blocks. */
static void large_job(void) {
    Plain m = {0};
    PERSIST(Plain_try_make_seeded(&memory.alloc, 13000, 1, &m),
            m = Plain_make_seeded(&memory.alloc, 13000, 1), assert_true(Plain_is_nil(m)));
    for (int i = 0; i < 13400; i++)
        PERSIST(Plain_try_put(m, i, i + 1), Plain_put(m, i, i + 1), assert_plain_holds(m, i));
    Plain_free(&m);
}

static Big big_of(int n) {
    static char text[300];
    snprintf(text, sizeof text, "%0290d", n);
    Big big = {go_str(text + n % 2 * 280), go_str(text + n % 3 * 140), n == 5 ? NAN : 1, {n}};
    return big;
}

static void assert_bigs_hold(Bigs m, int n) {
    int sum = 0;
    assert_null(GO_MAP_CHECK(m));
    assert_int_equal(Bigs_len(m), n);
    assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);
    for (Bigs_iter it = Bigs_range(m); Bigs_next(&it); sum += it.val.numbers[0])
        assert_true(go_str_equal(it.key.note, big_of(it.val.numbers[0]).note));
    assert_int_equal(sum, n * (n - 1) / 2);
}

static void cells_job(void) {
    enum { KEYS = 16 };
    Bigs m = {0};
    PERSIST(Bigs_try_make_seeded(&memory.alloc, 0, 1, &m),
            m = Bigs_make_seeded(&memory.alloc, 0, 1), assert_true(Bigs_is_nil(m)));
    for (int i = 0; i < KEYS; i++)
        PERSIST(Bigs_try_put(m, big_of(i), big_of(i)), Bigs_put(m, big_of(i), big_of(i)),
                assert_bigs_hold(m, i));
    PERSIST(Bigs_try_shrink(m), Bigs_shrink(m), assert_bigs_hold(m, KEYS));
    assert_bigs_hold(m, KEYS);

    Bigs other = {0};
    Bigs_entry entry = {big_of(1), big_of(1)};
    PERSIST(Bigs_try_clone(&memory.alloc, m, &other), other = Bigs_clone(&memory.alloc, m),
            assert_bigs_hold(m, KEYS));
    Bigs_free(&other);
    PERSIST(Bigs_try_from(&memory.alloc, &entry, 1, &other),
            other = Bigs_from(&memory.alloc, &entry, 1), assert_bigs_hold(m, KEYS));
    Bigs_free(&other);
    Bigs_free(&m);
}

TEST(every_allocation_of_a_plain_map) {
    fail_each_allocation(plain_job);
    fail_each_allocation(large_job);
}

TEST(every_allocation_of_a_map_with_cells) {
    fail_each_allocation(cells_job);
}

TEST(reading_deleting_and_clearing_never_allocate) {
    Plain m = Plain_make(test_alloc_init(&memory), 0);
    for (int i = 0; i < 1665; i++)
        Plain_put(m, i, i + 1);
    ptrdiff_t requests = memory.requests;
    for (Plain_iter it = Plain_range(m); Plain_next(&it);)
        if (it.key >= 100)
            Plain_delete(m, it.key);
    assert_plain_holds(m, 100);
    Plain_clear(m);
    assert_int_equal(memory.requests, requests);
    Plain_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allocation_of_a_plain_map),
        cmocka_unit_test(every_allocation_of_a_map_with_cells),
        cmocka_unit_test(reading_deleting_and_clearing_never_allocate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
