/* The nodes of an ordered map, and the rare steps of its loops. See internal/map/order.h. */
#include "../memory/traits.h"
#include "../platform/sanitizer.h"
#include "map.h"

/* Each chunk adds a quarter to the nodes. It is touched only as it is used, so no write waits. */
#define CHUNK_LEAST_NODES 8
#define CHUNK_SHARE 4

/* Its nodes follow. */
typedef struct GoMapChunk_ {
    struct GoMapChunk_ *next;
    size_t bytes;
} NodeChunk;

static size_t node_align(const GoMapType_ *type) {
    size_t align = type->val.align > type->align ? type->val.align : type->align;
    return align > _Alignof(GoMapNode_) ? align : _Alignof(GoMapNode_);
}

static size_t node_bytes(const GoMapType_ *type) {
    return GO_ROUND_UP_(go_node_key_offset_(type) + go_map_stored_size_(&type->key),
                        node_align(type));
}

static GoMapOrder_ *order_of(const GoMapCore_ *m) {
    return m->extra ? m->extra->order : NULL;
}

static bool add_order(GoMapCore_ *m) {
    GoMapOrder_ *order =
        go_map_need_extra_(m) ? go_map_allocate_(m, sizeof *order, _Alignof(GoMapOrder_)) : NULL;
    if (!order)
        return false;
    *order = (GoMapOrder_){.ends.to = {&order->ends, &order->ends}};
    m->extra->order = order;
    return true;
}

GO_OUTLINE_ bool add_node_chunk(GoMapCore_ *m, GoMapOrder_ *order) {
    size_t size = node_bytes(m->type), align = node_align(m->type);
    size_t nodes = order->chunk_bytes / size / CHUNK_SHARE + CHUNK_LEAST_NODES;
    size_t header = GO_ROUND_UP_(sizeof(NodeChunk), align), bytes = header + nodes * size;
    NodeChunk *chunk = go_map_resize_dense_(m, NULL, 0, bytes, align);
    if (!chunk)
        return false;
    *chunk = (NodeChunk){order->chunks, bytes};
    order->chunks = chunk;
    order->chunk_bytes += bytes;
    order->unused = (char *)chunk + header;
    order->unused_end = (char *)chunk + bytes;
    return true;
}

char *go_map_node_new_(GoMapCore_ *m) {
    if (!order_of(m) && !add_order(m))
        return NULL;
    GoMapOrder_ *order = m->extra->order;
    GoMapNode_ *node = order->free_nodes;
    if (node) {
        order->free_nodes = node->to[GO_TO_NEWER_];
        go_unpoison_(go_node_val_(m->type, node), m->type->val.size);
    } else {
        if (order->unused == order->unused_end && !add_node_chunk(m, order))
            return NULL;
        node = (GoMapNode_ *)(void *)order->unused;
        order->unused += node_bytes(m->type);
    }
    node->to[GO_TO_NEWER_] = node->to[GO_TO_OLDER_] = node;
    return go_node_val_(m->type, node);
}

void go_map_node_free_(GoMapCore_ *m, char *val) {
    GoMapOrder_ *order = m->extra->order;
    GoMapNode_ *node = go_node_of_(m->type, val);
    go_node_unlink_(node);
    if (m->wipes)
        memset(node, 0, node_bytes(m->type));
    node->age = 0;
    node->to[GO_TO_NEWER_] = order->free_nodes;
    order->free_nodes = node;
    go_poison_(val, m->type->val.size);
}

size_t go_map_order_bytes_(const GoMapCore_ *m) {
    return order_of(m) ? sizeof(GoMapOrder_) + order_of(m)->chunk_bytes : 0;
}

void go_map_order_free_(GoMapCore_ *m) {
    GoMapOrder_ *order = order_of(m);
    if (!order)
        return;
    while (order->chunks) {
        NodeChunk *chunk = order->chunks;
        order->chunks = chunk->next;
        go_unpoison_(chunk, chunk->bytes);
        go_resize_dense_(m->alloc, chunk, chunk->bytes, 0, node_align(m->type));
    }
    go_release_(m->alloc, order, sizeof *order, _Alignof(GoMapOrder_));
    m->extra->order = NULL;
}

/* Whether a loop has left this node behind, or must leave it out because it is new. */
static bool loop_has_passed(const GoMapOrderIter_ *it, const GoMapNode_ *node) {
    if (it->way == GO_TO_NEWER_)
        return node->age && node->age <= it->present.age;
    return node->age >= (it->present.node ? it->present.age : it->last_age + 1);
}

/*
 * No node is ever linked between two others, so a neighbour that has stayed tells where the loop
 * is. Otherwise it is sought by age, from both ends of the ring at once.
 */
const GoMapNode_ *go_map_order_resume_(GoMapOrderIter_ it) {
    if (go_node_has_stayed_(it.ahead))
        return it.ahead.node;
    const GoMapNode_ *ends = &it.map->extra->order->ends;
    const GoMapNode_ *passed = go_node_has_stayed_(it.behind) ? it.behind.node : ends;
    for (const GoMapNode_ *coming = ends;; passed = passed->to[it.way]) {
        if (!loop_has_passed(&it, passed->to[it.way]))
            return passed->to[it.way];
        if (loop_has_passed(&it, coming->to[!it.way]))
            return coming;
        coming = coming->to[!it.way];
    }
}
