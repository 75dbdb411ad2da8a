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
#include <gobits/options.h>

/**
 * Declares, at file scope, the map type `Name` from `K` to `V`, and its functions. `K` is an
 * integer, a float, a `GoStr`, or a pointer other than `char *`. `V` is any type but a bare array.
 * In every form, GO_OWNED() in place of `K` or `V` makes the map own its keys or values, and
 * GO_EXTERN() in place of `Name` has it compiled once for a whole program.
 *
 * A map is a one-word handle, passed by value. Copies share the map. `{0}` is the nil map, which
 * reads as empty and panics on any insert. `Name_entry` is `{K key; V val;}`.
 *
 * | The whole map | Contract |
 * |---|---|
 * | `Name Name_make(const GoAlloc *, ptrdiff_t hint)` | An empty map with buckets for `hint` entries, which on huge pages all become resident. As in Go, a negative or impossible hint counts as 0. |
 * | `Name Name_make_in(GoArena *)` | An empty map that ends with the arena, and needs no `free`. |
 * | `Name Name_make_seeded(alloc, hint, uint64_t seed)` | As `make`, with a layout and order that repeat from run to run. Not for hostile keys. |
 * | `Name Name_from(alloc, const Name_entry *, ptrdiff_t n)` | A map literal. Of equal keys, the last gives the value. |
 * | `Name Name_clone(alloc, m)` | An independent copy. That of nil is nil. |
 * | `void Name_copy(to, from)` | Go's `maps.Copy`. If it fails, `to` has some of the entries. |
 * | `void Name_free(Name *)` | Frees the map and sets this handle to nil. Other copies dangle. |
 * | `ptrdiff_t Name_len(m)`, `bool Name_is_nil(m)` | `len(m)`, `m == nil` |
 * | `void Name_clear(m)` | Removes every entry and keeps the buckets. |
 * | `void Name_reserve(m, ptrdiff_t n)` | Grows now, in one go, so that the map does not double before it holds `n` entries. Panics if `n` is negative or impossible. |
 * | `void Name_shrink(m)` | Rebuilds the map in less memory, if it can, and meanwhile holds both copies. The next step of any loop over it panics. |
 * | `Name_key_slice Name_sorted_keys(GoArena *, m)` | The keys in ascending order, as a slice for GO_FOR_EACH(). They must be numbers or strings. For strings it is a `GoStrSlice`. |
 *
 * | One key | Contract |
 * |---|---|
 * | `V Name_get(m, k)` | The value, or zero if absent. |
 * | `V *Name_find(m, k)`, `bool Name_has(m, k)` | The value's address, or NULL; whether it is there. |
 * | `const K *Name_find_key(m, k)` | The address of the stored key, or NULL. |
 * | `void Name_put(m, k, v)` | `m[k] = v`. A key that is there already stays. |
 * | `void Name_replace(m, k, v)` | The same, but `k` takes the place of a custom key that is there. Use it where a key lies inside its own value. |
 * | `V *Name_slot(m, k)` | The value's address, inserting a zero if absent. |
 * | `V *Name_upsert(m, k, bool *added)` | The same, and whether the key was new. `added` may be NULL. |
 * | `bool Name_delete(m, k)` | Removes the key, and says whether it was there. |
 * | `bool Name_take(m, k, V *out)` | The same, giving the value if it was. |
 * | `bool Name_take_entry(m, k, Name_entry *out)` | The same, giving the stored key too. |
 *
 * | Without a key | Contract |
 * |---|---|
 * | `Name_iter Name_range(m)`, `bool Name_next(Name_iter *)` | A loop. Each step sets the iterator's `key` and `val` to copies. |
 * | `bool Name_delete_at(Name_iter *it)` | Deletes the entry that the loop last yielded, even a NaN, and says whether it was still there. Panics before the first step and after the last. |
 * | `ptrdiff_t Name_delete_func(m, bool test(Name_entry, void *ctx), void *ctx)` | Go's `maps.DeleteFunc`, though it reaches NaNs too. Returns how many it deleted. |
 * | `bool Name_take_any(m, Name_entry *out)` | Removes some entry and gives it, or returns false if there is none. It takes constant time on average, however few are left. If `out` is NULL, it deletes the entry. |
 * | `bool Name_random(m, uint64_t *seed, Name_entry *out)` | Gives an entry, each with the same chance, or returns false if there is none. It only reads. `seed` is NULL, or any number, which it advances, for draws that repeat. Its time grows with slots over entries, so `shrink` a map that has lost most of them. |
 *
 * A batch does what a loop over its keys would, repeated keys included, but overlaps the cache
 * misses. That pays in a map too large for the cache, from some hundred keys. It panics if `n` is
 * negative, and drops what it must at its end.
 *
 * | Batch | For each `i` below `n` |
 * |---|---|
 * | `void Name_find_many(m, const K *keys, ptrdiff_t n, V **out)` | `out[i] = find(m, keys[i])` |
 * | `void Name_put_many(m, const K *keys, const V *vals, ptrdiff_t n)` | `put(m, keys[i], vals[i])` |
 * | `void Name_slot_many(m, const K *keys, ptrdiff_t n, V **out)` | `out[i] = slot(m, keys[i])`, and all of `out` is good until the next write |
 * | `ptrdiff_t Name_delete_many(m, const K *keys, ptrdiff_t n)` | `delete(m, keys[i])`. Returns how many were there. |
 *
 * **Failure.** Lookups, loops and removals cannot fail. Whatever makes a map or a slice, or may
 * insert, panics when out of memory, as do `reserve` and `shrink`. Each has a twin, `Name_try_make`
 * and so on, that returns false instead and gives any result through one more argument. Either way
 * the contents are as they were. The twin of a batch takes `ptrdiff_t *done`, which may be NULL:
 * the first `*done` keys have been dealt with, and the rest are untouched.
 *
 * **Lifetimes.** An address that the map gives dies at the next write. So copy a value that the map
 * does not own with `put(m, a, get(m, b))`, and assign with `put`: in `*slot(m, k) = f()`, C may
 * call `f` last. The map copies the bytes of a `GoStr` key when it first inserts it, and they may
 * lie anywhere, in its own values too. That copy, which `it.key` points to, ends in a NUL. It lives
 * until the map is cleared, shrunk or freed, or until the first write after the entry's deletion.
 *
 * **Values** are copied bit for bit, and what they point to is the caller's unless the map owns
 * them. Then `put`, `replace` and `from` hand values over, the `take` functions hand one back, and
 * lookups and loops only lend them. The zero that `slot` inserts is a value like any other, and is
 * dropped in its turn. If it is a vec, a deque or a buffer, it uses the map's allocator.
 *
 * **Owned keys** follow the same rules. Whatever may insert takes the key over, and drops it if an
 * equal one is there. Lookups and removals only borrow it.
 *
 * **Loops.** The order is random. The map may be changed in any way but `shrink` and `free`: an
 * entry present throughout is yielded once, one removed before its turn is not, and one added is
 * yielded at most once. An entry whose key is replaced counts as removed and added. An iterator
 * holds no resources, so it may be copied, kept or abandoned.
 *
 * **Floats.** +0 and -0 are one key. Each NaN is a new key, which no lookup finds.
 *
 * **Threads.** Any number may read and loop, if none writes.
 */
