/* What the case of runes and the case of strings share. */
#ifndef GOBITS_SRC_UNICODE_CASE_H
#define GOBITS_SRC_UNICODE_CASE_H

#include <gobits/unicode.h>

/* Changes the case of the 26 letters that begin at `first`, which is 'a' or 'A'. */
GO_INLINE_ int32_t flip_ascii_case(int32_t rune, uint32_t first) {
    return rune ^ go_rune_between_(rune, first, first + 25) << 5;
}

/* Turkish's capital I with a dot and small i without one change case, but fold with nothing. */
GO_INLINE_ bool folds_only_to_itself(int32_t rune) {
    return rune == 0x130 || rune == 0x131;
}

#endif
