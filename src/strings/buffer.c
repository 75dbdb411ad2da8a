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
 * Only a write may end a view, so a reset or a truncation neither moves nor frees anything. What
 * they would like done, they leave in `pending_` for the next write. A truncation does have to put
 * its NUL on a byte of the old text. So `covered_` always holds the byte that is under the NUL, and
 * a view that is written back gets it again.
 *
 * Each rewind, reset or truncation ends a *turn*. A turn is *idle* if the bytes read, unread and
 * asked for come to under a quarter of the block. After enough idle turns in a row, each further
 * one halves the block. How many are enough, the *patience*, doubles after each such run. So a
 * buffer that had a single burst gives its block back, and one that has them regularly keeps it.
 */
#include <gobits/buffer.h>
#include <gobits/internal/owner.h>
#include <gobits/strings.h>
#include <gobits/utf8.h>

#include "../memory/traits.h"
#include "printf.h"

GO_STATIC_ASSERT_(offsetof(GoBuffer, alloc_) == GO_BUFFER_ALLOC_OFFSET_,
                  "containers set the allocator of the zero buffers that they make");

/* The sizes of blocks are multiples of this, since no allocator gives less. */
#define BUFFER_UNIT 8
/* The least size to which a block grows. A first block has just the size that is asked for. */
#define BUFFER_LEAST_GROWN 64
/* A block of up to this size is not worth shrinking. */
#define BUFFER_ALWAYS_KEPT 1024
/* The patience, in turns, at first and at most. */
#define BUFFER_LEAST_PATIENCE 8
#define BUFFER_MOST_PATIENCE 1024

/* The values of `pending_`. Any but the first sends the next write down the slow path. */
enum {
    BUFFER_SETTLED,
    BUFFER_WAS_RESET,   /* `ptr` waits at the old text's NUL, and `cap` already spans the block */
    BUFFER_MAY_SHRINK,  /* a truncation used up the patience */
    BUFFER_WAS_RESERVED /* the caller may have written from the NUL on */
};

static char *buffer_block(const GoBuffer *buffer) {
    return buffer->ptr ? buffer->ptr - buffer->read_ : NULL;
}

static size_t buffer_block_size(const GoBuffer *buffer) {
    ptrdiff_t before_cap = buffer->pending_ == BUFFER_WAS_RESET ? 0 : buffer->read_;
    return buffer->ptr ? (size_t)(before_cap + buffer->cap) + 1 : 0;
}

/* Puts the buffer in the state of the diagram. */
GO_INLINE_ void buffer_settle(GoBuffer *buffer) {
    if (buffer->pending_ == BUFFER_WAS_RESET)
        buffer->cap -= buffer->read_;
    else if (buffer->pending_ == BUFFER_WAS_RESERVED)
        go_buffer_add_written_(buffer, 0);
    buffer->pending_ = BUFFER_SETTLED;
}

/* Takes the NUL away. The caller must put it somewhere again. */
static void buffer_uncover(GoBuffer *buffer) {
    buffer->ptr[buffer->len] = buffer->covered_;
}

/* Takes `block` as the buffer's own, with the unread bytes at its start. */
static void buffer_adopt(GoBuffer *buffer, char *block, size_t size) {
    GO_ASSERT_((size_t)buffer->len < size);
    buffer->ptr = block;
    buffer->cap = (ptrdiff_t)size - 1;
    buffer->read_ = 0;
    go_buffer_add_written_(buffer, 0);
}

/* Moves the unread bytes to the start of the block. */
GO_INLINE_ void buffer_rewind(GoBuffer *buffer) {
    char *block = buffer_block(buffer);
    buffer_uncover(buffer);
    if (buffer->read_ && buffer->len)
        memmove(block, buffer->ptr, (size_t)buffer->len);
    buffer_adopt(buffer, block, buffer_block_size(buffer));
}

/*
 * Moves the unread bytes, followed by `added`, to a new block. `added` may lie in the old block,
 * which is freed last.
 */
static bool buffer_move_to_new_block(GoBuffer *buffer, size_t size, GoStr added) {
    char *old_block = buffer_block(buffer), *block = go_allocate_(buffer->alloc_, size, 1);
    if (!block)
        return false;
    if (old_block)
        buffer_uncover(buffer);
    go_copy_short_(block, buffer->ptr, (size_t)buffer->len);
    go_copy_short_(block + buffer->len, added.ptr, (size_t)added.len);
    buffer->seal_ = go_reseal_(buffer->seal_, (uintptr_t)old_block, (uintptr_t)block);
    go_release_(buffer->alloc_, old_block, buffer_block_size(buffer), 1);
    buffer->len += added.len;
    buffer_adopt(buffer, block, size);
    return true;
}

