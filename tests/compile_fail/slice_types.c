/* Each error names the call, except under tcc, which names the two types. */
#include <gobits/vec.h>

typedef struct Point {
    int x, y;
} Point;
GO_SLICE(Ints, int);
GO_SLICE(Points, Point);
GO_VEC(IntVec, Ints);
GO_VEC(PointVec, Points);

void mix(GoArena *arena, Ints ints, Points points, IntVec *int_vec, PointVec *point_vec) {
    IntVec_extend(int_vec, Ints_append(arena, ints, 1));
    PointVec_push(point_vec, points.ptr[0]);
#if FAULT == 1 /* Ints_append|'struct Point' to 'int' */
    Ints_append(arena, ints, points.ptr[0]);
#elif FAULT == 2 /* Ints_copy|'struct Points' to 'struct Ints' */
    Ints_copy(ints, points);
#elif FAULT == 3 /* Ints_from|incompatible pointer type */
    Ints_from(points.ptr, 1);
#elif FAULT == 4 /* IntVec_push|incompatible pointer type */
    IntVec_push(point_vec, 1);
#elif FAULT == 5 /* Ints_at|'struct IntVec' to 'struct Ints' */
    Ints_at(*int_vec, 0);
#endif
}
