/* The model of vecs, priority queues and deques, on the collector. */
#include <gc.h>
#include <gobits/gc.h>

#include "slice/model.h"

static void collect(void) {
    GC_gcollect();
}

TEST(on_the_collector) {
    run_model(go_gc_allocator(), collect);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(on_the_collector)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
