/*
 * Reading and writing pipes while signals arrive, and what else needs Linux. It makes one named
 * pipe or file in the current folder.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for fopencookie */
#endif

#include <errno.h>

#include "str/helpers.h"

#if defined(__linux__) && !defined(__EMSCRIPTEN__)

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PATH "test_pipes.scratch"

static volatile sig_atomic_t signals;

static void count_signal(GO_UNUSED_ int number) {
    signals = 1;
}

/* In the child: gives the parent time to block, and then interrupts it. */
static void interrupt_parent(void) {
    const struct timespec moment = {0, 500000};
    for (int i = 0; i < 2; i++) {
        nanosleep(&moment, NULL);
        kill(getppid(), SIGUSR1);
    }
}

static bool feed(GoStr text) {
    interrupt_parent();
    int fd = open(PATH, O_WRONLY);
    for (ptrdiff_t at = 0; at < text.len; at += 6) {
        size_t size = text.len - at < 6 ? (size_t)(text.len - at) : 6;
        if (write(fd, text.ptr + at, size) < 0)
            return false;
        interrupt_parent();
    }
    return true;
}

static bool drain(GoStr expected) {
    interrupt_parent();
    int fd = open(PATH, O_RDONLY);
    GoBuffer got = ALL_ZERO;
    for (ssize_t count = 1; count > 0;) {
        interrupt_parent();
        count = read(fd, go_buffer_reserve(&got, 20000).ptr, 20000);
        go_buffer_commit(&got, count);
    }
    bool whole = go_str_equal(go_buffer_str(got), expected);
    go_buffer_free(&got);
    return whole;
}

/* Runs the other end of the named pipe in a child. No signal restarts the parent's calls. */
static pid_t start_peer(bool (*peer)(GoStr), GoStr text) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = count_signal;
    assert_int_equal(sigaction(SIGUSR1, &action, NULL), 0);
    signals = 0;
    remove(PATH);
    assert_int_equal(mkfifo(PATH, 0600), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(!peer(text));
    return child;
}

static void finish_peer(pid_t child) {
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    remove(PATH);
    assert_int_equal(status, 0);
    assert_true(signals);
}

static FILE *open_pipe(const char *mode) {
    FILE *file;
    while (!(file = fopen(PATH, mode)))
        assert_int_equal(errno, EINTR);
    return file;
}

TEST(signals_do_not_cut_a_line) {
    pid_t child = start_peer(feed, S("pay 1250\r\npay 7"));
    FILE *file = open_pipe("r");
    GoScanner lines = go_scanner_from_file(NULL, file);
    assert_true(go_scanner_next(&lines));
    assert_str(lines.str, S("pay 1250"));
    assert_true(go_scanner_next(&lines));
    assert_str(lines.str, S("pay 7"));
    assert_false(go_scanner_next(&lines) || lines.error || ferror(file));
    go_scanner_free(&lines);
    fclose(file);
    finish_peer(child);
}

TEST(signals_do_not_cut_a_whole_file) {
    GoStr sent = S("one\ntwo\nthree and four\n"), text;
    pid_t child = start_peer(feed, sent);
    assert_int_equal(go_str_read_file(arena, PATH, &text), 0);
    assert_str(text, sent);
    finish_peer(child);
}

/* More than a pipe holds, with no two lines alike. */
static GoStr numbered_lines(void) {
    GoBuilder text = go_builder_make(arena);
    for (int i = 0; i < 30000; i++)
        go_builder_printf(&text, "%d\n", i);
    return go_builder_str(&text);
}

TEST(signals_do_not_cut_the_writing_of_a_file) {
    GoStr text = numbered_lines();
    pid_t child = start_peer(drain, text);
    assert_int_equal(go_str_write_file(PATH, text), 0);
    finish_peer(child);
}

