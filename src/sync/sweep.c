/* What a cache needs: expiring entries a few at a time, and drawing some at random. */
#include "../memory/random.h"
#include "sync.h"

/* In a map of a few hundred entries or more, it is rare for so many tries to fail. */
#define SAMPLE_TRIES 48

typedef struct Sweep {
    GoSyncPlace_ *place;
    ptrdiff_t tests_left;
    GoSyncShow_ test;
    void *closure, *spare;
} Sweep;

/* Tests entries of one chain, and stops at the first that is to go, whose value it takes out. */
static bool sweep_chain(Sweep *sweep, GoHold_ *hold, GoSyncMap_ *m, GoShard_ *shard) {
    GoSyncMet_ met[GO_SYNC_GATHERED_ + 1];
    size_t most =
        sweep->tests_left < GO_SYNC_GATHERED_ ? (size_t)sweep->tests_left : GO_SYNC_GATHERED_;
    size_t count = go_sync_gather_(m, &shard->map, *sweep->place, most, met);
    for (size_t i = 0; i < count; i++) {
        GoStr room;
        const void *key = go_map_key_to_copy_(m->type, met[i].slot.key, &room);
        const void *val = go_map_val_(m->type, met[i].slot);
        bool goes = sweep->test(key, val, sweep->closure);
        go_hold_require_(hold);
        if (goes) {
            uint64_t hash = go_map_rehash_(m->type, &shard->map, met[i].slot.key);
            go_sync_will_write_(shard, key, hash);
            go_sync_remove_entry_(shard, hash, val, sweep->spare);
        }
        *sweep->place = met[i + 1].place;
        sweep->tests_left--;
        if (goes)
            return true;
    }
    *sweep->place = met[count].place;
    return false;
}

ptrdiff_t go_sync_sweep_(GoSyncAccess_ *access, GoSyncMap_ *m, GoSyncPlace_ *place,
                         uint64_t *passes, ptrdiff_t n, GoSyncShow_ test, void *closure,
                         void *spare) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "sync map sweep: count %td out of range", n);
    Sweep sweep = {place, n, test, closure, spare};
    ptrdiff_t deleted = 0;
    while (m && sweep.tests_left && !go_sync_is_past_end_(*place)) {
        GoShard_ *shard = go_sync_write_slowly_(access, m, NULL, go_sync_hash_at_(*place), 0);
        if (!shard) {
            *place = go_sync_after_shard_(*place);
            continue;
        }
        bool took = sweep_chain(&sweep, &access->hold, m, shard);
        go_hold_end_(&access->hold);
        deleted += took;
        if (took && m->type->owner.drop)
            m->type->owner.drop(spare);
    }
    if (!m || go_sync_is_past_end_(*place)) {
        *place = (GoSyncPlace_){0, 0};
        ++*passes;
    }
    return deleted;
}

typedef struct Sample {
    GoSyncAccess_ *access;
    GoSyncMap_ *map;
    uint64_t random;
    GoSyncShow_ look;
    void *closure, *key, *val;
} Sample;

/* Shows a random entry of the shard, if that has more than *skip. If not, takes them off *skip. */
static bool sample_shard(Sample *sample, uint64_t number, uint64_t *skip) {
    GoShard_ *shard = go_sync_read_slowly_(sample->access, sample->map, number << GO_SHARD_SHIFT_);
    if (!shard)
        return false;
    bool chosen = *skip < go_map_len_(&shard->map);
    if (chosen) {
        go_map_random_(&shard->map, &sample->random, sample->key, sample->val);
        sample->look(sample->key, sample->val, sample->closure);
    } else {
        *skip -= go_map_len_(&shard->map);
    }
    go_hold_end_(&sample->access->hold);
    return chosen;
}

/*
 * A shard must be chosen in proportion to its entries. So a random one is accepted with the chance
 * of its count over `room`, which no count exceeds. If too few are, all of them are counted.
 */
static bool sample_one(Sample *sample, uint64_t room) {
    for (int tries = 0; tries < SAMPLE_TRIES; tries++) {
        uint64_t draw = go_map_next_random_(&sample->random), skip = draw / GO_SHARDS_ % room;
        if (sample_shard(sample, draw % GO_SHARDS_, &skip))
            return true;
    }
    for (size_t len; (len = go_sync_len_(sample->map));) {
        uint64_t skip = go_map_next_random_(&sample->random) % len;
        for (uint64_t number = 0; number < GO_SHARDS_; number++)
            if (sample_shard(sample, number, &skip))
                return true;
    }
    return false;
}

ptrdiff_t go_sync_sample_(GoSyncAccess_ *access, GoSyncMap_ *m, ptrdiff_t n, GoSyncShow_ look,
                          void *closure, void *key, void *val) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "sync map sample: count %td out of range", n);
    if (!m)
        return 0;
    uint32_t widest = 0;
    for (GoShardSign_ *sign = m->signs; sign < m->signs + GO_SHARDS_; sign++)
        widest |= GO_PEEK_(sign->mask);
    Sample sample = {access, m, go_random_(), look, closure, key, val};
    ptrdiff_t shown = 0;
    while (shown < n && sample_one(&sample, go_map_limit_for_((size_t)widest + 1)))
        shown++;
    return shown;
}
