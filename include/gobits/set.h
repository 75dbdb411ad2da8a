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
 * It has every function of a map that needs no value, with `K` in place of `Name_entry`, and
 * GO_MAP_DEFINE() and GO_MAP_KEYS() take a set too. It also has:
 *
 * | Function | Contract |
 * |---|---|
 * | `bool Name_add(s, k)` | Inserts the key, and says whether it was new. |
 * | `const K *Name_intern(s, k, bool *added)` | The same, giving the address of the stored key, which is good until the next write. `added` may be NULL. The bytes of a stored `GoStr` stay where they are for as long as it is in the set. |
 * | `void Name_replace(s, k)` | As `add`, but `k` takes the place of a custom key that is there. |
 * | `bool Name_equal(a, b)` | Whether the two have the same keys. |
 * | `void Name_has_many(s, const K *keys, ptrdiff_t n, bool *out)` | A batch of `out[i] = has(s, keys[i])`. |
 * | `ptrdiff_t Name_add_many(s, const K *keys, ptrdiff_t n, bool *added)` | A batch of `added[i] = add(s, keys[i])`, where `added` may be NULL. Returns how many were new. |
 *
 * Their twins are `Name_try_add(s, k, bool *added)`, `Name_try_intern(s, k, added, const K **out)`,
 * `Name_try_replace(s, k)` and `Name_try_add_many(s, keys, n, added, ptrdiff_t *done)`.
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
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_SET_FUNCS_, void, GO_MAP_PLAIN_KEY_, K, "GO_SET")

/** The second step of GO_SET_STRUCT(). */
#define GO_SET_STRUCT_FUNCS(Name, K, ...)                                                          \
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_SET_FUNCS_, void, GO_MAP_STRUCT_KEY_, K, "GO_SET",    \
                    __VA_ARGS__)

/** The second step of GO_SET_CUSTOM(). */
#define GO_SET_CUSTOM_FUNCS(Name, K, hash, equal)                                                  \
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_SET_FUNCS_, void, GO_MAP_CUSTOM_KEY_, K, hash, equal)

#endif
