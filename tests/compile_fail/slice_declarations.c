/* Misplaced declarations, whose first error says what to do. tcc has words of its own for some. */
#include <gobits/array.h>
#include <gobits/priority_queue.h>
#include <gobits/sort.h>

struct Point {
    int x, y;
};
GO_SLICE(Ints, int);
GO_SLICE(Longs, long);
GO_SLICE_SORT(Ints, GO_LESS);
GO_SLICE_EQUAL(Ints, GO_EQUAL);
GO_VEC(IntVec, Ints);

#if FAULT == 1 /* int_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_VEC(V, int);
#elif FAULT == 2  /* must_be_a_slice_type_declared_once_with_GO_SLICE|an incomplete type */
GO_VEC(V, struct Point);
#elif FAULT == 3  /* int_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_ARRAY(A, int, 3);
#elif FAULT == 4  /* IntVec_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_SLICE_SORT(IntVec, GO_LESS);
#elif FAULT == 5  /* IntVec_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_SLICE_EQUAL(IntVec, GO_EQUAL);
#elif FAULT == 6  /* Ints_must_be_a_vec_type_declared_once_with_GO_VEC */
GO_PRIORITY_QUEUE(Least, Ints, GO_LESS);
#elif FAULT == 7  /* Ints_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_SLICE(Ints, int);
#elif FAULT == 8  /* IntVec_must_be_a_vec_type_declared_once_with_GO_VEC */
GO_VEC(IntVec, Ints);
#elif FAULT == 9  /* Ints_needs_GO_SLICE_SORT_only_once */
GO_SLICE_SORT(Ints, GO_LESS);
#elif FAULT == 10 /* Ints_needs_GO_SLICE_EQUAL_only_once */
GO_SLICE_EQUAL(Ints, GO_EQUAL);
#elif FAULT == 11 /* only a declaration with GO_EXTERN.Ints. needs a _DEFINE|negative */
GO_SLICE_SORT_DEFINE(Ints);
#elif FAULT == 12 /* only a declaration with GO_EXTERN.IntVec. needs a _DEFINE|negative */
GO_VEC_DEFINE(IntVec);
#elif FAULT == 13 /* built in: delete this line|negative */
GO_SLICE_SORT(GoByteSlice, GO_LESS);
#elif FAULT == 20 /* built in: delete this line|negative */
GO_SLICE_EQUAL(GoByteSlice, GO_EQUAL);
#elif FAULT == 18 /* Ints_must_be_an_array_type_declared_with_GO_ARRAY */
GO_ARRAY_EQUAL(Ints, GO_EQUAL);
#elif FAULT == 19 /* if T is an array, use GO_ARRAY */
GO_SLICE(Pairs, int[2]);
#ifdef __TINYC__
#error "tcc lets an array be assigned: if T is an array, use GO_ARRAY"
#endif
#endif

void function(void) {
#if FAULT == 14 /* move it outside|file scope|negative|definition is not allowed */
    GO_SLICE(Shorts, short);
#elif FAULT == 15 /* move it outside|file scope|negative|definition is not allowed */
    GO_VEC(V, Ints);
#elif FAULT == 16 /* move it outside|file scope|negative|definition is not allowed */
    GO_SLICE_SORT(Longs, GO_LESS);
#elif FAULT == 17 /* move it outside|file scope|negative|definition is not allowed */
    GO_ARRAY(A, Ints, 3);
#endif
}
