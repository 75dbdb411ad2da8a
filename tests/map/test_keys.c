/* Keys and values of every kind, size and alignment. */
#include <float.h>
#include <math.h>
#include <stdalign.h>
#include <stdio.h>

#include "support/test_alloc.h"

/* Fills, reads back and empties a map, given key and value as expressions of i. */
#define ROUND_TRIP(Name, n, key_of_i, val_of_i, same_val)                                          \
    do {                                                                                           \
        TestAlloc memory;                                                                          \
        Name m = Name##_make(test_alloc_init(&memory), 0);                                         \
        for (int i = 0; i < (n); i++)                                                              \
            Name##_put(m, key_of_i, val_of_i);                                                     \
        assert_null(GO_MAP_CHECK(m));                                                              \
        int yielded = 0;                                                                           \
        for (Name##_iter it = Name##_range(m); Name##_next(&it);)                                  \
            yielded += Name##_has(m, it.key);                                                      \
        assert_int_equal(yielded, n);                                                              \
        for (int i = 0; i < (n); i++) {                                                            \
            __typeof__(Name##_find(m, key_of_i)) val = Name##_find(m, key_of_i);                   \
            assert_true(val && (same_val));                                                        \
            assert_int_equal((uintptr_t)val % GO_ALIGNOF_(__typeof__(*val)), 0);                   \
            assert_true(Name##_delete(m, key_of_i));                                               \
        }                                                                                          \
        Name##_free(&m);                                                                           \
        assert_int_equal(memory.live_blocks, 0);                                                   \
    } while (0)

typedef enum Colour { RED, GREEN, BLUE } Colour;
typedef struct Three {
    char bytes[3];
} Three;
typedef struct Wide {
    alignas(16) int n;
} Wide;

GO_MAP(Bytes, uint8_t, Three);
GO_MAP(Shorts, int16_t, Wide);
GO_MAP(Colours, Colour, const char *);
GO_MAP(Addresses, const void *, char);
GO_MAP(Qualified, const Three *const, const int);

static Three three_of(int i) {
    Three three = {{0, 0, (char)(i % 100)}};
    return three;
}

static Wide wide_of(int i) {
    Wide wide = {i};
    return wide;
}

TEST(small_keys_and_odd_values) {
    static const char places[300] = {0};
    ROUND_TRIP(Bytes, 256, (uint8_t)i, three_of(i), val->bytes[2] == i % 100);
    ROUND_TRIP(Shorts, 500, (int16_t)-i, wide_of(i), val->n == i);
    ROUND_TRIP(Colours, 3, (Colour)i, places + i, *val == places + i);
    ROUND_TRIP(Addresses, 300, places + i, (char)(i % 100), *val == i % 100);
    static const Three threes[40] = {{{0}}};
    ROUND_TRIP(Qualified, 40, threes + i, i, *val == i);
}

/* tcc ignores alignments above 16 on the stack. */
#ifndef __TINYC__
typedef struct Line {
    alignas(64) int n;
} Line;
typedef struct Page {
    alignas(256) int n;
} Page;
GO_MAP_STRUCT(Lines, Line, Page, n);
GO_MAP_STRUCT(Pages, Page, Line, n);
#endif

TEST(over_aligned_keys_and_values) {
#ifdef __TINYC__
    skip();
#else
    static Line lines[120];
    static Page pages[120];
    for (int i = 0; i < 120; i++)
        lines[i].n = pages[i].n = i;
    ROUND_TRIP(Lines, 120, lines[i], pages[i], val->n == i);
    ROUND_TRIP(Pages, 120, pages[i], lines[i], val->n == i);
#endif
}

typedef struct Padded {
    char c;
    long n;
} Padded;
GO_SET_STRUCT(Paddeds, Padded, c, n);

TEST(padding_never_counts) {
    Paddeds set = Paddeds_make(NULL, 0);
    for (int garbage = 0; garbage < 100; garbage++) {
        Padded key;
        memset(&key, garbage, sizeof key);
        key.c = 1;
        key.n = 2;
        Paddeds_add(set, key);
    }
    assert_int_equal(Paddeds_len(set), 1);
    Paddeds_free(&set);
}

typedef struct Person {
    GoStr first, last;
    struct {
        short x, y;
    } home;
    uint8_t id[5];
    float height;
} Person;
GO_MAP_STRUCT(People, Person, int, first, last, home.x, home.y, id, height);

TEST(every_field_counts_and_string_fields_are_copied) {
    char name[] = "ab";
    Person same = {{"ab", 1}, {"b", 1}, {1, 2}, {1, 2, 3, 4, 5}, 0.0F}, keys[7];
    People m = People_make(NULL, 0);
    for (int i = 0; i < 7; i++) {
        keys[i] = same;
        keys[i].first.ptr = name;
    }
    keys[1].first.len = 2;
    keys[2].last.len = 0;
    keys[3].home.x = 2;
    keys[4].home.y = 1;
    keys[5].id[4] = 0;
    keys[6].height = 1;
    for (int i = 0; i < 7; i++)
        People_put(m, keys[i], i + 1);
    name[0] = 'z';
    same.height = -0.0F;
    assert_int_equal(++*People_slot(m, same), 2);
    assert_int_equal(People_len(m), 7);
    People_free(&m);
}

GO_MAP(Copied, GoStr, int);
GO_MAP_CUSTOM(Borrowed, GoStr, int, go_str_hash, go_str_equal);

TEST(string_keys_are_copied_unless_custom) {
    char buffer[] = "key";
    Copied copied = Copied_make(NULL, 0);
    Borrowed borrowed = Borrowed_make(NULL, 0);
    Copied_put(copied, go_str(buffer), 1);
    Borrowed_put(borrowed, go_str(buffer), 1);
    Borrowed_put(borrowed, GO_STR("key"), 2);
    Borrowed_iter it = Borrowed_range(borrowed);
    assert_true(Borrowed_next(&it) && it.val == 2);
    assert_ptr_equal(it.key.ptr, buffer);
    buffer[0] = 'h';
    assert_true(Copied_has(copied, GO_STR("key")) && !Copied_has(copied, go_str(buffer)));
    Copied_free(&copied);
    Borrowed_free(&borrowed);
}

/* Unequal strings seldom share a tag, so the map alone would not show a byte left uncompared. */
TEST(every_byte_of_a_string_counts) {
    char a[80] = {0}, b[80] = {0};
    for (ptrdiff_t len = 1; len <= 80; len++) {
        GoStr x = {a, len}, y = {b, len}, shorter = {a, len - 1};
        assert_true(Copied_equal_(&x, &y) && !Copied_equal_(&x, &shorter));
        assert_int_not_equal(go_str_hash(x, 1), go_str_hash(shorter, 1));
        for (ptrdiff_t at = 0; at < len; at++) {
            b[at] = 1;
            assert_false(Copied_equal_(&x, &y));
            assert_int_not_equal(go_str_hash(x, 1), go_str_hash(y, 1));
            b[at] = 0;
        }
    }
}

GO_MAP(Floats, float, int);
GO_MAP(Doubles, double, int);
GO_MAP(Longs, long double, int);

#define FLOAT_RULES(Name, T)                                                                       \
    do {                                                                                           \
        Name m = Name##_make(NULL, 0);                                                             \
        T zero = 0;                                                                                \
        Name##_put(m, zero, 1);                                                                    \
        Name##_put(m, zero * -1, 2);                                                               \
        Name##_iter it = Name##_range(m);                                                          \
        assert_true(Name##_next(&it) && 1 / it.key < 0 && it.val == 2 && !Name##_next(&it));       \
        int sum = 0;                                                                               \
        for (int i = 1; i <= 20; i++)                                                              \
            Name##_put(m, (T)NAN, i);                                                              \
        assert_false(Name##_has(m, (T)NAN) || Name##_delete(m, (T)NAN));                           \
        Name##_shrink(m);                                                                          \
        assert_true(Name##_len(m) == 21 && GO_MAP_STATS(m).nans == 20 && !GO_MAP_CHECK(m));        \
        for (it = Name##_range(m); Name##_next(&it); sum += it.val)                                \
            Name##_delete(m, it.key);                                                              \
        assert_true(sum == 212 && Name##_len(m) == 20);                                            \
        Name##_clear(m);                                                                           \
        it = Name##_range(m);                                                                      \
        assert_false(Name##_len(m) || Name##_next(&it) || GO_MAP_CHECK(m));                        \
        Name##_free(&m);                                                                           \
    } while (0)

TEST(zeros_are_one_key_and_each_nan_is_new) {
    FLOAT_RULES(Floats, float);
    FLOAT_RULES(Doubles, double);
    FLOAT_RULES(Longs, long double);
}

TEST(long_doubles_hash_by_all_of_their_value) {
    volatile long double infinity = INFINITY;
    long double starts[] = {1, -1, LDBL_MAX / 4, -LDBL_MAX / 4, LDBL_MIN, -LDBL_MIN};
    Longs m = Longs_make(NULL, 0);
    for (int i = 0; i < 1200; i++) {
        int steps = i / 6;
        Longs_put(m, starts[i % 6] * (1 + steps * LDBL_EPSILON), i);
    }
    Longs_put(m, infinity, 1);
    Longs_put(m, -infinity, 2);
    assert_int_equal(Longs_len(m), 1202);
    assert_int_equal(Longs_get(m, -infinity), 2);
    assert_int_equal(GO_MAP_STATS(m).chain_lengths[3], 0);
    assert_int_equal(GO_MAP_STATS(m).chain_lengths[GO_MAP_CHAIN_LENGTHS - 1], 0);
    Longs_free(&m);
}

GO_MAP_TYPE(Children, GoStr, struct Tree);
typedef struct Tree {
    Children children;
    int size;
} Tree;
GO_MAP_FUNCS(Children, GoStr, struct Tree);

TEST(a_recursive_type_in_one_arena) {
    GoArena *arena = go_arena_new(NULL);
    Tree root = {{0}, 0};
    for (int round = 0; round < 2; round++) {
        Tree *tree = &root;
        for (GoStrIter it = go_str_fields_iter(GO_STR("usr local lib")); go_str_next(&it);) {
            if (Children_is_nil(tree->children))
                tree->children = Children_make(go_arena_allocator(arena), 0);
            tree = Children_slot(tree->children, it.str);
            tree->size++;
        }
    }
    Tree usr = Children_get(root.children, GO_STR("usr"));
    assert_int_equal(Children_get(usr.children, GO_STR("local")).size, 2);
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_keys_and_odd_values),
        cmocka_unit_test(over_aligned_keys_and_values),
        cmocka_unit_test(padding_never_counts),
        cmocka_unit_test(every_field_counts_and_string_fields_are_copied),
        cmocka_unit_test(string_keys_are_copied_unless_custom),
        cmocka_unit_test(every_byte_of_a_string_counts),
        cmocka_unit_test(zeros_are_one_key_and_each_nan_is_new),
        cmocka_unit_test(long_doubles_hash_by_all_of_their_value),
        cmocka_unit_test(a_recursive_type_in_one_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
