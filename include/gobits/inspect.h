/**
 * @file
 * Looking inside. Everything here reads the real structure and changes nothing.
 *
 *     GO_MAP_DUMP(stdout, counts, NULL);
 *     GO_DRAW(stdout, a, b, name);
 *
 * Nothing allocates. What prints returns false if the stream's error flag is set afterwards. The
 * text is for people, and later releases may lay it out differently.
 */
#ifndef GOBITS_INSPECT_H
#define GOBITS_INSPECT_H

#include <gobits/internal/platform/literal.h>
#include <gobits/map.h>

#include <stdio.h>

GO_BEGIN_C_

/** How this build compares a bucket's eight tags: "SSE2", "NEON" or "SWAR". */
#define GO_MAP_MATCHING GO_MATCH_METHOD_

/** What kind of growth is under way. */
typedef enum GoMapGrowth {
    GO_MAP_NOT_GROWING, /**< None: every chain is in the current table. */
    GO_MAP_DOUBLING,    /**< Old chains are splitting into X and Y. */
    GO_MAP_SAME_SIZE    /**< Overflow entries are being packed into free slots. */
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

/** Prints the statistics, one to a line. */
GO_API_ bool go_map_stats_print(FILE *out, const GoMapStats *stats);

/** GoMapStats::B of any map or set, in constant time. */
#define GO_MAP_B(m) go_map_b_(GO_MAP_CORE_(m))

/**
 * Checks every invariant of any map or set. Gives NULL, or a static text that names the first
 * broken one. A key that was changed in place, or a hash that disagrees with equality, shows here.
 */
#define GO_MAP_CHECK(m) go_map_check_(GO_MAP_CORE_(m))

/** Where a bucket is. */
typedef enum GoBucketPlace {
    GO_BUCKET_CURRENT, /**< In a chain of the current table. */
    GO_BUCKET_OLD,     /**< In a chain of the old table that has not been evacuated. */
    GO_BUCKET_NANS     /**< In the list of keys that are not equal to themselves. */
} GoBucketPlace;

/** The slots of one bucket. */
#define GO_BUCKET_SLOTS 8

/** One bucket of a walk. Its pointers die at the map's next write. */
typedef struct GoBucketIter {
    GoBucketPlace place;              /**< Its table. */
    ptrdiff_t chain;                  /**< The chain's number in that table; 0 among the NaNs. */
    ptrdiff_t depth;                  /**< 0 for a chain's first bucket, 1 for the next, and on. */
    bool last;                        /**< No overflow bucket follows. */
    uint8_t tophash[GO_BUCKET_SLOTS]; /**< Each slot's tag, which is 0 if it is free. */
    const void *key[GO_BUCKET_SLOTS]; /**< Each slot's key, or NULL if it is free. */
    const void *val[GO_BUCKET_SLOTS]; /**< Each slot's value, or NULL if it is free or in a set. */
    const GoMapCore_ *map_;
    uint64_t changes_;
    size_t count_;
    void *walk_[16];
} GoBucketIter;

/**
 * Starts a walk over every bucket in use of any map or set: by chain number, each chain from its
 * first bucket, and the NaNs last. During growth, an old chain stands in for those it will become.
 *
 *     for (GoBucketIter it = GO_MAP_BUCKETS(m); go_bucket_next(&it);)
 */
#define GO_MAP_BUCKETS(m) go_map_buckets_(GO_MAP_CORE_(m))

/** Steps to the next bucket, or returns false. Panics if an entry has come, gone or moved. */
GO_API_ bool go_bucket_next(GoBucketIter *it);

/**
 * Writes a key, value or element as text, as `snprintf` would. The text is printed as it is.
 *
 * Without one, numbers, pointers, strings and the fields of a struct key show as themselves, and
 * all else as hexadecimal bytes, padding included. Strings are quoted in printable ASCII. A string
 * is cut after 40 bytes and a run of bytes after 16, and then ends in `...`.
 */
typedef void (*GoFormatter)(char *text, size_t size, const void *item, void *ctx);

/** The GoFormatter for a GoStr, which a custom key needs. It ignores `ctx`. */
GO_API_ void go_format_str(char *text, size_t size, const void *item, void *ctx);

/** The buckets that a dump shows unless told otherwise. */
#define GO_DUMP_LIMIT 256

/** How to dump a map. Zero gives each field its default. */
typedef struct GoDumpOptions {
    ptrdiff_t limit; /**< The most buckets to show. Negative shows all. */
    GoFormatter key; /**< Shows a key. */
    GoFormatter val; /**< Shows a value. */
    void *ctx;       /**< Passed to both. */
} GoDumpOptions;

/**
 * Prints the statistics of any map or set, then a line for each bucket, and says so if it left some
 * out. `options` is a pointer to GoDumpOptions, or NULL.
 */
#define GO_MAP_DUMP(out, m, options) go_map_dump_(out, GO_MAP_CORE_(m), options)

/** A named copy of the header of a slice, a vec or a string. Make one with GO_VIEW(). */
typedef struct GoView {
    const char *name;   /**< With NULL, a picture has its elements but no row for it. */
    const void *ptr;    /**< The first element. */
    ptrdiff_t len;      /**< The length. */
    ptrdiff_t cap;      /**< The capacity; for a string, the length. */
    size_t elem_size;   /**< In bytes. */
    GoFormatter format; /**< Shows an element; NULL for the default. */
    void *ctx;          /**< Passed to `format`. */
    bool fixed;         /**< It cannot be appended to, as a string cannot. */
    unsigned kind_;
} GoView;

/** The GoView of an lvalue that is a slice, a vec, a string or a buffer, named as it is written
 * here. */
#define GO_VIEW(s)                                                                                 \
    go_view_(#s, &(s), sizeof *(s).ptr, GO_KIND_SHOWN_(*(s).ptr), sizeof(s) == sizeof(GoStr),      \
             GO_IS_BUFFER_(s))

/** Whether the two have a byte in common, counting spare capacity. */
GO_API_ bool go_view_shares(GoView a, GoView b);

/**
 * Whether appending `n` elements to `a` would overwrite any of `b`. If so, it sets `*lo` and `*hi`
 * so that those are `b[lo:hi]`. An append that does not fit overwrites nothing.
 */
GO_API_ bool go_view_overwrites(GoView a, ptrdiff_t n, GoView b, ptrdiff_t *lo, ptrdiff_t *hi);

/** The most views in one picture. */
#define GO_DRAW_MAX 64

/**
 * Draws which views share storage, each one's length and capacity, and what the next append to each
 * would overwrite. It reads only elements within some view's length. Of storage longer than 32
 * elements it shows those near where a view starts or ends.
 * Panics unless 0 <= count <= GO_DRAW_MAX.
 */
GO_API_ bool go_draw_views(FILE *out, const GoView *views, ptrdiff_t count);

/** go_draw_views() of up to 16 slices, vecs and strings, each as GO_VIEW() takes it. */
#define GO_DRAW(out, ...)                                                                          \
    GO_DRAW_LIST_(out, 0 GO_EACH_(GO_DRAW_ONE_, ~, __VA_ARGS__),                                   \
                  GO_EACH_(GO_DRAW_VIEW_, ~, __VA_ARGS__))
#define GO_DRAW_LIST_(out, n, ...) go_draw_views(out, GO_COUNTED_(GoView, n, __VA_ARGS__), n)
#define GO_DRAW_VIEW_(unused, i, s) GO_VIEW(s),
#define GO_DRAW_ONE_(unused, i, s) +1

GO_API_ GoMapStats go_map_stats_(const GoMapCore_ *m);
GO_API_ int go_map_b_(const GoMapCore_ *m);
GO_API_ const char *go_map_check_(const GoMapCore_ *m);
GO_API_ GoBucketIter go_map_buckets_(const GoMapCore_ *m);
GO_API_ bool go_map_dump_(FILE *out, const GoMapCore_ *m, const GoDumpOptions *options);
GO_API_ GoView go_view_(const char *name, const void *header, size_t elem_size, unsigned kind,
                        bool is_string, bool is_buffer);

GO_END_C_

#endif
