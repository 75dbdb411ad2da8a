/* Each type of argument, each verb and each fault of a format, with the text that Go gives. */
#include <locale.h>
#include <math.h>

#include "fmt/printed.h"

#ifdef WITH_UNICODE
#include <gobits/unicode.h>
#endif

TEST(each_c_type_has_a_go_type) {
    assert_prints("int8 int16 int int64", "%T %T %T %T", (signed char)1, (short)1, 1, 1LL);
    assert_prints("uint8 uint16 uint uint64", "%T %T %T %T", (uint8_t)1, (uint16_t)1, 1U, 1ULL);
    assert_prints(sizeof(long) == 8 ? "int64 uint64" : "int32 uint32", "%T %T", 1L, 1UL);
    assert_prints("float32 float64 bool", "%T %T %T", 1.0F, 1.0, (bool)1);
    assert_prints("string string unsafe.Pointer", "%T %T %T", "c", GO_STR("go"), state);
    assert_prints("uint8 251 -5", "%T %[1]d %d", (char)-5, (signed char)-5);
    assert_prints("  flo|<nil>", "%5.3T|%T", 1.0, (char *)NULL);
}

TEST(qualifiers_enums_and_bit_fields_print_as_their_values) {
    enum Colour { RED, GREEN } colour = GREEN;
    struct {
        unsigned small : 3;
        int negative : 5;
    } bits = {5, -3};
    const volatile int seven = 7;
    const GoStr name = GO_STR_INIT("go");
    char array[8] = "array";
    assert_prints("1 0 5 -3 7 go array", "%d %d %d %d %d %s %s", colour, RED, bits.small,
                  bits.negative, seven, name, array);
}

TEST(integers) {
    assert_prints("-9223372036854775808 18446744073709551615", "%d %v", INT64_MIN, UINT64_MAX);
    assert_prints("   42|42   |-0042|+42| 42|  042", "%5d|%-05d|%05d|%+d|% d|%05.3d", 42, 42, -42,
                  42, 42, 42);
    assert_prints("101 0b101 17 017 0 0o17 -ff 0XFF", "%b %#[1]b %o %#[2]o %#o %O %x %#X", 5, 15, 0,
                  15, -255, 255);
    assert_prints("|   |0x000000ff|0xff 255 7", "%.0d|%3.d|%#08x|%#v %#v %+v", 0, 0, 255, 255U, 255,
                  7);
}

TEST(runes) {
    assert_prints("a 世 \xef\xbf\xbd|  é", "%c %c %c|%3c", 'a', 0x4e16, -1, 0xe9);
    assert_prints("'世' '\\u4e16' '\\'' '\\n' '\\u00a0' '\\U0010ffff'", "%q %+[1]q %q %q %q %q",
                  0x4e16, '\'', '\n', 0xa0, 0x10ffff);
    assert_prints("U+0041 U+1F600 '😀' U+000A U+00000041 U+110000", "%U %#U %#U %.8U %#U", 'A',
                  0x1f600, '\n', 'A', 0x110000);
}

TEST(floats) {
    assert_prints("0.1 0.1 1e+06 100000 -0", "%v %v %v %v %v", 0.1, 0.1F, 1e6, 1e5, -0.0);
    assert_prints("2.500000 2.50 2.500000e+00 2E+00 2.5 2.5",
                  "%f %.2[1]F %[1]e %.0[1]E %[1]g %[1]G", 2.5);
    assert_prints("0x1.4p+01 0X1.4P+01 5629499534213120p-51", "%x %[1]X %[1]b", 2.5);
    assert_prints("-002.5|+2.5| 2.5|2.5   |", "%06v|%+g|% [2]g|%-06[2]g|", -2.5, 2.5);
    assert_prints("1.00000 1. 1.e+00 0.00000 0x1.0000p+00 0.0100",
                  "%#g %#.0[1]f %#.0[1]e %#g %#[1]x %#.3[3]g", 1.0, 0.0, 0.01);
    assert_prints("  +Inf|-Inf| Inf|   NaN|+NaN", "%06v|%f|% [1]f|%06[3]v|%+[3]f", (double)INFINITY,
                  -(double)INFINITY, (double)NAN);
}

TEST(strings) {
    assert_prints("  héé|hé   |000go", "%5s|%-5.2[1]s|%05v", GO_STR("héé"), "go");
    assert_prints("\"é\\x00\\xff\\\"\\\\\" \"\\u00e9\" `a\"\t` \"`\" \"\\ufeff\" \"\\n\" \"a\"",
                  "%q %+q %#q %#q %#q %#q %#v", GO_STR("é\0\xff\"\\"), "é", "a\"\t", "`",
                  "\xef\xbb\xbf", "\n", "a");
    assert_prints("6869ff 68 69 FF 0x6869 0x68 0x69 0xff|  |", "%x % [1]X %#.2[1]x %# [1]x|%2x|",
                  GO_STR("hi\xff"), "");
    GO_FPRINTF(&printed, GO_STR("\0%s"), GO_STR("a\0b"));
    assert_true(go_str_equal(go_buffer_str(printed), GO_STR("\0a\0b")));
    go_buffer_free(&printed);
}

TEST(a_precision_bounds_what_is_read_of_a_c_string) {
    const char unterminated[] = {'a', '\xc3', '\xa9'};
    assert_prints("aé 61c3a9 ab a\xe4", "%.2s %.3[1]x %.9s %.9s", unterminated, "ab", "a\xe4");
}

