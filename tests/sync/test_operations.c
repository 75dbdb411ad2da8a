/* Each operation on one thread, with each form of key. */
#include <math.h>

#include "support/test_alloc.h"
#include "threads.h"

GO_MAP(GO_EXTERN(Plain), int, int);
GO_SYNC_MAP(GO_EXTERN(Ints), Plain);
GO_SYNC_MAP_COMPARE(Ints, GO_EQUAL);
GO_MAP_DEFINE(Plain);
GO_SYNC_MAP_DEFINE(Ints);

/* Both are too large for a slot. */
typedef struct Address {
    GoStr street, town;
    uint8_t unused[120];
    int number;
} Address;
typedef struct Parcel {
    int weights[50];
} Parcel;
GO_MAP_STRUCT(ParcelMap, Address, Parcel, street, town, unused, number);
GO_SYNC_MAP(Parcels, ParcelMap);

GO_MAP(FloatMap, double, int);
GO_SYNC_MAP(Floats, FloatMap);

static int hashes;

static uint64_t hash_last_digits(int key, uint64_t seed) {
    hashes++;
    return go_int_hash((uint64_t)(key % 1000), seed);
}

static bool same_last_digits(int a, int b) {
    return a % 1000 == b % 1000;
}

GO_MAP_CUSTOM(DigitMap, int, int, hash_last_digits, same_last_digits);
GO_SYNC_MAP(Digits, DigitMap);
GO_SYNC_MAP_COMPARE(Digits, GO_EQUAL);

/* Adds *ctx, and keeps the entry unless the sum is 0. */
static bool add(int *val, bool loaded, void *ctx) {
    assert_true(loaded || *val == 0);
    return (*val += *(const int *)ctx) != 0;
}

static void take_random_step(Ints m, Plain model, uint64_t *seed) {
    int key = (int)(test_random(seed) % 5000), val = 1 + (int)(test_random(seed) % 3);
    int before = Plain_get(model, key), after = before, got = -1, amount = val - 2;
    int given = before ? before : -1;
    bool there = before != 0;
    switch (test_random(seed) % 9) {
    case 0:
        assert_int_equal(Ints_load(m, key, &got), there);
        assert_int_equal(got, given);
        break;
    case 1:
        Ints_store(m, key, after = val);
        break;
    case 2:
        assert_int_equal(Ints_swap(m, key, after = val, &got), there);
        assert_int_equal(got, given);
        break;
    case 3:
        assert_int_equal(Ints_load_or_store(m, key, val, &got), there);
        assert_int_equal(got, after = there ? before : val);
        break;
    case 4:
        assert_int_equal(Ints_delete(m, key), there);
        after = 0;
        break;
    case 5:
        assert_int_equal(Ints_load_and_delete(m, key, &got), there);
        assert_int_equal(got, given);
        after = 0;
        break;
    case 6:
        assert_int_equal(Ints_compare_and_swap(m, key, val - 1, 3), there && before == val - 1);
        after = there && before == val - 1 ? 3 : before;
        break;
    case 7:
        assert_int_equal(Ints_compare_and_delete(m, key, val), before == val);
        after = before == val ? 0 : before;
        break;
    default:
        after += amount;
        assert_int_equal(Ints_update(m, key, add, &amount), after != 0);
    }
    if (after)
        Plain_put(model, key, after);
    else
        Plain_delete(model, key);
}

TEST(random_operations_answer_as_a_plain_map_does) {
    Ints m = Ints_make(NULL);
    Plain model = Plain_make(NULL, 0);
    uint64_t seed = 1;
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 20000; i++)
            take_random_step(m, model, &seed);
        assert_int_equal(Ints_len(m), Plain_len(model));
        Ints_clear(m);
        Plain_clear(model);
        assert_int_equal(Ints_len(m), 0);
    }
    Ints_free(&m);
    Plain_free(&model);
}

TEST(any_result_may_be_declined) {
    Ints m = Ints_make(go_heap_small_pages());
    int one = 1;
    assert_false(Ints_swap(m, 1, 10, NULL));
    assert_true(Ints_load_or_store(m, 1, 20, NULL));
    assert_true(Ints_load(m, 1, NULL));
    assert_true(Ints_try_load(m, 1, NULL, NULL));
    assert_true(Ints_try_swap(m, 2, 10, NULL, NULL));
    assert_true(Ints_try_load_or_store(m, 3, 10, NULL, NULL));
    assert_true(Ints_try_update(m, 4, add, &one, NULL));
    assert_true(Ints_load_and_delete(m, 1, NULL));
    assert_int_equal(Ints_len(m), 3);
    Ints_free(&m);
}

TEST(nil_reads_as_empty_and_refuses_to_insert) {
    Ints m = Ints_make(NULL);
    assert_false(Ints_is_nil(m));
    Ints_free(&m);
    assert_true(Ints_is_nil(m));
    int one = 1;
    assert_false(Ints_load(m, 1, &one));
    assert_false(Ints_delete(m, 1));
    assert_false(Ints_compare_and_swap(m, 1, 0, 1));
    assert_false(Ints_compare_and_delete(m, 1, 0));
    assert_int_equal(Ints_len(m), 0);
    Ints_clear(m);
    Ints_free(&m);
    const char *text = "assignment to entry in nil map";
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_store(m, 1, 1));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_load_or_store(m, 1, 1, NULL));
    assert_panics(GO_PANIC_NIL_MAP, text, Ints_update(m, 1, add, &one));
}

