#include "store.h"

#include <gobits/fmt.h>
#include <gobits/sync_map.h>

#include <stdatomic.h>
#include <time.h>

#define KEYS_PER_SWEEP 2000

typedef struct Entry {
    GoBuffer value;
    int64_t expires; /* in milliseconds, or 0 for never */
} Entry;

static void drop_entry(Entry *entry) {
    go_buffer_free(&entry->value);
}

GO_MAP(EntryMap, GoStr, GO_OWNED(Entry, drop_entry));
GO_SYNC_MAP(Entries, EntryMap);

static Entries entries;
static atomic_size_t map_bytes, map_peak;

/* The heap, counted. The map calls it from one thread at a time. */
static void *resize_counting(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    (void)ctx;
    void *block = go_heap()->resize(go_heap()->ctx, ptr, old_size, new_size, align);
    if (block || !new_size)
        map_bytes += new_size - old_size;
    if (map_bytes > map_peak)
        map_peak = map_bytes;
    return block;
}

void store_open(void) {
    static const GoAlloc counted = {resize_counting, NULL};
    entries = Entries_make(&counted);
}

static int64_t milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool has_expired(const Entry *entry) {
    return entry->expires && entry->expires <= milliseconds();
}

typedef struct Loan {
    void (*use)(GoStr value, void *ctx);
    void *ctx;
    bool made;
} Loan;

static void lend(const Entry *entry, void *ctx) {
    Loan *loan = ctx;
    loan->made = !has_expired(entry);
    if (loan->made)
        loan->use(go_buffer_str(entry->value), loan->ctx);
}

bool store_get(GoStr key, void (*use)(GoStr value, void *ctx), void *ctx) {
    Loan loan = {use, ctx, false};
    Entries_visit(entries, key, lend, &loan);
    return loan.made;
}

Outcome store_set(GoStr key, GoStr value, int64_t life) {
    Entry entry = {.expires = life ? milliseconds() + life : 0};
    if (go_buffer_try_from(go_heap(), value, &entry.value) &&
        Entries_try_store(entries, key, entry))
        return DONE;
    drop_entry(&entry);
    return NO_MEMORY;
}

bool store_delete(GoStr key) {
    Entry entry;
    if (!Entries_load_and_delete(entries, key, &entry))
        return false;
    bool was_alive = !has_expired(&entry);
    drop_entry(&entry);
    return was_alive;
}

bool parse_integer(GoStr text, int64_t *out) {
    GoStr digits = go_str_trim_prefix(text, GO_STR("-"));
    bool plain = digits.len && digits.ptr[0] != '+' && (digits.ptr[0] != '0' || text.len == 1);
    return plain && go_str_atoi(text, out) == GO_NUM_OK;
}

typedef struct Increment {
    int64_t number;
    Outcome outcome;
} Increment;

static Outcome increment_entry(Entry *entry, bool alive, int64_t *number) {
    if (alive && !parse_integer(go_buffer_str(entry->value), number))
        return NOT_AN_INTEGER;
    if (*number == INT64_MAX)
        return TOO_LARGE;
    Entry next = {go_buffer_from(go_heap(), GO_STR("")), alive ? entry->expires : 0};
    if (!GO_TRY_FPRINTF(&next.value, "%d", ++*number))
        return NO_MEMORY;
    drop_entry(entry);
    *entry = next;
    return DONE;
}

static bool increment(Entry *entry, bool loaded, void *ctx) {
    Increment *job = ctx;
    job->outcome = increment_entry(entry, loaded && !has_expired(entry), &job->number);
    return loaded || job->outcome == DONE;
}

Outcome store_increment(GoStr key, int64_t *result) {
    Increment job = {0, NO_MEMORY};
    Entries_try_update(entries, key, increment, &job, NULL);
    *result = job.number;
    return job.outcome;
}

static bool expired_by(GoStr key, const Entry *entry, void *now) {
    (void)key;
    return entry->expires && entry->expires <= *(const int64_t *)now;
}

bool store_expire_some(void) {
    static GoSyncCursor cursor;
    int64_t now = milliseconds();
    return Entries_sweep(entries, &cursor, KEYS_PER_SWEEP, expired_by, &now) > KEYS_PER_SWEEP / 10;
}

StoreStats store_stats(void) {
    return (StoreStats){Entries_len(entries), map_bytes, map_peak};
}
