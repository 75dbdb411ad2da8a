/* A plugin that starts the collector. */
#include <gobits.h>
#include <gobits/gc.h>

static GoStr greet(void) {
    return go_str_clone(go_gc_arena(), GO_STR("hello"));
}

GoStr (*const greeter)(void) = greet;
