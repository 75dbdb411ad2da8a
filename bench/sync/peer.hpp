// What the C++ peers share. Each stores its strings, and looks them up by a view.
#ifndef BENCH_SYNC_PEER_HPP
#define BENCH_SYNC_PEER_HPP

#include <string>
#include <string_view>

#include "draws.h"
#include "harness.h"

#if STRING_KEYS
using Key = std::string_view;
using StoredKey = std::string;

static Key key_of(const Draw *draw) {
    return {reinterpret_cast<const char *>(draw), draw->len};
}
#else
using Key = uint64_t;
using StoredKey = uint64_t;

static Key key_of(const Draw *draw) {
    return draw->number;
}
#endif

// After the definition of Map.
#define PEER_LIFETIME                                                                              \
    static Map *map_new() {                                                                        \
        return new Map;                                                                            \
    }                                                                                              \
    static void map_free(Map *map) {                                                               \
        delete map;                                                                                \
    }                                                                                              \
    static size_t map_len(Map *map) {                                                              \
        return map->size();                                                                        \
    }

#endif