TEST(an_empty_map_is_small_and_clear_gives_memory_back) {
    TestAlloc test;
    Ints m = Ints_make(test_alloc_init(&test));
    assert_false(Ints_load(m, 1, NULL) || Ints_delete(m, 2) || Ints_len(m));
    assert_in_range(test.live_bytes, 1, 16000);
    for (int i = 0; i < 50000; i++)
        Ints_store(m, i, i);
    Ints_clear(m);
    assert_in_range(test.live_blocks, 1, 2 + GO_SHARDS_);
    Ints_free(&m);
    assert_int_equal(test.live_bytes, 0);
}

TEST(memory_levels_off_under_churn) {
    TestAlloc test;
    Ints m = Ints_make(test_alloc_init(&test));
    size_t early = 0;
    for (int i = 0; i < 120000; i++) {
        Ints_store(m, i, i);
        Ints_delete(m, i - 4000);
        early = i == 40000 ? test.live_bytes : early;
    }
    assert_in_range(test.live_bytes, 1, early + early / 4);
    Ints_free(&m);
}

TEST(keys_in_strides_spread_over_the_shards_by_a_seed_of_the_maps_own) {
    Ints a = Ints_make(NULL), b = Ints_make(NULL);
    for (int i = 0; i < 100 * GO_SHARDS_; i++) {
        Ints_store(a, i << 16, i);
        Ints_store(b, i << 16, i);
    }
    int alike = 0;
    for (int i = 0; i < GO_SHARDS_; i++) {
        size_t len = go_map_len_(&GO_SYNC_CORE_(a)->signs[i].shard->map);
        assert_in_range(len, 25, 200);
        alike += len == go_map_len_(&GO_SYNC_CORE_(b)->signs[i].shard->map);
    }
    assert_in_range(alike, 0, GO_SHARDS_ - 1);
    Ints_free(&a);
    Ints_free(&b);
}

TEST(a_custom_key_is_hashed_once_for_each_operation) {
    Digits m = Digits_make(NULL);
    int got = 0, minus_five = -5;
    hashes = 0;
    Digits_store(m, 1007, 1);
    assert_true(Digits_swap(m, 2007, 2, &got));
    assert_true(Digits_load(m, 3007, &got));
    assert_true(Digits_compare_and_swap(m, 7, 2, 5));
    assert_false(Digits_update(m, 7, add, &minus_five));
    assert_false(Digits_load_or_store(m, 7, 3, &got));
    assert_true(Digits_compare_and_delete(m, 7, 3));
    assert_false(Digits_delete(m, 7));
    assert_int_equal(hashes, 8);
    Digits_free(&m);
}

TEST(large_struct_keys_have_their_strings_copied) {
    Parcels m = Parcels_make(NULL);
    char street[] = "High Street";
    Address address = {go_str(street), GO_STR(""), {0}, 0};
    Parcel parcel = {{0}};
    for (address.number = 0; address.number < 3000; address.number++) {
        parcel.weights[49] = address.number;
        Parcels_store(m, address, parcel);
    }
    street[0] = 'N';
    address.number = 77;
    assert_false(Parcels_load(m, address, &parcel));
    address.street = GO_STR("High Street");
    assert_true(Parcels_load_and_delete(m, address, &parcel));
    assert_int_equal(parcel.weights[49], 77);

    GoArena *arena = go_arena_new(NULL);
    int seen = 0;
    Parcels_iter it = Parcels_range(arena, m);
    for (; Parcels_next(&it); seen++)
        assert_int_equal(it.val.weights[49], it.key.number);
    assert_int_equal(seen, 2999);
    Parcels_free(&m);
    assert_true(go_str_equal(it.key.street, GO_STR("High Street")));
    go_arena_free(arena);
}

TEST(zeros_are_one_key_and_each_nan_is_another) {
    Floats m = Floats_make(NULL);
    int zero = 0, sum = 0;
    Floats_store(m, 0.0, 1000);
    assert_true(Floats_load(m, -0.0, NULL));
    for (int i = 1; i <= 20; i++) {
        assert_true(Floats_update(m, NAN, add, &i));
        assert_false(Floats_update(m, NAN, add, &zero));
    }
    assert_false(Floats_load(m, NAN, NULL) || Floats_delete(m, NAN));
    assert_int_equal(Floats_len(m), 21);
    GoArena *arena = go_arena_new(NULL);
    for (Floats_iter it = Floats_range(arena, m); Floats_next(&it);)
        sum += it.val;
    assert_int_equal(sum, 1210);
    go_arena_free(arena);
    Floats_clear(m);
    assert_int_equal(Floats_len(m), 0);
    Floats_free(&m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_operations_answer_as_a_plain_map_does),
        cmocka_unit_test(any_result_may_be_declined),
        cmocka_unit_test(nil_reads_as_empty_and_refuses_to_insert),
        cmocka_unit_test(an_empty_map_is_small_and_clear_gives_memory_back),
        cmocka_unit_test(memory_levels_off_under_churn),
        cmocka_unit_test(keys_in_strides_spread_over_the_shards_by_a_seed_of_the_maps_own),
        cmocka_unit_test(a_custom_key_is_hashed_once_for_each_operation),
        cmocka_unit_test(large_struct_keys_have_their_strings_copied),
        cmocka_unit_test(zeros_are_one_key_and_each_nan_is_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
