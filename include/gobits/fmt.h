/**
 * @file
 * Go's `fmt`: printing with Go's verbs, where each argument's type is known at compile time.
 *
 * ```c
 * #include <gobits.h>
 *
 * GO_SLICE(Ints, int);
 *
 * int main(void) {
 *     GoStr name = GO_STR("gopher");
 *     Ints scores = GO_SLICE_OF(Ints, 3, 1, 2);
 *     GO_PRINTF("%-8s %q %5.1f %v\n", name, "go", 2.5, GO_FMT(scores));
 * }
 * ```
 *
 * An argument is an integer of up to 64 bits, a `float`, a `double`, a `bool`, a pointer, a C
 * string, a GoStr, a GoByteSlice, a buffer or a builder (or the address of either), or a container
 * in GO_FMT(). Any other type is a compile error. Each is evaluated once, in no set order, and
 * there may be 32. A format is a C string or a GoStr.
 *
 * A wrong verb or count is shown in the text as Go shows it, as in `%!d(string=x)`. The text
 * depends on neither the locale nor the libraries that are linked. It is written all at once, so an
 * argument may be a view of the destination.
 */
#ifndef GOBITS_FMT_H
#define GOBITS_FMT_H

#include <gobits/internal/fmt/arguments.h>
#include <gobits/internal/fmt/containers.h>

/**
 * `GO_PRINTF(format, ...)`: Go's `Printf`, to `stdout`. As go_str_write() does, it returns 0 or the
 * cause of its failure as a value of `errno`. Lack of memory is `ENOMEM`, and writes nothing.
 */
#define GO_PRINTF(...) go_fmt_to_file_(stdout, GO_OR_REPORT_, GO_FMT_FORMATTED_(__VA_ARGS__))

/** Go's `Println`: each argument as by `%v`, spaces between, and a newline. As GO_PRINTF(). */
#define GO_PRINTLN(...) go_fmt_to_file_(stdout, GO_OR_REPORT_, GO_FMT_LINE_(__VA_ARGS__))

/**
 * `GO_FPRINTF(to, format, ...)`: Go's `Fprintf`. To a `FILE *`, it is as GO_PRINTF(). To a
 * `GoBuffer *` or a `GoBuilder *`, it appends and returns 0, or panics when out of memory and
 * leaves that as it was.
 */
#define GO_FPRINTF(to, ...) GO_FMT_TO_(to)(to, GO_OR_PANIC_, GO_FMT_FORMATTED_(__VA_ARGS__))

/** As GO_FPRINTF(), but returns true, or false on any failure. */
#define GO_TRY_FPRINTF(to, ...)                                                                    \
    go_fmt_succeeded_(GO_FMT_TO_(to)(to, GO_OR_REPORT_, GO_FMT_FORMATTED_(__VA_ARGS__)))

/**
 * `GO_SPRINTF(arena, format, ...)`: Go's `Sprintf`, a GoStr in the arena. Panics when out of
 * memory.
 */
#define GO_SPRINTF(arena, ...) go_fmt_to_str_(arena, GO_OR_PANIC_, GO_FMT_FORMATTED_(__VA_ARGS__))

/** As GO_SPRINTF(), but sets `*out`. When out of memory it returns false and leaves that alone. */
#define GO_TRY_SPRINTF(arena, out, ...)                                                            \
    go_fmt_deliver_(go_fmt_to_str_(arena, GO_OR_REPORT_, GO_FMT_FORMATTED_(__VA_ARGS__)), out)

/**
 * Makes an argument of a slice, a vec, a deque, a map, a set or an ordered map. It prints as in Go:
 * the verb applies to each item, a map is in the order of its keys, and a set is a
 * `map[K]struct{}`. An ordered map prints oldest first.
 *
 * An item is a number, a boolean, a pointer, a string of any kind, or another of these containers,
 * three deep at most. A key may also be a struct whose listed fields are not arrays. Anything else
 * is a compile error.
 */
#define GO_FMT(container) GO_FMT_CONTAINER_(container)

/** As GO_FMT(), for an array of GO_ARRAY() or GO_ARRAY_OF(). */
#define GO_FMT_ARRAY(array) GO_FMT_OF_ARRAY_(array)

#endif
