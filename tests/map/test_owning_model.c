#include "map/owning_model.h"

TEST(each_key_and_value_is_dropped_once_whatever_the_callbacks_do) {
    run_owning_model_on_each_allocator();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_and_value_is_dropped_once_whatever_the_callbacks_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
