/* Draining a set one entry at a time costs no more for each entry in a large set than in a small.
 */
#include "support/test_alloc.h"

GO_SET(Set, int);

static const int sizes[] = {3000, 400000};

static Set set_of(const GoAlloc *alloc, int n) {
    Set set = Set_make_seeded(alloc, 0, 1);
    for (int key = 0; key < n; key++)
        Set_add(set, key);
    return set;
}

/*
 * Takes go round the table once, and make one list of the chains when few entries are left. So
 * together they read each head at most twice.
 */
TEST(take_any_goes_round_the_table_once) {
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        TestAlloc memory;
        Set set = set_of(test_alloc_init(&memory), sizes[i]);
        const GoMapCore_ *core = GO_MAP_CORE_(set);
        ptrdiff_t requests = memory.requests;
        size_t passed = 0, last = 0;
        int key, taken = 0;
        for (; Set_take_any(set, &key); taken++) {
            size_t chain = (size_t)Set_hash_(&key, core->seed);
            if (taken && !(core->state & GO_MAP_LISTING_))
                passed += (chain - last) & core->table.mask;
            last = chain;
        }
        assert_int_equal(taken, sizes[i]);
        assert_in_range(passed, 1, core->table.mask + 1);
        assert_true(core->state & GO_MAP_LISTING_);
        assert_int_equal(memory.requests - requests, 2); /* the place of the last, and the list */
        Set_free(&set);
    }
}

TEST(the_first_step_of_a_loop_seldom_passes_an_empty_block) {
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        Set set = set_of(NULL, sizes[i]);
        size_t passed = 0;
        while (Set_len(set)) {
            Set_iter it = Set_range(set);
            assert_true(Set_next(&it) && Set_delete(set, it.key));
            passed += it.core_.progress.first_mask / GO_BLOCK_CHAINS_ - it.core_.run.blocks_left;
        }
        assert_in_range(passed, 0, sizes[i]);
        Set_free(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(take_any_goes_round_the_table_once),
        cmocka_unit_test(the_first_step_of_a_loop_seldom_passes_an_empty_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
