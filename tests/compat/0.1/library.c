/* The functions, types, fields and enumerators of the core. */
#include <gobits.h>

#include "expect.h"

CONSTANT(sizeof(GoStr), 2 * WORD);

/* alloc.h */
FIELD_AT(0, GoAlloc, resize, void *(*)(void *, void *, size_t, size_t, size_t));
FIELD_AT(WORD, GoAlloc, ctx, void *);
FUNCTION(const GoAlloc *, go_heap, void);
FUNCTION(const GoAlloc *, go_heap_small_pages, void);

/* arena.h */
FUNCTION(GoArena *, go_arena_new, const GoAlloc *);
FUNCTION(bool, go_arena_try_new, const GoAlloc *, GoArena **);
FUNCTION(GoArena *, go_arena_in, void *, size_t, const GoAlloc *);
FUNCTION(bool, go_arena_try_in, void *, size_t, const GoAlloc *, GoArena **);
FUNCTION(void, go_arena_reset, GoArena *);
FUNCTION(void, go_arena_free, GoArena *);
FUNCTION(const GoAlloc *, go_arena_allocator, GoArena *);
FUNCTION(void *, go_arena_alloc, GoArena *, size_t, size_t);
FUNCTION(bool, go_arena_try_alloc, GoArena *, size_t, size_t, void **);

/* builder.h */
FUNCTION(GoBuilder, go_builder_make, GoArena *);
FUNCTION(GoStr, go_builder_str, const GoBuilder *);
FUNCTION(ptrdiff_t, go_builder_len, const GoBuilder *);
FUNCTION(ptrdiff_t, go_builder_cap, const GoBuilder *);
FUNCTION(void, go_builder_reset, GoBuilder *);
FUNCTION(void, go_builder_grow, GoBuilder *, ptrdiff_t);
FUNCTION(bool, go_builder_try_grow, GoBuilder *, ptrdiff_t);
FUNCTION(void, go_builder_write, GoBuilder *, GoStr);
FUNCTION(bool, go_builder_try_write, GoBuilder *, GoStr);
FUNCTION(void, go_builder_write_byte, GoBuilder *, int);
FUNCTION(bool, go_builder_try_write_byte, GoBuilder *, int);
FUNCTION(void, go_builder_write_rune, GoBuilder *, int32_t);
FUNCTION(bool, go_builder_try_write_rune, GoBuilder *, int32_t);
FUNCTION(void, go_builder_printf, GoBuilder *, const char *, ...);
FUNCTION(bool, go_builder_try_printf, GoBuilder *, const char *, ...);
FUNCTION(void, go_builder_vprintf, GoBuilder *, const char *, va_list);
FUNCTION(bool, go_builder_try_vprintf, GoBuilder *, const char *, va_list);
FUNCTION(GoStr, go_str_printf, GoArena *, const char *, ...);
FUNCTION(bool, go_str_try_printf, GoArena *, GoStr *, const char *, ...);

/* growth.h */
HAS_TYPE((GoGrowth *)0, enum GoGrowth *);
CONSTANT(GO_GROWTH_1_18, 0);
CONSTANT(GO_GROWTH_1_17, 1);
CONSTANT(GO_GROWTH_1_22_POINTERS, 2);
FUNCTION(ptrdiff_t, go_grow_cap, GoGrowth, size_t, ptrdiff_t, ptrdiff_t);

/* hash.h */
FUNCTION(uint64_t, go_int_hash, uint64_t, uint64_t);
FUNCTION(uint64_t, go_str_hash, GoStr, uint64_t);

