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

#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_

/**
 * Go's string header, word for word. The bytes may be anything and have no terminator.
 * It is a view: it never owns them and is never freed. `{0}` is the empty string.
 */
typedef struct GoStr {
    const char *ptr; /**< The first byte. May be NULL if `len` is 0. */
    ptrdiff_t len;   /**< The number of bytes. */
} GoStr;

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

/** Go's `unsafe.String`: a view of `len` bytes. Panics if `len` < 0, or > 0 with a NULL `ptr`. */
GO_INLINE_ GoStr go_str_view(const char *ptr, ptrdiff_t len);

/** A view of a C string. NULL gives the empty string. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str(const char *cstr);

/** Go's `s[i]`. Panics unless 0 <= i < len. */
GO_INLINE_ uint8_t go_str_at(GoStr s, ptrdiff_t i);

/** Go's `s[lo:hi]`, which shares the bytes. Panics unless 0 <= lo <= hi <= len. */
GO_INLINE_ GoStr go_str_slice(GoStr s, ptrdiff_t lo, ptrdiff_t hi);

/** Go's `s[lo:]`. Panics unless 0 <= lo <= len. */
GO_MUST_USE_ GO_INLINE_ GoStr go_str_slice_from(GoStr s, ptrdiff_t lo);

/** Go's `a == b`. */
GO_MUST_USE_ GO_FUNC_ bool go_str_equal(GoStr a, GoStr b);

/** Go's `s == "literal"`: go_str_equal() with GO_STR() of the literal. */
#define GO_STR_IS(s, literal) go_str_equal(s, GO_STR(literal))

/** -1, 0 or 1 as `a` is before, equal to or after `b`: by unsigned bytes, a prefix first. */
GO_MUST_USE_ GO_FUNC_ int go_str_compare(GoStr a, GoStr b);

/** Go's `a < b`. */
GO_MUST_USE_ GO_FUNC_ bool go_str_less(GoStr a, GoStr b);

GO_END_C_

#include <gobits/internal/text/str.h>

#endif
