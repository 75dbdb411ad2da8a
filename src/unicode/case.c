/* The case of one rune, from utf8proc's one-to-one mappings. */
#include "case.h"

#include <utf8proc.h>

/* utf8proc gives the sharp s a capital that Unicode's own mapping does not. */
#define SHARP_S 0xDF

int32_t go_rune_to_upper(int32_t rune, GO_UNUSED_ void *ctx) {
    if (rune < 0x80)
        return flip_ascii_case(rune, 'a');
    return rune == SHARP_S ? rune : utf8proc_toupper(rune);
}

int32_t go_rune_to_lower(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? flip_ascii_case(rune, 'A') : utf8proc_tolower(rune);
}

int32_t go_rune_to_title(int32_t rune, GO_UNUSED_ void *ctx) {
    if (rune < 0x80)
        return flip_ascii_case(rune, 'a');
    return rune == SHARP_S ? rune : utf8proc_totitle(rune);
}

/*
 * The runes that fold together are mostly a small letter and its capital. These have a third or a
 * fourth, which maps to one of those two while nothing maps back, such as the Kelvin sign for k.
 * utf8proc cannot be asked for them. They are in the order of their capitals.
 */
static const struct {
    uint16_t capital, small, other;
} other_forms[] = {{0x004B, 0x006B, 0x212A}, {0x0053, 0x0073, 0x017F}, {0x00C5, 0x00E5, 0x212B},
                   {0x00DF, 0x00DF, 0x1E9E}, {0x01C4, 0x01C6, 0x01C5}, {0x01C7, 0x01C9, 0x01C8},
                   {0x01CA, 0x01CC, 0x01CB}, {0x01F1, 0x01F3, 0x01F2}, {0x0392, 0x03B2, 0x03D0},
                   {0x0395, 0x03B5, 0x03F5}, {0x0398, 0x03B8, 0x03D1}, {0x0398, 0x03B8, 0x03F4},
                   {0x0399, 0x03B9, 0x0345}, {0x0399, 0x03B9, 0x1FBE}, {0x039A, 0x03BA, 0x03F0},
                   {0x039C, 0x03BC, 0x00B5}, {0x03A0, 0x03C0, 0x03D6}, {0x03A1, 0x03C1, 0x03F1},
                   {0x03A3, 0x03C3, 0x03C2}, {0x03A6, 0x03C6, 0x03D5}, {0x03A9, 0x03C9, 0x2126},
                   {0x0412, 0x0432, 0x1C80}, {0x0414, 0x0434, 0x1C81}, {0x041E, 0x043E, 0x1C82},
                   {0x0421, 0x0441, 0x1C83}, {0x0422, 0x0442, 0x1C84}, {0x0422, 0x0442, 0x1C85},
                   {0x042A, 0x044A, 0x1C86}, {0x0462, 0x0463, 0x1C87}, {0x1E60, 0x1E61, 0x1E9B},
                   {0xA64A, 0xA64B, 0x1C88}};

#define OTHER_FORM_COUNT (sizeof other_forms / sizeof other_forms[0])

/* The first entry whose capital is at least this one, or else the last. */
static size_t find_other_forms(int32_t capital) {
    size_t first = 0;
    GO_UNROLL_
    for (size_t count = OTHER_FORM_COUNT; count > 1; count -= count / 2)
        first += (other_forms[first + count / 2 - 1].capital < capital) * (count / 2);
    return first;
}

/* Whichever of a and b comes sooner after `rune`, going up and round, with `rune` itself last. */
GO_INLINE_ int32_t sooner_after(int32_t rune, int32_t a, int32_t b) {
    return (uint32_t)(a - rune - 1) < (uint32_t)(b - rune - 1) ? a : b;
}

int32_t go_rune_simple_fold_by_tables_(int32_t rune) {
    if (folds_only_to_itself(rune))
        return rune;
    int32_t next = go_rune_to_upper(rune), capital = next;
    if (next == rune && rune != SHARP_S) {
        next = utf8proc_tolower(rune);
        if (next == rune)
            return rune;
        capital = go_rune_to_upper(next); /* which is not `rune`, if that is a third form */
    }
    for (size_t i = find_other_forms(capital);
         i < OTHER_FORM_COUNT && other_forms[i].capital == capital; i++) {
        next = sooner_after(rune, next, capital);
        next = sooner_after(rune, next, other_forms[i].small);
        next = sooner_after(rune, next, other_forms[i].other);
    }
    return next;
}
