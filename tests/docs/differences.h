/* The names that the tables of docs/differences.md take for granted. */
#include <gobits.h>
#include <gobits/io.h>
#include <gobits/scanner.h>

#include <stdio.h>

typedef struct File {
    int64_t size;
} File;

GO_SLICE(Ints, int);
GO_SLICE(Rows, Ints);
GO_VEC(IntVec, Ints);
GO_MAP(Names, GoStr, GoStr);
GO_MAP(Groups, GoStr, IntVec);
GO_MAP(Owned, int, GO_OWNED(IntVec, IntVec_free));
GO_MAP(Memo, int, int);

GoArena *arena;
GoStr kept, key = GO_STR_INIT("key");
Ints s;
IntVec v;
Memo memo;
int x, age[] = {30, 10, 20};

bool is_kept(const char *text) {
    return go_str_equal(kept, go_str(text));
}

int fib(int n) {
    for (int i = 0; i < n; i++)
        Memo_put(memo, i, i < 2 ? i : Memo_get(memo, i - 1) + Memo_get(memo, i - 2));
    return Memo_get(memo, n - 1) + Memo_get(memo, n - 2);
}

int grow(void) {
    IntVec_resize(&v, 1000);
    return 7;
}

int apply(int first, int second) {
    return first - second;
}

void add(int element) {
    if (s.len < 100)
        s = Ints_append(arena, s, element);
}

int by_age(int a, int b, void *unused) {
    (void)unused;
    return age[a % 3] - age[b % 3];
}
