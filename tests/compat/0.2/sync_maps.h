/* The macros of sync maps, over a map that maps.h declares. */
#ifndef COMPAT_SYNC_MAPS_H
#define COMPAT_SYNC_MAPS_H

#include "maps.h"

#include <gobits/sync_map.h>

GO_SYNC_MAP(GO_EXTERN(Visits), Ages);
GO_SYNC_MAP_COMPARE(Visits, GO_EQUAL);

#endif
