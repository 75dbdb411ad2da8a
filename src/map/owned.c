/*
 * Writes that end the life of keys and values which the map owns.
 *
 * No write drops anything while it is open. A write that finds its key *exchanges* the entry that
 * it was given with the map's. It is then left with two entries outside the map: the *lost* parts,
 * and a copy of the *kept* ones, which go_drop_replaced_ needs.
 *
 * An operation on many keys postpones all its drops to its end. A drop might otherwise free the
 * keys, or the map, that the operation is still reading.
 */
#include <gobits/internal/map/batch.h>

#include "map.h"

/* In a large map, a batch starts loading the chain of the key this far ahead. */
#define EACH_LEAD 8

static size_t entry_align(const GoMapType_ *type) {
    return type->key.align > type->val.align ? type->key.align : type->val.align;
}

static size_t entry_bytes(const GoMapType_ *type) {
    size_t end = type->val.size ? type->item_val_offset + type->val.size : type->key.size;
    return GO_ROUND_UP_(end, entry_align(type));
}

static char *val_in(const GoMapType_ *type, const void *entry) {
    return (char *)entry + type->item_val_offset;
}

/* Equal keys of any other form are as good as each other, and copied strings must stay. */
static bool replaces_key(const GoMapType_ *type, unsigned parts) {
    return parts & GO_MAP_NEW_KEY_ && type->key.kinds & GO_KIND_OTHER_;
}

/* `kept` comes as the entry that the write was given. */
static void exchange_keys(GoMapCore_ *m, unsigned parts, char *kept, char *lost) {
    const GoMapType_ *type = m->type;
    GoMapSlot_ slot;
    if (!go_map_find_slot_(m, kept, &slot))
        go_panic_(GO_PANIC_MISUSE, "a map's hash or equal function gave two answers for one key");
    char *stored = go_map_key_(type, slot);
    if (replaces_key(type, parts)) {
        go_map_begin_write_(m);
        go_map_note_change_(m);
        memcpy(lost, stored, type->key.size);
        memcpy(stored, kept, type->key.size);
        go_node_learn_key_(type, slot);
        go_map_end_write_(m);
    } else {
        memcpy(lost, kept, type->key.size);
        memcpy(kept, stored, type->key.size);
    }
}

static void exchange(GoMapCore_ *m, void *place, unsigned parts, char *kept, char *lost) {
    const GoMapType_ *type = m->type;
    if (type->key_owner.drop || replaces_key(type, parts))
        exchange_keys(m, parts, kept, lost);
    if (parts & GO_MAP_NEW_VAL_) {
        memcpy(val_in(type, lost), place, type->val.size);
        memcpy(place, val_in(type, kept), type->val.size);
    }
}

static void drop_lost(const GoMapType_ *type, unsigned parts, const char *kept, char *lost) {
    if (type->key_owner.drop)
        go_drop_replaced_(type->key_owner.drop, lost, kept, type->key.size);
    if (type->owner.drop && parts & GO_MAP_NEW_VAL_)
        go_drop_replaced_(type->owner.drop, val_in(type, lost), val_in(type, kept), type->val.size);
}

void go_map_overwrite_(GoMapCore_ *m, void *place, unsigned parts, void *entry, void *spare) {
    exchange(m, place, parts, entry, spare);
    drop_lost(m->type, parts, entry, spare);
}

void *go_map_drop_second_key_(GoMapCore_ *m, void *place, void *key, void *spare_key) {
    exchange_keys(m, 0, key, spare_key);
    uint64_t stamp = go_map_stamp_(m), hash = m->type->hash(key, m->seed);
    go_drop_replaced_(m->type->key_owner.drop, spare_key, key, m->type->key.size);
    if (go_map_stamp_(m) == stamp)
        return place;
    if (!go_map_still_holds_(m, hash, key))
        go_panic_(GO_PANIC_MISUSE, "a key's drop function deleted the entry that is being reached");
    return go_map_find_(m->type, m, key);
}

static void drop_entry(const GoMapType_ *type, void *entry, bool with_val) {
    if (type->key_owner.drop)
        type->key_owner.drop(entry);
    if (type->owner.drop && with_val)
        type->owner.drop(val_in(type, entry));
}

void go_map_drop_removed_(const GoMapCore_ *m, void *entry, void *val_out) {
    if (val_out)
        memcpy(val_out, val_in(m->type, entry), m->type->val.size);
    drop_entry(m->type, entry, !val_out);
}

