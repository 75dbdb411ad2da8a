/* The rare steps of a write, which are the same for every type. */
#include <gobits/hash.h>

#include "map.h"

void go_map_tidy_chain_(GoMapCore_ *m, const GoMapTable_ *table, size_t chain) {
    unsigned filter = 0;
    for (GoMapOverflow_ **link = &table->links[chain]; *link;) {
        GoMapOverflow_ *overflow = *link;
        if (!go_load64_(overflow->tags)) {
            *link = overflow->next;
            go_map_pool_return_(m, overflow);
            continue;
        }
        for (unsigned used = go_tags_used_(overflow->tags); used; used &= used - 1)
            filter |= go_map_filter_bit_(go_hash_with_tag_(overflow->tags[go_lowest_bit_(used)]));
        link = &overflow->next;
    }
    table->heads[chain].filter = (uint16_t)filter;
}

/* New buckets go in front, so a loop that is in the list never meets them. */
GoMapSpot_ go_map_claim_nan_(GoMapCore_ *m) {
    if (!m->extra->nans || !go_tags_free_(m->extra->nans->tags)) {
        GoMapOverflow_ *overflow = go_map_pool_take_(m);
        overflow->next = m->extra->nans;
        m->extra->nans = overflow;
    }
    GoMapSpot_ spot = go_map_overflow_bucket_(m->type, m->extra->nans);
    go_map_claim_slot_(&spot, 0);
    return spot;
}

void go_map_emptied_(GoMapCore_ *m) {
    m->epoch++;
    m->seed = m->repeatable ? go_int_hash(m->epoch, m->seed) : go_random_();
}

void go_map_panic_nil_(void) {
    go_panic_(GO_PANIC_NIL_MAP, "assignment to entry in nil map");
}

void go_map_panic_two_writes_(void) {
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map writes");
}

void go_map_panic_read_in_write_(void) {
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map read and map write");
}
