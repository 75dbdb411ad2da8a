/**
 * @file
 * Ordered maps: maps that remember the order of insertion, or of use.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_MAP(Ages, GoStr, int);
 * GO_ORDERED_MAP(Queue, Ages);
 *
 * int main(void) {
 *     Queue queue = Queue_make(NULL, 0);
 *     Queue_put(queue, GO_STR("ant"), 3);
 *     Queue_put(queue, GO_STR("bee"), 1);
 *     Queue_put(queue, GO_STR("cat"), 7);
 *     Queue_touch(queue, GO_STR("ant"));
 *     Queue_take_oldest(queue, NULL);
 *     for (Queue_iter it = Queue_range(queue); Queue_next(&it);)
 *         puts(it.key.ptr);
 *     Queue_free(&queue);
 * }
 * ```
 *
 * It prints:
 *
 * ```text
 * cat
 * ant
 * ```
 */
#ifndef GOBITS_ORDERED_MAP_H
#define GOBITS_ORDERED_MAP_H

#include <gobits/map.h>

/**
 * Declares, at file scope, the type `Name`: a map with the keys, values and ownership of the
 * declared map type `Map`, whose entries are in order from the oldest to the newest. With
 * GO_EXTERN(Name) for `Name`, GO_MAP_DEFINE() compiles it once.
 *
 * It has every function of GO_MAP(), and takes GO_MAP_KEYS(), GO_MAP_VALUES() and GO_MAP_EQUAL().
 * An insert adds the newest entry, and assigning to a key that is there leaves it in its place.
 * Loops, `keys`, `values`, `clone` and `copy` go oldest first. `equal` ignores the order.
 *
 * | Function | Contract |
 * |---|---|
 * | `V *Name_touch(m, k)` | As `find`, and makes the entry the newest. It is a write, which cannot fail. |
 * | `bool Name_take_oldest(m, Name_entry *out)` | Removes the oldest entry and gives it, or returns false if there is none. If `out` is NULL, it deletes the entry. |
 * | `Name_iter Name_range_backward(m)` | A loop that goes newest first. |
 *
 * The first two take constant time, and no write pauses for longer than the map's do.
 *
 * **Lifetimes.** A value never moves: its address is good until its entry is removed, or the map is
 * shrunk. Each entry takes a second copy of the key and 40 bytes more than in `Map`.
 *
 * **Loops** survive any write but `shrink` and `free`. They yield only the entries that were there
 * when they began, and have not been removed or touched since. To `delete_at` too, an entry that
 * has been touched is gone. If the entry last yielded and both its neighbours have gone, the next
 * step searches for its place from the two ends.
 */
#define GO_ORDERED_MAP(Name, Map) GO_ORDERED_MAP_(GO_BARE_(Name), Name, Map)

#endif
