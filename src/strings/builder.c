/*
 * The builder. The *capacity* that it reports follows Go's rule, which grows by a quarter. An arena
 * frees nothing, so allocating at each such step would use five times the final size. The *room*
 * that is really allocated therefore doubles, and the capacity grows within it until it no longer
 * fits. The room also has a byte for printf's NUL.
 *
 *     ptr -> [ len written | up to cap | up to room ]      cap < room, once there is any
 */
#include <gobits/builder.h>
#include <gobits/utf8.h>

#include "printf.h"
#include "result.h"

static void builder_check_not_copied(const GoBuilder *builder) {
    if (builder->self_ && builder->self_ != builder)
        go_panic_(GO_PANIC_MISUSE, "strings: illegal use of non-zero Builder copied by value");
}

static bool builder_set_cap(GoBuilder *builder, uint64_t cap, GoOnFailure_ on_failure) {
    if (cap >= (uint64_t)builder->room_) {
        uint64_t doubled = 2 * (uint64_t)builder->room_;
        uint64_t room = doubled > cap && doubled <= GO_MAX_ALLOC_ ? doubled : cap + 1;
        char *bytes = str_take(builder->arena_, room, on_failure);
        if (!bytes)
            return false;
        str_put(bytes, go_builder_str(builder));
        builder->ptr_ = bytes;
        builder->room_ = (ptrdiff_t)room;
    }
    builder->cap_ = (ptrdiff_t)cap;
    builder->self_ = builder;
    return true;
}

bool go_builder_make_room_(GoBuilder *builder, ptrdiff_t n, GoOnFailure_ on_failure) {
    builder_check_not_copied(builder);
    if (n <= builder->cap_ - builder->len_)
        return true;
    ptrdiff_t cap = -1;
    if (n <= PTRDIFF_MAX - builder->len_)
        cap = go_grow_cap_or_none_(GO_GROWTH_1_18, 1, builder->cap_, builder->len_ + n);
    if (cap < 0 && on_failure == GO_OR_PANIC_)
        go_panic_grow_();
    return cap >= 0 && builder_set_cap(builder, (uint64_t)cap, on_failure);
}

static bool builder_grow(GoBuilder *builder, ptrdiff_t n, GoOnFailure_ on_failure) {
    builder_check_not_copied(builder);
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "strings.Builder.Grow: negative count");
    if (n <= builder->cap_ - builder->len_)
        return true;
    uint64_t cap = 2 * (uint64_t)builder->cap_ + (uint64_t)n;
    return builder_set_cap(builder, cap <= GO_MAX_ALLOC_ ? go_round_size_((size_t)cap) : cap,
                           on_failure);
}

void go_builder_grow(GoBuilder *builder, ptrdiff_t n) {
    builder_grow(builder, n, GO_OR_PANIC_);
}

bool go_builder_try_grow(GoBuilder *builder, ptrdiff_t n) {
    return builder_grow(builder, n, GO_OR_REPORT_);
}

void go_builder_write_rune(GoBuilder *builder, int32_t rune) {
    char encoded[GO_UTF8_MAX];
    go_builder_write(builder, go_str_view_unchecked_(encoded, go_rune_encode(encoded, rune)));
}

bool go_builder_try_write_rune(GoBuilder *builder, int32_t rune) {
    char encoded[GO_UTF8_MAX];
    return go_builder_try_write(builder,
                                go_str_view_unchecked_(encoded, go_rune_encode(encoded, rune)));
}

static GO_PRINTF_(2, 0) bool builder_vprintf(GoBuilder *builder, const char *format, va_list args,
                                             GoOnFailure_ on_failure) {
    char start[PRINTF_SHORT];
    int len = printf_short(start, format, args, on_failure);
    if (len < 0)
        return false;
    if (len < PRINTF_SHORT)
        return go_builder_append_(builder, go_str_view_unchecked_(start, len), on_failure);
    if (!go_builder_make_room_(builder, len, on_failure))
        return false;
    printf_long(builder->ptr_ + builder->len_, len, format, args);
    builder->len_ += len;
    return true;
}

void go_builder_vprintf(GoBuilder *builder, const char *format, va_list args) {
    builder_vprintf(builder, format, args, GO_OR_PANIC_);
}

bool go_builder_try_vprintf(GoBuilder *builder, const char *format, va_list args) {
    return builder_vprintf(builder, format, args, GO_OR_REPORT_);
}

void go_builder_printf(GoBuilder *builder, const char *format, ...) {
    va_list args;
    va_start(args, format);
    go_builder_vprintf(builder, format, args);
    va_end(args);
}

bool go_builder_try_printf(GoBuilder *builder, const char *format, ...) {
    va_list args;
    va_start(args, format);
    bool written = go_builder_try_vprintf(builder, format, args);
    va_end(args);
    return written;
}

GoStr go_str_printf(GoArena *arena, const char *format, ...) {
    GoBuilder builder = go_builder_make(arena);
    va_list args;
    va_start(args, format);
    go_builder_vprintf(&builder, format, args);
    va_end(args);
    return go_builder_str(&builder);
}

bool go_str_try_printf(GoArena *arena, GoStr *out, const char *format, ...) {
    GoBuilder builder = go_builder_make(arena);
    va_list args;
    va_start(args, format);
    bool written = go_builder_try_vprintf(&builder, format, args);
    va_end(args);
    return written && str_deliver(go_builder_str(&builder), out);
}
