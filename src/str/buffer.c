/*
 * A buffer's bytes lie in one *block* from its allocator:
 *
 *     [ read_ bytes, already read | len unread | NUL | free ]      size = read_ + cap + 1
 *                                 ^ ptr
 *
 * Reading only moves `ptr` on, so it ends no view. A write *rewinds*, which moves the unread bytes
 * to the start of the block, when it meets the end or when more has been read than is left. So each
 * byte moved is paid for by one that was read or written.
 *
 * The bytes read and unread together show how much of the block was needed since the last rewind.
 * A rewind or a truncation that finds this under a quarter halves the block. A buffer that is
 * filled and emptied again and again thus keeps its block, and one that had a single burst does
 * not.
 */
#include <gobits/buffer.h>
#include <gobits/str_search.h>
#include <gobits/utf8.h>

#include "printf.h"

/* The sizes of blocks are multiples of this, since no allocator gives less. */
#define BUFFER_UNIT 8
/* The least size to which a block grows. A first block has just the size that is asked for. */
#define BUFFER_LEAST_GROWN 64
/* A block of up to this size is not worth shrinking. */
#define BUFFER_ALWAYS_KEPT 1024

static char *buffer_block(const GoBuffer *buffer) {
    return buffer->ptr ? buffer->ptr - buffer->read_ : NULL;
}

static size_t buffer_block_size(const GoBuffer *buffer) {
    return buffer->ptr ? (size_t)(buffer->read_ + buffer->cap) + 1 : 0;
}

/* Takes `block` as the buffer's own, with the unread bytes at its start. */
static void buffer_adopt(GoBuffer *buffer, char *block, size_t size) {
    GO_ASSERT_((size_t)buffer->len < size);
    buffer->ptr = block;
    buffer->cap = (ptrdiff_t)size - 1;
    buffer->read_ = 0;
    block[buffer->len] = '\0';
}

/* Moves the unread bytes to the start of the block. */
static void buffer_rewind(GoBuffer *buffer) {
    char *block = buffer_block(buffer);
    if (buffer->read_ && buffer->len)
        memmove(block, buffer->ptr, (size_t)buffer->len);
    buffer_adopt(buffer, block, buffer_block_size(buffer));
}

/*
 * Moves the unread bytes, followed by `added`, to a new block. `added` may lie in the old block,
 * which is freed last.
 */
static bool buffer_move_to_new_block(GoBuffer *buffer, size_t size, GoStr added) {
    char *block = go_allocate_(buffer->alloc_, size, 1);
    if (!block)
        return false;
    go_copy_short_(block, buffer->ptr, (size_t)buffer->len);
    go_copy_short_(block + buffer->len, added.ptr, (size_t)added.len);
    go_release_(buffer->alloc_, buffer_block(buffer), buffer_block_size(buffer), 1);
    buffer->len += added.len;
    buffer_adopt(buffer, block, size);
    return true;
}

/* Changes the block for one of another size, in place if the allocator can. */
static bool buffer_resize(GoBuffer *buffer, size_t size) {
    if (buffer->read_)
        return buffer_move_to_new_block(buffer, size, GO_STR(""));
    char *block = go_resize_(buffer->alloc_, buffer->ptr, buffer_block_size(buffer), size, 1);
    if (block)
        buffer_adopt(buffer, block, size);
    return block != NULL;
}

/* Whether the block is to be halved, if n more bytes are about to be written. */
static bool buffer_is_oversized(const GoBuffer *buffer, ptrdiff_t n) {
    size_t size = buffer_block_size(buffer);
    return size > BUFFER_ALWAYS_KEPT &&
           (size_t)(buffer->read_ + buffer->len) + (size_t)n < size / 4;
}

/* The size of block in which to write n more bytes, which may be the present one. 0 if too large.
 */
static size_t buffer_size_for(const GoBuffer *buffer, ptrdiff_t n) {
    if ((size_t)n > GO_MAX_ALLOC_ - BUFFER_UNIT - (size_t)buffer->len)
        return 0;
    size_t size = buffer_block_size(buffer);
    size_t needed = GO_ROUND_UP_((size_t)(buffer->len + n) + 1, BUFFER_UNIT);
    if (size == 0)
        return needed;
    if (buffer_is_oversized(buffer, n))
        return size / 2;
    /* A rewind must win at least half as many bytes as it moves, or writes would be quadratic. */
    if (needed <= size && buffer->read_ >= buffer->len / 2)
        return size;
    size_t doubled = size <= (GO_MAX_ALLOC_ - BUFFER_UNIT) / 2 ? 2 * size : needed;
    if (doubled < BUFFER_LEAST_GROWN)
        doubled = BUFFER_LEAST_GROWN;
    return doubled > needed ? doubled : needed;
}

/* Makes a buffer that is not ready for n more bytes ready for them. */
static bool buffer_make_room(GoBuffer *buffer, ptrdiff_t n) {
    size_t size = buffer_size_for(buffer, n), old_size = buffer_block_size(buffer);
    if (size == 0)
        return false;
    if (size != old_size && buffer_resize(buffer, size))
        return true;
    if (size > old_size)
        return false;
    buffer_rewind(buffer); /* also where a smaller block was wanted, and could not be had */
    return true;
}

bool go_buffer_append_after_moving_(GoBuffer *buffer, GoStr s) {
    bool is_own_view =
        (uintptr_t)s.ptr - (uintptr_t)buffer_block(buffer) < buffer_block_size(buffer);
    if (is_own_view) {
        /* A rewind could overwrite it, and a resize could free it. */
        size_t size = buffer_size_for(buffer, s.len);
        if (size && buffer_move_to_new_block(buffer, size, s))
            return true;
        if (s.len > buffer->cap - buffer->len)
            return false;
    } else if (!buffer_make_room(buffer, s.len)) {
        return false;
    }
    go_buffer_append_in_place_(buffer, s);
    return true;
}

