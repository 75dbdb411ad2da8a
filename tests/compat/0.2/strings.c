/* Byte slices, reading and writing, the replacer, and the rest of the strings package. */
#include <gobits/bytes.h>
#include <gobits/io.h>
#include <gobits/replacer.h>
#include <gobits/scanner.h>
#include <gobits/str_join.h>

#include "../0.1/expect.h"

FUNCTION(GoStr, go_str_slice_from, GoStr, ptrdiff_t);
FUNCTION(bool, go_str_contains_func, GoStr, GoRuneTest, void *);
FUNCTION(GoStrSlice, go_str_fields_func, GoArena *, GoStr, GoRuneTest, void *);
FUNCTION(bool, go_str_try_fields_func, GoArena *, GoStr, GoRuneTest, void *, GoStrSlice *);
HAS_TYPE((GoRuneMapping)0, int32_t (*)(int32_t, void *));
FUNCTION(GoStr, go_str_map, GoArena *, GoStr, GoRuneMapping, void *);
FUNCTION(bool, go_str_try_map, GoArena *, GoStr, GoRuneMapping, void *, GoStr *);
FUNCTION(GoStr, go_str_to_valid_utf8, GoArena *, GoStr, GoStr);
FUNCTION(bool, go_str_try_to_valid_utf8, GoArena *, GoStr, GoStr, GoStr *);

FUNCTION(const GoReplacer *, go_replacer_new, GoArena *, GoStrSlice);
FUNCTION(bool, go_replacer_try_new, GoArena *, GoStrSlice, const GoReplacer **);
FUNCTION(GoStr, go_replacer_replace, GoArena *, const GoReplacer *, GoStr);
FUNCTION(bool, go_replacer_try_replace, GoArena *, const GoReplacer *, GoStr, GoStr *);

FIELD_AT(0, GoByteSlices, ptr, GoByteSlice *);
FUNCTION(GoByteSlice, go_bytes_part, GoByteSlice, GoStr);
FUNCTION(bool, go_bytes_cut, GoByteSlice, GoStr, GoByteSlice *, GoByteSlice *);
FUNCTION(GoByteSlice, go_bytes_trim_space, GoByteSlice);
FUNCTION(GoByteSlice, go_bytes_trim, GoByteSlice, GoStr);
FUNCTION(GoByteSlice, go_bytes_trim_left, GoByteSlice, GoStr);
FUNCTION(GoByteSlice, go_bytes_trim_right, GoByteSlice, GoStr);
FUNCTION(GoByteSlice, go_bytes_trim_prefix, GoByteSlice, GoStr);
FUNCTION(GoByteSlice, go_bytes_trim_suffix, GoByteSlice, GoStr);
FUNCTION(GoByteSlices, go_bytes_split, GoArena *, GoByteSlice, GoStr);
FUNCTION(bool, go_bytes_try_split, GoArena *, GoByteSlice, GoStr, GoByteSlices *);
FUNCTION(GoByteSlices, go_bytes_split_n, GoArena *, GoByteSlice, GoStr, ptrdiff_t);
FUNCTION(bool, go_bytes_try_split_n, GoArena *, GoByteSlice, GoStr, ptrdiff_t, GoByteSlices *);
FUNCTION(GoByteSlices, go_bytes_split_after, GoArena *, GoByteSlice, GoStr);
FUNCTION(bool, go_bytes_try_split_after, GoArena *, GoByteSlice, GoStr, GoByteSlices *);
FUNCTION(GoByteSlices, go_bytes_split_after_n, GoArena *, GoByteSlice, GoStr, ptrdiff_t);
FUNCTION(bool, go_bytes_try_split_after_n, GoArena *, GoByteSlice, GoStr, ptrdiff_t,
         GoByteSlices *);
FUNCTION(GoByteSlices, go_bytes_fields, GoArena *, GoByteSlice);
FUNCTION(bool, go_bytes_try_fields, GoArena *, GoByteSlice, GoByteSlices *);
FUNCTION(GoByteSlices, go_bytes_fields_func, GoArena *, GoByteSlice, GoRuneTest, void *);
FUNCTION(bool, go_bytes_try_fields_func, GoArena *, GoByteSlice, GoRuneTest, void *,
         GoByteSlices *);
FUNCTION(GoByteSlice, go_bytes_join, GoArena *, GoByteSlices, GoStr);
FUNCTION(bool, go_bytes_try_join, GoArena *, GoByteSlices, GoStr, GoByteSlice *);
FUNCTION(GoByteSlice, go_bytes_repeat, GoArena *, GoByteSlice, ptrdiff_t);
FUNCTION(bool, go_bytes_try_repeat, GoArena *, GoByteSlice, ptrdiff_t, GoByteSlice *);
FUNCTION(GoByteSlice, go_bytes_replace, GoArena *, GoByteSlice, GoStr, GoStr, ptrdiff_t);
FUNCTION(bool, go_bytes_try_replace, GoArena *, GoByteSlice, GoStr, GoStr, ptrdiff_t,
         GoByteSlice *);

FUNCTION(int, go_str_read_all, GoArena *, FILE *, GoStr *);
FUNCTION(int, go_str_read_file, GoArena *, const char *, GoStr *);
FUNCTION(int, go_buffer_read_from, GoBuffer *, FILE *);
FUNCTION(int, go_str_write, FILE *, GoStr);
FUNCTION(int, go_str_write_file, const char *, GoStr);

FIELD(GoScanner, str, GoStr);
FIELD(GoScanner, number, ptrdiff_t);
FIELD(GoScanner, error, int);
FIELD(GoScanner, max_len, ptrdiff_t);
FUNCTION(GoScanner, go_scanner_from_str, GoStr);
FUNCTION(GoScanner, go_scanner_from_file, const GoAlloc *, FILE *);
FUNCTION(bool, go_scanner_next, GoScanner *);
FUNCTION(void, go_scanner_free, GoScanner *);

int main(void) {
    GoArena *arena = go_arena_new(NULL);
    GoScanner lines = go_scanner_from_str(GO_STR("a<b c\r\n"));
    EXPECT(go_scanner_next(&lines) && lines.number == 1);
    const GoReplacer *escaper =
        go_replacer_new(arena, GO_SLICE_OF(GoStrSlice, GO_STR("<"), GO_STR("&lt;")));
    GoByteSlice escaped = go_str_to_bytes(arena, go_replacer_replace(arena, escaper, lines.str));
    GoByteSlices fields = go_bytes_fields(arena, escaped);
    EXPECT(fields.len == 2 && GoByteSlices_at(fields, 0)->cap == 6);
    go_arena_free(arena);
    return 0;
}
