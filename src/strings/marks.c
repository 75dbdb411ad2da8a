/* The scans behind the string iterators: each marks the boundaries in a block of 64 bytes. */
#include <gobits/strings.h>

#include "../platform/blocks.h"

GO_STATIC_ASSERT_(GO_STR_BLOCK_ == 4 * LANE_COUNT, "a block of marks is a block of lanes");

/*
 * The answer when no mark is left. An iterator asks next from one block past `base`, so this base
 * puts that past the end of the text, and a loop that has ended stays ended.
 */
static GoStrMarks_ no_marks(GoStr s) {
    return (GoStrMarks_){s.len - GO_STR_BLOCK_ + 1, 0};
}

GoStrMarks_ go_str_mark_byte_(GoStr s, ptrdiff_t from, char byte) {
    while (from < s.len) {
        ptrdiff_t n = block_len(s.len, from);
        uint64_t bits = block_bits(s.ptr + from, n, lanes_test_equal, lanes_splat(byte));
        if (bits)
            return (GoStrMarks_){from, bits};
        ptrdiff_t gap = go_str_index_byte(go_str_part_(s, from + n, s.len), byte);
        if (gap < 0)
            break;
        from += n + gap;
    }
    return no_marks(s);
}

GoStrMarks_ go_str_mark_sep_(GoStr s, ptrdiff_t from, GoStr sep) {
    ptrdiff_t gap = go_str_index(go_str_part_(s, from, s.len), sep);
    return gap < 0 ? no_marks(s) : (GoStrMarks_){from + gap, 1};
}

GO_FUNC_ Lanes lanes_test_ascii_space(Lanes bytes, GO_UNUSED_ Lanes operand) {
    return lanes_or(lanes_are(bytes, ' '), lanes_within(bytes, '\t', '\r'));
}

GO_FUNC_ Lanes lanes_test_not_ascii(Lanes bytes, GO_UNUSED_ Lanes operand) {
    return bytes;
}

/* A *wide* space has several bytes. It begins C2, E1 9A, or E2 or E3 and then 80 or 81. */

GO_FUNC_ Lanes lanes_test_wide_space_lead(Lanes bytes, GO_UNUSED_ Lanes operand) {
    return lanes_or(lanes_are(bytes, 0xC2), lanes_within(bytes, 0xE1, 0xE2));
}

/*
 * The width of the wide space at s[at], or 0. It is safe to decode from there without looking back,
 * since a byte that can begin a wide space is never the middle of another rune.
 */
static int wide_space_width(GoStr s, ptrdiff_t at) {
    int width;
    return go_rune_is_space(go_utf8_decode_(s, at, &width)) && width > 1 ? width : 0;
}

/* A bit for each byte of each wide space that begins in a block. */
static uint64_t wide_space_bits(GoStr s, ptrdiff_t from, ptrdiff_t n) {
    const char *block = s.ptr + from;
    uint64_t suspects = block_bits(block, n, lanes_test_wide_space_lead, lanes_splat(0));
    /*
     * U+3000 is E3 80 80, but E3 also begins every Japanese kana. So an E3 is a suspect only if
     * each of the next two bytes is 80, or lies beyond this block.
     */
    uint64_t is_e3 = block_bits(block, n, lanes_test_equal, lanes_splat(0xE3));
    if (is_e3) {
        uint64_t not_80 = ~block_bits(block, n, lanes_test_equal, lanes_splat(0x80));
        suspects |= is_e3 & ~(not_80 >> 1 | not_80 >> 2);
    }
    uint64_t spaces = 0;
    for (; suspects; suspects &= suspects - 1) {
        unsigned bit = go_lowest_bit_(suspects);
        spaces |= (((uint64_t)1 << wide_space_width(s, from + (ptrdiff_t)bit)) - 1) << bit;
    }
    return spaces;
}

/*
 * What a block must know of the text before it. Bit 0 is set if the byte before `from` is part of a
 * space, as the start of the text is taken to be. Bits 1 and 2 are set for the first bytes of the
 * block, if they finish a wide space that began before it.
 */
static uint64_t space_carried_in(GoStr s, ptrdiff_t from) {
    if (from == 0)
        return 1;
    uint8_t previous = (uint8_t)s.ptr[from - 1];
    if (previous < 0x80)
        return (uint64_t)(previous == ' ') | (uint64_t)((unsigned)(previous - '\t') <= '\r' - '\t');
    uint64_t spaces = 0;
    for (int back = 1; back <= 3 && back <= from; back++) {
        uint8_t lead = (uint8_t)s.ptr[from - back];
        if (lead == 0xC2 || (lead >= 0xE1 && lead <= 0xE3))
            spaces |= (((uint64_t)1 << wide_space_width(s, from - back)) - 1) >> (back - 1);
    }
    return spaces;
}

GoStrMarks_ go_str_mark_fields_(GoStr s, ptrdiff_t from) {
    for (; from <= s.len; from += GO_STR_BLOCK_) {
        ptrdiff_t n = block_len(s.len, from);
        uint64_t spaces = UINT64_MAX; /* what lies past the end counts as space */
        if (n > 0) {
            const char *block = s.ptr + from;
            bool ascii = !block_bits(block, n, lanes_test_not_ascii, lanes_splat(0));
            spaces = ~low_bits(n) | block_bits(block, n, lanes_test_ascii_space, lanes_splat(0));
            if (!ascii)
                spaces |= wide_space_bits(s, from, n);
        }
        uint64_t carried = space_carried_in(s, from);
        spaces |= carried >> 1;
        uint64_t edges = spaces ^ (spaces << 1 | (carried & 1));
        if (edges)
            return (GoStrMarks_){from, edges};
    }
    return no_marks(s);
}