/* Changes the block for one of another size, in place if the allocator can. */
static bool buffer_resize(GoBuffer *buffer, size_t size) {
    if (buffer->read_)
        return buffer_move_to_new_block(buffer, size, GO_STR(""));
    uintptr_t old_block = (uintptr_t)buffer->ptr;
    char *block = go_resize_(buffer->alloc_, buffer->ptr, buffer_block_size(buffer), size, 1);
    if (!block)
        return false;
    buffer->seal_ = go_reseal_(buffer->seal_, old_block, (uintptr_t)block);
    buffer_adopt(buffer, block, size);
    return true;
}

/* Whether this turn is idle, if n more bytes are about to be written. */
static bool buffer_is_idle(const GoBuffer *buffer, ptrdiff_t n) {
    size_t size = buffer_block_size(buffer);
    return size > BUFFER_ALWAYS_KEPT &&
           (size_t)(buffer->read_ + buffer->len) + (size_t)n < size / 4;
}

static int buffer_patience(const GoBuffer *buffer) {
    return BUFFER_LEAST_PATIENCE + buffer->extra_patience_;
}

static bool buffer_may_shrink(const GoBuffer *buffer) {
    return buffer->idle_turns_ == buffer_patience(buffer);
}

GO_INLINE_ void buffer_end_turn(GoBuffer *buffer, ptrdiff_t n) {
    if (buffer_is_idle(buffer, n)) {
        if (!buffer_may_shrink(buffer))
            buffer->idle_turns_++;
        return;
    }
    if (buffer_may_shrink(buffer) && buffer_patience(buffer) < BUFFER_MOST_PATIENCE)
        buffer->extra_patience_ = (uint16_t)(buffer->extra_patience_ + buffer_patience(buffer));
    buffer->idle_turns_ = 0;
}

static bool buffer_is_too_large(const GoBuffer *buffer, ptrdiff_t n) {
    return (size_t)n > GO_MAX_ALLOC_ - BUFFER_UNIT - (size_t)buffer->len;
}

/* A rewind must win at least half as many bytes as it moves, or writes would be quadratic. */
static bool buffer_is_worth_rewinding(const GoBuffer *buffer) {
    return buffer->read_ >= buffer->len / 2;
}

/*
 * Ends the turn, and gives the size of block in which to write n more bytes. That may be the
 * present size. It is 0 if they are too many.
 */
static size_t buffer_plan(GoBuffer *buffer, ptrdiff_t n) {
    if (buffer_is_too_large(buffer, n))
        return 0;
    size_t size = buffer_block_size(buffer);
    size_t needed = GO_ROUND_UP_((size_t)(buffer->len + n) + 1, BUFFER_UNIT);
    if (size == 0)
        return needed;
    buffer_end_turn(buffer, n);
    if (buffer_may_shrink(buffer))
        return size / 2;
    if (n <= buffer->cap - buffer->len || (needed <= size && buffer_is_worth_rewinding(buffer)))
        return size;
    size_t doubled = size <= (GO_MAX_ALLOC_ - BUFFER_UNIT) / 2 ? 2 * size : needed;
    if (doubled < BUFFER_LEAST_GROWN)
        doubled = BUFFER_LEAST_GROWN;
    return doubled > needed ? doubled : needed;
}

/* Makes a buffer ready for n more bytes. */
static bool buffer_make_room(GoBuffer *buffer, ptrdiff_t n) {
    if (!buffer->ptr && !buffer->alloc_)
        buffer->alloc_ = go_allocator_around_(buffer);
    buffer_settle(buffer);
    size_t size = buffer_plan(buffer, n), old_size = buffer_block_size(buffer);
    if (size == 0)
        return false;
    if (size != old_size && buffer_resize(buffer, size))
        return true;
    if (size > old_size)
        return false;
    /* The block stays, also where a smaller one was wanted and could not be had. */
    if (buffer_is_worth_rewinding(buffer))
        buffer_rewind(buffer);
    return true;
}

/* Appends a view of the buffer's own block, which a rewind could overwrite and a resize free. */
GO_OUTLINE_ bool buffer_append_own_view(GoBuffer *buffer, GoStr s) {
    bool was_reset = buffer->pending_ == BUFFER_WAS_RESET;
    buffer_settle(buffer);
    if (was_reset)
        buffer_rewind(buffer); /* which moves no byte */
    bool fits = s.len <= buffer->cap - buffer->len;
    /* The rest of a text that was cut off may be written back next, so then the block stays. */
    if (!fits || !go_buffer_has_cut_(buffer, s)) {
        size_t size = buffer_plan(buffer, s.len);
        if (size && buffer_move_to_new_block(buffer, size, s))
            return true;
        if (!fits)
            return false;
    }
    buffer_uncover(buffer);
    memmove(buffer->ptr + buffer->len, s.ptr, (size_t)s.len);
    go_buffer_add_written_(buffer, s.len);
    return true;
}

