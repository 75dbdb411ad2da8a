/* The functions of GoByteSlices, and the headers of 0.2 that only declare macros. */
#include <gobits/bytes.h>
#include <gobits/options.h>
#include <gobits/priority_queue.h>
#include <gobits/slice_closures.h>

#include "../0.1/expect.h"

FIELD_AT(WORD, GoByteSlices, len, ptrdiff_t);
FIELD_AT(2 * WORD, GoByteSlices, cap, ptrdiff_t);
SIGNATURE(GoByteSlices, GoByteSlices_make, GoArena *, ptrdiff_t, ptrdiff_t);
SIGNATURE(bool, GoByteSlices_try_make, GoArena *, ptrdiff_t, ptrdiff_t, GoByteSlices *);
SIGNATURE(GoByteSlices, GoByteSlices_from, GoByteSlice *, ptrdiff_t);
SIGNATURE(GoByteSlice *, GoByteSlices_at, GoByteSlices, ptrdiff_t);
SIGNATURE(GoByteSlices, GoByteSlices_slice, GoByteSlices, ptrdiff_t, ptrdiff_t);
SIGNATURE(GoByteSlices, GoByteSlices_slice3, GoByteSlices, ptrdiff_t, ptrdiff_t, ptrdiff_t);
SIGNATURE(GoByteSlices, GoByteSlices_append, GoArena *, GoByteSlices, GoByteSlice);
SIGNATURE(bool, GoByteSlices_try_append, GoArena *, GoByteSlices, GoByteSlice, GoByteSlices *);
SIGNATURE(GoByteSlices, GoByteSlices_append_slice, GoArena *, GoByteSlices, GoByteSlices);
SIGNATURE(bool, GoByteSlices_try_append_slice, GoArena *, GoByteSlices, GoByteSlices,
          GoByteSlices *);
SIGNATURE(ptrdiff_t, GoByteSlices_copy, GoByteSlices, GoByteSlices);
SIGNATURE(void, GoByteSlices_clear, GoByteSlices);

int main(void) {
    GoArena *arena = go_arena_new(NULL);
    GoByteSlice piece = go_str_to_bytes(arena, GO_STR("go"));
    GoByteSlices pieces = GoByteSlices_append(arena, GO_SLICE_OF(GoByteSlices, piece), piece);
    GoByteSlice joined = go_bytes_join(arena, pieces, GO_STR("-"));
    EXPECT(go_str_equal(go_str_view_bytes(joined), GO_STR("go-go")));
    go_arena_free(arena);
    return 0;
}
