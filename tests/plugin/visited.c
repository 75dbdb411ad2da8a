/*
 * visited MODULE closed|exporting: loads and unloads a plugin. This host uses no sync map, so if it
 * exports its symbols, the plugin takes some of the library from it and brings the rest.
 */
#include <dlfcn.h>
#include <pthread.h>

#include "scale/process.h"
#include "visitor.h"

static const char *path;
static bool is_exporting;
static void *module;

static const Visitor *load(void) {
    module = dlopen(path, RTLD_NOW);
    if (!module)
        fail_msg("%s", dlerror());
    return dlsym(module, "visitor");
}

static void unload(void) {
    assert_int_equal(dlclose(module), 0);
    assert_null(dlopen(path, RTLD_NOW | RTLD_NOLOAD));
}

static void do_nothing(void) {}

TEST(it_recovers_from_a_panic_in_an_update_and_leaves_nothing_to_call) {
    const Visitor *plugin = load();
    assert_true(plugin->recover_in_update());
    plugin->work();
    unload();
    assert_out_of_memory(go_panic_out_of_memory_());
    assert_passes_in_child(do_nothing);
}

static void hosts_handler(GoPanicKind kind, const char *message) {
    (void)kind, (void)message;
}

TEST(the_two_have_one_handler_only_if_the_host_exports_its_symbols) {
    go_set_panic_handler(hosts_handler);
    assert_true(load()->set_handler(NULL) == (is_exporting ? hosts_handler : NULL));
    assert_true(go_set_panic_handler(NULL) == (is_exporting ? NULL : hosts_handler));
    unload();
}

static void *visit_and_outlive(void *right) {
    *(bool *)right = load()->recover_in_update();
    dlclose(module);
    return NULL;
}

TEST(a_thread_that_used_it_ends_after_it_has_gone) {
    pthread_t thread;
    bool right = false;
    assert_int_equal(pthread_create(&thread, NULL, visit_and_outlive, &right), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(right);
}

TEST(blocks_outlive_the_copy_that_made_them_and_memory_levels_off) {
    size_t early = 0;
    for (int round = 0; round < 20; round++) {
        Bytes bytes = {0};
        const Visitor *plugin = load();
        plugin->work();
        plugin->resize(&bytes, 300 << 10);
        bytes.ptr[bytes.len - 1] = 7;
        unload();
        Bytes_resize(&bytes, 700 << 10);
        assert_int_equal(bytes.ptr[(300 << 10) - 1], 7);
        Bytes_free(&bytes);
        if (round == 2)
            early = address_space_used();
    }
    assert_in_range(address_space_used(), 0, early + (1 << 20));
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: visited MODULE closed|exporting\n", stderr);
        return 2;
    }
    path = argv[1];
    is_exporting = strcmp(argv[2], "exporting") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_recovers_from_a_panic_in_an_update_and_leaves_nothing_to_call),
        cmocka_unit_test(the_two_have_one_handler_only_if_the_host_exports_its_symbols),
        cmocka_unit_test(a_thread_that_used_it_ends_after_it_has_gone),
        cmocka_unit_test(blocks_outlive_the_copy_that_made_them_and_memory_levels_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
