/*
 * Keys that are not equal to themselves, which we call NaNs whatever their type. No lookup can find
 * one and it has no steady hash, so they are kept apart from the chains, in buckets of their own.
 *
 * Each bucket is an allocation, so a NaN never moves. A new one takes a slot in an *open* bucket,
 * one that is not full. A bucket is added when none is open, and empty ones at the end are freed.
 */
#include "map.h"

/* Its slots follow. */
typedef struct NanBucket {
    uint8_t tags[GO_SLOTS_];
    uint64_t serials[GO_SLOTS_];
    size_t number;
    struct NanBucket *next_open, *previous_open;
} NanBucket;

typedef struct GoMapNans_ {
    size_t count;
    NanBucket *first_open;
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

static void open_nan_bucket(Nans *nans, NanBucket *bucket) {
    bucket->previous_open = NULL;
    bucket->next_open = nans->first_open;
    if (nans->first_open)
        nans->first_open->previous_open = bucket;
    nans->first_open = bucket;
}

static void close_nan_bucket(Nans *nans, const NanBucket *bucket) {
    if (bucket->next_open)
        bucket->next_open->previous_open = bucket->previous_open;
    *(bucket->previous_open ? &bucket->previous_open->next_open : &nans->first_open) =
        bucket->next_open;
}

static bool nan_bucket_is_full(const NanBucket *bucket) {
    return !memchr(bucket->tags, 0, GO_SLOTS_);
}

static bool add_nan_bucket(GoMapCore_ *m) {
    Nans *nans = m->extra->nans;
    if (!nans || nans->len == nans->cap) {
        size_t cap = nans ? 2 * nans->cap : 1;
        Nans *larger = go_map_resize_(m, nans, nans ? nan_list_bytes(nans->cap) : 0,
                                      nan_list_bytes(cap), _Alignof(Nans));
        if (!larger)
            return false;
        if (!nans)
            memset(larger, 0, sizeof *larger);
        larger->cap = cap;
        nans = m->extra->nans = larger;
    }
    NanBucket *bucket = go_map_allocate_(m, nan_bucket_bytes(m->type), nan_align(m->type));
    if (!bucket)
        return false;
    *bucket = (NanBucket){.number = nans->len};
    nans->buckets[nans->len++] = bucket;
    open_nan_bucket(nans, bucket);
    return true;
}

/* To a three-way comparison every key is a NaN, yet "equals" other keys, as a real NaN does not. */
void go_map_check_custom_nan_(GoMapCore_ *m, const void *key) {
    for (size_t index = 0; index < GO_SLOTS_; index++) {
        if (go_map_nan_serial_(m, index) &&
            go_map_call_equal_(m->type, m, go_map_key_(m->type, go_map_nan_slot_(m, index)), key)) {
            go_map_panic_three_way_();
        }
    }
}

bool go_map_claim_nan_(GoMapCore_ *m, GoMapSlot_ *slot, uint64_t *index) {
    if (go_map_nan_count_(m) == go_map_nan_slots_(m) &&
        !(go_map_need_extra_(m) && add_nan_bucket(m)))
        return false;
    Nans *nans = m->extra->nans;
    NanBucket *bucket = nans->first_open;
    size_t place = 0;
    while (bucket->tags[place])
        place++;
    bucket->tags[place] = 1;
    /* What a loop would see is never 0 by now, and is different at each insert. */
    bucket->serials[place] = go_map_see_(m);
    if (nan_bucket_is_full(bucket))
        close_nan_bucket(nans, bucket);
    nans->count++;
    *index = bucket->number * GO_SLOTS_ + place;
    *slot = go_map_nan_slot_(m, (size_t)*index);
    return true;
}

GO_COLD_ static void free_last_nan_bucket(GoMapCore_ *m) {
    Nans *nans = m->extra->nans;
    go_release_(m->alloc, nans->buckets[--nans->len], nan_bucket_bytes(m->type),
                nan_align(m->type));
}

void go_map_vacate_nan_(GoMapCore_ *m, size_t index, void *key_out, void *val_out) {
    Nans *nans = m->extra->nans;
    if (nan_bucket_is_full(nans->buckets[index / GO_SLOTS_]))
        open_nan_bucket(nans, nans->buckets[index / GO_SLOTS_]);
    go_map_vacate_(m->type, m, go_map_nan_slot_(m, index), key_out, val_out);
    nans->count--;
    while (nans->len && !go_load64_(nans->buckets[nans->len - 1]->tags)) {
        close_nan_bucket(nans, nans->buckets[nans->len - 1]);
        free_last_nan_bucket(m);
    }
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
