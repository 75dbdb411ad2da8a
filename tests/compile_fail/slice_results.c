/* Dropping a result that is a call's only effect draws a warning, which is made an error here. */
#include <gobits/slice.h>
#include <gobits/vec.h>

#if defined(__clang__) || __GNUC__ >= 11
#pragma GCC diagnostic error "-Wunused-result"
#elif FAULT
#error "this compiler cannot warn of an unused-result"
#endif

static void drop(int *x) {
    (void)x;
}

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_VEC(Handles, GO_OWNED(Ints, drop));

void use(GoArena *arena, Ints s, IntVec *v, Handles *handles, bool (*test)(int, void *)) {
    (void)Ints_append(arena, s, 1);
    Ints_at(s, 3);
    Ints_copy(s, s);
    IntVec_pop(v);
#if FAULT == 1 /* unused-result */
    Ints_append(arena, s, 1);
#elif FAULT == 2 /* unused-result */
    GO_APPEND(Ints, arena, s, 1, 2);
#elif FAULT == 3 /* unused-result */
    Ints_delete(s, 0, 1);
#elif FAULT == 4 /* unused-result */
    Ints_slice_from(s, 1);
#elif FAULT == 5 /* unused-result */
    Ints_delete_func(s, test, NULL);
#elif FAULT == 6 /* unused-result */
    Handles_pop(handles);
#endif
}
