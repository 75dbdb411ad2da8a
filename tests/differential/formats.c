/* The operations of trace/formats.go. Each has a value, three options, a spare capacity and a text.
 */
#include "differential/formats.h"

#ifdef WITH_UNICODE
#include <gobits/unicode.h>
#endif

#define VALUE (step->operands.at[0])
#define RUNE ((int32_t)VALUE)
#define OPTION(i) ((int)step->operands.at[1 + (i)])
#define TEXT (step->texts[0])

static void yield_string(GoStr s) {
    YIELD(s.len, digest_of(s));
}

/* What an append starts from: "ab", with the spare capacity that the last operand gives. */
static GoByteSlice first_bytes(const Step *step) {
    return GoByteSlice_append_str(episode, GoByteSlice_make(episode, 0, 2 + OPTION(3)),
                                  GO_STR("ab"));
}

static void yield_bytes(GoByteSlice bytes, bool with_capacity) {
    yield_string(go_str_view_bytes(bytes));
    YIELD(with_capacity ? bytes.cap : 0);
}

#ifdef WITH_UNICODE
static bool run_with_tables(const Step *step) {
    GoQuoting quoting = (GoQuoting)OPTION(0);
    if (IS("quote.string")) {
        yield_string(go_str_quote_as(episode, TEXT, quoting));
        yield_bytes(GoByteSlice_append_quote(episode, first_bytes(step), TEXT, quoting), false);
    } else if (IS("quote.rune")) {
        yield_string(go_str_quote_rune(episode, RUNE, quoting));
        yield_bytes(GoByteSlice_append_quote_rune(episode, first_bytes(step), RUNE, quoting),
                    false);
    } else if (IS("unicode.classes")) {
        YIELD(go_rune_is_letter(RUNE), go_rune_is_upper(RUNE), go_rune_is_lower(RUNE),
              go_rune_is_digit(RUNE), go_rune_is_number(RUNE), go_rune_is_punct(RUNE));
        YIELD(go_rune_is_symbol(RUNE), go_rune_is_mark(RUNE), go_rune_is_control(RUNE),
              go_rune_is_graphic(RUNE), go_rune_is_print(RUNE));
        yield_string(go_rune_category(RUNE));
    } else if (IS("unicode.case")) {
        YIELD(go_rune_to_upper(RUNE), go_rune_to_lower(RUNE), go_rune_to_title(RUNE),
              go_rune_simple_fold(RUNE));
        yield_string(go_str_to_title(episode, TEXT));
    } else {
        return false;
    }
    return true;
}
#else
#define run_with_tables(step) false
#endif

void run_format(const Step *step) {
    if (IS("format.int")) {
        yield_string(go_str_format_int(episode, VALUE, OPTION(0)));
        yield_bytes(GoByteSlice_append_int(episode, first_bytes(step), VALUE, OPTION(0)), true);
        yield_string(go_str_itoa(episode, VALUE));
        yield_string(go_str_format_bool(VALUE & 1));
    } else if (IS("format.uint")) {
        uint64_t value = (uint64_t)VALUE;
        yield_string(go_str_format_uint(episode, value, OPTION(0)));
        yield_bytes(GoByteSlice_append_uint(episode, first_bytes(step), value, OPTION(0)), true);
    } else if (IS("format.float")) {
        double value;
        memcpy(&value, &VALUE, sizeof value);
        char format = (char)OPTION(0);
        yield_string(go_str_format_float(episode, value, format, OPTION(1), OPTION(2)));
        yield_bytes(GoByteSlice_append_float(episode, first_bytes(step), value, format, OPTION(1),
                                             OPTION(2)),
                    false);
    } else if (IS("utf8.runes")) {
        yield_bytes(GoByteSlice_append_rune(episode, first_bytes(step), RUNE), true);
        YIELD(go_rune_start(RUNE), go_str_full_rune(TEXT));
    } else if (IS("unquote.rune")) {
        int32_t rune = -1;
        YIELD(go_str_unquote_rune(TEXT, &rune, NULL));
        YIELD(rune);
    } else if (!run_with_tables(step)) {
        unknown_operation(step);
    }
}
