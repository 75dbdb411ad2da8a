#include <gobits.h>

GO_MAP(GO_EXTERN(Index), int, int);
GO_SET(GO_EXTERN(Seen), int);
GO_SET(GO_EXTERN(Same), bool);

GO_MAP(Base, int, int64_t);
GO_ORDERED_MAP(GO_EXTERN(Recent), Base);

GO_MAP_DEFINE(Recent);
GO_MAP_DEFINE(Index);
GO_MAP_DEFINE(Seen);
GO_MAP_DEFINE(Same);
