/*
 * Patterned keys cost what random ones do under nearly every seed, and little more under any. Each
 * map is filled to the brink of doubling, where random keys take 1.013 comparisons a hit and 0.026
 * a miss, and overflow in 21% of chains. HASH_SEEDS sets the number of seeds, and HASH_B the size
 * of the maps.
 */
#include <gobits/internal/command.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/testing.h"

typedef struct Cost {
    double hit, miss; /* comparisons */
    double overflow;  /* buckets a chain */
    double spilled;   /* the share of entries that are in overflow */
} Cost;

/* One map in a hundred may be past `usual`, and none past `limit`. */
static const Cost usual = {1.05, 0.08, 0.30, 0.25}, limit = {1.1, 0.2, 0.45, 0.25};
static Cost worst;
static int seeds, B, unusual;
static uint64_t key_count, next_seed;

static bool is_within(Cost cost, Cost most) {
    return cost.hit >= 1 && cost.hit <= most.hit && cost.miss <= most.miss &&
           cost.overflow <= most.overflow && cost.spilled <= most.spilled;
}

static void judge(Cost cost, const char *pattern, int variant) {
    if (!is_within(cost, usual)) {
        unusual++;
        print_message("%s, with %d: %.3f comparisons a hit, %.3f a miss, %.3f overflow buckets a "
                      "chain, %.3f of entries in them\n",
                      pattern, variant, cost.hit, cost.miss, cost.overflow, cost.spilled);
    }
    assert_true(is_within(cost, limit));
    worst.hit = fmax(worst.hit, cost.hit);
    worst.miss = fmax(worst.miss, cost.miss);
    worst.overflow = fmax(worst.overflow, cost.overflow);
}

/* How many entries of each chain have each tag. A search compares its key with those. */
static uint16_t (*tag_counts)[256];

/* Fills tag_counts, and gives all of the cost but that of a miss. */
static Cost cost_of_entries(GoBucketIter it) {
    Cost sum = {0, 0, 0, 0};
    memset(tag_counts, 0, sizeof *tag_counts << B);
    while (go_bucket_next(&it)) {
        sum.overflow += it.depth > 0;
        for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++) {
            if (it.key[slot]) {
                sum.hit += ++tag_counts[it.chain][it.tophash[slot]];
                sum.spilled += it.depth > 0;
            }
        }
    }
    Cost cost = {sum.hit / (double)key_count, 0, ldexp(sum.overflow, -B),
                 sum.spilled / (double)key_count};
    return cost;
}

/* Defines Name_judge. A pattern gives distinct keys: the first half are put, the rest missed. */
#define JUDGED(Name, K)                                                                            \
    static void Name##_judge(K (*key)(uint64_t i, int variant), const char *name, int variant) {   \
        for (int round = 0; round < seeds; round++) {                                              \
            Name set = Name##_make_seeded(NULL, (ptrdiff_t)key_count, next_seed++);                \
            for (uint64_t i = 0; i < key_count; i++)                                               \
                assert_true(Name##_add(set, key(i, variant)));                                     \
            Cost cost = cost_of_entries(GO_MAP_BUCKETS(set));                                      \
            for (uint64_t i = 0; i < key_count; i++) {                                             \
                K absent = key(key_count + i, variant);                                            \
                GoMapRoute_ route = GO_MAP_ROUTE_OF_(set, &absent);                                \
                assert_int_equal(route.slot, -1);                                                  \
                cost.miss += tag_counts[route.chain][route.tophash] / (double)key_count;           \
            }                                                                                      \
            Name##_free(&set);                                                                     \
            judge(cost, name, variant);                                                            \
        }                                                                                          \
    }                                                                                              \
    GO_END_DECL_

#define JUDGE(Name, pattern, first, last, step)                                                    \
    for (int variant = first; variant <= (last); variant += (step))                                \
    Name##_judge(pattern, #pattern, variant)

/* Bits that a key's number needs. */
#define NUMBER_BITS (B + 4)

GO_SET(Words, uint64_t);
JUDGED(Words, uint64_t);

