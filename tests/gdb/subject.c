/* The program that the printers are tested on. gdb stops it in `ready`. */
#include <math.h>

#include <gobits.h>
#include <gobits/sync_map.h>

typedef struct Point {
    int8_t x;
    long y;
} Point;

typedef struct Large {
    int first;
    char rest[200];
} Large;

/* Not ours, although it has a slice's fields. */
typedef struct Lookalike {
    int *ptr;
    ptrdiff_t len, cap;
} Lookalike;

typedef struct Visit {
    Point at;
    int ids[2];
} Visit;

static uint64_t hash_length(const char *s, uint64_t seed) {
    return strlen(s) ^ seed;
}

static bool same_but_for_case(const char *a, const char *b) {
    return strlen(a) == strlen(b) && (*a | 0x20) == (*b | 0x20);
}

GO_SLICE(Ints, int);
GO_MAP(Counts, GoStr, int);
GO_SET_STRUCT(Visits, Visit, at.x, at.y, ids);
GO_MAP_CUSTOM(Letters, const char *, int, hash_length, same_but_for_case);
GO_VEC(IntVec, Ints);
GO_DEQUE(Queue, Ints);
GO_MAP(Squares, int, int);
GO_MAP(Groups, GoStr, Ints);
GO_MAP(Floats, double, int8_t);
GO_MAP_STRUCT(Grid, Point, Large, x, y);
GO_SET(Seen, uint64_t);
GO_SET(Masks, uint64_t);
GO_SLICE(Buffers, GoBuffer);
GO_VEC(Lines, GO_OWNED(Buffers, go_buffer_free));
GO_MAP(Logins, GoStr, GO_OWNED(Lines, Lines_free));
GO_ORDERED_MAP(Recent, Counts);
GO_ORDERED_MAP(Trail, Grid);
GO_SYNC_MAP(SharedSquares, Squares);
GO_SYNC_MAP(SharedGroups, Groups);

GoStr word, no_word, ends_in_nul = GO_STR_INIT("a\0");
Counts counts, lengths;
Recent recent, no_recent;
Trail trail;
Squares freed_map;
Visits visits;
Visit like_a_visit = {{1, 2}, {3, 4}}, unlike_a_visit = {{1, 2}, {3, 5}};
Letters letters;
char roomy[8] = "a", two_parts[] = "a\0b";
const char *no_text;
Ints part, nil_ints, broken = {NULL, 5, 2};
IntVec vec;
Queue queue, no_queue;
Lookalike lookalike;
Squares doubling, same_size, nil_map, empty_map;
Groups groups;
Floats floats;
Grid grid;
Seen seen;
Masks masks;
int oldest_key;
GoBuffer buffer, no_buffer;
GoBuilder builder;
Logins logins;
Point point = {'x', 2};
Ints stale, many;
GoStr stale_word;
Squares stale_map;
SharedSquares shared, nil_shared, cleared, stale_shared;
SharedGroups shared_groups;

static void ready(void) {}

static bool half_way(Squares m, GoMapGrowth growth) {
    GoMapStats stats = GO_MAP_STATS(m);
    return stats.growth == growth && stats.evacuated && stats.overflow_buckets;
}

static void leave_maps_mid_growth(void) {
    doubling = Squares_make_seeded(NULL, 0, 1);
    for (int key = 0; key < 400 || !half_way(doubling, GO_MAP_DOUBLING); key++)
        Squares_put(doubling, key, key * key);
    same_size = Squares_make_seeded(NULL, 0, 1);
    for (int key = 0; key < 300 || !half_way(same_size, GO_MAP_SAME_SIZE); key++) {
        if (key >= 200)
            Squares_delete(same_size, oldest_key++);
        Squares_put(same_size, key, key * key);
    }
}

