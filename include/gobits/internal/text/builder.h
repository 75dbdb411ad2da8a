/* The bodies and private parts of gobits/builder.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_BUILDER_H
#define GOBITS_INTERNAL_TEXT_BUILDER_H

#include <gobits/internal/platform/copy.h>
#include <gobits/internal/slice/core.h>

GO_BEGIN_C_

GO_INLINE_ GoBuilder go_builder_make(GoArena *arena) {
    GoBuilder builder = {NULL, 0, 0, 0, NULL, arena};
    return builder;
}

GO_INLINE_ GoStr go_builder_str(const GoBuilder *builder) {
    return go_str_view_unchecked_(builder->ptr_, builder->len_);
}

GO_INLINE_ ptrdiff_t go_builder_len(const GoBuilder *builder) {
    return builder->len_;
}

GO_INLINE_ ptrdiff_t go_builder_cap(const GoBuilder *builder) {
    return builder->cap_;
}

GO_INLINE_ void go_builder_reset(GoBuilder *builder) {
    *builder = go_builder_make(builder->arena_);
}

/* Checks for a copied builder, and makes room for n more bytes as append would. */
GO_API_ bool go_builder_make_room_(GoBuilder *builder, ptrdiff_t n, GoOnFailure_ on_failure);

GO_INLINE_ bool go_builder_append_(GoBuilder *builder, GoStr s, GoOnFailure_ on_failure) {
    if (GO_UNLIKELY_(builder->self_ != builder || s.len > builder->cap_ - builder->len_) &&
        !go_builder_make_room_(builder, s.len, on_failure))
        return false;
    ptrdiff_t len = builder->len_;
    builder->len_ = len + s.len;
    if (s.len)
        go_copy_short_(builder->ptr_ + len, s.ptr, (size_t)s.len);
    return true;
}

GO_FUNC_ void go_builder_write(GoBuilder *builder, GoStr s) {
    go_builder_append_(builder, s, GO_OR_PANIC_);
}

GO_FUNC_ bool go_builder_try_write(GoBuilder *builder, GoStr s) {
    return go_builder_append_(builder, s, GO_OR_REPORT_);
}

GO_FUNC_ void go_builder_write_byte(GoBuilder *builder, int byte) {
    char low = (char)byte;
    go_builder_append_(builder, go_str_view_unchecked_(&low, 1), GO_OR_PANIC_);
}

GO_FUNC_ bool go_builder_try_write_byte(GoBuilder *builder, int byte) {
    char low = (char)byte;
    return go_builder_append_(builder, go_str_view_unchecked_(&low, 1), GO_OR_REPORT_);
}

GO_END_C_

#endif
