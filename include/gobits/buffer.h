/**
 * @file
 * A string that owns its bytes, which is also Go's `bytes.Buffer`: writes add to its end, and reads
 * take from its start. As the value of a map, it gives Go's `map[string]string`:
 *
 *     GO_MAP(Names, GoStr, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone));
 *
 *     Names_put(names, key, go_buffer_from(NULL, name));    // frees the value that it replaces
 *     go_buffer_write(Names_slot(names, key), suffix);      // names[key] += suffix
 *     GoStr found = go_buffer_str(Names_get(names, key));   // empty if the key is absent
 *
 * Whatever a buffer gives out is a view of its own bytes, which lasts until the next write, grow,
 * reserve or free. Reading and resetting end no view. A view may be written to the buffer that it
 * is from. After a truncation, only go_buffer_write() can still use one that was cut off.
 *
 * A buffer reuses the space of what has been read, and gives back space that stays unused, so its
 * memory follows its contents. Its capacities are therefore not Go's.
 *
 * What allocates panics when out of memory; its `try_` twin returns false. Either way the buffer
 * and `*out` are as they were.
 */
#ifndef GOBITS_BUFFER_H
#define GOBITS_BUFFER_H

#include <gobits/slice.h>
#include <gobits/str.h>

#include <stdarg.h>

GO_BEGIN_C_

/**
 * A buffer. `{0}` is an empty one, on the allocator of the container that it lies in, or else on
 * the heap. It has one owner, who frees it; assigning it moves it. Only its functions change its
 * fields.
 */
typedef struct GoBuffer {
    char *ptr;       /**< The unread bytes, and then a NUL. NULL while the buffer has no memory. */
    ptrdiff_t len;   /**< The number of unread bytes. */
    ptrdiff_t cap;   /**< What `len` can reach before the buffer must move or grow. */
    ptrdiff_t read_; /* src/strings/buffer.c explains these */
    const GoAlloc *alloc_;
    char covered_;
    uint8_t pending_;
    uint16_t idle_turns_, extra_patience_;
    uint64_t seal_;
} GoBuffer;

/** A buffer that holds a copy of `s`, and uses `alloc` from now on. If empty, it takes no memory.
 */
GO_MUST_USE_ GO_API_ GoBuffer go_buffer_from(const GoAlloc *alloc, GoStr s);
/** As go_buffer_from(), but returns false when out of memory. */
GO_API_ bool go_buffer_try_from(const GoAlloc *alloc, GoStr s, GoBuffer *out);

/** A buffer on `alloc` that holds a copy of the unread bytes of `from`. */
GO_MUST_USE_ GO_API_ GoBuffer go_buffer_clone(const GoAlloc *alloc, GoBuffer from);
/** As go_buffer_clone(), but returns false when out of memory. */
GO_API_ bool go_buffer_try_clone(const GoAlloc *alloc, GoBuffer from, GoBuffer *out);

/** Gives back the memory. The buffer is then empty, keeps its allocator, and may be used again. */
GO_API_ void go_buffer_free(GoBuffer *buffer);

/** A view of the unread bytes. Go's `String` copies them; go_str_clone() of the view does that. */
GO_MUST_USE_ GO_INLINE_ GoStr go_buffer_str(GoBuffer buffer);

/**
 * The same view as a C string, never NULL. To C, it ends sooner if the bytes hold a NUL. Panics if
 * the NUL at its end has been overwritten.
 */
GO_MUST_USE_ GO_INLINE_ const char *go_buffer_cstr(GoBuffer buffer);

/** Go's `Bytes`: the same view, which may be written through. It has no spare capacity. */
GO_MUST_USE_ GO_INLINE_ GoByteSlice go_buffer_bytes(GoBuffer buffer);

/** Keeps only the first `n` unread bytes. Panics unless 0 <= n <= len. */
GO_API_ void go_buffer_truncate(GoBuffer *buffer, ptrdiff_t n);

/** Empties the buffer, and keeps memory for the writes to come. */
GO_API_ void go_buffer_reset(GoBuffer *buffer);

/**
 * Makes room for `n` more bytes, so that writes up to that many, with nothing read or truncated in
 * between, need no allocation. Both forms panic if `n` is negative.
 */
