/* The heap's middle blocks: they never overlap, and what they hold follows what is in use. */
#include "../../src/memory/segments.h"

#include <pthread.h>

#include "../../src/memory/traits.h"
#include "process.h"

GO_SET(Numbers, uint64_t);

#define MIB ((size_t)1 << 20)

/* Each block has its own number at the start of each page's worth, and in its last byte. */
static void *churn_middle_blocks(void *first_number) {
    enum { BLOCKS = 24 };
    unsigned char *blocks[BLOCKS] = {NULL}, first = *(unsigned char *)first_number;
    size_t sizes[BLOCKS] = {0};
    uint64_t seed = first;
    for (int round = 0; round < 400 + BLOCKS; round++) {
        size_t i = round < 400 ? (size_t)(test_random(&seed) % BLOCKS) : (size_t)round - 400;
        size_t size =
            round < 400 && round % 3 ? (size_t)(test_random(&seed) % (MIB << i % 2)) + 1 : 0;
        unsigned char number = (unsigned char)(first + i);
        if (sizes[i] && blocks[i][sizes[i] - 1] != number)
            return NULL;
        blocks[i] = go_resize_as_(i % 4 < 2, NULL, blocks[i], sizes[i], size, 64);
        for (size_t at = 0; at < size; at += 4096) {
            if (at < sizes[i] && blocks[i][at] != number)
                return NULL;
            blocks[i][at] = number;
        }
        if (size)
            blocks[i][size - 1] = number;
        sizes[i] = size;
    }
    return first_number;
}

static void churn_on_threads(void) {
    unsigned char firsts[] = {1, 81, 161};
    pthread_t threads[sizeof firsts];
    size_t before = resident_bytes();
    for (size_t i = 0; i < sizeof firsts; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, churn_middle_blocks, &firsts[i]), 0);
    for (size_t i = 0; i < sizeof firsts; i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_ptr_equal(result, &firsts[i]);
    }
    assert_in_range(resident_bytes(), 0, before + GO_MIDDLE_KEPT_BYTES_ + 3 * MIB);
}

TEST(blocks_keep_their_bytes_and_their_memory_goes_back) {
    assert_passes_apart(churn_on_threads);
}

static void leave_a_few_among_many(void) {
    enum { BLOCKS = 200, EVERY = 20 };
    char *blocks[BLOCKS];
    size_t before = resident_bytes();
    for (int i = 0; i < BLOCKS; i++)
        blocks[i] = memset(go_resize_as_(i % 2, NULL, NULL, 0, MIB / 2, 8), 1, MIB / 2);
    assert_true(advised_huge(blocks[1]) || access("/sys/kernel/mm/transparent_hugepage", F_OK));
    assert_false(advised_huge(blocks[0]));
    for (int i = 0; i < BLOCKS; i++)
        if (i % EVERY > 1)
            go_resize_as_(i % 2, NULL, blocks[i], MIB / 2, 0, 8);
    assert_in_range(resident_bytes(), 0,
                    before + BLOCKS / EVERY * MIB + GO_MIDDLE_KEPT_BYTES_ + 2 * MIB);
}

TEST(a_survivor_does_not_hold_its_segment) {
    assert_passes_apart(leave_a_few_among_many);
}

/* They end just past a doubling, which they all go through at once. */
static void grow_sets_side_by_side(void) {
    enum { SETS = 256, EACH = (13 << 10) + 2000 };
    static Numbers sets[SETS];
    uint64_t seed = 1;
    size_t before = resident_bytes(), held = 0;
    for (int i = 0; i < SETS; i++)
        sets[i] = Numbers_make(NULL, 0);
    for (int i = 0; i < SETS * EACH; i++) {
        uint64_t key = test_random(&seed);
        Numbers_add(sets[key % SETS], key);
    }
    for (int i = 0; i < SETS; i++)
        held += GO_MAP_STATS(sets[i]).bytes;
    assert_in_range(bytes_in("/proc/self/status", "VmHWM:") - before, 0, held / 5 * 6);
}

TEST(the_peak_of_many_tables_follows_the_bytes_they_hold) {
    assert_passes_apart(grow_sets_side_by_side);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_and_their_memory_goes_back),
        cmocka_unit_test(a_survivor_does_not_hold_its_segment),
        cmocka_unit_test(the_peak_of_many_tables_follows_the_bytes_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
