/* collector MODULE: the host and the collector go on after a plugin that used it has gone. */
#include <dlfcn.h>
#include <gc/gc.h>
#include <stdio.h>

#include "support/testing.h"

static void *module;

static GoStr greet(void) {
    return (*(GoStr(*const *)(void))dlsym(module, "greeter"))();
}

TEST(it_leaves_nothing_to_call) {
    GoStr greeting = greet();
    void *block = go_allocate_(NULL, 100, sizeof(void *));
    assert_int_equal(dlclose(module), 0);
    go_release_(NULL, block, 100, sizeof(void *));
    go_arena_free(go_arena_new(NULL));
    GC_gcollect();
    assert_true(go_str_equal(greeting, GO_STR("hello")));
}

int main(int argc, char **argv) {
    module = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!module) {
        fprintf(stderr, "%s\n", argc > 1 ? dlerror() : "usage: collector MODULE");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_nothing_to_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
