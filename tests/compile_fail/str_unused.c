/* Dropping a result that is a call's only effect draws a warning, which is made an error here. */
#include <gobits/bytes.h>
#include <gobits/strings.h>

#if defined(__clang__) || __GNUC__ >= 11
#pragma GCC diagnostic error "-Wunused-result"
#elif FAULT
#error "this compiler cannot warn of an unused-result"
#endif

GoStr tidy(GoArena *arena, GoStr line, GoByteSlice bytes) {
#if FAULT == 1 /* unused-result */
    go_str_trim_space(line);
#elif FAULT == 2 /* unused-result */
    go_str_replace_all(arena, line, GO_STR("a"), GO_STR("b"));
#elif FAULT == 3 /* unused-result */
    go_bytes_trim_space(bytes);
#endif
    return GO_CONCAT(arena, line, go_str_view_bytes(bytes));
}
