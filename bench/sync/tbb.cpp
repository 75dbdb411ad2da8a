// tbb::concurrent_hash_map, which unlike its concurrent_unordered_map can erase, with std::hash.
#include <oneapi/tbb/concurrent_hash_map.h>
#include <oneapi/tbb/version.h>

#include "peer.hpp"

#define VERSION BENCH_TEXT(TBB_VERSION_MAJOR) "." BENCH_TEXT(TBB_VERSION_MINOR)

template <class View> struct HashCompare {
    using is_transparent = void;
    static size_t hash(View key) {
        return std::hash<View>{}(key);
    }
    static bool equal(View a, View b) {
        return a == b;
    }
};

// Its own allocator would not be on the same pages as the others.
using Map = tbb::concurrent_hash_map<StoredKey, uint64_t, HashCompare<Key>,
                                     std::allocator<std::pair<const StoredKey, uint64_t>>>;
PEER_LIFETIME

static uint64_t map_load(Map *map, Key key) {
    Map::const_accessor entry;
    return map->find(entry, key) ? entry->second : 0;
}

static void map_store(Map *map, Key key, uint64_t val) {
    Map::accessor entry;
    map->insert(entry, key);
    entry->second = val;
}

static void map_delete(Map *map, Key key) {
    map->erase(key);
}

static uint64_t map_add_one(Map *map, Key key) {
    Map::accessor entry;
    map->insert(entry, key);
    return ++entry->second;
}

#include "workloads.h"
