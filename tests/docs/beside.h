/* The names that the tables of docs/go-beside-c.md take for granted. */
#include <gobits.h>
#include <gobits/gc.h>
#include <gobits/sync_map.h>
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

static int compare(int a, int b, void *ctx) {
    (void)ctx;
    return (a > b) - (a < b);
}

static bool sooner(int a, int b, void *ctx) {
    return compare(a, b, ctx) < 0;
}

static bool same(int a, int b, void *ctx) {
    return compare(a, b, ctx) == 0;
}

static bool is_odd(int x, void *ctx) {
    return !same(x % 2, 0, ctx);
}

static bool reached(ptrdiff_t i, void *ctx) {
    return ((const char *)ctx)[i] != 'a';
}

static void moved(int *element, ptrdiff_t index, void *ctx) {
    (void)element, (void)index, (void)ctx;
}

static bool add_one(int *count, bool loaded, void *ctx) {
    (void)loaded, (void)ctx;
    return ++*count;
}

static void look(const int *count, void *ctx) {
    (void)count, (void)ctx;
}

static void consider(GoStr key, const int *count, void *ctx) {
    (void)key, (void)count, (void)ctx;
}

static bool has_expired(GoStr key, const int *count, void *ctx) {
    return sooner(*count, (int)key.len, ctx);
}

static int32_t mapping(int32_t rune, void *ctx) {
    return test(rune, ctx) ? -1 : rune;
}

/* What needs the types that the page declares. */
#define AFTER_DECLARATIONS                                                                         \
    static bool is_rare(Counts_entry entry, void *ctx) {                                           \
        return sooner(entry.val, 10, ctx);                                                         \
    }

/* One stream that all the lines share. */
static FILE *shared_file(void) {
    static FILE *file;
    if (!file)
        file = tmpfile();
    rewind(file);
    return file;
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
    int x = 7, *p = s.ptr, width, error;                                                           \
    IntVec v;                                                                                      \
    IntVec_init(&v, alloc);                                                                        \
    IntVec_extend(&v, s);                                                                          \
    Table table;                                                                                   \
    Table_init(&table, alloc);                                                                     \
    Table_push(&table, IntVec_clone(alloc, v));                                                    \
    char cstr[] = "a,b", *ctx = cstr;                                                              \
    GoStr str = go_str(cstr), sub = GO_STR("a"), sep = GO_STR(","), key = sub, chars = sep;        \
    GoStr before, after;                                                                           \
    GoStrSlice parts = go_str_split(arena, str, sep);                                              \
    GoByteSlice bytes = go_str_to_bytes(arena, str);                                               \
    GoStr text = go_str_view_bytes(bytes);                                                         \
    GoByteSlices pieces = go_bytes_split(arena, bytes, sep);                                       \
    GoBuffer buffer = go_buffer_from(alloc, str);                                                  \
    GoScanner lines = go_scanner_from_str(str);                                                    \
    FILE *file = shared_file();                                                                    \
    const char *path = "text";                                                                     \
    GoRuneSlice runes = go_str_to_runes(arena, str);                                               \
    GoBuilder out = go_builder_make(arena);                                                        \
    Counts m = Counts_from(alloc, &(Counts_entry){key, x}, 1);                                     \
    Counts other = Counts_clone(alloc, m);                                                         \
    Texts texts = Texts_make(alloc, 0);                                                            \
    Hits hits = Hits_make(alloc);                                                                  \
    Names names = Names_make(alloc, 0);                                                            \
    Symbols symbols = Symbols_make(alloc, 0);                                                      \
    Recent recent = Recent_make(alloc, 0);                                                         \
    Queue queue;                                                                                   \
    Queue_init(&queue, alloc);                                                                     \
    Queue_push_back(&queue, x);                                                                    \
    Seen seen = Seen_make(alloc, 0);                                                               \
    int32_t r = 0xE9;                                                                              \
    int64_t i64 = -7;                                                                              \
    uint64_t u64 = 7, seed = 1;                                                                    \
    double f64 = 0.5;                                                                              \
    bool ok = true;                                                                                \
    GoNumError err = GO_NUM_SYNTAX
