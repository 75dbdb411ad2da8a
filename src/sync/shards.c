/* Making, emptying and freeing a sync map and its shards. */
#include "../memory/arena.h"
#include "../memory/heap.h"
#include "../memory/random.h"
#include "../memory/traits.h"
#include "gate.h"
#include "sync.h"

/* A table is shrunk once it holds no more than this part of what it has room for. */
#define SHARD_SPARSE 8

GoSyncMap_ *go_sync_make_(const GoMapType_ *type, const GoAlloc *alloc) {
    if (!GO_HAS_ORDERED_)
        go_panic_(GO_PANIC_MISUSE, "sync map: this compiler has no atomics for this processor");
    alloc = alloc ? alloc : go_heap();
    GoSyncMap_ *m = go_allocate_(alloc, sizeof *m, GO_CACHE_LINE_);
    if (!m)
        return NULL;
    memset(m, 0, sizeof *m);
    m->seed = go_random_();
    m->on_heap = alloc == go_heap() || alloc == go_heap_small_pages();
    m->type = type;
    m->given_alloc = alloc;
    m->alloc = m->on_heap || go_alloc_reclaims_by_itself_(alloc) ? alloc : go_gate_to_(alloc);
    if (m->alloc)
        return m;
    go_release_(alloc, m, sizeof *m, GO_CACHE_LINE_);
    return NULL;
}

GO_NORETURN_ static void sync_panic_reentry(void) {
    go_panic_(GO_PANIC_MISUSE, "sync map used from within its own callback");
}

void go_sync_check_use_(const GoSyncMap_ *m) {
    if (GO_UNLIKELY_(!m->type))
        go_panic_(GO_PANIC_MISUSE, "sync map used after it was freed");
    for (GoHold_ *hold = go_hold_at_(go_first_hold_link_()); hold; hold = go_hold_at_(hold->outer))
        if ((hold->subject == m && hold->lock) ||
            (hold->inner_lock && go_gate_is_in_use_(m->alloc)))
            sync_panic_reentry();
}

void go_sync_release_zero_(const GoSyncMap_ *m, void *val) {
    char *field = (char *)val + m->type->val_alloc_offset;
    const GoAlloc *alloc, *heap = NULL;
    void *block;
    memcpy(&alloc, field, sizeof alloc);
    memcpy(&block, val, sizeof block);
    if (!block && alloc == m->alloc && alloc != m->given_alloc && !go_arena_of_(m->given_alloc))
        memcpy(field, &heap, sizeof heap);
}

void go_sync_init_map_(const GoSyncMap_ *m, GoMapCore_ *map) {
    go_map_init_in_place_(map, m->type, m->alloc, m->seed);
    map->keeps_seed = true;
    map->collected = go_map_may_hold_pointers_(m->type) && go_alloc_reclaims_by_itself_(m->alloc);
    map->wipes = map->collected || (go_map_may_hold_pointers_(m->type) && go_heap_is_watched_());
}

void go_sync_renew_sign_(GoShardSign_ *sign, GoShard_ *shard) {
    const GoMapCore_ *map = &shard->map;
    GO_POKE_(sign->heads, (uintptr_t)map->table.heads);
    GO_POKE_(sign->buckets, (uintptr_t)map->table.buckets);
    GO_POKE_(sign->mask, (uint32_t)map->table.mask);
    size_t sparse = map->limit > GO_SLOTS_ ? map->limit / SHARD_SPARSE + 1 : 0;
    shard->shrink_below = shard->copy || sparse >= UINT32_MAX ? UINT32_MAX : (uint32_t)sparse;
}

GoShard_ *go_sync_add_shard_(GoSyncMap_ *m, GoShardSign_ *sign) {
    GoShard_ *shard = go_allocate_(m->alloc, sizeof *shard, GO_CACHE_LINE_);
    if (!shard)
        return NULL;
    memset(shard, 0, sizeof *shard);
    go_sync_init_map_(m, &shard->map);

    go_lock_take_(&m->lock);
    GoShard_ *rival = GO_OBSERVE_(sign->shard);
    if (!rival) {
        go_sync_renew_sign_(sign, shard);
        go_tell_releasing_(&shard->lock.held);
        go_tell_releasing_(&sign->shard);
        GO_PUBLISH_(sign->shard, shard);
    }
    go_lock_give_(&m->lock);
    if (rival)
        go_release_(m->alloc, shard, sizeof *shard, GO_CACHE_LINE_);
    return rival ? rival : shard;
}

void go_sync_wait_for_readers_(GoSyncMap_ *m, GoShardSign_ *sign) {
    uint32_t named = 1 + (uint32_t)(sign - m->signs);
    for (uintptr_t seats = GO_PEEK_(sign->readers); seats; seats &= seats - 1) {
        GoLock_ *seat = &m->seats[go_lowest_bit_(seats)].lock;
        if (GO_OBSERVE_(seat->held) == named)
            go_lock_wait_while_(seat, named);
        go_tell_acquired_(&seat->held);
    }
}

