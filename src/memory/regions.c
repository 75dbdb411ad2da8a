/*
 * Regions are spread over *shelves* by their addresses, so that threads, whose stacks and heaps lie
 * apart, seldom want one lock. A region of up to 1 MiB goes on the shelf of the MiB in which it
 * starts, so an address need only be sought on the shelves of its own MiB and the one before. Each
 * further *level* does the same for regions 64 times as large.
 *
 * A shelf is a treap, ordered by start. Regions may lie within each other, so each also knows the
 * furthest end in its subtree.
 *
 * Addresses are kept as *places*, which count words, or else inverted. A leak checker would take a
 * plain address for a reference, and so miss an arena that was never freed.
 */
#include "regions.h"

#include <stdlib.h>

#include "../platform/atomic.h"
#include "../platform/process.h"
#include "traits.h"

#define SHELF_BITS 7
#define SHELF_COUNT (1 << SHELF_BITS)
#define SHELF_SPARES 2
#define LEVEL_FIRST_SHIFT 17 /* in places */
#define LEVEL_STEP 6

struct GoRegion_ {
    GoRegion_ *left, *right;
    uintptr_t start, end, furthest;
    uintptr_t used_from, used_to; /* these two change without the shelf's lock */
    struct Shelf *shelf;          /* NULL in a spare that is free */
    uintptr_t allocator;          /* inverted */
    const GoAlloc *stand_in;      /* if one was made */
    uintptr_t turn;               /* 0 unless doubtful. Of two that overlap, the later is alive. */
    GoRegion_ *guests, *next_guest, **guest_link;
};

typedef struct Shelf {
    _Alignas(GO_CACHE_LINE_) uint32_t lock;
    GoRegion_ *root;
    uintptr_t turns;
    GoRegion_ spares[SHELF_SPARES]; /* so that an arena on the stack needs no malloc */
} Shelf;

static Shelf shelves[SHELF_COUNT];
static uint32_t shelf_levels; /* how many have been used */

static uintptr_t place_of(const void *address) {
    return (uintptr_t)address / sizeof(void *);
}

static uint64_t place_hash(uint64_t place) {
    place *= UINT64_C(0x9E3779B97F4A7C15);
    return (place ^ place >> 32) * UINT64_C(0x9E3779B97F4A7C15);
}

static uint64_t level_span(uint32_t level) {
    return (uint64_t)1 << (LEVEL_FIRST_SHIFT + LEVEL_STEP * level);
}

static Shelf *shelf_at(uint64_t place, uint32_t level) {
    return &shelves[place_hash((place & ~(level_span(level) - 1)) + level) >> (64 - SHELF_BITS)];
}

static void shelves_lock_all(void) {
    for (int i = 0; i < SHELF_COUNT; i++)
        go_brief_lock_(&shelves[i].lock);
}

static void shelves_unlock_all(void) {
    for (int i = 0; i < SHELF_COUNT; i++)
        go_brief_unlock_(&shelves[i].lock);
}

static void shelves_open_level(uint32_t level) {
    static uint32_t lock, guards_forks;
    go_around_fork_(&guards_forks, shelves_lock_all, shelves_unlock_all);
    go_brief_lock_(&lock);
    if (GO_PEEK_(shelf_levels) <= level)
        GO_POKE_(shelf_levels, level + 1);
    go_brief_unlock_(&lock);
}

static GoRegion_ *treap_mend(GoRegion_ *top) {
    top->furthest = top->end;
    if (top->left && top->left->furthest > top->furthest)
        top->furthest = top->left->furthest;
    if (top->right && top->right->furthest > top->furthest)
        top->furthest = top->right->furthest;
    return top;
}

static bool treap_is_before(const GoRegion_ *a, const GoRegion_ *b) {
    return a->start != b->start ? a->start < b->start : (uintptr_t)a < (uintptr_t)b;
}

static bool treap_is_above(const GoRegion_ *a, const GoRegion_ *b) {
    return place_hash(a->start) > place_hash(b->start);
}

/* NOLINTBEGIN(misc-no-recursion): a treap's depth is logarithmic, and arenas nest but a few deep */

