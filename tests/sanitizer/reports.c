/*
 * A user's program keeps a pointer too long, and AddressSanitizer reports the read. Each case reads
 * the byte once while it lives, so that only the second read can be the one reported.
 */
#include "support/child.h"

#include <gobits/scanner.h>

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);
GO_MAP(Numbers, int64_t, int64_t);
GO_SET(Names, GoStr);

typedef struct Large {
    char bytes[200];
} Large;
GO_MAP(Larges, int, Large);

static const volatile char *watched;
static ptrdiff_t size; /* bytes or entries, by the case */
static const GoAlloc *alloc;
static void (*mistake)(void);

static void watch(const void *byte) {
    watched = (const volatile char *)byte;
    (void)*watched;
}

static void read_after_the_mistake(void) {
    mistake();
    fprintf(stderr, "%llx\n", (unsigned long long)(uintptr_t)watched);
    (void)*watched;
}

static void assert_reported(void (*which)(void), ptrdiff_t with_size) {
    mistake = which;
    size = with_size;
    Child child = run_in_child(read_after_the_mistake);
    const char *read = strstr(child.errors, "READ of size 1 at ");
    if (!child.status || !strstr(child.errors, "ERROR: AddressSanitizer") || !read ||
        strtoull(strstr(read, "0x"), NULL, 16) != strtoull(child.errors, NULL, 16))
        fail_msg("no report of the dead byte, at size %d:\n%s", (int)size, child.errors);
}

static GoArena *watch_in_arena(void) {
    GoArena *arena = go_arena_new(NULL);
    watch(GoByteSlice_make(arena, size, size).ptr + size - 1);
    return arena;
}

static void reset_the_arena(void) {
    go_arena_reset(watch_in_arena());
}

static void free_the_arena(void) {
    go_arena_free(watch_in_arena());
}

static void run_off_the_end(void) {
    watch_in_arena();
    watched++;
}

static void reset_an_arena_that_spilled(void) {
    static char buffer[512];
    GoArena *arena = go_arena_in(buffer, sizeof buffer, NULL);
    watch(go_str_repeat(arena, GO_STR("x"), size).ptr);
    go_arena_reset(arena);
}

TEST(arenas) {
    static const ptrdiff_t sizes[] = {5, 3001, 5000001};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_reported(reset_the_arena, sizes[i]);
        assert_reported(free_the_arena, sizes[i]);
        assert_reported(run_off_the_end, sizes[i]);
    }
    assert_reported(reset_an_arena_that_spilled, 1000);
}

static void print_a_dead_string(void) {
    GoArena *arena = go_arena_new(NULL);
    GoStr text = go_str_repeat(arena, GO_STR("x"), 5);
    fprintf(stderr, "alive: " GO_STR_FMT "\n", GO_STR_ARG(text));
    go_arena_reset(arena);
    fprintf(stderr, "dead: " GO_STR_FMT "\n", GO_STR_ARG(text));
}

TEST(printing) {
    Child child = run_in_child(print_a_dead_string);
    assert_non_null(strstr(child.errors, "alive: xxxxx"));
    assert_non_null(strstr(child.errors, "AddressSanitizer: use-after-poison"));
    assert_null(strstr(child.errors, "dead: "));
}

/* Go's Scanner.Text copies the line, so a port is apt to keep ours. */
static void scan_past_a_line(void) {
    FILE *file = tmpfile();
    fputs("the first line\nthe second line\n", file);
    rewind(file);
    static GoScanner lines;
    lines = go_scanner_from_file(NULL, file);
    go_scanner_next(&lines);
    watch(lines.str.ptr);
    go_scanner_next(&lines);
}

TEST(scanned_lines) {
    assert_reported(scan_past_a_line, 0);
}

/* In the home, in a run with others, and in a block of its own from the parent. */
static IntVec watch_a_vec_in_an_arena(void) {
    IntVec v;
    IntVec_init(&v, go_arena_allocator(go_arena_new(NULL)));
    IntVec_resize(&v, size);
    watch((char *)(v.ptr + v.cap) - 1);
    return v;
}

static void free_the_vec(void) {
    IntVec v = watch_a_vec_in_an_arena();
    IntVec_free(&v);
}

static void shrink_the_vec(void) {
    IntVec v = watch_a_vec_in_an_arena();
    IntVec_truncate(&v, size - 3);
    IntVec_shrink(&v);
}

static void run_off_the_vec(void) {
    watch_a_vec_in_an_arena();
    watched++;
}

TEST(an_arenas_allocator) {
    static const ptrdiff_t sizes[] = {17, 1000, 20000};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_reported(free_the_vec, sizes[i]);
        assert_reported(shrink_the_vec, sizes[i]);
        assert_reported(run_off_the_vec, sizes[i]);
    }
}

