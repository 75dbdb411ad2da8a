/*
 * Hashing and equality of keys. A key is a list of *fields*: one for a plain key, those named for a
 * struct key. Each call here takes a constant field, and folds to the code for that field's kind.
 *
 * A hash is a *state* that starts as the seed, absorbs each part of the key with one folded
 * multiply, and is finished with another. A map's key that ends in a number absorbs that and
 * finishes in the same multiply, so an integer takes only one.
 *
 * Key bytes are only ever combined with words derived from the seed. With a public constant there,
 * a key could zero one factor and so collide under every seed.
 */
#ifndef GOBITS_INTERNAL_MAP_KEY_H
#define GOBITS_INTERNAL_MAP_KEY_H

#include <gobits/internal/platform/bits.h>
#include <gobits/internal/platform/float_bits.h>
#include <gobits/internal/platform/kind.h>

/* The fractional part of the golden ratio. */
#define GO_MIX_FACTOR_ UINT64_C(0x9e3779b97f4a7c15)
/* An odd number that fits in an instruction. */
#define GO_MIX_SHORT_FACTOR_ UINT64_C(0x61c88647)
#define GO_SHORT_BYTES_ 16

GO_INLINE_ uint64_t go_mix_word_(uint64_t word, uint64_t state) {
    return go_fold_(word ^ state, GO_MIX_FACTOR_);
}

GO_INLINE_ uint64_t go_mix_finish_(uint64_t state) {
    return go_fold_(state, GO_MIX_FACTOR_);
}

/*
 * Absorbs a key's last word and finishes. Both factors hold the word, one with its bytes reversed,
 * so that each of its bits is low in one of them. With a constant for the second factor, 5% of maps
 * of patterned keys would be crowded, where tests/hash finds 0.2%.
 *
 * It spreads keys well enough for a table, but does not avalanche.
 */
GO_INLINE_ uint64_t go_mix_last_word_(uint64_t word, uint64_t state) {
    return go_fold_(word ^ state * GO_MIX_SHORT_FACTOR_, go_reverse_bytes_(word) ^ state);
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

GO_BEGIN_C_
/* For a string that is too long for a gist. */
GO_API_ GO_PURE_ uint64_t go_mix_long_bytes_(const char *ptr, size_t len, uint64_t state);
GO_END_C_

GO_INLINE_ uint64_t go_mix_bytes_(const char *ptr, size_t len, uint64_t state) {
    if (len > GO_SHORT_BYTES_)
        return go_mix_long_bytes_(ptr, len, state);
    uint64_t secret = (state + len) * GO_MIX_FACTOR_;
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

typedef struct GoField_ {
    const char *name; /* NULL if the field is the whole key */
    size_t offset, size;
    unsigned kind;
    int code; /* for printing: see fmt/shape.h */
} GoField_;

/* Fields are read with memcpy: the user's struct may be packed. */

GO_INLINE_ GoStr go_field_str_(const void *field) {
    GoStr s;
    memcpy(&s, field, sizeof s);
    return s;
}

/* An integer or pointer of 1, 2, 4 or 8 bytes, zero-extended. */
GO_INLINE_ uint64_t go_field_word_(const void *field, size_t size) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } as = {0};
    memcpy(&as, field, size < sizeof as ? size : sizeof as);
    return size == 1 ? as.u8 : size == 2 ? as.u16 : size == 4 ? as.u32 : as.u64;
}

/*
 * The *gist* of a string is two words. Those of a *short* string, of up to 15 bytes (11 with 32-bit
 * pointers), determine it:
 *
 *     length      first                       rest
 *     0 to 8      its bytes                   the length
 *     9 to 15     its first eight bytes       its last seven, under the negated length
 *     longer      a hash, in a map's slot     the length
 *
 * The middle kind is *packed*, and is told by the sign of `rest`.
 */
typedef struct GoGist_ {
    size_t rest;
    uint64_t first;
} GoGist_;

#define GO_GIST_REST_BITS_ (8 * (sizeof(size_t) - 1))
#define GO_GIST_SHORT_MAX_ (sizeof(uint64_t) + sizeof(size_t) - 1)

GO_INLINE_ bool go_gist_is_packed_(size_t rest) {
    return rest > SIZE_MAX / 2;
}

GO_INLINE_ size_t go_gist_len_(size_t rest) {
    return go_if_above_(rest, SIZE_MAX / 2, 256 - (rest >> GO_GIST_REST_BITS_), rest);
}

