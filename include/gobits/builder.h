/**
 * @file
 * Go's `strings.Builder`, and `printf` into a string.
 *
 *     GoBuilder out = go_builder_make(arena);
 *     go_builder_write(&out, name);
 *     go_builder_printf(&out, " is %d", age);
 *     GoStr sentence = go_builder_str(&out);
 *
 * The bytes are in the arena and, once written, never change. So there is nothing to free, a string
 * taken from a builder lasts as long as the arena, and it may be written to the same builder.
 *
 * A write panics when out of memory; its `try_` twin returns false. Either way the builder is as it
 * was. As in Go, writing to a copy of a builder that has been written to panics.
 */
#ifndef GOBITS_BUILDER_H
#define GOBITS_BUILDER_H

#include <gobits/arena.h>
#include <gobits/str.h>

#include <stdarg.h>

GO_BEGIN_C_

/** A string under construction. Its fields are private. */
typedef struct GoBuilder {
    char *ptr_;
    ptrdiff_t len_, cap_;
    ptrdiff_t room_; /* the bytes really at ptr_, which are more than Go's capacity */
    const struct GoBuilder *self_;
    GoArena *arena_;
} GoBuilder;

/** An empty builder. It takes no memory before the first write. */
GO_MUST_USE_ GO_INLINE_ GoBuilder go_builder_make(GoArena *arena);

/** What has been written so far, with no copy. */
GO_MUST_USE_ GO_INLINE_ GoStr go_builder_str(const GoBuilder *builder);

/** The number of bytes written. */
GO_MUST_USE_ GO_INLINE_ ptrdiff_t go_builder_len(const GoBuilder *builder);

/** Go's `Cap`: no write allocates until the length passes it. */
GO_MUST_USE_ GO_INLINE_ ptrdiff_t go_builder_cap(const GoBuilder *builder);

/** Empties the builder. Strings taken from it stay valid, so its bytes are not reused. */
GO_INLINE_ void go_builder_reset(GoBuilder *builder);

/** Makes room for `n` more bytes. Both forms panic if `n` is negative. */
GO_API_ void go_builder_grow(GoBuilder *builder, ptrdiff_t n);
/** As go_builder_grow(), but returns false when out of memory or past the size limit. */
GO_API_ bool go_builder_try_grow(GoBuilder *builder, ptrdiff_t n);

/** Appends `s`. */
GO_FUNC_ void go_builder_write(GoBuilder *builder, GoStr s);
/** As go_builder_write(), but returns false when out of memory. */
GO_FUNC_ bool go_builder_try_write(GoBuilder *builder, GoStr s);

/** Appends the low eight bits of `byte`. */
GO_FUNC_ void go_builder_write_byte(GoBuilder *builder, int byte);
/** As go_builder_write_byte(), but returns false when out of memory. */
GO_FUNC_ bool go_builder_try_write_byte(GoBuilder *builder, int byte);

/** Appends `rune` in UTF-8, or U+FFFD if it is not valid. */
GO_API_ void go_builder_write_rune(GoBuilder *builder, int32_t rune);
/** As go_builder_write_rune(), but returns false when out of memory. */
GO_API_ bool go_builder_try_write_rune(GoBuilder *builder, int32_t rune);

/**
 * Appends what C's `printf` would print. Panics if that fails, as on more than `INT_MAX` bytes or
 * a wide character that the locale cannot encode.
 */
GO_API_ void go_builder_printf(GoBuilder *builder, const char *format, ...) GO_PRINTF_(2, 3);
/** As go_builder_printf(), but returns false on any failure. */
GO_API_ bool go_builder_try_printf(GoBuilder *builder, const char *format, ...) GO_PRINTF_(2, 3);

/** As go_builder_printf(), with a `va_list`. */
GO_API_ void go_builder_vprintf(GoBuilder *builder, const char *format, va_list args)
    GO_PRINTF_(2, 0);
/** As go_builder_vprintf(), but returns false on any failure. */
GO_API_ bool go_builder_try_vprintf(GoBuilder *builder, const char *format, va_list args)
    GO_PRINTF_(2, 0);

/** Go's `fmt.Sprintf`, with C's formats: a string in the arena. Panics as go_builder_printf(). */
GO_MUST_USE_ GO_API_ GoStr go_str_printf(GoArena *arena, const char *format, ...) GO_PRINTF_(2, 3);
/** As go_str_printf(), but returns false on any failure. `out` must precede the format. */
GO_API_ bool go_str_try_printf(GoArena *arena, GoStr *out, const char *format, ...)
    GO_PRINTF_(3, 4);

GO_END_C_

#include <gobits/internal/text/builder.h>

#endif