/* inspect.h */
HAS_TYPE((GoMapGrowth *)0, enum GoMapGrowth *);
CONSTANT(GO_MAP_NOT_GROWING, 0);
CONSTANT(GO_MAP_DOUBLING, 1);
CONSTANT(GO_MAP_SAME_SIZE, 2);
HAS_TYPE((GoBucketPlace *)0, enum GoBucketPlace *);
CONSTANT(GO_BUCKET_CURRENT, 0);
CONSTANT(GO_BUCKET_OLD, 1);
CONSTANT(GO_BUCKET_NANS, 2);
HAS_TYPE((GoFormatter)0, void (*)(char *, size_t, const void *, void *));
FIELD(GoMapStats, count, ptrdiff_t);
FIELD(GoMapStats, nans, ptrdiff_t);
FIELD(GoMapStats, B, int);
FIELD(GoMapStats, load, double);
FIELD(GoMapStats, overflow_buckets, ptrdiff_t);
FIELD(GoMapStats, spare_buckets, ptrdiff_t);
FIELD(GoMapStats, growth, GoMapGrowth);
FIELD(GoMapStats, old_chains, ptrdiff_t);
FIELD(GoMapStats, evacuated, ptrdiff_t);
FIELD(GoMapStats, bytes, size_t);
FIELD(GoMapStats, chain_lengths, ptrdiff_t[GO_MAP_CHAIN_LENGTHS]);
FIELD(GoBucketIter, place, GoBucketPlace);
FIELD(GoBucketIter, chain, ptrdiff_t);
FIELD(GoBucketIter, depth, ptrdiff_t);
FIELD(GoBucketIter, last, bool);
FIELD(GoBucketIter, tophash, uint8_t[GO_BUCKET_SLOTS]);
FIELD(GoBucketIter, key, const void *[GO_BUCKET_SLOTS]);
FIELD(GoBucketIter, val, const void *[GO_BUCKET_SLOTS]);
FIELD(GoDumpOptions, limit, ptrdiff_t);
FIELD(GoDumpOptions, key, GoFormatter);
FIELD(GoDumpOptions, val, GoFormatter);
FIELD(GoDumpOptions, ctx, void *);
FIELD(GoView, name, const char *);
FIELD(GoView, ptr, const void *);
FIELD(GoView, len, ptrdiff_t);
FIELD(GoView, cap, ptrdiff_t);
FIELD(GoView, elem_size, size_t);
FIELD(GoView, format, GoFormatter);
FIELD(GoView, ctx, void *);
FIELD(GoView, fixed, bool);
FUNCTION(bool, go_map_stats_print, FILE *, const GoMapStats *);
FUNCTION(bool, go_bucket_next, GoBucketIter *);
FUNCTION(void, go_format_str, char *, size_t, const void *, void *);
FUNCTION(bool, go_view_shares, GoView, GoView);
FUNCTION(bool, go_view_overwrites, GoView, ptrdiff_t, GoView, ptrdiff_t *, ptrdiff_t *);
FUNCTION(bool, go_draw_views, FILE *, const GoView *, ptrdiff_t);

/* panic.h */
HAS_TYPE((GoPanicKind *)0, enum GoPanicKind *);
CONSTANT(GO_PANIC_BOUNDS, 1);
CONSTANT(GO_PANIC_SIZE, 2);
CONSTANT(GO_PANIC_NIL_MAP, 3);
CONSTANT(GO_PANIC_OUT_OF_MEMORY, 4);
CONSTANT(GO_PANIC_CONCURRENT, 5);
CONSTANT(GO_PANIC_MISUSE, 6);
HAS_TYPE((GoPanicHandler)0, void (*)(GoPanicKind, const char *));
FUNCTION(GoPanicHandler, go_set_panic_handler, GoPanicHandler);

/* str.h */
FIELD_AT(0, GoStr, ptr, const char *);
FIELD_AT(WORD, GoStr, len, ptrdiff_t);
FUNCTION(GoStr, go_str_view, const char *, ptrdiff_t);
FUNCTION(GoStr, go_str, const char *);
FUNCTION(uint8_t, go_str_at, GoStr, ptrdiff_t);
FUNCTION(GoStr, go_str_slice, GoStr, ptrdiff_t, ptrdiff_t);
FUNCTION(bool, go_str_equal, GoStr, GoStr);
FUNCTION(int, go_str_compare, GoStr, GoStr);
FUNCTION(bool, go_str_less, GoStr, GoStr);

/* str_convert.h */
FUNCTION(GoByteSlice, go_str_to_bytes, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_bytes, GoArena *, GoStr, GoByteSlice *);
FUNCTION(GoStr, go_str_from_bytes, GoArena *, GoByteSlice);
FUNCTION(bool, go_str_try_from_bytes, GoArena *, GoByteSlice, GoStr *);
FUNCTION(GoStr, go_str_view_bytes, GoByteSlice);
FUNCTION(GoRuneSlice, go_str_to_runes, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_runes, GoArena *, GoStr, GoRuneSlice *);
FUNCTION(GoStr, go_str_from_runes, GoArena *, GoRuneSlice);
FUNCTION(bool, go_str_try_from_runes, GoArena *, GoRuneSlice, GoStr *);
FUNCTION(GoStr, go_str_from_rune, GoArena *, int32_t);
FUNCTION(bool, go_str_try_from_rune, GoArena *, int32_t, GoStr *);
FUNCTION(char *, go_str_to_cstr, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_cstr, GoArena *, GoStr, char **);
FUNCTION(GoByteSlice, GoByteSlice_append_str, GoArena *, GoByteSlice, GoStr);
FUNCTION(bool, GoByteSlice_try_append_str, GoArena *, GoByteSlice, GoStr, GoByteSlice *);
FUNCTION(ptrdiff_t, GoByteSlice_copy_str, GoByteSlice, GoStr);

