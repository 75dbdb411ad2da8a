#include "text.h"

GO_SLICE_SORT(Int64s, GO_LESS);
GO_SLICE_EQUAL(Int64s, GO_EQUAL);
GO_MAP(Counts, GoStr, ptrdiff_t);

GoStr commonest_word(GoStr text) {
    /* The map copies its keys, so no Go pointer is stored in C's memory. */
    Counts counts = Counts_make(NULL, 0);
    GoStr best = {NULL, 0};
    ptrdiff_t most = 0;
    for (GoStrIter it = go_str_fields_iter(text); go_str_next(&it);) {
        ptrdiff_t count = ++*Counts_slot(counts, it.str);
        if (count > most) {
            most = count;
            best = it.str;
        }
    }
    Counts_free(&counts);
    return best;
}

Int64s sort_unique(Int64s numbers) {
    Int64s_sort(numbers);
    return Int64s_compact(numbers);
}

Int64s append_number(GoArena *arena, Int64s numbers, int64_t x) {
    return Int64s_append(arena, numbers, x);
}

GoStrSlice make_labels(GoArena *arena, int n) {
    GoStrSlice labels = GoStrSlice_make(arena, 0, n);
    for (int i = 1; i <= n; i++)
        labels = GoStrSlice_append(arena, labels, go_str_printf(arena, "item %d", i));
    return labels;
}