static Names names;

static GoStr watch_a_key(void) {
    GoStr name = go_str_repeat(go_arena_new(NULL), GO_STR("k"), size);
    names = Names_make(NULL, 0);
    Names_add(names, GO_STR("another"));
    Names_add(names, name);
    for (Names_iter it = Names_range(names); Names_next(&it);)
        if (it.key.len == size)
            watch(it.key.ptr);
    return name;
}

static void delete_the_key(void) {
    GoStr name = watch_a_key();
    Names_delete(names, name);
    Names_delete(names, GO_STR("another")); /* the key outlives its deletion by one write */
}

static void clear_the_keys(void) {
    watch_a_key();
    Names_clear(names);
}

static void shrink_the_keys(void) {
    watch_a_key();
    Names_shrink(names);
}

static void delete_a_large_value(void) {
    Larges larges = Larges_make(NULL, 0);
    watch(Larges_slot(larges, 1));
    Larges_delete(larges, 1);
}

TEST(copied_keys_and_large_values) {
    /* In the first slab, in the store's slabs, and in a block of its own. */
    static const ptrdiff_t sizes[] = {3, 200, 1000};
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_reported(delete_the_key, sizes[i]);
        assert_reported(clear_the_keys, sizes[i]);
        assert_reported(shrink_the_keys, sizes[i]);
    }
    assert_reported(delete_a_large_value, 0);
}

/* The first key is in a first bucket, since nothing came before it to fill one. */
static Numbers watch_a_value(void) {
    Numbers m = Numbers_make(alloc, size);
    watch(Numbers_slot(m, 0));
    return m;
}

static void grow_the_map(void) {
    Numbers m = watch_a_value();
    for (int64_t key = 1; key < size + size / 4; key++)
        Numbers_put(m, key, key);
}

static void reserve_in_the_map(void) {
    Numbers_reserve(watch_a_value(), 4 * size);
}

static void grow_the_vec(void) {
    IntVec v;
    IntVec_init(&v, alloc);
    IntVec_resize(&v, 8 * size);
    watch(IntVec_at(&v, 0));
    (void)Numbers_make(alloc, 0); /* in an arena, the newest block would grow in place */
    IntVec_resize(&v, v.cap + 1);
}

TEST(growth) {
    /* Full maps: in the header, in one block, and large enough for the heap to map. */
    static const ptrdiff_t sizes[] = {8, 13 << 4, 13 << 13};
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc *allocs[] = {NULL, go_heap_small_pages(), go_arena_allocator(arena)};
    for (ptrdiff_t i = 0; i < COUNT_OF(allocs) * COUNT_OF(sizes); i++) {
        alloc = allocs[i / COUNT_OF(sizes)];
        assert_reported(grow_the_map, sizes[i % COUNT_OF(sizes)]);
        assert_reported(reserve_in_the_map, sizes[i % COUNT_OF(sizes)]);
        assert_reported(grow_the_vec, sizes[i % COUNT_OF(sizes)]);
    }
    go_arena_free(arena);
}

/* What `*Numbers_slot(m, n) = compute(n)` does, if compute inserts. The map does not double. */
static void insert_while_holding_a_slot(void) {
    Numbers m = watch_a_value();
    for (int64_t key = 1; key <= (size > 100 ? 16 : 1); key++)
        Numbers_put(m, key, key);
}

TEST(any_insert_in_a_small_map) {
    alloc = NULL;
    assert_reported(insert_while_holding_a_slot, 0);
    assert_reported(insert_while_holding_a_slot, 100);
    assert_reported(insert_while_holding_a_slot, 1000);
}

/* Poison must not stay on memory that is handed out again, or on an array that append has left. */
static void make_no_mistake(void) {
    size = 3001;
    GoArena *arena = watch_in_arena();
    go_arena_reset(arena);
    Ints s = Ints_make(arena, size, size);
    (void)Ints_append(arena, s, 1);
    watch(Ints_at(s, size - 1));
    size = 3;
    delete_the_key();
    Names_add(names, GO_STR("new"));
    for (Names_iter it = Names_range(names); Names_next(&it);)
        watch(it.key.ptr);
}

TEST(right_use_is_not_reported) {
    assert_passes_in_child(make_no_mistake);
}

/* Naming the frames of each report would take most of this program's time. */
const char *__asan_default_options(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "symbolize=0";
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arenas),
        cmocka_unit_test(printing),
        cmocka_unit_test(scanned_lines),
        cmocka_unit_test(an_arenas_allocator),
        cmocka_unit_test(copied_keys_and_large_values),
        cmocka_unit_test(growth),
        cmocka_unit_test(any_insert_in_a_small_map),
        cmocka_unit_test(right_use_is_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
