/*
 * The input file that every contender reads: a header, then *streams*, arrays of keys in the order
 * of use. A string key is stored as a Span, and each stream has its own copy of the bytes, so that
 * reading the input is sequential and no comparison can stop at equal pointers.
 */
#ifndef BENCH_MAPS_INPUT_H
#define BENCH_MAPS_INPUT_H

#include <stdint.h>

typedef enum Stream {
    INSERTS, /* a different set of n keys for each round; the other streams go with the first set */
    DELETES, /* each set, shuffled; no more than `ops` keys of it */
    HITS,    /* drawn evenly */
    BATCHED, /* more hits, which the first have not brought into the cache */
    MISSES,  /* all different, and in no set */
    VICTIMS, /* key i is drawn from those present after i swaps of a victim for the next miss */
    REPEATS, /* drawn by Zipf's law */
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
