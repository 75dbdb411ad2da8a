/* What Linux counts for this process, and a way to run a test in a process of its own. */
#ifndef TESTS_SCALE_PROCESS_H
#define TESTS_SCALE_PROCESS_H

#include "support/child.h"

static void (*apart_function)(void);

static inline void run_and_exit(void) {
    apart_function();
    exit(0);
}

/* As assert_passes_in_child, but the child ends by `exit`, which records its coverage. */
static inline void assert_passes_apart(void (*function)(void)) {
    apart_function = function;
    assert_passes_in_child(run_and_exit);
}

/* The number after `label` in a file of /proc, which gives KiB, as bytes. */
static inline size_t bytes_in(const char *path, const char *label) {
    char line[256];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    do
        assert_non_null(fgets(line, sizeof line, file));
    while (strncmp(line, label, strlen(label)) != 0);
    fclose(file);
    return strtoul(line + strlen(label), NULL, 10) << 10;
}

static inline size_t address_space_used(void) {
    return bytes_in("/proc/self/status", "VmSize:");
}

static inline size_t resident_bytes(void) {
    return bytes_in("/proc/self/smaps_rollup", "Rss:");
}

static inline int mappings_in_use(void) {
    int lines = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    for (int c; (c = getc(maps)) != EOF;)
        lines += c == '\n';
    fclose(maps);
    return lines;
}

static inline long page_faults(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_minflt;
}

/* Whether the mapping that holds this byte has asked for huge pages. */
static inline bool advised_huge(const void *byte) {
    char line[512], *rest;
    FILE *smaps = fopen("/proc/self/smaps", "r");
    for (bool inside = false; !inside || strncmp(line, "VmFlags:", 8) != 0;) {
        assert_non_null(fgets(line, sizeof line, smaps));
        uintptr_t start = strtoul(line, &rest, 16);
        if (*rest == '-')
            inside = start <= (uintptr_t)byte && (uintptr_t)byte < strtoul(rest + 1, NULL, 16);
    }
    fclose(smaps);
    return strstr(line, " hg") != NULL;
}

#endif