static void fill_awkward_keys(void) {
    counts = Counts_make(NULL, 0);
    Counts_put(counts, GO_STR(""), 0);
    Counts_put(counts, GO_STR("a"), 1);
    Counts_put(counts, GO_STR("a\0b"), 2);
    Counts_put(counts, ends_in_nul, 3);
    Counts_put(counts, GO_STR("\xff\xc3\xa9"), 4);
    Counts_put(counts, GO_STR("a key that is too long to lie in its slot"), 5);
    lengths = Counts_make(NULL, 0);
    for (int len = 0; len <= 20; len++)
        Counts_put(lengths, go_str_slice(GO_STR("abcdefghijklmnopqrst"), 0, len), len);
    visits = Visits_make(NULL, 0);
    Visits_add(visits, (Visit){{1, 2}, {3, 4}});
    masks = Masks_make(NULL, 0);
    Masks_add(masks, UINT64_MAX);
    letters = Letters_make(NULL, 0);
    Letters_put(letters, "a", 1);
}

static void fill_ordered_maps(void) {
    no_recent = Recent_make(NULL, 0);
    recent = Recent_make(NULL, 0);
    Recent_put(recent, GO_STR("a"), 1);
    Recent_put(recent, GO_STR("gone"), 0);
    Recent_put(recent, GO_STR("ten bytes!"), 3);
    Recent_put(recent, GO_STR("b"), 2);
    Recent_touch(recent, GO_STR("a"));
    Recent_take_oldest(recent, NULL);
    trail = Trail_make(NULL, 0);
    Trail_slot(trail, point)->first = 43;
}

static void fill_owners(void) {
    buffer = go_buffer_from(NULL, GO_STR("unread"));
    builder = go_builder_make(go_arena_new(NULL));
    go_builder_write(&builder, GO_STR("built"));
    logins = Logins_make(NULL, 0);
    Lines_push(Logins_slot(logins, GO_STR("ann")), go_buffer_from(NULL, GO_STR("tty1")));
}

static void fill_sync_maps(void) {
    shared = SharedSquares_make(NULL);
    for (int key = 0; key < 3000; key++)
        SharedSquares_store(shared, key, key * key);
    shared_groups = SharedGroups_make(NULL);
    SharedGroups_store(shared_groups, GO_STR("odd"), part);
    /* As another thread finds it in the middle of a clear, before any shard has been emptied. */
    cleared = SharedSquares_make(NULL);
    SharedSquares_store(cleared, 1, 1);
    GO_SYNC_CORE_(cleared)->generation++;
}

static bool stop_under_lock(Ints *value, bool present, void *ctx) {
    (void)value, (void)ctx;
    ready();
    return present;
}

/* What a debugger finds in variables that are not yet, or no longer, in use. */
static void leave_garbage(void) {
    static int numbers[50000];
    static unsigned char garbage[16384];
    many = Ints_from(numbers, 50000);
    stale = many;
    stale_word = word;
    stale.len = stale.cap = stale_word.len = (ptrdiff_t)1 << (sizeof(void *) > 4 ? 40 : 30);
    Squares last_made = freed_map = Squares_make(NULL, 0);
    Squares_put(last_made, 1, 1);
    Squares_free(&last_made);
    void *impl = memset(garbage, 0x5A, sizeof garbage);
    memcpy(&stale_map, &impl, sizeof impl);
    memcpy(&stale_shared, &impl, sizeof impl);
}

int main(void) {
    int storage[] = {1, 2, 3, 4, 5};
    word = go_str_slice(GO_STR("go\0\x1b\xff and more"), 0, 5);
    part = Ints_slice(Ints_from(storage, 5), 1, 3);
    IntVec_push(&vec, 7);
    Queue_push_back(&queue, 2);
    Queue_push_front(&queue, 1);
    empty_map = Squares_make(NULL, 0);
    groups = Groups_make(NULL, 0);
    Groups_put(groups, GO_STR("odd"), part);
    floats = Floats_make(NULL, 0);
    Floats_put(floats, NAN, 'n');
    Floats_put(floats, 1.5, 'f');
    grid = Grid_make(NULL, 0);
    Grid_slot(grid, point)->first = 42;
    seen = Seen_make(NULL, 0);
    Seen_add(seen, 9);
    leave_maps_mid_growth();
    fill_awkward_keys();
    fill_ordered_maps();
    fill_owners();
    fill_sync_maps();
    leave_garbage();
    SharedGroups_update(shared_groups, GO_STR("odd"), stop_under_lock, NULL);
    return 0;
}
