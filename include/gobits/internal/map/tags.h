/*
 * Finding slots by their tags. Each result is a set of slots, one bit for each. In a head's set,
 * bits 0 to 7 are the first bucket and bits 8 to 11 are the first half of overflow. To go through
 * a set, take its lowest slot with go_lowest_bit_ and drop that with `set &= set - 1`.
 *
 * A hash whose top byte is 0 gets the tag 1, so a free slot never matches a key.
 */
#ifndef GOBITS_INTERNAL_MAP_TAGS_H
#define GOBITS_INTERNAL_MAP_TAGS_H

#include <gobits/internal/map/layout.h>
#include <gobits/internal/platform/match.h>

/* Parts of a head's set. */
#define GO_IN_BUCKET_ 0xffU
#define GO_IN_LINK_ 0xf00U
#define GO_IN_HEAD_ 0xfffU

GO_INLINE_ GoFourTimes_ go_tag_four_times_(uint64_t hash) {
    return go_four_times_nonzero_((size_t)(hash >> 56));
}

GO_INLINE_ uint8_t go_tag_of_(uint64_t hash) {
    return (uint8_t)go_tag_four_times_(hash);
}

/* For the quick paths, which test one part at a time. Bits 12 and up mean nothing. */
GO_INLINE_ unsigned go_head_matches_unmasked_(const GoMapHead_ *head, uint64_t hash) {
    return go_match12_(head, go_tag_four_times_(hash));
}

GO_INLINE_ unsigned go_head_tagged_(const GoMapHead_ *head, uint8_t tag) {
    return go_match12_(head, GO_FOUR_TIMES_(tag)) & GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_head_matches_(const GoMapHead_ *head, uint64_t hash) {
    return go_head_matches_unmasked_(head, hash) & GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_head_free_(const GoMapHead_ *head) {
    return go_head_tagged_(head, 0);
}

GO_INLINE_ unsigned go_head_used_(const GoMapHead_ *head) {
    return go_head_free_(head) ^ GO_IN_HEAD_;
}

GO_INLINE_ unsigned go_link_matches_(const GoMapLink_ *link, uint64_t hash) {
    return go_match4_(link->tags, go_tag_four_times_(hash));
}

GO_INLINE_ unsigned go_link_free_(const GoMapLink_ *link) {
    return go_match4_(link->tags, 0);
}

GO_INLINE_ unsigned go_link_used_(const GoMapLink_ *link) {
    return go_link_free_(link) ^ 0xf;
}

GO_INLINE_ bool go_link_leads_on_(const GoMapLink_ *link) {
    return go_load32_(link->tags) != 0;
}

#endif
