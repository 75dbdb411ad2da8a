/**
 * @file
 * The map's hash functions, for building the hash of a custom key.
 *
 * Given a secret seed they resist accidental and precomputed collisions. They are not
 * cryptographic, and their values may change between releases: do not store them.
 * To hash several parts, pass each result as the next seed.
 */
#ifndef GOBITS_HASH_H
#define GOBITS_HASH_H

#include <gobits/internal/map/key.h>
#include <gobits/str.h>

/** Hashes an integer. */
GO_FUNC_ uint64_t go_int_hash(uint64_t value, uint64_t seed) {
    return go_mix_finish_(go_mix_word_(value, seed));
}

/** Hashes a string's bytes. */
GO_FUNC_ uint64_t go_str_hash(GoStr s, uint64_t seed) {
    return go_mix_finish_(go_mix_bytes_(s.ptr, (size_t)s.len, seed));
}

#endif
