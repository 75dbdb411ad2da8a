/*
 * A segment is a row of *units*, of which a block takes a whole number. The first holds the Segment
 * itself. Free units side by side are one *gap*, so the arrays that many tables have outgrown make
 * room for their larger ones. A block takes the first gap that fits in the segment whose longest
 * gap is shortest.
 *
 *     [Segment][label| block ][     gap     ][label| block    ][  gap  ]
 *
 * Dense blocks and the others have different segments, since only the former fill a huge page.
 * A free unit that is still resident is *idle*. When too many are, those of the segment that has
 * had some for longest go back to the kernel.
 *
 * The segments of one copy of the library belong to its *yard*. That is not a static, since a block
 * may be freed after the plugin that made it has gone. No system call is made under its lock.
 */
#include "segments.h"

#if GO_HAVE_PAGES_

#include <gobits/internal/platform/bits.h>

#include <stdlib.h>

#include "../platform/atomic.h"
#include "../platform/page_size.h"
#include "../platform/process.h"

#define UNIT GO_LEAST_PAGE_
#define SEGMENT_UNITS ((size_t)4096)
#define SEGMENT_BYTES (SEGMENT_UNITS * UNIT)
#define HUGE_UNITS ((size_t)512) /* where a huge page is larger, no segment holds one */
#define BLOCK_MOST_UNITS (GO_MIDDLE_LIMIT_ / UNIT + 1)

typedef struct UnitSet {
    uint64_t words[SEGMENT_UNITS / 64];
} UnitSet;

typedef struct Segment {
    struct Yard *yard;
    struct Segment *next, **link; /* among those with the same longest gap */
    struct Segment *next_idle;    /* in the yard's queue, if is_queued */
    size_t idle_units;
    bool dense, is_queued;
    UnitSet taken, idle;
} Segment;

typedef struct Yard {
    uint32_t lock;
    bool has_seen_a_free; /* of a block that was not merely outgrown */
    bool is_abandoned;    /* by its copy of the library */
    size_t segments, taken_units, idle_units;
    Segment *oldest_idle, *newest_idle;
    Segment *by_longest_gap[2][BLOCK_MOST_UNITS + 1]; /* the first index is `dense` */
} Yard;

/* Stands just before a block. */
typedef struct BlockLabel {
    Segment *segment;
    size_t units;
    uintptr_t seal; /* the label's own address, inverted, while the block lives */
} BlockLabel;

static Yard *own_yard;
static uint32_t own_yard_lock; /* guards the pointer */

/* The first unit in this range that is in the set, or with `wanted` false is not; or else `to`. */
GO_COLD_ static size_t units_find(const UnitSet *set, size_t from, size_t to, bool wanted) {
    for (; from < to; from = (from | 63) + 1) {
        uint64_t word = (wanted ? set->words[from / 64] : ~set->words[from / 64]) >> from % 64;
        if (word) {
            from += go_lowest_bit_(word);
            break;
        }
    }
    return from < to ? from : to;
}

/* Finds the next row of units that are in the set, from *to on. */
GO_COLD_ static bool units_next_row(const UnitSet *set, size_t *from, size_t *to) {
    *from = units_find(set, *to, SEGMENT_UNITS, true);
    *to = units_find(set, *from, SEGMENT_UNITS, false);
    return *from < *to;
}

/* Puts units in the set or takes them out, and returns how many that changed. */
GO_COLD_ static size_t units_mark(UnitSet *set, size_t from, size_t to, bool member) {
    size_t changed = 0;
    while ((from = units_find(set, from, to, !member)) < to) {
        size_t end = units_find(set, from, to, member);
        changed += end - from;
        for (size_t count; from < end; from += count) {
            count = end - from < 64 - from % 64 ? end - from : 64 - from % 64;
            set->words[from / 64] ^= ~(uint64_t)0 >> (64 - count) << from % 64;
        }
    }
    return changed;
}

/* Finds the first gap of `units` or more. Returns `units`, or else the longest length. */
GO_COLD_ static size_t segment_find_gap(const Segment *segment, size_t units, size_t *start) {
    size_t longest = 0, end = 0;
    while (longest < units && end < SEGMENT_UNITS) {
        *start = units_find(&segment->taken, end, SEGMENT_UNITS, false);
        size_t enough = *start + units < SEGMENT_UNITS ? *start + units : SEGMENT_UNITS;
        end = units_find(&segment->taken, *start, enough, true);
        longest = end - *start > longest ? end - *start : longest;
    }
    return longest;
}

static void segment_unlist(Segment *segment) {
    if (segment->link)
        *segment->link = segment->next;
    if (segment->next)
        segment->next->link = segment->link;
}

