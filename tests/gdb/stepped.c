/* The program that `step` is tested on. */
#include <gobits.h>

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_MAP(Counts, GoStr, int);

static volatile int total;

/* These two are the program's own, although their names look like the library's. */
__attribute__((noinline)) static void go_home(int n) {
    total += n;
}

__attribute__((noinline)) static void Counts_report(int n_) {
    total += n_;
}

int main(void) {
    IntVec vec;
    IntVec_init(&vec, NULL);
    Counts counts = Counts_make(NULL, 0);
    Counts_put(counts, GO_STR("a"), 1);
    total += Counts_get(counts, GO_STR("a"));
    total += Counts_get(counts, GO_STR("b"));
    IntVec_push(&vec, total);
    total += (int)go_str_index(GO_STR("ab"), GO_STR("b"));
    go_home(*IntVec_at(&vec, 0));
    Counts_report(total);
    IntVec_free(&vec);
    Counts_free(&counts);
    return 0;
}
