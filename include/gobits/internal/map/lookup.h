/*
 * Finding a key. Nothing here writes to the map.
 *
 * The quick path tries one slot, and so settles about 19 lookups in 20. It is kept small, because
 * that decides whether the compiler inlines a user's own function around it. All else is in one
 * call, which ends in go_map_search_, compiled once for each type.
 */
#ifndef GOBITS_INTERNAL_MAP_LOOKUP_H
#define GOBITS_INTERNAL_MAP_LOOKUP_H

#include <gobits/internal/map/changes.h>
#include <gobits/internal/map/grow.h>

GO_BEGIN_C_
GO_API_ GO_PURE_BUT_PANICS_ void *go_map_find_slowly_(const GoMapCore_ *m, GoMapKeyArg_ key,
                                                      uint64_t hash);
/* The same, and not called pure, since a user's equality may count its calls. */
GO_API_ void *go_map_find_custom_slowly_(const GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash);
GO_END_C_

GO_INLINE_ bool go_map_key_goes_by_value_(const GoMapType_ *type) {
    return type->key.size <= sizeof(GoMapKeyArg_) && type->key.align <= GO_ALIGNOF_(GoMapKeyArg_);
}

/*
 * A key's bytes, or if they do not fit, its address. Were a call given the address of a small key,
 * the compiler would keep that key in memory on the quick path too.
 */
GO_INLINE_ GoMapKeyArg_ go_map_key_arg_(const GoMapType_ *type, const void *key) {
    GoMapKeyArg_ arg = {{0, 0}};
    if (go_map_key_goes_by_value_(type))
        memcpy(arg.bytes, key, type->key.size);
    else
        arg.address = key;
    return arg;
}

GO_INLINE_ const void *go_map_key_of_arg_(const GoMapType_ *type, const GoMapKeyArg_ *arg) {
    return go_map_key_goes_by_value_(type) ? arg->bytes : arg->address;
}

/* A key that is being looked for. */
typedef struct GoMapProbe_ {
    const void *key;
    uint64_t hash;
    GoGist_ gist; /* as its slot has it, if the type has gists */
    bool is_long; /* its gist does not determine it */
} GoMapProbe_;

GO_INLINE_ GoMapProbe_ go_map_probe_hashed_(const GoMapType_ *type, const void *key,
                                            uint64_t hash) {
    GoMapProbe_ probe = {key, hash, {0, hash}, false};
    if (type->key.has_gist) {
        GoStr s = go_field_str_(key);
        probe.gist.rest = (size_t)s.len;
        probe.is_long = (size_t)s.len > GO_GIST_SHORT_MAX_;
        if (!probe.is_long)
            probe.gist = go_short_gist_(s.ptr, (size_t)s.len);
    }
    return probe;
}

GO_INLINE_ GoMapProbe_ go_map_probe_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    if (!type->key.has_gist || (size_t)go_field_str_(key).len > GO_GIST_SHORT_MAX_)
        return go_map_probe_hashed_(type, key, go_map_call_hash_(type, m, key));
    GoMapProbe_ probe = go_map_probe_hashed_(type, key, 0);
    probe.hash = go_mix_finish_(go_mix_gist_(probe.gist, m->seed));
    return probe;
}

/* Whether this slot has the probe's key. */
GO_INLINE_ bool go_map_slot_has_(const GoMapType_ *type, const GoMapCore_ *m, GoMapSlot_ slot,
                                 const GoMapProbe_ *probe) {
    if (!type->key.has_gist)
        return go_map_call_equal_(type, m, probe->key, go_map_key_(type, slot));
    GoMapString_ stored = go_map_string_at_(slot.key);
    return stored.gist.first == probe->gist.first && stored.gist.rest == probe->gist.rest &&
           (!probe->is_long ||
            !memcmp(go_field_str_(probe->key).ptr, stored.ptr, probe->gist.rest));
}

/* Tries each of the `candidates`, and sets *slot to the one that has the key. */
GO_INLINE_ bool go_map_search_among_(const GoMapType_ *type, const GoMapCore_ *m, uint8_t *tags,
                                     char *slots, unsigned candidates, const GoMapProbe_ *probe,
                                     GoMapSlot_ *slot) {
    for (; candidates; candidates &= candidates - 1) {
        *slot = go_map_slot_(type, tags, slots, go_lowest_bit32_(candidates));
        if (GO_LIKELY_(go_map_slot_has_(type, m, *slot, probe)))
            return true;
    }
    return false;
}

/*
 * Starts loading a first bucket, or the three lines of it that hold most entries. Of a larger one,
 * one line is enough to look its page up.
 */