GO_API_ void go_buffer_grow(GoBuffer *buffer, ptrdiff_t n);
/** As go_buffer_grow(), but returns false when out of memory or past the size limit. */
GO_API_ bool go_buffer_try_grow(GoBuffer *buffer, ptrdiff_t n);

/**
 * Go's `AvailableBuffer`: the free space after the unread bytes, for you to fill. Its length is at
 * least `n`, and never 0. Panics as go_buffer_grow().
 *
 *     GoByteSlice room = go_buffer_reserve(&input, 4096);
 *     ssize_t count = read(fd, room.ptr, (size_t)room.len);
 *     if (count > 0)
 *         go_buffer_commit(&input, count);
 *
 * The space begins at the buffer's NUL. If you fill it and keep nothing, commit 0 to put that back.
 */
GO_MUST_USE_ GO_API_ GoByteSlice go_buffer_reserve(GoBuffer *buffer, ptrdiff_t n);
/** As go_buffer_reserve(), but returns false when out of memory or past the size limit. */
GO_API_ bool go_buffer_try_reserve(GoBuffer *buffer, ptrdiff_t n, GoByteSlice *out);

/**
 * Appends the first `n` bytes of the space that go_buffer_reserve() gave, with no copy. Panics
 * unless 0 <= n <= its length, or if anything but a read has changed the buffer since then.
 */
GO_API_ void go_buffer_commit(GoBuffer *buffer, ptrdiff_t n);

/** Appends `s`. */
GO_FUNC_ void go_buffer_write(GoBuffer *buffer, GoStr s);
/** As go_buffer_write(), but returns false when out of memory. */
GO_FUNC_ bool go_buffer_try_write(GoBuffer *buffer, GoStr s);

/** Appends the low eight bits of `byte`. */
GO_FUNC_ void go_buffer_write_byte(GoBuffer *buffer, int byte);
/** As go_buffer_write_byte(), but returns false when out of memory. */
GO_FUNC_ bool go_buffer_try_write_byte(GoBuffer *buffer, int byte);

/** Appends `rune` in UTF-8, or U+FFFD if it is not valid. */
GO_API_ void go_buffer_write_rune(GoBuffer *buffer, int32_t rune);
/** As go_buffer_write_rune(), but returns false when out of memory. */
GO_API_ bool go_buffer_try_write_rune(GoBuffer *buffer, int32_t rune);

/**
 * Appends what C's `printf` would print. Panics if that fails, as on more than `INT_MAX` bytes or
 * a wide character that the locale cannot encode.
 */
GO_API_ void go_buffer_printf(GoBuffer *buffer, const char *format, ...) GO_PRINTF_(2, 3);
/** As go_buffer_printf(), but returns false on any failure. */
GO_API_ bool go_buffer_try_printf(GoBuffer *buffer, const char *format, ...) GO_PRINTF_(2, 3);

/** As go_buffer_printf(), with a `va_list`. */
GO_API_ void go_buffer_vprintf(GoBuffer *buffer, const char *format, va_list args) GO_PRINTF_(2, 0);
/** As go_buffer_vprintf(), but returns false on any failure. */
GO_API_ bool go_buffer_try_vprintf(GoBuffer *buffer, const char *format, va_list args)
    GO_PRINTF_(2, 0);

/** Reads `n` bytes, or all if there are fewer, and returns a view of them. Panics if `n` < 0. */
GO_INLINE_ GoStr go_buffer_next(GoBuffer *buffer, ptrdiff_t n);

/** Reads one byte, from 0 to 255. Returns -1 if the buffer is empty. */
GO_INLINE_ int go_buffer_read_byte(GoBuffer *buffer);

/**
 * Reads one rune as go_str_decode() does, but returns -1 if the buffer is empty. `width`, which may
 * be NULL, gets the number of bytes read.
 */
GO_API_ int32_t go_buffer_read_rune(GoBuffer *buffer, int *width);

/**
 * Go's `ReadString`: reads up to and including the first byte `delimiter`, and sets `*out` to a
 * view of that. If there is none, reads all that is left, and returns false.
 */
GO_API_ bool go_buffer_read_until(GoBuffer *buffer, int delimiter, GoStr *out);

GO_END_C_

#include <gobits/internal/text/buffer.h>

#endif
