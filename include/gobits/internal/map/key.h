/*
 * Hashing and equality of keys. A key is a list of *fields*: one for a plain key, those named for a
 * struct key. Each call here takes a constant field, and folds to the code for that field's kind.
 */
#ifndef GOBITS_INTERNAL_MAP_KEY_H
#define GOBITS_INTERNAL_MAP_KEY_H

#include <gobits/internal/map/mix.h>
#include <gobits/internal/platform/float_bits.h>
#include <gobits/internal/platform/kind.h>

typedef struct GoField_ {
    const char *name; /* NULL if the field is the whole key */
    size_t offset, size;
    unsigned kind;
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
        GoStr s = go_field_str_(at);
        mixer->state = go_mix_bytes_(s.ptr, (size_t)s.len, mixer->state);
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
    return go_mix_finish_(mixer->size ? go_mix_word_(mixer->word, mixer->state) : mixer->state);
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

/*
 * Spreads a user's hash over all 64 bits. The seed is rotated first: if the user's hash is just
 * `key ^ seed`, mixing in the same seed again would undo it.
 */
GO_INLINE_ uint64_t go_remix_(uint64_t hash, uint64_t seed) {
    return go_mix_finish_(go_mix_word_(hash, go_rotate_(seed, 32)));
}

#endif
