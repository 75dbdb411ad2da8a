/* A deque is no vec and no slice, and never copies shallowly. */
#include <gobits/deque.h>
#include <gobits/priority_queue.h>

static void drop(int *x) {
    (void)x;
}

GO_SLICE(Ints, int);
GO_DEQUE(Queue, Ints);
GO_DEQUE(Handles, GO_OWNED(Ints, drop));

#if FAULT == 1 /* int_must_be_a_slice_type_declared_once_with_GO_SLICE */
GO_DEQUE(Other, int);
#elif FAULT == 2 /* Queue_must_be_a_vec_type_declared_once_with_GO_VEC */
GO_PRIORITY_QUEUE(Least, Queue, 0);
#elif FAULT == 3 /* only a declaration with GO_EXTERN.Queue. needs a _DEFINE|negative */
GO_DEQUE_DEFINE(Queue);
#elif FAULT == 4 /* ptr */
void loop(Queue queue) {
    GO_FOR_EACH(x, queue) {}
}
#elif FAULT == 5 /* give GO_OWNED a copy function */
#if defined(__clang__) || __GNUC__ >= 12
Handles twin(Handles handles) {
    return Handles_clone(NULL, handles);
}
#else
#error "here the call compiles, and panics: give GO_OWNED a copy function"
#endif
#endif
