/* The bodies and private parts of gobits/str.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_STR_H
#define GOBITS_INTERNAL_TEXT_STR_H

#include <gobits/internal/platform/steer.h>
#include <gobits/internal/slice/bounds.h>

#include <limits.h>

GO_BEGIN_C_

/* go_str_view() for a pointer and a length that are known to be good. */
GO_INLINE_ GoStr go_str_view_unchecked_(const char *ptr, ptrdiff_t len) {
    GoStr s = {ptr, len};
    return s;
}

GO_INLINE_ int go_str_printf_len_(GoStr s) {
    return s.len < INT_MAX ? (int)s.len : INT_MAX;
}

/*
 * AddressSanitizer's own check of printf skips a string whose precision is an argument. So under
 * the sanitizer this reads the same bytes first, in code that it watches. Otherwise it does
 * nothing.
 */
GO_INLINE_ void go_check_printed_bytes_(const char *ptr, ptrdiff_t len) {
    const volatile char *bytes = ptr;
    for (ptrdiff_t i = 0; GO_UNDER_ASAN_ && i < len && bytes[i]; i++)
        continue;
}

GO_INLINE_ const char *go_str_printf_ptr_(GoStr s) {
    go_check_printed_bytes_(s.ptr, s.len);
    return s.ptr ? s.ptr : "";
}

GO_INLINE_ GoStr go_str_view(const char *ptr, ptrdiff_t len) {
    if (GO_UNLIKELY_(len < 0))
        go_panic_(GO_PANIC_SIZE, "runtime error: unsafe.String: len out of range");
    if (GO_UNLIKELY_(!ptr && len))
        go_panic_(GO_PANIC_MISUSE, "runtime error: unsafe.String: ptr is nil and len is not zero");
    return go_str_view_unchecked_(ptr, len);
}

GO_INLINE_ GoStr go_str(const char *cstr) {
    return go_str_view_unchecked_(cstr, cstr ? (ptrdiff_t)strlen(cstr) : 0);
}

GO_INLINE_ uint8_t go_str_at(GoStr s, ptrdiff_t i) {
    go_check_index_(i, s.len);
    return (uint8_t)s.ptr[i];
}

/* s[lo:hi], unchecked. The test of `lo` avoids NULL + 0, which C forbids; it compiles to nothing.
 */
GO_INLINE_ GoStr go_str_part_(GoStr s, ptrdiff_t lo, ptrdiff_t hi) {
    return go_str_view_unchecked_(lo ? s.ptr + lo : s.ptr, hi - lo);
}

GO_INLINE_ GoStr go_str_slice(GoStr s, ptrdiff_t lo, ptrdiff_t hi) {
    go_check_slice_(lo, hi, s.len, GO_LIMIT_LENGTH_);
    return go_str_part_(s, lo, hi);
}

GO_INLINE_ GoStr go_str_slice_from(GoStr s, ptrdiff_t lo) {
    return go_str_slice(s, lo, s.len);
}

GO_FUNC_ bool go_str_equal(GoStr a, GoStr b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, (size_t)a.len) == 0);
}

GO_FUNC_ int go_str_compare(GoStr a, GoStr b) {
    ptrdiff_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.ptr, b.ptr, (size_t)shared) : 0;
    return order ? (order > 0) - (order < 0) : (a.len > b.len) - (a.len < b.len);
}

GO_FUNC_ bool go_str_less(GoStr a, GoStr b) {
    return go_str_compare(a, b) < 0;
}

GO_END_C_

#endif
