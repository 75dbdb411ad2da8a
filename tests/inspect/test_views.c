/* Which slices and strings share storage, and the picture of it. */
#include "inspect/capture.h"

GO_SLICE(Ints, int);
GO_VEC(IntVec, Ints);

TEST(the_picture_of_a_reslice) {
    int storage[] = {1, 2, 3, 40, 5};
    Ints a = Ints_from(storage, 5), b = Ints_slice(a, 1, 3), c = Ints_slice3(a, 1, 3, 3);
    Ints none = {NULL, 0, 0}, empty = Ints_slice(a, 5, 5);
    capture(GO_DRAW(out, a, none, b, c, empty));
    assert_string_equal(captured, "a, b and c share storage\n"
                                  "  index  0 1 2  3 4\n"
                                  "  value  1 2 3 40 5\n"
                                  "  a      = = = == =  len 5, cap 5; append reallocates\n"
                                  "  b        = = ++ .  len 2, cap 4; append overwrites a[3]\n"
                                  "  c        = =       len 2, cap 2; append reallocates\n"
                                  "none is nil: len 0, cap 0; append reallocates\n"
                                  "empty is empty: len 0, cap 0; append reallocates\n");
}

TEST(views_are_grouped_through_a_third) {
    const GoStr whole = GO_STR("go \x1b\xff!");
    GoStr head = go_str_slice(whole, 0, 2), tail = go_str_slice(whole, 3, 6);
    assert_false(go_view_shares(GO_VIEW(head), GO_VIEW(tail)));
    capture(GO_DRAW(out, tail, head, whole));
    assert_string_equal(captured, "tail, head and whole share storage\n"
                                  "  index  0 1  2  3  4 5\n"
                                  "  value  g o 20 1b ff !\n"
                                  "  tail          == == =  len 3\n"
                                  "  head   = =             len 2\n"
                                  "  whole  = = == == == =  len 6\n");
}

TEST(long_storage_shows_the_edges) {
    static int storage[1000];
    Ints a = Ints_from(storage, 1000), b = Ints_slice3(a, 500, 501, 502);
    capture(GO_DRAW(out, a, b));
    assert_captured("  index  0 1 ~ 498 499 500 501 502 503 ~ 998 999\n");
    assert_captured("  b                    === +++                    len 1, cap 2; "
                    "append overwrites a[501]\n");
}

static void show_in_hex(char *text, size_t size, const void *item, GO_UNUSED_ void *ctx) {
    snprintf(text, size, "%x", (unsigned)*(const int *)item);
}

TEST(the_spare_capacity_of_a_vec_is_not_read) {
    IntVec v;
    IntVec_init(&v, NULL);
    IntVec_reserve(&v, 4);
    IntVec_push(&v, 255);
    GoView view = GO_VIEW(v);
    view.format = show_in_hex;
    capture(go_draw_views(out, &view, 1));
    assert_captured("v shares with none\n");
    assert_captured("  value  ff _ _ _");
    assert_captured("; append fits\n");
    IntVec_free(&v);
}

TEST(elements_of_two_sizes_are_drawn_as_bytes) {
    int storage[] = {0, -1};
    Ints ints = Ints_slice(Ints_from(storage, 2), 0, 1);
    GoByteSlice bytes = GoByteSlice_from((uint8_t *)storage + 2, 6);
    capture(GO_DRAW(out, ints, bytes));
    assert_captured("  value  00 00 00 00 ff ff ff ff\n");
    assert_captured("append overwrites bytes[2:6]\n");
}

static Ints random_part(Ints whole, uint64_t *seed) {
    ptrdiff_t max = (ptrdiff_t)(test_random(seed) % (uint64_t)(whole.len + 1));
    ptrdiff_t hi = (ptrdiff_t)(test_random(seed) % (uint64_t)(max + 1));
    return Ints_slice3(whole, (ptrdiff_t)(test_random(seed) % (uint64_t)(hi + 1)), hi, max);
}

TEST(a_real_append_overwrites_what_was_foretold) {
    GoArena *arena = go_arena_new(NULL);
    uint64_t seed = 1;
    int ones[] = {1, 1, 1}, hits = 0;
    for (int round = 0; round < 3000; round++) {
        Ints whole = Ints_make(arena, 10, 10);
        Ints a = random_part(whole, &seed), b = random_part(whole, &seed);
        ptrdiff_t n = round % 4, lo = 0, hi = 0;
        hits += go_view_overwrites(GO_VIEW(a), n, GO_VIEW(b), &lo, &hi);
        a = Ints_append_slice(arena, a, Ints_from(ones, n));
        for (ptrdiff_t i = 0; i < b.len; i++)
            assert_int_equal(b.ptr[i], lo <= i && i < hi);
    }
    assert_true(hits > 50);
    go_arena_free(arena);
}

TEST(too_many_views_panic) {
    assert_panics(GO_PANIC_SIZE, "cannot draw 65 views: the limit is 64",
                  go_draw_views(stdout, NULL, GO_DRAW_MAX + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_of_a_reslice),
        cmocka_unit_test(views_are_grouped_through_a_third),
        cmocka_unit_test(long_storage_shows_the_edges),
        cmocka_unit_test(the_spare_capacity_of_a_vec_is_not_read),
        cmocka_unit_test(elements_of_two_sizes_are_drawn_as_bytes),
        cmocka_unit_test(a_real_append_overwrites_what_was_foretold),
        cmocka_unit_test(too_many_views_panic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
