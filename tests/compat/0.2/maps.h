/* The options and the opt-in macros of maps and sets. */
#ifndef COMPAT_MAPS_H
#define COMPAT_MAPS_H

#include <gobits.h>
#include <gobits/options.h>

GO_MAP(GO_EXTERN(Ages), GoStr, int);
GO_MAP_BATCH(Ages);
GO_MAP_PICK(Ages);
GO_MAP_COPY(Ages);
GO_MAP_EQUAL(Ages, GO_EQUAL);

GO_SET(GO_EXTERN(Ids), int);
GO_SET_BATCH(Ids);
GO_MAP_PICK(Ids);
GO_MAP_COPY(Ids);
GO_SET_EQUAL(Ids);

GO_MAP(Teams, int, GO_OWNED(Ages, Ages_free, Ages_try_clone));

#endif
