/*
 * The order in which loops and sweeps meet entries. It follows from their hashes and not from where
 * they lie, so a place in it stays good while tables grow and shrink, and takes no memory to keep.
 *
 *     rank    | shard: 8 bits | is a NaN: 1 | the low 48 bits of the hash, reversed |
 *
 * A chain is the entries whose hashes end alike. With the bits reversed they begin alike, so in a
 * table of any size, each chain is one stretch of the order.
 *
 * Entries of equal rank are in the order of their *tiebreaks*, a second hash. That happens by
 * chance among some hundred million keys, and all the time under a poor custom hash.
 *
 * NaNs have no chain, and go by slot number, downwards, so that adding more cannot prolong a loop.
 */
#include <gobits/hash.h>

#include "sync.h"

#define RANK_NAN ((uint64_t)1 << GO_SHARD_SHIFT_)
#define RANK_LOW (RANK_NAN - 1)
#define RANK_SHARD_SHIFT (GO_SHARD_SHIFT_ + 1)

static uint64_t cursor_swap_bits(uint64_t word, unsigned width, uint64_t lower) {
    return (word & lower) << width | (word >> width & lower);
}

/* The low 48 bits, backwards. */
static uint64_t cursor_reverse(uint64_t word) {
    word = cursor_swap_bits(word, 1, UINT64_C(0x555555555555));
    word = cursor_swap_bits(word, 2, UINT64_C(0x333333333333));
    word = cursor_swap_bits(word, 4, UINT64_C(0x0f0f0f0f0f0f));
    word = cursor_swap_bits(word, 8, UINT64_C(0x00ff00ff00ff));
    return (word & 0xffff) << 32 | (word & 0xffff0000) | word >> 32;
}

uint64_t go_sync_hash_at_(GoSyncPlace_ place) {
    return place.rank >> RANK_SHARD_SHIFT << GO_SHARD_SHIFT_ | cursor_reverse(place.rank);
}

bool go_sync_is_past_end_(GoSyncPlace_ place) {
    return place.rank >> RANK_SHARD_SHIFT >= GO_SHARDS_;
}

GoSyncPlace_ go_sync_after_shard_(GoSyncPlace_ place) {
    return (GoSyncPlace_){(place.rank | RANK_NAN | RANK_LOW) + 1, 0};
}

/* A custom hash may ignore its seed. But such a key is stored bit for bit, and no two are alike. */
uint64_t go_sync_tiebreak_(const GoMapCore_ *map, GoMapSlot_ slot) {
    const GoMapType_ *type = map->type;
    const char *key = go_map_key_(type, slot);
    uint64_t seed = go_int_hash(1, map->seed);
    return type->key.kinds & GO_KIND_OTHER_
               ? go_str_hash(go_str_view(key, (ptrdiff_t)type->key.size), seed)
               : type->hash(key, seed);
}

/* `near` is any place in the entry's shard. */
static uint64_t cursor_rank(const GoMapCore_ *map, GoSyncPlace_ near, GoMapSlot_ slot) {
    return (near.rank & ~RANK_LOW) | cursor_reverse(go_map_rehash_(map->type, map, slot.key));
}

static bool cursor_is_before(const GoMapCore_ *map, const GoSyncMet_ *a, const GoSyncMet_ *b) {
    if (a->place.rank != b->place.rank)
        return a->place.rank < b->place.rank;
    return go_sync_tiebreak_(map, a->slot) < go_sync_tiebreak_(map, b->slot);
}

static bool cursor_has_passed(const GoMapCore_ *map, GoSyncPlace_ place, const GoSyncMet_ *entry) {
    if (entry->place.rank != place.rank)
        return entry->place.rank < place.rank;
    return place.tiebreak && go_sync_tiebreak_(map, entry->slot) < place.tiebreak;
}

/* Keeps the first `room` entries of the chain that `from` has not passed, sorted. */
static size_t cursor_sort_chain(const GoMapCore_ *map, GoSyncPlace_ from, size_t room,
                                GoSyncMet_ *met) {
    size_t count = 0;
    GoSyncMet_ entry = {{0, 0}, {NULL, NULL, NULL}};
    for (GoMapWalk_ walk = go_sync_walk_chain_(map, go_sync_hash_at_(from));
         go_sync_next_in_chain_(&walk, &entry.slot);) {
        entry.place.rank = cursor_rank(map, from, entry.slot);
        if (cursor_has_passed(map, from, &entry))
            continue;
        size_t at = count;
        for (; at && cursor_is_before(map, &entry, &met[at - 1]); at--)
            if (at < room)
                met[at] = met[at - 1];
        if (at < room)
            met[at] = entry;
        count += count < room;
    }
    /* The first of each rank needs no tiebreak, unless `from` is among that rank's entries. */
    for (size_t i = 0; i < count; i++)
        if (i ? met[i].place.rank == met[i - 1].place.rank : met[0].place.rank == from.rank)
            met[i].place.tiebreak = go_sync_tiebreak_(map, met[i].slot);
    return count;
}

static size_t cursor_gather_nan(const GoMapCore_ *map, GoSyncPlace_ from, GoSyncMet_ *met) {
    uint64_t left = RANK_LOW - (from.rank & RANK_LOW);
    size_t slots = left < go_map_nan_slots_(map) ? (size_t)left : go_map_nan_slots_(map);
    while (slots && !go_map_nan_serial_(map, slots - 1))
        slots--;
    if (!slots) {
        met[0].place = go_sync_after_shard_(from);
        return 0;
    }
    met[0] = (GoSyncMet_){{(from.rank | RANK_LOW) - slots, 0}, go_map_nan_slot_(map, slots - 1)};
    met[1].place = (GoSyncPlace_){met[0].place.rank + 1, 0};
    return 1;
}

size_t go_sync_gather_(GoSyncMap_ *m, const GoMapCore_ *map, GoSyncPlace_ from, size_t most,
                       GoSyncMet_ *met) {
    if (from.rank & RANK_NAN)
        return cursor_gather_nan(map, from, met);
    uint64_t mask = go_map_home_(map, go_sync_hash_at_(from))->mask;
    uint64_t width = RANK_NAN - cursor_reverse(mask);
    GoSyncPlace_ after = {(from.rank | (width - 1)) + 1, 0};
    /* The chains are met in no order that the processor could foresee. */
    uint64_t ahead = go_sync_hash_at_((GoSyncPlace_){after.rank + 2 * width, 0});
    go_sync_prefetch_(map->type, go_sync_sign_(m, ahead), ahead);

    size_t count = cursor_sort_chain(map, from, most + 1, met);
    if (count > most)
        return most;
    met[count].place = after;
    return count;
}

size_t go_sync_list_ties_(const GoMapCore_ *map, GoSyncPlace_ place, uint64_t *tiebreaks,
                          size_t most) {
    size_t count = 0;
    GoMapSlot_ slot;
    for (GoMapWalk_ walk = go_sync_walk_chain_(map, go_sync_hash_at_(place));
         go_sync_next_in_chain_(&walk, &slot);)
        if (cursor_rank(map, place, slot) == place.rank && count++ < most)
            tiebreaks[count - 1] = go_sync_tiebreak_(map, slot);
    return count;
}
