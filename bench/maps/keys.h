/*
 * A contender's source is compiled once for each *form*, a pair of key and value types, so that
 * each map is alone in its translation unit and gets the compiler's whole inlining budget. The
 * build defines one of KEYS_U64, KEYS_U32, KEYS_CUSTOM, KEYS_WIDE, KEYS_STRUCT, KEYS_COPIED,
 * KEYS_BORROWED and KEYS_CSTRING, and KINDS as the names of the kinds of key that have that form.
 *
 * A contender includes this file, defines the type Map and these, then includes workloads.h:
 *
 *     VERSION                              a string
 *     void map_init(Map *, size_t hint)    on raw storage; room for hint entries if it can reserve
 *     void map_free(Map *)
 *     size_t map_len(Map *)
 *     void map_put(Map *, Key, Value)      the key is absent, but the map must find that out
 *     uint64_t map_get(Map *, Key)         the value's number, or 0
 *     void map_count(Map *, Key)           adds one to the value's number, which starts at 0
 *     void map_delete(Map *, Key)
 *     uint64_t map_sum(Map *)              of each key's digest and each value's number
 *
 * One that also runs the further workloads defines MAP_FURTHER and these:
 *
 *     void map_assign(Map *, Key, Value)   the key is present, but the map must find that out
 *     void map_clear(Map *)
 *     void map_clone(Map *copy, Map *)     on raw storage
 *     void map_toggle(Map *, Key, Value)   deletes the key, and puts it if it was not there
 *     uint64_t map_join(Map *, Map *other) the sum of the other's numbers for this one's keys
 *     void map_merge(Map *, Map *other)    adds each of the other's numbers to that of its key
 *     void map_prune(Map *)                one loop that deletes the entries with odd numbers
 *     size_t map_bytes(Map *)              what it holds, for keys that are not copied
 *
 * One that has operations on batches defines MAP_BATCHES and those that batches.h lists.
 * One whose tables grow by realloc defines MAP_GROWS_BY_REALLOC.
 */
#ifndef BENCH_MAPS_KEYS_H
#define BENCH_MAPS_KEYS_H

#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "input.h"

/* The call is as if written out in the workload's loop. The library inlines what it likes. */
#define ADAPTER static inline __attribute__((always_inline))

/* The most keys in one batch. */
enum { BATCH = 256 };

typedef struct WideValue {
    uint64_t number, rest[6];
} WideValue;

#if defined(KEYS_COPIED) || defined(KEYS_BORROWED) || defined(KEYS_CSTRING)
#define KEYS_TEXT
/* A view, of bytes that are also NUL-terminated for the peers that need it. */
#ifdef GOBITS_H
typedef GoStr Key;
#else
typedef struct Key {
    const char *ptr;
    size_t len;
} Key;
#endif
typedef uint64_t Value;
#define DIGEST(stored) ((unsigned char)(stored)[0])
#elif defined(KEYS_STRUCT)
typedef StructKey Key;
typedef WideValue Value;
#define DIGEST(stored) ((stored).id)
#elif defined(KEYS_WIDE)
typedef uint64_t Key;
typedef WideValue Value;
#define DIGEST(stored) (stored)
#elif defined(KEYS_U32)
typedef uint32_t Key, Value;
#define DIGEST(stored) ((uint64_t)(stored))
#else
typedef uint64_t Key, Value;
#define DIGEST(stored) (stored)
#endif

/* CKey is a key as the C peers store it. */
#ifdef KEYS_TEXT
typedef char *CKey;
#define C_KEY(key) ((char *)(key).ptr)

/* strdup, given the length. */
ADAPTER char *copy_of(Key key) {
    size_t size = (size_t)key.len + 1;
    return (char *)memcpy(malloc(size), key.ptr, size);
}
#else
typedef Key CKey;
#define C_KEY(key) (key)
#endif

#if defined(KEYS_STRUCT) || defined(KEYS_WIDE)
#define NUMBER(value) ((value).number)

ADAPTER Value value_of(size_t number) {
    Value value = {number, {0}};
    return value;
}
#else
#define NUMBER(value) (value)

ADAPTER Value value_of(size_t number) {
    return (Value)number;
}
#endif

#ifdef KEYS_STRUCT
ADAPTER int struct_equal(Key a, Key b) {
    return a.id == b.id && a.zone == b.zone && a.kind == b.kind;
}

/* For the peers that have no hash for a struct: one multiply. */
ADAPTER uint32_t struct_hash(Key key) {
    return (uint32_t)((key.id ^ ((uint64_t)key.zone << 32 | key.kind)) * 0x9e3779b97f4a7c15U >> 32);
}
#endif

#ifdef KEYS_CSTRING
/* A hash that the user supplies, the same for every contender: FNV-1a. */
ADAPTER uint64_t cstring_hash(const char *key) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 0x100000001b3U;
    return hash;
}
#endif

#ifdef KEYS_CUSTOM
/* A hash that the user supplies, the same for every contender: SplitMix64's. */
ADAPTER uint64_t custom_hash(Key key) {
    return bench_random(&key);
}
#endif

#endif
