/* The names that the tables of docs/go-beside-c.md take for granted. */
#include <gobits.h>
#include <gobits/gc.h>
#include <gobits/unicode.h>

typedef struct Point {
    int x, y;
} Point;

static bool greater(int a, int b) {
    return a > b;
}

static bool test(int32_t rune, void *ctx) {
    return rune == *(const char *)ctx;
}

static void handler(GoPanicKind kind, const char *message) {
    fprintf(stderr, "panic %d: %s\n", kind, message);
}

/* Each line of a table is in a function of its own, which starts with these. */
#define VARIABLES                                                                                  \
    const GoAlloc *alloc = go_arena_allocator(arena);                                              \
    ptrdiff_t i = 1, lo = 1, hi = 2, max = 3, n = 2;                                               \
    Int4 a = {{4, 3, 2, 1}}, b = a;                                                                \
    Ints s = Int4_view(&a), t = Int4_view(&b);                                                     \
    int x = 7, *p = s.ptr, width;                                                                  \
    IntVec v;                                                                                      \
    IntVec_init(&v, alloc);                                                                        \
    IntVec_extend(&v, s);                                                                          \
    char cstr[] = "a,b", *ctx = cstr;                                                              \
    GoStr str = go_str(cstr), sub = GO_STR("a"), sep = GO_STR(","), key = sub, chars = sep;        \
    GoStr before, after;                                                                           \
    GoStrSlice parts = go_str_split(arena, str, sep);                                              \
    GoByteSlice bytes = go_str_to_bytes(arena, str);                                               \
    GoRuneSlice runes = go_str_to_runes(arena, str);                                               \
    GoBuilder out = go_builder_make(arena);                                                        \
    Counts m = Counts_from(alloc, &(Counts_entry){key, x}, 1);                                     \
    Seen seen = Seen_make(alloc, 0);                                                               \
    int32_t r = 0xE9;                                                                              \
    int64_t i64;                                                                                   \
    uint64_t u64, seed = 1;                                                                        \
    double f64;                                                                                    \
    bool ok;                                                                                       \
    GoNumError err = GO_NUM_SYNTAX
