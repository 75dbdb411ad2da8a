/*
 * Reaching an entry without its key.
 *
 * A random entry is found by trying random positions until one is in use. Choosing a chain first
 * and then one of its entries would favour those of short chains. A cache that evicted by such a
 * choice would let its long chains grow without bound.
 *
 * Taking any entry should be quick however few are left. While a map is drained, each take goes on
 * from the chain of the last. Once the table is nearly empty, a take makes a *list* of the chains
 * that have entries, and inserts add theirs to it. A full list is thrown away. That took as many
 * inserts as the next list will cost to make, so a take needs constant time on average.
 */
#include <gobits/hash.h>
#include <gobits/internal/map/pick.h>

#include "../memory/random.h"
#include "map.h"

/* A table is *sparse* with fewer entries than one for this many chains. */
#define SPARSE_CHAINS 16
/* A smaller table is simply searched. */
#define TAKING_FROM_CHAINS 64

typedef struct GoMapTaking_ {
    size_t chain;      /* of the last entry taken */
    size_t count_left; /* the map's, just after that */
    size_t *list;
    size_t list_len;
} Taking;

uint64_t go_map_next_random_(uint64_t *state) {
    return go_mix_finish_(go_mix_finish_(*state += GO_MIX_FACTOR_));
}

static size_t random_below(uint64_t *random, size_t n) {
    return (size_t)(go_map_next_random_(random) % n);
}

/* The head of a chain of m->table, or NULL for the Y of an old chain that has not split. */
static inline GoMapHead_ *head_of_chain(const GoMapCore_ *m, size_t chain) {
    const GoMapTable_ *table = go_map_home_(m, chain);
    return chain <= table->mask ? &table->heads[chain] : NULL;
}

bool go_map_slot_at_(const GoMapCore_ *m, GoMapPosition_ position, GoMapSlot_ *slot) {
    GoMapHead_ *head = head_of_chain(m, position.chain);
    if (!head)
        return false;
    uint8_t *tags = head->tags;
    char *slots = go_map_bucket_(m->type, go_map_home_(m, position.chain), position.chain);
    size_t index = position.slot, width = GO_SLOTS_;
    for (GoMapLink_ *link = &head->link; index >= width;
         link = go_map_link_after_(m->type, slots)) {
        if (!go_link_leads_on_(link))
            return false;
        index -= width;
        width = GO_HALF_SLOTS_;
        tags = link->tags;
        slots = go_map_follow_(m->type, m, link);
    }
    *slot = go_map_slot_(m->type, tags, slots, index);
    return *slot->tag != 0;
}

/* One try, which finds each entry of the chains with the same chance. */
static inline bool try_position(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position) {
    uint64_t positions =
        GO_SLOTS_ + (m->extra ? (uint64_t)m->extra->pool.longest * GO_HALF_SLOTS_ : 0);
    uint64_t draw = go_map_next_random_(random);
    *position =
        (GoMapPosition_){(size_t)draw & m->table.mask, (size_t)((draw >> 32) * positions >> 32)};
    const GoMapHead_ *head = head_of_chain(m, position->chain);
    if (!head)
        return false;
    /* Most tries fail, so this decides without a branch wherever the head alone can tell. */
    size_t in_head = GO_SLOTS_ + GO_HALF_SLOTS_;
    unsigned hopes = go_head_used_(head) | (head->link.to & GO_LINK_LONG_) << in_head;
    GoMapSlot_ slot;
    return hopes >> (position->slot < in_head ? position->slot : in_head) & 1 &&
           (position->slot < in_head || go_map_slot_at_(m, *position, &slot));
}

/* The first entry of a chain at or after a slot of its head, going round. */
static bool any_in_chain(const GoMapCore_ *m, GoMapPosition_ *position) {
    const GoMapHead_ *head = head_of_chain(m, position->chain);
    unsigned used = head ? go_head_used_(head) : 0, later = used & ~0U << position->slot;
    if (used)
        position->slot = go_lowest_bit_(later ? later : used);
    return used != 0;
}

/* In a thin table few chains have two entries, so any chain that is not empty will do. */
bool go_map_sample_(const GoMapCore_ *m, uint64_t *random, GoMapPosition_ *position) {
    bool thin = m->count <= m->table.mask;
    for (size_t tries = 128 + m->table.mask / 64; tries; tries--) {
        if (thin) {
            uint64_t draw = go_map_next_random_(random);
            *position = (GoMapPosition_){(size_t)draw & m->table.mask, (size_t)(draw >> 61)};
        }
        if (thin ? any_in_chain(m, position) : try_position(m, random, position))
            return true;
    }
    return false;
}

static void copy_out(const GoMapType_ *type, GoMapSlot_ slot, void *key, void *val) {
    if (key)
        memcpy(key, go_map_key_(type, slot), type->key.size);
    if (val)
        memcpy(val, go_map_val_(type, slot), type->val.size);
}

bool go_map_random_(const GoMapCore_ *m, uint64_t *seed, void *key, void *val) {
    if (!go_map_len_(m))
        return false;
    go_map_refuse_writer_(m);
    uint64_t random = seed ? go_map_next_random_(seed) : go_random_();
    size_t nans = go_map_nan_count_(m);
    GoMapSlot_ slot;
    if (nans && random_below(&random, m->count) < nans) {
        do
            slot = go_map_nan_slot_(m, random_below(&random, go_map_nan_slots_(m)));
        while (!*slot.tag);
    } else {
        GoMapPosition_ position;
        while (!try_position(m, &random, &position) || !go_map_slot_at_(m, position, &slot)) {
        }
    }
    copy_out(m->type, slot, key, val);
    return true;
}