GO_COLD_ static void segment_relist(Segment *segment) {
    size_t start, gap = segment_find_gap(segment, BLOCK_MOST_UNITS, &start);
    Segment **lists = segment->yard->by_longest_gap[segment->dense];
    segment_unlist(segment);
    segment->link = &lists[gap];
    segment->next = *segment->link;
    if (segment->next)
        segment->next->link = &segment->next;
    *segment->link = segment;
}

GO_COLD_ static void segment_add_idle(Segment *segment, size_t from, size_t to) {
    Yard *yard = segment->yard;
    size_t added = units_mark(&segment->idle, from, to, true);
    segment->idle_units += added;
    yard->idle_units += added;
    if (segment->is_queued)
        return;
    segment->is_queued = true;
    segment->next_idle = NULL;
    *(yard->oldest_idle ? &yard->newest_idle->next_idle : &yard->oldest_idle) = segment;
    yard->newest_idle = segment;
}

GO_COLD_ static void segment_take(Segment *segment, size_t from, size_t to) {
    size_t reused = units_mark(&segment->idle, from, to, false);
    segment->idle_units -= reused;
    segment->yard->idle_units -= reused;
    segment->yard->taken_units += units_mark(&segment->taken, from, to, true);
    segment_relist(segment);
}

GO_COLD_ static void segment_give_up(Segment *segment, size_t from, size_t to) {
    segment->yard->taken_units -= units_mark(&segment->taken, from, to, false);
    segment_relist(segment);
}

/* Takes units for a block. If its end is the first to touch a huge page, the rest of that is idle.
 */
GO_COLD_ static void segment_take_for_block(Segment *segment, size_t from, size_t to) {
    size_t page = (to - 1) & ~(HUGE_UNITS - 1), page_end = page + HUGE_UNITS;
    if (segment->dense && units_find(&segment->taken, page, page_end, true) == page_end &&
        units_find(&segment->idle, page, page_end, true) == page_end)
        segment_add_idle(segment, page, page_end);
    segment_take(segment, from, to);
}

static bool segment_is_empty(const Segment *segment) {
    return units_find(&segment->taken, 1, SEGMENT_UNITS, true) == SEGMENT_UNITS;
}

/* Gives back its idle units. They count as taken while the yard's lock is given up. */
GO_COLD_ static void segment_discard_idle(Segment *segment) {
    Yard *yard = segment->yard;
    UnitSet idle = segment->idle;
    for (size_t from, to = 0; units_next_row(&idle, &from, &to);)
        segment_take(segment, from, to);
    go_brief_unlock_(&yard->lock);
    for (size_t from, to = 0; units_next_row(&idle, &from, &to);)
        go_pages_discard_((char *)segment + from * UNIT, (to - from) * UNIT);
    go_brief_lock_(&yard->lock);
    for (size_t from, to = 0; units_next_row(&idle, &from, &to);)
        segment_give_up(segment, from, to);
}

static void segment_unmap(Segment *segment) {
    Yard *yard = segment->yard;
    segment_unlist(segment);
    yard->idle_units -= segment->idle_units;
    go_brief_unlock_(&yard->lock);
    go_pages_unmap_((char *)segment, SEGMENT_BYTES);
    go_brief_lock_(&yard->lock);
    yard->segments--;
}

/* Leaves at most `allowance` units idle, and unlocks the yard. That may be the end of it. */
GO_COLD_ static void yard_trim_and_unlock(Yard *yard, size_t allowance) {
    while (yard->oldest_idle && (yard->idle_units > allowance || !allowance)) {
        Segment *segment = yard->oldest_idle;
        yard->oldest_idle = segment->next_idle;
        segment->is_queued = false;
        if (!segment_is_empty(segment) && segment->idle_units)
            segment_discard_idle(segment);
        if (segment_is_empty(segment) && !segment->is_queued)
            segment_unmap(segment);
    }
    bool is_finished = yard->is_abandoned && !yard->segments;
    go_brief_unlock_(&yard->lock);
    if (is_finished)
        free(yard);
}

/*
 * A program that has only grown its containers is unlikely to want their old blocks again. One that
 * has freed a container may well make another.
 */
static size_t yard_allowance(const Yard *yard, bool outgrown) {
    if (yard->is_abandoned)
        return 0;
    bool keeps = !outgrown || yard->has_seen_a_free;
    return yard->taken_units / 16 + (keeps ? GO_MIDDLE_KEPT_BYTES_ / UNIT : 0);
}

GO_COLD_ static void own_yard_before_fork(void) {
    go_brief_lock_(&own_yard_lock);
    if (own_yard)
        go_brief_lock_(&own_yard->lock);
}

GO_COLD_ static void own_yard_after_fork(void) {
    if (own_yard)
        go_brief_unlock_(&own_yard->lock);
    go_brief_unlock_(&own_yard_lock);
}

