/* Runs a function in a child process: one that should die, or that changes the process's limits. */
#ifndef TESTS_SUPPORT_CHILD_H
#define TESTS_SUPPORT_CHILD_H

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"

typedef struct Child {
    int status;        /* as from waitpid: 0 if the function returned */
    char errors[8192]; /* the start of its standard error */
} Child;

static inline Child run_in_child(void (*function)(void)) {
    FILE *errors = tmpfile();
    assert_non_null(errors);
    fflush(NULL);
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (!pid) {
        /* Otherwise cmocka would recover from a failure, and go on to the next test in the child.
         */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        signal(SIGSEGV, SIG_DFL);
        signal(SIGBUS, SIG_DFL);
        const struct rlimit no_core_file = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core_file);
        dup2(fileno(errors), STDERR_FILENO);
        function();
        _exit(0);
    }
    Child child = {0, {0}};
    assert_int_equal(waitpid(pid, &child.status, 0), pid);
    rewind(errors);
    child.errors[fread(child.errors, 1, sizeof child.errors - 1, errors)] = 0;
    fclose(errors);
    return child;
}

static inline void assert_passes_in_child(void (*function)(void)) {
    Child child = run_in_child(function);
    assert_string_equal(child.errors, "");
    assert_int_equal(child.status, 0);
}

#endif
