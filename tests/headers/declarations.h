/* Every declaring macro, after a user's globals that a careless macro would shadow or capture. */
#ifndef TESTS_HEADERS_DECLARATIONS_H
#define TESTS_HEADERS_DECLARATIONS_H

#include <gobits.h>
#include <gobits/priority_queue.h>
#include <gobits/sync_map.h>

extern int a, b, i, j, k, m, n, p, s, t, v, x, y, it, lo, hi, max, len, cap, ptr, out, to, from;
extern int key, keys, val, value, hash, seed, equal, less, hint, size, count, type, name, result;
extern int map, set, vec, slice, arena, alloc, raw, core, slot, item, items, added, done, tmp;

typedef struct Point {
    double weight;
    GoStr label;
    char tag;
    uint8_t id[3];
} Point;

typedef struct Large {
    int64_t words[20];
} Large;

typedef struct Node Node;
typedef enum Colour { RED, GREEN } Colour;

static inline bool point_less(Point left, Point right) {
    return left.tag < right.tag;
}

static inline uint64_t large_hash(Large large, uint64_t state) {
    return go_int_hash((uint64_t)large.words[0], state);
}

static inline bool large_equal(Large left, Large right) {
    return left.words[0] == right.words[0];
}

GO_SLICE(Ints, int);
GO_SLICE_SORT(Ints, GO_LESS);
GO_SLICE_EQUAL(Ints, GO_EQUAL);
GO_VEC(IntVec, Ints);
GO_DEQUE(IntDeque, Ints);
GO_ARRAY(Int3, Ints, 3);
GO_ARRAY_EQUAL(Int3, GO_EQUAL);

GO_SLICE_WITH(Floats, float, GO_GROWTH_1_17);
GO_SLICE_SORT(Floats, GO_LESS);

GO_SLICE(Points, Point);
GO_SLICE_SORT_AS(ByTag, Points, point_less);
GO_VEC(PointVec, Points);

GO_SLICE(Names, const char *);
#define SAME_TEXT(left, right) (strcmp(left, right) == 0)
GO_SLICE_EQUAL(Names, SAME_TEXT);
GO_VEC(NameVec, Names);

GO_MAP(Squares, int, int);
GO_MAP_KEYS(Squares, Ints);
GO_MAP_VALUES(Squares, Ints);
GO_MAP(Counts, GoStr, const char *);
GO_MAP(Flags, double, bool);
GO_MAP_STRUCT(Grid, Point, Colour, tag, weight, label, id);
GO_MAP_CUSTOM(Bulky, Large, Large, large_hash, large_equal);

GO_SET(Bytes, uint8_t);
GO_SET(Colours, Colour);
GO_SET(Addresses, const void *);
GO_SET_STRUCT(Tags, Point, tag, weight, label, id);
GO_SET_CUSTOM(Borrowed, GoStr, go_str_hash, go_str_equal);

GO_SLICE(Constants, const int);
GO_MAP(Fixed, const GoStr, const char *const);
GO_MAP(Handlers, unsigned long, void (*)(int, int));
GO_MAP(Wide, long double, unsigned char);
GO_MAP(Links, int, struct Node *);
GO_SET(Callbacks, void (*)(int, int));

GO_SET(Visited, Node *const);
GO_SLICE_TYPE(Nodes, Node);
GO_VEC_TYPE(NodeVec, Nodes);
GO_MAP_TYPE(NodeMap, int64_t, Node);
GO_SET_TYPE(NodeSet, void *);
struct Node {
    Nodes siblings;
    NodeVec children;
    NodeMap links;
    NodeSet parents;
};
GO_SLICE_FUNCS(Nodes, Node);
GO_VEC_FUNCS(NodeVec, Nodes);
GO_MAP_FUNCS(NodeMap, int64_t, Node);
GO_SET_FUNCS(NodeSet, void *);

static inline bool int_less_with(int left, int right, void *context) {
    (void)context;
    return left < right;
}

GO_PRIORITY_QUEUE(Least, IntVec, GO_LESS);
GO_PRIORITY_QUEUE_WITH(LeastWith, IntVec, int_less_with);

GO_MAP_EQUAL(Squares, GO_EQUAL);

GO_ORDERED_MAP(Recent, Counts);

GO_SYNC_MAP(SharedSquares, Squares);
GO_SYNC_MAP_COMPARE(SharedSquares, GO_EQUAL);

/* usage.c has the matching definitions. */
GO_MAP(GO_EXTERN(Postings), GoStr, GO_OWNED(IntVec, IntVec_free, IntVec_try_clone));
GO_ORDERED_MAP(GO_EXTERN(RecentPostings), Postings);
GO_SLICE(Rows, IntVec);
GO_VEC(GO_EXTERN(RowVec), GO_OWNED(Rows, IntVec_free, IntVec_try_clone));
GO_DEQUE(GO_EXTERN(RowDeque), GO_OWNED(Rows, IntVec_free, IntVec_try_clone));
GO_SLICE_SORT_AS(GO_EXTERN(Ascending), Ints, GO_LESS);

#endif
