/**
 * @file
 * Sets: Go's `map[K]struct{}`.
 */
#ifndef GOBITS_SET_H
#define GOBITS_SET_H

#include <gobits/map.h>

/**
 * Declares, at file scope, the set type `Name`: a GO_MAP() with no values, and the same contracts.
 *
 * GO_MAP_DEFINE(), GO_MAP_KEYS(), GO_MAP_PICK() and GO_MAP_COPY() take a set too.
 * It has the map's `make`, `make_seeded`, `clone`, `free`, `len`, `is_nil`, `has`, `delete`,
 * `clear`, `reserve`, `shrink`, `range` and `next`, their `try_` twins, and:
 *
 * | Function | Contract |
 * |---|---|
 * | `bool Name_add(s, k)` | Inserts the key, and says whether it was new. |
 * | `bool Name_try_add(s, k, bool *added)` | False when out of memory. `added` may be NULL. |
 * | `Name Name_from(alloc, const K *keys, ptrdiff_t n)` | A set of these keys. Has a `try_` twin. |
 * | `void Name_has_many(s, const K *keys, ptrdiff_t n, bool *out)` | `has` for each key, with the cache misses overlapped. |
 */
#define GO_SET(Name, K)                                                                            \
    GO_SET_TYPE(Name, K);                                                                          \
    GO_SET_FUNCS(Name, K)

/** A set with a key as in GO_MAP_STRUCT(). */
#define GO_SET_STRUCT(Name, K, ...)                                                                \
    GO_SET_TYPE(Name, K);                                                                          \
    GO_SET_STRUCT_FUNCS(Name, K, __VA_ARGS__)

/** A set with a key as in GO_MAP_CUSTOM(). */
#define GO_SET_CUSTOM(Name, K, hash, equal)                                                        \
    GO_SET_TYPE(Name, K);                                                                          \
    GO_SET_CUSTOM_FUNCS(Name, K, hash, equal)

/** The first of two steps, for recursive types: declares the handle. `K` may be incomplete. */
#define GO_SET_TYPE(Name, K) GO_MAP_TYPE(Name, K, void)

/** The second step of GO_SET(). */
#define GO_SET_FUNCS(Name, K)                                                                      \
    GO_MAP_DECLARE_(Name, GO_SET_FUNCS_, void, GO_MAP_PLAIN_KEY_, K, "GO_SET")

/** The second step of GO_SET_STRUCT(). */
#define GO_SET_STRUCT_FUNCS(Name, K, ...)                                                          \
    GO_MAP_DECLARE_(Name, GO_SET_FUNCS_, void, GO_MAP_STRUCT_KEY_, K, "GO_SET", __VA_ARGS__)

/** The second step of GO_SET_CUSTOM(). */
#define GO_SET_CUSTOM_FUNCS(Name, K, hash, equal)                                                  \
    GO_MAP_DECLARE_(Name, GO_SET_FUNCS_, void, GO_MAP_CUSTOM_KEY_, K, hash, equal)

/**
 * Adds batches of writes to a set, with the contracts of GO_MAP_BATCH().
 *
 * | Function | For each `i` below `n` |
 * |---|---|
 * | `ptrdiff_t Name_add_many(s, const K *keys, ptrdiff_t n, bool *added)` | `added[i] = add(s, keys[i])`, where `added` may be NULL. Returns how many were new. |
 * | `bool Name_try_add_many(s, keys, n, added, ptrdiff_t *done)` | The same, but false when out of memory. |
 * | `ptrdiff_t Name_delete_many(s, const K *keys, ptrdiff_t n)` | `delete(s, keys[i])`. Returns how many were there. |
 */
#define GO_SET_BATCH(Name) GO_SET_BATCH_FUNCS_(Name)

/** Adds `bool Name_equal(a, b)` to a set: whether the two have the same keys. */
#define GO_SET_EQUAL(Name) GO_SET_EQUAL_FUNCS_(Name)

#endif
