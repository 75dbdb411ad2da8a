/* What takes a function of runes or a set of them, and the replacer. */
#include <gobits/replacer.h>

#include "../src/platform/cpu.h"
#include "str/helpers.h"

static bool is_space_outside_quotes(int32_t rune, void *in_quotes) {
    if (rune == '"')
        *(bool *)in_quotes = !*(bool *)in_quotes;
    return rune == ' ' && !*(bool *)in_quotes;
}

TEST(a_test_for_fields_may_keep_state) {
    /* The counts take the text across the end of a word of marks, and off the stack. */
    for (ptrdiff_t count = 0; count < 600; count += 1 + count / 8) {
        bool in_quotes = false;
        GoStr text = go_str_repeat(arena, S(" a \"\xC3\xA9 \""), count);
        GoStrSlice fields = go_str_fields_func(arena, text, is_space_outside_quotes, &in_quotes);
        assert_int_equal(fields.len, 2 * count);
        assert_int_equal(fields.cap, 2 * count);
        for (ptrdiff_t i = 0; i < fields.len; i++)
            assert_str(fields.ptr[i], i % 2 ? S("\"\xC3\xA9 \"") : S("a"));
        assert_int_equal(go_str_contains_func(text, is_space_outside_quotes, &in_quotes),
                         count > 0);
    }
}

static int32_t a_becomes(int32_t rune, void *other) {
    return rune == 'a' ? *(int32_t *)other : rune;
}

TEST(mapping_changes_drops_and_mends_runes) {
    int32_t wide = 0x1F600, dropped = -1, surrogate = 0xD800;
    GoStr same = S("b\xEF\xBF\xBD");
    assert_copy_of(go_str_map(arena, same, a_becomes, &wide), same);
    assert_str(go_str_map(arena, S("banana"), a_becomes, &dropped), S("bnn"));
    assert_str(go_str_map(arena, S("ba"), a_becomes, &surrogate), same);
    assert_str(go_str_map(arena, S("b\xFF"), a_becomes, &wide), same);
    assert_str(go_str_map(arena, go_str_repeat(arena, S("a"), 300), a_becomes, &wide),
               go_str_repeat(arena, S("\xF0\x9F\x98\x80"), 300));
    assert_copy_of(go_str_to_valid_utf8(arena, same, S("?")), same);
    assert_str(go_str_to_valid_utf8(arena, S("\xFF\xC3-\xEF\xBF\xBD\x80"), S("?")),
               S("?-\xEF\xBF\xBD?"));
}

/* Under a collector, a pointer into a large text would keep all of it alive. */
TEST(an_empty_result_points_into_nothing_large) {
    GoStr text = go_str_repeat(arena, S("a"), 5000),
          invalid = go_str_repeat(arena, S("\xFF"), 5000);
    int32_t dropped = -1;
    char space[20000];
    GoArena *results = go_arena_in(space, sizeof space, NULL);
    const GoStr empty[5] = {go_str_repeat(results, text, 0),
                            go_str_clone(results, go_str_slice(text, 0, 0)),
                            GO_CONCAT(results, go_str_slice(text, 9, 9), go_str_slice(text, 0, 0)),
                            go_str_map(results, text, a_becomes, &dropped),
                            go_str_to_valid_utf8(results, invalid, S(""))};
    for (ptrdiff_t i = 0; i < COUNT_OF(empty); i++) {
        assert_int_equal(empty[i].len, 0);
        assert_true((uintptr_t)empty[i].ptr - (uintptr_t)text.ptr > (size_t)text.len);
        assert_true((uintptr_t)empty[i].ptr - (uintptr_t)space > sizeof space);
    }
    go_arena_free(results);
}

static bool is_among(int32_t rune, void *chars) {
    return go_str_contains_rune(*(GoStr *)chars, rune);
}

TEST(a_search_for_any_agrees_with_a_test_of_each_rune) {
    /* Several of these end in the same byte. */
    static const char *const pieces[] = {"a",    "\xC3\xA9", "\xC2\xA9", "q",    "\xE4\xB8\xA9",
                                         "\x7F", "\xA9",     "\x01",     "\xC3", "\xEF\xBF\xBD"};
    for (int level = GO_CPU_BASELINE_; go_cpu_use_(level); level++) {
        uint64_t seed = 1;
        for (int round = 0; round < 3000; round++) {
            GoStr chars = random_text(&seed, pieces + 1, 1 + below(&seed, 9), below(&seed, 4));
            GoStr pad = go_str_repeat(arena, S("a"), below(&seed, 40));
            GoStr text =
                GO_CONCAT(arena, pad, random_text(&seed, pieces, 10, below(&seed, 6)), pad);
            assert_int_equal(go_str_index_any(text, chars),
                             go_str_index_func(text, is_among, &chars));
            assert_int_equal(go_str_last_index_any(text, chars),
                             go_str_last_index_func(text, is_among, &chars));
        }
        go_arena_reset(arena);
    }
}

