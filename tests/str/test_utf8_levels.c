/* Whole texts at each width of vector that the machine has, against a loop over their runes. */
#include "../../src/platform/cpu.h"
#include "str/helpers.h"

static void check_text(GoStr s) {
    GoRuneSlice runes = go_str_to_runes(arena, s);
    ptrdiff_t count = 0;
    bool valid = true, same = true;
    for (GoRuneIter it = go_str_range(s); go_rune_next(&it); count++) {
        valid &= it.rune != GO_RUNE_ERROR || it.width > 1;
        same &= count < runes.len && runes.ptr[count] == it.rune;
    }
    for (ptrdiff_t i = runes.len; i < runes.cap; i++)
        same &= runes.ptr[i] == 0;
    assert_true(same && runes.len == count && go_str_rune_count(s) == count &&
                go_str_valid(s) == valid);
}

/* Each pair comes before as many continuations as a lead there would need, at a place that moves.
 */
TEST(every_pair_of_bytes) {
    for (int level = GO_CPU_BASELINE_; go_cpu_use_(level); level++) {
        for (int pair = 0; pair < 0x10000; pair++, go_arena_reset(arena)) {
            char text[140];
            int first = pair >> 8, at = pair % 131;
            memset(text, 'a', sizeof text);
            text[at] = (char)first;
            text[at + 1] = (char)pair;
            memset(text + at + 2, 0x80, (size_t)(first >= 0xE0) + (first >= 0xF0));
            GoStr s = go_str_view(text, sizeof text), rest = go_str_view(text + at, 4);
            bool valid =
                first < 0x80 ? (pair & 0xFF) < 0x80 : go_str_decode(rest, 0, NULL) != GO_RUNE_ERROR;
            assert_int_equal(go_str_valid(s), valid);
        }
    }
}

TEST(texts_of_every_length_whole_cut_and_damaged) {
    static const char *const pieces[] = {
        "世",
        "a",
        "é",
        "😀",
        "\x7f",
        "\xdf\xbf",
        "\xef\xbf\xbf",
        "\xf4\x8f\xbf\xbf",
        ("a long run of ASCII, which is more than one vector of the widest kind can hold, "
         "and goes on until it is more than two of them can hold, and then for a few bytes more")};
    for (int level = GO_CPU_BASELINE_; go_cpu_use_(level); level++) {
        uint64_t seed = 1;
        for (int round = 0; round < 1500; round++, go_arena_reset(arena)) {
            ptrdiff_t kinds = 1 + below(&seed, COUNT_OF(pieces));
            GoStr s = random_text(&seed, pieces, kinds,
                                  1 + round % (kinds == COUNT_OF(pieces) ? 20 : 150));
            check_text(s);
            check_text(go_str_slice(s, 0, s.len - 1));
            check_text(go_str_slice(s, 0, s.len / 64 * 64));
            GoByteSlice damaged = go_str_to_bytes(arena, s);
            damaged.ptr[below(&seed, s.len)] = (uint8_t)below(&seed, 256);
            check_text(go_str_view_bytes(damaged));
        }
    }
}

TEST(a_rune_is_full_unless_it_is_cut_short) {
    for (int32_t rune = 0; rune <= GO_RUNE_MAX; rune += 61) {
        char bytes[GO_UTF8_MAX];
        for (int width = go_rune_encode(bytes, rune), len = 0; len <= width; len++)
            assert_int_equal(go_str_full_rune(go_str_view(bytes, len)), len == width);
    }
    for (GoStrIter it =
             go_str_fields_iter(S("\x80 \xc1 \xf5 \xe0\x9f \xed\xa0 \xf4\x90 \xf1\x80z"));
         go_str_next(&it);)
        assert_true(go_str_full_rune(it.str));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_bytes),
        cmocka_unit_test(texts_of_every_length_whole_cut_and_damaged),
        cmocka_unit_test(a_rune_is_full_unless_it_is_cut_short),
    };
    return RUN_STRING_TESTS(tests);
}
