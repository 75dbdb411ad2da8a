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
#include <gobits/internal/map/extend.h>
#include <gobits/options.h>

/**
 * Declares, at file scope, the map type `Name` from `K` to `V`, and its functions. `K` is an
 * integer, a float, a `GoStr`, or a pointer other than `char *`. `V` is any type but a bare array.
 * In every form, GO_OWNED() in place of `V` makes the map own its values, and GO_EXTERN() in place
 * of `Name` has it compiled once for a whole program.
 *
 * A map is a one-word handle, passed by value. Copies share the map. `{0}` is the nil map, which
 * reads as empty and panics on `put`, `slot` and `reserve`.
 *
 * | Function | Contract |
 * |---|---|
 * | `Name Name_make(const GoAlloc *, ptrdiff_t hint)` | An empty map with buckets for `hint` entries, which on huge pages all become resident. As in Go, a negative or impossible hint counts as 0. |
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
 * | `void Name_shrink(m)` | Rebuilds the map in less memory, if it can, and meanwhile holds both copies. The next step of any loop over it panics. |
 * | `Name_iter Name_range(m)`, `bool Name_next(Name_iter *)` | A loop. Each step sets the iterator's `key` and `val` to copies. |
 *
 * **Failure.** `make`, `make_seeded`, `from`, `clone`, `put`, `slot`, `reserve` and `shrink` panic
 * when out of memory. Each has a twin, `Name_try_make` and so on, that returns false instead and
 * gives any result through one more argument. Either way the contents are as they were. None of
 * the others allocates.
 *
 * **Lifetimes.** A pointer from `find` or `slot` dies at the next write. So copy a value that the
 * map does not own with `put(m, a, get(m, b))`, and assign with `put`: in `*slot(m, k) = f()`, C
 * may call `f` last. The map copies the bytes of a `GoStr` key when it first inserts it, and they
 * may lie anywhere, in its own values too. That copy, which `it.key` points to, lives until the map
 * is cleared, shrunk or freed, or until the first write after the entry's deletion.
 *
 * **Values** are copied bit for bit, and what they point to is the caller's unless the map owns
 * them. Then `put` and `from` hand values over, `take` hands one back, and `get`, `find` and loops
 * only lend them. The zero that `slot` inserts is a value like any other, and is dropped in its
 * turn.
 *
 * **Loops.** The order is random. The map may be changed in any way but `shrink` and `free`: an
 * entry present throughout is yielded once, one removed before its turn is not, and one added is
 * yielded at most once. An iterator holds no resources, so it may be copied, kept or abandoned.
 *
 * **Floats.** +0 and -0 are one key. Each NaN is a new key, which no lookup finds.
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
 * that is not equal to itself behaves as NaN does. If `equal` is a three-way comparison, such as
 * `strcmp`, inserting a second key panics.
 *
 * The first key inserted is stored bit for bit, and what it points to must outlive the entry:
 * `GO_MAP_CUSTOM(M, GoStr, V, go_str_hash, go_str_equal)` borrows its strings.
 */
#define GO_MAP_CUSTOM(Name, K, V, hash, equal)                                                     \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)

/** The first of two steps, for recursive types. `K` and `V` may be incomplete. */
#define GO_MAP_TYPE(Name, K, V) GO_CALL_(GO_MAP_HANDLE_, GO_BARE_(Name), V)

/** The second step of GO_MAP(). */
#define GO_MAP_FUNCS(Name, K, V)                                                                   \
    GO_MAP_DECLARE_(Name, GO_MAP_FUNCS_, V, GO_MAP_PLAIN_KEY_, K, "GO_MAP")

/** The second step of GO_MAP_STRUCT(). */
#define GO_MAP_STRUCT_FUNCS(Name, K, V, ...)                                                       \
    GO_MAP_DECLARE_(Name, GO_MAP_FUNCS_, V, GO_MAP_STRUCT_KEY_, K, "GO_MAP", __VA_ARGS__)

/** The second step of GO_MAP_CUSTOM(). */
#define GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)                                               \
    GO_MAP_DECLARE_(Name, GO_MAP_FUNCS_, V, GO_MAP_CUSTOM_KEY_, K, hash, equal)

