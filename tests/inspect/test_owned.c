/* Buffers, and containers that own them, are shown as text and are left as they were. */
#include "inspect/capture.h"
#include "support/test_alloc.h"

GO_SLICE(Buffers, GoBuffer);
GO_VEC(Lines, GO_OWNED(Buffers, go_buffer_free));
GO_MAP(Names, GoStr, GO_OWNED(GoBuffer, go_buffer_free));
GO_MAP(Pages, int, GO_OWNED(Lines, Lines_free));

TEST(a_dump_shows_the_unread_bytes_of_each_buffer) {
    TestAlloc table, texts;
    Names names = Names_make(test_alloc_init(&table), 0);
    Names_put(names, GO_STR("a"),
              go_buffer_from(test_alloc_init(&texts), GO_STR("read\x1b[2Jrest")));
    go_buffer_next(Names_find(names, GO_STR("a")), 4);
    Names_slot(names, GO_STR("zero"));
    capture(GO_MAP_DUMP(out, names, NULL));
    assert_captured("  \"a\":\"\\x1b[2Jrest\"");
    assert_captured("  \"zero\":\"\"");
    assert_null(GO_MAP_CHECK(names));
    assert_int_equal(GO_MAP_STATS(names).bytes, table.live_bytes);
    assert_int_equal(texts.live_blocks, 1);
    Names_free(&names);
    assert_int_equal(texts.live_blocks, 0);
}

static void format_lines(char *text, size_t size, const void *item, GO_UNUSED_ void *ctx) {
    snprintf(text, size, "%d lines", (int)((const Lines *)item)->len);
}

TEST(a_formatter_and_a_walk_are_lent_the_owned_value) {
    Pages pages = Pages_make(NULL, 0);
    Lines_resize(Pages_slot(pages, 7), 2);
    GoDumpOptions options = {0, NULL, format_lines, NULL};
    capture(GO_MAP_DUMP(out, pages, &options));
    assert_captured("  7:2 lines\n");
    GoBucketIter it = GO_MAP_BUCKETS(pages);
    assert_true(go_bucket_next(&it));
    assert_ptr_equal(it.val[0], Pages_find(pages, 7));
    Pages_free(&pages);
}

TEST(a_vec_of_buffers_is_drawn_as_strings) {
    static Lines lines;
    Lines_push(&lines, go_buffer_from(NULL, GO_STR("one")));
    Lines_push(&lines, go_buffer_from(NULL, GO_STR("two\n")));
    capture(GO_DRAW(out, lines));
    assert_captured("\"one\"");
    assert_captured("\"two\\n\"");
    Lines_free(&lines);
}

TEST(a_buffer_is_drawn_as_text_with_its_views) {
    GoBuffer buffer = go_buffer_from(NULL, GO_STR("> gopher"));
    GoStr prompt = go_buffer_next(&buffer, 2), tail = go_str_slice(go_buffer_str(buffer), 2, 6);
    GoView view = GO_VIEW(buffer);
    assert_true(view.len == 6 && view.cap == buffer.cap && !view.fixed);
    assert_true(go_view_shares(view, GO_VIEW(tail)));
    assert_false(go_view_shares(view, GO_VIEW(prompt)));
    capture(GO_DRAW(out, buffer, tail));
    assert_captured("  value   g o p h e r _");
    go_buffer_free(&buffer);
    capture(GO_DRAW(out, buffer));
    assert_captured("nil");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dump_shows_the_unread_bytes_of_each_buffer),
        cmocka_unit_test(a_formatter_and_a_walk_are_lent_the_owned_value),
        cmocka_unit_test(a_vec_of_buffers_is_drawn_as_strings),
        cmocka_unit_test(a_buffer_is_drawn_as_text_with_its_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
