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
#define GO_SET_TYPE(Name, K) GO_MAP_HANDLE_(Name)

/** The second step of GO_SET(). */
#define GO_SET_FUNCS(Name, K) GO_MAP_PLAIN_KEY_(Name, K, "GO_SET") GO_SET_FUNCS_(Name)

/** The second step of GO_SET_STRUCT(). */
#define GO_SET_STRUCT_FUNCS(Name, K, ...)                                                          \
    GO_MAP_STRUCT_KEY_(Name, K, "GO_SET", __VA_ARGS__) GO_SET_FUNCS_(Name)

/** The second step of GO_SET_CUSTOM(). */
#define GO_SET_CUSTOM_FUNCS(Name, K, hash, equal)                                                  \
    GO_MAP_CUSTOM_KEY_(Name, K, hash, equal) GO_SET_FUNCS_(Name)

#endif
