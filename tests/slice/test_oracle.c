/* Capacities, bounds and panic texts, against the tables recorded from Go. */
#include "ints.h"
#include "support/oracle.h"

static GoGrowth rule_named(const char *name) {
    if (!strcmp(name, "go1.22-pointers"))
        return GO_GROWTH_1_22_POINTERS;
    return strcmp(name, "go1.17") ? GO_GROWTH_1_18 : GO_GROWTH_1_17;
}

static bool is_filled(const void *ptr, size_t size, char byte) {
    const char *bytes = (const char *)ptr;
    return !size || (bytes[0] == byte && !memcmp(bytes, bytes + 1, size - 1));
}

static void check_append(GoArena *arena, const GoSliceType_ *type, ptrdiff_t len, ptrdiff_t cap,
                         ptrdiff_t added, ptrdiff_t new_cap) {
    size_t old_size = (size_t)len * type->size, added_size = (size_t)added * type->size;
    void *old = go_slice_allocate_(type, arena, len, cap, GO_OR_PANIC_);
    void *more = memset(go_arena_alloc(arena, added_size, 1), 2, added_size);
    GoRawSlice_ s = go_slice_raw_(memset(old, 1, old_size), len, cap);
    go_slice_append_(type, arena, &s, more, added, GO_OR_PANIC_);
    assert_int_equal(s.len, len + added);
    assert_int_equal(s.cap, new_cap);
    assert_non_null(s.ptr);
    assert_true(is_filled(old, old_size, 1) && is_filled(s.ptr, old_size, 1));
    assert_true(is_filled(go_element_(type, s.ptr, len), added_size, 2));
    assert_true(
        is_filled(go_element_(type, s.ptr, s.len), (size_t)(s.cap - s.len) * type->size, 0));
}

static void check_growth_table(GoArena *arena, const char *name) {
    Oracle row;
    for (oracle_open(&row, name); oracle_next(&row); go_arena_reset(arena)) {
        GoSliceType_ type = {(size_t)oracle_int(&row, 1), 1, rule_named(row.field[0])};
        ptrdiff_t len = (ptrdiff_t)oracle_int(&row, 2), cap = (ptrdiff_t)oracle_int(&row, 3);
        ptrdiff_t added = (ptrdiff_t)oracle_int(&row, 4), new_cap = (ptrdiff_t)oracle_int(&row, 5);
        assert_int_equal(go_grow_cap(type.growth, type.size, cap, len + added), new_cap);
        /* The few larger rows would take most of the time, and reach no other code. */
        if ((size_t)new_cap * type.size <= 128 << 10)
            check_append(arena, &type, len, cap, added, new_cap);
    }
}

ARENA_TEST(capacities_match_go) {
    check_growth_table(arena, "growth.tsv");
}

ARENA_TEST(pointer_capacities_match_go) {
    check_growth_table(arena, "growth_pointers.tsv");
}

typedef struct BoundsCase {
    const char *op;
    ptrdiff_t len, cap, i, j, k;
} BoundsCase;

static GoRawSlice_ run_bounds_case(GoArena *arena, BoundsCase c) {
    if (!strcmp(c.op, "make")) {
        GoSliceType_ type = {(size_t)c.i, 1, GO_GROWTH_1_18};
        void *ptr = go_slice_allocate_(&type, arena, c.len, c.cap, GO_OR_PANIC_);
        assert_true(ptr && is_filled(ptr, (size_t)c.cap * type.size, 0));
        return go_slice_raw_(ptr, c.len, c.cap);
    }
    Ints s = Ints_make(arena, c.len, c.cap);
    if (!strcmp(c.op, "index")) {
        int *element = Ints_at(s, c.i);
        assert_ptr_equal(element, s.ptr + c.i);
        return Ints_raw_(s);
    }
    Ints part = strcmp(c.op, "slice2") ? Ints_slice3(s, c.i, c.j, c.k) : Ints_slice(s, c.i, c.j);
    assert_ptr_equal(part.ptr, part.cap ? s.ptr + c.i : s.ptr);
    return Ints_raw_(part);
}

/* A 32-bit platform cannot express some rows. */
static bool fits_platform(const Oracle *row) {
    for (int column = 1; column <= 5; column++)
        if ((ptrdiff_t)oracle_int(row, column) != oracle_int(row, column))
            return false;
    return true;
}

static void check_bounds_row(GoArena *arena, const Oracle *row) {
    BoundsCase c = {row->field[0],
                    (ptrdiff_t)oracle_int(row, 1),
                    (ptrdiff_t)oracle_int(row, 2),
                    (ptrdiff_t)oracle_int(row, 3),
                    (ptrdiff_t)oracle_int(row, 4),
                    (ptrdiff_t)oracle_int(row, 5)};
    char outcome[64] = "";
    catch_panic(GoRawSlice_ s = run_bounds_case(arena, c); snprintf(
                    outcome, sizeof outcome, "ok %lld %lld", (long long)s.len, (long long)s.cap));
    assert_string_equal(caught_panic.happened ? caught_panic.message : outcome, row->field[6]);
}

ARENA_TEST(bounds_match_go) {
    Oracle row;
    int checked = 0;
    for (oracle_open(&row, "bounds.tsv"); oracle_next(&row); go_arena_reset(arena)) {
        if (strncmp(row.field[0], "str_", 4) != 0 && fits_platform(&row)) {
            check_bounds_row(arena, &row);
            checked++;
        }
    }
    assert_true(checked > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capacities_match_go),
        cmocka_unit_test(pointer_capacities_match_go),
        cmocka_unit_test(bounds_match_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
