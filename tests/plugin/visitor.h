/* What a plugin that is loaded and unloaded does for its host. */
#ifndef TESTS_PLUGIN_VISITOR_H
#define TESTS_PLUGIN_VISITOR_H

#include <gobits.h>

GO_VEC(Bytes, GoByteSlice);

typedef struct Visitor {
    /* Panics in a sync map's update, recovers, and says whether the map is then as it should be. */
    bool (*recover_in_update)(void);
    GoPanicHandler (*set_handler)(GoPanicHandler handler);
    void (*resize)(Bytes *bytes, ptrdiff_t len);
    /* Fills and frees a map of vecs in an arena. */
    void (*work)(void);
} Visitor;

extern const Visitor visitor;

#endif
