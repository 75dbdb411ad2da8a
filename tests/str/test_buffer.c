/* The buffer: its views, its memory, and failure. model.h checks its contents at random. */
#include <gobits/buffer.h>

#include <wchar.h>

#include "str/helpers.h"

GO_SLICE(Buffers, GoBuffer);
GO_VEC(Lines, GO_OWNED(Buffers, go_buffer_free, go_buffer_try_clone));
GO_MAP(Texts, int, GO_OWNED(GoBuffer, go_buffer_free));

static void assert_holds(GoBuffer buffer, GoStr expected) {
    assert_str(go_buffer_str(buffer), expected);
    assert_int_equal(go_buffer_cstr(buffer)[buffer.len], 0);
    assert_true(buffer.len <= buffer.cap);
}

TEST(zeros_are_an_empty_buffer) {
    GoBuffer buffer;
    memset(&buffer, 0, sizeof buffer);
    GoStr line;
    int width = 7;
    go_buffer_write(&buffer, S(""));
    go_buffer_printf(&buffer, "%s", "");
    go_buffer_grow(&buffer, 0);
    go_buffer_reset(&buffer);
    assert_int_equal(go_buffer_next(&buffer, 3).len, 0);
    assert_int_equal(go_buffer_read_byte(&buffer), -1);
    assert_int_equal(go_buffer_read_rune(&buffer, &width), -1);
    assert_int_equal(width, 0);
    assert_false(go_buffer_read_until(&buffer, '\n', &line));
    assert_holds(buffer, S(""));
    assert_null(buffer.ptr);
    go_buffer_free(&buffer);
}

TEST(reads_give_what_was_written) {
    GoBuffer buffer = go_buffer_from(NULL, S("a\xFF"));
    go_buffer_write_rune(&buffer, 0xE9);
    go_buffer_write_rune(&buffer, -1);
    go_buffer_write_rune(&buffer, 'b');
    go_buffer_write_byte(&buffer, '\n' + 256);
    go_buffer_printf(&buffer, "%d!", 42);
    go_buffer_bytes(buffer).ptr[0] = 'A';
    GoBuffer copy = go_buffer_clone(NULL, buffer);

    GoStr first = go_buffer_next(&buffer, 1), line;
    int width;
    assert_int_equal(go_buffer_read_byte(&buffer), 0xFF);
    assert_int_equal(go_buffer_read_rune(&buffer, &width), 0xE9);
    assert_int_equal(width, 2);
    assert_int_equal(go_buffer_read_rune(&buffer, NULL), GO_RUNE_ERROR);
    assert_true(go_buffer_read_until(&buffer, '\n', &line));
    assert_str(line, S("b\n"));
    assert_string_equal(go_buffer_cstr(buffer), "42!");
    assert_false(go_buffer_read_until(&buffer, '\n', &line));
    assert_str(line, S("42!"));
    assert_str(first, S("A"));
    assert_holds(copy, S("A\xFF\xC3\xA9\xEF\xBF\xBD"
                         "b\n42!"));
    go_buffer_free(&buffer);
    go_buffer_free(&copy);
}

TEST(a_view_outlasts_a_reset) {
    for (ptrdiff_t len = 2; len < 100000; len *= 7) {
        GoStr text = go_str_repeat(arena, S("xy"), len);
        GoBuffer buffer = ALL_ZERO;
        go_buffer_grow(&buffer, 1 << 20);
        go_buffer_write(&buffer, text);
        ptrdiff_t cap = buffer.cap;
        for (int turn = 0; turn < 30; turn++) { /* past the turn at which the block could shrink */
            GoStr view = go_buffer_str(buffer);
            go_buffer_reset(&buffer);
            go_buffer_reset(&buffer);
            assert_holds(buffer, S(""));
            assert_int_equal(buffer.cap, cap);
            assert_str(view, text);
            go_buffer_write(&buffer, go_str_slice(view, 0, 3));
            go_buffer_write(&buffer, go_str_slice_from(view, 3));
            assert_holds(buffer, text);
        }
        const char *cstr = go_buffer_cstr(buffer);
        go_buffer_reset(&buffer);
        go_buffer_printf(&buffer, "<%s>", cstr);
        assert_holds(buffer, GO_CONCAT(arena, S("<"), text, S(">")));
        go_buffer_free(&buffer);
    }
}

