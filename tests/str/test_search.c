/* Searching, trimming, splitting and replacing, against the plainest code that does the same. */
#include "../src/platform/cpu.h"
#include "str/helpers.h"

GO_BEGIN_C_
#include "../../src/strings/two_way.h"
GO_END_C_

static bool occurs_at(GoStr s, GoStr sub, ptrdiff_t at) {
    for (ptrdiff_t i = 0; i < sub.len; i++) {
        if (at + i >= s.len || s.ptr[at + i] != sub.ptr[i])
            return false;
    }
    return true;
}

static void check_search(GoStr s, GoStr sub) {
    ptrdiff_t first = -1, last = -1, count = 0;
    for (ptrdiff_t at = 0, free_from = 0; at < s.len; at++) {
        if (!occurs_at(s, sub, at))
            continue;
        first = first < 0 ? at : first;
        last = at;
        if (at >= free_from) {
            count++;
            free_from = at + sub.len;
        }
    }
    assert_int_equal(go_str_index(s, sub), first);
    assert_int_equal(go_str_last_index(s, sub), last);
    assert_int_equal(go_two_way_(s, sub, false), first);
    assert_int_equal(go_two_way_(s, sub, true), last);
    assert_int_equal(go_str_count(s, sub), count);
    assert_int_equal(go_str_contains(s, sub), count > 0);
    assert_int_equal(go_str_has_prefix(s, sub), first == 0);
    assert_int_equal(go_str_has_suffix(s, sub), count && last == s.len - sub.len);
    if (sub.len == 1) {
        assert_int_equal(go_str_index_byte(s, sub.ptr[0]), first);
        assert_int_equal(go_str_last_index_byte(s, sub.ptr[0]), last);
    }
}

TEST(search_finds_what_a_plain_loop_does) {
    static const char *const pieces[] = {
        "a",
        "b",
        "aaaaaaaaaaaaaaaaaaaaaaaa",
        "abababababababab",
        "\xff",
        "----------------------------------------------------------------------------------------"};
    uint64_t seed = 1;
    for (int round = 0; round < 12000; round++, go_arena_reset(arena)) {
        ptrdiff_t among = 2 + round % 5;
        GoStr s = random_text(&seed, pieces, among, below(&seed, among == 2 ? 150 : 25));
        check_search(s, random_text(&seed, pieces, among, 1 + below(&seed, among == 2 ? 12 : 4)));
        if (s.len) {
            ptrdiff_t lo = below(&seed, s.len);
            check_search(s, go_str_slice(s, lo, lo + 1 + below(&seed, s.len - lo)));
        }
    }
}

TEST(search_crosses_long_stretches_without_the_first_byte) {
    static const char *const pieces[] = {"a", "ab", "abc"};
    uint64_t seed = 5;
    for (int round = 0; round < 300; round++, go_arena_reset(arena)) {
        GoStr s = S("");
        for (ptrdiff_t n = below(&seed, 12); n >= 0; n--)
            s = GO_CONCAT(arena, s, go_str_repeat(arena, S("-"), below(&seed, 2000)),
                          random_text(&seed, pieces, 2 + (n == 0), below(&seed, 2)));
        check_search(s, S("abc"));
    }
}

/* Each text is an allocation of its own, so that ASan sees a load past either end. */
TEST(a_lone_match_is_found_at_each_place_of_each_length) {
    const GoStr sub = S("abc");
    for (ptrdiff_t len = sub.len; len < 720; len++) {
        char *text = (char *)malloc((size_t)len);
        assert_non_null(text);
        memset(text, '-', (size_t)len);
        GoStr s = go_str_view(text, len);
        assert_int_equal(go_str_index(s, sub), -1);
        for (ptrdiff_t at = 0; at + sub.len <= len; at++) {
            memcpy(text + at, sub.ptr, (size_t)sub.len);
            assert_int_equal(go_str_index(s, sub), at);
            text[at] = '-';
        }
        free(text);
    }
}

/* Comparing at every place would take 10^12 steps. */
TEST(search_finishes_on_repetitive_input) {
    GoStr run = go_str_repeat(arena, S("a"), 1 << 19), hay = go_str_repeat(arena, run, 4);
    GoStr sub = GO_CONCAT(arena, run, S("b"), run), s = GO_CONCAT(arena, hay, S("b"), hay);
    assert_int_equal(go_str_index(hay, sub), -1);
    assert_int_equal(go_str_last_index(hay, sub), -1);
    assert_int_equal(go_str_index(s, sub), hay.len - run.len);
    assert_int_equal(go_str_last_index(s, sub), hay.len - run.len);
}

