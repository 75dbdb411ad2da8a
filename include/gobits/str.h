/**
 * @file
 * Strings: immutable bytes with a length, and the operations that need no memory.
 */
#ifndef GOBITS_STR_H
#define GOBITS_STR_H

#include <gobits/internal/bounds.h>

GO_BEGIN_C_

/**
 * Go's string header, word for word. The bytes may be anything and have no terminator.
 * It is a view: it never owns them and is never freed. `{0}` is the empty string.
 */
typedef struct GoStr {
    const char *ptr; /**< The first byte. May be NULL if `len` is 0. */
    ptrdiff_t len;   /**< The number of bytes. */
} GoStr;

GO_INLINE_ GoStr go_str_view_(const char *ptr, ptrdiff_t len) {
    GoStr s = {ptr, len};
    return s;
}

/** A string from a literal, embedded NULs included. Anything else is a compile error. */
#define GO_STR(literal) go_str_view_("" literal "", (ptrdiff_t)sizeof(literal) - 1)

/** A view of a C string. NULL gives the empty string. */
GO_INLINE_ GoStr go_str(const char *cstr) {
    return go_str_view_(cstr, cstr ? (ptrdiff_t)strlen(cstr) : 0);
}

/** Go's `a == b`. */
GO_FUNC_ bool go_str_equal(GoStr a, GoStr b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, (size_t)a.len) == 0);
}

GO_END_C_

#endif