TEST(text_can_be_edited_in_place_as_in_go) {
    GoBuffer buffer = go_buffer_from(NULL, S("gopher  hole"));
    GoStr view = go_buffer_str(buffer);
    go_buffer_reset(&buffer);
    go_buffer_write_byte(&buffer, 'G');
    go_buffer_write(&buffer, go_str_slice_from(view, 1));
    assert_holds(buffer, S("Gopher  hole"));
    go_buffer_truncate(&buffer, 6);
    go_buffer_write(&buffer, go_str_slice(view, 7, 8));
    go_buffer_write(&buffer, go_str_slice_from(view, 8));
    assert_holds(buffer, S("Gopher hole"));
    go_buffer_free(&buffer);
}

TEST(reserved_space_is_filled_and_committed) {
    GoBuffer buffer = ALL_ZERO;
    GoByteSlice room = go_buffer_reserve(&buffer, 0);
    assert_true(room.len > 0);
    go_buffer_commit(&buffer, GoByteSlice_copy_str(room, S("ab")));
    room = go_buffer_reserve(&buffer, 100);
    assert_true(room.len >= 100);
    assert_ptr_equal(room.ptr, buffer.ptr + 2);
    memset(room.ptr, 'c', (size_t)room.len);
    assert_int_equal(go_buffer_read_byte(&buffer), 'a');
    catch_panic(go_buffer_cstr(buffer));
    assert_non_null(strstr(caught_panic.message, "commit reserved space first"));
    catch_panic(go_buffer_commit(&buffer, room.len + 1));
    assert_true(caught_panic.happened && caught_panic.kind == GO_PANIC_BOUNDS);
    catch_panic(go_buffer_commit(&buffer, -1));
    assert_non_null(strstr(caught_panic.message, "go_buffer_commit: count -1 out of range"));
    go_buffer_commit(&buffer, 2);
    assert_holds(buffer, S("bcc"));

    for (int between = 0; between < 4; between++) {
        room = go_buffer_reserve(&buffer, 1);
        if (between == 0)
            go_buffer_commit(&buffer, 0);
        else if (between == 1)
            go_buffer_write_byte(&buffer, 'd');
        else
            go_buffer_truncate(&buffer, 3 - between);
        catch_panic(go_buffer_commit(&buffer, 1));
        assert_non_null(strstr(caught_panic.message, "no space is reserved"));
    }
    assert_false(go_buffer_try_reserve(&buffer, PTRDIFF_MAX, &room));
    assert_panics(GO_PANIC_SIZE, "bytes.Buffer: too large",
                  go_buffer_reserve(&buffer, PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, "bytes.Buffer.Grow: negative count",
                  go_buffer_reserve(&buffer, -1));
    go_buffer_free(&buffer);
}

/* Each cycle has one large use, by asking for room or by filling it, and some small ones. */
TEST(a_steady_cycle_stops_allocating) {
    GoStr large = go_str_repeat(arena, S("x"), 60000);
    for (int idiom = 0; idiom < 4; idiom++) {
        for (int small_uses = 1; small_uses < 200; small_uses *= 5) {
            TestAlloc memory;
            GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S("kept"));
            ptrdiff_t settled = 0;
            for (int cycle = 0; cycle < 20; cycle++) {
                if (idiom & 1)
                    go_buffer_write(&buffer, large);
                else
                    go_buffer_grow(&buffer, large.len);
                for (int i = 0; i < small_uses; i++) {
                    go_buffer_write(&buffer, S("short"));
                    go_buffer_truncate(&buffer, idiom & 2);
                }
                if (cycle == (small_uses == 1 ? 0 : 10))
                    settled = memory.requests;
            }
            assert_int_equal(memory.requests, settled);
            go_buffer_free(&buffer);
        }
    }
}

