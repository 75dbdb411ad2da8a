// libcuckoo::cuckoohash_map with std::hash. It has no macro for its version.
#include <libcuckoo/cuckoohash_map.hh>

#include "peer.hpp"

#define VERSION LIBCUCKOO_VERSION

using Map = libcuckoo::cuckoohash_map<StoredKey, uint64_t, std::hash<Key>, std::equal_to<>>;
PEER_LIFETIME

static uint64_t map_load(Map *map, Key key) {
    uint64_t val = 0;
    map->find(key, val);
    return val;
}

static void map_store(Map *map, Key key, uint64_t val) {
    map->insert_or_assign(key, val);
}

static void map_delete(Map *map, Key key) {
    map->erase(key);
}

static uint64_t map_add_one(Map *map, Key key) {
    uint64_t count = 1;
    map->upsert(
        key, [&](uint64_t &val) { count = ++val; }, uint64_t{1});
    return count;
}

#include "workloads.h"
