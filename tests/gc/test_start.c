#include <gc/gc.h>
#include <gobits/gc.h>

#include "support/testing.h"

TEST(a_collector_that_would_lose_reslices_is_refused) {
    GC_set_all_interior_pointers(0);
    GC_INIT();
    assert_panics(GO_PANIC_MISUSE, "the collector was started without interior pointers",
                  go_gc_allocator());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collector_that_would_lose_reslices_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
