/* String keys on each side of every change in how a slot stores them. */
#include "support/test_alloc.h"

GO_MAP(Texts, GoStr, int);
GO_SET(Names, GoStr);

enum { LONGEST = 40 };

/* `len` copies of `fill`, but for one byte. A place of `len` or more leaves them all alike. */
static GoStr text_with(int len, int fill, int place, int other) {
    static char bytes[LONGEST + 1];
    memset(bytes, fill, sizeof bytes);
    bytes[place] = (char)other;
    return go_str_view(bytes, len);
}

static int number_of(int len, int fill, int place) {
    return (len * 256 + fill) * 64 + place;
}

static GoStr text_of(int number) {
    int len = number / 64 / 256, fill = number / 64 % 256;
    return text_with(len, fill, number % 64, fill ^ 0x81);
}

static int put_every_text(Texts m) {
    static const int fills[] = {0, 'a', 0xff};
    int count = 0;
    for (int len = 0; len <= LONGEST; len++)
        for (int i = 0; i < (len ? 3 : 1); i++)
            for (int place = 0; place <= len; place++, count++)
                Texts_put(m, text_of(number_of(len, fills[i], place)),
                          number_of(len, fills[i], place));
    return count;
}

static void assert_holds_every_text(Texts m, int count) {
    assert_null(GO_MAP_CHECK(m));
    assert_int_equal(Texts_len(m), count);
    for (Texts_iter it = Texts_range(m); Texts_next(&it);) {
        GoStr text = text_of(it.val);
        assert_true(go_str_equal(it.key, text));
        assert_int_equal(it.key.ptr[it.key.len], 0);
        assert_int_equal(Texts_get(m, text), it.val);
        const GoStr *stored = Texts_find_key(m, text);
        assert_true(stored->ptr == it.key.ptr && stored->len == it.key.len);
    }
}

TEST(keys_that_differ_in_one_byte_or_only_in_length_are_told_apart) {
    Texts m = Texts_make(NULL, 0);
    int count = put_every_text(m);
    Texts clone = Texts_clone(NULL, m);
    assert_holds_every_text(m, count);
    Texts_reserve(m, 8 * (ptrdiff_t)count);
    assert_holds_every_text(m, count);
    for (Texts_entry entry; Texts_take_any(m, &entry);)
        assert_true(go_str_equal(entry.key, text_of(entry.val)));
    Texts_free(&m);
    assert_holds_every_text(clone, count);
    Texts_free(&clone);
}

TEST(the_bytes_of_a_key_stay_where_they_are) {
    const char *bytes[LONGEST + 1];
    Names set = Names_make(NULL, 0);
    for (int len = 0; len <= LONGEST; len++)
        bytes[len] = Names_intern(set, text_with(len, 'k', len, 0), NULL)->ptr;
    for (int n = 0; n < 6000; n++) {
        Names_add(set, text_with(2 + n % 30, n / 30, 1, 0xfe));
        if (n % 3 == 0)
            Names_delete(set, text_with(2 + n / 2 % 30, n / 2 / 30, 1, 0xfe));
    }
    for (int len = 0; len <= LONGEST; len++) {
        GoStr key = text_with(len, 'k', len, 0);
        assert_ptr_equal(Names_find_key(set, key)->ptr, bytes[len]);
        assert_true(go_str_equal(go_str(bytes[len]), key));
    }
    assert_null(GO_MAP_CHECK(set));
    Names_free(&set);
}

TEST(the_cells_of_short_keys_are_used_again_and_given_back) {
    TestAlloc memory;
    Texts m = Texts_make_seeded(test_alloc_init(&memory), 4000, 1);
    size_t empty = memory.live_bytes, first_full = 0;
    for (int round = 0; round < 3; round++) {
        int count = put_every_text(m);
        first_full = round ? first_full : memory.live_bytes;
        assert_in_range(memory.live_bytes, 1, first_full + first_full / 16);
        assert_holds_every_text(m, count);
        for (Texts_iter it = Texts_range(m); Texts_next(&it);)
            assert_true(Texts_delete_at(&it));
        assert_in_range(memory.live_bytes - empty, 0, (first_full - empty) / 3);
        assert_int_equal(GO_MAP_STATS(m).bytes, memory.live_bytes);
    }
    Texts_free(&m);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_that_differ_in_one_byte_or_only_in_length_are_told_apart),
        cmocka_unit_test(the_bytes_of_a_key_stay_where_they_are),
        cmocka_unit_test(the_cells_of_short_keys_are_used_again_and_given_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