TEST(signals_lose_nothing_that_is_written_to_a_stream) {
#ifdef __GLIBC__
    static const int modes[] = {_IONBF, _IOLBF, _IOFBF};
#else
    static const int modes[] = {_IONBF};
#endif
    GoStr text = numbered_lines();
    uint64_t seed = 1;
    for (ptrdiff_t round = 0; round < 2 * COUNT_OF(modes); round++) {
        pid_t child = start_peer(drain, text);
        FILE *file = open_pipe("w");
        assert_int_equal(setvbuf(file, NULL, modes[round / 2], 0), 0);
        for (ptrdiff_t at = 0, n; at < text.len; at += n) {
            n = below(&seed, round % 2 ? 100 : 20000);
            n = n < text.len - at ? n : text.len - at;
            assert_int_equal(go_str_write(file, go_str_slice(text, at, at + n)), 0);
        }
        /* The last flush is the C library's own. */
        signal(SIGUSR1, SIG_IGN);
        assert_false(ferror(file));
        assert_int_equal(fclose(file), 0);
        finish_peer(child);
    }
}

TEST(a_pipe_with_no_reader_is_a_failure) {
    signal(SIGPIPE, SIG_IGN);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    FILE *file = fdopen(ends[1], "w");
    assert_int_equal(go_str_write(file, S("held back")), 0);
    assert_int_equal(go_str_write(file, numbered_lines()), EPIPE);
    assert_true(ferror(file));
    fclose(file);
}

static int next_fd, flags_seen;

/* An allocator that looks at the file, which is open while memory is sought for its text. */
static void *look_at_file(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    flags_seen = fcntl(next_fd, F_GETFD);
    return go_heap()->resize(ctx, ptr, old_size, new_size, align);
}

TEST(a_file_that_is_being_read_is_not_inherited) {
    assert_int_equal(go_str_write_file(PATH, numbered_lines()), 0);
    next_fd = open(PATH, O_RDONLY);
    close(next_fd);
    const GoAlloc looking = {look_at_file, go_heap()->ctx};
    GoArena *watched = go_arena_new(&looking);
    GoStr text;
    assert_int_equal(go_str_read_file(watched, PATH, &text), 0);
    assert_int_equal(flags_seen, FD_CLOEXEC);
    go_arena_free(watched);
    remove(PATH);
}

typedef struct MadeUp {
    GoStr rest;
    int seeks;
} MadeUp;

static ssize_t read_made_up(void *cookie, char *to, size_t size) {
    MadeUp *made_up = (MadeUp *)cookie;
    ptrdiff_t count =
        GoByteSlice_copy_str(GoByteSlice_from((uint8_t *)to, (ptrdiff_t)size), made_up->rest);
    made_up->rest = go_str_slice_from(made_up->rest, count);
    return count;
}

static int seek_made_up(void *cookie, GO_UNUSED_ off64_t *offset, GO_UNUSED_ int whence) {
    ((MadeUp *)cookie)->seeks++;
    return 0;
}

/* A seek makes a file of /proc start its text again, which may have changed. */
TEST(a_file_that_is_made_up_as_it_is_read_is_never_sought) {
    GoStr whole = numbered_lines(), text;
    MadeUp made_up = {whole, 0};
    cookie_io_functions_t functions = {read_made_up, NULL, seek_made_up, NULL};
    FILE *file = fopencookie(&made_up, "r", functions);
    assert_int_equal(go_str_read_all(arena, file, &text), 0);
    assert_int_equal(made_up.seeks, 0);
    assert_str(text, whole);
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signals_do_not_cut_a_line),
        cmocka_unit_test(signals_do_not_cut_a_whole_file),
        cmocka_unit_test(signals_do_not_cut_the_writing_of_a_file),
        cmocka_unit_test(signals_lose_nothing_that_is_written_to_a_stream),
        cmocka_unit_test(a_pipe_with_no_reader_is_a_failure),
        cmocka_unit_test(a_file_that_is_being_read_is_not_inherited),
        cmocka_unit_test(a_file_that_is_made_up_as_it_is_read_is_never_sought),
    };
    return RUN_STRING_TESTS(tests);
}

#else

int main(void) {
    puts("skipped: these tests need Linux");
    return 0;
}

#endif
