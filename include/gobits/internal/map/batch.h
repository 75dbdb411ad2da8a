/*
 * One operation on many keys. In a large map each operation is a series of cache misses, of which
 * each needs the result of the one before: the head, the slot, and perhaps the key's cell. A batch
 * overlaps the misses of different keys. While it operates on one key, it starts loading one of
 * those three things for each of three keys further on:
 *
 *     key i      i + LEAD     i + 2 LEAD            i + 3 LEAD
 *     operate    its cell     find its likely slot  hash it; its head
 *
 * If the likely slot turns out to have the key, the operation is done there. Otherwise it is the
 * ordinary one. All go in the ordinary order, so repeated keys need no special care. Whenever
 * entries move, the likely slots that have been found so far are forgotten.
 */
#ifndef GOBITS_INTERNAL_MAP_BATCH_H
#define GOBITS_INTERNAL_MAP_BATCH_H

#include <gobits/internal/map/write.h>
#include <gobits/internal/platform/copy.h>

#define GO_BATCH_LEAD_ 16
#define GO_BATCH_RING_ 64 /* a power of two above 3 * GO_BATCH_LEAD_ */

/* Smaller tables stay in cache, where loading ahead only adds work. */
#define GO_BATCH_FROM_BYTES_ ((size_t)1 << 20)

/* What a batch does with each key, and what its `items` are. */
typedef enum GoMapBatchJob_ {
    GO_BATCH_FIND_,  /* gives pointers to values */
    GO_BATCH_HAS_,   /* gives bools */
    GO_BATCH_SLOT_,  /* gives pointers to values */
    GO_BATCH_PUT_,   /* takes values */
    GO_BATCH_ADD_,   /* gives bools, unless `items` is NULL */
    GO_BATCH_DELETE_ /* has none */
} GoMapBatchJob_;

GO_INLINE_ bool go_map_batch_inserts_(GoMapBatchJob_ job) {
    return job == GO_BATCH_SLOT_ || job == GO_BATCH_PUT_ || job == GO_BATCH_ADD_;
}

/*
 * Starts loading the slot that the job will probably use. Returns it if it has the key's tag, and
 * otherwise a slot without a key.
 */
