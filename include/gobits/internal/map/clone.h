/* Copying the entries of one map to another. Owned values are copied by their `copy` function. */
#ifndef GOBITS_INTERNAL_MAP_CLONE_H
#define GOBITS_INTERNAL_MAP_CLONE_H

#include <gobits/internal/map/layout.h>

GO_BEGIN_C_

/* NULL when out of memory. */
GO_API_ GoMapCore_ *go_map_clone_(const GoAlloc *alloc, const GoMapCore_ *m);

/* Puts each entry of `from`. `spare` is room for one value. False when out of memory. */
GO_API_ bool go_map_copy_(GoMapCore_ *to, const GoMapCore_ *from, void *spare);

GO_END_C_

#endif