/* Returns it locked, or NULL if there is none and, even with `make`, none could be made. */
static Yard *own_yard_enter(bool make) {
    static uint32_t guards_forks;
    go_around_fork_(&guards_forks, own_yard_before_fork, own_yard_after_fork);
    go_brief_lock_(&own_yard_lock);
    if (!own_yard && make)
        own_yard = calloc(1, sizeof *own_yard);
    Yard *yard = own_yard;
    if (yard)
        go_brief_lock_(&yard->lock);
    go_brief_unlock_(&own_yard_lock);
    return yard;
}

static Segment *yard_add_segment(Yard *yard, bool dense) {
    yard->segments++;
    go_brief_unlock_(&yard->lock);
    Segment *segment = (void *)go_pages_map_aligned_(SEGMENT_BYTES, HUGE_UNITS * UNIT);
    if (segment) {
        go_pages_advise_((char *)segment, SEGMENT_BYTES, dense);
        segment->yard = yard;
        segment->dense = dense;
        segment->taken.words[0] = 1;
    }
    go_brief_lock_(&yard->lock);
    if (segment)
        segment_add_idle(segment, 1, dense ? HUGE_UNITS : 1);
    else
        yard->segments--;
    return segment;
}

static size_t units_for(size_t size) {
    return (GO_MIDDLE_OFFSET_ + size + UNIT - 1) / UNIT;
}

static BlockLabel *label_of(const void *block) {
    return (BlockLabel *)((const char *)block - GO_MIDDLE_OFFSET_);
}

static size_t label_unit(const BlockLabel *label) {
    return (size_t)((const char *)label - (const char *)label->segment) / UNIT;
}

GO_COLD_ void *go_middle_new_(size_t size, bool dense) {
    Yard *yard = own_yard_enter(true);
    if (!yard)
        return NULL;
    size_t units = units_for(size), start = 0;
    Segment *segment = NULL;
    for (size_t gap = units; !segment && gap <= BLOCK_MOST_UNITS; gap++)
        segment = yard->by_longest_gap[dense][gap];
    if (!segment)
        segment = yard_add_segment(yard, dense);
    if (segment) {
        segment_find_gap(segment, units, &start);
        segment_take_for_block(segment, start, start + units);
    }
    go_brief_unlock_(&yard->lock);
    if (!segment)
        return NULL;
    BlockLabel *label = (BlockLabel *)((char *)segment + start * UNIT);
    *label = (BlockLabel){segment, units, ~(uintptr_t)label};
    return (char *)label + GO_MIDDLE_OFFSET_;
}

bool go_middle_is_live_(const void *block, size_t size) {
    const BlockLabel *label = label_of(block);
    return label->seal == ~(uintptr_t)label && label->units == units_for(size);
}

static void segment_free_units(Segment *segment, size_t from, size_t to, bool outgrown) {
    segment_give_up(segment, from, to);
    segment_add_idle(segment, from, to);
    yard_trim_and_unlock(segment->yard, yard_allowance(segment->yard, outgrown));
}

GO_COLD_ bool go_middle_resize_(void *block, size_t size) {
    BlockLabel *label = label_of(block);
    Segment *segment = label->segment;
    size_t start = label_unit(label), old_end = start + label->units, end = start + units_for(size);
    go_brief_lock_(&segment->yard->lock);
    bool fits = end <= SEGMENT_UNITS && units_find(&segment->taken, old_end, end, true) == end;
    if (fits)
        label->units = end - start;
    if (end < old_end) {
        segment_free_units(segment, end, old_end, false);
        return true;
    }
    if (fits)
        segment_take_for_block(segment, old_end, end);
    go_brief_unlock_(&segment->yard->lock);
    return fits;
}

GO_COLD_ void go_middle_free_(void *block, GoMiddleEnd_ how) {
    BlockLabel *label = label_of(block);
    Segment *segment = label->segment;
    size_t start = label_unit(label);
    label->seal = 0;
    go_brief_lock_(&segment->yard->lock);
    segment->yard->has_seen_a_free |= how == GO_MIDDLE_FREED_;
    segment_free_units(segment, start, start + label->units, how == GO_MIDDLE_OUTGROWN_);
}

GO_COLD_ void go_middle_drop_kept_(void) {
    Yard *yard = own_yard_enter(false);
    if (yard)
        yard_trim_and_unlock(yard, 0);
}

/* The last block to be freed then takes the yard with it. */
GO_AT_UNLOAD_ GO_UNUSED_ static void own_yard_abandon(void) {
    go_brief_lock_(&own_yard_lock);
    Yard *yard = own_yard;
    own_yard = NULL;
    go_brief_unlock_(&own_yard_lock);
    if (yard) {
        go_brief_lock_(&yard->lock);
        yard->is_abandoned = true;
        yard_trim_and_unlock(yard, 0);
    }
}

#endif
