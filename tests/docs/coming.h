/* The names that the tables of docs/coming-from.md take for granted. */
#include <gobits.h>

#include <stdlib.h>

typedef struct Point {
    int x, y;
} Point;

static void drop_text(char **text) {
    free(*text);
}

static uint64_t hash_text(const char *text, uint64_t seed) {
    return go_str_hash(go_str(text), seed);
}

static bool same_text(const char *a, const char *b) {
    return !strcmp(a, b);
}

/* What needs the types that the page declares. */
#define AFTER_DECLARATIONS                                                                         \
    static bool is_rare(Counts_entry entry, void *ctx) {                                           \
        return !ctx && entry.val < 10;                                                             \
    }

/* Each line of a table is in a function of its own, which starts with these. */
#define VARIABLES                                                                                  \
    const GoAlloc *alloc = go_arena_allocator(arena);                                              \
    GoStr key = GO_STR("key");                                                                     \
    int x = 7;                                                                                     \
    Counts m = Counts_from(alloc, &(Counts_entry){key, x}, 1);                                     \
    Recent recent = Recent_from(alloc, &(Recent_entry){key, x}, 1);                                \
    Borrowed borrowed = Borrowed_make_in(arena);                                                   \
    Symbols symbols = Symbols_make_in(arena);                                                      \
    Seen seen = Seen_make_in(arena);                                                               \
    IntVec v = {0};                                                                                \
    IntVec_push(&v, x);                                                                            \
    Queue queue = {0};                                                                             \
    GoBuffer buffer = {0};                                                                         \
    FILE *file = stdout
