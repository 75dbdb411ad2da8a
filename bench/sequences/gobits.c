/* Our vec and deque, read with checks, our append and our sorts. */
#include <gobits.h>
#include <stdlib.h>

#include "operations.h"
#include "sorting.h"

#define BY_KEY(a, b) ((a).key < (b).key)
#define BY_TEXT(a, b) (strcmp(a, b) < 0)

GO_SLICE(Numbers, uint64_t);
GO_SLICE_SORT(Numbers, GO_LESS);
GO_SLICE(Records, Record);
GO_SLICE_SORT(Records, BY_KEY);
GO_SLICE(Texts, const char *);
GO_SLICE_SORT(Texts, BY_TEXT);
GO_VEC(Vector, Numbers);

#define vector_init(v) Vector_init(v, NULL)
#define vector_free Vector_free
#define vector_reserve(v, n) Vector_reserve(v, (ptrdiff_t)(n))
#define vector_push Vector_push
#define vector_len(v) ((v)->len)
#define vector_get(v, i) (*Vector_at(v, i))

GO_DEQUE(Deque, Numbers);

#define deque_init(d) Deque_init(d, NULL)
#define deque_free Deque_free
#define deque_is_empty(d) ((d)->len == 0)
#define deque_get(d, i) (*Deque_at(d, i))
#define deque_push_back Deque_push_back
#define deque_push_front Deque_push_front
#define deque_pop_back Deque_pop_back
#define deque_pop_front Deque_pop_front

#include "deques.h"
#include "vectors.h"

/* Each makes n appends, and returns a checksum that covers the capacities. */
typedef uint64_t (*Appender)(GoArena *arena, size_t n);

TIMED_LOOP uint64_t append_numbers(GoArena *arena, size_t n) {
    Numbers s = {0};
    for (size_t i = 0; i < n; i++)
        s = Numbers_append(arena, s, i * 3);
    return *Numbers_at(s, s.len / 2) + (uint64_t)s.cap;
}

TIMED_LOOP uint64_t append_pieces(GoArena *arena, size_t n) {
    static uint8_t letters[] = "abcdefghijklmnop";
    GoByteSlice s = {0}, source = GoByteSlice_from(letters, 16);
    for (size_t i = 0; i < n; i++)
        s = GoByteSlice_append_slice(arena, s,
                                     GoByteSlice_slice(source, (ptrdiff_t)(i * 7 % 16), 16));
    return *GoByteSlice_at(s, s.len / 2) + (uint64_t)s.cap;
}

GO_SLICE(Groups, Numbers);

TIMED_LOOP uint64_t append_to_groups(GoArena *arena, size_t n) {
    ptrdiff_t count = (ptrdiff_t)n / 8 + 1;
    Groups groups = Groups_make(arena, count, count);
    uint64_t seed = 1;
    for (size_t i = 0; i < n; i++) {
        Numbers *group =
            Groups_at(groups, (ptrdiff_t)((bench_random(&seed) >> 32) * (uint64_t)count >> 32));
        *group = Numbers_append(arena, *group, i);
    }
    return (uint64_t)(Groups_at(groups, 0)->len + Groups_at(groups, count - 1)->cap);
}

static BenchResult time_appends(Appender append, size_t n, size_t ops, bool reuse_arena) {
    size_t rounds = bench_rounds(n, ops);
    uint64_t checksum = 0;
    bench_start();
    GoArena *arena = go_arena_new(NULL);
    for (size_t round = 0; round < rounds; round++) {
        checksum += append(arena, n);
        if (reuse_arena) {
            go_arena_reset(arena);
        } else {
            go_arena_free(arena);
            arena = go_arena_new(NULL);
        }
    }
    go_arena_free(arena);
    bench_stop();
    return bench_result(rounds * n, checksum);
}

static BenchResult numbers(size_t n, size_t ops) {
    return time_appends(append_numbers, n, ops, true);
}

static BenchResult new_arena(size_t n, size_t ops) {
    return time_appends(append_numbers, n, ops, false);
}

static BenchResult pieces(size_t n, size_t ops) {
    return time_appends(append_pieces, n, ops, true);
}

static BenchResult groups(size_t n, size_t ops) {
    return time_appends(append_to_groups, n, ops, true);
}

void sort_numbers(uint64_t *items, size_t n) {
    Numbers_sort(Numbers_from(items, (ptrdiff_t)n));
}

void sort_records(Record *items, size_t n) {
    Records_sort(Records_from(items, (ptrdiff_t)n));
}

void sort_strings(const char **items, size_t n) {
    Texts_sort(Texts_from(items, (ptrdiff_t)n));
}

static void sort_records_stable(Record *items, size_t n) {
    Records_sort_stable(Records_from(items, (ptrdiff_t)n));
}

static BenchResult stable(size_t n, size_t ops) {
    return time_records_by(sort_records_stable, n, ops);
}

static void sort_records_with_scratch(Record *items, size_t n) {
    Record *scratch = malloc(n * sizeof *scratch);
    Records_sort_stable_with(Records_from(items, (ptrdiff_t)n),
                             Records_from(scratch, (ptrdiff_t)n));
    free(scratch);
}

static BenchResult with_scratch(size_t n, size_t ops) {
    return time_records_by(sort_records_with_scratch, n, ops);
}

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {VECTOR_WORKLOADS,
                                              DEQUE_WORKLOADS,
                                              SORTING_WORKLOADS,
                                              {"stable/records", stable},
                                              {"stable/scratch", with_scratch},
                                              {"append/u64", numbers},
                                              {"append/new-arena", new_arena},
                                              {"append/pieces", pieces},
                                              {"append/groups", groups},
                                              EACH_OPERATION(OPERATION_WORKLOAD){NULL, NULL}};
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
