/*
 * bdwgc's own list of roots holds a few thousand, and every container on the heap needs some. So we
 * keep hash tables of them, chosen by address so that threads seldom want one lock.
 *
 * The collector takes no lock, since it may have stopped the holder. Instead a table is fit to be
 * read after every store, and a thread that has taken something out waits for a scan that is under
 * way to end before that memory is freed.
 */
#include "roots.h"

#include <gc/gc.h>
#include <gc/gc_mark.h>
#include <stdlib.h>

#include "../platform/atomic.h"
#include "../platform/process.h"

#define ROOT_TABLE_BITS 6
#define ROOT_FIRST_SLOTS 16
#define ROOT_REMOVED ((const char *)1) /* NOLINT(performance-no-int-to-ptr) */

typedef struct Root {
    const char *start; /* NULL in a slot that was never used */
    size_t size;
} Root;

typedef struct RootSlots {
    size_t count; /* a power of two */
    Root slots[];
} RootSlots;

typedef struct RootTable {
    _Alignas(GO_CACHE_LINE_) uint32_t lock;
    RootSlots *slots;
    size_t live, used;
} RootTable;

static RootTable root_tables[1 << ROOT_TABLE_BITS];
static uint32_t scanning_process; /* 0 if none. A forked child must not wait for its parent. */
static GC_push_other_roots_proc earlier_roots;
static size_t earlier_least_between_scans;

static size_t root_hash(uintptr_t word) {
    return (size_t)((word * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

static RootTable *root_table_for(const void *start) {
    return &root_tables[root_hash((uintptr_t)start >> 20) % (1 << ROOT_TABLE_BITS)];
}

/* The slot that holds `start`, or else the unused one that ends the search. */
static Root *root_slot(RootSlots *slots, const char *start) {
    size_t i = root_hash((uintptr_t)start);
    while (slots->slots[i &= slots->count - 1].start && slots->slots[i].start != start)
        i++;
    return &slots->slots[i];
}

static void roots_await_scan(RootTable *table) {
    go_exchange_(&table->lock, 1); /* it is held; this puts our stores before the load below */
    for (uint32_t process; (process = GO_OBSERVE_(scanning_process));) {
        if (process != (uint32_t)go_process_id_())
            return;
        go_brief_pause_();
    }
}

static bool root_table_rebuild(RootTable *table) {
    size_t count = ROOT_FIRST_SLOTS;
    while (count < 4 * table->live)
        count *= 2;
    RootSlots *old = table->slots, *slots = calloc(1, sizeof *slots + count * sizeof(Root));
    if (!slots)
        return false;
    slots->count = count;
    for (size_t i = 0; old && i < old->count; i++)
        if (old->slots[i].start && old->slots[i].start != ROOT_REMOVED)
            *root_slot(slots, old->slots[i].start) = old->slots[i];
    GO_PUBLISH_(table->slots, slots);
    table->used = table->live;
    roots_await_scan(table);
    free(old);
    return true;
}

static void root_tables_lock(void) {
    for (int i = 0; i < 1 << ROOT_TABLE_BITS; i++)
        go_brief_lock_(&root_tables[i].lock);
}

static void root_tables_unlock(void) {
    for (int i = 0; i < 1 << ROOT_TABLE_BITS; i++)
        go_brief_unlock_(&root_tables[i].lock);
}

bool go_roots_add_(const void *start, size_t size) {
    static uint32_t guards_forks;
    go_around_fork_(&guards_forks, root_tables_lock, root_tables_unlock);
    RootTable *table = root_table_for(start);
    go_brief_lock_(&table->lock);
    bool has_room =
        (table->slots && table->used < table->slots->count / 2) || root_table_rebuild(table);
    if (has_room) {
        Root *root = root_slot(table->slots, start);
        table->live += !root->start;
        table->used += !root->start;
        GO_POKE_(root->size, size);
        GO_PUBLISH_(root->start, (const char *)start);
    }
    go_brief_unlock_(&table->lock);
    return has_room;
}

void go_roots_remove_(const void *start) {
    RootTable *table = root_table_for(start);
    go_brief_lock_(&table->lock);
    Root *root = table->slots ? root_slot(table->slots, start) : NULL;
    if (root && root->start) {
        GO_PUBLISH_(root->start, ROOT_REMOVED);
        table->live--;
        roots_await_scan(table);
    }
    go_brief_unlock_(&table->lock);
}

static void GC_CALLBACK roots_scan(void) {
    size_t bytes = 0;
    go_exchange_(&scanning_process, (uint32_t)go_process_id_());
    for (int table = 0; table < 1 << ROOT_TABLE_BITS; table++) {
        RootSlots *slots = GO_OBSERVE_(root_tables[table].slots);
        for (size_t i = 0; slots && i < slots->count; i++) {
            char *start = (char *)GO_OBSERVE_(slots->slots[i].start);
            if (start && start != ROOT_REMOVED) {
                size_t size = GO_PEEK_(slots->slots[i].size);
                GC_push_all_eager(start, start + size);
                bytes += size;
            }
        }
    }
    GO_PUBLISH_(scanning_process, 0);
    /* bdwgc spaces collections by how much they scan, and does not count these bytes. */
    GC_set_min_bytes_allocd(earlier_least_between_scans + bytes / GC_get_free_space_divisor());
    if (earlier_roots)
        earlier_roots();
}

static void *GC_CALLBACK roots_show_under_lock(void *shown) {
    if (*(bool *)shown) {
        earlier_roots = GC_get_push_other_roots();
        earlier_least_between_scans = GC_get_min_bytes_allocd();
        GC_set_push_other_roots(roots_scan);
    } else if (GC_get_push_other_roots() == roots_scan) {
        GC_set_push_other_roots(earlier_roots);
    }
    return NULL;
}

void go_roots_show_(bool shown) {
    GC_call_with_alloc_lock(roots_show_under_lock, &shown);
}
