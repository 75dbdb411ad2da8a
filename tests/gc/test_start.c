#include <gc/gc.h>
#include <gobits/gc.h>
#include <pthread.h>

#include "support/testing.h"

static void *start_the_collector(void *unused) {
    catch_panic(go_gc_arena());
    return unused;
}

TEST(only_the_main_thread_may_start_it) {
#ifndef __linux__
    skip();
#endif
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, start_the_collector, NULL), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_non_null(strstr(caught_panic.message, "must start on the main thread"));
}

TEST(a_collector_that_would_lose_reslices_is_refused) {
    GC_set_all_interior_pointers(0);
    GC_INIT();
    assert_panics(GO_PANIC_MISUSE, "the collector was started without interior pointers",
                  go_gc_allocator());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_main_thread_may_start_it),
        cmocka_unit_test(a_collector_that_would_lose_reslices_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