TEST(buffers_builders_and_bytes) {
    GoArena *arena = go_arena_new(NULL);
    GoBuffer buffer = go_buffer_from(NULL, GO_STR("buf"));
    GoBuilder builder = go_builder_make(arena);
    go_builder_write(&builder, GO_STR("build"));
    const GoBuffer *no_buffer = NULL;
    const GoBuilder *no_builder = NULL;
    assert_prints("buf buf build build <nil> <nil>", "%s %v %s %v %v %v", buffer, &buffer, builder,
                  &builder, no_buffer, no_builder);
    GoByteSlice nil = {NULL, 0, 0};
    assert_prints(
        "buf [98 117 102] 627566 \"buf\" []byte{0x62, 0x75, 0x66} []uint8 []byte(nil) \"\"",
        "%s %[1]v %[1]x %[1]q %#[1]v %[1]T %#v %[2]q", go_buffer_bytes(buffer), nil);
    go_buffer_free(&buffer);
    go_arena_free(arena);
}

/* NOLINTBEGIN(performance-no-int-to-ptr) */
TEST(booleans_and_pointers) {
    assert_prints("true false  true", "%t %v %5t", (bool)1, (bool)0, (bool)1);
    assert_prints("true false %!t(int=2) %!t(uint=1)", "%t %t %t %t", true, 1 > 2, 2, 1U);
    const int *some = (const int *)(uintptr_t)0xbeef, *none = NULL;
    assert_prints("0xbeef 0xbeef beef 48879 (unsafe.Pointer)(0xbeef)",
                  "%v %[1]p %#[1]p %[1]d %#[1]v", some);
    assert_prints("<nil> 0x0 (unsafe.Pointer)(nil)", "%v %[1]p %#[1]v", none);
    assert_prints("0xbeef %!s(unsafe.Pointer=0xbeef)", "%p %s", (const char *)(uintptr_t)0xbeef,
                  some);
}
/* NOLINTEND(performance-no-int-to-ptr) */

TEST(wrong_verbs_and_counts_are_shown) {
    assert_prints("%!d(string=x) %!s(int=1) %!d(float64=1.5) %!d(bool=true) %!s(<nil>)",
                  "%d %s %d %d %s", "x", 1, 1.5, (bool)1, (char *)NULL);
    assert_prints("%!p(int=1) %!w(int=2) %!n(int=3) %!世(int= 4) %!l(int=5)d", "%p %w %n %2世 %ld",
                  1, 2, 3, 4, 5);
    assert_prints("1 %!d(MISSING) 100%", "%d %d 100%%", 1);
    assert_prints("1%!(EXTRA string=x, <nil>)", "%d", 1, "x", (char *)NULL);
    assert_prints("%!(NOVERB)", "%");
    assert_prints("%!.(int=1)", "%.", 1);
    assert_prints("%!(NOVERB)%!(EXTRA int=1)", "%99999999999d", 1);
    assert_prints("", (char *)NULL);
}

TEST(stars_and_indexes) {
    assert_prints("    1|2    |3.14", "%*d|%*d|%.*f", 5, 1, -5, 2, 2U, 3.14159);
    assert_prints("%!(BADWIDTH)1 %!(BADWIDTH)2 %!(BADPREC)3 %!(BADPREC)%!d(MISSING)",
                  "%*d %*d %.*d %.*d", "x", 1, 1000001, 2, -1, 3);
    assert_prints("2 1 2| 12.00", "%[2]d %[1]d %d|%[5]*.[4]*[3]f", 1, 2, 12.0, 2, 6);
    assert_prints("%!d(BADINDEX) %!d(BADINDEX) %!d(BADINDEX) %!d(BADINDEX) %!d(BADINDEX)",
                  "%[2]d %[x]d %[1]2d %[1].2d %[d", 1);
}

TEST(arguments_are_evaluated_once_and_there_may_be_32) {
    int calls[3] = {0, 0, 0};
    GO_FPRINTF((calls[0]++, &printed), (calls[1]++, "%d"), ++calls[2]);
    assert_holds(&printed, "1");
    assert_true(calls[0] == 1 && calls[1] == 1 && calls[2] == 1);
    assert_prints("1 32", "%[1]d %[32]d", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                  18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32);
}

TEST(the_locale_changes_nothing) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8"))
        setlocale(LC_ALL, "C.UTF-8");
    assert_prints("1234567.5 \"é\" é", "%.1f %q %c", 1234567.5, "é", 0xe9);
    setlocale(LC_ALL, "C");
}

#ifdef WITH_UNICODE
/* U+1FAE8 is new in Unicode 15.0, and U+2FFC in 15.1. */
TEST(the_cores_printable_runes_are_those_of_unicode_15) {
    if (!go_rune_is_print(0x1fae8) || go_rune_is_print(0x2ffc))
        skip();
    for (int32_t rune = 0; rune < 0x33000; rune++) {
        go_buffer_reset(&printed);
        GO_FPRINTF(&printed, "%#U", rune);
        assert_int_equal(printed.ptr[printed.len - 1] == '\'', go_rune_is_print(rune));
    }
    go_buffer_free(&printed);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_c_type_has_a_go_type),
        cmocka_unit_test(qualifiers_enums_and_bit_fields_print_as_their_values),
        cmocka_unit_test(integers),
        cmocka_unit_test(runes),
        cmocka_unit_test(floats),
        cmocka_unit_test(strings),
        cmocka_unit_test(a_precision_bounds_what_is_read_of_a_c_string),
        cmocka_unit_test(buffers_builders_and_bytes),
        cmocka_unit_test(booleans_and_pointers),
        cmocka_unit_test(wrong_verbs_and_counts_are_shown),
        cmocka_unit_test(stars_and_indexes),
        cmocka_unit_test(arguments_are_evaluated_once_and_there_may_be_32),
        cmocka_unit_test(the_locale_changes_nothing),
#ifdef WITH_UNICODE
        cmocka_unit_test(the_cores_printable_runes_are_those_of_unicode_15),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