GO_INLINE_ void go_map_prefetch_bucket_(const GoMapType_ *type, const char *bucket) {
    size_t size = go_map_bucket_size_(type);
    GO_PREFETCH_(bucket);
    if (size > GO_CACHE_LINE_ && size <= 4 * GO_CACHE_LINE_)
        GO_PREFETCH_(bucket + GO_CACHE_LINE_);
    if (size > 2 * GO_CACHE_LINE_ && size <= 4 * GO_CACHE_LINE_)
        GO_PREFETCH_(bucket + 2 * GO_CACHE_LINE_);
}

/* Where every quick path starts: the key's chain in m->table, and the slots that have its tag. */
typedef struct GoMapGlance_ {
    size_t chain;
    GoMapHead_ *head;
    unsigned matches; /* unmasked */
} GoMapGlance_;

GO_INLINE_ GoMapGlance_ go_map_glance_(const GoMapCore_ *m, uint64_t hash) {
    size_t chain = (size_t)hash & m->table.mask;
    GoMapHead_ *head = &m->table.heads[chain];
    GoMapGlance_ glance = {chain, head, go_head_matches_unmasked_(head, hash)};
    return glance;
}

GO_INLINE_ void go_map_prefetch_glanced_(const GoMapType_ *type, const GoMapCore_ *m,
                                         GoMapGlance_ glance) {
    go_map_prefetch_bucket_(type, go_map_bucket_(type, &m->table, glance.chain));
}

/* The first slot that has the tag, which is in the first bucket. */
GO_INLINE_ GoMapSlot_ go_map_first_match_(const GoMapType_ *type, const GoMapCore_ *m,
                                          GoMapGlance_ glance) {
    return go_map_slot_(type, glance.head->tags, go_map_bucket_(type, &m->table, glance.chain),
                        go_lowest_bit32_(glance.matches));
}

/* Whether a chain with these `matches` in its head could have the key. */
GO_INLINE_ bool go_map_may_have_(const GoMapHead_ *head, unsigned matches) {
    return GO_UNLIKELY_(matches & GO_IN_HEAD_) || GO_UNLIKELY_(head->link.to & GO_LINK_LONG_);
}

/* Searches the key's whole chain, in its home. */
GO_INLINE_ GoMapFound_ go_map_search_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                      uint64_t hash) {
    const GoMapTable_ *table = go_map_home_(m, hash);
    const GoMapProbe_ probe = go_map_probe_hashed_(type, key, hash);
    size_t chain = (size_t)hash & table->mask;
    GoMapHead_ *head = &table->heads[chain];
    GoMapSlot_ slot;
    if (go_map_search_among_(type, m, head->tags, go_map_bucket_(type, table, chain),
                             go_head_matches_(head, hash) & GO_IN_BUCKET_, &probe, &slot))
        return go_map_found_(slot);
    for (GoMapLink_ *link = &head->link; go_link_leads_on_(link);) {
        char *half = go_map_follow_(type, m, link);
        if (go_map_search_among_(type, m, link->tags, half, go_link_matches_(link, hash), &probe,
                                 &slot))
            return go_map_found_(slot);
        link = go_map_link_after_(type, half);
    }
    GoMapFound_ absent = {NULL, NULL};
    return absent;
}

/* The key's value, or NULL. */
GO_INLINE_ void *go_map_find_probe_(const GoMapType_ *type, const GoMapCore_ *m,
                                    GoMapProbe_ probe) {
    if (GO_LIKELY_(!m->state)) {
        GoMapGlance_ glance = go_map_glance_(m, probe.hash);
        if (glance.matches & GO_IN_BUCKET_) {
            /*
             * The processor guesses that branch before the head has arrived from memory. So in a
             * loop that mostly finds its keys, and only there, the bucket is loaded alongside it.
             */
            go_map_prefetch_glanced_(type, m, glance);
            GoMapSlot_ slot = go_map_first_match_(type, m, glance);
            if (GO_LIKELY_(go_map_slot_has_(type, m, slot, &probe)))
                return go_map_val_(type, slot);
        } else if (!go_map_may_have_(glance.head, glance.matches)) {
            return NULL;
        }
    }
    GoMapKeyArg_ key = go_map_key_arg_(type, probe.key);
    return go_map_has_custom_keys_(type) ? go_map_find_custom_slowly_(m, key, probe.hash)
                                         : go_map_find_slowly_(m, key, probe.hash);
}

GO_INLINE_ void *go_map_find_hashed_(const GoMapType_ *type, const GoMapCore_ *m, const void *key,
                                     uint64_t hash) {
    return go_map_find_probe_(type, m, go_map_probe_hashed_(type, key, hash));
}

GO_INLINE_ void *go_map_find_(const GoMapType_ *type, const GoMapCore_ *m, const void *key) {
    return GO_LIKELY_(m) ? go_map_find_probe_(type, m, go_map_probe_(type, m, key)) : NULL;
}

#endif
