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

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_MAP(Squares, int, int);
GO_MAP(Groups, GoStr, Ints);
GO_MAP(Floats, double, int8_t);
GO_MAP_STRUCT(Grid, Point, Large, x, y);
GO_SET(Seen, uint64_t);
GO_SLICE(Buffers, GoBuffer);
GO_VEC(Lines, GO_OWNED(Buffers, go_buffer_free));
GO_MAP(Logins, GoStr, GO_OWNED(Lines, Lines_free));
GO_SYNC_MAP(SharedSquares, Squares);
GO_SYNC_MAP(SharedGroups, Groups);

GoStr word, no_word;
Ints part, nil_ints, broken = {NULL, 5, 2};
IntVec vec;
Lookalike lookalike;
Squares doubling, same_size, nil_map, empty_map;
Groups groups;
Floats floats;
Grid grid;
Seen seen;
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
    void *impl = memset(garbage, 0x5A, sizeof garbage);
    memcpy(&stale_map, &impl, sizeof impl);
    memcpy(&stale_shared, &impl, sizeof impl);
}

int main(void) {
    int storage[] = {1, 2, 3, 4, 5};
    word = go_str_slice(GO_STR("go\0\x1b\xff and more"), 0, 5);
    part = Ints_slice(Ints_from(storage, 5), 1, 3);
    IntVec_push(&vec, 7);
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
    fill_owners();
    fill_sync_maps();
    leave_garbage();
    SharedGroups_update(shared_groups, GO_STR("odd"), stop_under_lock, NULL);
    return 0;
}
