#include <gobits/str.h>

char first(GoStr s) {
#if FAULT == 1 /* read-only */
    s.ptr[0] = 'x';
#endif
    return s.ptr[0];
}
