#include "harness.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

size_t bench_parameter;
bool bench_small_pages;

static uint64_t started, elapsed;

static _Noreturn void fail(const char *what) {
    perror(what);
    exit(1);
}

uint64_t bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

void bench_start(void) {
    started = bench_now();
}

void bench_stop(void) {
    elapsed += bench_now() - started;
}

BenchResult bench_result(size_t ops_done, uint64_t checksum) {
    return (BenchResult){(double)elapsed / (double)ops_done, checksum};
}

const void *bench_input(size_t *size) {
    static const void *bytes;
    static struct stat file;
    if (!bytes) {
        if (fstat(STDIN_FILENO, &file) != 0)
            fail("input");
        bytes =
            mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_SHARED | MAP_POPULATE, STDIN_FILENO, 0);
        if (bytes == MAP_FAILED)
            fail("input");
    }
    if (size)
        *size = (size_t)file.st_size;
    return bytes;
}

void *bench_alloc(size_t size) {
    void *block = malloc(size ? size : 1);
    if (!block)
        fail("malloc");
    bench_escape(block); /* or the two calls become a calloc, which touches nothing */
    return memset(block, 0, size);
}

static const BenchWorkload *find_workload(const BenchWorkload *workloads, const char *name,
                                          size_t length) {
    for (; workloads->name; workloads++) {
        if (strncmp(workloads->name, name, length) == 0 && !workloads->name[length])
            return workloads;
    }
    return NULL;
}

int bench_main(int argc, char **argv, const char *version, const BenchWorkload *workloads) {
    if (argc == 2 && strcmp(argv[1], "--version") == 0)
        return puts(version) < 0;
    size_t n = argc > 3 ? strtoul(argv[1], NULL, 10) : 0;
    size_t ops = argc > 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (!n || !ops) {
        fprintf(stderr, "usage: %s N OPS WORKLOAD... [<input]\n", argv[0]);
        return 2;
    }
    const char *pages = getenv("BENCH_PAGES");
    bench_small_pages = pages && strcmp(pages, "small") == 0;
    if (bench_small_pages && prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL) != 0)
        fail("turning huge pages off");
    for (int i = 3; i < argc; i++) {
        size_t length = strcspn(argv[i], ":");
        const BenchWorkload *workload = find_workload(workloads, argv[i], length);
        if (!workload) {
            fprintf(stderr, "%s: no workload named %s\n", argv[0], argv[i]);
            return 2;
        }
        bench_parameter = argv[i][length] ? strtoul(argv[i] + length + 1, NULL, 10) : 0;
        elapsed = 0;
        BenchResult result = workload->run(n, ops);
        printf("%s %g %" PRIu64 "\n", argv[i], result.value, result.checksum);
        fflush(stdout); /* so that after a crash the driver can tell which workload it was */
    }
    return 0;
}
