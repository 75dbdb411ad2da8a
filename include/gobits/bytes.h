/**
 * @file
 * The functions of Go's `bytes` package that give byte slices, with Go's capacities and nils.
 * Each works as the string function of the same name. Separators and patterns are strings.
 *
 * To search or compare a slice, pass go_str_view_bytes() of it to the string function. That copies
 * nothing, and go_bytes_part() turns a view that comes back into a slice again.
 *
 * As in Go, a piece from a split has no spare capacity, so appending to it cannot overwrite the
 * next. What a cut or a trim gives **does** keep the capacity of its argument.
 *
 * What takes an arena panics when out of memory or past the size limit; its `try_` twin returns
 * false and leaves `*out` alone.
 */
#ifndef GOBITS_BYTES_H
#define GOBITS_BYTES_H

#include <gobits/strings.h>

/** Go's `[][]byte`, with the functions of GO_SLICE(). It grows as in Go 1.22 and later. */
GO_BUILT_IN_SLICE_(GoByteSlices, GoByteSlice, GO_GROWTH_1_22_POINTERS);

GO_BEGIN_C_

/**
 * The `bytes[lo:hi]` that `view` shows, with the capacity of that expression. An empty view of
 * something else gives nil. Panics if any other view is not within the length of `bytes`.
 */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_part(GoByteSlice bytes, GoStr view);

/** As go_str_cut(). If there is no `sep`, `*after` is nil. */
GO_FUNC_ bool go_bytes_cut(GoByteSlice bytes, GoStr sep, GoByteSlice *before, GoByteSlice *after);

/** As go_str_trim_space(). An empty result is nil. */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim_space(GoByteSlice bytes);

/** As go_str_trim(). An empty result is nil. */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim(GoByteSlice bytes, GoStr cutset);

/** As go_str_trim_left(). An empty result is nil. */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim_left(GoByteSlice bytes, GoStr cutset);

/** As go_str_trim_right(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim_right(GoByteSlice bytes, GoStr cutset);

/** As go_str_trim_prefix(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim_prefix(GoByteSlice bytes, GoStr prefix);

/** As go_str_trim_suffix(). */
GO_MUST_USE_ GO_FUNC_ GoByteSlice go_bytes_trim_suffix(GoByteSlice bytes, GoStr suffix);

/** As go_str_split(). Only a last piece may have spare capacity, which is that of `bytes`. */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_split(GoArena *arena, GoByteSlice bytes, GoStr sep);
/** As go_bytes_split(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_split(GoArena *arena, GoByteSlice bytes, GoStr sep, GoByteSlices *out);

/** As go_str_split_n(), with the capacities of go_bytes_split(). */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_split_n(GoArena *arena, GoByteSlice bytes, GoStr sep,
                                                   ptrdiff_t n);
/** As go_bytes_split_n(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_split_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n,
                                  GoByteSlices *out);

/** As go_str_split_after(), with the capacities of go_bytes_split(). */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_split_after(GoArena *arena, GoByteSlice bytes,
                                                       GoStr sep);
/** As go_bytes_split_after(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_split_after(GoArena *arena, GoByteSlice bytes, GoStr sep,
                                      GoByteSlices *out);

/** As go_str_split_after_n(), with the capacities of go_bytes_split(). */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_split_after_n(GoArena *arena, GoByteSlice bytes,
                                                         GoStr sep, ptrdiff_t n);
/** As go_bytes_split_after_n(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_split_after_n(GoArena *arena, GoByteSlice bytes, GoStr sep, ptrdiff_t n,
                                        GoByteSlices *out);

/** As go_str_fields(). No field has spare capacity. */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_fields(GoArena *arena, GoByteSlice bytes);
/** As go_bytes_fields(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_fields(GoArena *arena, GoByteSlice bytes, GoByteSlices *out);

/** As go_str_fields_func(). No field has spare capacity. */
GO_MUST_USE_ GO_API_ GoByteSlices go_bytes_fields_func(GoArena *arena, GoByteSlice bytes,
                                                       GoRuneTest test, void *ctx);
/** As go_bytes_fields_func(), but returns false when out of memory. */
GO_API_ bool go_bytes_try_fields_func(GoArena *arena, GoByteSlice bytes, GoRuneTest test, void *ctx,
                                      GoByteSlices *out);

/** As go_str_join(). */
GO_MUST_USE_ GO_API_ GoByteSlice go_bytes_join(GoArena *arena, GoByteSlices parts, GoStr sep);
/** As go_bytes_join(), but returns false on failure. */
GO_API_ bool go_bytes_try_join(GoArena *arena, GoByteSlices parts, GoStr sep, GoByteSlice *out);

/** As go_str_repeat(). */
GO_MUST_USE_ GO_API_ GoByteSlice go_bytes_repeat(GoArena *arena, GoByteSlice bytes,
                                                 ptrdiff_t count);
/** As go_bytes_repeat(), but returns false on failure. */
GO_API_ bool go_bytes_try_repeat(GoArena *arena, GoByteSlice bytes, ptrdiff_t count,
                                 GoByteSlice *out);

/** As go_str_replace(). An `n` of -1 gives Go's `ReplaceAll`. */
GO_MUST_USE_ GO_API_ GoByteSlice go_bytes_replace(GoArena *arena, GoByteSlice bytes, GoStr from,
                                                  GoStr to, ptrdiff_t n);
/** As go_bytes_replace(), but returns false on failure. */
GO_API_ bool go_bytes_try_replace(GoArena *arena, GoByteSlice bytes, GoStr from, GoStr to,
                                  ptrdiff_t n, GoByteSlice *out);

GO_END_C_

#include <gobits/internal/text/bytes.h>

#endif
