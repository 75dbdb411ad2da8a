/* The records and the loop that the C workers share. go/main.go draws the same records. */
#ifndef BENCH_RECORDS_H
#define BENCH_RECORDS_H

#include <stdlib.h>
#include <string.h>

#include "harness.h"

/* The worker defines Text, text_of() and drop_lines() first. A Text has `ptr` and `len`. */
typedef struct Record {
    Text level, method, path, host;
    int status, hour, minute, second;
    long long bytes;
    unsigned id;
    double took;
} Record;

#define REQUEST(r)                                                                                 \
    "%s %s %s status=%d bytes=" LONG " took=%.3fms", S(r->host), S(r->method), S(r->path),         \
        r->status, r->bytes, r->took
#define EVENT(r)                                                                                   \
    "%02d:%02d:%02d [%-5s] %s: request %08x from %s", r->hour, r->minute, r->second, S(r->level),  \
        S(r->path), r->id, S(r->host)
#define SHORT(r) "%s: %d", S(r->method), r->status

/* Lines are dropped after this many, as a server does after a request. */
#define BATCH 1024

static Record draw_record(uint64_t *seed) {
    static const char *const levels[] = {"INFO", "WARN", "ERROR", "DEBUG"};
    static const char *const methods[] = {"GET", "POST", "GET", "DELETE"};
    static const char *const paths[] = {"/", "/index.html", "/api/v1/users/search",
                                        "/static/images/gopher-with-a-long-name.png"};
    static const char *const hosts[] = {"alpha", "db-replica-7", "cache1", "frontend.internal"};
    static const int statuses[] = {200, 200, 304, 404};
    uint64_t a = bench_random(seed), b = bench_random(seed);
    return (Record){.level = text_of(levels[a & 3]),
                    .method = text_of(methods[a >> 2 & 3]),
                    .path = text_of(paths[a >> 4 & 3]),
                    .host = text_of(hosts[a >> 6 & 3]),
                    .status = statuses[a >> 8 & 3],
                    .hour = (int)(b % 24),
                    .minute = (int)(b / 24 % 60),
                    .second = (int)(b / 1440 % 60),
                    .bytes = (long long)(b >> (40 + (a >> 10 & 15))),
                    .id = (unsigned)(a >> 32),
                    .took = (double)(a >> 14 & 0x3ffff) / 777};
}

/* The checksum has every byte of each line, from a pass that is not timed. */
#define WORKLOAD(name, ARGUMENTS)                                                                  \
    static BenchResult name(size_t n, size_t ops) {                                                \
        Record *records = bench_alloc(n * sizeof *records);                                        \
        uint64_t seed = 1, checksum = 0;                                                           \
        for (Record *r = records; r < records + n; r++, drop_lines()) {                            \
            *r = draw_record(&seed);                                                               \
            Text line = FORMAT(ARGUMENTS(r));                                                      \
            for (ptrdiff_t i = 0; i < line.len; i++)                                               \
                checksum = checksum * 31 + (uint8_t)line.ptr[i];                                   \
        }                                                                                          \
        size_t rounds = bench_rounds(n, ops);                                                      \
        bench_start();                                                                             \
        for (size_t round = 0; round < rounds; round++) {                                          \
            for (size_t first = 0; first < n; first += BATCH, drop_lines()) {                      \
                const Record *end = records + (n - first < BATCH ? n : first + BATCH);             \
                for (const Record *r = records + first; r < end; r++)                              \
                    checksum += (uint64_t)FORMAT(ARGUMENTS(r)).len;                                \
            }                                                                                      \
        }                                                                                          \
        bench_stop();                                                                              \
        free(records);                                                                             \
        return bench_result(rounds * n, checksum);                                                 \
    }

WORKLOAD(log_request, REQUEST)
WORKLOAD(log_event, EVENT)
WORKLOAD(log_short, SHORT)

static const BenchWorkload workloads[] = {
    {"log/request", log_request}, {"log/event", log_event}, {"log/short", log_short}, {NULL, NULL}};

#endif
