/* Reaching the stored key, owning it, and getting the keys in order. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test_alloc.h"

GO_MAP(Counts, GoStr, int);
GO_MAP_KEYS(Counts, GoStrSlice);
GO_SET(Words, GoStr);

TEST(upsert_says_whether_the_key_was_new) {
    TestAlloc memory;
    Counts m = Counts_make(test_alloc_init(&memory), 0);
    bool added = false;
    int *count = NULL;
    test_alloc_fail(&memory, 1, true);
    assert_false(Counts_try_upsert(m, GO_STR("a key that needs a cell"), &added, &count));
    assert_true(!added && !count);
    assert_out_of_memory(Counts_upsert(m, GO_STR("a key that needs a cell"), &added));
    test_alloc_fail(&memory, 0, false);
    assert_int_equal((*Counts_upsert(m, GO_STR("go"), &added))++, 0);
    assert_true(added);
    assert_int_equal((*Counts_upsert(m, GO_STR("go"), &added))++, 1);
    assert_false(added);
    assert_int_equal(*Counts_upsert(m, GO_STR("go"), NULL), 2);
    Counts_free(&m);
    assert_null(Counts_find_key(m, GO_STR("go")));
}

TEST(a_set_interns_strings_of_every_length) {
    enum { COUNT = 300 };
    static const char *first[COUNT];
    Words words = Words_make(NULL, 0);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT; i++) {
            char text[64];
            snprintf(text, sizeof text, "%0*d", i % 40, i);
            bool added;
            const GoStr *stored = Words_intern(words, go_str(text), &added);
            assert_int_equal(added, !round);
            assert_ptr_equal(stored, Words_find_key(words, go_str(text)));
            assert_string_equal(stored->ptr, text);
            assert_int_equal(stored->len, strlen(text));
            if (round)
                assert_ptr_equal(stored->ptr, first[i]);
            first[i] = stored->ptr;
        }
    }
    GoStr taken;
    assert_null(Words_find_key(words, GO_STR("absent")));
    assert_true(Words_take_entry(words, GO_STR("1"), &taken) && taken.ptr == first[1]);
    assert_true(Words_take_entry(words, GO_STR("02"), NULL) && !Words_has(words, GO_STR("02")));
    Words_free(&words);
}

/* A key that carries more than it is compared by. */
typedef struct Symbol {
    int id, line;
} Symbol;

static uint64_t symbol_hash(Symbol symbol, GO_UNUSED_ uint64_t seed) {
    return (uint64_t)symbol.id;
}

static bool symbol_equal(Symbol a, Symbol b) {
    return a.id == b.id;
}

GO_SET_CUSTOM(Symbols, Symbol, symbol_hash, symbol_equal);
GO_MAP_CUSTOM(Uses, Symbol, char, symbol_hash, symbol_equal);

TEST(the_first_key_stays_unless_it_is_replaced) {
    const Symbol first = {7, 10}, second = {7, 20}, absent = {8, 30};
    Symbols set = Symbols_from(NULL, &first, 1);
    const Symbol *stored = NULL;
    assert_true(Symbols_try_intern(set, second, NULL, &stored) && stored->line == 10);
    Symbols_replace(set, second);
    Symbols_replace(set, absent);
    assert_int_equal(Symbols_find_key(set, first)->line, 20);
    assert_int_equal(Symbols_len(set), 2);
    Symbols_free(&set);

    Uses m = Uses_make(NULL, 0);
    Uses_put(m, first, 'a');
    Uses_put(m, second, 'b');
    assert_int_equal(Uses_find_key(m, second)->line, 10);
    assert_null(Uses_find_key(m, absent));
    Uses_replace(m, second, 'c');
    Uses_entry entry;
    assert_true(Uses_take_entry(m, first, &entry) && entry.key.line == 20 && entry.val == 'c');
    assert_false(Uses_take_entry(m, first, &entry));
    Uses_free(&m);
}

GO_MAP_CUSTOM(Named, GoStr, GO_OWNED(GoBuffer, go_buffer_free), go_str_hash, go_str_equal);

TEST(a_key_may_lie_inside_its_own_value) {
    Named m = Named_make(NULL, 0);
    for (int i = 0; i < 3; i++) {
        GoBuffer name = go_buffer_from(NULL, GO_STR("name"));
        Named_replace(m, go_buffer_str(name), name);
        assert_ptr_equal(Named_find_key(m, GO_STR("name"))->ptr, name.ptr);
    }
    Named_iter it = Named_range(m);
    Named_put(m, GO_STR("other"), go_buffer_from(NULL, GO_STR("")));
    while (Named_next(&it) && !GO_STR_IS(it.key, "name")) {
    }
    assert_true(Named_delete(m, it.key));
    assert_false(Named_delete_at(&it));
    Named_free(&m);
}

static uint64_t buffer_hash(GoBuffer key, uint64_t seed) {
    return go_str_hash(go_buffer_str(key), seed);
}

static bool buffer_equal(GoBuffer a, GoBuffer b) {
    return go_str_equal(go_buffer_str(a), go_buffer_str(b));
}

GO_SET_CUSTOM(Texts, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone), buffer_hash,
              buffer_equal);