static GoStr replaced(GoStr list, GoStr text) {
    return go_replacer_replace(arena, go_replacer_new(arena, go_str_split(arena, list, S(","))),
                               text);
}

TEST(the_first_pair_that_matches_wins) {
    assert_str(replaced(S("a,1,aa,2"), S("aaa")), S("111"));
    assert_str(replaced(S("aa,2,a,1,aa,3"), S("aaa")), S("21"));
    assert_str(replaced(S("abc,1,b,2"), S("abd ab")), S("a2d a2"));
    assert_str(replaced(S("a,b,b,a,a,c"), S("abc")), S("bac"));
    assert_str(replaced(S("ab,abab"), S("abab")), S("abababab"));
    assert_str(replaced(S(",-"), S("\xC3\xA9")), S("-\xC3-\xA9-"));
    assert_str(replaced(S(",-,a,A"), S("ab")), S("-A-b-"));
    assert_str(replaced(S("a,A,,-"), S("ab")), S("A-b-"));
    assert_str(replaced(S("a,,b,"), S("abba")), S(""));
    GoStr text = S("xyz");
    assert_copy_of(replaced(S("a,b"), text), text);
    assert_copy_of(replaced(S("xa,b,c,d"), text), text);
    assert_copy_of(replaced(S("xa,b"), text), text);
    assert_panics(GO_PANIC_MISUSE, "strings.NewReplacer: odd argument count",
                  replaced(S("a,b,c"), text));
}

TEST(a_replacer_takes_many_pairs_and_copies_them) {
    GoArena *brief = go_arena_new(NULL);
    GoStrSlice pairs = GoStrSlice_make(brief, 20000, 20000);
    for (ptrdiff_t i = 0; i < pairs.len; i++)
        pairs.ptr[i] = go_str_printf(brief, i % 2 ? "%d" : "<%d>", (int)i);
    const GoReplacer *replacer = go_replacer_new(arena, pairs);
    go_arena_free(brief);
    assert_str(go_replacer_replace(arena, replacer, S("<0><1><19998><<500>")), S("1<1>19999<501"));
}

/* Go's rule, by trying each pair at each place. */
static GoStr replaced_slowly(GoStrSlice pairs, GoStr text) {
    GoBuilder out = go_builder_make(arena);
    bool empty_matched_here = false;
    for (ptrdiff_t at = 0; at <= text.len;) {
        GoStr rest = go_str_slice_from(text, at);
        ptrdiff_t i = 0;
        while (i < pairs.len && !(go_str_has_prefix(rest, pairs.ptr[i]) &&
                                  (pairs.ptr[i].len > 0 || !empty_matched_here)))
            i += 2;
        bool found = i < pairs.len;
        go_builder_write(&out, found ? pairs.ptr[i + 1] : go_str_slice(rest, 0, rest.len > 0));
        at += found ? pairs.ptr[i].len : 1;
        empty_matched_here = found && pairs.ptr[i].len == 0;
    }
    return go_builder_str(&out);
}

TEST(a_replacer_agrees_with_trying_each_pair) {
    static const char *const pieces[] = {"a", "b", "ab", "\xFF", "aaab"};
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++, go_arena_reset(arena)) {
        ptrdiff_t count = 2 * below(&seed, 12), kinds = 1 + below(&seed, COUNT_OF(pieces));
        GoStrSlice pairs = GoStrSlice_make(arena, count, count);
        for (ptrdiff_t i = 0; i < count; i += 2) {
            pairs.ptr[i] = random_text(&seed, pieces, kinds, round % 2 + below(&seed, 5));
            pairs.ptr[i + 1] = go_str_itoa(arena, i);
        }
        GoStr text = random_text(&seed, pieces, kinds, below(&seed, 30));
        assert_str(go_replacer_replace(arena, go_replacer_new(arena, pairs), text),
                   replaced_slowly(pairs, text));
    }
}

