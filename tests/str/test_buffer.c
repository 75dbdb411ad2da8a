/* The buffer: its contents against a model, its views, its memory, and failure. */
#include <gobits/buffer.h>

#include <wchar.h>

#include "str/helpers.h"

GO_SLICE(Buffers, GoBuffer);
GO_VEC(Lines, GO_OWNED(Buffers, go_buffer_free, go_buffer_try_clone));
GO_VEC_CLONE(Lines);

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

/* Does one random operation to a buffer, and returns what it should then hold. */
static GoStr step(GoBuffer *buffer, GoStr model, uint64_t *seed, ptrdiff_t most) {
    static const char *const letters[] = {"a", "b", "c", "d", "e"};
    GoStr added = S("");
    ptrdiff_t n = below(seed, most), part = below(seed, model.len + 1);
    switch (below(seed, 9)) {
    case 0:
        go_buffer_truncate(buffer, part);
        return go_str_slice(model, 0, part);
    case 1:
        assert_str(go_buffer_next(buffer, part), go_str_slice(model, 0, part));
        return go_str_slice(model, part, model.len);
    case 2: /* bytes that were just read go round to the end */
        if (!go_buffer_try_write(buffer, go_buffer_next(buffer, part)))
            return go_str_slice(model, part, model.len);
        return GO_CONCAT(arena, go_str_slice(model, part, model.len), go_str_slice(model, 0, part));
    case 3:
        if (go_buffer_try_write(buffer, go_str_slice(go_buffer_str(*buffer), 0, part)))
            added = go_str_slice(model, 0, part);
        break;
    case 4:
        if (model.len < most && go_buffer_try_printf(buffer, "%s", go_buffer_cstr(*buffer)))
            added = model;
        break;
    case 5:
        if (go_buffer_try_grow(buffer, n))
            assert_true(buffer->cap - buffer->len >= n);
        break;
    case 6:
        if (n % 4 == 1 ? go_buffer_try_write_byte(buffer, 'x')
                       : go_buffer_try_write_rune(buffer, n % 2 ? 'x' : 0xE9))
            added = n % 2 ? S("x") : S("\xC3\xA9");
        break;
    default:
        added = random_text(seed, letters, COUNT_OF(letters), n);
        if (!go_buffer_try_write(buffer, added))
            added = S("");
    }
    return GO_CONCAT(arena, model, added);
}

TEST(it_follows_a_model_while_allocations_fail) {
    uint64_t seed = 1;
    ptrdiff_t refusals = 0;
    for (int round = 0; round < 200; round++) {
        TestAlloc memory;
        GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S(""));
        GoStr model = S("");
        for (int i = 0; i < 150; i++) {
            test_alloc_fail(&memory, below(&seed, 2) ? 0 : 1 + below(&seed, 2), false);
            model = step(&buffer, model, &seed, round % 2 || i > 40 ? 20 : 4000);
            assert_holds(buffer, model);
        }
        go_buffer_free(&buffer);
        assert_int_equal(memory.live_blocks, 0);
        refusals += memory.refusals;
        go_arena_reset(arena);
    }
    assert_true(refusals > 100);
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
        cmocka_unit_test(it_follows_a_model_while_allocations_fail),
        cmocka_unit_test(a_small_value_takes_one_small_block),
        cmocka_unit_test(a_container_can_own_buffers),
        cmocka_unit_test(memory_follows_the_contents_after_a_burst),
        cmocka_unit_test(filling_and_emptying_keeps_the_block),
        cmocka_unit_test(a_full_queue_is_not_moved_at_every_write),
        cmocka_unit_test(failure_and_misuse_change_nothing),
    };
    return RUN_STRING_TESTS(tests);
}
