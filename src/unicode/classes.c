/* General categories, from utf8proc. */
#include <gobits/unicode.h>

#include <utf8proc.h>

#define CATEGORIES(first, last) ((2 << UTF8PROC_CATEGORY_##last) - (1 << UTF8PROC_CATEGORY_##first))

GO_STATIC_ASSERT_(GO_UPPER_CASE_ == CATEGORIES(LU, LU) && GO_LOWER_CASE_ == CATEGORIES(LL, LL) &&
                      GO_LETTERS_ == CATEGORIES(LU, LO) && GO_MARKS_ == CATEGORIES(MN, ME) &&
                      GO_DIGITS_ == CATEGORIES(ND, ND) && GO_NUMBERS_ == CATEGORIES(ND, NO) &&
                      GO_PUNCTUATION_ == CATEGORIES(PC, PO) && GO_SYMBOLS_ == CATEGORIES(SM, SO) &&
                      GO_SPACES_ == CATEGORIES(ZS, ZS),
                  "the sets in unicode.h must follow utf8proc's numbering");

GoStr go_rune_category(int32_t rune) {
    return go_str_view_unchecked_(utf8proc_category_string(rune), 2);
}

bool go_rune_in_(int32_t rune, uint32_t categories) {
    return categories >> utf8proc_get_property(rune)->category & 1;
}

bool go_rune_is_print(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune < 0x80 ? go_rune_between_(rune, ' ', '~') : go_rune_in_(rune, GO_PRINTABLE_);
}
