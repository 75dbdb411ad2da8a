/* Measures a map. */
#include <gobits/inspect.h>

#include "../map/map.h"

static size_t tables_bytes(const GoMapCore_ *m) {
    size_t bytes = 0;
    if (go_map_table_exists_(&m->table) && !go_map_table_in_header_(m, &m->table))
        bytes = go_map_table_bytes_(m->type, m->table.mask + 1);
    if (!go_map_doubling_(m))
        return bytes;
    /* An array that was extended in place is counted already. */
    size_t chains = m->extra->old.mask + 1;
    bytes += m->extra->old.buckets != m->table.buckets ? chains * m->type->bucket_size : 0;
    bytes += m->extra->old.links != m->table.links ? chains * sizeof *m->extra->old.links : 0;
    return bytes +
           (m->extra->old.heads != m->table.heads ? chains * sizeof *m->extra->old.heads : 0);
}

static void count_buckets(const GoMapCore_ *m, GoMapStats *stats) {
    int length = 0;
    for (GoMapWalk_ walk = {.map = m}; go_map_walk_buckets_(&walk);) {
        if (!walk.table) {
            for (unsigned used = go_tags_used_(walk.spot.tags); used; used &= used - 1)
                stats->nans++;
            continue;
        }
        stats->overflow_buckets += walk.overflow != NULL;
        length = walk.overflow ? length + (length < GO_MAP_CHAIN_LENGTHS - 1) : 0;
        stats->chain_lengths[length] += !walk.next_overflow;
    }
    stats->spare_buckets = (ptrdiff_t)go_map_pool_spares_(m);
}

int go_map_b_(const GoMapCore_ *m) {
    return m ? (int)go_lowest_bit_(m->table.mask + 1) : 0;
}

GoMapStats go_map_stats_(const GoMapCore_ *m) {
    GoMapStats stats = {0};
    if (!m)
        return stats;
    stats.count = (ptrdiff_t)m->count;
    stats.B = go_map_b_(m);
    stats.load = (double)m->count / (double)(m->table.mask + 1);
    if (m->state & GO_MAP_GROWING_) {
        stats.growth = go_map_doubling_(m) ? GO_MAP_DOUBLING : GO_MAP_SAME_SIZE;
        stats.old_chains = (ptrdiff_t)m->extra->old.mask + 1;
        stats.evacuated = (ptrdiff_t)m->extra->nevacuate;
    }
    stats.bytes = go_map_header_bytes_(m->type, m->has_room) + tables_bytes(m) +
                  go_map_pool_bytes_(m) + go_map_cells_bytes_(m);
    if (go_map_table_exists_(&m->table))
        count_buckets(m, &stats);
    return stats;
}