bool go_buffer_try_grow(GoBuffer *buffer, ptrdiff_t n) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "bytes.Buffer.Grow: negative count");
    return n == 0 || go_buffer_is_ready_for_(buffer, n) || buffer_make_room(buffer, n);
}

void go_buffer_grow(GoBuffer *buffer, ptrdiff_t n) {
    if (n > 0 && buffer_size_for(buffer, n) == 0)
        go_panic_(GO_PANIC_SIZE, "bytes.Buffer: too large");
    go_must_(go_buffer_try_grow(buffer, n));
}

void go_buffer_truncate(GoBuffer *buffer, ptrdiff_t n) {
    if (n < 0 || n > buffer->len)
        go_panic_(GO_PANIC_BOUNDS, "bytes.Buffer: truncation out of range");
    if (!buffer->ptr)
        return;
    bool oversized = buffer_is_oversized(buffer, 0);
    buffer->len = n;
    buffer->ptr[n] = '\0';
    if (n == 0)
        buffer_rewind(buffer);
    if (oversized)
        buffer_resize(buffer, buffer_block_size(buffer) / 2); /* if that fails, the block stays */
}

bool go_buffer_try_from(const GoAlloc *alloc, GoStr s, GoBuffer *out) {
    GoBuffer buffer = {.alloc_ = alloc};
    if (s.len > 0) {
        size_t size = buffer_size_for(&buffer, s.len);
        if (!size || !buffer_move_to_new_block(&buffer, size, s))
            return false;
    }
    *out = buffer;
    return true;
}

GoBuffer go_buffer_from(const GoAlloc *alloc, GoStr s) {
    GoBuffer buffer;
    go_must_(go_buffer_try_from(alloc, s, &buffer));
    return buffer;
}

bool go_buffer_try_clone(const GoAlloc *alloc, GoBuffer from, GoBuffer *out) {
    return go_buffer_try_from(alloc, go_buffer_str(from), out);
}

GoBuffer go_buffer_clone(const GoAlloc *alloc, GoBuffer from) {
    return go_buffer_from(alloc, go_buffer_str(from));
}

void go_buffer_free(GoBuffer *buffer) {
    go_release_(buffer->alloc_, buffer_block(buffer), buffer_block_size(buffer), 1);
    *buffer = (GoBuffer){.alloc_ = buffer->alloc_};
}

bool go_buffer_try_write_rune(GoBuffer *buffer, int32_t rune) {
    if ((uint32_t)rune < 0x80)
        return go_buffer_try_write_byte(buffer, rune);
    char encoded[GO_UTF8_MAX];
    int len = go_rune_encode(encoded, rune);
    return go_buffer_try_write(buffer, go_str_view_unchecked_(encoded, len));
}

void go_buffer_write_rune(GoBuffer *buffer, int32_t rune) {
    if (GO_LIKELY_(go_buffer_is_ready_for_(buffer, GO_UTF8_MAX)))
        go_buffer_add_written_(buffer, go_rune_encode(buffer->ptr + buffer->len, rune));
    else
        go_must_(go_buffer_try_write_rune(buffer, rune));
}

/* Long output is formatted in a block of its own, since an argument may be a view of the buffer. */
static GO_PRINTF_(2, 0) bool buffer_vprintf(GoBuffer *buffer, const char *format, va_list args,
                                            GoOnFailure_ on_failure) {
    char start[PRINTF_SHORT];
    int len = printf_short(start, format, args, on_failure);
    if (len < 0)
        return false;
    if (len < PRINTF_SHORT)
        return go_buffer_try_write(buffer, go_str_view_unchecked_(start, len));
    char *whole = go_allocate_(buffer->alloc_, (size_t)len + 1, 1);
    if (!whole)
        return false;
    printf_long(whole, len, format, args);
    bool written = go_buffer_try_write(buffer, go_str_view_unchecked_(whole, len));
    go_release_(buffer->alloc_, whole, (size_t)len + 1, 1);
    return written;
}

void go_buffer_vprintf(GoBuffer *buffer, const char *format, va_list args) {
    go_must_(buffer_vprintf(buffer, format, args, GO_OR_PANIC_));
}

bool go_buffer_try_vprintf(GoBuffer *buffer, const char *format, va_list args) {
    return buffer_vprintf(buffer, format, args, GO_OR_REPORT_);
}

void go_buffer_printf(GoBuffer *buffer, const char *format, ...) {
    va_list args;
    va_start(args, format);
    go_buffer_vprintf(buffer, format, args);
    va_end(args);
}

bool go_buffer_try_printf(GoBuffer *buffer, const char *format, ...) {
    va_list args;
    va_start(args, format);
    bool written = go_buffer_try_vprintf(buffer, format, args);
    va_end(args);
    return written;
}

int32_t go_buffer_read_rune(GoBuffer *buffer, int *width) {
    int bytes = 0;
    int32_t rune = -1;
    if (GO_LIKELY_(buffer->len > 0)) {
        rune = go_utf8_decode_(go_buffer_str(*buffer), 0, &bytes);
        go_buffer_skip_(buffer, bytes);
    }
    if (width)
        *width = bytes;
    return rune;
}

bool go_buffer_read_until(GoBuffer *buffer, int delimiter, GoStr *out) {
    ptrdiff_t at = go_str_index_byte(go_buffer_str(*buffer), delimiter);
    *out = go_buffer_next(buffer, at < 0 ? buffer->len : at + 1);
    return at >= 0;
}
