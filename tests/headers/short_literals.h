/* Decoding literals so short that a compiler might warn of reads which the length rules out. */
#ifndef TESTS_HEADERS_SHORT_LITERALS_H
#define TESTS_HEADERS_SHORT_LITERALS_H

#include <gobits/utf8.h>

#define SUM_RUNES(sum, literal)                                                                    \
    do {                                                                                           \
        for (GoRuneIter at = go_str_range(GO_STR(literal)); go_rune_next(&at);)                    \
            sum += at.rune;                                                                        \
        sum +=                                                                                     \
            go_str_decode(GO_STR(literal), 0, NULL) - go_str_decode_last(GO_STR(literal), NULL);   \
        sum += go_str_full_rune(GO_STR(literal));                                                  \
    } while (0)

static inline bool short_literals_decode(void) {
    int32_t sum = 0;
    SUM_RUNES(sum, "");
    SUM_RUNES(sum, "é");
    SUM_RUNES(sum, "世");
    SUM_RUNES(sum, "éé");
    SUM_RUNES(sum, "\xe4");
    return sum == 3 * 0xE9 + 0x4E16 + GO_RUNE_ERROR + 3;
}

#endif
