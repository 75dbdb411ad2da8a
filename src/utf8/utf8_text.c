/*
 * Validating, counting and decoding whole texts, sixteen bytes at a time. Where the processor has
 * wider vectors, utf8_avx2.c and utf8_avx512.c take over what is not ASCII.
 */
#include "utf8_text.h"

#include <gobits/utf8.h>

#include "../platform/blocks.h"
#include "utf8_wide.h"

/* Whether the 64 bytes at `from` are ASCII. */
GO_INLINE_ bool block_is_ascii(const char *from) {
    return !lanes_any(lanes_or(lanes_or(lanes_load(from), lanes_load(from + 16)),
                               lanes_or(lanes_load(from + 32), lanes_load(from + 48))));
}

/* An offset before which all is ASCII: `s.len` if everything from `at` on is. */
GO_INLINE_ ptrdiff_t skip_ascii(GoStr s, ptrdiff_t at) {
    while (s.len - at >= 4 * LANE_COUNT && block_is_ascii(s.ptr + at))
        at += 4 * LANE_COUNT;
    for (; s.len - at > LANE_COUNT; at += LANE_COUNT) {
        if (lanes_any(lanes_load(s.ptr + at)))
            return at;
    }
    if (at == s.len)
        return at;
    Lanes last =
        s.len >= LANE_COUNT ? lanes_load(s.ptr + s.len - LANE_COUNT) : lanes_load_few(s.ptr, s.len);
    return lanes_any(last) ? at : s.len;
}

#if LANES_ARE_VECTORS

/*
 * The lanes of `now` that break a rule, given the three bytes before each. A byte is a continuation
 * exactly when a lead within reach calls for one; C0, C1 and F5 up never occur; and four leads
 * allow only part of the range after them, which rules out overlong forms, surrogates and runes
 * that are too large.
 */
GO_INLINE_ Lanes utf8_faults(Lanes now, Lanes back1, Lanes back2, Lanes back3) {
    Lanes called_for = lanes_or(lanes_at_least(back1, 0xC0),
                                lanes_or(lanes_at_least(back2, 0xE0), lanes_at_least(back3, 0xF0)));
    Lanes misplaced = lanes_xor(called_for, lanes_within(now, 0x80, 0xBF));
    Lanes never = lanes_or(lanes_within(now, 0xC0, 0xC1), lanes_at_least(now, 0xF5));

    Lanes from_a0 = lanes_at_least(now, 0xA0), from_90 = lanes_at_least(now, 0x90);
    Lanes overlong = lanes_or(lanes_and(lanes_are(back1, 0xE0), lanes_xor(now, from_a0)),
                              lanes_and(lanes_are(back1, 0xF0), lanes_xor(now, from_90)));
    Lanes too_high = lanes_or(lanes_and(lanes_are(back1, 0xED), from_a0),
                              lanes_and(lanes_are(back1, 0xF4), from_90));
    return lanes_or(lanes_or(misplaced, never), lanes_or(overlong, too_high));
}

GO_INLINE_ bool utf8_faults_after(Lanes before, Lanes now) {
    return lanes_any(utf8_faults(now, LANES_BACK(before, now, 1), LANES_BACK(before, now, 2),
                                 LANES_BACK(before, now, 3)));
}

/* Whether s is valid from `at`, where a rune begins and at < len. */
static bool utf8_valid_from(GoStr s, ptrdiff_t at) {
    Lanes before = lanes_splat(0);
    while (s.len - at >= LANE_COUNT) {
        Lanes now = lanes_load(s.ptr + at);
        if (utf8_faults_after(before, now))
            return false;
        at += LANE_COUNT;
        if (!lanes_any(lanes_or(before, now)))
            at = skip_ascii(s, at);
        before = now;
    }
    /* The zeros after the last byte show up a sequence that is cut short. */
    return !utf8_faults_after(before,
                              at < s.len ? lanes_load_few(s.ptr + at, s.len - at) : lanes_splat(0));
}

#else

static bool utf8_valid_from(GoStr s, ptrdiff_t at) {
    while (at < s.len) {
        ptrdiff_t stop = at + block_len(s.len, at);
        for (int width; at < stop; at += width) {
            if (go_utf8_decode_(s, at, &width) == GO_RUNE_ERROR && width == 1)
                return false;
        }
        at = skip_ascii(s, at);
    }
    return true;
}

#endif

bool go_str_valid(GoStr s) {
    ptrdiff_t at = skip_ascii(s, 0);
    if (at == s.len)
        return true;
#if GO_WIDE_VECTORS_
    if (go_cpu_has_(GO_CPU_AVX512_))
        return go_utf8_valid_avx512_(go_str_part_(s, at, s.len));
    if (go_cpu_has_(GO_CPU_AVX2_))
        return go_utf8_valid_avx2_(go_str_part_(s, at, s.len));
#endif
    return utf8_valid_from(s, at);
}

GO_FUNC_ Lanes lanes_test_continuation(Lanes bytes, GO_UNUSED_ Lanes operand) {
    return lanes_within(bytes, 0x80, 0xBF);
}

/* The number of continuation bytes in s, which is not empty, or -1 if it is not valid. */
GO_INLINE_ ptrdiff_t count_continuations(GoStr s) {
#if GO_WIDE_VECTORS_
    if (go_cpu_has_(GO_CPU_AVX512_))
        return go_utf8_continuations_avx512_(s);
    if (go_cpu_has_(GO_CPU_AVX2_))
        return go_utf8_continuations_avx2_(s);
#endif
    if (!utf8_valid_from(s, 0))
        return -1;
    ptrdiff_t count = 0;
    for (ptrdiff_t at = 0, n; at < s.len; at += n) {
        n = block_len(s.len, at);
        count += bits_count(block_bits(s.ptr + at, n, lanes_test_continuation, lanes_splat(0)));
    }
    return count;
}

GoRuneCount_ go_utf8_count_(GoStr s) {
    ptrdiff_t at = skip_ascii(s, 0), count = s.len;
    ptrdiff_t continuations = at < s.len ? count_continuations(go_str_part_(s, at, s.len)) : 0;
    if (continuations >= 0)
        return (GoRuneCount_){count - continuations, true};
    for (int width; at < s.len; at += width) {
        go_utf8_decode_(s, at, &width);
        count -= width - 1;
    }
    return (GoRuneCount_){count, false};
}

ptrdiff_t go_str_rune_count(GoStr s) {
    return go_utf8_count_(s).runes;
}

void go_utf8_decode_all_(GoStr s, GoRuneCount_ count, int32_t *out) {
    GO_UNUSED_ const int32_t *end = out + count.runes;
#if GO_WIDE_VECTORS_
    if (count.valid && go_cpu_has_(GO_CPU_AVX512_)) {
        go_utf8_decode_avx512_(s, out);
        return;
    }
    if (count.valid && go_cpu_has_(GO_CPU_AVX2_))
        s = go_utf8_decode_avx2_(s, &out, end);
#endif
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
        *out++ = it.rune;
    GO_ASSERT_(out == end);
}
