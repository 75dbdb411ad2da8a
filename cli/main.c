#include <stdlib.h>

#include "cli.h"

static void die_on_panic(GO_UNUSED_ GoPanicKind kind, const char *message) {
    die(STATUS_FAILED, "%s", message);
}

/* With this, no call of jansson fails for want of memory. */
static void *allocate_or_die(size_t size) {
    void *block = malloc(size);
    if (!block)
        die(STATUS_FAILED, "out of memory");
    return block;
}

int main(int argc, char **argv) {
    static Options options;
    go_set_panic_handler(die_on_panic);
    json_set_alloc_funcs(allocate_or_die, free);
    parse_options(argc, argv, &options)->run(&options);
    finish();
}
