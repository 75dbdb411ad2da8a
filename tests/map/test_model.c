/* The model test, over each kind of key and layout. MODEL_SCALE=n runs n times as many seeds. */
#include <stdio.h>
#include <stdlib.h>

#include "map/model.h"

static uint64_t distinct_hashes;

static uint64_t hash_of_few(int key, uint64_t seed) {
    return go_int_hash((uint64_t)key % distinct_hashes, seed);
}

static bool same_int(int a, int b) {
    return a == b;
}

GO_MAP_CUSTOM(Weak, int, int, hash_of_few, same_int);
#define Weak_key_of(n) (n)
#define Weak_key_number(key) (key)
#define Weak_val_of(n) (n)
#define Weak_val_number(val) (val)
MODEL_SUBJECT(Weak);

/* Eight keys, then eight values. */
GO_MAP(Plain, uint64_t, int32_t);
#define Plain_key_of(n) ((uint64_t)(n) << 32)
#define Plain_key_number(key) ((int)((key) >> 32))
#define Plain_val_of(n) (n)
#define Plain_val_number(val) (val)
MODEL_SUBJECT(Plain);

/* From a reused buffer, in lengths on both sides of every limit of hashing and of cells. */
static GoStr text_of(int n) {
    static char buffer[400];
    memset(buffer, '.', sizeof buffer);
    int len = n ? snprintf(buffer, sizeof buffer, "%d", n) : 0;
    return go_str_view(buffer, len + (n % 16 == 1 ? n % 300 : n % 3 ? n % 20 : 0));
}

static int number_in(GoStr text) {
    int n = 0;
    for (ptrdiff_t i = 0; i < text.len && text.ptr[i] >= '0'; i++)
        n = n * 10 + text.ptr[i] - '0';
    assert_true(go_str_equal(text, text_of(n)));
    return n;
}

GO_MAP(Texts, GoStr, int64_t);
#define Texts_key_of text_of
#define Texts_key_number number_in
#define Texts_val_of(n) ((int64_t)(n))
#define Texts_val_number(val) ((int)(val))
MODEL_SUBJECT(Texts);

/* Indirect as a key and as a value. */
typedef struct Big {
    double half;
    GoStr text;
    int numbers[40];
} Big;

static Big big_of(int n, GoStr text) {
    Big big = {n / 2.0, text, {0}};
    big.numbers[39] = n;
    return big;
}

GO_MAP_STRUCT(Bigs, Big, Big, half, text, numbers);
#define Bigs_key_of(n) big_of(n, text_of(n))
#define Bigs_key_number(key) number_in((key).text)
#define Bigs_val_of(n) big_of(n, GO_STR(""))
#define Bigs_val_number(val) ((val).numbers[39])
MODEL_SUBJECT(Bigs);

static Reached run_seeds(const Subject *subject, int seeds, int most_keys, int bursts) {
    const char *scale = getenv("MODEL_SCALE");
    Reached reached = {0, 0, 0, 0, 0, 0, 0};
    for (long seed = 0; seed < seeds * (scale ? strtol(scale, NULL, 10) : 1); seed++)
        model_run(subject, (uint64_t)seed, most_keys >> seed % 4 * 2, bursts, &reached);
    assert_true(reached.doubling > 0);
    assert_true(reached.overflow > 0);
    assert_true(reached.loops_begun_mid_growth > 0);
    assert_true(reached.loops_over_several_growths > 0);
    return reached;
}

TEST(integer_keys_with_a_good_hash) {
    run_seeds(&Plain_subject, 60, MODEL_KEYS, 150);
}

TEST(a_weak_hash) {
    distinct_hashes = 40;
    Reached reached = run_seeds(&Weak_subject, 24, 1200, 160);
    assert_true(reached.same_size_growth > 0);
    assert_true(reached.long_chain > 0);
}

TEST(a_hash_that_collides_in_pairs) {
    distinct_hashes = 500;
    run_seeds(&Weak_subject, 24, 1000, 80);
}

TEST(a_constant_hash) {
    distinct_hashes = 1;
    Reached reached = run_seeds(&Weak_subject, 40, 200, 50);
    assert_true(reached.same_size_growth > 0);
    assert_true(reached.long_chain > 0);
}

TEST(copied_string_keys) {
    run_seeds(&Texts_subject, 16, MODEL_KEYS, 80);
}

TEST(indirect_keys_and_values) {
    run_seeds(&Bigs_subject, 12, MODEL_KEYS, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_keys_with_a_good_hash),
        cmocka_unit_test(a_weak_hash),
        cmocka_unit_test(a_hash_that_collides_in_pairs),
        cmocka_unit_test(a_constant_hash),
        cmocka_unit_test(copied_string_keys),
        cmocka_unit_test(indirect_keys_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
