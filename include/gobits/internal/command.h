/*
 * What the gobits command needs beyond the public names. Nothing here is promised to other
 * programs, and the shared library exports none of it.
 *
 * Besides what is declared below, the command uses these from the headers included here:
 *   - the steps of choosing a capacity: go_grow_target_, go_round_size_, go_grow_cap_or_none_
 *     and GO_MAX_ALLOC_;
 *   - the formatter, for values whose types are known only at run time: go_fmt_to_str_ with
 *     GO_OR_PANIC_; GoFmtValue_, GoFmtEntry_, GoFmtType_ and GO_FMT_NIL_; GoFmtStyle_, which is
 *     GO_FMT_PRINTF_, GO_FMT_PRINT_ or GO_FMT_PRINTLN_; and of GoFmtKind_, GO_FMT_BOOL_,
 * GO_FMT_INT_, GO_FMT_UINT_, GO_FMT_FLOAT_, GO_FMT_STRING_, GO_FMT_POINTER_, GO_FMT_STRUCT_,
 * GO_FMT_ARRAY_, GO_FMT_SLICE_ and GO_FMT_MAP_;
 *   - a map of any type, as the GoMapCore_ that GO_MAP_CORE_ gives, with go_map_stats_ and
 *     go_map_buckets_;
 *   - the attributes GO_NORETURN_, GO_PRINTF_ and GO_UNUSED_, and GO_STATIC_ASSERT_.
 */
#ifndef GOBITS_INTERNAL_COMMAND_H
#define GOBITS_INTERNAL_COMMAND_H

#include <gobits/growth.h>
#include <gobits/inspect.h>
#include <gobits/internal/fmt/value.h>
#include <gobits/internal/slice/bounds.h>

GO_BEGIN_C_

/* The counts that start a map's next growth. */
typedef struct GoMapTriggers_ {
    ptrdiff_t count_limit;     /* an insert that would pass this many entries doubles the table */
    ptrdiff_t overflow_linked; /* the overflow buckets that count towards same-size growth */
    ptrdiff_t overflow_limit;  /* same-size growth begins once overflow_linked reaches this */
} GoMapTriggers_;

/* The way that a lookup of one key takes. */
typedef struct GoMapRoute_ {
    uint64_t hash;
    uint8_t tophash;
    bool old;               /* the chain is in the old table */
    ptrdiff_t chain;        /* its number in that table */
    ptrdiff_t buckets_read; /* from the chain's first; 0 if the map has no table yet */
    int slot;               /* of the key in the last bucket read, or -1 if it is absent */
} GoMapRoute_;

/* Each takes any map or set that is not nil, and a pointer to a key of its type. */
#define GO_MAP_HASH_OF_(m, key) go_map_hash_of_(GO_MAP_CORE_(m), key)
#define GO_MAP_ROUTE_OF_(m, key) go_map_route_of_(GO_MAP_CORE_(m), key)
#define GO_MAP_TRIGGERS_OF_(m) go_map_triggers_of_(GO_MAP_CORE_(m))

uint64_t go_map_hash_of_(const GoMapCore_ *m, const void *key);
GoMapRoute_ go_map_route_of_(const GoMapCore_ *m, const void *key);
GoMapTriggers_ go_map_triggers_of_(const GoMapCore_ *m);

GO_END_C_

#endif
