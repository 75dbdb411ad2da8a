/* The sort for elements whose size is known only at run time. */
#include <gobits/internal/slice/quicksort.h>
#include <gobits/internal/slice/untyped.h>

typedef int (*CompareAny)(const void *a, const void *b, void *ctx);

static int ask_by_address(const void *a, const void *b, GoAnyFunction_ compare, void *ctx) {
    return ((CompareAny)compare)(a, b, ctx);
}

static void assign_bytes(void *to, const void *from, ptrdiff_t size) {
    go_move_(to, from, (size_t)size);
}

void go_sort_by_(void *ptr, ptrdiff_t len, size_t size, CompareAny compare, void *ctx) {
    GO_ASSERT_(size <= GO_SORT_BY_MAX_SIZE_);
    const GoRelation_ less =
        go_closure_(size, ask_by_address, assign_bytes, true, (GoAnyFunction_)compare, ctx);
    _Alignas(GO_SORT_BY_MAX_SIZE_) char held[GO_SORT_BY_MAX_SIZE_], spare[GO_SORT_BY_MAX_SIZE_];
    go_sort_(&less, ptr, len, held, spare);
}
