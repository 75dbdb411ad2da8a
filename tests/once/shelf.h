/* Declarations that a C file and a C++ file share. definitions.c compiles their large functions. */
#ifndef TESTS_ONCE_SHELF_H
#define TESTS_ONCE_SHELF_H

#include <gobits/sort.h>
#include <gobits/vec.h>

#define GREATER(a, b) ((a) > (b))

GO_SLICE(Ints, int);
GO_SLICE_SORT(GO_EXTERN(Ints), GO_LESS);
GO_SLICE_SORT_AS(GO_EXTERN(Descending), Ints, GREATER);
GO_VEC(GO_EXTERN(Row), Ints);
GO_SLICE(Rows, Row);
GO_VEC(GO_EXTERN(Shelf), GO_OWNED(Rows, Row_free, Row_try_clone));

GO_BEGIN_C_
/* In filler.c, which is compiled in the other language than definitions.c. */
void fill_shelf(Shelf *shelf);
GO_END_C_

#endif
