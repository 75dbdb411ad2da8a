/*
 * Indexing, slicing, making and appending. Lengths have 64 bits even where the library's have 32,
 * so the bounds are checked here. The library chooses each capacity.
 */
#include "runtime.h"

#define GO_MAX_BYTES (INT64_C(1) << 48) /* past which Go panics, and does not run out of memory */

typedef struct Bound {
    int64_t value;
    bool is_signed;
} Bound;

typedef struct Digits {
    char text[24];
} Digits;

static Digits digits_of(Bound bound) {
    Digits digits;
    snprintf(digits.text, sizeof digits.text, bound.is_signed ? "%lld" : "%llu",
             (long long)bound.value);
    return digits;
}

static bool is_negative(Bound bound) {
    return bound.is_signed && bound.value < 0;
}

void check_element_index(Machine *m, const Node *node, int64_t index, int64_t len) {
    if ((uint64_t)index < (uint64_t)len)
        return;
    Bound bound = {index, node->y->type->is_signed};
    Digits digits = digits_of(bound);
    if (is_negative(bound))
        panic_saying(m, node, "runtime error: index out of range [%s]", digits.text);
    panic_saying(m, node, "runtime error: index out of range [%s] with length %lld", digits.text,
                 (long long)len);
}

/*
 * Each bound is held to the one after it, from the last, which is held to the capacity. The text
 * shows the pair at fault in their places: [:5] with capacity 3, [4:2], [:9:8] and so on.
 */
static void check_bounds(Machine *m, const Node *node, const Bound *bounds, int count,
                         int64_t cap) {
    for (int i = count - 1; i >= 0; i--) {
        bool last = i == count - 1;
        if ((uint64_t)bounds[i].value <= (uint64_t)(last ? cap : bounds[i + 1].value))
            continue;
        Digits shown[3] = {{""}, {""}, {""}};
        char limit[48] = "";
        shown[i] = digits_of(bounds[i]);
        if (!is_negative(bounds[i]) && !last)
            shown[i + 1] = digits_of(bounds[i + 1]);
        else if (!is_negative(bounds[i]))
            snprintf(limit, sizeof limit, " with %s %lld",
                     node->x->type->kind == TYPE_SLICE ? "capacity" : "length", (long long)cap);
        panic_saying(m, node, "runtime error: slice bounds out of range [%s:%s%s%s]%s",
                     shown[0].text, shown[1].text, count == 3 ? ":" : "", shown[2].text, limit);
    }
}

static Slice evaluate_sliced(Machine *m, Node *x) {
    if (x->type->kind == TYPE_ARRAY)
        return (Slice){keep(m, locate(m, x)), x->type->len, x->type->len};
    if (x->type->kind == TYPE_SLICE)
        return *(Slice *)evaluate_temporary(m, x);
    const String *s = evaluate_temporary(m, x);
    return (Slice){s->ref, s->len, s->len};
}

void evaluate_slicing(Machine *m, const Node *node, void *out) {
    Node *nodes[] = {node->y, node->z, node->max};
    Bound bounds[3] = {{0, true}};
    Slice whole = {0};
    for (int early = 1; early >= 0; early--) {
        if (node->x->early == early)
            whole = evaluate_sliced(m, node->x);
        for (int i = 0; i < 3; i++)
            if (nodes[i] && nodes[i]->early == early)
                bounds[i] = (Bound){evaluate_integer(m, nodes[i]), nodes[i]->type->is_signed};
    }
    if (!node->z)
        bounds[1] = (Bound){whole.len, true};
    check_bounds(m, node, bounds, node->max ? 3 : 2, whole.cap);
    int64_t lo = bounds[0].value, len = bounds[1].value - lo;
    int64_t cap = (node->max ? bounds[2].value : whole.cap) - lo;
    /* As in Go, an empty tail points at the start, and never past the end. */
    if (node->type->kind == TYPE_STRING)
        *(String *)out = (String){len ? ref_plus(whole.ref, lo) : 0, len};
    else
        *(Slice *)out =
            (Slice){ref_plus(whole.ref, cap ? lo * node->type->elem->size : 0), len, cap};
}

static bool is_possible(const Type *elem, int64_t count) {
    return count >= 0 && (!elem->size || count <= GO_MAX_BYTES / elem->size);
}

Slice make_slice(Machine *m, const Type *elem, int64_t len, int64_t cap) {
    if (!is_possible(elem, len))
        panic_saying(m, NULL, "runtime error: makeslice: len out of range");
    if (!is_possible(elem, cap) || len > cap)
        panic_saying(m, NULL, "runtime error: makeslice: cap out of range");
    Ref ref = new_elements(m, elem, cap);
    if (cap)
        number_array(m, ref);
    return (Slice){ref, len, cap};
}

static int64_t grown_capacity(Machine *m, const Type *elem, int64_t cap, int64_t need) {
    if (!elem->size || !need)
        return need;
    if (need > ((int64_t)m->settings.megabytes << 20) / elem->size)
        exceed_memory(m);
    return go_grow_cap(elem->has_pointers ? GO_GROWTH_1_22_POINTERS : GO_GROWTH_1_18,
                       (size_t)elem->size, (ptrdiff_t)cap, (ptrdiff_t)need);
}

Slice make_rounded(Machine *m, const Type *elem, int64_t len) {
    return make_slice(m, elem, len, grown_capacity(m, elem, 0, len));
}

Slice append_elements(Machine *m, const Type *elem, Slice slice, const void *more, int64_t count) {
    if (!count)
        return slice;
    if (count > INT64_MAX - slice.len)
        panic_saying(m, NULL, "runtime error: growslice: len out of range");
    int64_t need = slice.len + count;
    Slice longer = {slice.ref, need, slice.cap};
    if (need <= slice.cap) {
        note(m, "append fits in cap %lld, so it writes in place", (long long)slice.cap);
    } else {
        longer = make_slice(m, elem, need, grown_capacity(m, elem, slice.cap, need));
        if (slice.len)
            copy_value(m, data_at(m, longer.ref), data_at(m, slice.ref), slice.len * elem->size);
        note(m,
             "append needs %lld but cap is %lld, so it copies %lld element%s to a new array of cap "
             "%lld",
             (long long)need, (long long)slice.cap, (long long)slice.len, slice.len == 1 ? "" : "s",
             (long long)longer.cap);
        m->first_append |= !slice.cap && taking_notes(m);
    }
    write_value(m, ref_plus(longer.ref, slice.len * elem->size), more, count * elem->size, NULL);
    return longer;
}
