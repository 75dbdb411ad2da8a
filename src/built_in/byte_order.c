/* Sorting, searching and equality for a slice of bytes. */
#include "define.h"

/* Counting has a fixed cost, for its 256 counts, that a shorter slice does not repay. */
enum { COUNT_BYTES_FROM = 128 };

GO_SLICE_SORT_AS(ByteOrder, GoByteSlice, GO_LESS);
GO_RELATION_(same_byte, uint8_t, GO_EQUAL)

DEFINE_SEARCHES(GoByteSlice, uint8_t, ByteOrder, same_byte)
DEFINE_FOR_INTEGERS(GoByteSlice)

ptrdiff_t GoByteSlice_index(GoByteSlice s, uint8_t x) {
    const uint8_t *found = s.len ? memchr(s.ptr, x, (size_t)s.len) : NULL;
    return found ? found - s.ptr : -1;
}

int GoByteSlice_compare(GoByteSlice s, GoByteSlice t) {
    return go_str_compare(go_str_view_bytes(s), go_str_view_bytes(t));
}

void GoByteSlice_sort(GoByteSlice s) {
    if (s.len < COUNT_BYTES_FROM) {
        ByteOrder_sort(s);
        return;
    }
    size_t counts[256] = {0};
    for (ptrdiff_t i = 0; i < s.len; i++)
        counts[s.ptr[i]]++;
    uint8_t *next = s.ptr;
    for (int byte = 0; byte < 256; next += counts[byte++])
        memset(next, byte, counts[byte]);
}
