/**
 * @file
 * Strings: immutable bytes with a length, and what Go's operators do with them.
 *
 *     GoStr name = go_str_slice(GO_STR("gopher"), 0, 2);
 *     go_str_write(stdout, name);
 *
 * A function that takes no arena allocates nothing, and any string it returns is a view of its
 * argument. One that takes an arena has a `try_` twin, which leaves its result alone on failure.
 */
#ifndef GOBITS_STR_H
#define GOBITS_STR_H

#include <gobits/internal/platform/printf_check.h>
#include <gobits/internal/slice/bounds.h>

#include <limits.h>

GO_BEGIN_C_

/**
 * Go's string header, word for word. The bytes may be anything and have no terminator.
 * It is a view: it never owns them and is never freed. `{0}` is the empty string.
 */
typedef struct GoStr {
    const char *ptr; /**< The first byte. May be NULL if `len` is 0. */
    ptrdiff_t len;   /**< The number of bytes. */
} GoStr;

/* go_str_view() for a pointer and a length that are known to be good. */
GO_INLINE_ GoStr go_str_view_unchecked_(const char *ptr, ptrdiff_t len) {
    GoStr s = {ptr, len};
    return s;
}

/** A string from a literal, embedded NULs included. Anything else is a compile error. */
#define GO_STR(literal) go_str_view_unchecked_("" literal "", (ptrdiff_t)sizeof(literal) - 1)

/** GO_STR() as a constant initialiser: `static const GoStr name = GO_STR_INIT("go");` */
#define GO_STR_INIT(literal)                                                                       \
    { "" literal "", (ptrdiff_t)sizeof(literal) - 1 }

/** The `printf` conversion for GO_STR_ARG(). It stops at a NUL byte, as `%s` does. */
#define GO_STR_FMT "%.*s"
/**
 * The two `printf` arguments for GO_STR_FMT. It **evaluates `s` twice**, as it has to, so give it a
 * variable. go_str_write() prints any expression, evaluates it once, and does not stop at a NUL.
 */
#define GO_STR_ARG(s) go_str_printf_len_(s), go_str_printf_ptr_(s)

GO_INLINE_ int go_str_printf_len_(GoStr s) {
    return s.len < INT_MAX ? (int)s.len : INT_MAX;
}

GO_INLINE_ const char *go_str_printf_ptr_(GoStr s) {
    go_check_printed_bytes_(s.ptr, s.len);
    return s.ptr ? s.ptr : "";
}

/** Go's `unsafe.String`: a view of `len` bytes. Panics if `len` < 0, or > 0 with a NULL `ptr`. */
GO_INLINE_ GoStr go_str_view(const char *ptr, ptrdiff_t len) {
    if (GO_UNLIKELY_(len < 0))
        go_panic_(GO_PANIC_SIZE, "runtime error: unsafe.String: len out of range");
    if (GO_UNLIKELY_(!ptr && len))
        go_panic_(GO_PANIC_MISUSE, "runtime error: unsafe.String: ptr is nil and len is not zero");
    return go_str_view_unchecked_(ptr, len);
}

/** A view of a C string. NULL gives the empty string. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str(const char *cstr) {
    return go_str_view_unchecked_(cstr, cstr ? (ptrdiff_t)strlen(cstr) : 0);
}

/** Go's `s[i]`. Panics unless 0 <= i < len. */
GO_INLINE_ uint8_t go_str_at(GoStr s, ptrdiff_t i) {
    go_check_index_(i, s.len);
    return (uint8_t)s.ptr[i];
}

/* s[lo:hi], unchecked. The test of `lo` avoids NULL + 0, which C forbids; it compiles to nothing.
 */
GO_INLINE_ GoStr go_str_part_(GoStr s, ptrdiff_t lo, ptrdiff_t hi) {
    return go_str_view_unchecked_(lo ? s.ptr + lo : s.ptr, hi - lo);
}

/** Go's `s[lo:hi]`, which shares the bytes. Panics unless 0 <= lo <= hi <= len. */
GO_INLINE_ GoStr go_str_slice(GoStr s, ptrdiff_t lo, ptrdiff_t hi) {
    go_check_slice_(lo, hi, s.len, GO_LIMIT_LENGTH_);
    return go_str_part_(s, lo, hi);
}

/** Go's `s[lo:]`. Panics unless 0 <= lo <= len. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_slice_from(GoStr s, ptrdiff_t lo) {
    return go_str_slice(s, lo, s.len);
}

/** Go's `a == b`. */
GO_MUST_USE_ GO_FUNC_ bool go_str_equal(GoStr a, GoStr b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, (size_t)a.len) == 0);
}

/** -1, 0 or 1 as `a` is before, equal to or after `b`: by unsigned bytes, a prefix first. */
GO_MUST_USE_ GO_FUNC_ int go_str_compare(GoStr a, GoStr b) {
    ptrdiff_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.ptr, b.ptr, (size_t)shared) : 0;
    return order ? (order > 0) - (order < 0) : (a.len > b.len) - (a.len < b.len);
}

/** Go's `a < b`. */
GO_MUST_USE_ GO_FUNC_ bool go_str_less(GoStr a, GoStr b) {
    return go_str_compare(a, b) < 0;
}

GO_END_C_

#endif
