/* Strings made from others. No result shares a byte with an argument. */
#include "join.h"

#include <gobits/strings.h>

GO_INLINE_ GoStr str_concat(GoArena *arena, const GoStr *parts, ptrdiff_t count,
                            GoOnFailure_ on_failure) {
    if (count < 0)
        go_panic_(GO_PANIC_SIZE, "negative count of strings to concatenate");
    ptrdiff_t len = total_len(TEXT_STRING, parts, count);
    if (len <= 0)
        return len ? str_too_long("string concatenation too long", on_failure) : GO_STR("");
    char *bytes = str_take(arena, (uint64_t)len, on_failure);
    if (!bytes)
        return STR_FAILED;
    char *end = bytes;
    for (ptrdiff_t i = 0; i < count; i++)
        end = str_put(end, parts[i]);
    return go_str_view_unchecked_(bytes, len);
}

GoStr go_str_concat(GoArena *arena, const GoStr *parts, ptrdiff_t count) {
    return str_concat(arena, parts, count, GO_OR_PANIC_);
}

bool go_str_try_concat(GoArena *arena, const GoStr *parts, ptrdiff_t count, GoStr *out) {
    return str_deliver(str_concat(arena, parts, count, GO_OR_REPORT_), out);
}

static GoStr str_join(GoArena *arena, GoStrSlice parts, GoStr sep, GoOnFailure_ on_failure) {
    return text_join(TEXT_STRING, arena, parts.ptr, parts.len, sep, on_failure);
}

GoStr go_str_join(GoArena *arena, GoStrSlice parts, GoStr sep) {
    return str_join(arena, parts, sep, GO_OR_PANIC_);
}

bool go_str_try_join(GoArena *arena, GoStrSlice parts, GoStr sep, GoStr *out) {
    return str_deliver(str_join(arena, parts, sep, GO_OR_REPORT_), out);
}

/* The run that is copied stops doubling at this size, so that it stays in the first-level cache. */
#define REPEAT_RUN_MAX (8 << 10)

GoStr go_text_repeat_(TextKind kind, GoArena *arena, GoStr s, ptrdiff_t count,
                      GoOnFailure_ on_failure) {
    if (count < 0)
        go_panic_(GO_PANIC_SIZE, "%s: negative Repeat count",
                  kind == TEXT_STRING ? "strings" : "bytes");
    ptrdiff_t len = checked_len(0, count, s.len);
    if (len < 0)
        return str_too_long(kind == TEXT_STRING ? "strings: Repeat output length overflow"
                                                : "bytes: Repeat output length overflow",
                            on_failure);
    if (len == 0)
        return GO_STR(""); /* under a collector, an empty view of s would keep all of s alive */

    char *bytes = str_take(arena, (uint64_t)len, on_failure);
    if (!bytes)
        return STR_FAILED;
    str_put(bytes, s);
    for (ptrdiff_t done = s.len, run = s.len, n; done < len; done += n) {
        if (run < REPEAT_RUN_MAX)
            run = done;
        n = len - done < run ? len - done : run;
        memcpy(bytes + done, bytes, (size_t)n);
    }
    return go_str_view_unchecked_(bytes, len);
}

GoStr go_str_repeat(GoArena *arena, GoStr s, ptrdiff_t count) {
    return go_text_repeat_(TEXT_STRING, arena, s, count, GO_OR_PANIC_);
}

bool go_str_try_repeat(GoArena *arena, GoStr s, ptrdiff_t count, GoStr *out) {
    return str_deliver(go_text_repeat_(TEXT_STRING, arena, s, count, GO_OR_REPORT_), out);
}

GoStr go_text_replace_(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n,
                       GoOnFailure_ on_failure) {
    ptrdiff_t len = checked_len(s.len - n * from.len, n, to.len);
    if (len < 0)
        return str_too_long(STR_PAST_LIMIT, on_failure);

    char *bytes = str_take(arena, (uint64_t)len, on_failure), *end = bytes;
    if (!bytes)
        return STR_FAILED;
    if (from.len == 0) {
        end = str_put(end, to);
        n--;
    }
    ptrdiff_t done = 0;
    for (GoStrIter it = go_str_split_iter(s, from); n > 0 && go_str_next(&it); n--) {
        end = str_put(str_put(end, it.str), to);
        done += it.str.len + from.len;
    }
    str_put(end, go_str_part_(s, done, s.len));
    return go_str_view_unchecked_(bytes, len);
}

static GoStr str_replace(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n,
                         GoOnFailure_ on_failure) {
    n = go_str_equal(from, to) ? 0 : text_count_up_to(s, from, n);
    return n == 0 ? str_clone(arena, s, on_failure)
                  : go_text_replace_(arena, s, from, to, n, on_failure);
}

GoStr go_str_replace(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n) {
    return str_replace(arena, s, from, to, n, GO_OR_PANIC_);
}

bool go_str_try_replace(GoArena *arena, GoStr s, GoStr from, GoStr to, ptrdiff_t n, GoStr *out) {
    return str_deliver(str_replace(arena, s, from, to, n, GO_OR_REPORT_), out);
}

GoStr go_str_replace_all(GoArena *arena, GoStr s, GoStr from, GoStr to) {
    return go_str_replace(arena, s, from, to, -1);
}

bool go_str_try_replace_all(GoArena *arena, GoStr s, GoStr from, GoStr to, GoStr *out) {
    return go_str_try_replace(arena, s, from, to, -1, out);
}

GoStr go_str_clone(GoArena *arena, GoStr s) {
    return str_clone(arena, s, GO_OR_PANIC_);
}

bool go_str_try_clone(GoArena *arena, GoStr s, GoStr *out) {
    return str_deliver(str_clone(arena, s, GO_OR_REPORT_), out);
}
