/* C strings are not compared by address, and a string literal is no list. */
#include <gobits/array.h>
#include <gobits/sort.h>

GO_SLICE(Texts, const char *);
GO_SLICE(Chars, char);
GO_SLICE(Handles, void *);
GO_SLICE_SORT(Handles, GO_LESS);

#define FORWARDED(a, b) GO_LESS(a, b)
#define AB "ab"

#if FAULT == 1 /* would_compare_addresses|negative width */
GO_SLICE_SORT(Texts, GO_LESS);
#elif FAULT == 2 /* would_compare_addresses|negative width */
GO_SLICE_EQUAL(Texts, GO_EQUAL);
#elif FAULT == 3 /* would_compare_addresses|negative width */
GO_SLICE_SORT(Texts, FORWARDED);
#endif

GoByteSlice add(GoArena *arena, GoByteSlice bytes) {
    bytes = GO_APPEND(GoByteSlice, arena, bytes, 'a', (uint8_t) "ab"[1]);
#if FAULT == 4 /* append_str|AppendStr|expected .got */
    bytes = GO_APPEND(GoByteSlice, arena, bytes, "ab");
#elif FAULT == 5 /* append_str|AppendStr|expected .got */
    bytes = GO_SLICE_OF(GoByteSlice, AB);
#elif FAULT == 6 /* append_str|AppendStr|expected .got */
    (void)GO_SLICE_OF(Chars, "");
#endif
    return GoByteSlice_append(arena, bytes, (uint8_t)GO_SLICE_OF(Texts, "ab").ptr[0][0]);
}