#define GO_MAP(Name, K, V)                                                                         \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_FUNCS(Name, K, V)

/**
 * As GO_MAP(), for a struct key of up to 16 fields. List them all: they are hashed and compared one
 * by one, so that padding never counts. Each is of a type that GO_MAP() takes as a key, or an array
 * of integers other than `char`, and is not a bit-field. List an inner struct's fields as `a.x,
 * a.y`. `GoStr` fields are copied.
 */
#define GO_MAP_STRUCT(Name, K, V, ...)                                                             \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_STRUCT_FUNCS(Name, K, V, __VA_ARGS__)

/**
 * As GO_MAP(), for any key, given `uint64_t hash(K, uint64_t seed)` and `bool equal(K, K)`.
 *
 * Equal keys must hash alike. The hash is mixed again, so it need only tell keys apart, and a poor
 * one costs time, never data. A key
 * that is not equal to itself behaves as NaN does. If `equal` is a three-way comparison, such as
 * `strcmp`, inserting a second key panics.
 *
 * The first key inserted is stored bit for bit, and may carry more than it is compared by. Unless
 * the map owns it, what it points to must outlive the entry: `GO_MAP_CUSTOM(M, GoStr, V,
 * go_str_hash, go_str_equal)` borrows its strings.
 */
#define GO_MAP_CUSTOM(Name, K, V, hash, equal)                                                     \
    GO_MAP_TYPE(Name, K, V);                                                                       \
    GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)

/** The first of two steps, for recursive types. `K` and `V` may be incomplete. */
#define GO_MAP_TYPE(Name, K, V) GO_CALL_(GO_MAP_HANDLE_, GO_BARE_(Name), K, V)

/** The second step of GO_MAP(). */
#define GO_MAP_FUNCS(Name, K, V)                                                                   \
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_MAP_FUNCS_, V, GO_MAP_PLAIN_KEY_, K, "GO_MAP")

/** The second step of GO_MAP_STRUCT(). */
#define GO_MAP_STRUCT_FUNCS(Name, K, V, ...)                                                       \
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_MAP_FUNCS_, V, GO_MAP_STRUCT_KEY_, K, "GO_MAP",       \
                    __VA_ARGS__)

/** The second step of GO_MAP_CUSTOM(). */
#define GO_MAP_CUSTOM_FUNCS(Name, K, V, hash, equal)                                               \
    GO_MAP_DECLARE_(GO_BARE_(Name), Name, GO_MAP_FUNCS_, V, GO_MAP_CUSTOM_KEY_, K, hash, equal)

/**
 * Compiles the larger functions of a map, ordered map or set that was declared with GO_EXTERN(). It
 * stands in exactly one source file of the program.
 */
#define GO_MAP_DEFINE(Name) GO_MAP_DEFINE_(Name)

/**
 * Adds `Slice Name_keys(GoArena *, m)` and `Name_try_keys` to a map or set: its keys as a new
 * slice, in no promised order. The strings that the map has copied are copied again, into the
 * arena. Owned keys are only lent.
 */
#define GO_MAP_KEYS(Name, Slice)                                                                   \
    GO_MAP_COLLECT_(Name, GO_MAP_KEYS, Slice, keys, Name##_key_, GO_MAP_ALL_KEYS_)

/**
 * Adds `Slice Name_values(GoArena *, m)` and `Name_try_values`, in the order of `Name_keys`. Owned
 * values are only lent.
 */
#define GO_MAP_VALUES(Name, Slice)                                                                 \
    GO_MAP_COLLECT_(Name, GO_MAP_VALUES, Slice, values, Name##_val_, GO_MAP_ALL_VALUES_)

/**
 * Adds `bool Name_equal(a, b)` to a map: Go's `maps.Equal`. `equal` is a function or macro
 * `bool equal(V, V)`, such as GO_EQUAL(). A nil map equals an empty one, and one with a NaN key
 * equals none. It panics if it finds `equal` to be a three-way comparison.
 */
#define GO_MAP_EQUAL(Name, equal) GO_MAP_EQUAL_(Name, equal)

#endif
