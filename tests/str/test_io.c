/* Whole files, and lines from a stream or a string. It writes one file in the current folder. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for pipes */

#include <gobits/io.h>
#include <gobits/scanner.h>

#include <errno.h>

#include "str/helpers.h"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

#define PATH "test_io.scratch"

static FILE *file_of(GoStr text) {
    assert_int_equal(go_str_write_file(PATH, text), 0);
    FILE *file = fopen(PATH, "rb");
    assert_non_null(file);
    return file;
}

TEST(a_file_comes_back_byte_for_byte) {
    static const ptrdiff_t sizes[] = {0, 1, 2047, 2048, 4102, 4103, 4104, 300000};
    GoStr pattern = go_str_repeat(arena, S("\xEF\xBB\xBF\0\r\n\x1A"), 50000), text;
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(go_str_write_file(PATH, go_str_slice(pattern, 0, sizes[i])), 0);
        assert_int_equal(go_str_read_file(arena, PATH, &text), 0);
        assert_str(text, go_str_slice(pattern, 0, sizes[i]));
        assert_int_equal(text.ptr[text.len], 0);
    }
}

TEST(reading_goes_on_from_where_the_file_is) {
    GoStr text = go_str_repeat(arena, S("0123456789"), 100000);
    FILE *file = file_of(text);
    assert_int_equal(getc(file), '0');
    TestAlloc memory;
    GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S("0"));
    assert_int_equal(go_buffer_read_from(&buffer, file), 0);
    assert_str(go_buffer_str(buffer), text);
    assert_in_range(memory.live_bytes, 1000000, 1000100);
    assert_in_range(memory.requests, 1, 3);
    go_buffer_free(&buffer);
    fclose(file);
}

TEST(a_failure_gives_its_cause) {
    GoStr text = S("stale");
    assert_int_equal(go_str_read_file(arena, "absent/file", &text), ENOENT);
    assert_int_equal(text.len, 0);
    assert_int_equal(go_str_write_file("absent/file", S("a")), ENOENT);
    FILE *file = file_of(S("a"));
    assert_int_not_equal(go_str_write(file, S("b")), 0);
    fclose(file);
    assert_panics(GO_PANIC_MISUSE, "allocation in nil arena", go_str_read_file(NULL, PATH, &text));
    assert_panics(GO_PANIC_MISUSE, "scanner of a NULL file",
                  (void)go_scanner_from_file(NULL, NULL));
#ifdef __linux__
    assert_int_equal(go_str_read_file(arena, ".", &text), EISDIR);
    assert_int_equal(go_str_write_file("/dev/full", S("a")), ENOSPC);
    assert_int_equal(go_str_write_file("/dev/full", go_str_repeat(arena, S("a"), 99999)), ENOSPC);
#endif
}

TEST(lack_of_memory_is_a_cause_and_loses_nothing) {
    GoStr text = go_str_repeat(arena, S("0123456789"), 3000);
    for (ptrdiff_t n = 1; n <= 3; n++) {
        FILE *file = file_of(text);
        TestAlloc memory;
        GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), S(""));
        test_alloc_fail(&memory, n, false);
        assert_int_equal(go_buffer_read_from(&buffer, file), n < 3 ? ENOMEM : 0);
        test_alloc_fail(&memory, 0, false);
        assert_int_equal(go_buffer_read_from(&buffer, file), 0);
        assert_str(go_buffer_str(buffer), text);
        go_buffer_free(&buffer);

        rewind(file);
        GoScanner lines = go_scanner_from_file(&memory.alloc, file);
        test_alloc_fail(&memory, n, false);
        assert_false(go_scanner_next(&lines));
        assert_false(go_scanner_next(&lines));
        go_scanner_free(&lines);
        assert_int_equal(lines.error, ENOMEM);
        assert_int_equal(memory.live_blocks, 0);
        fclose(file);
    }
    TestAlloc memory;
    GoArena *full = exhausted_arena(&memory);
    assert_int_equal(go_str_read_file(full, PATH, &text), ENOMEM);
    assert_int_equal(text.len, 0);
    go_arena_free(full);
}

