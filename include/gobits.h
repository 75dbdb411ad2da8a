/**
 * @file
 * Go's arrays, slices, maps and strings, for C. This is the one header to include.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_MAP(Counts, GoStr, int);
 *
 * int main(void) {
 *     GoArena *arena = go_arena_new(NULL);
 *     GoStrSlice words = go_str_fields(arena, GO_STR("to be or not to be"));
 *     Counts counts = Counts_make(go_arena_allocator(arena), 0);
 *     for (ptrdiff_t i = 0; i < words.len; i++)
 *         ++*Counts_slot(counts, *GoStrSlice_at(words, i));
 *     printf("%d\n", Counts_get(counts, GO_STR("be")));
 *     go_arena_free(arena);
 * }
 * ```
 */
#ifndef GOBITS_H
#define GOBITS_H

#include <gobits/alloc.h>
#include <gobits/arena.h>
#include <gobits/array.h>
#include <gobits/buffer.h>
#include <gobits/builder.h>
#include <gobits/bytes.h>
#include <gobits/deque.h>
#include <gobits/fmt.h>
#include <gobits/hash.h>
#include <gobits/inspect.h>
#include <gobits/io.h>
#include <gobits/map.h>
#include <gobits/options.h>
#include <gobits/ordered_map.h>
#include <gobits/panic.h>
#include <gobits/priority_queue.h>
#include <gobits/replacer.h>
#include <gobits/scanner.h>
#include <gobits/set.h>
#include <gobits/slice.h>
#include <gobits/sort.h>
#include <gobits/str.h>
#include <gobits/strconv.h>
#include <gobits/strings.h>
#include <gobits/utf8.h>
#include <gobits/vec.h>
#include <gobits/version.h>

#endif
