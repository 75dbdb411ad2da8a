/* The slice types that the library declares, and its sorts for types known only at run time. */
#include <gobits/internal/slice/untyped.h>
#include <math.h>

#include "ints.h"

/* Each value of `pool` stands for its index, so `pool` must be in order. */
#define CHECK_ORDER(Name, T, pool)                                                                 \
    for (ptrdiff_t len = 1; len < 700; len += 1 + len / 2) {                                       \
        ptrdiff_t counts[COUNT_OF(pool)] = {0}, at, before = 0;                                    \
        Name s = Name##_make(arena, len, len);                                                     \
        for (ptrdiff_t i = 0; i < len; i++) {                                                      \
            size_t pick = (size_t)(test_random(&seed) % (uint64_t)COUNT_OF(pool));                 \
            s.ptr[i] = (pool)[pick];                                                               \
            counts[pick]++;                                                                        \
        }                                                                                          \
        Name sorted = Name##_clone(arena, s), stable = Name##_clone(arena, s);                     \
        T ends[2] = {Name##_min(s), Name##_max(s)};                                                \
        Name##_sort(sorted);                                                                       \
        Name##_sort_stable(stable);                                                                \
        assert_true(Name##_is_sorted(sorted) && Name##_equal(sorted, stable));                     \
        assert_int_equal(Name##_is_sorted(s), Name##_equal(s, sorted));                            \
        assert_int_equal(Name##_compare(s, sorted), !Name##_is_sorted(s));                         \
        assert_int_equal(Name##_compare(Name##_slice(s, 0, len - 1), s), -1);                      \
        assert_int_equal(Name##_compare(sorted, s), -!Name##_is_sorted(s));                        \
        assert_int_equal(Name##_compare(s, Name##_slice(s, 0, len - 1)), 1);                       \
        assert_false(Name##_equal(Name##_slice(s, 0, len - 1), s));                                \
        Name##_sort_stable_with(s, stable);                                                        \
        assert_true(Name##_equal(s, sorted));                                                      \
        ptrdiff_t kinds = 0;                                                                       \
        for (ptrdiff_t i = 0; i < COUNT_OF(pool); before += counts[i++]) {                         \
            assert_int_equal(Name##_binary_search(s, (pool)[i], &at), counts[i] > 0);              \
            assert_int_equal(at, before);                                                          \
            assert_int_equal(Name##_index(s, (pool)[i]), counts[i] ? before : -1);                 \
            assert_int_equal(Name##_contains(s, (pool)[i]), counts[i] > 0);                        \
            kinds += counts[i] > 0;                                                                \
        }                                                                                          \
        s = Name##_compact(s);                                                                     \
        assert_int_equal(s.len, kinds);                                                            \
        assert_int_equal(Name##_index(s, ends[0]), 0);                                             \
        assert_int_equal(Name##_index(s, ends[1]), kinds - 1);                                     \
    }                                                                                              \
    catch_panic((void)Name##_min(Name##_from(NULL, 0)));                                           \
    assert_non_null(strstr(caught_panic.message, "Min: empty list"));                              \
    catch_panic((void)Name##_max(Name##_from(NULL, 0)));                                           \
    assert_non_null(strstr(caught_panic.message, "Max: empty list"));                              \
    assert_false(Name##_contains(Name##_from(NULL, 0), (pool)[0]));                                \
    assert_true(Name##_equal(Name##_from(NULL, 0), Name##_make(arena, 0, 1)))

static uint64_t seed = 1;

ARENA_TEST(strings_come_with_an_order) {
    static const GoStr pool[] = {GO_STR_INIT(""),   GO_STR_INIT("a"), GO_STR_INIT("a\0"),
                                 GO_STR_INIT("ab"), GO_STR_INIT("b"), GO_STR_INIT("\xff")};
    CHECK_ORDER(GoStrSlice, GoStr, pool);

    const char *text = "baa";
    GoStr ties[3] = {{text, 1}, {text + 2, 1}, {text + 1, 1}};
    GoStrSlice_sort_stable(GoStrSlice_from(ties, 3));
    assert_ptr_equal(ties[0].ptr, text + 2);
    ties[0] = GO_STR("c");
    go_sort_strings_(ties, 3);
    assert_true(go_str_equal(ties[2], GO_STR("c")));
}

ARENA_TEST(bytes_come_with_an_order) {
    static const uint8_t pool[] = {0, 1, 127, 128, 255};
    CHECK_ORDER(GoByteSlice, uint8_t, pool);
}

ARENA_TEST(runes_come_with_an_order) {
    static const int32_t pool[] = {-1, 0, 'a', 0x100, 0x10ffff};
    CHECK_ORDER(GoRuneSlice, int32_t, pool);
}

/* The rest is the code that GO_SLICE gives every type, compiled in the library. */
#define CHECK_EDITS(Name, T, one, number_of)                                                       \
    static int Name##_order(T a, T b, GO_UNUSED_ void *ctx) {                                      \
        return (int)number_of(a) - (int)number_of(b);                                              \
    }                                                                                              \
    static bool Name##_same(T a, T b, void *ctx) {                                                 \
        return !Name##_order(a, b, ctx);                                                           \
    }                                                                                              \
    static bool Name##_is_set(T x, GO_UNUSED_ void *ctx) {                                         \
        return number_of(x) != 0;                                                                  \
    }                                                                                              \
    ARENA_TEST(Name##_has_the_functions_of_any_slice) {                                            \
        Name zero = Name##_make(arena, 1, 1), parts[2] = {zero, zero}, s = zero;                   \
        s = Name##_insert_slice(arena, Name##_insert(arena, s, 0, one), 1, zero);                  \
        assert_true(Name##_try_insert(arena, s, 0, one, &s));                                      \
        assert_true(Name##_try_insert_slice(arena, s, 0, zero, &s));                               \
        s = Name##_replace(arena, s, 0, 1, Name##_concat(arena, parts, 2));                        \
        assert_true(Name##_try_concat(arena, parts, 1, &zero));                                    \
        assert_true(Name##_try_replace(arena, s, 0, 2, zero, &s));                                 \
        s = Name##_repeat(arena, Name##_delete(s, 3, 5), 2); /* 0 1 1 0 1 1 */                     \
        assert_true(Name##_try_repeat(arena, s, 1, &s));                                           \
        assert_true(Name##_try_grow(arena, Name##_grow(arena, s, 1), 50, &s) && s.cap >= 56);      \
        Name t = Name##_clone(arena, s);                                                           \
        assert_true(Name##_try_clone(arena, t, &t));                                               \
        Name##_reverse(t);                                                                         \
        assert_int_equal(Name##_compare_func(s, t, Name##_order, NULL), -1);                       \
        assert_int_equal(number_of(Name##_min_func(t, Name##_order, NULL)), 0);                    \
        assert_int_equal(number_of(Name##_max_func(s, Name##_order, NULL)), 1);                    \
        assert_false(Name##_is_sorted_func(s, Name##_order, NULL));                                \
        Name##_sort_func(s, Name##_order, NULL);                                                   \
        Name##_sort_stable_func(t, Name##_order, NULL);                                            \
        assert_true(Name##_equal_func(s, t, Name##_same, NULL));                                   \
        ptrdiff_t at;                                                                              \
        assert_true(Name##_binary_search_func(s, one, Name##_order, NULL, &at) && at == 2);        \
        assert_int_equal(Name##_index_func(t, Name##_is_set, NULL), 2);                            \
        assert_true(Name##_next_chunk(&t, 3, &zero) &&                                             \
                    !Name##_delete_func(t, Name##_is_set, NULL).len);                              \
        Name##_clear(zero);                                                                        \
        assert_false(Name##_contains_func(zero, Name##_is_set, NULL));                             \
        assert_true(Name##_try_make(arena, 2, 3, &t) && t.cap == 3);                               \
        assert_int_equal(Name##_compact_func(s, Name##_same, NULL).len, 2);                        \
    }
#define ITSELF(x) (x)
#define LENGTH(x) (x).len
static uint8_t a_byte;
CHECK_EDITS(GoByteSlice, uint8_t, 1, ITSELF)
CHECK_EDITS(GoRuneSlice, int32_t, 1, ITSELF)
CHECK_EDITS(GoStrSlice, GoStr, GO_STR("x"), LENGTH)
CHECK_EDITS(GoByteSlices, GoByteSlice, GoByteSlice_from(&a_byte, 1), LENGTH)

#define CHECK_NUMBERS(T, kind)                                                                     \
    for (int len = 0; len < 400; len += 1 + len) {                                                 \
        T numbers[400];                                                                            \
        double sum = 0;                                                                            \
        for (int i = 0; i < len; i++) {                                                            \
            int number = (int)(test_random(&seed) % 256) - ((kind) == GO_UNSIGNED_ ? 0 : 128);     \
            numbers[i] = (T)number;                                                                \
            sum += number;                                                                         \
        }                                                                                          \
        go_sort_any_numbers_(kind, sizeof(T), numbers, len);                                       \
        for (int i = 0; i < len; i++) {                                                            \
            assert_true(!i || numbers[i - 1] <= numbers[i]);                                       \
            sum -= (double)numbers[i];                                                             \
        }                                                                                          \
        assert_true(sum == 0);                                                                     \
    }

TEST(numbers_of_any_type_sort) {
    CHECK_NUMBERS(int8_t, GO_SIGNED_)
    CHECK_NUMBERS(uint8_t, GO_UNSIGNED_)
    CHECK_NUMBERS(int16_t, GO_SIGNED_)
    CHECK_NUMBERS(int32_t, GO_SIGNED_)
    CHECK_NUMBERS(uint64_t, GO_UNSIGNED_)
    CHECK_NUMBERS(float, GO_FLOATING_)
    CHECK_NUMBERS(long double, GO_FLOATING_)
    double some[3] = {1, NAN, -1};
    go_sort_any_numbers_(GO_FLOATING_, sizeof *some, some, 3);
    assert_true(isnan(some[0]) && some[1] == -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_come_with_an_order),
        cmocka_unit_test(bytes_come_with_an_order),
        cmocka_unit_test(runes_come_with_an_order),
        cmocka_unit_test(GoByteSlice_has_the_functions_of_any_slice),
        cmocka_unit_test(GoRuneSlice_has_the_functions_of_any_slice),
        cmocka_unit_test(GoStrSlice_has_the_functions_of_any_slice),
        cmocka_unit_test(GoByteSlices_has_the_functions_of_any_slice),
        cmocka_unit_test(numbers_of_any_type_sort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