static uint64_t power_of_two_stride(uint64_t i, int shift) {
    return i << shift;
}

static uint64_t repeated_at(uint64_t i, int shift) {
    return i + (i << shift);
}

static uint64_t negated_at(uint64_t i, int shift) {
    return i - (i << shift);
}

static uint64_t decimal_stride(uint64_t i, int zeros) {
    while (zeros--)
        i *= 10;
    return i;
}

static uint64_t packed_pair(uint64_t i, int shift) {
    return i / 64 << shift | i % 64;
}

static uint64_t bits_spread_from_the_top(uint64_t i, int gap) {
    uint64_t key = 0;
    for (int bit = 63; i; i >>= 1, bit -= gap)
        key |= (i & 1) << bit;
    return key;
}

static uint64_t page_addresses(uint64_t i, int page_bits) {
    return UINT64_C(0x7f3a00000000) - (i << page_bits);
}

/* What another table's multiplicative hash hands on: the golden ratio, and its inverse mod 2^64. */
static uint64_t golden_stride(uint64_t i, int inverse) {
    return i * (inverse ? UINT64_C(0xf1de83e19937733d) : UINT64_C(0x9e3779b97f4a7c15));
}

TEST(integers) {
    JUDGE(Words, power_of_two_stride, 0, 64 - NUMBER_BITS, 1);
    JUDGE(Words, repeated_at, 1, 56, 1);
    JUDGE(Words, negated_at, 1, 56, 5);
    JUDGE(Words, decimal_stride, 1, 18, 1);
    JUDGE(Words, packed_pair, 8, 40, 8);
    JUDGE(Words, bits_spread_from_the_top, 1, 63 / NUMBER_BITS, 1);
    JUDGE(Words, page_addresses, 3, 21, 3);
    JUDGE(Words, golden_stride, 0, 1, 1);
}

static uint64_t identity(uint64_t key, GO_UNUSED_ uint64_t seed) {
    return key;
}

static bool same_word(uint64_t a, uint64_t b) {
    return a == b;
}

static uint64_t key_and_seed(uint64_t key, uint64_t seed) {
    return key ^ seed;
}

GO_SET_CUSTOM(Unmixed, uint64_t, identity, same_word);
JUDGED(Unmixed, uint64_t);
GO_SET_CUSTOM(Salted, uint64_t, key_and_seed, same_word);
JUDGED(Salted, uint64_t);

TEST(a_custom_hash_that_is_the_key_itself) {
    JUDGE(Unmixed, power_of_two_stride, 0, 64 - NUMBER_BITS, 4);
    JUDGE(Salted, power_of_two_stride, 0, 64 - NUMBER_BITS, 4);
}

GO_SET(Halves, uint32_t);
JUDGED(Halves, uint32_t);

static uint32_t narrow_stride(uint64_t i, int shift) {
    return (uint32_t)(i << shift);
}

TEST(narrow_integers) {
    JUDGE(Halves, narrow_stride, 0, 32 - NUMBER_BITS, 1);
}

GO_SET(Doubles, double);
JUDGED(Doubles, double);

static double scaled_integers(uint64_t i, int exponent) {
    return ldexp((double)i, exponent);
}

static double fractions(uint64_t i, int divisor) {
    return (double)i / divisor;
}

static double reciprocals(uint64_t i, int sign) {
    return sign / (double)(i + 1);
}

static double every_exponent(uint64_t i, int odd) {
    uint64_t mantissa = i / 1024 * 2 + (uint64_t)odd;
    return ldexp((double)mantissa, (int)(i % 1024) - 512);
}

TEST(floats) {
    JUDGE(Doubles, scaled_integers, -1000, 900, 100);
    JUDGE(Doubles, fractions, 10, 100, 30);
    JUDGE(Doubles, reciprocals, -1, 1, 2);
    JUDGE(Doubles, every_exponent, 1, 3, 2);
}

typedef struct Point {
    int64_t x, y, z;
} Point;

GO_SET_STRUCT(Points, Point, x, y, z);
JUDGED(Points, Point);