TEST(empty_operands_and_cuts) {
    GoStr nil = {NULL, 0}, before, after;
    assert_int_equal(go_str_index(nil, nil), 0);
    assert_int_equal(go_str_index(nil, S("ab")), -1);
    assert_int_equal(go_str_last_index(S("abc"), nil), 3);
    assert_int_equal(go_str_last_index_byte(nil, 0), -1);
    assert_int_equal(go_str_count(S("\xc3\xa9\xff"), nil), 3);
    assert_int_equal(go_str_count(S("a\0"), S("\0")), 1);
    assert_true(go_str_cut(S("k==v==w"), S("=="), &before, &after));
    assert_str(before, S("k"));
    assert_str(after, S("v==w"));
    assert_false(go_str_cut(S("k"), S("="), &before, &after));
    assert_str(before, S("k"));
    assert_str(after, nil);
    assert_true(go_str_cut(nil, nil, NULL, NULL));
    assert_true(go_str_cut_prefix(S("abc"), S("ab"), &after));
    assert_str(after, S("c"));
    assert_false(go_str_cut_prefix(S("abc"), S("bc"), &after));
    assert_str(after, S("abc"));
    assert_true(go_str_cut_suffix(S("abc"), S("bc"), &before));
    assert_str(before, S("a"));
    assert_false(go_str_cut_suffix(S("abc"), S("abcd"), &before));
    assert_true(go_str_cut_suffix(nil, nil, &before));
}

TEST(runes_are_found_whole) {
    assert_int_equal(go_str_index_rune(S("a\xe4\xb8\x96"), 0x4E16), 1);
    assert_int_equal(go_str_index_rune(S("a\xe4\xb8\x96"), 0xB8), -1);
    assert_int_equal(go_str_index_rune(S("a\xe4\xb8"), GO_RUNE_ERROR), 1);
    assert_int_equal(go_str_index_rune(S("a\xef\xbf\xbd"), 0xD800), -1);
    assert_false(go_str_contains_rune(S("abc"), GO_RUNE_ERROR));
}

/* Every white space of Unicode, some near misses, and invalid bytes. */
static const char *const alphabet[] = {"a",
                                       " ",
                                       ",",
                                       "0123456789012345678901234567890",
                                       "\n",
                                       "\t",
                                       "\v",
                                       "\f",
                                       "\r",
                                       "\x08",
                                       "\x0e",
                                       "\x1f",
                                       "\xc2\x85",
                                       "\xc2\xa0",
                                       "\xe1\x9a\x80",
                                       "\xe2\x80\x80",
                                       "\xe2\x80\x8a",
                                       "\xe2\x80\xa8",
                                       "\xe2\x80\xa9",
                                       "\xe2\x80\xaf",
                                       "\xe2\x81\x9f",
                                       "\xe3\x80\x80",
                                       "\xe2\x80\x8b",
                                       "\xe3\x80\x81",
                                       "\xc3\xa0",
                                       "\xef\xbf\xbd",
                                       "\xf0\x9f\x80\x80",
                                       "\xe3",
                                       "\xe2\x80",
                                       "\x80",
                                       "\xa0"};

static GoStr random_mixture(uint64_t *seed, ptrdiff_t most) {
    ptrdiff_t among = below(seed, 2) ? COUNT_OF(alphabet) : 2 + below(seed, 8);
    return random_text(seed, alphabet, among, below(seed, most + 1));
}

TEST(white_space_is_unicodes) {
    int spaces = 0;
    for (int32_t rune = -1; rune < 0x10000; rune++)
        spaces += go_rune_is_space(rune);
    assert_int_equal(spaces, 25);
    assert_str(go_str_trim_space(S("\xe3\x80\x80\t a b\xa0\xc2\x85\r\n")), S("a b\xa0"));
    assert_str(go_str_trim_space(S(" \n")), S(""));
}

