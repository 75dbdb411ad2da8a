/* Maps that own their values: each is dropped exactly once, and never by mistake. */
#include <math.h>
#include <stdio.h>

#include <gobits/buffer.h>

#include "support/test_alloc.h"

/* A value that knows whether it is alive. Number 0 is the zero value. */
enum { MOST_TOKENS = 40000 };
static struct {
    bool alive[MOST_TOKENS];
    int origin[MOST_TOKENS]; /* the token that each is a copy of, or itself */
    int made, living, zeros_dropped, copies_left;
} tokens;

typedef struct Token {
    int number;
} Token;

static int reset_tokens(GO_UNUSED_ void **state) {
    memset(&tokens, 0, sizeof tokens);
    tokens.copies_left = -1;
    return 0;
}

static Token token_new(void) {
    Token token = {++tokens.made};
    assert_true(token.number < MOST_TOKENS);
    tokens.alive[token.number] = true;
    tokens.origin[token.number] = token.number;
    tokens.living++;
    return token;
}

static void token_drop(Token *token) {
    tokens.zeros_dropped += !token->number;
    if (token->number) {
        assert_true(tokens.alive[token->number]);
        tokens.alive[token->number] = false;
        tokens.living--;
    }
}

static bool token_copy(GO_UNUSED_ const GoAlloc *alloc, Token from, Token *out) {
    assert_true(tokens.alive[from.number]);
    if (!tokens.copies_left--)
        return false;
    *out = token_new();
    tokens.origin[out->number] = tokens.origin[from.number];
    return true;
}

static bool same_origin(Token a, Token b) {
    return tokens.origin[a.number] == tokens.origin[b.number];
}

GO_MAP(Tokens, double, GO_OWNED(Token, token_drop, token_copy));
GO_MAP_EQUAL(Tokens, same_origin);

static Tokens tokens_of(const GoAlloc *alloc, int n) {
    Tokens m = Tokens_make_seeded(alloc, 0, 1);
    for (int key = 0; key < n; key++)
        Tokens_put(m, key, token_new());
    return m;
}

static bool has_odd_token(Tokens_entry entry, GO_UNUSED_ void *ctx) {
    return entry.val.number % 8 == 1;
}

static void change_at_random(Tokens m, uint64_t *random) {
    double key = (double)(test_random(random) % 600);
    Tokens_entry taken;
    switch (test_random(random) % 16) {
    case 0:
    case 1:
        Tokens_delete(m, key);
        break;
    case 2:
        if (Tokens_take(m, key, &taken.val))
            token_drop(&taken.val);
        break;
    case 3:
        if (Tokens_take_any(m, key < 300 ? &taken : NULL) && key < 300)
            token_drop(&taken.val);
        break;
    case 4:
        if (key < 2)
            Tokens_clear(m);
        else if (key < 10)
            Tokens_shrink(m);
        else if (key < 20)
            Tokens_reserve(m, 2000);
        else if (key < 30)
            Tokens_delete_func(m, has_odd_token, NULL);
        break;
    default:
        Tokens_put(m, key < 10 ? NAN : key, token_new());
    }
}

TEST(the_living_values_are_those_in_the_map) {
    uint64_t random = 1;
    Tokens m = Tokens_make_seeded(NULL, 0, 1);
    for (int step = 0; step < 30000; step++) {
        change_at_random(m, &random);
        assert_int_equal(tokens.living, Tokens_len(m));
    }
    for (Tokens_iter it = Tokens_range(m); Tokens_next(&it);)
        assert_true(tokens.alive[it.val.number]);
    assert_null(GO_MAP_CHECK(m));
    Tokens_free(&m);
    assert_int_equal(tokens.living, 0);
    assert_int_equal(tokens.zeros_dropped, 0);
}

TEST(the_zero_of_slot_is_a_value) {
    Tokens m = Tokens_make(NULL, 0);
    assert_int_equal(Tokens_slot(m, 1)->number + Tokens_slot(m, 2)->number, 0);
    assert_int_equal(tokens.zeros_dropped, 0);
    Tokens_put(m, 1, token_new());
    assert_int_equal(tokens.zeros_dropped, 1);
    Tokens_free(&m);
    assert_int_equal(tokens.zeros_dropped, 2);
}

TEST(the_value_of_a_failed_put_stays_with_the_caller) {
    TestAlloc memory;
    Tokens m = tokens_of(test_alloc_init(&memory), 8);
    Token token = token_new();
    test_alloc_fail(&memory, 1, true);
    assert_false(Tokens_try_put(m, 8, token));
    assert_out_of_memory(Tokens_put(m, 8, token));
    Tokens_free(&m);
    assert_int_equal(tokens.living, 1);
    assert_true(tokens.alive[token.number]);
}

TEST(a_batch_drops_the_values_that_it_replaces) {
    const double keys[] = {1, 7, 1, 7, 1};
    Token vals[5];
    Tokens m = tokens_of(NULL, 3);
    for (int i = 0; i < 5; i++)
        vals[i] = token_new();
    Tokens_put_many(m, keys, vals, 5);
    assert_int_equal(tokens.living, 4);
    assert_int_equal(Tokens_get(m, 1).number, vals[4].number);
    assert_int_equal(Tokens_delete_many(m, keys, 5), 2);
    assert_int_equal(tokens.living, 2);
    Tokens_free(&m);
}