static GoRegion_ *treap_insert(GoRegion_ *top, GoRegion_ *region) {
    if (!top)
        return treap_mend(region);
    bool goes_left = treap_is_before(region, top);
    GoRegion_ **down = goes_left ? &top->left : &top->right;
    GoRegion_ *child = *down = treap_insert(*down, region);
    if (!treap_is_above(child, top))
        return treap_mend(top);
    GoRegion_ **back = goes_left ? &child->right : &child->left;
    *down = *back;
    *back = treap_mend(top);
    return treap_mend(child);
}

static GoRegion_ *treap_join(GoRegion_ *left, GoRegion_ *right) {
    if (!left || !right)
        return left ? left : right;
    if (treap_is_above(left, right)) {
        left->right = treap_join(left->right, right);
        return treap_mend(left);
    }
    right->left = treap_join(left, right->left);
    return treap_mend(right);
}

static GoRegion_ *treap_remove(GoRegion_ *top, const GoRegion_ *region) {
    if (top == region)
        return treap_join(top->left, top->right);
    GoRegion_ **down = treap_is_before(region, top) ? &top->left : &top->right;
    *down = treap_remove(*down, region);
    return treap_mend(top);
}

/* The best region so far around a place. It has copies, since a doubtful one may go at any time. */
typedef struct RegionFound {
    GoRegion_ *region;
    Shelf *shelf;
    uintptr_t size, turn;
} RegionFound;

/* A sure region is better than a doubtful one. Of sure ones the innermost is best. */
static bool region_is_better(const GoRegion_ *region, const RegionFound *found) {
    if (!found->region)
        return true;
    if (region->turn)
        return found->turn && region->turn > found->turn;
    return found->turn || region->end - region->start < found->size;
}

static void treap_search(GoRegion_ *top, uintptr_t place, RegionFound *found) {
    for (; top && place < top->furthest; top = top->left) {
        if (place < top->start)
            continue;
        if (GO_PEEK_(top->used_from) <= place && place < GO_PEEK_(top->used_to) &&
            region_is_better(top, found))
            *found = (RegionFound){top, top->shelf, top->end - top->start, top->turn};
        treap_search(top->right, place, found);
    }
}

void go_region_empty_(GoRegion_ *region) {
    for (GoRegion_ *guest = region ? region->guests : NULL, *next; guest; guest = next) {
        next = guest->next_guest;
        go_region_remove_(guest);
    }
}

/* The shelf is locked. */
static void shelf_drop(Shelf *shelf, GoRegion_ *region) {
    GO_POKE_(shelf->root, treap_remove(shelf->root, region));
    region->shelf = NULL;
    if ((uintptr_t)region - (uintptr_t)shelf->spares >= sizeof shelf->spares)
        free(region);
}

void go_region_remove_(GoRegion_ *region) {
    if (!region)
        return;
    go_region_empty_(region);
    if (region->guest_link)
        *region->guest_link = region->next_guest;
    if (region->next_guest)
        region->next_guest->guest_link = region->guest_link;
    Shelf *shelf = region->shelf;
    go_brief_lock_(&shelf->lock);
    shelf_drop(shelf, region);
    go_brief_unlock_(&shelf->lock);
}

/* NOLINTEND(misc-no-recursion) */

static void shelf_search(Shelf *shelf, uintptr_t place, RegionFound *found) {
    if (!GO_PEEK_(shelf->root))
        return;
    go_brief_lock_(&shelf->lock);
    treap_search(shelf->root, place, found);
    go_brief_unlock_(&shelf->lock);
}

static RegionFound region_around(const void *address) {
    RegionFound found = {NULL, NULL, 0, 0};
    uintptr_t place = place_of(address);
    for (uint32_t level = 0; level < GO_PEEK_(shelf_levels); level++) {
        shelf_search(shelf_at(place, level), place, &found);
        shelf_search(shelf_at(place - level_span(level), level), place, &found);
        if (found.region && !found.turn)
            break; /* those of later levels are larger */
    }
    return found;
}