static bool is_among(int32_t rune, void *chars) {
    for (GoRuneIter it = go_str_range(*(GoStr *)chars); go_rune_next(&it);) {
        if (it.rune == rune)
            return true;
    }
    return false;
}

TEST(sets_of_characters) {
    uint64_t seed = 2;
    for (int round = 0; round < 4000; round++, go_arena_reset(arena)) {
        GoStr s = random_mixture(&seed, 6), set = random_mixture(&seed, round % 2 ? 2 : 20);
        ptrdiff_t first = -1, last = -1, lo = s.len, hi = 0;
        for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
            if (is_among(it.rune, &set)) {
                first = first < 0 ? it.offset : first;
                last = it.offset;
            } else {
                lo = lo < it.offset ? lo : it.offset;
                hi = it.offset + it.width;
            }
        }
        assert_int_equal(go_str_index_any(s, set), first);
        assert_int_equal(go_str_index_func(s, is_among, &set), first);
        assert_int_equal(go_str_contains_any(s, set), first >= 0);
        assert_int_equal(go_str_last_index_any(s, set), last);
        assert_int_equal(go_str_last_index_func(s, is_among, &set), last);
        assert_str(go_str_trim_left(s, set), go_str_slice(s, lo, s.len));
        assert_str(go_str_trim_left_func(s, is_among, &set), go_str_slice(s, lo, s.len));
        assert_str(go_str_trim_right(s, set), go_str_slice(s, 0, hi));
        assert_str(go_str_trim_right_func(s, is_among, &set), go_str_slice(s, 0, hi));
        assert_str(go_str_trim(s, set), go_str_slice(s, hi ? lo : 0, hi));
        assert_str(go_str_trim_func(s, is_among, &set), go_str_slice(s, hi ? lo : 0, hi));
    }
}

static void check_pieces(GoStrSlice actual, GoStrSlice expected) {
    assert_int_equal(actual.len, expected.len);
    for (ptrdiff_t i = 0; i < expected.len; i++) {
        assert_ptr_equal(actual.ptr[i].ptr, expected.ptr[i].ptr);
        assert_int_equal(actual.ptr[i].len, expected.ptr[i].len);
    }
}

static void check_slice_and_loop(GoStrSlice actual, GoStrIter it, GoStrSlice expected) {
    assert_non_null(actual.ptr);
    assert_int_equal(actual.cap, expected.len);
    check_pieces(actual, expected);
    GoStrSlice yielded = {NULL, 0, 0};
    while (go_str_next(&it))
        yielded = GoStrSlice_append(arena, yielded, it.str);
    assert_false(go_str_next(&it));
    check_pieces(yielded, expected);
}

TEST(fields_lie_between_white_space) {
    uint64_t seed = 3;
    for (int round = 0; round < 6000; round++, go_arena_reset(arena)) {
        GoStr s = random_mixture(&seed, 80);
        GoStrSlice expected = {NULL, 0, 0};
        bool in_field = false;
        for (GoRuneIter it = go_str_range(s); go_rune_next(&it);) {
            if (!in_field && !go_rune_is_space(it.rune))
                expected = GoStrSlice_append(arena, expected, go_str_view(s.ptr + it.offset, 0));
            in_field = !go_rune_is_space(it.rune);
            if (in_field)
                GoStrSlice_at(expected, expected.len - 1)->len += it.width;
        }
        check_slice_and_loop(go_str_fields(arena, s), go_str_fields_iter(s), expected);
    }
}

static GoStrSlice plain_split(GoStr s, GoStr sep, bool after, ptrdiff_t n) {
    GoStrSlice pieces = {NULL, 0, 0};
    ptrdiff_t start = 0;
    for (ptrdiff_t at = 0; at < s.len && pieces.len + 1 != n; at++) {
        int width = 0;
        if (sep.len == 0)
            go_str_decode(s, at, &width);
        if (!occurs_at(s, sep, at))
            continue;
        GoStr piece = go_str_slice(s, start, at + width + (after ? sep.len : 0));
        pieces = GoStrSlice_append(arena, pieces, piece);
        start = at + width + sep.len;
        at = start - 1;
    }
    if (sep.len || start < s.len)
        pieces = GoStrSlice_append(arena, pieces, go_str_slice(s, start, s.len));
    return pieces;
}

