/* Two declarations with GO_EXTERN that share only their names are caught. See namesakes.c. */
#include "support/testing.h"

GO_SLICE(Items, float);
GO_VEC(GO_EXTERN(ItemVec), Items);
GO_DEQUE(GO_EXTERN(ItemQueue), Items);
GO_SLICE_SORT(GO_EXTERN(Items), GO_LESS);

#define assert_caught(name, ...)                                                                   \
    catch_panic(__VA_ARGS__);                                                                      \
    assert_true(caught_panic.kind == GO_PANIC_MISUSE && strstr(caught_panic.message, name))

TEST(the_first_use_panics) {
    static ItemVec vec;
    static ItemQueue queue;
    assert_caught("ItemVec", ItemVec_push(&vec, 1));
    assert_caught("ItemQueue", ItemQueue_push_front(&queue, 1));
    assert_caught("Items", Items_sort(GO_SLICE_OF(Items, 2, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_first_use_panics)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