/* Overlapping loads cover every length from 4 up, so that word lengths cost no mispredictions. */
GO_INLINE_ GoGist_ go_short_gist_(const char *ptr, size_t len) {
    GoGist_ gist = {len, 0};
    if (GO_LIKELY_(len >= 4)) {
        size_t front = len < 8 ? len : 8;
        uint64_t last = (uint64_t)go_load32_(ptr + len - 4) << 32 | go_load32_(ptr + len - front);
        size_t packed = (size_t)(last >> (64 - GO_GIST_REST_BITS_)) | (0 - len)
                                                                          << GO_GIST_REST_BITS_;
        gist.first = (uint64_t)go_load32_(ptr + front - 4) << 32 | go_load32_(ptr);
        gist.rest = go_if_above_(len, 8, packed, len);
    } else if (len) {
        const unsigned char *bytes = (const unsigned char *)ptr;
        gist.first = (uint64_t)bytes[len - 1] << 16 | (uint64_t)bytes[len / 2] << 8 | bytes[0];
    }
    return gist;
}

GO_INLINE_ uint64_t go_mix_gist_(GoGist_ gist, uint64_t state) {
    return go_fold_(gist.first ^ state, gist.rest ^ state * GO_MIX_SHORT_FACTOR_);
}

GO_INLINE_ uint64_t go_mix_string_(GoStr s, uint64_t state) {
    if ((size_t)s.len > GO_GIST_SHORT_MAX_)
        return go_mix_long_bytes_(s.ptr, (size_t)s.len, state);
    return go_mix_gist_(go_short_gist_(s.ptr, (size_t)s.len), state);
}

/*
 * The hash of a key, part of the way through its fields. Narrow fields are gathered in `word`, of
 * which `size` bytes are in use, so that one multiply absorbs several.
 */
typedef struct GoKeyMixer_ {
    uint64_t state, word;
    size_t size;
} GoKeyMixer_;

GO_INLINE_ void go_mixer_add_(GoKeyMixer_ *mixer, const GoField_ *field, const void *key) {
    const char *at = (const char *)key + field->offset;
    if (field->kind == GO_KIND_STR_) {
        mixer->state = go_mix_string_(go_field_str_(at), mixer->state);
    } else if (field->kind == GO_KIND_FLOAT_ && field->size > sizeof(double)) {
        GoFloatBits_ bits = go_float_bits_(at, field->size);
        mixer->state = go_mix_word_(bits.more, go_mix_word_(bits.word, mixer->state));
    } else if (field->kind == GO_KIND_ARRAY_ || field->size > sizeof(uint64_t)) {
        mixer->state = go_mix_bytes_(at, field->size, mixer->state);
    } else {
        if (mixer->size + field->size > sizeof mixer->word) {
            mixer->state = go_mix_word_(mixer->word, mixer->state);
            mixer->word = mixer->size = 0;
        }
        GO_ASSUME_(field->size > 0 && mixer->size < sizeof mixer->word);
        uint64_t word = field->kind == GO_KIND_FLOAT_ ? go_float_bits_(at, field->size).word
                                                      : go_field_word_(at, field->size);
        mixer->word |= word << 8 * mixer->size;
        mixer->size += field->size;
    }
}

GO_INLINE_ uint64_t go_mixer_finish_(const GoKeyMixer_ *mixer) {
    return mixer->size ? go_mix_last_word_(mixer->word, mixer->state)
                       : go_mix_finish_(mixer->state);
}

GO_INLINE_ bool go_same_strings_(const void *a, const void *b) {
    GoStr s = go_field_str_(a), t = go_field_str_(b);
    return s.len == t.len && go_same_bytes_(s.ptr, t.ptr, (size_t)s.len);
}

GO_INLINE_ bool go_field_equal_(const GoField_ *field, const void *a, const void *b) {
    const char *x = (const char *)a + field->offset, *y = (const char *)b + field->offset;
    if (field->kind == GO_KIND_STR_)
        return go_same_strings_(x, y);
    if (field->kind == GO_KIND_FLOAT_) {
        GoFloatBits_ p = go_float_bits_(x, field->size), q = go_float_bits_(y, field->size);
        return p.word == q.word && p.more == q.more && !p.nan;
    }
    if (field->kind != GO_KIND_ARRAY_ && field->size <= sizeof(uint64_t))
        return go_field_word_(x, field->size) == go_field_word_(y, field->size);
    return memcmp(x, y, field->size) == 0;
}

/* Spreads a user's hash over all 64 bits, even one that is just `key ^ seed`. */
GO_INLINE_ uint64_t go_remix_(uint64_t hash, uint64_t seed) {
    return go_mix_last_word_(hash, seed);
}

#endif