TEST(a_set_that_owns_its_keys_frees_each_once) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    GoBuffer keys[40];
    for (int i = 0; i < 40; i++) {
        keys[i] = go_buffer_from(alloc, GO_STR("key "));
        go_buffer_write_byte(&keys[i], 'a' + i % 15);
    }
    ptrdiff_t blocks = memory.live_blocks;
    Texts set = {NULL}, clone = {NULL};
    for (ptrdiff_t fail_at = 1; Texts_is_nil(set); fail_at++) {
        assert_int_equal(memory.live_blocks, blocks);
        test_alloc_fail(&memory, fail_at, false);
        Texts_try_from(alloc, keys, 20, &set);
    }
    bool added[20];
    ptrdiff_t done = -1;
    test_alloc_fail(&memory, 1, false);
    assert_false(Texts_try_add_many(set, keys + 20, 20, added, &done) || done);
    assert_int_equal(Texts_add_many(set, keys + 20, 20, added), 0);
    assert_false(added[19]);
    for (Texts_iter it = Texts_range(set); Texts_next(&it);)
        assert_false(Texts_add(set, it.key)); /* its own key, which it knows to keep */
    blocks = memory.live_blocks;
    for (ptrdiff_t fail_at = 1; Texts_is_nil(clone); fail_at++) {
        assert_int_equal(memory.live_blocks, blocks);
        test_alloc_fail(&memory, fail_at, false);
        Texts_try_clone(alloc, set, &clone);
    }
    assert_true(Texts_len(set) == 15 && Texts_equal(set, clone));
    test_alloc_fail(&memory, 1, true);
    assert_int_equal(Texts_delete_many(clone, keys, 10), 10);
    Texts_free(&set);
    assert_int_equal(Texts_delete_many(set, keys, 0), 0);
    assert_panics(GO_PANIC_NIL_MAP, "assignment to entry in nil map",
                  Texts_add_many(set, keys, 1, NULL));
    Texts_free(&clone);
    assert_int_equal(memory.live_blocks, 0);
}

GO_SET(Signed, int16_t);
GO_SET(Unsigned, uint64_t);
GO_MAP(Floats, float, int);

TEST(keys_come_sorted_with_no_further_declaration) {
    GoArena *arena = go_arena_new(NULL);
    Signed small = Signed_make_in(arena);
    Unsigned large = Unsigned_make_in(arena);
    Floats floats = {NULL};
    assert_int_equal(Floats_sorted_keys(arena, floats).len, 0);
    assert_true(Floats_try_make_in(arena, &floats));
    for (int i = 0; i < 101; i++) {
        int n = i * 37 % 101 - 50;
        Signed_add(small, (int16_t)n);
        Unsigned_add(large, (uint64_t)n);
        Floats_put(floats, n ? (float)n : NAN, n);
    }
    int expected = -50;
    GO_FOR_EACH(key, Signed_sorted_keys(arena, small)) {
        assert_int_equal(key, expected++);
    }
    assert_int_equal(expected, 51);
    Unsigned_key_slice keys = Unsigned_sorted_keys(arena, large);
    assert_true(keys.len == 101 && keys.ptr[0] == 0 && keys.ptr[100] == UINT64_MAX);
    Floats_key_slice reals = Floats_sorted_keys(arena, floats);
    assert_true(isnan(reals.ptr[0]) && reals.ptr[1] < -49 && reals.ptr[100] > 49);
    go_arena_free(arena);
}

TEST(string_keys_in_an_arena_outlast_the_map) {
    TestAlloc memory;
    GoArena *arena = go_arena_new(test_alloc_init(&memory));
    Counts m = Counts_make(NULL, 0);
    GO_FOR_EACH(word, go_str_split(arena, GO_STR("pear,,fig,apple and a long tail"), GO_STR(","))) {
        Counts_put(m, word, 1);
    }
    GoStrSlice sorted = Counts_sorted_keys(arena, m), unsorted = Counts_keys(arena, m),
               none = ALL_ZERO;
    Counts_put(m, go_str_repeat(arena, GO_STR("x"), 1 << 20), 1);
    go_arena_alloc(arena, 1, 1);
    test_alloc_fail(&memory, 1, true);
    assert_false(Counts_try_sorted_keys(arena, m, &none) || none.ptr);
    test_alloc_fail(&memory, 0, false);
    Counts_free(&m);
    GoStrSlice_sort(unsorted);
    assert_true(GoStrSlice_equal(sorted, unsorted));
    assert_true(
        GO_STR_IS(go_str_join(arena, sorted, GO_STR(",")), ",apple and a long tail,fig,pear"));
    assert_string_equal(sorted.ptr[2].ptr, "fig");
    go_arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upsert_says_whether_the_key_was_new),
        cmocka_unit_test(a_set_interns_strings_of_every_length),
        cmocka_unit_test(the_first_key_stays_unless_it_is_replaced),
        cmocka_unit_test(a_key_may_lie_inside_its_own_value),
        cmocka_unit_test(a_set_that_owns_its_keys_frees_each_once),
        cmocka_unit_test(keys_come_sorted_with_no_further_declaration),
        cmocka_unit_test(string_keys_in_an_arena_outlast_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