void go_sync_free_copy_(const GoSyncMap_ *m, GoShardCopy_ *copy) {
    if (copy)
        go_map_free_parts_(&copy->map);
    go_release_(m->alloc, copy, sizeof *copy, _Alignof(GoShardCopy_));
}

/* It may be called again, from within a drop or afterwards. */
static void sync_free_entries(void *header) {
    GoMapCore_ *map = header;
    go_map_free_in_place_(map);
    go_map_init_in_place_(map, map->type, map->alloc, map->seed);
}

/* A drop that has recovered from a panic of its own has ended the hold already. */
static void sync_end_emptying(GoHold_ *hold) {
    if (hold->subject)
        go_hold_end_(hold);
}

/*
 * The old entries are dropped and freed with the lock free again, so nobody waits for that. If a
 * drop panics, the rest are dropped before the handler runs.
 */
void go_sync_catch_up_(GoSyncMap_ *m, GoShardSign_ *sign) {
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    go_lock_take_(&shard->lock);
    GoMapCore_ old = shard->map;
    GoShardCopy_ *copy = shard->copy;
    uint32_t generation = GO_OBSERVE_(m->generation);
    bool stale = sign->generation != generation;
    if (stale) {
        go_sync_wait_for_readers_(m, sign);
        sign->generation = generation;
        shard->copy = NULL;
        shard->shrink_pause = 0;
        go_sync_init_map_(m, &shard->map);
        go_sync_renew_sign_(sign, shard);
    }
    go_lock_give_(&shard->lock);
    if (!stale)
        return;
    go_sync_free_copy_(m, copy);
    GoHold_ hold;
    go_hold_begin_(&hold, m);
    hold.orphan = &old;
    hold.drop = sync_free_entries;
    sync_free_entries(&old);
    sync_end_emptying(&hold);
}

static void sync_empty(GoSyncMap_ *m) {
    go_lock_take_(&m->lock);
    uint32_t generation = GO_PEEK_(m->generation);
    go_replace_(&m->generation, generation, generation + 1);
    go_lock_give_(&m->lock);
    for (GoShardSign_ *sign = m->signs; sign < m->signs + GO_SHARDS_; sign++)
        if (GO_OBSERVE_(sign->shard))
            go_sync_catch_up_(m, sign);
}

/* The hold has no lock, so a drop may do anything with the map but free it. */
void go_sync_clear_(GoHold_ *hold, GoSyncMap_ *m) {
    if (!m)
        return;
    go_sync_check_use_(m);
    go_hold_begin_(hold, m);
    sync_empty(m);
    sync_end_emptying(hold);
}

/* For a map that no other thread uses. It counts the entries of every generation. */
static size_t sync_count_all(const GoSyncMap_ *m) {
    size_t count = 0;
    for (size_t i = 0; i < GO_SHARDS_; i++)
        count += m->signs[i].shard ? go_map_len_(&m->signs[i].shard->map) : 0;
    return count;
}

/* The map stays whole until its drops have stopped adding to it. */
static void sync_free_now(void *handle) {
    GoSyncMap_ *m = *(GoSyncMap_ **)handle;
    size_t count = sync_count_all(m), drops_left = go_most_drops_(count);
    do {
        /* A round visits every shard, and so counts as that many drops at least. */
        size_t cost = count > GO_SHARDS_ ? count : GO_SHARDS_;
        if (cost > drops_left)
            go_panic_refilled_();
        drops_left -= cost;
        sync_empty(m);
    } while ((count = sync_count_all(m)));
    for (GoShardSign_ *sign = m->signs; sign < m->signs + GO_SHARDS_; sign++) {
        GoShard_ *shard = sign->shard;
        sign->shard = NULL;
        if (shard) {
            go_sync_free_copy_(m, shard->copy);
            go_map_free_parts_(&shard->map);
        }
        go_release_(m->alloc, shard, sizeof *shard, GO_CACHE_LINE_);
    }
    m->type = NULL;
    go_release_(m->alloc, m, sizeof *m, GO_CACHE_LINE_);
}

static bool sync_is_accessed(GoSyncMap_ *m) {
    uint32_t held = 0;
    for (size_t i = 0; i < GO_SEATS_; i++)
        held |= GO_OBSERVE_(m->seats[i].lock.held);
    for (size_t i = 0; i < GO_SHARDS_; i++)
        held |= m->signs[i].shard ? GO_OBSERVE_(m->signs[i].shard->lock.held) : 0;
    return held != 0;
}

void go_sync_free_(GoHold_ *hold, GoSyncMap_ *m, const void *handle) {
    if (go_lives_on_(handle, &m, sizeof m, go_handle_identity_) || !m)
        return;
    go_sync_check_use_(m);
    for (GoHold_ *at = go_hold_at_(go_first_hold_link_()); at; at = go_hold_at_(at->outer))
        if (at->subject == m)
            go_panic_(GO_PANIC_MISUSE,
                      "sync map freed by a drop function while it is being emptied");
    if (sync_is_accessed(m))
        go_panic_(GO_PANIC_CONCURRENT, "sync map freed while another thread uses it");
    go_hold_begin_(hold, m);
    go_free_nested_(sync_free_now, &m, sizeof m, m->given_alloc);
    sync_end_emptying(hold);
}
