/*
 * A hash is a *state* that starts as the seed, absorbs each part of the key with one folded
 * multiply, and is finished with another. One multiply alone leaves keys in power-of-two strides
 * at up to 1.9 comparisons a hit; two hold them at 1.01.
 *
 * Key bytes are only ever combined with words derived from the seed. With a public constant there,
 * a key could zero one factor and so collide under every seed.
 */
#ifndef GOBITS_INTERNAL_MAP_MIX_H
#define GOBITS_INTERNAL_MAP_MIX_H

#include <gobits/internal/platform/bits.h>

GO_BEGIN_C_

/* The fractional part of the golden ratio. */
#define GO_MIX_FACTOR_ UINT64_C(0x9e3779b97f4a7c15)
#define GO_SHORT_BYTES_ 16

GO_INLINE_ uint64_t go_mix_word_(uint64_t word, uint64_t state) {
    return go_fold_(word ^ state, GO_MIX_FACTOR_);
}

GO_INLINE_ uint64_t go_mix_finish_(uint64_t state) {
    return go_fold_(state, GO_MIX_FACTOR_);
}

/* Two words that, with the length, determine a short string. */
typedef struct GoShortBytes_ {
    uint64_t outer, inner;
} GoShortBytes_;

/* Overlapping loads cover every length from 4 up, so that word lengths cost no mispredictions. */
GO_INLINE_ GoShortBytes_ go_short_bytes_(const char *ptr, size_t len) {
    GoShortBytes_ words = {0, 0};
    if (GO_LIKELY_(len >= 4)) {
        size_t inset = len / 8 * 4, last = len - 4;
        words.outer = (uint64_t)go_load32_(ptr) << 32 | go_load32_(ptr + last);
        words.inner = (uint64_t)go_load32_(ptr + inset) << 32 | go_load32_(ptr + (last - inset));
    } else if (len) {
        const unsigned char *bytes = (const unsigned char *)ptr;
        words.outer = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[len / 2] << 8 | bytes[len - 1];
    }
    return words;
}

GO_API_ uint64_t go_mix_long_bytes_(const char *ptr, size_t len, uint64_t secret);

GO_INLINE_ uint64_t go_mix_bytes_(const char *ptr, size_t len, uint64_t state) {
    uint64_t secret = (state + len) * GO_MIX_FACTOR_;
    if (len > GO_SHORT_BYTES_)
        return go_mix_long_bytes_(ptr, len, secret);
    GoShortBytes_ words = go_short_bytes_(ptr, len);
    return go_fold_(words.outer ^ secret, words.inner ^ secret * GO_MIX_FACTOR_);
}

/* As memcmp(a, b, len) == 0, with the same overlapping loads as the hash. */
GO_INLINE_ bool go_same_bytes_(const char *a, const char *b, size_t len) {
    if (GO_LIKELY_(len - 4 <= GO_SHORT_BYTES_ - 4)) {
        size_t inset = len / 8 * 4, last = len - 4;
        return ((go_load32_(a) ^ go_load32_(b)) | (go_load32_(a + last) ^ go_load32_(b + last)) |
                (go_load32_(a + inset) ^ go_load32_(b + inset)) |
                (go_load32_(a + (last - inset)) ^ go_load32_(b + (last - inset)))) == 0;
    }
    if (len > GO_SHORT_BYTES_)
        return memcmp(a, b, len) == 0;
    return !len || ((a[0] ^ b[0]) | (a[len / 2] ^ b[len / 2]) | (a[len - 1] ^ b[len - 1])) == 0;
}

GO_END_C_

#endif