/**
 * Compiles the larger functions of a map or set that was declared with GO_EXTERN(). It stands in
 * exactly one source file of the program.
 */
#define GO_MAP_DEFINE(Name) GO_MAP_DEFINE_(Name)

/**
 * Adds `Slice Name_keys(GoArena *, m)` and `Name_try_keys` to a map or set: its keys as a new
 * slice, in no promised order. String keys still point at the map's copies.
 */
#define GO_MAP_KEYS(Name, Slice) GO_MAP_COLLECT_(Name, GO_MAP_KEYS, Slice, keys, Name##_key_, false)

/**
 * Adds `Slice Name_values(GoArena *, m)` and `Name_try_values`, in the order of `Name_keys`. Owned
 * values are only lent.
 */
#define GO_MAP_VALUES(Name, Slice)                                                                 \
    GO_MAP_COLLECT_(Name, GO_MAP_VALUES, Slice, values, Name##_val_, true)

/**
 * Adds batches of writes to a map. Each does what a loop over its keys would, repeated keys
 * included, but overlaps the cache misses. That pays in a map too large for the cache, from batches
 * of some hundred keys.
 *
 * | Function | For each `i` below `n` |
 * |---|---|
 * | `void Name_put_many(m, const K *keys, const V *vals, ptrdiff_t n)` | `put(m, keys[i], vals[i])` |
 * | `void Name_slot_many(m, const K *keys, ptrdiff_t n, V **out)` | `out[i] = slot(m, keys[i])`, and all of `out` is good until the next write |
 * | `ptrdiff_t Name_delete_many(m, const K *keys, ptrdiff_t n)` | `delete(m, keys[i])`. Returns how many were there. |
 *
 * They panic if `n` is negative. The arrays, and the bytes of string keys, must not lie in the map.
 *
 * `Name_try_put_many` and `Name_try_slot_many` take one more argument, `ptrdiff_t *done`, which may
 * be NULL, and return false when out of memory. Either way the first `*done` keys have been dealt
 * with, their part of `out` is good, and the rest are untouched. The same holds after a panic.
 */
#define GO_MAP_BATCH(Name) GO_MAP_BATCH_FUNCS_(Name)

/**
 * Adds ways to reach the entries of a map or set without their keys. `Item` is `Name_entry` for a
 * map, and `K` for a set. None of them can fail.
 *
 * | Function | Contract |
 * |---|---|
 * | `bool Name_take_any(m, Item *out)` | Removes some entry and gives it, or returns false if there is none. It takes constant time on average, however few are left. If `out` is NULL, it deletes the entry. |
 * | `bool Name_random(m, uint64_t *seed, Item *out)` | Gives an entry, each with the same chance, or returns false if there is none. It only reads. `seed` is NULL, or any number, which it advances, for draws that repeat. Its time grows with slots over entries, so `shrink` a map that has lost most of them. |
 * | `bool Name_delete_at(Name_iter *it)` | Deletes the entry that the loop last yielded, even a NaN, and says whether it was still there. Panics before the first step and after the last. For other keys it is `Name_delete(m, it->key)`. |
 * | `ptrdiff_t Name_delete_func(m, bool test(Item, void *ctx), void *ctx)` | Go's `maps.DeleteFunc`, though it reaches NaNs too. Returns how many it deleted. |
 */
#define GO_MAP_PICK(Name) GO_MAP_PICK_FUNCS_(Name)

/**
 * Adds `void Name_copy(to, from)` to a map or set: Go's `maps.Copy`. Owned values are copied by
 * their `copy` function. It panics when out of memory, where `Name_try_copy` returns false; `to`
 * then has some of the entries.
 */
#define GO_MAP_COPY(Name) GO_MAP_COPY_FUNCS_(Name)

/**
 * Adds `bool Name_equal(a, b)` to a map: Go's `maps.Equal`. `equal` is a function or macro
 * `bool equal(V, V)`, such as GO_EQUAL(). A nil map equals an empty one, and one with a NaN key
 * equals none. It panics if it finds `equal` to be a three-way comparison.
 */
#define GO_MAP_EQUAL(Name, equal) GO_MAP_EQUAL_FUNCS_(Name, equal)

#endif
