/*
 * A bucket's eight *tags*, compared all at once. A tag is the top byte of its key's hash, with 0
 * raised to 1; a free slot's tag is 0.
 *
 * A *match* is a set of slots in whichever form the instructions give. Take its lowest slot with
 * go_match_slot_, and drop that with `match &= match - 1`.
 */
#ifndef GOBITS_INTERNAL_MAP_TAGS_H
#define GOBITS_INTERNAL_MAP_TAGS_H

#include <gobits/internal/platform/bits.h>

#define GO_SLOTS_ 8

/*
 * The top bit of each byte that is 0. The usual shorter formula lets a borrow mark the next byte
 * too, and a free slot must never match: its stale key may point to freed memory.
 */
GO_INLINE_ uint64_t go_zero_bytes_(uint64_t word) {
    uint64_t low = GO_EACH_BYTE_(0x7f);
    return ~(((word & low) + low) | word | low);
}

#ifdef GO_SSE2_

#include <emmintrin.h>

#define GO_TAGS_METHOD_ "SSE2"

typedef unsigned GoMatch_; /* one bit a slot */

/* Each top byte's tag, four times over: one load replaces a test, a move and two shuffles. */
#define GO_SPREAD1_(top) (0x01010101U * ((top) + !(top)))
#define GO_SPREAD4_(n) GO_SPREAD1_(n), GO_SPREAD1_(n + 1), GO_SPREAD1_(n + 2), GO_SPREAD1_(n + 3)
#define GO_SPREAD16_(n) GO_SPREAD4_(n), GO_SPREAD4_(n + 4), GO_SPREAD4_(n + 8), GO_SPREAD4_(n + 12)
#define GO_SPREAD64_(n)                                                                            \
    GO_SPREAD16_(n), GO_SPREAD16_(n + 16), GO_SPREAD16_(n + 32), GO_SPREAD16_(n + 48)
static const uint32_t go_spread_tags_[256] GO_UNUSED_ = {GO_SPREAD64_(0U), GO_SPREAD64_(64U),
                                                         GO_SPREAD64_(128U), GO_SPREAD64_(192U)};

GO_INLINE_ unsigned go_tag_of_(uint64_t hash) {
    return go_spread_tags_[hash >> 56] & 0xff;
}

GO_INLINE_ GoMatch_ go_tags_equal_(const uint8_t *tags, __m128i wanted) {
    __m128i held = _mm_loadl_epi64((const __m128i *)(const void *)tags);
    return (GoMatch_)_mm_movemask_epi8(_mm_cmpeq_epi8(held, wanted));
}

/* The upper eight lanes hold zeros, which no tag equals. */
GO_INLINE_ GoMatch_ go_tags_match_(const uint8_t *tags, uint64_t hash) {
    return go_tags_equal_(tags, _mm_set1_epi32((int)go_spread_tags_[hash >> 56]));
}

GO_INLINE_ GoMatch_ go_tags_free_(const uint8_t *tags) {
    return go_tags_equal_(tags, _mm_setzero_si128()) & 0xff;
}

GO_INLINE_ unsigned go_match_slot_(GoMatch_ match) {
    return go_lowest_bit_(match);
}

GO_INLINE_ unsigned go_match_bits_(GoMatch_ match) {
    return match;
}

#else

typedef uint64_t GoMatch_; /* the top bit of one byte a slot */

GO_INLINE_ unsigned go_tag_of_(uint64_t hash) {
    unsigned top = (unsigned)(hash >> 56);
    return top + !top;
}

#ifdef GO_NEON_

#include <arm_neon.h>

#define GO_TAGS_METHOD_ "NEON"

GO_INLINE_ GoMatch_ go_tags_equal_(const uint8_t *tags, unsigned wanted) {
    uint8x8_t equal = vceq_u8(vld1_u8(tags), vdup_n_u8((uint8_t)wanted));
    return vget_lane_u64(vreinterpret_u64_u8(equal), 0) & GO_EACH_BYTE_(0x80);
}

#else

#define GO_TAGS_METHOD_ "SWAR"

GO_INLINE_ GoMatch_ go_tags_equal_(const uint8_t *tags, unsigned wanted) {
    return go_zero_bytes_(go_load64_(tags) ^ GO_EACH_BYTE_(wanted));
}

#endif

GO_INLINE_ GoMatch_ go_tags_match_(const uint8_t *tags, uint64_t hash) {
    return go_tags_equal_(tags, go_tag_of_(hash));
}

GO_INLINE_ GoMatch_ go_tags_free_(const uint8_t *tags) {
    return go_tags_equal_(tags, 0);
}

GO_INLINE_ unsigned go_match_slot_(GoMatch_ match) {
    return go_lowest_bit_(match) / 8;
}

GO_INLINE_ unsigned go_match_bits_(GoMatch_ match) {
    return go_gather_top_bits_(match);
}

#endif

/* One bit for each slot in use. */
GO_INLINE_ unsigned go_tags_used_(const uint8_t *tags) {
    return go_match_bits_(go_tags_free_(tags)) ^ 0xff;
}

/* A stand-in for the hash of a key with this tag, good for matching and filtering. */
GO_INLINE_ uint64_t go_hash_with_tag_(unsigned tag) {
    return (uint64_t)tag << 56;
}

#endif
