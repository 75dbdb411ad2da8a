/* Operations on a whole map, which need no specialising. Those that fail leave it as it was. */
#ifndef GOBITS_INTERNAL_MAP_WHOLE_H
#define GOBITS_INTERNAL_MAP_WHOLE_H

#include <gobits/internal/map/layout.h>

GO_BEGIN_C_

/* These return NULL or false when out of memory. A NULL seed draws a random one. */
GO_API_ GoMapCore_ *go_map_make_(const GoMapType_ *type, const GoAlloc *alloc, ptrdiff_t hint,
                                 const uint64_t *seed);
/* Each entry is `stride` bytes: a key, and a value at `val_offset`. */
GO_API_ GoMapCore_ *go_map_from_(const GoMapType_ *type, const GoAlloc *alloc, const void *entries,
                                 ptrdiff_t n, size_t stride, size_t val_offset);
GO_API_ bool go_map_reserve_(GoMapCore_ *m, ptrdiff_t n);
/* Says why reserve failed. */
GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_reserve_(const GoMapCore_ *m, ptrdiff_t n);
GO_API_ bool go_map_shrink_(GoMapCore_ *m);

GO_API_ void go_map_clear_(GoMapCore_ *m);
GO_API_ void go_map_free_(GoMapCore_ *m);

/* Copies every key, or every value, to an array with room for them all. */
GO_API_ void go_map_collect_(const GoMapCore_ *m, bool values, void *out);

/* Whether both have the same keys, with values that `same` accepts. It is NULL for sets. */
GO_API_ bool go_map_equal_(const GoMapCore_ *a, const GoMapCore_ *b,
                           bool (*same)(const void *a, const void *b));

GO_END_C_

#endif