TEST(a_buffer_can_be_stored_back_over_itself) {
    TestAlloc memory;
    Texts lines = Texts_make(NULL, 0);
    Texts_put(lines, 0, go_buffer_from(test_alloc_init(&memory), S("ab")));
    for (int i = 0; i < 300; i++) {
        GoBuffer line = Texts_get(lines, 0);
        go_buffer_write(&line, S("abab"));
        go_buffer_next(&line, 2);
        if (i == 99)
            go_buffer_reset(&line);
        Texts_put(lines, 0, line);
    }
    assert_holds(Texts_get(lines, 0), go_str_repeat(arena, S("ab"), 200));
    Texts_put(lines, 0, go_buffer_clone(&memory.alloc, Texts_get(lines, 0)));
    assert_int_equal(memory.live_blocks, 1);
    Texts_free(&lines);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(a_zero_in_an_arena_ends_with_it) {
    TestAlloc memory;
    GoArena *request = go_arena_new(test_alloc_init(&memory));
    Lines lines;
    Lines_init(&lines, go_arena_allocator(request));
    GoBuffer zero = ALL_ZERO;
    Lines_push(&lines, zero);
    go_buffer_printf(Lines_at(&lines, 0), "%100000d", 1);
    assert_true(memory.live_bytes > 100000);
    go_arena_free(request);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(a_small_value_takes_one_small_block) {
    TestAlloc memory;
    GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S("gopher"));
    assert_int_equal(memory.live_bytes, 8);
    go_buffer_free(&buffer);
    go_buffer_write(&buffer, S("the same allocator"));
    assert_int_equal(memory.live_bytes, 24);
    assert_int_equal(memory.requests, 2);
    go_buffer_free(&buffer);
}

TEST(a_container_can_own_buffers) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    Lines lines;
    Lines_init(&lines, alloc);
    for (int i = 0; i < 100; i++) {
        Lines_push(&lines, go_buffer_from(alloc, S("# line ")));
        go_buffer_printf(Lines_at(&lines, i), "%d", i);
        go_buffer_next(Lines_at(&lines, i), 2);
    }
    Lines copy = Lines_clone(alloc, lines);
    Lines_free(&lines);
    assert_holds(*Lines_at(&copy, 7), S("line 7"));
    Lines_free(&copy);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(memory_follows_the_contents_after_a_burst) {
    GoStr message = go_str_repeat(arena, S("x"), 100), burst = go_str_repeat(arena, message, 40000);
    for (int idiom = 0; idiom < 3; idiom++) {
        TestAlloc memory;
        GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), burst);
        go_buffer_next(&buffer, burst.len - 500);
        ptrdiff_t settled = 0;
        for (int i = 0; i < 5000; i++) {
            go_buffer_write(&buffer, message);
            if (idiom == 0)
                go_buffer_next(&buffer, message.len);
            else
                go_buffer_truncate(&buffer, idiom == 1 ? 0 : 500);
            if (i == 1000)
                settled = memory.requests;
        }
        assert_in_range(memory.live_bytes, 1, 10000);
        assert_int_equal(memory.requests, settled);
        go_buffer_free(&buffer);
    }
}

TEST(filling_and_emptying_keeps_the_block) {
    TestAlloc memory;
    GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S(""));
    ptrdiff_t first_round = 0;
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 50000; i++)
            go_buffer_write_byte(&buffer, i);
        if (round % 2)
            go_buffer_reset(&buffer);
        else
            go_buffer_next(&buffer, buffer.len);
        if (round == 0)
            first_round = memory.requests;
    }
    assert_in_range(first_round, 1, 15);
    assert_int_equal(memory.requests, first_round);
    go_buffer_free(&buffer);
}

