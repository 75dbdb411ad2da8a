/* Reaching an entry other than by its key, mostly to remove it. */
#include <gobits/hash.h>

#include "../memory/random.h"
#include "../platform/sanitizer.h"
#include "map.h"

/* Where a removal puts its entry: in `out`, or if that is NULL, in `spare` to be dropped. */
typedef struct Outlet {
    void *key, *val;
    bool drops;
} Outlet;

static Outlet outlet_of(const GoMapCore_ *m, void *out, void *spare) {
    char *entry = out ? out : m->type->drain ? spare : NULL;
    return (Outlet){entry, entry ? entry + m->type->item_val_offset : NULL, entry && !out};
}

static bool end_removal(GoMapCore_ *m, Outlet outlet) {
    go_map_end_write_(m);
    if (outlet.drops)
        go_map_drop_removed_(m, outlet.key, NULL);
    return true;
}

static void vacate_position(GoMapCore_ *m, GoMapPosition_ position, Outlet outlet) {
    GoMapSlot_ slot;
    if (go_map_slot_at_(m, position, &slot))
        go_map_vacate_in_chain_(m->type, m, go_map_head_of_chain_(m, position.chain), slot,
                                outlet.key, outlet.val);
}

/* The last bucket of NaNs is never empty. */
static void vacate_last_nan(GoMapCore_ *m, Outlet outlet) {
    size_t index = go_map_nan_slots_(m) - 1;
    while (!go_map_nan_serial_(m, index))
        index--;
    go_map_vacate_nan_(m, index, outlet.key, outlet.val);
}

/* The first entry at or after a chain, going round. The chains must hold one. */
static GoMapPosition_ first_from_chain(const GoMapCore_ *m, size_t chain) {
    GoMapPosition_ position = {chain & m->table.mask, 0};
    while (!go_map_any_in_chain_(m, &position))
        position.chain = (position.chain + 1) & m->table.mask;
    return position;
}

/* taking.c explains the list. */
static GoMapPosition_ position_to_take(GoMapCore_ *m, GoMapTaking_ *taking) {
    GoMapPosition_ position = {0, 0};
    bool sparse = m->count < (m->table.mask + 1) / GO_SPARSE_CHAINS_;
    /* A doubling would change the chains' numbers, but no sparse table is in the middle of one. */
    if (taking && sparse && !taking->list) {
        go_map_begin_list_(m);
        for (GoMapPosition_ at = {0, 0}; taking->list && at.chain <= m->table.mask; at.chain++)
            if (go_map_any_in_chain_(m, &at))
                taking->list[taking->list_len++] = at.chain;
    }
    for (; taking && taking->list; taking->list_len--) {
        GO_ASSERT_(taking->list_len);
        position.chain = taking->list[taking->list_len - 1];
        if (go_map_any_in_chain_(m, &position))
            return position;
    }
    if (taking && taking->count_left == m->count)
        return first_from_chain(m, taking->chain);
    uint64_t random = m->repeatable ? go_int_hash(go_map_see_(m), m->seed) : go_random_();
    return go_map_sample_(m, &random, &position) ? position : first_from_chain(m, position.chain);
}

bool go_map_take_any_(GoMapCore_ *m, void *out, void *spare) {
    if (!go_map_len_(m))
        return false;
    go_map_refuse_other_writer_(m);
    GoMapPlan_ plan = go_map_plan_step_(m);
    go_map_begin_write_(m);
    Outlet outlet = outlet_of(m, out, spare);
    if (go_map_nan_count_(m)) {
        vacate_last_nan(m, outlet);
        return end_removal(m, outlet);
    }
    go_map_growth_step_(m, plan);
    GoMapTaking_ *taking = go_map_taking_(m);
    GoMapPosition_ position = position_to_take(m, taking);
    vacate_position(m, position, outlet);
    if (taking) {
        taking->chain = position.chain;
        taking->count_left = m->count;
    }
    return end_removal(m, outlet);
}

void go_map_drain_(GoMapCore_ *m, void *spare) {
    Outlet outlet = outlet_of(m, NULL, spare);
    GoMapPosition_ position = {0, 0};
    for (size_t drops_left = go_most_drops_(m->count); m->count; drops_left--) {
        if (!drops_left)
            go_panic_refilled_();
        go_map_begin_write_(m);
        if (m->extra && go_map_nan_count_(m)) {
            vacate_last_nan(m, outlet);
        } else {
            position = first_from_chain(m, position.chain);
            vacate_position(m, position, outlet);
        }
        end_removal(m, outlet);
    }
}

bool go_map_delete_nan_(GoMapCore_ *m, size_t index, uint64_t serial, void *spare) {
    go_map_refuse_writer_(m);
    if (go_map_nan_serial_(m, index) != serial)
        return false;
    go_map_begin_write_(m);
    Outlet outlet = outlet_of(m, NULL, spare);
    go_map_vacate_nan_(m, index, outlet.key, outlet.val);
    return end_removal(m, outlet);
}

