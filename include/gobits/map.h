/**
 * @file
 * Maps: Go's `map[K]V`.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_MAP(Counts, GoStr, int);
 *
 * int main(void) {
 *     Counts counts = Counts_make(NULL, 0);
 *     ++*Counts_slot(counts, GO_STR("gopher"));
 *     for (Counts_iter it = Counts_range(counts); Counts_next(&it);)
 *         printf("%.*s %d\n", (int)it.key.len, it.key.ptr, it.val);
 *     Counts_free(&counts);
 * }
 * ```
 */
#ifndef GOBITS_MAP_H
#define GOBITS_MAP_H

#include <gobits/arena.h>
#include <gobits/hash.h>
#include <gobits/internal/map/declare.h>

/**
 * Declares, at file scope, the map type `Name` from `K` to `V`, and its functions. `K` is an
 * integer, a float, a `GoStr`, or a pointer other than `char *`. `V` is any type but a bare array.
 *
 * A map is a one-word handle, passed by value. Copies share the map. `{0}` is the nil map, which
 * reads as empty and panics on `put`, `slot` and `reserve`.
 *
 * | Function | Contract |
 * |---|---|
 * | `Name Name_make(const GoAlloc *, ptrdiff_t hint)` | An empty map with buckets for `hint` entries. As in Go, a negative or impossible hint counts as 0. |
 * | `Name Name_make_seeded(alloc, hint, uint64_t seed)` | The same, with a layout and order that repeat from run to run. Not for hostile keys. |
 * | `Name Name_from(alloc, const Name_entry *, ptrdiff_t n)` | A map literal. `Name_entry` is `{K key; V val;}`. Of equal keys, the last wins. |
 * | `Name Name_clone(alloc, m)` | An independent copy. That of nil is nil. |
 * | `void Name_free(Name *)` | Frees the map and sets this handle to nil. Other copies dangle. |
 * | `ptrdiff_t Name_len(m)`, `bool Name_is_nil(m)` | `len(m)`, `m == nil` |
 * | `V Name_get(m, k)` | The value, or zero if absent. |
 * | `V *Name_find(m, k)`, `bool Name_has(m, k)` | The value's address, or NULL; whether it is there. |
 * | `void Name_find_many(m, const K *keys, ptrdiff_t n, V **out)` | `find` for each key, with the cache misses overlapped. Panics if `n` is negative. |
 * | `void Name_put(m, k, v)` | `m[k] = v` |
 * | `V *Name_slot(m, k)` | The value's address, inserting a zero if absent. |
 * | `bool Name_delete(m, k)` | Removes the key, and says whether it was there. |
 * | `bool Name_take(m, k, V *out)` | The same, giving the value if it was. |
 * | `void Name_clear(m)` | Removes every entry and keeps the buckets. |
 * | `void Name_reserve(m, ptrdiff_t n)` | Grows now, in one go, so that the map does not double before it holds `n` entries. Panics if `n` is negative or impossible. |
 * | `void Name_shrink(m)` | Rebuilds the map in the least memory. The next step of any loop over it panics. |
 * | `Name_iter Name_range(m)`, `bool Name_next(Name_iter *)` | A loop. Each step sets the iterator's `key` and `val` to copies. |
 *
 * **Failure.** `make`, `make_seeded`, `from`, `clone`, `put`, `slot`, `reserve` and `shrink` panic
 * when out of memory. Each has a twin, `Name_try_make` and so on, that returns false instead and
 * gives any result through one more argument. Either way the contents are as they were. Nothing
 * else allocates.
 *
 * **Lifetimes.** A pointer from `find` or `slot` dies at the next write, so copy between entries
 * with `put(m, a, get(m, b))`. The map copies the bytes of a `GoStr` key when it first inserts it,
 * and they may lie anywhere, in its own values too. That copy, which `it.key` points to, lives
 * until the entry is deleted or the map is cleared, shrunk or freed. Values are copied bit for bit;
 * what they point to is the caller's.
 *
 * **Loops.** The order is random. The map may be changed in any way but `shrink` and `free`: an
 * entry present throughout is yielded once, one removed before its turn is not, and one added is
 * yielded at most once. An iterator holds no resources, so it may be copied, kept or abandoned.
 *
 * **Floats.** +0 and -0 are one key. Each NaN is a new key, which only loops and `clear` reach.
 *
 * **Threads.** Any number may read and loop, if none writes.
 */
#define GO_MAP(Name, K, V)                                                                         \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_FUNCS(Name, K, V)

/**
 * As GO_MAP(), for a struct key that is hashed and compared by up to 16 listed fields, so that
 * padding never counts. Each is of a type that GO_MAP() takes as a key, or an array of integers
 * other than `char`, and is not a bit-field. List an inner struct's fields as `a.x, a.y`. `GoStr`
 * fields are copied.
 */
#define GO_MAP_STRUCT(Name, K, V, ...)                                                             \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_STRUCT_FUNCS(Name, K, V, __VA_ARGS__)

/**
 * As GO_MAP(), for any key, given `uint64_t hash(K, uint64_t seed)` and `bool equal(K, K)`.
 *
 * Equal keys must hash alike. The hash is mixed again, so it need only tell keys apart, and a poor
 * one costs time, never data. Both functions must return normally and leave the map alone. A key
 * that is not equal to itself behaves as NaN does.
 *
 * The first key inserted is stored bit for bit, and what it points to must outlive the entry:
 * `GO_MAP_CUSTOM(M, GoStr, V, go_str_hash, go_str_equal)` borrows its strings.
 */
#define GO_MAP_CUSTOM(Name, K, V, hash, equal)                                                     \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)

/** The first of two steps, for recursive types: declares the handle. `K` and `V` may be incomplete.
 */
#define GO_MAP_TYPE(Name, K, V) GO_MAP_HANDLE_(Name)

/** The second step of GO_MAP(). */
#define GO_MAP_FUNCS(Name, K, V) GO_MAP_PLAIN_KEY_(Name, K, "GO_MAP") GO_MAP_FUNCS_(Name, V)

/** The second step of GO_MAP_STRUCT(). */
#define GO_MAP_STRUCT_FUNCS(Name, K, V, ...)                                                       \
    GO_MAP_STRUCT_KEY_(Name, K, "GO_MAP", __VA_ARGS__) GO_MAP_FUNCS_(Name, V)

/** The second step of GO_MAP_CUSTOM(). */
#define GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)                                               \
    GO_MAP_CUSTOM_KEY_(Name, K, hash, equal) GO_MAP_FUNCS_(Name, V)

/**
 * Adds `Slice Name_keys(GoArena *, m)` and `Name_try_keys` to a map or set: its keys as a new
 * slice, in no promised order. String keys still point at the map's copies.
 */
#define GO_MAP_KEYS(Name, Slice) GO_MAP_COLLECT_(Name, Slice, keys, Name##_key_, false)

/** Adds `Slice Name_values(GoArena *, m)` and `Name_try_values`, in the order of `Name_keys`. */
#define GO_MAP_VALUES(Name, Slice) GO_MAP_COLLECT_(Name, Slice, values, Name##_val_, true)

#endif
