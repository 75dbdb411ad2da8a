/* Sorting, searching and equality for a slice of strings. */
#include <gobits/internal/slice/untyped.h>

#include "define.h"

GO_SLICE_SORT_AS(StringOrder, GoStrSlice, go_str_less);
GO_RELATION_(same_string, GoStr, go_str_equal)

DEFINE_SEARCHES(GoStrSlice, GoStr, StringOrder, same_string)

ptrdiff_t GoStrSlice_index(GoStrSlice s, GoStr x) {
    return go_index_of_(&same_string, s.ptr, s.len, &x);
}

bool GoStrSlice_equal(GoStrSlice s, GoStrSlice t) {
    return s.len == t.len && go_all_equal_(&same_string, s.ptr, t.ptr, s.len);
}

int GoStrSlice_compare(GoStrSlice s, GoStrSlice t) {
    return StringOrder_compare(s, t);
}

void GoStrSlice_sort(GoStrSlice s) {
    StringOrder_sort(s);
}

void go_sort_strings_(GoStr *ptr, ptrdiff_t len) {
    GoStrSlice_sort(GoStrSlice_from(ptr, len));
}

void GoStrSlice_sort_stable_with(GoStrSlice s, GoStrSlice scratch) {
    StringOrder_sort_stable_with(s, scratch);
}

void GoStrSlice_sort_stable(GoStrSlice s) {
    GoStrSlice_sort_stable_with(s, GoStrSlice_from(NULL, 0));
}
