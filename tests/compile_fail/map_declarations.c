/* Misplaced declarations, whose first error says what to do. tcc has words of its own for some. */
#include <gobits/set.h>
#include <gobits/slice.h>

GO_SLICE(Ints, int);
GO_SET(Seen, int);
GO_MAP_PICK(Seen);

#if FAULT == 1 /* Seen_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET */
GO_SET(Seen, int);
#elif FAULT == 2 /* Seen_needs_GO_MAP_PICK_only_once */
GO_MAP_PICK(Seen);
#elif FAULT == 3 /* Ints_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET */
GO_MAP_PICK(Ints);
#elif FAULT == 4 /* int_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_MAP_KEYS(Seen, int);
#elif FAULT == 5 /* Seen is a set: use GO_MAP_KEYS|negative */
GO_MAP_VALUES(Seen, Ints);
#endif

void function(void) {
#if FAULT == 6 /* outside.any.function|without file scope|negative */
    GO_MAP(Local, int, int);
#elif FAULT == 7 /* move it outside|outside_any_function|without file scope|negative */
    GO_SET_BATCH(Seen);
#endif
}
