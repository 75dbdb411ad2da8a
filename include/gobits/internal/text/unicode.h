/* The bodies and private parts of gobits/unicode.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_UNICODE_H
#define GOBITS_INTERNAL_TEXT_UNICODE_H

GO_BEGIN_C_

/* Sets of general categories, with a bit for each in the order of Unicode's own list. */
enum {
    GO_UPPER_CASE_ = 1 << 1,
    GO_LOWER_CASE_ = 1 << 2,
    GO_LETTERS_ = 0x1F << 1,
    GO_MARKS_ = 0x7 << 6,
    GO_DIGITS_ = 1 << 9,
    GO_NUMBERS_ = 0x7 << 9,
    GO_PUNCTUATION_ = 0x7F << 12,
    GO_SYMBOLS_ = 0xF << 19,
    GO_SPACES_ = 1 << 23,
    GO_PRINTABLE_ = GO_LETTERS_ | GO_MARKS_ | GO_NUMBERS_ | GO_PUNCTUATION_ | GO_SYMBOLS_
};

/* Whether the category of `rune` is in the set. */
GO_API_ GO_PURE_ bool go_rune_in_(int32_t rune, uint32_t categories);

GO_INLINE_ bool go_rune_between_(int32_t rune, uint32_t first, uint32_t last) {
    return (uint32_t)rune - first <= last - first;
}

/* The first letter of the category of a rune from 0 to 0x7F. */
GO_INLINE_ char go_ascii_category_(int32_t rune) {
    return "CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCZPPPSPPPPPPSPPPPNNNNNNNNNNPPSSSP"
           "PLLLLLLLLLLLLLLLLLLLLLLLLLLPPPSPSLLLLLLLLLLLLLLLLLLLLLLLLLLPSPSC"[rune];
}

GO_FUNC_ bool go_rune_is_letter(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune | 0x20, 'a', 'z') : go_rune_in_(rune, GO_LETTERS_);
}

GO_FUNC_ bool go_rune_is_upper(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, 'A', 'Z') : go_rune_in_(rune, GO_UPPER_CASE_);
}

GO_FUNC_ bool go_rune_is_lower(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, 'a', 'z') : go_rune_in_(rune, GO_LOWER_CASE_);
}

GO_FUNC_ bool go_rune_is_digit(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, '0', '9') : go_rune_in_(rune, GO_DIGITS_);
}

GO_FUNC_ bool go_rune_is_number(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, '0', '9') : go_rune_in_(rune, GO_NUMBERS_);
}

GO_FUNC_ bool go_rune_is_graphic(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, ' ', '~')
                       : go_rune_in_(rune, GO_PRINTABLE_ | GO_SPACES_);
}

GO_FUNC_ bool go_rune_is_punct(int32_t rune, GO_UNUSED_ void *ctx) {
    if (GO_LIKELY_((uint32_t)rune < 0x80))
        return go_ascii_category_(rune) == 'P';
    return go_rune_in_(rune, GO_PUNCTUATION_);
}

GO_FUNC_ bool go_rune_is_symbol(int32_t rune, GO_UNUSED_ void *ctx) {
    if (GO_LIKELY_((uint32_t)rune < 0x80))
        return go_ascii_category_(rune) == 'S';
    return go_rune_in_(rune, GO_SYMBOLS_);
}

GO_FUNC_ bool go_rune_is_mark(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune >= 0x80 && go_rune_in_(rune, GO_MARKS_);
}

GO_FUNC_ bool go_rune_is_control(int32_t rune, GO_UNUSED_ void *ctx) {
    return go_rune_between_(rune, 0, 0x1F) || go_rune_between_(rune, 0x7F, 0x9F);
}

GO_API_ GO_PURE_ int32_t go_rune_simple_fold_by_tables_(int32_t rune);

GO_FUNC_ int32_t go_rune_simple_fold(int32_t rune, GO_UNUSED_ void *ctx) {
    if (GO_UNLIKELY_((uint32_t)rune >= 0x80))
        return go_rune_simple_fold_by_tables_(rune);
    int32_t other_case = rune ^ (go_ascii_category_(rune) == 'L') << 5;
    /* k and s have a third form each: the Kelvin sign and the long s. */
    return other_case + (-(rune == 'k') & (0x212A - 'K')) + (-(rune == 's') & (0x17F - 'S'));
}

/* This takes the slice by address: copying it into a call and out again costs more than the rest.
 */
GO_API_ bool go_append_quoted_rune_(GoArena *arena, GoByteSlice *bytes, int32_t rune,
                                    GoQuoting quoting, GoOnFailure_ on_failure);

GO_FUNC_ GoByteSlice GoByteSlice_append_quote_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                                   GoQuoting quoting) {
    go_append_quoted_rune_(arena, &bytes, rune, quoting, GO_OR_PANIC_);
    return bytes;
}

GO_FUNC_ bool GoByteSlice_try_append_quote_rune(GoArena *arena, GoByteSlice bytes, int32_t rune,
                                                GoQuoting quoting, GoByteSlice *out) {
    if (!go_append_quoted_rune_(arena, &bytes, rune, quoting, GO_OR_REPORT_))
        return false;
    *out = bytes;
    return true;
}

GO_END_C_

/* internal/text/utf8.h explains these. */
#define go_rune_is_letter(...) GO_CALL_ON_RUNE_(go_rune_is_letter, __VA_ARGS__, NULL, ~)
#define go_rune_is_upper(...) GO_CALL_ON_RUNE_(go_rune_is_upper, __VA_ARGS__, NULL, ~)
#define go_rune_is_lower(...) GO_CALL_ON_RUNE_(go_rune_is_lower, __VA_ARGS__, NULL, ~)
#define go_rune_is_digit(...) GO_CALL_ON_RUNE_(go_rune_is_digit, __VA_ARGS__, NULL, ~)
#define go_rune_is_number(...) GO_CALL_ON_RUNE_(go_rune_is_number, __VA_ARGS__, NULL, ~)
#define go_rune_is_graphic(...) GO_CALL_ON_RUNE_(go_rune_is_graphic, __VA_ARGS__, NULL, ~)
#define go_rune_is_punct(...) GO_CALL_ON_RUNE_(go_rune_is_punct, __VA_ARGS__, NULL, ~)
#define go_rune_is_symbol(...) GO_CALL_ON_RUNE_(go_rune_is_symbol, __VA_ARGS__, NULL, ~)
#define go_rune_is_mark(...) GO_CALL_ON_RUNE_(go_rune_is_mark, __VA_ARGS__, NULL, ~)
#define go_rune_is_control(...) GO_CALL_ON_RUNE_(go_rune_is_control, __VA_ARGS__, NULL, ~)
#define go_rune_is_print(...) GO_CALL_ON_RUNE_(go_rune_is_print, __VA_ARGS__, NULL, ~)
#define go_rune_to_upper(...) GO_CALL_ON_RUNE_(go_rune_to_upper, __VA_ARGS__, NULL, ~)
#define go_rune_to_lower(...) GO_CALL_ON_RUNE_(go_rune_to_lower, __VA_ARGS__, NULL, ~)
#define go_rune_to_title(...) GO_CALL_ON_RUNE_(go_rune_to_title, __VA_ARGS__, NULL, ~)
#define go_rune_simple_fold(...) GO_CALL_ON_RUNE_(go_rune_simple_fold, __VA_ARGS__, NULL, ~)

#endif
