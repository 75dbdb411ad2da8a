/*
 * Under a collector, what a free slot last held would stay alive. So there, as in Go, slots are
 * wiped when they fall free. Removal wipes its own slot; this file has the other ways.
 */
#include "map.h"

static void wipe_free_slots_of(const GoMapCore_ *m, size_t chain) {
    GoMapHead_ *head = &m->table.heads[chain];
    char *bucket = go_map_bucket_(m->type, &m->table, chain);
    for (unsigned vacant = go_head_free_(head) & GO_IN_BUCKET_; vacant; vacant &= vacant - 1)
        go_map_wipe_slot_(m->type,
                          go_map_slot_(m->type, head->tags, bucket, go_lowest_bit_(vacant)));
}

void go_map_wipe_after_split_(const GoMapCore_ *m, size_t first) {
    size_t old_chains = (m->table.mask + 1) / 2;
    for (size_t x = first; x < first + GO_BLOCK_CHAINS_ && x < old_chains; x++) {
        wipe_free_slots_of(m, x);
        wipe_free_slots_of(m, x + old_chains);
    }
}

void go_map_wipe_all_(const GoMapCore_ *m) {
    memset(m->table.buckets, 0, (m->table.mask + 1) * go_map_bucket_size_(m->type));
    for (size_t number = 0; m->extra && number < m->extra->pool.touched; number++)
        memset(go_map_pool_half_(m->type, m, number), 0, m->type->half_size);
}
