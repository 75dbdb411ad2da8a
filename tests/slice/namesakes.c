/* Defines the names that test_namesakes.c declares with other elements. */
#include <gobits.h>

GO_SLICE(Items, int);
GO_VEC(GO_EXTERN(ItemVec), Items);
GO_VEC_DEFINE(ItemVec);
GO_DEQUE(GO_EXTERN(ItemQueue), Items);
GO_DEQUE_DEFINE(ItemQueue);
GO_SLICE_SORT(GO_EXTERN(Items), GO_LESS);
GO_SLICE_SORT_DEFINE(Items);
