/* The iterator's two readings of many tags at once, with SSE2 where there is that. */
#ifndef GOBITS_SRC_MAP_RUN_TAGS_H
#define GOBITS_SRC_MAP_RUN_TAGS_H

#include <gobits/internal/map_iter.h>

/* Notes the tags of `width` chains, makes their entries pending, and says which have overflow. */
GO_INLINE_ unsigned note_tags(GoMapPlace_ *it, const GoMapHead_ *heads, unsigned width) {
    uint64_t vacant = 0;
    unsigned overflowed = 0;
#ifdef GO_SSE2_
    if (width == GO_BLOCK_CHAINS_) {
        GO_UNROLL_
        for (unsigned chain = 0; chain < GO_BLOCK_CHAINS_; chain += 2) {
            __m128i pair = _mm_unpacklo_epi64(_mm_loadl_epi64((const void *)&heads[chain]),
                                              _mm_loadl_epi64((const void *)&heads[chain + 1]));
            _mm_storeu_si128((void *)it->tags[chain], pair);
            int zeros = _mm_movemask_epi8(_mm_cmpeq_epi8(pair, _mm_setzero_si128()));
            vacant |= (uint64_t)(unsigned)zeros << chain * GO_SLOTS_;
        }
        __m128i filters =
            _mm_setr_epi16((short)heads[0].filter, (short)heads[1].filter, (short)heads[2].filter,
                           (short)heads[3].filter, (short)heads[4].filter, (short)heads[5].filter,
                           (short)heads[6].filter, (short)heads[7].filter);
        __m128i clear = _mm_cmpeq_epi16(filters, _mm_setzero_si128());
        it->pending = ~vacant;
        return ~(unsigned)_mm_movemask_epi8(_mm_packs_epi16(clear, clear)) & 0xff;
    }
#endif
    for (vacant = UINT64_MAX; width--;) {
        memcpy(it->tags[width], heads[width].tags, GO_SLOTS_);
        vacant = vacant << GO_SLOTS_ | go_match_bits_(go_tags_free_(heads[width].tags));
        overflowed = overflowed << 1 | (heads[width].filter != 0);
    }
    it->pending = ~vacant;
    return overflowed;
}

/* Whether a tag of the overflow bucket occurs twice in the two buckets. It does not branch. */
static inline bool has_ties(const uint8_t *first, const uint8_t *overflow) {
#ifdef GO_SSE2_
    __m128i spilled = _mm_loadl_epi64((const void *)overflow);
    __m128i held = _mm_unpacklo_epi64(_mm_loadl_epi64((const void *)first), spilled);
    __m128i ties = _mm_cmpeq_epi8(held, spilled), turned = _mm_unpacklo_epi64(spilled, spilled);
    GO_UNROLL_
    for (unsigned turn = 1; turn < GO_SLOTS_; turn++) {
        __m128i other = _mm_or_si128(_mm_slli_epi64(turned, (int)(8 * turn)),
                                     _mm_srli_epi64(turned, (int)(64 - 8 * turn)));
        ties = _mm_or_si128(ties, _mm_cmpeq_epi8(held, other));
    }
    return _mm_movemask_epi8(_mm_andnot_si128(_mm_cmpeq_epi8(held, _mm_setzero_si128()), ties));
#else
    uint64_t spilled = go_load64_(overflow);
    uint64_t used = ~go_zero_bytes_(spilled) & GO_EACH_BYTE_(0x80), ties = 0;
    for (unsigned turn = 0; turn < GO_SLOTS_; turn++) {
        ties |= go_zero_bytes_(spilled ^ go_rotate_(go_load64_(first), 8 * turn));
        if (turn && turn <= GO_SLOTS_ / 2)
            ties |= go_zero_bytes_(spilled ^ go_rotate_(spilled, 8 * turn));
    }
    return (ties & used) != 0;
#endif
}

#endif
