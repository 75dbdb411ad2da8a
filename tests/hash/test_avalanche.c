/* Flipping any one bit of a key or a seed flips each bit of the hash about half of the time. */
#include <math.h>

#include "support/testing.h"

/* Chance alone gives a deviation of 0.011, and the worst of all the pairs here about 0.055. */
enum { SAMPLES = 2040, LONGEST_KEY = 100 };
#define WORST_BIAS 0.08

typedef struct Input {
    uint64_t seed;
    char key[LONGEST_KEY];
} Input;

typedef uint64_t (*Hash)(const Input *input, size_t size);

/* How far from one half is the chance that this bit of the input flips some bit of the hash. */
static double bias_of_bit(Hash hash, size_t size, size_t bit, bool sparse_keys, uint64_t *random) {
    int flips[64] = {0};
    Input input;
    unsigned char *bytes = (unsigned char *)&input;
    memset(&input, 0, sizeof input);
    for (size_t i = 0; !sparse_keys && i < size; i++)
        input.key[i] = (char)test_random(random);
    for (int done = 0; done < SAMPLES; done += 255) {
        uint64_t byte_counters[8] = {0};
        for (int sample = 0; sample < 255; sample++) {
            input.seed = test_random(random);
            uint64_t before = hash(&input, size);
            bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
            uint64_t flipped = before ^ hash(&input, size);
            for (int i = 0; i < 8; i++)
                byte_counters[i] += flipped >> i & UINT64_C(0x0101010101010101);
        }
        for (int i = 0; i < 64; i++)
            flips[i] += (int)(byte_counters[i % 8] >> i / 8 * 8 & 0xff);
    }
    double worst = 0;
    for (int i = 0; i < 64; i++)
        worst = fmax(worst, fabs((double)flips[i] / SAMPLES - 0.5));
    return worst;
}

static double worst_bias(Hash hash, size_t size) {
    uint64_t random = size;
    double worst = 0;
    for (size_t bit = 0; bit < 8 * (sizeof(uint64_t) + size); bit++)
        for (int sparse = 0; sparse < 2; sparse++)
            worst = fmax(worst, bias_of_bit(hash, size, bit, sparse, &random));
    return worst;
}

static void assert_avalanche(Hash hash, size_t size) {
    double bias = worst_bias(hash, size);
    print_message("%3d bytes: worst bias %.3f\n", (int)size, bias);
    assert_true(bias < WORST_BIAS);
}

static uint64_t word_of(const Input *input) {
    uint64_t word;
    memcpy(&word, input->key, sizeof word);
    return word;
}

static uint64_t hash_integer(const Input *input, GO_UNUSED_ size_t size) {
    return go_int_hash(word_of(input), input->seed);
}

static uint64_t hash_string(const Input *input, size_t size) {
    return go_str_hash(go_str_view(input->key, (ptrdiff_t)size), input->seed);
}

static uint64_t hash_by_one_multiply(const Input *input, GO_UNUSED_ size_t size) {
    return (word_of(input) ^ input->seed) * UINT64_C(0x9e3779b97f4a7c15);
}

TEST(integers) {
    assert_avalanche(hash_integer, 8);
}

TEST(strings_on_each_side_of_every_change_of_method) {
    static const size_t sizes[] = {1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 32, 33, 64, 65, LONGEST_KEY};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++)
        assert_avalanche(hash_string, sizes[i]);
}

TEST(the_measure_rejects_a_weak_hash) {
    assert_true(worst_bias(hash_by_one_multiply, 8) > 0.4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers),
        cmocka_unit_test(strings_on_each_side_of_every_change_of_method),
        cmocka_unit_test(the_measure_rejects_a_weak_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
