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
GO_MAP_STRUCT(Places, Place, int, at.x, at.y);
GO_SLICE(Ints, int);
GO_MAP_VALUES(Ages, Ints);

#if FAULT == 1 /* use GO_MAP_STRUCT */
GO_MAP(Bad, Point, int);
#elif FAULT == 2 /* use GoStr or GO_MAP_CUSTOM */
GO_MAP(Bad, const char *, int);
#elif FAULT == 3 /* use GoStr or GO_SET_CUSTOM */
GO_SET(Bad, char *);
#elif FAULT == 4 /* list the fields of an inner struct */
GO_MAP_STRUCT(Bad, Place, int, at);
#elif FAULT == 5 /* for text use GoStr */
GO_MAP_STRUCT(Bad, Place, int, name);
#elif FAULT == 6 /* Ints cannot hold the keys of Ages */
GO_MAP_KEYS(Ages, Ints);
#elif FAULT == 7 /* use GO_ARRAY */
GO_SET(Bad, uint8_t[32]);
#elif FAULT == 8 /* use GO_ARRAY */
GO_MAP(Bad, int, int[2]);
#endif

int mix(Ages ages, Places places, Place place) {
#if FAULT == 9 /* Ages_put|to 'struct GoStr' */
    Ages_put(ages, "a C string", 1);
#elif FAULT == 10 /* Ages_len|'struct Places' to 'struct Ages' */
    Ages_len(places);
#endif
    return Ages_get(ages, GO_STR("gopher")) + Places_get(places, place);
}
