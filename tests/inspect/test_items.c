/* How pictures and dumps show unusual elements, keys and views. */
#include <math.h>

#include "inspect/capture.h"

typedef struct Wordy {
    GoStr first, second, third, fourth, fifth;
} Wordy;

GO_SLICE(Ints, int);
GO_SLICE(Doubles, double);
GO_SLICE(Floats, float);
GO_SLICE(LongDoubles, long double);
GO_SLICE(Pointers, void *);
GO_SET_STRUCT(Wordies, Wordy, first, second, third, fourth, fifth);

TEST(floats_show_enough_digits_to_read_back) {
    Doubles doubles = GO_SLICE_OF(Doubles, 0.1, 1.0 / 3, NAN);
    Floats floats = GO_SLICE_OF(Floats, 0.1F, 16777215.0F);
    LongDoubles wide = GO_SLICE_OF(LongDoubles, 2.5L);
    capture(GO_DRAW(out, doubles, floats, wide));
    assert_captured(" 0.1 0.33333333333333331 NaN\n");
    assert_captured(" 0.1 16777215\n");
    assert_captured(" 2.5\n");
}

TEST(pointers_show_as_addresses) {
    Pointers pointers = GO_SLICE_OF(Pointers, NULL);
    capture(GO_DRAW(out, pointers));
    assert_captured(" 0x0\n");
}

TEST(a_key_too_long_for_its_text_is_cut) {
    char bytes[40] = {0};
    GoStr escaped = go_str_view(bytes, sizeof bytes);
    Wordy key = {escaped, escaped, escaped, escaped, escaped};
    Wordies set = Wordies_from(NULL, &key, 1);
    capture(GO_MAP_DUMP(out, set, NULL));
    assert_captured("{first:\"\\x00");
    assert_captured("...");
    assert_null(strstr(captured, "fifth"));
    Wordies_free(&set);
}

TEST(a_view_with_no_name_gives_elements_but_no_row) {
    int storage[] = {7, 8, 9};
    Ints all = Ints_from(storage, 3), the_first = Ints_slice3(all, 0, 1, 2), nil = {NULL, 0, 0};
    GoView views[3] = {GO_VIEW(the_first), GO_VIEW(all), GO_VIEW(nil)};
    views[1].name = views[2].name = NULL;
    capture(go_draw_views(out, views, 3));
    assert_string_equal(captured, "the_first shares with none\n"
                                  "  index      0 1 2\n"
                                  "  value      7 8 9\n"
                                  "  the_first  = +    len 1, cap 2; append fits\n");
    capture(go_draw_views(out, &views[1], 1));
    assert_string_equal(captured, "  index  0 1 2\n"
                                  "  value  7 8 9\n");
}

TEST(an_append_may_overwrite_several_views) {
    int storage[] = {7, 8, 9};
    Ints a = Ints_from(storage, 3), b = Ints_slice(a, 1, 3), c = Ints_slice(a, 0, 1);
    capture(GO_DRAW(out, a, b, c));
    assert_captured("append overwrites a[1], b[0]\n");
}

TEST(a_string_with_no_pointer_is_empty_rather_than_nil) {
    GoStr zero = {NULL, 0};
    capture(GO_DRAW(out, zero));
    assert_string_equal(captured, "zero is empty: len 0\n");
}

TEST(a_negative_count_panics) {
    assert_panics(GO_PANIC_SIZE, "cannot draw -1 views: the limit is 64",
                  go_draw_views(stdout, NULL, -1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_show_enough_digits_to_read_back),
        cmocka_unit_test(pointers_show_as_addresses),
        cmocka_unit_test(a_key_too_long_for_its_text_is_cut),
        cmocka_unit_test(a_view_with_no_name_gives_elements_but_no_row),
        cmocka_unit_test(an_append_may_overwrite_several_views),
        cmocka_unit_test(a_string_with_no_pointer_is_empty_rather_than_nil),
        cmocka_unit_test(a_negative_count_panics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