GO_INLINE_ GoMapSlot_ go_map_likely_slot_(const GoMapType_ *type, const GoMapCore_ *m,
                                          GoMapBatchJob_ job, uint64_t hash) {
    const GoMapTable_ *table = go_map_home_(m, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapHead_ *head = &table->heads[chain];
    unsigned matches = go_head_matches_(head, hash);
    unsigned likely = matches | (go_map_batch_inserts_(job) ? go_head_free_(head) << 16 : 0);
    size_t index = go_lowest_bit32_(likely | 1U << 31) % 16;
    char *slots = go_map_bucket_(type, table, chain);
    if (GO_UNLIKELY_(index - GO_SLOTS_ < GO_HALF_SLOTS_) && go_link_leads_on_(&head->link))
        slots = go_map_follow_(type, m, &head->link);
    GoMapSlot_ slot = go_map_slot_(type, head->tags, slots, index % GO_SLOTS_);
    GO_PREFETCH_(likely ? (void *)slot.key : head);
    if (type->key.stride > 16 || !type->paired)
        GO_PREFETCH_(likely ? (void *)slot.val : head);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a branch here could not be predicted */
    slot.key = (char *)go_if_above_(matches, 0, (uintptr_t)slot.key, 0);
    return slot;
}

GO_INLINE_ bool go_map_search_reads_cell_(const GoMapType_ *type, const void *key) {
    return !type->key.has_gist || (size_t)go_field_str_(key).len > GO_GIST_SHORT_MAX_;
}

/* Does the job for key i, whose likely slot may have no key. False when out of memory. */
GO_INLINE_ bool go_map_batch_one_(const GoMapType_ *type, GoMapCore_ *m, GoMapBatchJob_ job,
                                  GoMapProbe_ probe, GoMapSlot_ likely, char *items, size_t i) {
    size_t count = m->count;
    if (job == GO_BATCH_DELETE_) {
        go_map_remove_probe_(type, m, probe, NULL, NULL);
        return true;
    }
    bool inserts = go_map_batch_inserts_(job);
    void *val;
    if (likely.key && GO_LIKELY_(!m->state && go_map_slot_has_(type, m, likely, &probe)))
        val = inserts ? go_map_reassign_(type, likely, probe.key) : go_map_val_(type, likely);
    else if (!inserts)
        val = go_map_find_probe_(type, m, probe);
    else if (GO_UNLIKELY_(!(val = go_map_assign_probe_(type, m, probe, job == GO_BATCH_SLOT_))))
        return false;
    if (job == GO_BATCH_PUT_)
        memcpy(val, items + i * type->val.size, type->val.size);
    else if (job == GO_BATCH_FIND_ || job == GO_BATCH_SLOT_)
        memcpy(items + i * sizeof val, &val, sizeof val);
    else if (job == GO_BATCH_HAS_ || items)
        ((bool *)items)[i] = job == GO_BATCH_HAS_ ? val != NULL : m->count != count;
    return true;
}

/* What a batch has learnt of a key further on. */
typedef struct GoMapAhead_ {
    uint64_t hash;
    char *key, *val; /* of its likely slot */
} GoMapAhead_;

/*
 * Does the job for each of n keys of a map that is not nil. Returns how many it did, which is less
 * than n only when out of memory, or when deletes have emptied the map and so changed its seed.
 */
GO_INLINE_ size_t go_map_batch_(const GoMapType_ *type, GoMapCore_ *m, GoMapBatchJob_ job,
                                const char *keys, size_t n, char *items) {
    const size_t size = type->key.size, lead = GO_BATCH_LEAD_;
    const size_t stages = go_map_keys_have_cells_(type) ? 3 : 2;
    size_t most = m->count + (go_map_batch_inserts_(job) ? n : 0);
    bool large = most >= GO_BATCH_FROM_BYTES_ / (go_map_bucket_size_(type) / 4);
    uint64_t moves = go_map_moves_(m);
    GoMapAhead_ room[GO_BATCH_RING_], *ring = room;
    GO_FORGET_ORIGIN_(ring); /* or gcc warns that a place may be read before it is set */
    /* `i` starts below 0, by wrapping round, so that the first keys are loaded ahead too. */
    for (size_t i = large ? 0 - stages * lead : 0; i != n; i++) {
        size_t at = i + stages * lead;
        if (large && at < n) {
            uint64_t hash = go_map_call_hash_(type, m, keys + at * size);
            ring[at % GO_BATCH_RING_].hash = hash;
            GO_PREFETCH_(&m->table.heads[hash & m->table.mask]);
        }
        if (large && (at -= lead) < n) {
            GoMapAhead_ *ahead = &ring[at % GO_BATCH_RING_];
            GoMapSlot_ slot = go_map_likely_slot_(type, m, job, ahead->hash);
            ahead->key = slot.key;
            ahead->val = slot.val;
        }
        if (large && stages == 3 && (at -= lead) < n && ring[at % GO_BATCH_RING_].key &&
            go_map_search_reads_cell_(type, keys + at * size))
            go_map_prefetch_key_(type, ring[at % GO_BATCH_RING_].key);
        if (i >= n)
            continue;

        const char *key = keys + i * size;
        GoMapSlot_ likely = {NULL, NULL, NULL};
        if (large) {
            likely.key = ring[i % GO_BATCH_RING_].key;
            likely.val = ring[i % GO_BATCH_RING_].val;
        }
        GoMapProbe_ probe = go_map_probe_hashed_(
            type, key, large ? ring[i % GO_BATCH_RING_].hash : go_map_call_hash_(type, m, key));
        if ((job == GO_BATCH_DELETE_ && !m->count) ||
            !go_map_batch_one_(type, m, job, probe, likely, items, i))
            return i;
        if (job != GO_BATCH_FIND_ && job != GO_BATCH_HAS_ &&
            GO_UNLIKELY_(go_map_moves_(m) != moves)) {
            moves = go_map_moves_(m);
            for (at = 0; large && at < GO_BATCH_RING_; at++)
                ring[at].key = NULL;
        }
    }
    return n;
}

/*
 * An array that lies in one of the map's own slots would move as the map grows. Only a small one
 * can, so a batch that writes works on a copy of any that is so small.
 */
typedef union GoMapSmallArray_ {
    unsigned char bytes[GO_INLINE_MAX_];
    long double most_aligned;
    uint64_t word;
} GoMapSmallArray_;

GO_INLINE_ const void *go_map_steady_array_(const GoMapColumn_ *column, const void *items, size_t n,
                                            GoMapSmallArray_ *copy) {
    bool fits = n <= sizeof *copy && n * column->size <= sizeof copy->bytes &&
                column->align <= GO_ALIGNOF_(GoMapSmallArray_);
    return n && fits ? memcpy(copy, items, n * column->size) : items;
}

GO_INLINE_ size_t go_map_batch_size_(ptrdiff_t n, const char *what) {
    if (GO_UNLIKELY_(n < 0))
        go_panic_(GO_PANIC_SIZE, "map %s: count %td out of range", what, n);
    return (size_t)n;
}

/* GO_BATCH_FIND_ or GO_BATCH_HAS_. */
GO_INLINE_ void go_map_find_many_(const GoMapType_ *type, GoMapCore_ *m, GoMapBatchJob_ job,
                                  const void *keys, ptrdiff_t n, void *out) {
    size_t count = go_map_batch_size_(n, "lookup");
    if (m)
        go_map_batch_(type, m, job, (const char *)keys, count, (char *)out);
    else if (count)
        memset(out, 0, count * (job == GO_BATCH_HAS_ ? sizeof(bool) : sizeof(void *)));
}

/* The jobs that insert. Sets *done, unless that is NULL, and says whether it is n. */
GO_INLINE_ bool go_map_assign_many_(const GoMapType_ *type, GoMapCore_ *m, GoMapBatchJob_ job,
                                    const void *keys, ptrdiff_t n, void *items, ptrdiff_t *done) {
    size_t count = go_map_batch_size_(n, "batch"), did = 0;
    if (count && !m)
        go_map_panic_nil_();
    if (count) {
        GoMapSmallArray_ key_copies, val_copies;
        keys = go_map_steady_array_(&type->key, keys, count, &key_copies);
        if (job == GO_BATCH_PUT_)
            items = (void *)go_map_steady_array_(&type->val, items, count, &val_copies);
        uint64_t moves = go_map_moves_(m);
        did = go_map_batch_(type, m, job, (const char *)keys, count, (char *)items);
        /* Growth has left some of the pointers behind. A NaN cannot be found, but never moves. */
        for (size_t i = 0; job == GO_BATCH_SLOT_ && go_map_moves_(m) != moves && i < did; i++) {
            void *val = go_map_find_(type, m, (const char *)keys + i * type->key.size);
            if (val)
                memcpy((char *)items + i * sizeof val, &val, sizeof val);
        }
    }
    if (done)
        *done = (ptrdiff_t)did;
    return did == count;
}

/* Returns how many keys were there. */
GO_INLINE_ ptrdiff_t go_map_delete_many_(const GoMapType_ *type, GoMapCore_ *m, const void *keys,
                                         ptrdiff_t n) {
    size_t count = go_map_batch_size_(n, "batch"), before = go_map_len_(m);
    GoMapSmallArray_ key_copies;
    keys = go_map_steady_array_(&type->key, keys, count, &key_copies);
    if (m)
        go_map_batch_(type, m, GO_BATCH_DELETE_, (const char *)keys, count, NULL);
    return (ptrdiff_t)(before - go_map_len_(m));
}

#endif
