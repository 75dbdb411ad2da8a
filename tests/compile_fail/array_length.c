#include <gobits/array.h>

GO_SLICE(Ints, int);
GO_ARRAY(Int2, Ints, 2);
GO_ARRAY(Int3, Ints, 3);
GO_ARRAY_EQUAL(Int2, GO_EQUAL);

typedef struct Point {
    int x, y;
} Point;
GO_SLICE(Points, Point);
GO_ARRAY(Segment, Points, 2);

#if FAULT == 1 /* invalid operand|no match for 'operator==' */
GO_ARRAY_EQUAL(Segment, GO_EQUAL);
#endif

bool same(Int2 a, Int2 b, Int3 c) {
#if FAULT == 2 /* incompatible type|cannot convert|operator=|overloaded '=' */
    a = c;
#elif FAULT == 3 /* Int2_equal|cannot convert 'struct Int3' */
    Int2_equal(a, c);
#endif
    return Int2_equal(a, b) && c.v[0];
}
