/* examples/logins.c, with each of its allocations refused in turn. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for dup */

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "support/testing.h"

int logins_main(int argc, char **argv);

static struct { long requests, live_blocks, first_refused, last_refused; } heap;

static bool refuse(void) {
    heap.requests++;
    return heap.first_refused <= heap.requests && heap.requests <= heap.last_refused;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_realloc(void *block, size_t size) {
    if (refuse())
        return NULL;
    heap.live_blocks += !block;
    return __real_realloc(block, size);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void __wrap_free(void *block) {
    heap.live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static char output[256];

/* Runs the example, with both of its streams going to `output`, and returns its exit status. */
static int run(long first_refused, long last_refused) {
    FILE *file = tmpfile();
    assert_non_null(file);
    fflush(NULL);
    int out = dup(STDOUT_FILENO), errors = dup(STDERR_FILENO);
    dup2(fileno(file), STDOUT_FILENO);
    dup2(fileno(file), STDERR_FILENO);

    heap.requests = 0;
    heap.first_refused = first_refused;
    heap.last_refused = last_refused;
    int status = logins_main(3, (char *[]){"logins", "400", "40", NULL});

    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    close(out);
    close(errors);
    rewind(file);
    output[fread(output, 1, sizeof output - 1, file)] = '\0';
    fclose(file);
    assert_int_equal(heap.live_blocks, 0);
    return status;
}

/* Some allocations are optional, so a refusal may cost no request. Then it changes no result. */
TEST(one_refusal_costs_one_request_at_most) {
    assert_int_equal(run(0, 0), 0);
    assert_null(strstr(output, " 0 e"));
    char undisturbed[sizeof output];
    memcpy(undisturbed, output, sizeof output);
    long requests = heap.requests, costly = 0;
    for (long n = 2; n <= requests; n++) {
        if (run(n, n)) {
            assert_non_null(strstr(output, "out of memory for 1 requests"));
            costly++;
        } else {
            assert_string_equal(output, undisturbed);
        }
    }
    assert_in_range(costly, 400, requests);
}

TEST(memory_that_runs_out_for_good_leaks_nothing) {
    for (long n = 1; run(n, LONG_MAX); n++)
        assert_non_null(strstr(output, "out of memory for"));
    assert_true(heap.first_refused > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_refusal_costs_one_request_at_most),
        cmocka_unit_test(memory_that_runs_out_for_good_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