/* Scans a text both as a string and as a file, and expects these lines, each followed by a bar. */
static void assert_scans(GoStr text, ptrdiff_t max_len, GoStr expected, int error) {
    FILE *file = file_of(text);
    for (int from_file = 0; from_file < 2; from_file++) {
        GoScanner lines = from_file ? go_scanner_from_file(NULL, file) : go_scanner_from_str(text);
        lines.max_len = max_len;
        GoBuilder all = go_builder_make(arena);
        while (go_scanner_next(&lines))
            go_builder_write(&all, GO_CONCAT(arena, lines.str, S("|")));
        assert_false(go_scanner_next(&lines));
        go_scanner_free(&lines);
        assert_str(go_builder_str(&all), expected);
        assert_int_equal(lines.number, go_str_count(expected, S("|")));
        assert_int_equal(lines.error, error);
    }
    fclose(file);
}

TEST(lines_lose_their_ends_and_nothing_else) {
    assert_scans(S(""), 0, S(""), 0);
    assert_scans(S("\n"), 0, S("|"), 0);
    assert_scans(S("a\r\n\r\n\nb\0c\r\r\nd\re"), 0, S("a|||b\0c\r|d\re|"), 0);
    assert_scans(S("a\n\r"), 0, S("a||"), 0);
    for (ptrdiff_t len = 4094; len < 300000; len = len < 4098 ? len + 1 : len * 8) {
        GoStr line = go_str_repeat(arena, S("x"), len), text = GO_CONCAT(arena, line, S("\r\nz"));
        assert_scans(text, 0, GO_CONCAT(arena, line, S("|z|")), 0);
        assert_scans(text, len, GO_CONCAT(arena, line, S("|z|")), 0);
        assert_scans(GO_CONCAT(arena, S("a\n"), text), len - 1, S("a|"), EMSGSIZE);
    }
}

TEST(a_scan_holds_about_one_line) {
    GoStr text = GO_CONCAT(arena, go_str_repeat(arena, S("x"), 500000),
                           go_str_repeat(arena, S("\na short line"), 20000));
    FILE *file = file_of(text);
    TestAlloc memory;
    GoScanner lines = go_scanner_from_file(test_alloc_init(&memory), file);
    while (go_scanner_next(&lines))
        continue;
    assert_int_equal(lines.number, 20001);
    assert_in_range(memory.live_bytes, 1, 40000);
    go_scanner_free(&lines);

    rewind(file);
    lines = go_scanner_from_file(test_alloc_init(&memory), file);
    lines.max_len = 100;
    assert_false(go_scanner_next(&lines));
    assert_in_range(memory.peak_bytes, 1, 10000);
    go_scanner_free(&lines);
    fclose(file);
}

TEST(a_scanner_leaves_the_rest_in_the_stream) {
    FILE *file = file_of(S("head\r\n7 second\nbody\nend"));
    GoScanner lines = go_scanner_from_file(NULL, file);
    assert_true(go_scanner_next(&lines));
    assert_int_equal(getc(file), '7');
    assert_int_equal(ungetc('8', file), '8');
    assert_true(go_scanner_next(&lines));
    assert_str(lines.str, S("8 second"));
    go_scanner_free(&lines);
    GoStr rest;
    assert_int_equal(go_str_read_all(arena, file, &rest), 0);
    assert_str(rest, S("body\nend"));
    fclose(file);
}

TEST(a_scanner_may_move_but_not_be_used_twice) {
    FILE *file = file_of(S("a\nb\nc\n"));
    GoScanner lines = go_scanner_from_file(NULL, file);
    assert_true(go_scanner_next(&lines));
    GoScanner moved = lines;
    assert_true(go_scanner_next(&moved));
    assert_str(moved.str, S("b"));
    assert_panics(GO_PANIC_MISUSE, "a scanner was used after a copy of it: pass it by address",
                  go_scanner_next(&lines));
    go_scanner_free(&moved);
    fclose(file);
}