/* str_iter.h */
FIELD(GoStrIter, str, GoStr);
FUNCTION(GoStrIter, go_str_fields_iter, GoStr);
FUNCTION(GoStrIter, go_str_split_iter, GoStr, GoStr);
FUNCTION(GoStrIter, go_str_split_after_iter, GoStr, GoStr);
FUNCTION(GoStrIter, go_str_lines_iter, GoStr);
FUNCTION(bool, go_str_next, GoStrIter *);

/* str_join.h */
FUNCTION(GoStr, go_str_concat, GoArena *, const GoStr *, ptrdiff_t);
FUNCTION(bool, go_str_try_concat, GoArena *, const GoStr *, ptrdiff_t, GoStr *);
FUNCTION(GoStr, go_str_join, GoArena *, GoStrSlice, GoStr);
FUNCTION(bool, go_str_try_join, GoArena *, GoStrSlice, GoStr, GoStr *);
FUNCTION(GoStr, go_str_repeat, GoArena *, GoStr, ptrdiff_t);
FUNCTION(bool, go_str_try_repeat, GoArena *, GoStr, ptrdiff_t, GoStr *);
FUNCTION(GoStr, go_str_replace, GoArena *, GoStr, GoStr, GoStr, ptrdiff_t);
FUNCTION(bool, go_str_try_replace, GoArena *, GoStr, GoStr, GoStr, ptrdiff_t, GoStr *);
FUNCTION(GoStr, go_str_replace_all, GoArena *, GoStr, GoStr, GoStr);
FUNCTION(bool, go_str_try_replace_all, GoArena *, GoStr, GoStr, GoStr, GoStr *);
FUNCTION(GoStr, go_str_clone, GoArena *, GoStr);
FUNCTION(bool, go_str_try_clone, GoArena *, GoStr, GoStr *);

/* str_search.h */
HAS_TYPE((GoRuneTest)0, bool (*)(int32_t, void *));
FUNCTION(ptrdiff_t, go_str_index, GoStr, GoStr);
FUNCTION(ptrdiff_t, go_str_last_index, GoStr, GoStr);
FUNCTION(ptrdiff_t, go_str_index_byte, GoStr, int);
FUNCTION(ptrdiff_t, go_str_last_index_byte, GoStr, int);
FUNCTION(ptrdiff_t, go_str_index_rune, GoStr, int32_t);
FUNCTION(ptrdiff_t, go_str_index_any, GoStr, GoStr);
FUNCTION(ptrdiff_t, go_str_last_index_any, GoStr, GoStr);
FUNCTION(ptrdiff_t, go_str_index_func, GoStr, GoRuneTest, void *);
FUNCTION(ptrdiff_t, go_str_last_index_func, GoStr, GoRuneTest, void *);
FUNCTION(bool, go_str_contains, GoStr, GoStr);
FUNCTION(bool, go_str_contains_rune, GoStr, int32_t);
FUNCTION(bool, go_str_contains_any, GoStr, GoStr);
FUNCTION(ptrdiff_t, go_str_count, GoStr, GoStr);
FUNCTION(bool, go_str_has_prefix, GoStr, GoStr);
FUNCTION(bool, go_str_has_suffix, GoStr, GoStr);
FUNCTION(bool, go_str_cut, GoStr, GoStr, GoStr *, GoStr *);
FUNCTION(GoStr, go_str_trim_prefix, GoStr, GoStr);
FUNCTION(GoStr, go_str_trim_suffix, GoStr, GoStr);
FUNCTION(bool, go_str_cut_prefix, GoStr, GoStr, GoStr *);
FUNCTION(bool, go_str_cut_suffix, GoStr, GoStr, GoStr *);
FUNCTION(GoStr, go_str_trim_space, GoStr);
FUNCTION(GoStr, go_str_trim, GoStr, GoStr);
FUNCTION(GoStr, go_str_trim_left, GoStr, GoStr);
FUNCTION(GoStr, go_str_trim_right, GoStr, GoStr);
FUNCTION(GoStr, go_str_trim_func, GoStr, GoRuneTest, void *);
FUNCTION(GoStr, go_str_trim_left_func, GoStr, GoRuneTest, void *);
FUNCTION(GoStr, go_str_trim_right_func, GoStr, GoRuneTest, void *);

