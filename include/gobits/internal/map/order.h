/*
 * The order of an ordered map, which is otherwise a map like any other.
 *
 * Each of its values lies in a *node*, where a large value would lie in a cell. Nodes never move,
 * and are linked in a ring from the oldest to the newest. A node also has a copy of what its slot
 * holds of the key, and the hash, so that it leads back to the slot.
 *
 *     slots    | key, * | key, * |
 *                     |        '------------------------.
 *                     v                                 v
 *     ends <-> | links, age, hash | value | key | <-> | links, age, hash | value | key | <-> ends
 *
 * A node's *age* is the number of the insert or touch that made it the newest, so ages rise along
 * the ring and none is used twice. A free node has age 0, and is kept until the map is cleared,
 * shrunk or freed. So a loop can tell whether a node that it remembers is still where it was.
 */
#ifndef GOBITS_INTERNAL_MAP_ORDER_H
#define GOBITS_INTERNAL_MAP_ORDER_H

#include <gobits/internal/map/changes.h>

GO_BEGIN_C_

/* The ways along the ring. */
enum { GO_TO_NEWER_, GO_TO_OLDER_ };

typedef struct GoMapNode_ {
    struct GoMapNode_ *to[2];
    uint64_t age;  /* even, and 1 more in a NaN's node */
    uint64_t hash; /* of a NaN: the number of its slot */
} GoMapNode_;

typedef struct GoMapOrder_ {
    GoMapNode_ ends; /* lies after the newest node and before the oldest */
    uint64_t last_age;
    GoMapNode_ *free_nodes;
    char *unused, *unused_end; /* the rest of the last chunk of nodes */
    struct GoMapChunk_ *chunks;
    size_t chunk_bytes; /* of them all */
} GoMapOrder_;

/* A node as a loop saw it. */
typedef struct GoMapSighting_ {
    const GoMapNode_ *node;
    uint64_t age;
} GoMapSighting_;

typedef struct GoMapOrderIter_ {
    const GoMapCore_ *map; /* NULL once the loop has ended */
    GoMapOrigin_ origin;
    unsigned way;
    uint64_t last_age;            /* the map's when the loop began: it yields nothing newer */
    GoMapSighting_ present;       /* no node before the first step */
    GoMapSighting_ behind, ahead; /* the neighbours that it had when it was yielded */
} GoMapOrderIter_;

/* Makes a node that is in a ring by itself, and returns its value's place. NULL is no memory. */
GO_API_ char *go_map_node_new_(GoMapCore_ *m);
GO_API_ void go_map_node_free_(GoMapCore_ *m, char *val);

GO_API_ GO_COLD_ GO_NORETURN_ void go_map_panic_no_entry_(void);
/* The next node of a loop whose present one has gone. */
GO_API_ const GoMapNode_ *go_map_order_resume_(GoMapOrderIter_ it);
/* These give the entry in `out`, or else drop it by way of `spare`. */
GO_API_ bool go_map_take_oldest_(GoMapCore_ *m, void *out, void *spare);
GO_API_ void go_map_take_node_(GoMapCore_ *m, const GoMapNode_ *node, void *out, void *spare);

GO_END_C_

GO_INLINE_ size_t go_node_val_offset_(const GoMapType_ *type) {
    return GO_ROUND_UP_(sizeof(GoMapNode_), type->val.align);
}

GO_INLINE_ size_t go_node_key_offset_(const GoMapType_ *type) {
    return GO_ROUND_UP_(go_node_val_offset_(type) + type->val.size, type->align);
}

GO_INLINE_ GoMapNode_ *go_node_of_(const GoMapType_ *type, char *val) {
    return (GoMapNode_ *)(void *)(val - go_node_val_offset_(type));
}

GO_INLINE_ char *go_node_val_(const GoMapType_ *type, const GoMapNode_ *node) {
    return (char *)node + go_node_val_offset_(type);
}

GO_INLINE_ char *go_node_key_(const GoMapType_ *type, const GoMapNode_ *node) {
    return go_map_item_(&type->key, (char *)node + go_node_key_offset_(type));
}

