/* The C half of the example. Nothing here keeps a Go pointer once it has returned. */
#ifndef TEXT_H
#define TEXT_H

#include <gobits.h>

GO_SLICE(Int64s, int64_t);

/* The commonest word, as a view of the place in `text` where it took the lead. */
GoStr commonest_word(GoStr text);

/* Sorts in place, and returns a reslice that holds each number once. */
Int64s sort_unique(Int64s numbers);

/* Go's append: in place if `x` fits, and otherwise in a copy in the arena. */
Int64s append_number(GoArena *arena, Int64s numbers, int64_t x);

/* "item 1" to "item n". The slice and its strings are in the arena. */
GoStrSlice make_labels(GoArena *arena, int n);

#endif
