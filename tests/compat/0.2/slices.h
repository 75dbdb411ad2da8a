/* The declaring macros that 0.2 added for slices, vecs and sorts. */
#ifndef COMPAT_SLICES_H
#define COMPAT_SLICES_H

#include <gobits/priority_queue.h>
#include <gobits/slice_closures.h>
#include <gobits/slice_ops.h>
#include <gobits/sort.h>
#include <gobits/str_split.h>
#include <gobits/vec.h>

#define WEIGHS_LESS(a, b, weights) (((int *)(weights))[a] < ((int *)(weights))[b])

static inline void note_index(int *item, ptrdiff_t index, void *weights) {
    ((int *)weights)[*item + 2] = (int)index;
}

GO_SLICE(Digits, int);
GO_SLICE_PARTS(Digits);
GO_SLICE_CLOSURES(Digits);
GO_SLICE_SORT(GO_EXTERN(Digits), GO_LESS);
GO_SLICE_SORT_SCRATCH(Digits);
GO_SLICE_AS(Lines, GoStrSlice, GO_GROWTH_1_22_POINTERS);

GO_VEC(Row, Digits);
GO_VEC_CLONE(Row);
GO_SLICE(Rows, Row);
GO_VEC(GO_EXTERN(Table), GO_OWNED(Rows, Row_free, Row_try_clone));
GO_PRIORITY_QUEUE(Least, Row, GO_LESS);
GO_PRIORITY_QUEUE_WITH(Lightest, Row, WEIGHS_LESS, note_index);

#endif
