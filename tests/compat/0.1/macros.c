/* Every macro that declares no type. */
#include "declarations.h"
#include "expect.h"

#if GOBITS_VERSION_MAJOR * 10000 + GOBITS_VERSION_MINOR * 100 + GOBITS_VERSION_PATCH < 100
#error "the version must work in #if"
#endif

CONSTANT(GO_RUNE_ERROR, 0xFFFD);
CONSTANT(GO_RUNE_MAX, 0x10FFFF);
CONSTANT(GO_UTF8_MAX, 4);
CONSTANT(GO_BUCKET_SLOTS, 8);
CONSTANT(GO_MAP_CHAIN_LENGTHS, 8);
CONSTANT(GO_DUMP_LIMIT > 0, true);
CONSTANT(GO_DRAW_MAX >= 64, true);

static void use_arrays_and_slices(GoArena *arena) {
    GO_ARRAY_OF(Ints, a, 1, 2, 3);
    GO_ARRAY_OF_WITH(static const, Ints, primes, 2, 3, 5, 7);
    CONSTANT(GO_ARRAY_LEN(primes), 4);
    GO_ARRAY_AT(a, 1) = GO_ARRAY_AT(primes, 3);
    Ints s = GO_APPEND(Ints, arena, GO_ARRAY_SLICE(Ints, a, 1, 2), 8, 9);
    EXPECT(Ints_equal(s, GO_SLICE_OF(Ints, 7, 8, 9)));
    HAS_TYPE(GO_NEW(arena, struct point), struct point *);
    EXPECT(GO_NEW(arena, struct point)->y == 0);
}

static void use_strings(GoArena *arena) {
    static const GoStr name = GO_STR_INIT("go");
    GoStr both = GO_CONCAT(arena, name, GO_STR("bits"));
    GoStr text = go_str_printf(arena, GO_STR_FMT " " GOBITS_VERSION, GO_STR_ARG(both));
    EXPECT(go_str_has_prefix(text, GO_STR("gobits ")) && go_str_count(text, GO_STR(".")) == 2);
    EXPECT(go_str_equal(go_str_replace_all(arena, name, GO_STR("g"), GO_STR("n")), GO_STR("no")));
}

static void use_inspection(GoArena *arena) {
    Seen seen = Seen_make(go_arena_allocator(arena), 9);
    Seen_add(seen, 1);
    HAS_TYPE(GO_MAP_STATS(seen), GoMapStats);
    HAS_TYPE(GO_MAP_B(seen), int);
    HAS_TYPE(GO_MAP_CHECK(seen), const char *);
    EXPECT(GO_MAP_STATS(seen).count == 1 && GO_MAP_B(seen) == 1 && !GO_MAP_CHECK(seen));
    GoBucketIter bucket = GO_MAP_BUCKETS(seen);
    EXPECT(go_bucket_next(&bucket) && bucket.place == GO_BUCKET_CURRENT);
    GoDumpOptions options = {.limit = 1};
    EXPECT(GO_MAP_DUMP(stdout, seen, NULL) && GO_MAP_DUMP(stdout, seen, &options));
    EXPECT(strlen("" GO_MAP_MATCHING) > 0);

    Ints a = GO_SLICE_OF(Ints, 1, 2, 3), b = Ints_slice(a, 1, 2);
    GoView view = GO_VIEW(b);
    EXPECT(strcmp(view.name, "b") == 0 && go_view_shares(GO_VIEW(a), view));
    EXPECT(GO_DRAW(stdout, a, b));
}

int main(void) {
    GoArena *arena = go_arena_new(NULL);
    use_arrays_and_slices(arena);
    use_strings(arena);
    use_inspection(arena);
    go_arena_free(arena);
}
