// boost::concurrent_flat_map with boost::hash.
#include <boost/unordered/concurrent_flat_map.hpp>
#include <boost/version.hpp>

#include "peer.hpp"

#define VERSION BOOST_LIB_VERSION

#if STRING_KEYS
struct ViewHash : boost::hash<Key> {
    using is_transparent = void;
    using is_avalanching = std::true_type;
};
using Map = boost::concurrent_flat_map<StoredKey, uint64_t, ViewHash, std::equal_to<>>;
#else
using Map = boost::concurrent_flat_map<Key, uint64_t>;
#endif
PEER_LIFETIME

static uint64_t map_load(Map *map, Key key) {
    uint64_t val = 0;
    map->cvisit(key, [&](const auto &entry) { val = entry.second; });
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
    map->try_emplace_or_visit(key, uint64_t{1}, [&](auto &entry) { count = ++entry.second; });
    return count;
}

#include "workloads.h"
