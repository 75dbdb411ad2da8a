/* Dropping a result that is a call's only effect draws a warning, which is made an error here. */
#include <gobits/set.h>
#include <gobits/slice.h>

#if defined(__clang__) || __GNUC__ >= 11
#pragma GCC diagnostic error "-Wunused-result"
#elif FAULT
#error "this compiler cannot warn of an unused-result"
#endif

GO_MAP(Ages, int, int);
GO_MAP_EQUAL(Ages, GO_EQUAL);
GO_SET(Seen, int);

void use(Ages ages, Seen seen) {
    Ages_slot(ages, 1);
    Ages_delete(ages, 1);
    Seen_add(seen, 1);
#if FAULT == 1 /* unused-result */
    Ages_make(NULL, 0);
#elif FAULT == 2 /* unused-result */
    Ages_clone(NULL, ages);
#elif FAULT == 3 /* unused-result */
    Ages_get(ages, 1);
#elif FAULT == 4 /* unused-result */
    Ages_find(ages, 1);
#elif FAULT == 5 /* unused-result */
    Seen_has(seen, 1);
#elif FAULT == 6 /* unused-result */
    Ages_equal(ages, ages);
#endif
}
