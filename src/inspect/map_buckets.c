/* The public walk over a map's buckets. It shows two halves of overflow as the bucket they make. */
#include <gobits/inspect.h>

#include "../map/map.h"

GO_STATIC_ASSERT_(GO_BUCKET_SLOTS == GO_SLOTS_, "the public count of slots is the real one");
GO_STATIC_ASSERT_(sizeof(GoMapWalk_) <= sizeof((GoBucketIter){0}.walk_), "the private walk fits");

GoBucketIter go_map_buckets_(const GoMapCore_ *m) {
    GoBucketIter it = {.last = true};
    if (m) {
        GoMapWalk_ walk = {.map = m};
        memcpy(it.walk_, &walk, sizeof walk);
        it.map_ = m;
        it.changes_ = go_map_see_(m);
        it.count_ = m->count;
    }
    return it;
}

/* Shows the walk's present stretch from slot `first` on, and any slots after it as free. */
static void read_stretch(const GoMapWalk_ *walk, unsigned first, GoBucketIter *it) {
    const GoMapType_ *type = walk->map->type;
    for (unsigned index = 0; first + index < GO_SLOTS_; index++) {
        it->tophash[first + index] = 0;
        it->key[first + index] = it->val[first + index] = NULL;
        if (walk->used >> index & 1) {
            GoMapSlot_ slot = go_map_slot_(type, walk->tags, walk->slots, index);
            it->tophash[first + index] = *slot.tag;
            it->key[first + index] = go_map_key_(type, slot);
            it->val[first + index] = type->val.size ? go_map_val_(type, slot) : NULL;
        }
    }
}

bool go_bucket_next(GoBucketIter *it) {
    const GoMapCore_ *m = it->map_;
    if (!m)
        return false;
    if (go_map_changed_since_(m, it->changes_) || m->count != it->count_)
        go_panic_(GO_PANIC_MISUSE, "map changed during a walk over its buckets");
    GoMapWalk_ walk;
    memcpy(&walk, it->walk_, sizeof walk);
    if (!go_map_walk_stretches_(&walk)) {
        it->map_ = NULL;
        return false;
    }
    read_stretch(&walk, 0, it);
    if (walk.halves && walk.link && go_map_walk_stretches_(&walk))
        read_stretch(&walk, GO_HALF_SLOTS_, it);
    memcpy(it->walk_, &walk, sizeof walk);
    it->place = !walk.table               ? GO_BUCKET_NANS
                : walk.table == &m->table ? GO_BUCKET_CURRENT
                                          : GO_BUCKET_OLD;
    it->chain = walk.table ? (ptrdiff_t)walk.chain : 0;
    it->depth = it->last ? 0 : it->depth + 1;
    it->last = walk.table ? !walk.link : (walk.chain + 1) * GO_SLOTS_ == go_map_nan_slots_(m);
    return true;
}
