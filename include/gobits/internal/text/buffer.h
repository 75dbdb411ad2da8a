/* The bodies and private parts of gobits/buffer.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_BUFFER_H
#define GOBITS_INTERNAL_TEXT_BUFFER_H

#include <gobits/internal/platform/copy.h>

GO_BEGIN_C_

GO_INLINE_ GoStr go_buffer_str(GoBuffer buffer) {
    return go_str_view_unchecked_(buffer.ptr, buffer.len);
}

GO_INLINE_ const char *go_buffer_cstr(GoBuffer buffer) {
    if (GO_UNLIKELY_(buffer.ptr && buffer.ptr[buffer.len]))
        go_panic_(GO_PANIC_MISUSE,
                  "go_buffer_cstr: the NUL was overwritten; commit reserved space "
                  "first, and use only the copy of a buffer that was written last");
    return buffer.ptr ? buffer.ptr : "";
}

GO_INLINE_ GoByteSlice go_buffer_bytes(GoBuffer buffer) {
    GoByteSlice bytes = {(uint8_t *)buffer.ptr, buffer.len, buffer.len};
    return bytes;
}

/* The space of bytes that were read is reused once they outnumber the unread ones by this many. */
#define GO_BUFFER_LAG_ 1024

/* Whether n more bytes, n > 0, go straight after the others. */
GO_INLINE_ bool go_buffer_is_ready_for_(const GoBuffer *buffer, ptrdiff_t n) {
    return n <= buffer->cap - buffer->len && buffer->read_ - GO_BUFFER_LAG_ <= buffer->len &&
           !buffer->pending_;
}

/* Whether s, which is not empty, is a view that reaches past the unread bytes. */
GO_INLINE_ bool go_buffer_has_cut_(const GoBuffer *buffer, GoStr s) {
    uintptr_t last = (uintptr_t)s.ptr + (size_t)s.len - 1;
    return last - ((uintptr_t)buffer->ptr + (size_t)buffer->len) <=
           (size_t)(buffer->cap - buffer->len);
}

/* Puts the NUL at `end`, and remembers the byte that it covers. */
GO_INLINE_ void go_buffer_terminate_(GoBuffer *buffer, char *end) {
    buffer->covered_ = *end;
    *end = '\0';
}

/* Appends s to a buffer that has room for it, and has not cut it. */
GO_INLINE_ void go_buffer_append_in_place_(GoBuffer *buffer, GoStr s) {
    char *end = buffer->ptr + buffer->len;
    buffer->len += s.len;
    go_copy_short_(end, s.ptr, (size_t)s.len);
    go_buffer_terminate_(buffer, end + s.len);
}

/* Counts as unread the n bytes that the caller has put after the others, within the capacity. */
GO_INLINE_ void go_buffer_add_written_(GoBuffer *buffer, ptrdiff_t n) {
    GO_ASSERT_(buffer->ptr && n <= buffer->cap - buffer->len);
    buffer->len += n;
    go_buffer_terminate_(buffer, buffer->ptr + buffer->len);
}

/* Appends s, which is not empty, to a buffer in any state. */
GO_API_ bool go_buffer_append_slowly_(GoBuffer *buffer, GoStr s);

GO_FUNC_ bool go_buffer_try_write(GoBuffer *buffer, GoStr s) {
    if (s.len <= 0)
        return true;
    if (GO_UNLIKELY_(!go_buffer_is_ready_for_(buffer, s.len) || go_buffer_has_cut_(buffer, s)))
        return go_buffer_append_slowly_(buffer, s);
    go_buffer_append_in_place_(buffer, s);
    return true;
}

GO_FUNC_ void go_buffer_write(GoBuffer *buffer, GoStr s) {
    go_must_(go_buffer_try_write(buffer, s));
}

GO_FUNC_ bool go_buffer_try_write_byte(GoBuffer *buffer, int byte) {
    if (GO_UNLIKELY_(!go_buffer_is_ready_for_(buffer, 1)) && !go_buffer_try_grow(buffer, 1))
        return false;
    char *end = buffer->ptr + buffer->len++;
    end[0] = (char)byte;
    go_buffer_terminate_(buffer, end + 1);
    return true;
}

GO_FUNC_ void go_buffer_write_byte(GoBuffer *buffer, int byte) {
    go_must_(go_buffer_try_write_byte(buffer, byte));
}

/* Counts n bytes as read, where 0 < n <= len. */
GO_INLINE_ void go_buffer_skip_(GoBuffer *buffer, ptrdiff_t n) {
    buffer->ptr += n;
    buffer->len -= n;
    buffer->cap -= n;
    buffer->read_ += n;
}

GO_INLINE_ GoStr go_buffer_next(GoBuffer *buffer, ptrdiff_t n) {
    if (GO_UNLIKELY_(n < 0))
        go_panic_(GO_PANIC_BOUNDS, "bytes.Buffer.Next: negative count");
    GoStr taken = go_str_view_unchecked_(buffer->ptr, n < buffer->len ? n : buffer->len);
    if (taken.len)
        go_buffer_skip_(buffer, taken.len);
    return taken;
}

GO_INLINE_ int go_buffer_read_byte(GoBuffer *buffer) {
    return buffer->len > 0 ? (uint8_t)*go_buffer_next(buffer, 1).ptr : -1;
}

GO_END_C_

#endif
