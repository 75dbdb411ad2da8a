/* Formatting numbers, quoting, and the rest of utf8 and unicode. */
#include <gobits.h>
#include <gobits/unicode.h>

#include "../0.1/expect.h"

FUNCTION(GoStr, go_str_format_int, GoArena *, int64_t, int);
FUNCTION(bool, go_str_try_format_int, GoArena *, int64_t, int, GoStr *);
FUNCTION(GoByteSlice, GoByteSlice_append_int, GoArena *, GoByteSlice, int64_t, int);
FUNCTION(bool, GoByteSlice_try_append_int, GoArena *, GoByteSlice, int64_t, int, GoByteSlice *);
FUNCTION(GoStr, go_str_format_uint, GoArena *, uint64_t, int);
FUNCTION(bool, go_str_try_format_uint, GoArena *, uint64_t, int, GoStr *);
FUNCTION(GoByteSlice, GoByteSlice_append_uint, GoArena *, GoByteSlice, uint64_t, int);
FUNCTION(bool, GoByteSlice_try_append_uint, GoArena *, GoByteSlice, uint64_t, int, GoByteSlice *);
FUNCTION(GoStr, go_str_itoa, GoArena *, int64_t);
FUNCTION(bool, go_str_try_itoa, GoArena *, int64_t, GoStr *);
FUNCTION(GoStr, go_str_format_float, GoArena *, double, char, int, int);
FUNCTION(bool, go_str_try_format_float, GoArena *, double, char, int, int, GoStr *);
FUNCTION(GoByteSlice, GoByteSlice_append_float, GoArena *, GoByteSlice, double, char, int, int);
FUNCTION(bool, GoByteSlice_try_append_float, GoArena *, GoByteSlice, double, char, int, int,
         GoByteSlice *);
FUNCTION(GoStr, go_str_format_bool, bool);
FUNCTION(bool, go_str_unquote_rune, GoStr, int32_t *, GoSyntaxError *);
FUNCTION(GoByteSlice, GoByteSlice_append_rune, GoArena *, GoByteSlice, int32_t);
FUNCTION(bool, GoByteSlice_try_append_rune, GoArena *, GoByteSlice, int32_t, GoByteSlice *);
FUNCTION(bool, go_rune_start, int);
FUNCTION(bool, go_str_full_rune, GoStr);
FUNCTION(GoStr, go_rune_category, int32_t);
FUNCTION(bool, go_rune_is_letter, int32_t);
FUNCTION(bool, go_rune_is_upper, int32_t);
FUNCTION(bool, go_rune_is_lower, int32_t);
FUNCTION(bool, go_rune_is_digit, int32_t);
FUNCTION(bool, go_rune_is_number, int32_t);
FUNCTION(bool, go_rune_is_graphic, int32_t);
FUNCTION(bool, go_rune_is_punct, int32_t);
FUNCTION(bool, go_rune_is_symbol, int32_t);
FUNCTION(bool, go_rune_is_mark, int32_t);
FUNCTION(bool, go_rune_is_control, int32_t);
FUNCTION(int32_t, go_rune_to_title, int32_t);
FUNCTION(int32_t, go_rune_simple_fold, int32_t);
FUNCTION(GoStr, go_str_to_title, GoArena *, GoStr);
FUNCTION(bool, go_str_try_to_title, GoArena *, GoStr, GoStr *);
FUNCTION(GoStr, go_str_quote_as, GoArena *, GoStr, GoQuoting);
FUNCTION(bool, go_str_try_quote_as, GoArena *, GoStr, GoQuoting, GoStr *);
FUNCTION(GoByteSlice, GoByteSlice_append_quote, GoArena *, GoByteSlice, GoStr, GoQuoting);
FUNCTION(bool, GoByteSlice_try_append_quote, GoArena *, GoByteSlice, GoStr, GoQuoting,
         GoByteSlice *);
FUNCTION(GoStr, go_str_quote_rune, GoArena *, int32_t, GoQuoting);
FUNCTION(bool, go_str_try_quote_rune, GoArena *, int32_t, GoQuoting, GoStr *);
FUNCTION(GoByteSlice, GoByteSlice_append_quote_rune, GoArena *, GoByteSlice, int32_t, GoQuoting);
FUNCTION(bool, GoByteSlice_try_append_quote_rune, GoArena *, GoByteSlice, int32_t, GoQuoting,
         GoByteSlice *);

CONSTANT(GO_RUNE_SELF, 0x80);
CONSTANT(GO_SYNTAX_RUNE_COUNT, 13);
CONSTANT(GO_QUOTE_PRINTABLE, 0);
CONSTANT(GO_QUOTE_ASCII, 1);
CONSTANT(GO_QUOTE_GRAPHIC, 2);

int main(void) {
    GoArena *arena = go_arena_new(NULL);
    GoByteSlice line = {0};
    line = GoByteSlice_append_int(arena, line, -255, 16);
    line = GoByteSlice_append_rune(arena, line, go_rune_simple_fold('a'));
    line = GoByteSlice_append_float(arena, line, 0.1, 'g', -1, 64);
    line = GoByteSlice_append_quote(arena, line, go_str_itoa(arena, 120), GO_QUOTE_ASCII);
    EXPECT(go_str_equal(go_str_view_bytes(line), GO_STR("-ffA0.1\"120\"")));

    int32_t rune = 0;
    EXPECT(go_str_unquote_rune(go_str_quote_rune(arena, 0xE9, GO_QUOTE_ASCII), &rune, NULL));
    EXPECT(go_rune_is_letter(rune) && go_str_equal(go_rune_category(rune), GO_STR("Ll")));
    go_arena_free(arena);
    return 0;
}