TEST(a_file_that_has_grown_is_read_on) {
    FILE *file = file_of(S("")), *log = fopen(PATH, "ab");
    for (int way = 0; way < 6; way++) {
        GoStr line = go_str_printf(arena, "entry %d", way), text = S("");
        assert_int_equal(go_str_write(log, line), 0);
        fflush(log);
        GoScanner lines = go_scanner_from_file(NULL, file);
        GoBuffer buffer = ALL_ZERO;
        if (way % 3 == 0) {
            assert_true(go_scanner_next(&lines));
            text = lines.str;
        } else if (way % 3 == 1) {
            assert_int_equal(go_str_read_all(arena, file, &text), 0);
        } else {
            assert_int_equal(go_buffer_read_from(&buffer, file), 0);
            text = go_buffer_str(buffer);
        }
        assert_str(text, line);
        assert_true(feof(file));
        go_scanner_free(&lines);
        go_buffer_free(&buffer);
    }
    fclose(log);
    fclose(file);
}

TEST(success_leaves_errno_alone) {
    GoStr text = go_str_repeat(arena, S("a line\n"), 2000);
    FILE *file = file_of(text);
    GoScanner lines = go_scanner_from_file(NULL, file);
    GoBuffer buffer = ALL_ZERO;
    bool worked = true;
    errno = EDOM;
    worked &= go_scanner_next(&lines) && go_buffer_read_from(&buffer, file) == 0;
    worked &= !go_scanner_next(&lines) && go_str_read_all(arena, file, &text) == 0;
    worked &= go_str_read_file(arena, PATH, &text) == 0 && go_str_write_file(PATH, text) == 0;
    assert_int_equal(errno, EDOM);
    assert_true(worked);
    go_scanner_free(&lines);
    go_buffer_free(&buffer);
    fclose(file);
}

#ifdef __linux__
/* The pipe does not block, so a read past what has arrived fails with EAGAIN instead of hanging. */
TEST(a_pipe_gives_each_line_as_it_arrives) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    FILE *in = fdopen(ends[0], "r"), *out = fdopen(ends[1], "w");
    GoScanner lines = go_scanner_from_file(NULL, in);
    errno = EDOM;
    assert_int_equal(go_str_write(out, S("first\nsec")), 0);
    assert_int_equal(errno, EDOM);
    fflush(out);
    assert_true(go_scanner_next(&lines));
    assert_str(lines.str, S("first"));
    assert_false(ferror(in));
    assert_true(go_scanner_next(&lines));
    assert_str(lines.str, S("sec"));
    assert_false(go_scanner_next(&lines));
    assert_int_equal(lines.error, EAGAIN);
    go_scanner_free(&lines);

    GoStr sent = go_str_repeat(arena, S("x"), 6000), received;
    assert_int_equal(go_str_write(out, sent), 0);
    fclose(out);
    assert_int_equal(go_str_read_all(arena, in, &received), 0);
    assert_str(received, sent);
    fclose(in);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_comes_back_byte_for_byte),
        cmocka_unit_test(reading_goes_on_from_where_the_file_is),
        cmocka_unit_test(a_failure_gives_its_cause),
        cmocka_unit_test(lack_of_memory_is_a_cause_and_loses_nothing),
        cmocka_unit_test(lines_lose_their_ends_and_nothing_else),
        cmocka_unit_test(a_scan_holds_about_one_line),
        cmocka_unit_test(a_scanner_leaves_the_rest_in_the_stream),
        cmocka_unit_test(a_scanner_may_move_but_not_be_used_twice),
        cmocka_unit_test(a_file_that_has_grown_is_read_on),
        cmocka_unit_test(success_leaves_errno_alone),
#ifdef __linux__
        cmocka_unit_test(a_pipe_gives_each_line_as_it_arrives),
#endif
    };
    int failures = RUN_STRING_TESTS(tests);
    remove(PATH);
    return failures;
}
