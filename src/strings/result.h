/*
 * What the operations that make strings share. Each is written once, takes a GoOnFailure_, and
 * under GO_OR_REPORT_ returns a negative length for failure; its two public forms wrap that.
 */
#ifndef GOBITS_SRC_STRINGS_RESULT_H
#define GOBITS_SRC_STRINGS_RESULT_H

#include <gobits/internal/platform/copy.h>
#include <gobits/internal/slice/core.h>
#include <gobits/str.h>

#include "../memory/arena.h"
#include "../platform/sanitizer.h"

/* What an algorithm that serves both Go's `strings` and its `bytes` is working for. */
typedef enum TextKind { TEXT_STRING, TEXT_BYTES } TextKind;

#define STR_FAILED go_str_view_unchecked_(NULL, -1)

GO_INLINE_ bool str_deliver(GoStr result, GoStr *out) {
    if (result.len >= 0)
        *out = result;
    return result.len >= 0;
}

GO_INLINE_ GoStr str_too_long(const char *message, GoOnFailure_ on_failure) {
    if (on_failure == GO_OR_PANIC_)
        go_panic_(GO_PANIC_SIZE, "%s", message);
    return STR_FAILED;
}

#define STR_PAST_LIMIT "runtime error: makeslice: len out of range"

/* Storage for count elements that are not initialised, or NULL. */
GO_INLINE_ void *str_take_array(GoArena *arena, uint64_t count, size_t size, size_t align,
                                GoOnFailure_ on_failure) {
    if (GO_UNLIKELY_(count > GO_MAX_ALLOC_ / size)) {
        str_too_long(STR_PAST_LIMIT, on_failure);
        return NULL;
    }
    void *ptr = go_arena_take_(arena, (size_t)count * size, align);
    if (GO_UNLIKELY_(!ptr) && on_failure == GO_OR_PANIC_)
        go_panic_out_of_memory_();
    return ptr;
}

/* The same for text. Most strings are short, and a call to the arena would be much of their cost.
 */
GO_INLINE_ char *str_take(GoArena *arena, uint64_t len, GoOnFailure_ on_failure) {
    if (GO_LIKELY_(go_alloc_is_arena_((const GoAlloc *)arena) && !go_asan_present_() &&
                   len < (uint64_t)(arena->end - arena->next))) {
        char *bytes = arena->next;
        arena->next += len;
        return bytes;
    }
    return (char *)str_take_array(arena, len, 1, 1, on_failure);
}

/* Copies s and returns the end of the copy. */
GO_INLINE_ char *str_put(char *to, GoStr s) {
    go_copy_short_(to, s.ptr, (size_t)s.len);
    return to + s.len;
}

/*
 * A copy of s in the arena. An operation that changes nothing returns this, where Go returns s
 * itself: s may be a view of bytes that are about to be reused, even if they lie in the same arena.
 */
GO_INLINE_ GoStr str_clone(GoArena *arena, GoStr s, GoOnFailure_ on_failure) {
    if (s.len == 0)
        return GO_STR("");
    char *bytes = str_take(arena, (uint64_t)s.len, on_failure);
    if (!bytes)
        return STR_FAILED;
    str_put(bytes, s);
    return go_str_view_unchecked_(bytes, s.len);
}

#endif
