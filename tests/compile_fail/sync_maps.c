/* Maps that a sync map cannot be declared over. */
#include <gobits.h>
#include <gobits/ordered_map.h>
#include <gobits/sync_map.h>

static void drop_pointer(int **key) {
    (void)key;
}

GO_MAP(Squares, int, int);
GO_SET(Seen, int);
GO_MAP(Owning, GO_OWNED(int *, drop_pointer), int);
GO_ORDERED_MAP(Recent, Squares);
GO_SYNC_MAP(Shared, Squares);

#if FAULT == 1 /* Seen is a set; use a map to bool */
GO_SYNC_MAP(Other, Seen);
#elif FAULT == 2 /* Owning owns its keys */
GO_SYNC_MAP(Other, Owning);
#elif FAULT == 3 /* Recent is ordered */
GO_SYNC_MAP(Other, Recent);
#endif