typedef bool SlotTest(const GoMapCore_ *m, GoMapSlot_ slot, const void *sought);

/* Finds the slot that passes the test, among those of this hash's chain that have its tag. */
GO_INLINE_ bool find_slot_that(const GoMapCore_ *m, uint64_t hash, SlotTest *test,
                               const void *sought, GoMapSlot_ *slot) {
    const GoMapTable_ *table = go_map_home_(m, hash);
    GoMapHead_ *head = &table->heads[hash & table->mask];
    uint8_t *tags = head->tags;
    char *slots = go_map_bucket_(m->type, table, (size_t)hash & table->mask);
    unsigned matches = go_head_matches_(head, hash) & GO_IN_BUCKET_;
    for (GoMapLink_ *link = &head->link;; link = go_map_link_after_(m->type, slots)) {
        for (; matches; matches &= matches - 1) {
            *slot = go_map_slot_(m->type, tags, slots, go_lowest_bit32_(matches));
            if (test(m, *slot, sought))
                return true;
        }
        if (!go_link_leads_on_(link))
            return false;
        tags = link->tags;
        slots = go_map_follow_(m->type, m, link);
        matches = go_link_matches_(link, hash);
    }
}

static bool has_key_bits(const GoMapCore_ *m, GoMapSlot_ slot, const void *bits) {
    GoStr room;
    const char *key = go_map_key_to_copy_(m->type, slot.key, &room);
    for (size_t i = 0; i < m->type->field_count; i++) {
        const GoField_ *field = &m->type->fields[i];
        /* Assigning to a key may change the sign of a zero. The hash vouches for the rest. */
        if (field->kind != GO_KIND_FLOAT_ &&
            go_compare_with_padding_(key + field->offset, (const char *)bits + field->offset,
                                     field->size) != 0)
            return false;
    }
    return true;
}

bool go_map_still_holds_(const GoMapCore_ *m, uint64_t hash, const void *key_bits) {
    go_map_refuse_writer_(m);
    GoMapSlot_ slot;
    return find_slot_that(m, hash, has_key_bits, key_bits, &slot) &&
           go_map_rehash_(m->type, m, slot.key) == hash;
}

static inline bool has_val_at(const GoMapCore_ *m, GoMapSlot_ slot, const void *val) {
    return go_map_val_(m->type, slot) == val;
}

void go_map_take_node_(GoMapCore_ *m, const GoMapNode_ *node, void *out, void *spare) {
    go_map_refuse_other_writer_(m);
    GoMapPlan_ plan = go_map_is_growing_(m) ? go_map_plan_step_(m) : 0;
    go_map_begin_write_(m);
    Outlet outlet = outlet_of(m, out, spare);
    uint64_t hash = node->hash;
    GoMapSlot_ slot;
    if (go_map_is_growing_(m))
        go_map_growth_step_(m, plan);
    if (node->age % 2) {
        go_map_vacate_nan_(m, (size_t)hash, outlet.key, outlet.val);
    } else if (find_slot_that(m, hash, has_val_at, go_node_val_(m->type, node), &slot)) {
        const GoMapTable_ *table = go_map_home_(m, hash);
        go_map_vacate_in_chain_(m->type, m, &table->heads[hash & table->mask], slot, outlet.key,
                                outlet.val);
    }
    end_removal(m, outlet);
}

/*
 * A cache evicts one entry after another, each of which has long been out of the processor's cache.
 * So this starts loading what the next eviction will read: the slot of `next`, and the node after
 * it.
 */
GO_INLINE_ void prefetch_next_eviction(const GoMapCore_ *m, const GoMapNode_ *next) {
    size_t chain = (size_t)next->hash & m->table.mask;
    GO_PREFETCH_(next->to[GO_TO_NEWER_]);
    GO_PREFETCH_(&m->table.heads[chain]);
    go_map_prefetch_bucket_(m->type, go_map_bucket_(m->type, &m->table, chain));
    if (m->type->key.has_gist && next->age)
        GO_PREFETCH_(go_map_string_at_((char *)next + go_node_key_offset_(m->type)).ptr);
}

bool go_map_take_oldest_(GoMapCore_ *m, void *out, void *spare) {
    if (!go_map_len_(m))
        return false;
    go_map_refuse_writer_(m);
    const GoMapNode_ *oldest = m->extra->order->ends.to[GO_TO_NEWER_];
    prefetch_next_eviction(m, oldest->to[GO_TO_NEWER_]);
    go_map_take_node_(m, oldest, out, spare);
    return true;
}

void go_map_panic_no_entry_(void) {
    go_panic_(GO_PANIC_MISUSE, "map delete_at: the loop is not at an entry");
}
