/* Seeds and the starts of loops, as a program sees them: in the order of a map's entries. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "support/testing.h"

#include <errno.h>

GO_SET(Numbers, int);

enum { KEYS = 64, WORKERS = 4 };

static Numbers new_numbers(void) {
    Numbers numbers = Numbers_make(NULL, 0);
    for (int i = 0; i < KEYS; i++)
        Numbers_add(numbers, i);
    return numbers;
}

/* A digest of the first entry of each of many loops. */
static uint64_t picks_from(Numbers numbers) {
    uint64_t digest = 0;
    for (int i = 0; i < 64; i++) {
        Numbers_iter it = Numbers_range(numbers);
        assert_true(Numbers_next(&it));
        digest = go_int_hash((uint64_t)it.key, digest);
    }
    return digest;
}

TEST(the_first_draw_leaves_errno_alone) {
    errno = EDOM;
    Numbers numbers = new_numbers();
    assert_int_equal(errno, EDOM);
    assert_true(picks_from(numbers) != picks_from(numbers));
    Numbers_free(&numbers);
}

#if !defined(_WIN32) && !defined(__wasm__)
#include <sys/wait.h>
#include <unistd.h>

/* Every process starts from the same map and the same stack, so only its draws can differ. */
TEST(each_forked_process_draws_its_own) {
    Numbers numbers = new_numbers();
    uint64_t picks[WORKERS + 1];
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    for (int i = 0; i < WORKERS; i++) {
        pid_t pid = fork();
        assert_true(pid >= 0);
        if (!pid) {
            picks[i] = picks_from(numbers);
            _exit(write(ends[1], &picks[i], sizeof picks[i]) != (ssize_t)sizeof picks[i]);
        }
        int status;
        assert_int_equal(waitpid(pid, &status, 0), pid);
        assert_int_equal(status, 0);
        assert_int_equal(read(ends[0], &picks[i], sizeof picks[i]), sizeof picks[i]);
    }
    picks[WORKERS] = picks_from(numbers);
    for (int i = 0; i <= WORKERS; i++)
        for (int j = 0; j < i; j++)
            assert_true(picks[i] != picks[j]);
    close(ends[0]);
    close(ends[1]);
    Numbers_free(&numbers);
}
#else
TEST(each_forked_process_draws_its_own) {
    skip();
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_draw_leaves_errno_alone),
        cmocka_unit_test(each_forked_process_draws_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
