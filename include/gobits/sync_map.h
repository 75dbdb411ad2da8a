/**
 * @file
 * Maps that many threads may write at once: Go's `sync.Map`. `<gobits.h>` does not include this.
 *
 * ```c
 * #include <gobits.h>
 * #include <gobits/sync_map.h>
 * #include <stdio.h>
 *
 * GO_MAP(Counts, GoStr, int);
 * GO_SYNC_MAP(Hits, Counts);
 *
 * static bool add_one(int *count, bool loaded, void *ctx) {
 *     (void)loaded, (void)ctx;
 *     ++*count;
 *     return true;
 * }
 *
 * int main(void) {
 *     Hits hits = Hits_make(NULL);
 *     Hits_update(hits, GO_STR("/index.html"), add_one, NULL); // from any thread
 *     int count;
 *     if (Hits_load(hits, GO_STR("/index.html"), &count))
 *         printf("%d\n", count);
 *     Hits_free(&hits);
 * }
 * ```
 */
#ifndef GOBITS_SYNC_MAP_H
#define GOBITS_SYNC_MAP_H

#include <gobits/internal/sync/declare.h>

/** Where a sweep goes on. `{0}` is the start. It holds no resources, and is for one thread. */
typedef struct GoSyncCursor {
    uint64_t passes; /**< How many times its sweeps have come to the end of the map. */
    GoSyncPlace_ place_;
} GoSyncCursor;

/**
 * Declares, at file scope, the sync map type `Name`, with the keys and values of the declared map
 * type `Map`, which may own its values but not its keys. GO_EXTERN() in place of `Name` has it
 * compiled once for a whole program.
 *
 * A sync map is a one-word handle, passed by value. Copies share the map. `{0}` is the nil map,
 * which reads as empty and panics on `store`, `swap`, `load_or_store` and `update`.
 *
 * | Function | Contract |
 * |---|---|
 * | `Name Name_make(const GoAlloc *)` | An empty map. |
 * | `void Name_free(Name *)` | Frees the map and sets this handle to nil. Every other call on the map must have returned. |
 * | `bool Name_is_nil(m)` | Whether the handle is nil. |
 * | `bool Name_load(m, k, V *out)` | Says whether the key is there, and gives its value. |
 * | `bool Name_visit(m, k, void look(const V *val, void *ctx), void *ctx)` | Says whether the key is there, and if so lends its value to `look`, with no copy. |
 * | `void Name_store(m, k, v)` | Sets the key's value. |
 * | `bool Name_swap(m, k, v, V *previous)` | The same. Says whether the key was there, and gives the value that it had. |
 * | `bool Name_load_or_store(m, k, v, V *actual)` | Stores `v` unless the key is there. Says whether it was, and gives the value that it has now. |
 * | `bool Name_delete(m, k)` | Removes the key, and says whether it was there. |
 * | `bool Name_load_and_delete(m, k, V *out)` | The same, giving the value. |
 * | `bool Name_update(m, k, bool change(V *val, bool loaded, void *ctx), void *ctx)` | Calls `change` once, under the key's lock, with its value, or with a zero if `loaded` is false. The entry stays if `change` returns true, and goes otherwise. Returns what `change` did. |
 * | `void Name_clear(m)` | Removes every entry. |
 * | `ptrdiff_t Name_len(m)` | Counts the entries. One that is added or removed meanwhile may count or not. |
 * | `Name_iter Name_range(GoArena *, m)`, `bool Name_next(Name_iter *)` | A loop. Each step sets the iterator's `key` and `val` to copies. |
 * | `Name_iter Name_range_keys(GoArena *, m)` | The same, but it leaves `val` zero. |
 * | `ptrdiff_t Name_sweep(m, GoSyncCursor *, ptrdiff_t n, bool test(K key, const V *val, void *ctx), void *ctx)` | Lends the next `n` entries to `test`, deletes those for which it returns true, and says how many that was. At the end of the map it stops early, counts a pass in the cursor, and sets that back to the start. An entry that is present throughout a pass is tested once in it. |
 * | `ptrdiff_t Name_sample(m, ptrdiff_t n, void look(K key, const V *val, void *ctx), void *ctx)` | Lends `n` random entries to `look`. Each draw gives all entries the same chance, so one may come twice. Returns `n`, or less if it finds the map empty. |
 *
 * Any `V *` for a result may be NULL, and is left alone if there is no value to give. A negative
 * `n` panics.
 *
 * **Threads.** Any number may call all but `free` at once. `clear` and each operation on a key take
 * effect at one instant between call and return, and whoever sees a write also sees all that its
 * thread did before it. A thread that has waited a millisecond is served before any that has not.
 *
 * **Memory** follows the contents: as entries go, the map gives back what they took. An allocator
 * other than the heap and the collector is called by one thread at a time; nothing but the map and
 * its values may use it meanwhile, unless it is made for that.
 *
 * **Failure.** `make`, `store`, `swap`, `load_or_store`, `update` and `next` panic when out of
 * memory, and so does `load` if it copies an owned value. Each has a twin, `Name_try_make` and so
 * on, that returns false instead and gives any result through one more argument, which may be NULL
 * if it is a `bool *`. Either way the contents are as they were, `change` has not run, and a loop
 * may try its step again. The others cannot fail.
 *
 * **Callbacks** are `change`, `look` and `test`, a custom key's functions, an owner's `copy`, and
 * the allocator. Writers of the entry wait while one runs, but other readers may not. What is lent
 * to a callback lasts until it returns. One that uses this map panics. One may panic or throw: the
 * locks are then given up, and a key that the update had inserted is removed. It must not wait for
 * a thread that uses this map, nor leave by a `longjmp` of its own.
 *
 * **Owned values** are lent only to callbacks. A value that an operation gives is the caller's to
 * drop. `load`, `load_or_store` and `range` make it with `copy`, on the heap, and panic if there is
 * no `copy`. A value that is passed in is handed over, and dropped if it is not stored. `drop` runs
 * with no lock held, and may use the map. A vec or buffer that starts as the zero of an `update` is
 * on the map's allocator.
 *
 * **Loops** hold no lock between steps, so the body may call any operation. An entry present
 * throughout is yielded once, one removed before its turn is not, and no key is yielded twice. A
 * step copies the bytes of string keys to the arena, with a NUL after them, and the body may reset
 * the arena. An iterator may be abandoned, but is for one thread.
 */
#define GO_SYNC_MAP(Name, Map) GO_CALL_(GO_SYNC_DECLARE_, GO_BARE_(Name), Name, Map)

/**
 * Compiles the larger functions of a sync map that was declared with GO_EXTERN(). It stands in
 * exactly one source file of the program.
 */
#define GO_SYNC_MAP_DEFINE(Name) GO_SYNC_DEFINE_(Name)

/**
 * Adds the operations that compare values to a sync map. `equal` is a function or macro
 * `bool equal(V, V)`, such as GO_EQUAL(), and is a callback in the sense of GO_SYNC_MAP().
 *
 * | Function | If the key's value equals `old` |
 * |---|---|
 * | `bool Name_compare_and_swap(m, k, old, v)` | Sets it to `v`. |
 * | `bool Name_compare_and_delete(m, k, old)` | Removes the key. |
 *
 * Each says whether it did, and neither can fail. With owned values, `old` stays the caller's, and
 * `v` is handed over either way. Each panics if `old` and another value show `equal` to be a
 * three-way comparison.
 */
#define GO_SYNC_MAP_COMPARE(Name, equal) GO_SYNC_COMPARE_FUNCS_(Name, equal)

#endif
