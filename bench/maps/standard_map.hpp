// The adapters for any Map with the interface of std::unordered_map. For strings, the contender
// also defines View, the view type that its lookups accept without making a std::string.
#include <new>

#if defined(KEYS_CSTRING)
ADAPTER const char *probe(Key key) {
    return key.ptr;
}
#elif defined(KEYS_TEXT)
ADAPTER View probe(Key key) {
    return {key.ptr, key.len};
}
#else
ADAPTER const Key &probe(const Key &key) {
    return key;
}
#endif

// Before 1.82, Boost could find by a view but not insert by one.
template <class M>
concept InsertsByProbe = requires(M map, Key key) {
    map[probe(key)];
};

ADAPTER void map_init(Map *map, size_t hint) {
    new (map) Map;
    if (hint)
        map->reserve(hint);
}

ADAPTER void map_free(Map *map) {
    map->~Map();
}

ADAPTER size_t map_len(Map *map) {
    return map->size();
}

template <class M> ADAPTER void map_put(M *map, const Key &key, const Value &value) {
    if constexpr (InsertsByProbe<M>)
        map->try_emplace(probe(key), value);
    else
        map->try_emplace(typename M::key_type(probe(key)), value);
}

ADAPTER uint64_t map_get(Map *map, const Key &key) {
    auto found = map->find(probe(key));
    return found != map->end() ? NUMBER(found->second) : 0;
}

template <class M> ADAPTER void map_count(M *map, const Key &key) {
    if constexpr (InsertsByProbe<M>)
        NUMBER((*map)[probe(key)])++;
    else if (auto found = map->find(probe(key)); found != map->end())
        NUMBER(found->second)++;
    else
        map_put(map, key, value_of(1));
}

ADAPTER void map_delete(Map *map, const Key &key) {
    map->erase(probe(key));
}

ADAPTER uint64_t map_sum(Map *map) {
    uint64_t sum = 0;
    for (const auto &[key, value] : *map)
        sum += DIGEST(key) + NUMBER(value);
    return sum;
}

template <class M> ADAPTER void map_assign(M *map, const Key &key, const Value &value) {
    if constexpr (InsertsByProbe<M>)
        map->insert_or_assign(probe(key), value);
    else if (auto found = map->find(probe(key)); found != map->end())
        found->second = value;
    else
        map_put(map, key, value);
}

template <class M> ADAPTER void map_clear(M *map) {
    map->clear();
}

template <class M> ADAPTER void map_clone(M *copy, M *map) {
    new (copy) M(*map);
}

template <class M> ADAPTER void map_toggle(M *map, const Key &key, const Value &value) {
    if (!map->erase(probe(key)))
        map_put(map, key, value);
}

template <class M> ADAPTER uint64_t map_join(M *map, M *other) {
    uint64_t sum = 0;
    for (const auto &entry : *map) {
        if (auto found = other->find(entry.first); found != other->end())
            sum += NUMBER(found->second);
    }
    return sum;
}

template <class M> ADAPTER void map_merge(M *map, M *other) {
    for (const auto &[key, value] : *other)
        NUMBER((*map)[key]) += NUMBER(value);
}

template <class M> ADAPTER void map_prune(M *map) {
    erase_if(*map, [](const auto &entry) { return NUMBER(entry.second) % 2 != 0; });
}