/* Drops the doubtful region of an arena that was abandoned where a new one now starts. */
static void shelf_drop_abandoned(Shelf *shelf, uintptr_t start) {
    GoRegion_ *region = shelf->root;
    while (region && region->start != start)
        region = start < region->start ? region->left : region->right;
    /* Any stand-in stays, since it may serve a vec that only happened to lie there. */
    if (region && region->turn)
        shelf_drop(shelf, region);
}

static GoRegion_ *shelf_new_region(Shelf *shelf) {
    for (int i = 0; i < SHELF_SPARES; i++)
        if (!shelf->spares[i].shelf)
            return &shelf->spares[i];
    return malloc(sizeof(GoRegion_));
}

static GoRegion_ *region_list(const GoAlloc *allocator, const void *bytes, size_t size,
                              uintptr_t turn) {
    uintptr_t start = place_of(bytes), end = place_of((const char *)bytes + size);
    uint32_t level = 0;
    while (end - start > level_span(level))
        level++;
    if (level >= GO_PEEK_(shelf_levels))
        shelves_open_level(level);
    Shelf *shelf = shelf_at(start, level);
    go_brief_lock_(&shelf->lock);
    if (turn)
        shelf_drop_abandoned(shelf, start);
    GoRegion_ *region = shelf_new_region(shelf);
    if (region) {
        *region = (GoRegion_){.start = start,
                              .end = end,
                              .used_from = start,
                              .used_to = end,
                              .shelf = shelf,
                              .allocator = ~(uintptr_t)allocator,
                              .turn = turn};
        GO_POKE_(shelf->root, treap_insert(shelf->root, region));
    }
    go_brief_unlock_(&shelf->lock);
    return region;
}

GoRegion_ *go_region_add_(const GoAlloc *owner, const GoAlloc *parent, const void *start,
                          size_t size) {
    if (go_alloc_is_heap_(parent))
        return region_list(owner, start, size, 0);
    /* These bytes could end unseen. Whoever holds them answers for them. */
    RegionFound host = region_around(start);
    if (host.turn || (!host.region && go_alloc_is_arena_(parent)) || go_collector_around_(start))
        return NULL;
    GoRegion_ *region = region_list(owner, start, size, 0);
    if (region && host.region) {
        region->guest_link = &host.region->guests;
        region->next_guest = host.region->guests;
        if (region->next_guest)
            region->next_guest->guest_link = &region->next_guest;
        host.region->guests = region;
    }
    return region;
}

/* Buffers that overlap count their turns in one place, and those of two threads seldom do. */
GoRegion_ *go_region_add_doubtful_(const GoAlloc *stand_in, const void *start, size_t size) {
    Shelf *counter = shelf_at(place_of(start), 1);
    uintptr_t turn = (GO_PEEK_(counter->turns) + 2) | 1;
    GO_POKE_(counter->turns, turn);
    return region_list(stand_in, start, size, turn);
}

void go_region_use_(GoRegion_ *region, const void *from, const void *to) {
    if (region) {
        GO_POKE_(region->used_from, place_of(from));
        GO_POKE_(region->used_to, place_of(to));
    }
}

const GoAlloc *go_region_take_stand_in_(GoRegion_ *region) {
    const GoAlloc *stand_in = region ? region->stand_in : NULL;
    if (stand_in)
        region->stand_in = NULL;
    return stand_in;
}

const GoAlloc *go_region_allocator_(const void *address, const GoAlloc *(*make)(void)) {
    Shelf *shelf = GO_PEEK_(shelf_levels) ? region_around(address).shelf : NULL;
    if (!shelf)
        return NULL;
    RegionFound found = {NULL, NULL, 0, 0};
    const GoAlloc *allocator = NULL;
    go_brief_lock_(&shelf->lock);
    treap_search(shelf->root, place_of(address), &found);
    if (found.region) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        allocator = (const GoAlloc *)~found.region->allocator;
        if (!allocator && !found.region->stand_in)
            found.region->stand_in = make();
        if (!allocator)
            allocator = found.region->stand_in;
    }
    go_brief_unlock_(&shelf->lock);
    return allocator;
}
