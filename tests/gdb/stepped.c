/* The program that `step` is tested on. */
#include <gobits.h>

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_DEQUE(Queue, Ints);
GO_MAP(Counts, GoStr, int);
GO_ORDERED_MAP(Recent, Counts);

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
    Queue queue = {0};
    Queue_push_back(&queue, total);
    total += Queue_pop_front(&queue);
    Recent recent = Recent_make(NULL, 0);
    Recent_put(recent, GO_STR("a"), 1);
    total += *Recent_touch(recent, GO_STR("a"));
    Recent_take_oldest(recent, NULL);
    GO_PRINTF("%d %s %v\n", total, GO_STR("a"), GO_FMT(vec));
    go_home(*IntVec_at(&vec, 0));
    Counts_report(total);
    Recent_free(&recent);
    Queue_free(&queue);
    IntVec_free(&vec);
    Counts_free(&counts);
    return 0;
}
