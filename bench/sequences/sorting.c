/* Each workload prepares every round's items, times the sorts, and sums up the order they gave. */
#include "sorting.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

BenchResult time_numbers(size_t n, size_t ops) {
    size_t total = n * bench_rounds(n, ops);
    uint64_t *items = bench_alloc(total * sizeof *items), checksum = 0;
    memcpy(items, bench_input(NULL), total * sizeof *items);
    bench_start();
    for (size_t i = 0; i < total; i += n)
        sort_numbers(items + i, n);
    bench_stop();
    for (size_t i = 0; i < total; i++)
        checksum = checksum * 31 + items[i];
    free(items);
    return bench_result(total, checksum);
}

/* Keys are cut to 20 bits, so that some tie. Only a stable sort answers for the places. */
BenchResult time_records_by(void (*sort)(Record *, size_t), size_t n, size_t ops) {
    size_t total = n * bench_rounds(n, ops);
    const uint64_t *keys = bench_input(NULL);
    Record *items = bench_alloc(total * sizeof *items);
    for (size_t i = 0; i < total; i++)
        items[i] = (Record){.key = keys[i] >> 44, .place = i};
    bench_start();
    for (size_t i = 0; i < total; i += n)
        sort(items + i, n);
    bench_stop();
    uint64_t checksum = 0;
    for (size_t i = 0; i < total; i++)
        checksum = checksum * 31 + (sort == sort_records ? items[i].key : items[i].place);
    free(items);
    return bench_result(total, checksum);
}

BenchResult time_records(size_t n, size_t ops) {
    return time_records_by(sort_records, n, ops);
}

BenchResult time_strings(size_t n, size_t ops) {
    enum { SPACE = sizeof "0123456789abcdef" };
    size_t total = n * bench_rounds(n, ops);
    const uint64_t *keys = bench_input(NULL);
    char *text = bench_alloc(total * SPACE);
    const char **items = bench_alloc(total * sizeof *items);
    for (size_t i = 0; i < total; i++) {
        items[i] = text + i * SPACE;
        snprintf(text + i * SPACE, SPACE, "%016" PRIx64, keys[i]);
    }
    bench_start();
    for (size_t i = 0; i < total; i += n)
        sort_strings(items + i, n);
    bench_stop();
    uint64_t checksum = 0;
    for (size_t i = 0; i < total; i++)
        checksum = checksum * 31 + (uint8_t)items[i][15];
    free(items);
    free(text);
    return bench_result(total, checksum);
}