static size_t list_capacity(const GoMapCore_ *m) {
    return (m->table.mask + 1) / SPARSE_CHAINS * 2;
}

static void end_list(GoMapCore_ *m) {
    Taking *taking = m->extra->taking;
    go_release_(m->alloc, taking->list, list_capacity(m) * sizeof(size_t), _Alignof(size_t));
    taking->list = NULL;
    m->state &= ~GO_MAP_LISTING_;
}

static void begin_list(GoMapCore_ *m, Taking *taking) {
    taking->list = go_allocate_(m->alloc, list_capacity(m) * sizeof(size_t), _Alignof(size_t));
    if (!taking->list)
        return;
    taking->list_len = 0;
    for (GoMapPosition_ position = {0, 0}; position.chain <= m->table.mask; position.chain++)
        if (any_in_chain(m, &position))
            taking->list[taking->list_len++] = position.chain;
    m->state |= GO_MAP_LISTING_;
}

void go_map_list_insert_(GoMapCore_ *m, uint64_t hash) {
    Taking *taking = m->extra->taking;
    if (taking->list_len == list_capacity(m))
        end_list(m);
    else
        taking->list[taking->list_len++] = (size_t)hash & m->table.mask;
}

size_t go_map_taking_bytes_(const GoMapCore_ *m) {
    const Taking *taking = m->extra ? m->extra->taking : NULL;
    return taking ? sizeof *taking + (taking->list ? list_capacity(m) * sizeof(size_t) : 0) : 0;
}

void go_map_taking_free_(GoMapCore_ *m) {
    if (!m->extra || !m->extra->taking)
        return;
    end_list(m);
    go_release_(m->alloc, m->extra->taking, sizeof(Taking), _Alignof(Taking));
    m->extra->taking = NULL;
}

/* NULL for a small table, and when out of memory, which only makes the take slower. */
static Taking *taking_of(GoMapCore_ *m) {
    if (m->table.mask < TAKING_FROM_CHAINS - 1)
        return NULL;
    if (!m->extra->taking) {
        m->extra->taking = go_allocate_(m->alloc, sizeof(Taking), _Alignof(Taking));
        if (m->extra->taking)
            *m->extra->taking = (Taking){0, 0, NULL, 0};
    }
    return m->extra->taking;
}

/* The chains must hold an entry. */
static GoMapPosition_ position_to_take(GoMapCore_ *m, Taking *taking) {
    GoMapPosition_ position = {0, 0};
    bool sparse = m->count < (m->table.mask + 1) / SPARSE_CHAINS;
    /* A doubling would change the chains' numbers, but no sparse table is in the middle of one. */
    if (taking && sparse && !taking->list)
        begin_list(m, taking);
    for (; taking && taking->list; taking->list_len--) {
        GO_ASSERT_(taking->list_len);
        position.chain = taking->list[taking->list_len - 1];
        if (any_in_chain(m, &position))
            return position;
    }
    if (taking && taking->count_left == m->count) {
        position.chain = taking->chain;
    } else {
        uint64_t random = m->repeatable ? go_int_hash(go_map_see_(m), m->seed) : go_random_();
        if (go_map_sample_(m, &random, &position))
            return position;
    }
    for (position.slot = 0; !any_in_chain(m, &position);)
        position.chain = (position.chain + 1) & m->table.mask;
    return position;
}

static void take_from_chains(GoMapCore_ *m, void *key, void *val) {
    go_map_growth_step_(m);
    Taking *taking = taking_of(m);
    GoMapPosition_ position = position_to_take(m, taking);
    GoMapSlot_ slot;
    if (go_map_slot_at_(m, position, &slot)) {
        copy_out(m->type, slot, key, NULL);
        go_map_vacate_in_chain_(m->type, m, head_of_chain(m, position.chain), slot, val);
    }
    if (taking) {
        taking->chain = position.chain;
        taking->count_left = m->count;
    }
}

/* The last bucket of NaNs is never empty. */
static void take_last_nan(GoMapCore_ *m, void *key, void *val) {
    size_t index = go_map_nan_slots_(m) - 1;
    while (!go_map_nan_serial_(m, index))
        index--;
    copy_out(m->type, go_map_nan_slot_(m, index), key, NULL);
    go_map_vacate_nan_(m, index, val);
}

bool go_map_take_any_(GoMapCore_ *m, void *key, void *val) {
    if (!go_map_len_(m))
        return false;
    go_map_begin_write_(m);
    if (go_map_nan_count_(m))
        take_last_nan(m, key, val);
    else
        take_from_chains(m, key, val);
    go_map_end_write_(m);
    return true;
}

bool go_map_remove_nan_(GoMapCore_ *m, size_t index, uint64_t serial) {
    go_map_begin_write_(m);
    bool there = go_map_nan_serial_(m, index) == serial;
    if (there)
        go_map_vacate_nan_(m, index, NULL);
    go_map_end_write_(m);
    return there;
}
