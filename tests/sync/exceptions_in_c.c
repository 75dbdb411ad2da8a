#include "exceptions.h"

GO_MAP_DEFINE(ForeignMap);
GO_SYNC_MAP_DEFINE(Foreign);