/* str_split.h */
FUNCTION(GoStrSlice, go_str_split, GoArena *, GoStr, GoStr);
FUNCTION(bool, go_str_try_split, GoArena *, GoStr, GoStr, GoStrSlice *);
FUNCTION(GoStrSlice, go_str_split_n, GoArena *, GoStr, GoStr, ptrdiff_t);
FUNCTION(bool, go_str_try_split_n, GoArena *, GoStr, GoStr, ptrdiff_t, GoStrSlice *);
FUNCTION(GoStrSlice, go_str_split_after, GoArena *, GoStr, GoStr);
FUNCTION(bool, go_str_try_split_after, GoArena *, GoStr, GoStr, GoStrSlice *);
FUNCTION(GoStrSlice, go_str_split_after_n, GoArena *, GoStr, GoStr, ptrdiff_t);
FUNCTION(bool, go_str_try_split_after_n, GoArena *, GoStr, GoStr, ptrdiff_t, GoStrSlice *);
FUNCTION(GoStrSlice, go_str_fields, GoArena *, GoStr);
FUNCTION(bool, go_str_try_fields, GoArena *, GoStr, GoStrSlice *);
FUNCTION(GoStrSlice, go_str_lines, GoArena *, GoStr);
FUNCTION(bool, go_str_try_lines, GoArena *, GoStr, GoStrSlice *);

/* strconv.h */
HAS_TYPE((GoNumError *)0, enum GoNumError *);
CONSTANT(GO_NUM_OK, 0);
CONSTANT(GO_NUM_SYNTAX, 1);
CONSTANT(GO_NUM_RANGE, 2);
CONSTANT(GO_NUM_BASE, 3);
CONSTANT(GO_NUM_BIT_SIZE, 4);
HAS_TYPE((GoSyntaxCause *)0, enum GoSyntaxCause *);
CONSTANT(GO_SYNTAX_NO_QUOTE, 1);
CONSTANT(GO_SYNTAX_NOT_TERMINATED, 2);
CONSTANT(GO_SYNTAX_NEWLINE, 3);
CONSTANT(GO_SYNTAX_UNKNOWN_ESCAPE, 4);
CONSTANT(GO_SYNTAX_ESCAPE_DIGIT, 5);
CONSTANT(GO_SYNTAX_OCTAL_RANGE, 6);
CONSTANT(GO_SYNTAX_CODE_POINT, 7);
CONSTANT(GO_SYNTAX_NUL, 8);
CONSTANT(GO_SYNTAX_BOM, 9);
CONSTANT(GO_SYNTAX_UTF8, 10);
CONSTANT(GO_SYNTAX_TRAILING, 11);
CONSTANT(GO_SYNTAX_OUT_OF_MEMORY, 12);
FIELD(GoSyntaxError, offset, ptrdiff_t);
FIELD(GoSyntaxError, cause, GoSyntaxCause);
FIELD(GoSyntaxError, message, char[64]);
FUNCTION(const char *, go_num_error_text, GoNumError);
FUNCTION(GoNumError, go_str_parse_int, GoStr, int, int, int64_t *);
FUNCTION(GoNumError, go_str_parse_uint, GoStr, int, int, uint64_t *);
FUNCTION(GoNumError, go_str_atoi, GoStr, int64_t *);
FUNCTION(GoNumError, go_str_parse_float, GoStr, int, double *);
FUNCTION(GoNumError, go_str_parse_bool, GoStr, bool *);
FUNCTION(bool, go_str_unquote, GoArena *, GoStr, GoStr *, GoSyntaxError *);
FUNCTION(bool, go_str_try_unquote, GoArena *, GoStr, GoStr *, GoSyntaxError *);

/* utf8.h */
FIELD(GoRuneIter, offset, ptrdiff_t);
FIELD(GoRuneIter, rune, int32_t);
FIELD(GoRuneIter, width, int);
FUNCTION(bool, go_rune_valid, int32_t);
FUNCTION(int, go_rune_len, int32_t);
FUNCTION(int, go_rune_encode, char *, int32_t);
FUNCTION(bool, go_rune_is_space, int32_t);
FUNCTION(int32_t, go_str_decode, GoStr, ptrdiff_t, int *);
FUNCTION(int32_t, go_str_decode_last, GoStr, int *);
FUNCTION(bool, go_str_valid, GoStr);
FUNCTION(ptrdiff_t, go_str_rune_count, GoStr);
FUNCTION(GoRuneIter, go_str_range, GoStr);
FUNCTION(bool, go_rune_next, GoRuneIter *);

int main(void) {
    EXPECT(uses_go_grow_cap(GO_GROWTH_1_18, 8, 512, 513) == 848);
}