/* The drops that an operation has postponed. Each is two entries: the kept and the lost. */
typedef struct Postponed {
    const GoMapType_ *type;
    const GoAlloc *alloc;
    unsigned parts;
    char *entries;
    size_t used, size; /* in bytes */
} Postponed;

static Postponed postponed_for(const GoMapCore_ *m, unsigned parts) {
    return (Postponed){m->type, m->alloc, parts, NULL, 0, 0};
}

/* Room for one more drop, which counts only once it is added to `used`. NULL is out of memory. */
static char *postponed_room(Postponed *later) {
    if (later->used == later->size) {
        size_t size = 2 * (later->size ? later->size : entry_bytes(later->type));
        char *entries =
            go_resize_(later->alloc, later->entries, later->size, size, entry_align(later->type));
        if (!entries)
            return NULL;
        later->entries = entries;
        later->size = size;
    }
    return later->entries + later->used;
}

static void drop_postponed(Postponed *later) {
    size_t bytes = entry_bytes(later->type);
    for (size_t at = 0; at < later->used; at += 2 * bytes)
        drop_lost(later->type, later->parts, later->entries + at, later->entries + at + bytes);
    go_release_(later->alloc, later->entries, later->size, entry_align(later->type));
}

/* Writes the entry that lies in postponed_room. Returns the place of its value, or NULL. */
static void *assign_from_room(GoMapCore_ *m, Postponed *later) {
    char *entry = later->entries + later->used;
    size_t count = m->count, bytes = entry_bytes(m->type);
    void *place = go_map_assign_any_(m, entry);
    if (place && m->count == count) {
        exchange(m, place, later->parts, entry, entry + bytes);
        later->used += 2 * bytes;
    } else if (place && later->parts & GO_MAP_NEW_VAL_) {
        memcpy(place, val_in(m->type, entry), m->type->val.size);
    }
    return place;
}

static void prefetch_chain_ahead(const GoMapCore_ *m, const char *keys, size_t i, size_t n) {
    const GoMapType_ *type = m->type;
    if (i + EACH_LEAD >= n || m->table.mask * go_map_bucket_size_(type) < GO_BATCH_FROM_BYTES_)
        return;
    uint64_t hash = type->hash(keys + (i + EACH_LEAD) * type->key.size, m->seed);
    const GoMapTable_ *table = go_map_home_(m, hash);
    GO_PREFETCH_(&table->heads[hash & table->mask]);
    go_map_prefetch_bucket_(type, go_map_bucket_(type, table, (size_t)hash & table->mask));
}

static size_t assign_keys(GoMapCore_ *m, const char *keys, size_t n, const char *vals,
                          void **places, bool *added) {
    const GoMapType_ *type = m->type;
    Postponed later = postponed_for(m, vals ? GO_MAP_NEW_VAL_ : 0);
    size_t done = 0;
    for (char *entry; done < n && (entry = postponed_room(&later)); done++) {
        prefetch_chain_ahead(m, keys, done, n);
        memcpy(entry, keys + done * type->key.size, type->key.size);
        if (vals)
            memcpy(val_in(type, entry), vals + done * type->val.size, type->val.size);
        size_t count = m->count;
        void *place = assign_from_room(m, &later);
        if (!place)
            break;
        if (places)
            memcpy(places + done, &place, sizeof place);
        if (added)
            added[done] = m->count != count;
    }
    /* Growth may have left some places behind. A NaN cannot be found, but never moves. */
    for (size_t i = 0; places && i < done; i++) {
        void *place = go_map_find_(type, m, keys + i * type->key.size);
        if (place)
            memcpy(places + i, &place, sizeof place);
    }
    drop_postponed(&later);
    return done;
}

bool go_map_assign_each_(GoMapCore_ *m, const void *keys, ptrdiff_t n, const void *vals,
                         void *places, bool *added, ptrdiff_t *done) {
    size_t count = go_map_batch_size_(n, "batch");
    if (count && !m)
        go_map_panic_nil_();
    size_t did = count ? assign_keys(m, keys, count, vals, places, added) : 0;
    if (done)
        *done = (ptrdiff_t)did;
    return did == count;
}

