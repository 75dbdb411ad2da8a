/*
 * Measures the compiler. The build defines, as strings for the shell:
 *
 *     COMPILE     the compiler, its flags and the contender's sample
 *     LINK        the compiler and its flags
 *     LIBRARIES   all that a sample needs to become a program
 *     OUTPUT      a path to write to, with ".o" and ".out" added
 *
 * and VERSION_HEADER and VERSION, which give the version of the library.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "harness.h"
#include VERSION_HEADER

typedef struct Cost {
    double nanoseconds, bytes;
    uint64_t checksum;
} Cost;

/* Gives the number that the command prints first, or 0. */
static double run(const char *command) {
    char line[256] = "";
    FILE *output = popen(command, "r");
    if (output && !fgets(line, sizeof line, output))
        line[0] = '\0';
    if (!output || pclose(output) != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(1);
    }
    return strtod(line, NULL);
}

static double children_nanoseconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e9 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e3;
}

/* Asked for the same macros twice in a row, it compiles once. */
static Cost compile(const char *macros) {
    static const char *last_macros = "-";
    static Cost cost;
    if (strcmp(macros, last_macros) == 0)
        return cost;
    last_macros = macros;
    char command[sizeof COMPILE + sizeof OUTPUT + 64];
    snprintf(command, sizeof command, "%s %s -c -o %s.o", COMPILE, macros, OUTPUT);
    double before = children_nanoseconds();
    run(command);
    cost.nanoseconds = children_nanoseconds() - before;
    cost.bytes = run("size " OUTPUT ".o | tail -n 1");
    cost.checksum =
        (uint64_t)run(LINK " " OUTPUT ".o " LIBRARIES " -o " OUTPUT ".out && " OUTPUT ".out");
    return cost;
}

static BenchResult time_of(const char *macros) {
    Cost cost = compile(macros);
    return (BenchResult){cost.nanoseconds, cost.checksum};
}

/* Less the code with `base_macros`, if they are given. */
static BenchResult code_of(const char *macros, const char *base_macros) {
    Cost cost = compile(macros);
    return (BenchResult){cost.bytes - (base_macros ? compile(base_macros).bytes : 0),
                         cost.checksum};
}

/* Defines a workload, which needs neither N nor OPS. */
#define WORKLOAD(name, result)                                                                     \
    static BenchResult name(size_t n, size_t ops) {                                                \
        (void)n, (void)ops;                                                                        \
        return result;                                                                             \
    }

WORKLOAD(six_time, time_of(""))
WORKLOAD(six_code, code_of("", NULL))
WORKLOAD(six_extern_time, time_of("-DEXTERN"))
WORKLOAD(six_extern_code, code_of("-DEXTERN", NULL))
WORKLOAD(puts_time, time_of("-DPUTS=41"))
WORKLOAD(puts_code, code_of("-DPUTS=41", "-DPUTS=1"))
WORKLOAD(puts_extern_time, time_of("-DEXTERN -DPUTS=41"))
WORKLOAD(puts_extern_code, code_of("-DEXTERN -DPUTS=41", "-DEXTERN -DPUTS=1"))

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {
        {"six/one-line/time", six_time},
        {"six/one-line/code", six_code},
        {"six/extern/time", six_extern_time},
        {"six/extern/code", six_extern_code},
        {"puts/one-line/time", puts_time},
        {"puts/one-line/code", puts_code},
        {"puts/extern/time", puts_extern_time},
        {"puts/extern/code", puts_extern_code},
        {NULL, NULL},
    };
    /* The compiler is timed as users run it. */
    unsetenv("GLIBC_TUNABLES");
    return bench_main(argc, argv, VERSION, workloads);
}
