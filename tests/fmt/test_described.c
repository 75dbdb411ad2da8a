/* Types that are described at run time, as an interpreter's are. */
#include "fmt/printed.h"

/* Here a value with items points to a list of them. */
static GoFmtValue_ listed_item(const GoFmtValue_ *whole, ptrdiff_t i) {
    return ((const GoFmtValue_ *)whole->as.ptr)[i];
}

static void listed_entries(const GoFmtValue_ *map, GoFmtEntry_ *out) {
    memcpy(out, map->as.ptr, (size_t)map->len * sizeof *out);
}

static const char *x_or_y(GO_UNUSED_ const GoFmtValue_ *whole, ptrdiff_t i) {
    return i ? "Y" : "X";
}

static GoFmtType_ described(GoFmtKind_ kind, const char *name, const GoFmtType_ *elem) {
    GoFmtType_ type = {kind,        false,  false,          0,    name, elem, elem,
                       listed_item, x_or_y, listed_entries, NULL, NULL};
    return type;
}

static GoFmtValue_ whole_of(const GoFmtType_ *type, const GoFmtValue_ *items, ptrdiff_t len) {
    GoFmtValue_ value = {type, {0}, len};
    value.as.ptr = items;
    return value;
}

TEST(structs_and_pointers_to_them) {
    GoFmtType_ point = described(GO_FMT_STRUCT_, "main.Point", NULL);
    GoFmtType_ pointer = described(GO_FMT_POINTER_, NULL, &point);
    GoFmtValue_ fields[2] = {go_fmt_int_(1), go_fmt_c_string_("a")};
    GoFmtValue_ p = whole_of(&point, fields, 2), at = whole_of(&pointer, &p, 0);
    assert_prints("{1 a} {X:1 Y:a} main.Point{X:1, Y:\"a\"} {1 %!d(string=a)}",
                  "%v %+[1]v %#[1]v %[1]d", p);
    assert_prints("&{1 a} &main.Point{X:1, Y:\"a\"} *main.Point", "%v %#[1]v %[1]T", at);
    assert_prints("%!p(main.Point={1 a})", "%p", p);

    fields[0] = go_fmt_nil_();
    fields[1] = whole_of(&pointer, NULL, 0);
    assert_prints("{<nil> <nil>} (*main.Point)(nil)", "%v %#v", p, fields[1]);
}

TEST(other_pointers_print_as_addresses) {
    GoArena *arena = go_arena_new(NULL);
    GoFmtType_ slice = described(GO_FMT_SLICE_, "[]any", NULL);
    GoFmtType_ pointer = described(GO_FMT_POINTER_, "*any", NULL);
    GoFmtValue_ one = go_fmt_int_(1), at_one = whole_of(&pointer, &one, 0);
    GoFmtValue_ inner = whole_of(&slice, &one, 1), at_inner = whole_of(&pointer, &inner, 0);
    assert_prints(go_str_to_cstr(arena, GO_SPRINTF(arena, "%p [%p]", &one, &inner)), "%v %v",
                  at_one, whole_of(&slice, &at_inner, 1));
    go_arena_free(arena);
}

TEST(struct_keys_are_in_the_order_of_their_fields) {
    GoFmtType_ point = described(GO_FMT_STRUCT_, "P", NULL);
    GoFmtType_ map = described(GO_FMT_MAP_, NULL, &point);
    GoFmtValue_ n[4] = {go_fmt_int_(1), go_fmt_int_(1), go_fmt_int_(-1), go_fmt_int_(2)};
    GoFmtValue_ entries[6] = {whole_of(&point, n, 2),     n[0], whole_of(&point, n + 1, 2), n[2],
                              whole_of(&point, n + 2, 2), n[3]};
    assert_prints("map[{-1 2}:2 {1 -1}:-1 {1 1}:1] map[P]P", "%v %[1]T",
                  whole_of(&map, entries, 3));
}

static GoStr error_text(GO_UNUSED_ const GoFmtValue_ *value) {
    return GO_STR("oh");
}

static uint64_t go_address(GO_UNUSED_ const GoFmtValue_ *value) {
    return UINT64_C(0xc000012000);
}

TEST(a_type_may_give_its_own_text_and_address) {
    GoFmtType_ error = described(GO_FMT_POINTER_, "*E", NULL);
    GoFmtType_ slice = described(GO_FMT_SLICE_, NULL, &error);
    error.string = error_text;
    error.address = go_address;
    GoFmtValue_ one = go_fmt_int_(1), e = whole_of(&error, &one, 0);
    assert_prints(" oh 6f68 [\"oh\"]", "%3v %[1]x %q", e, whole_of(&slice, &e, 1));
    assert_prints("0xc000012000 (*E)(0xc000012000) %!t(*E=0xc000012000) 0x0", "%p %#[1]v %[1]t %p",
                  e, whole_of(&error, NULL, 0));
}

TEST(a_value_that_holds_itself_ends) {
    GoFmtType_ slice = described(GO_FMT_SLICE_, "T", NULL);
    GoFmtValue_ self;
    self = whole_of(&slice, &self, 1);
    GO_FPRINTF(&printed, "%v", self);
    assert_int_equal(go_str_index(go_buffer_str(printed), GO_STR("%!v(TOODEEP)]")),
                     GO_FMT_DEPTH_MAX_);
    go_buffer_free(&printed);
}

TEST(print_parts_only_neighbours_that_are_not_strings) {
    GoFmtValue_ values[6] = {go_fmt_int_(1),           go_fmt_nil_(),  go_fmt_c_string_("a"),
                             go_fmt_str_(GO_STR("b")), go_fmt_int_(2), go_fmt_int_(3)};
    go_fmt_to_buffer_(&printed, GO_OR_PANIC_, GO_FMT_PRINT_, values, 6);
    assert_holds(&printed, "1 <nil>ab2 3");
    values[2] = go_fmt_c_string_("%q");
    go_fmt_to_buffer_(&printed, GO_OR_PANIC_, GO_FMT_PRINTF_, values + 2, 2);
    assert_holds(&printed, "\"b\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_and_pointers_to_them),
        cmocka_unit_test(other_pointers_print_as_addresses),
        cmocka_unit_test(struct_keys_are_in_the_order_of_their_fields),
        cmocka_unit_test(a_type_may_give_its_own_text_and_address),
        cmocka_unit_test(a_value_that_holds_itself_ends),
        cmocka_unit_test(print_parts_only_neighbours_that_are_not_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
