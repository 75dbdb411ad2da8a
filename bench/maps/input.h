/*
 * The input file that every contender reads: a header, then *streams*, arrays of keys in the order
 * of use. A string key is stored as a Span, and each stream has its own copy of the bytes, so that
 * reading the input is sequential and no comparison can stop at equal pointers.
 */
#ifndef BENCH_MAPS_INPUT_H
#define BENCH_MAPS_INPUT_H

#include <stdint.h>

/* No two workloads share a stream of lookups, or the first would warm the cache for the second. */
typedef enum Stream {
    /* For the basic workloads. */
    INSERTS, /* a different set of n keys for each round; the other streams go with the first set */
    DELETES, /* each set, shuffled; no more than `ops` keys of it */
    HITS,    /* drawn evenly; of real text, its words in order */
    MISSES,  /* all different, and in no set */
    VICTIMS, /* key i is drawn from those present after i swaps of a victim for the next miss */
    REPEATS, /* drawn by Zipf's law; of real text, its words in order */
    /* For the further workloads, with INSERTS and MISSES. */
    MIXED,       /* a hit or a miss, by the toss of a coin */
    PAIRS,       /* hits, of which one in each two is looked up */
    CALLED_HITS, /* hits */
    OVERWRITES,  /* hits */
    OLDEST,      /* the keys in the order of their making, from the first on */
    NEWEST,      /* the same, from the first that is not in the first set */
    /* For the batches, with INSERTS and HITS. */
    TALLIES, /* for each set, its keys once and n more draws, shuffled */
    /* For the shapes, with INSERTS, HITS, MISSES, OVERWRITES and TALLIES. */
    TOGGLES,  /* drawn evenly from the first set and as many other keys */
    OVERLAPS, /* for each set, n keys of which half are in it */
    STREAM_COUNT
} Stream;

/* Offsets count from the start of the file. */
typedef struct Span {
    uint32_t offset, len;
} Span;

typedef struct InputHeader {
    Span streams[STREAM_COUNT];
} InputHeader;

typedef struct StructKey {
    uint64_t id;
    uint32_t zone, kind;
} StructKey;

#endif
