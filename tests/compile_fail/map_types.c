/* A key that the macro cannot hash names the macro that can. A wrong argument names the call. */
#include <gobits/set.h>
#include <gobits/slice.h>

typedef struct Point {
    int x, y;
} Point;
typedef struct Place {
    Point at;
    char name[8];
} Place;
GO_MAP(Ages, GoStr, int);
typedef struct Line {
    Point from, to;
} Line;
typedef struct Padded {
    char first;
    int64_t middle;
    uint8_t a, b, c, d;
    int16_t last;
} Padded;
GO_MAP_STRUCT(Lines, Line, int, to.y, from.x, from.y, to.x);
GO_SET_STRUCT(Rows, Padded, first, middle, a, b, c, d, last);
GO_SLICE(Ints, int);
GO_MAP_VALUES(Ages, Ints);

#if FAULT == 1 /* use GO_MAP_STRUCT */
GO_MAP(Bad, Point, int);
#elif FAULT == 2  /* use GoStr or GO_MAP_CUSTOM */
GO_MAP(Bad, const char *, int);
#elif FAULT == 3  /* use GoStr or GO_SET_CUSTOM */
GO_SET(Bad, char *);
#elif FAULT == 4  /* list the fields of an inner struct */
GO_MAP_STRUCT(Bad, Place, int, at);
#elif FAULT == 5  /* for text use GoStr */
GO_MAP_STRUCT(Bad, Place, int, name);
#elif FAULT == 6  /* Ints cannot hold the keys of Ages */
GO_MAP_KEYS(Ages, Ints);
#elif FAULT == 7  /* use GO_ARRAY */
GO_SET(Bad, uint8_t[32]);
#elif FAULT == 8  /* use GO_ARRAY */
GO_MAP(Bad, int, int[2]);
#elif FAULT == 11 /* list every field|negative */
GO_MAP_STRUCT(Bad, Point, int, x);
#elif FAULT == 12 /* list every field|negative */
GO_SET_STRUCT(Bad, Point, y);
#elif FAULT == 13 /* list every field|negative */
GO_SET_STRUCT(Bad, Line, from.x, from.y, to.y);
#elif FAULT == 14 /* list every field|negative */
GO_SET_STRUCT(Bad, Padded, first, middle, a, b, d, last);
#endif

int mix(Ages ages, Lines lines, Line line) {
#if FAULT == 9 /* Ages_put|to 'struct GoStr' */
    Ages_put(ages, "a C string", 1);
#elif FAULT == 10 /* Ages_len|'struct Lines' to 'struct Ages' */
    Ages_len(lines);
#elif FAULT == 15 /* GoSortedKeysNeedStringsOrNumbers_ */
    Lines_sorted_keys(go_arena_new(NULL), lines);
#endif
    return Ages_get(ages, GO_STR("gopher")) + Lines_get(lines, line);
}
