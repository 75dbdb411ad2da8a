/*
 * The buckets of NaNs. Each is an allocation of its own, so a NaN never moves. A new one takes the
 * next free slot, going round; a bucket is added when three quarters of the slots are in use, and
 * empty ones at the end are freed.
 */
#include "map.h"

/* Its slots follow. */
typedef struct NanBucket {
    uint8_t tags[GO_SLOTS_];
    uint64_t serials[GO_SLOTS_];
} NanBucket;

typedef struct GoMapNans_ {
    size_t count;
    size_t next; /* the slot at which the search for a free one starts */
    size_t len, cap;
    NanBucket *buckets[];
} Nans;

static size_t nan_align(const GoMapType_ *type) {
    return type->align > sizeof(uint64_t) ? type->align : sizeof(uint64_t);
}

static size_t nan_slots_offset(const GoMapType_ *type) {
    return GO_ROUND_UP_(sizeof(NanBucket), nan_align(type));
}

static size_t nan_bucket_bytes(const GoMapType_ *type) {
    return nan_slots_offset(type) + go_map_bucket_size_(type);
}

static size_t nan_list_bytes(size_t cap) {
    return sizeof(Nans) + cap * sizeof(NanBucket *);
}

static Nans *nans_of(const GoMapCore_ *m) {
    return m->extra ? m->extra->nans : NULL;
}

size_t go_map_nan_count_(const GoMapCore_ *m) {
    return nans_of(m) ? nans_of(m)->count : 0;
}

size_t go_map_nan_slots_(const GoMapCore_ *m) {
    return nans_of(m) ? nans_of(m)->len * GO_SLOTS_ : 0;
}

uint8_t *go_map_nan_bucket_(const GoMapCore_ *m, size_t bucket, char **slots) {
    GO_ASSERT_(bucket < m->extra->nans->len);
    NanBucket *found = m->extra->nans->buckets[bucket];
    *slots = (char *)found + nan_slots_offset(m->type);
    return found->tags;
}

GoMapSlot_ go_map_nan_slot_(const GoMapCore_ *m, size_t index) {
    char *slots;
    uint8_t *tags = go_map_nan_bucket_(m, index / GO_SLOTS_, &slots);
    return go_map_slot_(m->type, tags, slots, index % GO_SLOTS_);
}

uint64_t go_map_nan_serial_(const GoMapCore_ *m, size_t index) {
    if (index >= go_map_nan_slots_(m))
        return 0;
    const NanBucket *bucket = m->extra->nans->buckets[index / GO_SLOTS_];
    return bucket->tags[index % GO_SLOTS_] ? bucket->serials[index % GO_SLOTS_] : 0;
}

static bool add_nan_bucket(GoMapCore_ *m) {
    Nans *nans = m->extra->nans;
    if (!nans || nans->len == nans->cap) {
        size_t cap = nans ? 2 * nans->cap : 1;
        Nans *larger = go_resize_(m->alloc, nans, nans ? nan_list_bytes(nans->cap) : 0,
                                  nan_list_bytes(cap), _Alignof(Nans));
        if (!larger)
            return false;
        if (!nans)
            memset(larger, 0, sizeof *larger);
        larger->cap = cap;
        nans = m->extra->nans = larger;
    }
    NanBucket *bucket = go_allocate_(m->alloc, nan_bucket_bytes(m->type), nan_align(m->type));
    if (bucket)
        nans->buckets[nans->len++] = memset(bucket, 0, sizeof *bucket);
    return bucket != NULL;
}

/* To a three-way comparison every key is a NaN, yet "equals" other keys, as a real NaN does not. */
void go_map_check_custom_nan_(GoMapCore_ *m, const void *key) {
    for (size_t index = 0; index < GO_SLOTS_; index++) {
        if (go_map_nan_serial_(m, index) &&
            m->type->equal(go_map_key_(m->type, go_map_nan_slot_(m, index)), key)) {
            go_map_end_write_(m);
            go_map_panic_three_way_();
        }
    }
}

bool go_map_claim_nan_(GoMapCore_ *m, GoMapSlot_ *slot) {
    if (go_map_nan_count_(m) >= go_map_nan_slots_(m) / 4 * 3 &&
        !(go_map_need_extra_(m) && add_nan_bucket(m)))
        return false;
    Nans *nans = m->extra->nans;
    size_t slots = nans->len * GO_SLOTS_, index = nans->next % slots;
    while (go_map_nan_serial_(m, index))
        index = (index + 1) % slots;
    /* What a loop would see is never 0 by now, and is different at each insert. */
    nans->buckets[index / GO_SLOTS_]->serials[index % GO_SLOTS_] = go_map_see_(m);
    nans->next = index + 1;
    nans->count++;
    *slot = go_map_nan_slot_(m, index);
    *slot->tag = 1;
    return true;
}

static void free_last_nan_bucket(GoMapCore_ *m) {
    Nans *nans = m->extra->nans;
    go_release_(m->alloc, nans->buckets[--nans->len], nan_bucket_bytes(m->type),
                nan_align(m->type));
}

void go_map_vacate_nan_(GoMapCore_ *m, size_t index, void *out) {
    go_map_vacate_(m->type, m, go_map_nan_slot_(m, index), out);
    Nans *nans = m->extra->nans;
    nans->count--;
    while (nans->len && !go_load64_(nans->buckets[nans->len - 1]->tags))
        free_last_nan_bucket(m);
}

size_t go_map_nans_bytes_(const GoMapCore_ *m) {
    const Nans *nans = nans_of(m);
    return nans ? nan_list_bytes(nans->cap) + nans->len * nan_bucket_bytes(m->type) : 0;
}

void go_map_nans_free_(GoMapCore_ *m) {
    Nans *nans = nans_of(m);
    if (!nans)
        return;
    while (nans->len)
        free_last_nan_bucket(m);
    go_release_(m->alloc, nans, nan_list_bytes(nans->cap), _Alignof(Nans));
    m->extra->nans = NULL;
}
