/* What the host and the plugin can each do to the other's containers. Both compile work.c. */
#ifndef TESTS_PLUGIN_WORK_H
#define TESTS_PLUGIN_WORK_H

#include <gobits.h>

/* Too large for the table that may follow a map's header, so an empty map has no table. */
typedef struct Wide {
    int64_t numbers[5];
} Wide;

GO_MAP(Wides, int, Wide);
GO_MAP(Names, GoStr, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone));
GO_VEC(Bytes, GoByteSlice);

typedef struct Goods {
    Wides wides;
    Names names;
    Bytes bytes;
} Goods;

typedef struct Side {
    const GoAlloc *(*heap)(void);
    const GoAlloc *(*small_pages)(void);
    GoArena *(*arena_new)(const GoAlloc *alloc);
    void (*arena_free)(GoArena *arena);
    Goods (*make)(const GoAlloc *alloc);
    void (*reserve)(Goods *goods, int n);
    /* Adds or removes items until there are n, and says whether all that it found was right. */
    bool (*resize)(Goods *goods, int n);
    void (*shrink)(Goods *goods);
    void (*release)(Goods *goods);
} Side;

extern const Side this_side;

#endif
