/**
 * @file
 * Looking inside. Everything here reads the real structure and changes nothing.
 */
#ifndef GOBITS_INSPECT_H
#define GOBITS_INSPECT_H

#include <gobits/map.h>

GO_BEGIN_C_

/** What kind of growth is under way. */
typedef enum GoMapGrowth {
    GO_MAP_NOT_GROWING,
    GO_MAP_DOUBLING, /**< Old chains are splitting into X and Y. */
    GO_MAP_SAME_SIZE /**< Overflow entries are being packed into free slots. */
} GoMapGrowth;

/** The number of classes in GoMapStats::chain_lengths. */
#define GO_MAP_CHAIN_LENGTHS 8

/** The shape of a map. All zero for a nil map. */
typedef struct GoMapStats {
    ptrdiff_t count;            /**< Entries, NaNs included. */
    ptrdiff_t nans;             /**< Entries whose key is not equal to itself. */
    int B;                      /**< The current table has 2^B chains. */
    double load;                /**< `count` over 2^B. */
    ptrdiff_t overflow_buckets; /**< Linked into chains now. */
    ptrdiff_t spare_buckets;    /**< Allocated, and waiting to be linked. */
    GoMapGrowth growth;         /**< The kind of growth under way. */
    ptrdiff_t old_chains;       /**< Chains in the old table; 0 if not growing. */
    ptrdiff_t evacuated;        /**< How many of those have moved. */
    size_t bytes;               /**< All that the map holds from its allocator. */
    /** Element i counts the chains in use that have i + 1 buckets; the last, longer ones too. */
    ptrdiff_t chain_lengths[GO_MAP_CHAIN_LENGTHS];
} GoMapStats;

/** The GoMapStats of any map or set. Takes time in proportion to its buckets. */
#define GO_MAP_STATS(m) go_map_stats_(GO_MAP_CORE_(m))

/**
 * Checks every invariant of any map or set. Gives NULL, or a static text that names the first
 * broken one. A key that was changed in place, or a hash that disagrees with equality, shows here.
 */
#define GO_MAP_CHECK(m) go_map_check_(GO_MAP_CORE_(m))

GO_API_ GoMapStats go_map_stats_(const GoMapCore_ *m);
GO_API_ const char *go_map_check_(const GoMapCore_ *m);

GO_END_C_

#endif
