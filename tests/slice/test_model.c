/* The model of model.h, on each allocator but the collector, which is in tests/gc. */
#include "model.h"

TEST(on_the_heap) {
    run_model(NULL, NULL);
}

TEST(on_an_allocator_that_checks_each_call) {
    static TestAlloc memory;
    run_model(test_alloc_init(&memory), NULL);
    assert_int_equal(memory.live_blocks, 0);
}

ARENA_TEST(in_an_arena) {
    run_model(go_arena_allocator(arena), NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_heap),
        cmocka_unit_test(on_an_allocator_that_checks_each_call),
        cmocka_unit_test(in_an_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
