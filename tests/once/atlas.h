/*
 * Maps and sets that a C file and a C++ file share, with every form of key and of ownership.
 * map_definitions.c compiles their large functions.
 */
#ifndef TESTS_ONCE_ATLAS_H
#define TESTS_ONCE_ATLAS_H

#include <gobits.h>

typedef struct Place {
    GoStr name;
    double height;
    uint8_t survey[150]; /* which puts the key in a cell */
} Place;

GO_MAP(GO_EXTERN(Squares), int, int);
GO_MAP(GO_EXTERN(Counts), GoStr, int);
GO_MAP(GO_EXTERN(Names), GoStr, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone));
GO_MAP_STRUCT(GO_EXTERN(Notes), Place, GO_OWNED(GoBuffer, go_buffer_free), name, height, survey);
GO_MAP_CUSTOM(GO_EXTERN(Lands), GoStr, GO_OWNED(Names, Names_free, Names_try_clone), go_str_hash,
              go_str_equal);

GO_SET(GO_EXTERN(Heights), double);
GO_SET_STRUCT(GO_EXTERN(Places), Place, name, height, survey);
GO_SET_CUSTOM(GO_EXTERN(Labels), GoStr, go_str_hash, go_str_equal);

GO_ORDERED_MAP(GO_EXTERN(Diary), Names);

/* A recursive type, in two steps. */
GO_MAP_TYPE(GO_EXTERN(Tree), int, Tree);
static inline void prune(Tree *tree);
GO_MAP_FUNCS(GO_EXTERN(Tree), int, GO_OWNED(Tree, prune));
static inline void prune(Tree *tree) {
    Tree_free(tree);
}

typedef struct Atlas {
    Squares squares;
    Counts counts;
    Names names;
    Notes notes;
    Lands lands;
    Heights heights;
    Places places;
    Labels labels;
    Tree tree;
    Diary diary;
} Atlas;

enum { ATLAS_ENTRIES = 200 };

/* A different string for each n below ATLAS_ENTRIES, which lives as long as the program. */
static inline GoStr name_of(int n) {
    static const char zeros[ATLAS_ENTRIES] = {0};
    return go_str_view(zeros, n);
}

static inline Place place_of(int n) {
    Place place = {name_of(n), (double)n, {(uint8_t)n}};
    return place;
}

GO_BEGIN_C_
/* In map_filler.c, which is compiled in the other language. Leaves the even numbers in each map. */
void fill_atlas(const GoAlloc *alloc, Atlas *atlas);
GO_END_C_

#endif