/* Tells a slot's node, if the map has nodes, what the slot now holds of the key. */
GO_INLINE_ void go_node_learn_key_(const GoMapType_ *type, GoMapSlot_ slot) {
    if (type->val.in_node)
        memcpy((char *)go_node_of_(type, go_map_val_(type, slot)) + go_node_key_offset_(type),
               slot.key, go_map_stored_size_(&type->key));
}

GO_INLINE_ void go_node_unlink_(GoMapNode_ *node) {
    GoMapNode_ *newer = node->to[GO_TO_NEWER_], *older = node->to[GO_TO_OLDER_];
    newer->to[GO_TO_OLDER_] = older;
    older->to[GO_TO_NEWER_] = newer;
}

GO_INLINE_ void go_node_link_as_newest_(GoMapOrder_ *order, GoMapNode_ *node) {
    GoMapNode_ *newest = order->ends.to[GO_TO_OLDER_];
    node->to[GO_TO_NEWER_] = &order->ends;
    node->to[GO_TO_OLDER_] = newest;
    newest->to[GO_TO_NEWER_] = order->ends.to[GO_TO_OLDER_] = node;
    node->age = order->last_age += 2;
}

/* Makes the node of a new entry, if the map has nodes, the newest, and tells it of its slot. */
GO_INLINE_ void go_node_join_order_(const GoMapType_ *type, GoMapCore_ *m, GoMapSlot_ slot,
                                    uint64_t hash, bool nan) {
    if (!type->val.in_node)
        return;
    go_node_learn_key_(type, slot);
    GoMapNode_ *node = go_node_of_(type, go_map_val_(type, slot));
    go_node_link_as_newest_(m->extra->order, node);
    node->hash = hash;
    node->age += nan;
}

/* Makes the entry of a value that a lookup gave, if it gave one, the newest. */
GO_INLINE_ void *go_map_touch_(const GoMapType_ *type, GoMapCore_ *m, void *val) {
    if (!val)
        return NULL;
    GoMapNode_ *node = go_node_of_(type, (char *)val);
    go_map_begin_write_(m);
    go_node_unlink_(node);
    go_node_link_as_newest_(m->extra->order, node);
    go_map_end_write_(m);
    return val;
}

GO_INLINE_ GoMapOrderIter_ go_map_order_range_(const GoMapCore_ *m, unsigned way) {
    GoMapOrderIter_ it = {NULL, {0, 0}, way, 0, {NULL, 0}, {NULL, 0}, {NULL, 0}};
    if (go_map_len_(m)) {
        go_map_loop_refuse_writer_(m);
        it.map = m;
        it.origin = go_map_origin_(m);
        it.last_age = m->extra->order->last_age + 1;
    }
    return it;
}

GO_INLINE_ GoMapSighting_ go_node_sight_(const GoMapNode_ *node) {
    GoMapSighting_ sighting = {node, node->age};
    return sighting;
}

GO_INLINE_ bool go_node_has_stayed_(GoMapSighting_ sighting) {
    return sighting.node && sighting.node->age == sighting.age;
}

/* One step. Returns the next node, or NULL at the end. The age of `ends` is 0. */
GO_INLINE_ const GoMapNode_ *go_map_order_next_(GoMapOrderIter_ *it) {
    if (!it->map)
        return NULL;
    go_map_loop_refuse_writer_(it->map);
    if (go_map_loop_may_go_on_(it->map, it->origin)) {
        const GoMapNode_ *node = GO_LIKELY_(go_node_has_stayed_(it->present))
                                     ? it->present.node->to[it->way]
                                     : go_map_order_resume_(*it);
        if (GO_LIKELY_(node->age - 1 < it->last_age)) {
            it->present = go_node_sight_(node);
            it->behind = go_node_sight_(node->to[!it->way]);
            it->ahead = go_node_sight_(node->to[it->way]);
            return node;
        }
    }
    it->map = NULL;
    return NULL;
}

GO_INLINE_ bool go_map_order_delete_at_(const GoMapOrderIter_ *it, void *spare) {
    if (GO_UNLIKELY_(!it->map || !it->present.node))
        go_map_panic_no_entry_();
    if (!go_map_loop_may_go_on_(it->map, it->origin) || !go_node_has_stayed_(it->present))
        return false;
    go_map_take_node_((GoMapCore_ *)it->map, it->present.node, NULL, spare);
    return true;
}

#endif