TEST(a_literal_takes_all_its_values_or_none) {
    enum { COUNT = 60, DISTINCT = 25 };
    Tokens_entry entries[COUNT];
    for (int i = 0; i < COUNT; i++) {
        entries[i].key = i ? i % DISTINCT + 0.0 : NAN;
        entries[i].val = token_new();
    }
    TestAlloc memory;
    Tokens m = {NULL};
    for (ptrdiff_t fail_at = 1; Tokens_is_nil(m); fail_at++) {
        assert_int_equal(tokens.living, COUNT);
        test_alloc_init(&memory);
        test_alloc_fail(&memory, fail_at, false);
        assert_true(Tokens_try_from(&memory.alloc, entries, COUNT, &m) || !memory.live_blocks);
    }
    assert_int_equal(tokens.living, DISTINCT + 1);
    assert_int_equal(Tokens_get(m, 9).number, entries[59].val.number);
    Tokens_free(&m);
    assert_int_equal(tokens.living, 0);
}

TEST(a_clone_has_copies_and_a_failed_one_keeps_none) {
    for (int left = 120; left >= 10; left -= 110) {
        Tokens m = tokens_of(NULL, 120), clone = {NULL};
        for (int key = left; key < 120; key++)
            Tokens_delete(m, key);
        for (int copies = 0; Tokens_is_nil(clone); copies++) {
            assert_int_equal(tokens.living, left);
            tokens.copies_left = copies;
            assert_int_equal(Tokens_try_clone(NULL, m, &clone), copies == left);
        }
        assert_int_equal(tokens.living, 2 * left);
        assert_true(Tokens_equal(m, clone));
        Tokens_free(&m);
        Tokens_free(&clone);
        assert_int_equal(tokens.living, 0);
    }
}

TEST(copy_replaces_values_by_copies_and_loses_none_on_failure) {
    TestAlloc memory;
    Tokens from = tokens_of(NULL, 40), to = tokens_of(test_alloc_init(&memory), 5);
    test_alloc_fail(&memory, 1, true);
    assert_out_of_memory(Tokens_copy(to, from));
    test_alloc_fail(&memory, 0, false);
    tokens.copies_left = 20;
    assert_false(Tokens_try_copy(to, from));
    assert_int_equal(tokens.living, 40 + Tokens_len(to));
    assert_false(Tokens_equal(to, from));
    Tokens_copy(to, from);
    Tokens_copy(to, to);
    assert_true(Tokens_equal(to, from));
    assert_int_equal(tokens.living, 80);
    Tokens_free(&to);
    assert_panics(GO_PANIC_NIL_MAP, "assignment to entry in nil map", Tokens_copy(to, from));
    Tokens_copy(from, to);
    Tokens_free(&from);
}

/* Every form of key, a value in a cell, and values that are containers. */
typedef struct Place {
    GoStr town;
    int number;
} Place;

typedef struct Crate {
    Token token;
    char packing[200];
} Crate;

static void crate_drop(Crate *crate) {
    token_drop(&crate->token);
}

GO_MAP_STRUCT(Crates, Place, GO_OWNED(Crate, crate_drop), town, number);
GO_MAP_CUSTOM(Notes, GoStr, GO_OWNED(GoBuffer, go_buffer_free, go_buffer_try_clone), go_str_hash,
              go_str_equal);
GO_MAP(Books, GoStr, GO_OWNED(Notes, Notes_free, Notes_try_clone));

TEST(a_large_value_is_dropped_and_without_copy_is_not_cloned) {
    Crates m = Crates_make(NULL, 0), clone;
    for (int i = 0; i < 100; i++) {
        Place place = {GO_STR("here"), i % 60};
        Crate crate = {token_new(), {0}};
        Crates_put(m, place, crate);
    }
    assert_int_equal(tokens.living, 60);
    /* What Crates_clone does under a compiler that cannot refuse the call. */
    assert_panics(GO_PANIC_MISUSE, "this copies owned items: give GO_OWNED a copy function",
                  go_map_clone_into_(NULL, GO_MAP_CORE_(m), &clone));
    Crates_free(&m);
    assert_int_equal(tokens.living, 0);
}

TEST(one_call_clones_or_frees_a_map_of_maps_of_strings) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    Books books = Books_make(alloc, 0), clone = {NULL};
    for (int i = 0; i < 12; i++) {
        char title[32];
        snprintf(title, sizeof title, "book %d", i);
        Notes notes = Notes_make(alloc, 0);
        Notes_put(notes, GO_STR("title"), go_buffer_from(alloc, go_str(title)));
        Books_put(books, go_str(title), notes);
    }
    ptrdiff_t blocks = memory.live_blocks;
    for (ptrdiff_t fail_at = 1; Books_is_nil(clone); fail_at++) {
        assert_int_equal(memory.live_blocks, blocks);
        test_alloc_fail(&memory, fail_at, false);
        Books_try_clone(alloc, books, &clone);
    }
    Books_free(&books);
    GoBuffer title = Notes_get(Books_get(clone, GO_STR("book 7")), GO_STR("title"));
    assert_true(go_str_equal(go_buffer_str(title), GO_STR("book 7")));
    Books_free(&clone);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_living_values_are_those_in_the_map, reset_tokens),
        cmocka_unit_test_setup(the_zero_of_slot_is_a_value, reset_tokens),
        cmocka_unit_test_setup(the_value_of_a_failed_put_stays_with_the_caller, reset_tokens),
        cmocka_unit_test_setup(a_batch_drops_the_values_that_it_replaces, reset_tokens),
        cmocka_unit_test_setup(a_literal_takes_all_its_values_or_none, reset_tokens),
        cmocka_unit_test_setup(a_clone_has_copies_and_a_failed_one_keeps_none, reset_tokens),
        cmocka_unit_test_setup(copy_replaces_values_by_copies_and_loses_none_on_failure,
                               reset_tokens),
        cmocka_unit_test_setup(a_large_value_is_dropped_and_without_copy_is_not_cloned,
                               reset_tokens),
        cmocka_unit_test(one_call_clones_or_frees_a_map_of_maps_of_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
