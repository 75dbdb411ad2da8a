/* The public walk over a map's buckets. */
#include <gobits/inspect.h>

#include "../map/map.h"

GO_STATIC_ASSERT_(GO_BUCKET_SLOTS == GO_SLOTS_, "the public count of slots is the real one");
GO_STATIC_ASSERT_(sizeof(GoMapWalk_) <= sizeof((GoBucketIter){0}.walk_), "the private walk fits");

GoBucketIter go_map_buckets_(const GoMapCore_ *m) {
    GoBucketIter it = {.last = true};
    if (m && go_map_table_exists_(&m->table)) {
        GoMapWalk_ walk = {.map = m};
        memcpy(it.walk_, &walk, sizeof walk);
        it.map_ = m;
        it.changes_ = m->changes;
        it.count_ = m->count;
    }
    return it;
}

static void read_bucket_slots(const GoMapType_ *type, GoMapSpot_ spot, GoBucketIter *it) {
    for (unsigned slot = 0; slot < GO_SLOTS_; slot++) {
        bool used = spot.tags[slot] != 0;
        it->tophash[slot] = spot.tags[slot];
        it->key[slot] = used ? go_map_item_(&type->key, spot.bucket, slot) : NULL;
        it->val[slot] = used && type->val.size ? go_map_item_(&type->val, spot.bucket, slot) : NULL;
    }
}

bool go_bucket_next(GoBucketIter *it) {
    const GoMapCore_ *m = it->map_;
    if (!m)
        return false;
    if (m->changes != it->changes_ || m->count != it->count_)
        go_panic_(GO_PANIC_MISUSE, "map changed during a walk over its buckets");
    GoMapWalk_ walk;
    memcpy(&walk, it->walk_, sizeof walk);
    if (!go_map_walk_buckets_(&walk)) {
        it->map_ = NULL;
        return false;
    }
    memcpy(it->walk_, &walk, sizeof walk);
    it->place = !walk.table                    ? GO_BUCKET_NANS
                : walk.table == &m->extra->old ? GO_BUCKET_OLD
                                               : GO_BUCKET_CURRENT;
    it->chain = walk.table ? (ptrdiff_t)walk.chain : 0;
    it->depth = it->last ? 0 : it->depth + 1;
    it->last = !walk.next_overflow;
    read_bucket_slots(m->type, walk.spot, it);
    return true;
}
