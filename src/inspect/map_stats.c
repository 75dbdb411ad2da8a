/* Measures a map. */
#include <gobits/inspect.h>

#include "../map/map.h"

/* A bucket of which only one half is there counts as linked, but not as spare. */
static void count_buckets(const GoMapCore_ *m, GoMapStats *stats) {
    size_t halves = 0;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_stretches_(&walk) && walk.table;) {
        if (walk.link)
            continue;
        size_t overflow = (walk.halves + 1) / 2;
        halves += walk.halves;
        stats->overflow_buckets += (ptrdiff_t)overflow;
        stats->chain_lengths[overflow < GO_MAP_CHAIN_LENGTHS ? overflow
                                                             : GO_MAP_CHAIN_LENGTHS - 1]++;
    }
    if (m->extra)
        stats->spare_buckets = (ptrdiff_t)((m->extra->pool.capacity - halves) / 2);
}

int go_map_b_(const GoMapCore_ *m) {
    return m ? (int)go_lowest_bit_(m->table.mask + 1) : 0;
}

GoMapStats go_map_stats_(const GoMapCore_ *m) {
    GoMapStats stats = {0};
    if (!m)
        return stats;
    stats.count = (ptrdiff_t)m->count;
    stats.nans = (ptrdiff_t)go_map_nan_count_(m);
    stats.B = go_map_b_(m);
    stats.load = (double)m->count / (double)(m->table.mask + 1);
    GoMapGrowthReport_ growth = go_map_growth_report_(m);
    if (growth.old_chains)
        stats.growth = growth.old_chains <= m->table.mask ? GO_MAP_DOUBLING : GO_MAP_SAME_SIZE;
    stats.old_chains = (ptrdiff_t)growth.old_chains;
    stats.evacuated = (ptrdiff_t)growth.evacuated;
    stats.bytes = go_map_bytes_(m);
    count_buckets(m, &stats);
    return stats;
}