TEST(a_replacer_takes_memory_by_the_pair_and_not_by_the_byte) {
    GoStr host = go_str_repeat(arena, S("host."), 40), tail = go_str_repeat(arena, S("/a"), 20);
    GoStrSlice pairs = GoStrSlice_make(arena, 4000, 4000);
    for (ptrdiff_t i = 0; i < pairs.len; i += 2)
        pairs.ptr[i] = GO_CONCAT(arena, host, go_str_itoa(arena, i * 7919), tail);
    TestAlloc memory;
    GoArena *counted = go_arena_new(test_alloc_init(&memory));
    const GoReplacer *replacer = go_replacer_new(counted, pairs);
    assert_str(go_replacer_replace(arena, replacer, GO_CONCAT(arena, host, pairs.ptr[10])), host);
    assert_in_range(memory.peak_bytes, 1, 2000 * 300);
    go_arena_free(counted);
}

static bool rewrite_in_every_way(GoArena *scarce) {
    GoStr text = go_str_repeat(arena, S("a \xFF"), 1500), out = S("untouched");
    GoStr long_one = go_str_slice(text, 0, 600);
    GoStr lists[2][4] = {{S("a"), long_one, S("bb"), S("")}, {S("a"), S("b"), S("c"), S("d")}};
    for (ptrdiff_t i = 0; i < COUNT_OF(lists); i++) {
        const GoReplacer *replacer;
        if (!go_replacer_try_new(scarce, GoStrSlice_from(lists[i], 4), &replacer) ||
            !go_replacer_try_replace(scarce, replacer, go_str_slice(text, 0, i ? 4500 : 30), &out))
            return false;
    }
    int32_t wide = 0x1F600;
    bool in_quotes = false;
    GoStrSlice fields;
    return go_str_try_map(scarce, text, a_becomes, &wide, &out) &&
           go_str_try_to_valid_utf8(scarce, text, S("????????"), &out) &&
           go_str_try_fields_func(scarce, text, is_space_outside_quotes, &in_quotes, &fields);
}

TEST(each_allocation_can_fail) {
    fail_each_allocation(rewrite_in_every_way);

    TestAlloc no_memory;
    GoArena *full = exhausted_arena(&no_memory);
    const GoReplacer *unmade = NULL;
    assert_false(go_replacer_try_new(full, GoStrSlice_from(NULL, 0), &unmade));
    assert_null(unmade);
    assert_out_of_memory((void)go_str_to_valid_utf8(full, S("\xFF"), S("?")));
    go_arena_free(full);

    /* An arena of each size runs out at each request in turn, the small ones too. */
    static char space[4000];
    GoStr lists[3][6] = {{S("a"), S("b"), S("c"), S("d"), S("c"), S("e")},
                         {S("cat"), S("dbt"), S("canary"), S("dbnbry"), S("a"), S("b")},
                         {S(""), S(""), S("a"), S("b"), S("c"), S("d")}};
    for (ptrdiff_t i = 0; i < COUNT_OF(lists); i++) {
        GoStr out = S("");
        for (size_t size = 256; out.len == 0; size += 8) {
            assert_true(size <= sizeof space);
            TestAlloc memory;
            const GoAlloc *none = test_alloc_init(&memory);
            test_alloc_fail(&memory, 1, true);
            GoArena *tight = go_arena_in(space, size, none);
            const GoReplacer *replacer;
            bool made = go_replacer_try_new(tight, GoStrSlice_from(lists[i], 6), &replacer) &&
                        go_replacer_try_replace(tight, replacer, S("a cat and a canary"), &out);
            assert_int_equal(made, memory.refusals == 0);
            assert_str(out, made ? S("b dbt bnd b dbnbry") : S(""));
            go_arena_free(tight);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_test_for_fields_may_keep_state),
        cmocka_unit_test(mapping_changes_drops_and_mends_runes),
        cmocka_unit_test(an_empty_result_points_into_nothing_large),
        cmocka_unit_test(a_search_for_any_agrees_with_a_test_of_each_rune),
        cmocka_unit_test(the_first_pair_that_matches_wins),
        cmocka_unit_test(a_replacer_takes_many_pairs_and_copies_them),
        cmocka_unit_test(a_replacer_agrees_with_trying_each_pair),
        cmocka_unit_test(a_replacer_takes_memory_by_the_pair_and_not_by_the_byte),
        cmocka_unit_test(each_allocation_can_fail),
    };
    return RUN_STRING_TESTS(tests);
}