bool go_buffer_append_slowly_(GoBuffer *buffer, GoStr s) {
    if ((uintptr_t)s.ptr - (uintptr_t)buffer_block(buffer) < buffer_block_size(buffer))
        return buffer_append_own_view(buffer, s);
    if (buffer->pending_ == BUFFER_WAS_RESET && s.len <= buffer->cap &&
        !buffer_may_shrink(buffer)) {
        buffer_settle(buffer); /* the usual case, whose turn the reset has already ended */
        buffer_rewind(buffer);
    } else if (!buffer_make_room(buffer, s.len)) {
        return false;
    }
    go_buffer_append_in_place_(buffer, s);
    return true;
}

bool go_buffer_try_grow(GoBuffer *buffer, ptrdiff_t n) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "bytes.Buffer.Grow: negative count");
    if (n == 0)
        return true;
    if (!go_buffer_is_ready_for_(buffer, n))
        return buffer_make_room(buffer, n);
    if (!buffer_is_idle(buffer, n))
        buffer_end_turn(buffer, n); /* room that is asked for counts as used */
    return true;
}

static void buffer_check_size(const GoBuffer *buffer, ptrdiff_t n) {
    if (n > 0 && buffer_is_too_large(buffer, n))
        go_panic_(GO_PANIC_SIZE, "bytes.Buffer: too large");
}

void go_buffer_grow(GoBuffer *buffer, ptrdiff_t n) {
    buffer_check_size(buffer, n);
    go_must_(go_buffer_try_grow(buffer, n));
}

bool go_buffer_try_reserve(GoBuffer *buffer, ptrdiff_t n, GoByteSlice *out) {
    /* A read of 0 bytes would look like the end of the input. */
    if (!go_buffer_try_grow(buffer, n == 0 ? 1 : n))
        return false;
    buffer->pending_ = BUFFER_WAS_RESERVED;
    ptrdiff_t room = buffer->cap - buffer->len;
    *out = (GoByteSlice){(uint8_t *)buffer->ptr + buffer->len, room, room};
    return true;
}

GoByteSlice go_buffer_reserve(GoBuffer *buffer, ptrdiff_t n) {
    GoByteSlice room;
    buffer_check_size(buffer, n);
    go_must_(go_buffer_try_reserve(buffer, n, &room));
    return room;
}

void go_buffer_commit(GoBuffer *buffer, ptrdiff_t n) {
    if (buffer->pending_ != BUFFER_WAS_RESERVED)
        go_panic_(GO_PANIC_MISUSE, "go_buffer_commit: no space is reserved; call go_buffer_reserve "
                                   "before each commit, with no write in between");
    if (n < 0 || n > buffer->cap - buffer->len)
        go_panic_(GO_PANIC_BOUNDS, "go_buffer_commit: count %td out of range with %td reserved", n,
                  buffer->cap - buffer->len);
    buffer->pending_ = BUFFER_SETTLED;
    go_buffer_add_written_(buffer, n);
}

void go_buffer_reset(GoBuffer *buffer) {
    if (!buffer->ptr)
        return;
    buffer_settle(buffer);
    buffer_end_turn(buffer, 0);
    go_buffer_next(buffer, buffer->len);
    buffer->cap += buffer->read_;
    buffer->pending_ = BUFFER_WAS_RESET;
}

void go_buffer_truncate(GoBuffer *buffer, ptrdiff_t n) {
    if (n < 0 || n > buffer->len)
        go_panic_(GO_PANIC_BOUNDS, "bytes.Buffer: truncation out of range");
    if (n == 0) {
        go_buffer_reset(buffer);
        return;
    }
    buffer_settle(buffer);
    buffer_end_turn(buffer, 0);
    buffer_uncover(buffer);
    buffer->len = n;
    go_buffer_add_written_(buffer, 0);
    if (buffer_may_shrink(buffer))
        buffer->pending_ = BUFFER_MAY_SHRINK;
}

bool go_buffer_try_from(const GoAlloc *alloc, GoStr s, GoBuffer *out) {
    GoBuffer buffer = {.alloc_ = alloc};
    if (s.len > 0) {
        size_t size = buffer_plan(&buffer, s.len);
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

static uint64_t buffer_identity(const void *bytes) {
    GoBuffer buffer;
    memcpy(&buffer, bytes, sizeof buffer);
    return go_identity_(buffer.seal_, (uintptr_t)buffer.ptr - (uintptr_t)buffer.read_);
}

void go_buffer_free(GoBuffer *buffer) {
    if (!go_lives_on_(buffer, buffer, sizeof *buffer, buffer_identity) && buffer->ptr)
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
    const GoAlloc *alloc = buffer->alloc_; /* which the first write may set */
    char *whole = go_allocate_(alloc, (size_t)len + 1, 1);
    if (!whole)
        return false;
    printf_long(whole, len, format, args);
    bool written = go_buffer_try_write(buffer, go_str_view_unchecked_(whole, len));
    go_release_(alloc, whole, (size_t)len + 1, 1);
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
