/* The two sorts: order, stability, and how many comparisons each pattern of input costs. */
#include <math.h>

#include "ints.h"

/* `place` is where the item began. */
typedef struct Item {
    int key, place;
} Item;

typedef struct Crate {
    Item item;
    char load[200];
} Crate;

static ptrdiff_t comparisons;
static bool (*judge)(Item a, Item b);
static uint64_t seed = 1;

static bool item_less(Item a, Item b) {
    comparisons++;
    return judge(a, b);
}

#define CRATE_LESS(a, b) item_less((a).item, (b).item)

GO_SLICE(Items, Item);
GO_SLICE_SORT(Items, item_less);
GO_SLICE(Crates, Crate);
GO_SLICE_SORT(Crates, CRATE_LESS);

static bool by_key(Item a, Item b) {
    return a.key < b.key;
}

typedef enum Pattern {
    ASCENDING,
    DESCENDING,
    CONSTANT,
    FEW_KEYS,
    RANDOM,
    PAIRS,
    NEARLY_ASCENDING,
    DESCENDING_TIES,
    ORGAN_PIPE,
    SAWTOOTH,
    ROTATED,
    ZIGZAG,
    PATTERNS
} Pattern;

static int random_below(int n) {
    return (int)(test_random(&seed) % (uint64_t)n);
}

static int key_of(int pattern, int i, int n) {
    const int keys[PATTERNS] = {i,
                                -i,
                                7,
                                random_below(4),
                                random_below(1 << 30),
                                random_below(n / 2 + 1),
                                random_below(50) ? i : random_below(n),
                                -i / 5,
                                i < n / 2 ? i : n - i,
                                i % 100,
                                (i + 1) % n,
                                i % 2 ? i : n - i};
    return keys[pattern];
}

static Items items_in(GoArena *arena, int pattern, int n) {
    Items s = Items_make(arena, n, n);
    for (int i = 0; i < n; i++) {
        s.ptr[i].key = key_of(pattern, i, n);
        s.ptr[i].place = i;
    }
    return s;
}

typedef enum Method { QUICK = 0, STABLE = 1, IN_CRATES = 2, METHODS = 4 } Method;

/* Sorts, checks that the same items remain, and returns the comparisons made for each item. */
static double sort_by(GoArena *arena, int method, Items s) {
    Items before = Items_append_slice(arena, Items_slice3(s, 0, 0, 0), s);
    comparisons = 0;
    if (method & IN_CRATES) {
        Crates crates = Crates_make(arena, s.len, s.len);
        for (ptrdiff_t i = 0; i < s.len; i++)
            crates.ptr[i].item = s.ptr[i];
        (method & STABLE ? Crates_sort_stable : Crates_sort)(crates);
        for (ptrdiff_t i = 0; i < s.len; i++)
            s.ptr[i] = crates.ptr[i].item;
    } else {
        (method & STABLE ? Items_sort_stable : Items_sort)(s);
    }
    for (ptrdiff_t i = 0; i < s.len; i++) {
        Item *original = Items_at(before, s.ptr[i].place);
        if (original->place < 0 || original->key != s.ptr[i].key)
            fail_msg("item %d was changed or repeated", s.ptr[i].place);
        original->place = -1;
    }
    return (double)comparisons / (double)(s.len ? s.len : 1);
}

static double check_pattern(GoArena *arena, int method, int pattern, int n) {
    go_arena_reset(arena);
    Items s = items_in(arena, pattern, n);
    judge = by_key;
    double cost = sort_by(arena, method, s);
    for (int i = 1; i < n; i++) {
        Item a = s.ptr[i - 1], b = s.ptr[i];
        if (a.key > b.key || (method & STABLE && a.key == b.key && a.place > b.place))
            fail_msg("method %d, pattern %d, %d items: disorder at %d", method, pattern, n, i);
    }
    return cost;
}

TEST(nil_is_sorted) {
    Items nil = {NULL, 0, 0};
    comparisons = 0;
    Items_sort(nil);
    Items_sort_stable(nil);
    assert_true(Items_is_sorted(nil));
    assert_int_equal(comparisons, 0);
}

ARENA_TEST(every_pattern_sorts_at_every_small_size) {
    for (int method = 0; method < METHODS; method++)
        for (int pattern = 0; pattern < PATTERNS; pattern++)
            for (int n = 0; n < 600; n += n < 70 ? 1 : 97)
                check_pattern(arena, method, pattern, n);
}

ARENA_TEST(a_stable_sort_takes_scratch_of_any_length) {
    const int n = 5001, lengths[] = {0, 1500, n / 2, n / 2 + 1, 2 * n};
    judge = by_key;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        for (ptrdiff_t i = 0; i < COUNT_OF(lengths); i++) {
            go_arena_reset(arena);
            Items s = items_in(arena, pattern, n), expected = Items_make(arena, n, n);
            Items_copy(expected, s);
            Items_sort_stable(expected);
            Items_sort_stable_with(s, Items_make(arena, lengths[i], lengths[i]));
            assert_memory_equal(s.ptr, expected.ptr, (size_t)n * sizeof *s.ptr);
        }
    }
    Items s = items_in(arena, RANDOM, 10);
    Items_sort_stable_with(Items_slice(s, 0, 5), Items_slice(s, 5, 10));
    assert_panics(GO_PANIC_MISUSE, "sort_stable_with: the scratch overlaps the slice",
                  Items_sort_stable_with(Items_slice(s, 0, 6), Items_slice(s, 5, 10)));
}

