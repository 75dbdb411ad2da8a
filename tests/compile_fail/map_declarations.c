/* Misplaced declarations, whose first error says what to do. tcc has words of its own for some. */
#include <gobits/ordered_map.h>
#include <gobits/set.h>
#include <gobits/slice.h>
#include <gobits/sync_map.h>

GO_SLICE(Ints, int);
GO_MAP(Squares, int, int);
GO_MAP_VALUES(Squares, Ints);
GO_SET(Seen, int);
GO_SYNC_MAP(Shared, Squares);

#if FAULT == 1 /* Squares_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET */
GO_MAP(Squares, int, int);
#elif FAULT == 2  /* Squares_needs_GO_MAP_VALUES_only_once */
GO_MAP_VALUES(Squares, Ints);
#elif FAULT == 3  /* Ints_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET */
GO_MAP_KEYS(Ints, Ints);
#elif FAULT == 4  /* int_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_MAP_KEYS(Squares, int);
#elif FAULT == 5  /* Seen is a set: use GO_MAP_KEYS|negative */
GO_MAP_VALUES(Seen, Ints);
#elif FAULT == 8  /* GO_ORDERED_MAP needs a map|negative */
GO_ORDERED_MAP(Recent, Seen);
#elif FAULT == 9  /* GO_MAP_TYPE had GO_OWNED|negative */
GO_MAP_TYPE(Nested, int, GO_OWNED(Squares, Squares_free));
GO_MAP_FUNCS(Nested, int, Squares);
#elif FAULT == 10 /* Shared_needs_GO_SYNC_MAP_only_once */
GO_SYNC_MAP(Shared, Squares);
#elif FAULT == 11 /* int_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET */
GO_SYNC_MAP(Other, int);
#endif

void function(void) {
#if FAULT == 6 /* outside this one|outside.any.function|without file scope|negative */
    GO_MAP_KEYS(Squares, Ints);
#elif FAULT == 7 /* outside this one|outside.any.function|without file scope|negative */
    GO_SET(Local, int);
#endif
}
