/* The panics for a user's function that breaks its contract. */
#include <gobits/internal/slice/priority_queue.h>

void go_panic_wrong_relation_(bool wanted_three_way) {
    if (wanted_three_way)
        go_panic_(GO_PANIC_MISUSE, "compare must be negative when a comes first, but it answers as "
                                   "a less does: return (a > b) - (a < b)");
    go_panic_(GO_PANIC_MISUSE, "less or equal is a three-way comparison: wrap it, as compare(a, b) "
                               "< 0 or == 0, or use the _func form");
}

void go_panic_not_strict_(void) {
    go_panic_(GO_PANIC_MISUSE, "the order is not strict, since it puts a before b and b before a: "
                               "use < and not <=, and compare a later field only on a tie");
}

void go_panic_queue_changed_(void) {
    go_panic_(GO_PANIC_MISUSE,
              "less or moved changed the vec of its own priority queue: change it afterwards");
}
