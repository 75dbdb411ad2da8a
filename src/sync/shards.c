/* Making, emptying, counting and freeing the shards of a sync map. */
#include "../map/map.h"
#include "../memory/random.h"
#include "sync.h"

static void *resize_under_lock(void *ctx, void *ptr, size_t old_size, size_t new_size,
                               size_t align) {
    GoSyncMap_ *m = ctx;
    GoSyncHold_ hold;
    go_sync_take_hold_(m, NULL, &hold);
    void *block = go_resize_(m->given_alloc, ptr, old_size, new_size, align);
    go_sync_let_go_(&hold);
    return block;
}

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
    m->locked_alloc = (GoAlloc){resize_under_lock, m};
    m->alloc = m->on_heap ? alloc : &m->locked_alloc;
    return m;
}

static void start_shard_map(const GoSyncMap_ *m, GoShard_ *shard) {
    go_map_init_in_place_(&shard->map, m->type, m->alloc, m->seed);
    shard->map.keeps_seed = true;
}

GoShard_ *go_sync_add_shard_(GoSyncMap_ *m, GoShardSign_ *sign) {
    GoShard_ *shard = go_allocate_(m->alloc, sizeof *shard, GO_CACHE_LINE_);
    if (!shard)
        return NULL;
    shard->lock = (GoLock_){0, 0};
    start_shard_map(m, shard);
    go_tell_releasing_(&shard->lock.held);

    go_lock_take_(&m->lock);
    GoShard_ *rival = GO_OBSERVE_(sign->shard);
    if (!rival) {
        go_sync_renew_sign_(sign, shard);
        go_tell_releasing_(&sign->shard);
        GO_PUBLISH_(sign->shard, shard);
    }
    go_lock_give_(&m->lock);
    if (rival)
        go_release_(m->alloc, shard, sizeof *shard, GO_CACHE_LINE_);
    return rival ? rival : shard;
}

/* The old entries are dropped and freed with the lock free again, so nobody waits for that. */
void go_sync_catch_up_(GoSyncMap_ *m, GoShardSign_ *sign) {
    GoShard_ *shard = GO_OBSERVE_(sign->shard);
    go_lock_take_(&shard->lock);
    GoMapCore_ old = shard->map;
    uint32_t generation = GO_OBSERVE_(m->generation);
    bool stale = sign->generation != generation;
    if (stale) {
        sign->generation = generation;
        start_shard_map(m, shard);
        go_sync_renew_sign_(sign, shard);
    }
    go_lock_give_(&shard->lock);
    if (stale)
        go_map_free_in_place_(&old);
}

void go_sync_clear_(GoSyncMap_ *m) {
    if (!m)
        return;
    go_sync_refuse_reentry_(m);
    go_lock_take_(&m->lock);
    go_exchange_(&m->generation, GO_PEEK_(m->generation) + 1);
    go_lock_give_(&m->lock);
    for (GoShardSign_ *sign = m->signs; sign < m->signs + GO_SHARDS_; sign++)
        if (GO_OBSERVE_(sign->shard))
            go_sync_catch_up_(m, sign);
}

size_t go_sync_len_(GoSyncMap_ *m) {
    if (!m)
        return 0;
    go_sync_refuse_reentry_(m);
    size_t len = 0;
    for (GoShardSign_ *sign = m->signs; sign < m->signs + GO_SHARDS_; sign++) {
        GoShard_ *shard = GO_OBSERVE_(sign->shard);
        if (!shard)
            continue;
        go_lock_take_(&shard->lock);
        if (go_sync_is_current_(m, sign))
            len += go_map_len_(&shard->map);
        go_lock_give_(&shard->lock);
    }
    return len;
}

void go_sync_free_(GoSyncMap_ *m) {
    if (!m)
        return;
    go_sync_refuse_reentry_(m);
    for (size_t i = 0; i < GO_SHARDS_; i++)
        if (m->signs[i].shard && GO_OBSERVE_(m->signs[i].shard->lock.held))
            go_panic_(GO_PANIC_CONCURRENT, "sync map freed while another thread uses it");
    for (size_t i = 0; i < GO_SHARDS_; i++) {
        GoShard_ *shard = m->signs[i].shard;
        if (shard)
            go_map_free_in_place_(&shard->map);
        go_release_(m->alloc, shard, sizeof *shard, GO_CACHE_LINE_);
    }
    go_release_(m->given_alloc, m, sizeof *m, GO_CACHE_LINE_);
}
