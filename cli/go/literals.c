/* Composite literals, and notes on how Go's compiler lowers those. */
#include "runtime.h"

#define ARRAY_STORES_MAX 4
#define MAP_ASSIGNMENTS_MAX 25

static bool is_constant_pair(const Node *pair) {
    return pair->y->constant && (!pair->x || pair->x->constant);
}

static ptrdiff_t count_constants(Nodes pairs) {
    ptrdiff_t count = 0;
    for (ptrdiff_t i = 0; i < pairs.len; i++)
        count += is_constant_pair(pairs.ptr[i]);
    return count;
}

static void note_array_lowering(Machine *m, Nodes pairs) {
    if (pairs.len <= ARRAY_STORES_MAX)
        note(m,
             "array literal of %td (at most %d): Go's compiler zeroes the variable, then stores "
             "each element",
             pairs.len, ARRAY_STORES_MAX);
    else
        note(m,
             "array literal of %td (more than %d): Go's compiler copies a static read-only "
             "image of the constants%s",
             pairs.len, ARRAY_STORES_MAX,
             count_constants(pairs) < pairs.len ? ", then stores the computed elements" : "");
}

static void note_map_lowering(Machine *m, Nodes pairs) {
    ptrdiff_t constants = count_constants(pairs);
    bool few = constants <= MAP_ASSIGNMENTS_MAX;
    note(m,
         "map literal of %td constant entr%s (%s %d): Go's compiler makes the map with hint %td, "
         "then %s%s",
         constants, constants == 1 ? "y" : "ies", few ? "at most" : "more than",
         MAP_ASSIGNMENTS_MAX, pairs.len,
         few ? "emits one assignment for each" : "loops over two static arrays, of keys and values",
         constants < pairs.len ? "; the computed entries are assigned last" : "");
}

/* The notes are about tables of plain values. Rows, which leave out their type, have none. */
static bool is_explained(const Machine *m, const Node *node) {
    return taking_notes(m) && node->x && is_basic(node->type->elem);
}

static Ref evaluate_map(Machine *m, const Node *node) {
    if (is_explained(m, node))
        note_map_lowering(m, node->list);
    Ref map = keep(m, make_map(m, node->type, node->list.len));
    for (int constant = 1; constant >= 0; constant--) {
        for (ptrdiff_t i = 0; i < node->list.len; i++) {
            Node *pair = node->list.ptr[i];
            if (is_constant_pair(pair) != constant)
                continue;
            Mark mark = mark_temporaries(m);
            void **both = evaluate_all(m, Nodes_from((Node *[]){pair->x, pair->y}, 2));
            put_entry(m, node, map, both[0], both[1]);
            release_temporaries(m, mark);
        }
    }
    return map;
}

/* Each part lies at its number times `stride`. */
static void fill(Machine *m, const Node *node, char *to, int64_t stride) {
    for (int early = 1; early >= 0; early--) {
        for (ptrdiff_t i = 0; i < node->list.len; i++) {
            const Node *pair = node->list.ptr[i];
            if (pair->y->early == early)
                evaluate(m, pair->y, to + pair->number * stride);
        }
    }
}

static Slice evaluate_slice(Machine *m, const Node *node) {
    Ref ref = keep(m, new_elements(m, node->type->elem, node->number));
    fill(m, node, data_at(m, ref), node->type->elem->size);
    if (node->number && !node->dots)
        number_array(m, ref);
    return (Slice){ref, node->number, node->number};
}

void evaluate_composite(Machine *m, Node *node, void *out) {
    const Type *type = node->type;
    if (type->kind == TYPE_MAP) {
        *(Ref *)out = evaluate_map(m, node);
    } else if (type->kind == TYPE_SLICE) {
        *(Slice *)out = evaluate_slice(m, node);
    } else {
        memset(out, 0, (size_t)type->size);
        fill(m, node, out, type->kind == TYPE_ARRAY ? type->elem->size : 1);
        if (type->kind == TYPE_ARRAY && is_explained(m, node))
            note_array_lowering(m, node->list);
    }
}