TEST(splitting_joining_and_replacing) {
    uint64_t seed = 4;
    for (int round = 0; round < 2500; round++, go_arena_reset(arena)) {
        GoStr s = random_mixture(&seed, 50), sep = random_mixture(&seed, 2);
        GoStr other = random_mixture(&seed, 2);
        ptrdiff_t n = 1 + below(&seed, 8);
        GoStrSlice all = plain_split(s, sep, false, -1), some = plain_split(s, sep, false, n);
        check_slice_and_loop(go_str_split(arena, s, sep), go_str_split_iter(s, sep), all);
        check_slice_and_loop(go_str_split_after(arena, s, sep), go_str_split_after_iter(s, sep),
                             plain_split(s, sep, true, -1));
        check_pieces(go_str_split_n(arena, s, sep, n), some);
        check_pieces(go_str_split_after_n(arena, s, sep, n), plain_split(s, sep, true, n));
        assert_str(go_str_join(arena, all, sep), s);
        if (sep.len) {
            assert_str(go_str_replace_all(arena, s, sep, other), go_str_join(arena, all, other));
            assert_str(go_str_replace(arena, s, sep, other, n - 1),
                       go_str_join(arena, some, other));
        }

        GoStrSlice lines = plain_split(s, S("\n"), true, -1);
        lines.len -= lines.ptr[lines.len - 1].len == 0;
        check_slice_and_loop(go_str_lines(arena, s), go_str_lines_iter(s), lines);
    }
}

TEST(a_limited_split_has_gos_capacity) {
    assert_null(go_str_split_n(NULL, S("a,b"), S(","), 0).ptr);
    assert_int_equal(go_str_split_n(arena, S("a,b,c"), S(","), 4).cap, 4);
    assert_int_equal(go_str_split_n(arena, S("abc"), S(""), 100).cap, 3);
    GoStrSlice pieces = go_str_split_n(arena, S("a,b,c"), S(","), PTRDIFF_MAX);
    assert_int_equal(pieces.cap, 6);
    assert_true(!pieces.ptr[5].ptr && !pieces.ptr[5].len);
    assert_int_equal(go_str_split(arena, go_str(NULL), S(",")).len, 1);
    assert_int_equal(go_str_fields(arena, go_str(NULL)).len, 0);
}

TEST(replacing_nothing_and_repeating) {
    GoStr s = S("a\xc3\xa9\xff");
    assert_str(go_str_replace_all(arena, s, S(""), S("-")), S("-a-\xc3\xa9-\xff-"));
    assert_str(go_str_replace(arena, s, S(""), S("-"), 2), S("-a-\xc3\xa9\xff"));
    assert_str(go_str_replace_all(arena, S(""), S(""), S("-")), S("-"));
    assert_copy_of(go_str_replace_all(arena, s, S("z"), S("-")), s);
    assert_copy_of(go_str_replace_all(arena, s, s, s), s);
    assert_copy_of(go_str_replace(arena, s, S(""), S("-"), 0), s);
    assert_copy_of(go_str_repeat(arena, s, 1), s);
    assert_str(go_str_repeat(NULL, s, 0), S(""));
    assert_str(go_str_repeat(NULL, S(""), PTRDIFF_MAX), S(""));
    GoStr many = go_str_repeat(arena, S("abc"), 20001);
    assert_int_equal(many.len, 60003);
    assert_int_equal(go_str_count(many, S("abc")), 20001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_crosses_long_stretches_without_the_first_byte),
        cmocka_unit_test(a_lone_match_is_found_at_each_place_of_each_length),
        cmocka_unit_test(search_finds_what_a_plain_loop_does),
        cmocka_unit_test(search_finishes_on_repetitive_input),
        cmocka_unit_test(empty_operands_and_cuts),
        cmocka_unit_test(runes_are_found_whole),
        cmocka_unit_test(white_space_is_unicodes),
        cmocka_unit_test(sets_of_characters),
        cmocka_unit_test(fields_lie_between_white_space),
        cmocka_unit_test(splitting_joining_and_replacing),
        cmocka_unit_test(a_limited_split_has_gos_capacity),
        cmocka_unit_test(replacing_nothing_and_repeating),
    };
    int failures = 0;
    for (int level = GO_CPU_BASELINE_; go_cpu_use_(level); level++)
        failures += RUN_STRING_TESTS(tests);
    return failures;
}