TEST(a_full_queue_is_not_moved_at_every_write) {
    GoBuffer buffer = go_buffer_from(NULL, go_str_repeat(arena, S("x"), 9999));
    int moves = 0;
    for (int i = 0; i < 50000; i++) {
        go_buffer_next(&buffer, 1);
        uintptr_t before = (uintptr_t)buffer.ptr;
        go_buffer_write_byte(&buffer, 'x');
        moves += (uintptr_t)buffer.ptr != before;
    }
    assert_in_range(moves, 1, 10);
    assert_in_range(buffer.cap, 9999, 20000);
    go_buffer_free(&buffer);
}

static GO_PRINTF_(2, 3) bool try_log(GoBuffer *buffer, const char *format, ...) {
    va_list args;
    va_start(args, format);
    bool written = go_buffer_try_vprintf(buffer, format, args);
    va_end(args);
    return written;
}

TEST(failure_and_misuse_change_nothing) {
    TestAlloc memory;
    const GoAlloc *alloc = test_alloc_init(&memory);
    GoBuffer buffer = go_buffer_from(alloc, S("1234567")), other = buffer;
    test_alloc_fail(&memory, 1, true);
    assert_false(go_buffer_try_from(alloc, S("a"), &other));
    assert_false(go_buffer_try_clone(alloc, buffer, &other));
    assert_false(try_log(&buffer, "%d", 1));
    assert_ptr_equal(other.ptr, buffer.ptr);
    assert_out_of_memory(other = go_buffer_from(alloc, S("a")));
    assert_out_of_memory(other = go_buffer_clone(alloc, buffer));
    assert_out_of_memory(go_buffer_write(&buffer, S("a")));
    assert_out_of_memory(go_buffer_write_byte(&buffer, 'a'));
    assert_out_of_memory(go_buffer_write_rune(&buffer, 0xE9));
    assert_out_of_memory(go_buffer_printf(&buffer, "%300d", 1));
    assert_out_of_memory(go_buffer_grow(&buffer, 1));
    test_alloc_fail(&memory, 0, false);

    assert_false(go_buffer_try_grow(&buffer, PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, "bytes.Buffer: too large", go_buffer_grow(&buffer, PTRDIFF_MAX));
    assert_panics(GO_PANIC_SIZE, "bytes.Buffer.Grow: negative count", go_buffer_grow(&buffer, -1));
    assert_panics(GO_PANIC_BOUNDS, "bytes.Buffer.Next: negative count",
                  go_buffer_next(&buffer, -1));
    for (ptrdiff_t n = -1; n < 9; n += 9)
        assert_panics(GO_PANIC_BOUNDS, "bytes.Buffer: truncation out of range",
                      go_buffer_truncate(&buffer, n));
#ifdef __GLIBC__ /* whose "C" locale cannot encode this */
    assert_false(go_buffer_try_printf(&buffer, "%lc", (wint_t)0x4E16));
#endif
    assert_holds(buffer, S("1234567"));
    go_buffer_free(&buffer);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zeros_are_an_empty_buffer),
        cmocka_unit_test(reads_give_what_was_written),
        cmocka_unit_test(a_view_outlasts_a_reset),
        cmocka_unit_test(text_can_be_edited_in_place_as_in_go),
        cmocka_unit_test(reserved_space_is_filled_and_committed),
        cmocka_unit_test(a_steady_cycle_stops_allocating),
        cmocka_unit_test(a_buffer_can_be_stored_back_over_itself),
        cmocka_unit_test(a_zero_in_an_arena_ends_with_it),
        cmocka_unit_test(a_small_value_takes_one_small_block),
        cmocka_unit_test(a_container_can_own_buffers),
        cmocka_unit_test(memory_follows_the_contents_after_a_burst),
        cmocka_unit_test(filling_and_emptying_keeps_the_block),
        cmocka_unit_test(a_full_queue_is_not_moved_at_every_write),
        cmocka_unit_test(failure_and_misuse_change_nothing),
    };
    return RUN_STRING_TESTS(tests);
}
