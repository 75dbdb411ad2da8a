/* Sorting, searching and equality for a slice of runes. */
#include "define.h"

GO_SLICE_SORT_AS(RuneOrder, GoRuneSlice, GO_LESS);
GO_RELATION_(same_rune, int32_t, GO_EQUAL)

DEFINE_SEARCHES(GoRuneSlice, int32_t, RuneOrder, same_rune)
DEFINE_FOR_INTEGERS(GoRuneSlice)

ptrdiff_t GoRuneSlice_index(GoRuneSlice s, int32_t x) {
    return go_index_of_(&same_rune, s.ptr, s.len, &x);
}

int GoRuneSlice_compare(GoRuneSlice s, GoRuneSlice t) {
    return RuneOrder_compare(s, t);
}

void GoRuneSlice_sort(GoRuneSlice s) {
    RuneOrder_sort(s);
}
