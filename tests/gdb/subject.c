/* The program that the printers are tested on. gdb stops it in `ready`. */
#include <math.h>

#include <gobits.h>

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
    Point point = {'x', 2};
    Grid_slot(grid, point)->first = 42;
    seen = Seen_make(NULL, 0);
    Seen_add(seen, 9);
    leave_maps_mid_growth();
    ready();
    return 0;
}
