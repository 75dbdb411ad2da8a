/*
 * Crochemore and Perrin's two-way search. The pattern is *cut* where its greatest suffix begins,
 * under whichever byte order makes that suffix shorter. At each place the right part is matched
 * forwards and then the left part backwards. A mismatch on the right moves on by as much as
 * matched, and one on the left by the pattern's period, so no byte is read more than twice.
 *
 * The last match is the first match with both strings read in reverse.
 */
#include "two_way.h"

typedef struct Reading {
    const uint8_t *first;
    ptrdiff_t step, len;
} Reading;

static Reading reading_of(GoStr s, bool backward) {
    return (Reading){(const uint8_t *)s.ptr + (backward ? s.len - 1 : 0), backward ? -1 : 1, s.len};
}

GO_INLINE_ int reading_at(Reading reading, ptrdiff_t i) {
    return reading.first[i * reading.step];
}

typedef struct PatternCut {
    ptrdiff_t at, period; /* where the suffix begins, and its period */
} PatternCut;

/* `order` is 1 for the usual order of bytes and -1 for its opposite. */
static PatternCut greatest_suffix(Reading pattern, int order) {
    PatternCut best = {0, 1};
    for (ptrdiff_t rival = 1, same = 0; rival + same < pattern.len;) {
        int lead = reading_at(pattern, rival + same) - reading_at(pattern, best.at + same);
        if (lead * order > 0) {
            best = (PatternCut){rival++, 1};
            same = 0;
        } else if (lead != 0 || ++same == best.period) {
            rival += lead ? same + 1 : same;
            best.period = lead ? rival - best.at : best.period;
            same = 0;
        }
    }
    return best;
}

static bool left_part_has_period(Reading pattern, PatternCut cut) {
    for (ptrdiff_t i = 0; i < cut.at; i++) {
        if (reading_at(pattern, i) != reading_at(pattern, i + cut.period))
            return false;
    }
    return true;
}

ptrdiff_t go_two_way_(GoStr s, GoStr sub, bool backward) {
    if (s.len < sub.len)
        return -1;
    Reading text = reading_of(s, backward), pattern = reading_of(sub, backward);
    PatternCut cut = greatest_suffix(pattern, 1), other = greatest_suffix(pattern, -1);
    if (other.at > cut.at)
        cut = other;
    bool periodic = left_part_has_period(pattern, cut);
    ptrdiff_t longer_part = cut.at > sub.len - cut.at ? cut.at : sub.len - cut.at;
    ptrdiff_t shift = periodic ? cut.period : longer_part + 1;

    ptrdiff_t known = 0; /* bytes at the start of the pattern that match at this place */
    for (ptrdiff_t place = 0; place <= s.len - sub.len;) {
        ptrdiff_t i = cut.at > known ? cut.at : known;
        while (i < sub.len && reading_at(pattern, i) == reading_at(text, place + i))
            i++;
        if (i < sub.len) {
            place += i - cut.at + 1;
            known = 0;
            continue;
        }
        i = cut.at;
        while (i > known && reading_at(pattern, i - 1) == reading_at(text, place + i - 1))
            i--;
        if (i <= known)
            return backward ? s.len - sub.len - place : place;
        place += shift;
        known = periodic ? sub.len - shift : 0;
    }
    return -1;
}