static Point cube(uint64_t i, int shift) {
    Point point = {(int64_t)(i % 16 << shift), (int64_t)(i / 16 % 16 << shift),
                   (int64_t)(i / 256 << shift)};
    return point;
}

static Point line(uint64_t i, int axes) {
    int64_t n = (int64_t)i;
    Point point = {axes & 1 ? n : 0, axes & 2 ? n : 0, axes & 4 ? -n : 0};
    return point;
}

TEST(structs) {
    JUDGE(Points, cube, 0, 48, 8);
    JUDGE(Points, line, 1, 7, 1);
}

GO_SET(Strings, GoStr);
JUDGED(Strings, GoStr);

static char text[1024];

/* Writes the number as seven digits. */
static GoStr numbered_text(uint64_t i, int at, int len) {
    memset(text, '/', (size_t)len);
    for (int digit = 7; digit--; i /= 10)
        text[at + digit] = (char)('0' + i % 10);
    return go_str_view(text, len);
}

static GoStr shared_prefix(uint64_t i, int len) {
    return numbered_text(i, len, len + 7);
}

static GoStr shared_suffix(uint64_t i, int len) {
    return numbered_text(i, 0, len + 7);
}

static GoStr shared_ends(uint64_t i, int at) {
    return numbered_text(i, at, 110);
}

static GoStr letters_of_every_length(uint64_t i, int alphabet) {
    int len = 0;
    for (; i; i = (i - 1) / (uint64_t)alphabet)
        text[len++] = (char)('a' + (i - 1) % (uint64_t)alphabet);
    return go_str_view(text, len);
}

/* Each bit of the number picks one of two blocks, so many keys are each other's permutations. */
static GoStr arranged_blocks(uint64_t i, int block) {
    for (int bit = 0; bit < NUMBER_BITS; bit++)
        memset(text + bit * block, i >> bit & 1 ? 0xff : 0, (size_t)block);
    return go_str_view(text, NUMBER_BITS * block);
}

static GoStr number_then_zero_bytes(uint64_t i, int lengths) {
    memset(text, 0, 3 + (size_t)lengths);
    for (int byte = 0; byte < 3; byte++)
        text[byte] = (char)(i / (uint64_t)lengths >> 8 * byte);
    return go_str_view(text, 3 + (ptrdiff_t)(i % (uint64_t)lengths));
}

TEST(strings) {
    JUDGE(Strings, shared_prefix, 0, 30, 1);
    JUDGE(Strings, shared_suffix, 0, 30, 1);
    JUDGE(Strings, shared_prefix, 57, 1000, 470);
    JUDGE(Strings, shared_suffix, 57, 1000, 470);
    JUDGE(Strings, shared_ends, 1, 100, 9);
    JUDGE(Strings, letters_of_every_length, 2, 26, 8);
    JUDGE(Strings, arranged_blocks, 1, 2, 1);
    JUDGE(Strings, arranged_blocks, 8, 32, 8);
    JUDGE(Strings, number_then_zero_bytes, 14, 200, 62);
}

TEST(few_maps_were_unusual) {
    assert_in_range(unusual, 0, next_seed / 100);
}

static int setting(const char *name, int otherwise) {
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : otherwise;
}

int main(void) {
    seeds = setting("HASH_SEEDS", 6);
    B = setting("HASH_B", 9);
    key_count = (uint64_t)13 << (B - 1);
    tag_counts = (uint16_t(*)[256])malloc(sizeof *tag_counts << B);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers),
        cmocka_unit_test(a_custom_hash_that_is_the_key_itself),
        cmocka_unit_test(narrow_integers),
        cmocka_unit_test(floats),
        cmocka_unit_test(structs),
        cmocka_unit_test(strings),
        cmocka_unit_test(few_maps_were_unusual),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    printf("Worst of %d maps: %.3f comparisons a hit, %.3f a miss, %.3f overflow buckets a chain\n",
           (int)next_seed, worst.hit, worst.miss, worst.overflow);
    free(tag_counts);
    return failed;
}
