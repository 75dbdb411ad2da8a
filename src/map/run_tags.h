/* The iterator's readings of many tags at once, with SSE2 where there is that. */
#ifndef GOBITS_SRC_MAP_RUN_TAGS_H
#define GOBITS_SRC_MAP_RUN_TAGS_H

#include <gobits/internal/map/iter.h>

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

#ifdef GO_SSE2_

static inline __m128i two_buckets(const uint8_t *low, const uint8_t *high) {
    return _mm_unpacklo_epi64(_mm_loadl_epi64((const void *)low),
                              _mm_loadl_epi64((const void *)high));
}

static inline unsigned in_either_half(__m128i found) {
    unsigned halves = (unsigned)_mm_movemask_epi8(found);
    return (halves | halves >> GO_SLOTS_) & 0xff;
}

/* 0xff in each byte of `tags` that equals a byte at another place in the same half of `among`. */
static inline __m128i equal_elsewhere(__m128i tags, __m128i among) {
    __m128i found = _mm_setzero_si128();
    GO_UNROLL_
    for (int turn = 0; turn < GO_SLOTS_ / 2; turn++) {
        __m128i turned =
            _mm_or_si128(_mm_slli_epi64(among, 8 * turn), _mm_srli_epi64(among, 64 - 8 * turn));
        if (turn)
            found = _mm_or_si128(found, _mm_cmpeq_epi8(tags, turned));
        turned = _mm_shuffle_epi32(turned, _MM_SHUFFLE(2, 3, 0, 1)); /* four places more */
        found = _mm_or_si128(found, _mm_cmpeq_epi8(tags, turned));
    }
    return found;
}

/* The slots of a bucket whose tags are in either of two others. Free slots may be among them. */
static inline unsigned slots_among(const uint8_t *tags, const uint8_t *one, const uint8_t *other) {
    __m128i twice = two_buckets(tags, tags), among = two_buckets(one, other);
    return in_either_half(
        _mm_or_si128(equal_elsewhere(twice, among), _mm_cmpeq_epi8(twice, among)));
}

/* The slots of the overflow bucket whose tags occur twice in the two buckets. */
GO_INLINE_ unsigned tied_slots(const uint8_t *first, const uint8_t *overflow) {
    __m128i twice = two_buckets(overflow, overflow);
    __m128i ties = _mm_or_si128(equal_elsewhere(twice, two_buckets(first, overflow)),
                                _mm_cmpeq_epi8(twice, _mm_loadl_epi64((const void *)first)));
    return in_either_half(_mm_andnot_si128(_mm_cmpeq_epi8(twice, _mm_setzero_si128()), ties));
}

#else

/* The same, a word at a time, with the top bit of a byte in place of 0xff. */
static inline uint64_t equal_elsewhere(uint64_t tags, uint64_t among) {
    uint64_t found = 0;
    GO_UNROLL_
    for (unsigned turn = 1; turn < GO_SLOTS_; turn++)
        found |= go_zero_bytes_(tags ^ go_rotate_(among, 8 * turn));
    return found;
}

static inline uint64_t equal_anywhere(uint64_t tags, uint64_t among) {
    return equal_elsewhere(tags, among) | go_zero_bytes_(tags ^ among);
}

static inline unsigned slots_among(const uint8_t *tags, const uint8_t *one, const uint8_t *other) {
    return go_gather_top_bits_(equal_anywhere(go_load64_(tags), go_load64_(one)) |
                               equal_anywhere(go_load64_(tags), go_load64_(other)));
}

static inline unsigned tied_slots(const uint8_t *first, const uint8_t *overflow) {
    uint64_t spilled = go_load64_(overflow);
    uint64_t ties = equal_anywhere(spilled, go_load64_(first)) | equal_elsewhere(spilled, spilled);
    return go_gather_top_bits_(ties & ~go_zero_bytes_(spilled));
}

#endif

#endif