/* A delete cannot fail, so with no memory to postpone a drop, it drops at once. */
ptrdiff_t go_map_delete_each_(GoMapCore_ *m, const void *keys, ptrdiff_t n, void *spare) {
    size_t count = go_map_batch_size_(n, "batch");
    if (!m)
        return 0;
    const GoMapType_ *type = m->type;
    Postponed later = postponed_for(m, GO_MAP_NEW_VAL_);
    size_t bytes = entry_bytes(type);
    ptrdiff_t deleted = 0;
    for (size_t i = 0; i < count; i++) {
        prefetch_chain_ahead(m, keys, i, count);
        const char *key = (const char *)keys + i * type->key.size;
        if (!go_map_remove_slowly_(m, key, type->hash(key, m->seed), spare, val_in(type, spare)))
            continue;
        deleted++;
        char *room = postponed_room(&later);
        if (room) {
            memset(room, 0, bytes);
            memcpy(room + bytes, spare, bytes);
            later.used += 2 * bytes;
        } else {
            drop_entry(type, spare, true);
        }
    }
    drop_postponed(&later);
    return deleted;
}

bool go_map_copy_owned_(const GoMapCore_ *from, const GoAlloc *alloc, void *key, void *val) {
    const GoMapType_ *type = from->type;
    uint64_t stamp = go_map_stamp_(from);
    bool has_key = !type->key_owner.copy || type->key_owner.copy(alloc, key, key);
    bool copied = has_key && go_map_stamp_(from) == stamp &&
                  (!type->owner.copy || type->owner.copy(alloc, val, val));
    if (has_key && !copied && type->key_owner.drop)
        type->key_owner.drop(key);
    if (go_map_stamp_(from) != stamp)
        go_panic_(GO_PANIC_MISUSE, "a copy function changed the map that is being copied");
    return copied;
}

void go_map_refuse_shallow_copy_(const GoMapType_ *type) {
    if ((type->owner.drop && !type->owner.copy) || (type->key_owner.drop && !type->key_owner.copy))
        go_panic_(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function");
}

static bool put_copies(GoMapCore_ *to, const GoMapCore_ *from, Postponed *later) {
    const GoMapType_ *type = from->type;
    for (GoMapTour_ tour = go_map_tour_(from); go_map_tour_on_(&tour);) {
        char *entry = postponed_room(later);
        if (!entry)
            return false;
        memcpy(entry, tour.key, type->key.size);
        memcpy(val_in(type, entry), tour.val, type->val.size);
        if (!go_map_copy_owned_(from, to->alloc, entry, val_in(type, entry)))
            return false;
        if (!assign_from_room(to, later)) {
            drop_entry(type, entry, true);
            return false;
        }
    }
    return true;
}

bool go_map_copy_(GoMapCore_ *to, const GoMapCore_ *from) {
    if (!go_map_len_(from) || to == from)
        return true;
    if (!to)
        go_map_panic_nil_();
    go_map_refuse_writer_(from);
    if (!from->type->drain)
        return go_map_put_all_(to, go_map_tour_(from));
    go_map_refuse_shallow_copy_(from->type);
    if (!go_begin_copies_())
        return false;
    Postponed later = postponed_for(to, GO_MAP_NEW_VAL_);
    bool copied = put_copies(to, from, &later);
    go_end_copies_();
    drop_postponed(&later);
    return copied;
}

/* What is owned stays the caller's if this fails, so then the postponed drops never happen. */
static bool put_literal(GoMapCore_ *m, const char *entries, size_t n) {
    const GoMapType_ *type = m->type;
    Postponed later = postponed_for(m, GO_MAP_NEW_VAL_);
    size_t bytes = entry_bytes(type), done = 0;
    for (; done < n; done++) {
        const char *entry = entries + done * bytes;
        void *room = type->drain ? postponed_room(&later) : NULL, *place = NULL;
        if (room) {
            memcpy(room, entry, bytes);
            place = assign_from_room(m, &later);
        } else if (!type->drain && (place = go_map_assign_any_(m, entry))) {
            memcpy(place, val_in(type, entry), type->val.size);
        }
        if (!place)
            break;
    }
    if (done < n)
        later.used = 0;
    drop_postponed(&later);
    return done == n;
}

GoMapCore_ *go_map_from_(const GoMapType_ *type, const GoAlloc *alloc, const void *entries,
                         ptrdiff_t n) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "map from: length %td out of range", n);
    GoMapCore_ *m = go_map_chains_for_(type, n) ? go_map_make_(type, alloc, n, NULL) : NULL;
    if (m && !put_literal(m, entries, (size_t)n)) {
        go_map_free_without_dropping_(m);
        return NULL;
    }
    return m;
}
