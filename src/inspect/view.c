/* What slices and strings share. */
#include "view.h"

#include <gobits/internal/slice/core.h>

GoView go_view_(const char *name, const void *header, size_t elem_size, unsigned kind,
                bool is_string, bool is_buffer) {
    GoRawSlice_ raw = {0};
    memcpy(&raw, header, is_string ? sizeof(GoStr) : sizeof raw);
    return (GoView){.name = name,
                    .ptr = raw.ptr,
                    .len = raw.len,
                    .cap = is_string ? raw.len : raw.cap,
                    .elem_size = elem_size,
                    .fixed = is_string,
                    .kind_ = is_string || is_buffer ? GO_KIND_TEXT_ : kind};
}

/* Narrows the addresses from *lo up to *hi to the view's first n elements. False if none remain. */
static bool view_intersect(const GoView *view, ptrdiff_t n, uintptr_t *lo, uintptr_t *hi) {
    uintptr_t start = go_view_address_(view, 0), end = go_view_address_(view, n);
    *lo = *lo > start ? *lo : start;
    *hi = *hi < end ? *hi : end;
    return *lo < *hi;
}

bool go_view_shares(GoView a, GoView b) {
    uintptr_t lo = go_view_address_(&a, 0), hi = go_view_address_(&a, a.cap);
    return view_intersect(&b, b.cap, &lo, &hi);
}

bool go_view_overwrites(GoView a, ptrdiff_t n, GoView b, ptrdiff_t *lo, ptrdiff_t *hi) {
    if (n <= 0 || n > a.cap - a.len)
        return false;
    uintptr_t from = go_view_address_(&a, a.len), to = go_view_address_(&a, a.len + n);
    if (!view_intersect(&b, b.len, &from, &to))
        return false;
    *lo = (ptrdiff_t)((from - go_view_address_(&b, 0)) / b.elem_size);
    *hi = (ptrdiff_t)((to - go_view_address_(&b, 0) - 1) / b.elem_size + 1);
    return true;
}
