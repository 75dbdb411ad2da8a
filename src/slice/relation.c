/* The panic for a user's function that is of the wrong kind. */
#include <gobits/internal/slice/relation.h>

void go_panic_wrong_relation_(bool wanted_three_way) {
    if (wanted_three_way)
        go_panic_(GO_PANIC_MISUSE, "compare must be negative when a comes first, but it answers as "
                                   "a less does: return (a > b) - (a < b)");
    go_panic_(GO_PANIC_MISUSE, "less or equal is a three-way comparison: wrap it, as compare(a, b) "
                               "< 0 or == 0, or use GO_SLICE_CLOSURES");
}
