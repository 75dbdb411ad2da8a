/* Every declaring macro. */
#ifndef COMPAT_DECLARATIONS_H
#define COMPAT_DECLARATIONS_H

#include <gobits.h>

struct point {
    int x, y;
};

static inline bool greater(int a, int b) {
    return a > b;
}

GO_SLICE(Ints, int);
GO_SLICE_WITH(OldInts, int, GO_GROWTH_1_17);
GO_SLICE_TYPE(Nodes, struct node);
GO_SLICE_TYPE(Links, struct node *);
GO_VEC_TYPE(NodeVec, Nodes);
GO_MAP_TYPE(Children, int, struct node);
GO_MAP_TYPE(ChildrenAt, struct point, struct node);
GO_MAP_TYPE(ChildrenNamed, GoStr, struct node);
GO_SET_TYPE(Marks, int);
GO_SET_TYPE(Places, struct point);
GO_SET_TYPE(Labels, GoStr);

struct node {
    Nodes nodes;
    Links links;
    NodeVec vec;
    Children children;
    ChildrenAt children_at;
    ChildrenNamed children_named;
    Marks marks;
    Places places;
    Labels labels;
};

GO_SLICE_FUNCS(Nodes, struct node);
GO_SLICE_FUNCS_WITH(Links, struct node *, GO_GROWTH_1_22_POINTERS);
GO_VEC_FUNCS(NodeVec, Nodes);
GO_MAP_FUNCS(Children, int, struct node);
GO_MAP_STRUCT_FUNCS(ChildrenAt, struct point, struct node, x, y);
GO_MAP_CUSTOM_FUNCS(ChildrenNamed, GoStr, struct node, go_str_hash, go_str_equal);
GO_SET_FUNCS(Marks, int);
GO_SET_STRUCT_FUNCS(Places, struct point, x, y);
GO_SET_CUSTOM_FUNCS(Labels, GoStr, go_str_hash, go_str_equal);

GO_SLICE_EQUAL(Ints, GO_EQUAL);
GO_SLICE_EDIT(Ints);
GO_SLICE_SORT(Ints, GO_LESS);
GO_SLICE_SORT_AS(Descending, Ints, greater);
GO_VEC(IntVec, Ints);
GO_ARRAY(Int4, Ints, 4);
GO_ARRAY_EQUAL(Int4, GO_EQUAL);

GO_MAP(Counts, GoStr, int);
GO_MAP_KEYS(Counts, GoStrSlice);
GO_MAP_VALUES(Counts, Ints);
GO_MAP_STRUCT(Grid, struct point, double, x, y);
GO_MAP_CUSTOM(Names, GoStr, void *, go_str_hash, go_str_equal);
GO_SET(Seen, int);
GO_MAP_KEYS(Seen, Ints);
GO_SET_STRUCT(Visited, struct point, x, y);
GO_SET_CUSTOM(Words, GoStr, go_str_hash, go_str_equal);

#endif
