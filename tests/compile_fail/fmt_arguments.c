#include <gobits.h>

typedef struct Point {
    int x, y;
} Point;

/* It has the size of a slice, and its fields in another order. */
typedef struct Lookalike {
    ptrdiff_t len;
    int *ptr;
    ptrdiff_t cap;
} Lookalike;

typedef struct Digest {
    uint8_t bytes[4];
} Digest;

static uint64_t hash_point(Point p, uint64_t seed) {
    return (uint64_t)p.x ^ seed;
}

static bool same_point(Point a, Point b) {
    return a.x == b.x;
}

GO_SLICE(Ints, int);
GO_SLICE(Grid, Ints);
GO_SLICE(Cube, Grid);
GO_SLICE(Cubes, Cube);
GO_SLICE(Points, Point);
GO_SLICE(Lookalikes, Lookalike);
GO_SET_CUSTOM(PointSet, Point, hash_point, same_point);
GO_SET_STRUCT(Digests, Digest, bytes);

struct All {
    Point point;
    Ints ints;
    Cube cube;
    Cubes cubes;
    Points points;
    Lookalikes lookalikes;
    PointSet point_set;
    Digests digests;
};

void print(struct All *all, GoArena *arena) {
    GO_PRINTLN(GO_FMT(all->cube), arena);
#if FAULT == 1 /* cannot_be_printed|cannot convert */
    GO_PRINTLN(all->point);
#elif FAULT == 2  /* wrap_a_container_in_GO_FMT|cannot convert */
    GO_PRINTLN(all->ints);
#elif FAULT == 3  /* cannot_be_printed|cannot convert */
    GO_PRINTLN(1.0L);
#elif FAULT == 4  /* impl_ */
    GO_PRINTLN(GO_FMT(all->points));
#elif FAULT == 5  /* GO_FMT_cannot_print|invalid array size */
    GO_PRINTLN(GO_FMT(all->cubes));
#elif FAULT == 6  /* GO_FMT_cannot_print|invalid array size */
    GO_PRINTLN(GO_FMT(all->lookalikes));
#elif FAULT == 7  /* GO_FMT_cannot_print|invalid array size */
    GO_PRINTLN(GO_FMT(all->point_set));
#elif FAULT == 8  /* GO_FMT_cannot_print|invalid array size */
    GO_PRINTLN(GO_FMT(all->digests));
#elif FAULT == 9  /* [Gg]eneric|go_fmt_format_|association */
    GO_PRINTF(7, 7);
#elif FAULT == 10 /* [Gg]eneric|go_fmt_to_|association */
    GO_FPRINTF(arena, "%d", 7);
#elif FAULT == 11 /* at_most_32_arguments */
    GO_PRINTLN(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
               24, 25, 26, 27, 28, 29, 30, 31, 32, 33);
#elif FAULT == 12 /* not_its_address|lvalue expected */
    GO_PRINTLN(GO_FMT(&all->ints));
#endif
}
