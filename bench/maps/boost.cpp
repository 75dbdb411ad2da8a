// boost::unordered_flat_map with boost::hash. A wrapper around a hash that mixes well says so, or
// the map would mix it again.
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/version.hpp>
#include <string>
#include <string_view>

#include "keys.h"

#define VERSION BOOST_LIB_VERSION
#define MAP_FURTHER

#if defined(KEYS_COPIED)
using View = std::string_view;
struct ViewHash : boost::hash<View> {
    using is_transparent = void;
    using is_avalanching = std::true_type;
};
using Map = boost::unordered_flat_map<std::string, Value, ViewHash, std::equal_to<>>;
#elif defined(KEYS_BORROWED)
using View = std::string_view;
using Map = boost::unordered_flat_map<View, Value>;
#elif defined(KEYS_CSTRING)
struct CStringHash {
    size_t operator()(const char *key) const noexcept {
        return cstring_hash(key);
    }
};
struct CStringEqual {
    bool operator()(const char *a, const char *b) const noexcept {
        return strcmp(a, b) == 0;
    }
};
using Map = boost::unordered_flat_map<const char *, Value, CStringHash, CStringEqual>;
#elif defined(KEYS_STRUCT)
struct FieldHash {
    using is_avalanching = std::true_type;
    size_t operator()(const Key &key) const noexcept {
        size_t seed = key.id;
        boost::hash_combine(seed, uint64_t{key.zone} << 32 | key.kind);
        return seed;
    }
};
static bool operator==(const Key &a, const Key &b) {
    return struct_equal(a, b);
}
using Map = boost::unordered_flat_map<Key, Value, FieldHash>;
#elif defined(KEYS_CUSTOM)
struct CustomHash {
    using is_avalanching = std::true_type;
    size_t operator()(Key key) const noexcept {
        return custom_hash(key);
    }
};
using Map = boost::unordered_flat_map<Key, Value, CustomHash>;
#else
using Map = boost::unordered_flat_map<Key, Value>;
#endif

#include "standard_map.hpp"

// Each group of 15 slots has 16 bytes of tags.
ADAPTER size_t map_bytes(Map *map) {
    return (map->bucket_count() + 1) / 15 * (15 * sizeof(Map::value_type) + 16);
}

#include "workloads.h"