/* A network that sorts every sequence of zeros and ones sorts everything. */
TEST(each_network_sorts_all_zeros_and_ones) {
    for (int len = 0; len <= GO_SORT_SHORT_; len++) {
        for (unsigned input = 0; input < 1U << len; input++) {
            unsigned bits = input;
            for (const uint8_t *pair = go_sort_network_(len); *pair; pair++) {
                unsigned low = 1U << (*pair >> 4), high = 1U << (*pair & 15);
                if (high >> len || low >= high)
                    fail_msg("network %d has the pair %x", len, *pair);
                bits ^= (bits & (low | high)) == high ? low | high : 0;
            }
            if (bits & (bits + 1))
                fail_msg("network %d does not sort %x", len, input);
        }
    }
}

ARENA_TEST(no_pattern_costs_much_more_than_n_log_n) {
    const int n = 10007;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        assert_true(check_pattern(arena, QUICK, pattern, n) < 1.4 * log2(n));
        assert_true(check_pattern(arena, STABLE, pattern, n) < 1.2 * log2(n));
    }
}

ARENA_TEST(order_and_ties_take_linear_time) {
    for (int pattern = ASCENDING; pattern <= FEW_KEYS; pattern++)
        assert_true(check_pattern(arena, QUICK, pattern, 20000) < (pattern == FEW_KEYS ? 5 : 1.1));
    assert_true(check_pattern(arena, STABLE, ASCENDING, 20000) < 1.1);
}

/*
 * McIlroy's adversary. It gives an item a value only when it must, and then the lowest unused one,
 * to whichever of the two it suspects of being the pivot. Undecided items are the greatest.
 */
static struct {
    Ints values; /* by place; 0 while undecided */
    int decided, suspect;
} adversary;

static bool by_adversary(Item a, Item b) {
    int *x = &adversary.values.ptr[a.place], *y = &adversary.values.ptr[b.place];
    if (!*x && !*y)
        *(a.place == adversary.suspect ? x : y) = ++adversary.decided;
    if (!*x || !*y)
        adversary.suspect = *x ? b.place : a.place;
    return *x && (!*y || *x < *y);
}

ARENA_TEST(an_adversary_cannot_make_it_quadratic) {
    const int n = 5000;
    for (int method = 0; method < METHODS; method++) {
        Items s = items_in(arena, CONSTANT, n);
        adversary.values = Ints_make(arena, n, n);
        adversary.decided = adversary.suspect = 0;
        judge = by_adversary;
        double cost = sort_by(arena, method, s);
        assert_true(Items_is_sorted(s));
        assert_true(cost < 4 * log2(n));
        assert_true(method & STABLE || cost > 2 * log2(n)); /* it did drive us to heapsort */
    }
}

static int percent_true;

/* These two behave while the sort checks them. */
enum { CHECKS = 2 + 2 * GO_CHECKED_PAIRS_ };

static bool by_chance(GO_UNUSED_ Item a, GO_UNUSED_ Item b) {
    return comparisons > CHECKS && random_below(100) < percent_true;
}

static bool by_key_or_equal(Item a, Item b) {
    return comparisons > CHECKS ? a.key <= b.key : a.key < b.key;
}

static void check_inconsistent(GoArena *arena) {
    for (int method = 0; method < METHODS; method++) {
        for (int n = 2; n < 3000; n = 3 * n + 1) {
            go_arena_reset(arena);
            assert_true(sort_by(arena, method, items_in(arena, FEW_KEYS, n)) < 6 * log2(n));
        }
    }
}

ARENA_TEST(an_inconsistent_order_loses_nothing_and_ends) {
    const int percents[] = {0, 1, 10, 50, 90, 99, 100};
    judge = by_chance;
    for (ptrdiff_t i = 0; i < COUNT_OF(percents); i++) {
        percent_true = percents[i];
        check_inconsistent(arena);
    }
    judge = by_key_or_equal;
    check_inconsistent(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nil_is_sorted),
        cmocka_unit_test(every_pattern_sorts_at_every_small_size),
        cmocka_unit_test(a_stable_sort_takes_scratch_of_any_length),
        cmocka_unit_test(each_network_sorts_all_zeros_and_ones),
        cmocka_unit_test(no_pattern_costs_much_more_than_n_log_n),
        cmocka_unit_test(order_and_ties_take_linear_time),
        cmocka_unit_test(an_adversary_cannot_make_it_quadratic),
        cmocka_unit_test(an_inconsistent_order_loses_nothing_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
