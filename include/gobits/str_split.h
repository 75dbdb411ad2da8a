/**
 * @file
 * Splitting a string into a slice, with Go's lengths and capacities. The slice is in the arena, and
 * its elements are views of `s`. For one pass over the pieces, str_iter.h needs no memory.
 *
 * Each function panics when out of memory; its `try_` twin returns false and leaves `*out` alone.
 */
#ifndef GOBITS_STR_SPLIT_H
#define GOBITS_STR_SPLIT_H

#include <gobits/slice.h>
#include <gobits/str_search.h>

/** Go's `[]string`, with the functions of GO_SLICE(). */
GO_SLICE(GoStrSlice, GoStr);

GO_BEGIN_C_

/** The pieces that go_str_split_iter() yields. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split(GoArena *arena, GoStr s, GoStr sep);
/** As go_str_split(), but returns false when out of memory. */
GO_API_ bool go_str_try_split(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out);

/** At most `n` pieces, the last holding the rest of `s`: nil if `n` is 0, and all if `n` < 0. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n);
/** As go_str_split_n(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n, GoStrSlice *out);

/** As go_str_split(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_after(GoArena *arena, GoStr s, GoStr sep);
/** As go_str_split_after(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_after(GoArena *arena, GoStr s, GoStr sep, GoStrSlice *out);

/** As go_str_split_n(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_split_after_n(GoArena *arena, GoStr s, GoStr sep,
                                                     ptrdiff_t n);
/** As go_str_split_after_n(), but returns false when out of memory. */
GO_API_ bool go_str_try_split_after_n(GoArena *arena, GoStr s, GoStr sep, ptrdiff_t n,
                                      GoStrSlice *out);

/** The fields that go_str_fields_iter() yields. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_fields(GoArena *arena, GoStr s);
/** As go_str_fields(), but returns false when out of memory. */
GO_API_ bool go_str_try_fields(GoArena *arena, GoStr s, GoStrSlice *out);

/**
 * The runs of runes between those that pass `test`. Never nil. `test` is asked about each rune
 * once, in order, so it may keep state in `ctx`.
 */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_fields_func(GoArena *arena, GoStr s, GoRuneTest test,
                                                   void *ctx);
/** As go_str_fields_func(), but returns false when out of memory. */
GO_API_ bool go_str_try_fields_func(GoArena *arena, GoStr s, GoRuneTest test, void *ctx,
                                    GoStrSlice *out);

/** The lines that go_str_lines_iter() yields, each with its newline. Never nil. */
GO_MUST_USE_ GO_API_ GoStrSlice go_str_lines(GoArena *arena, GoStr s);
/** As go_str_lines(), but returns false when out of memory. */
GO_API_ bool go_str_try_lines(GoArena *arena, GoStr s, GoStrSlice *out);

GO_END_C_

#endif
