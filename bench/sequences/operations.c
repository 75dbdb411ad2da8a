/* The functions of Go's slices package, sort.Search and container/heap, as go/operations.go has
 * them. */
#include "operations.h"

#include <gobits.h>

GO_SLICE(Keys, uint64_t);
GO_SLICE_EQUAL(Keys, GO_EQUAL);
GO_SLICE_SORT(Keys, GO_LESS);
GO_VEC(Queue, Keys);
GO_PRIORITY_QUEUE(Least, Queue, GO_LESS);

typedef struct Data {
    Keys random, twin, sorted, few; /* twin equals random, and few has four values */
    Keys work;                      /* to overwrite; it has spare capacity */
    uint64_t absent, mask;          /* what the closures capture */
    GoArena *arena;
} Data;

static int compare(uint64_t a, uint64_t b, void *d) {
    a &= ((Data *)d)->mask;
    b &= ((Data *)d)->mask;
    return a < b ? -1 : a > b;
}

static bool same(uint64_t a, uint64_t b, void *d) {
    return ((a ^ b) & ((Data *)d)->mask) == 0;
}

static bool is_absent(uint64_t x, void *d) {
    return x == ((Data *)d)->absent;
}

static bool is_odd(uint64_t x, void *d) {
    return x & ((Data *)d)->mask & 1;
}

typedef struct Sought {
    Keys sorted;
    uint64_t key;
} Sought;

static bool reaches(ptrdiff_t i, void *sought) {
    return *Keys_at(((Sought *)sought)->sorted, i) >= ((Sought *)sought)->key;
}

static Keys fresh(Data *d, Keys from) {
    Keys_copy(d->work, from);
    return d->work;
}

static uint64_t digest(Keys s) {
    return *Keys_at(s, s.len / 3) + (uint64_t)s.len;
}

static BenchResult time_operation(uint64_t (*run)(Data *), size_t n, size_t ops) {
    GoArena *arena = go_arena_new(NULL);
    ptrdiff_t len = (ptrdiff_t)n;
    Data d = {.random = Keys_make(arena, len, len),
              .few = Keys_make(arena, len, len),
              .work = Keys_make(arena, len, len + 8),
              .mask = UINT64_MAX,
              .arena = go_arena_new(NULL)};
    uint64_t seed = 1, checksum = 0;
    for (size_t i = 0; i < n; i++) {
        d.random.ptr[i] = bench_random(&seed);
        d.few.ptr[i] = d.random.ptr[i] % 4;
    }
    d.twin = Keys_clone(arena, d.random);
    d.sorted = Keys_clone(arena, d.random);
    Keys_sort(d.sorted);
    Keys_copy(d.work, d.random);
    size_t rounds = bench_rounds(n, ops);
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        bench_escape(&d);
        checksum += run(&d);
    }
    bench_stop();
    go_arena_free(d.arena);
    go_arena_free(arena);
    return bench_result(rounds * n, checksum);
}

/* Begins a function that does one round, and returns its checksum. */
#define OPERATION(name)                                                                            \
    static uint64_t run_##name(Data *d);                                                           \
    BenchResult time_##name(size_t n, size_t ops) {                                                \
        return time_operation(run_##name, n, ops);                                                 \
    }                                                                                              \
    __attribute__((noinline, aligned(64))) static uint64_t run_##name(Data *d)

OPERATION(index) {
    return (uint64_t)Keys_index(d->random, d->absent);
}

OPERATION(equal) {
    return Keys_equal(d->random, d->twin);
}

OPERATION(compare) {
    return (uint64_t)Keys_compare(d->random, d->twin);
}

OPERATION(is_sorted) {
    return Keys_is_sorted(d->sorted);
}

OPERATION(min) {
    return Keys_min(d->random);
}

OPERATION(max) {
    return Keys_max(d->random);
}

OPERATION(range) {
    uint64_t sum = 0;
    GO_FOR_EACH(key, d->random) {
        sum += key;
    }
    return sum;
}

OPERATION(chunk) {
    uint64_t sum = 0;
    for (Keys rest = d->random, chunk; Keys_next_chunk(&rest, 4, &chunk);)
        sum += digest(chunk);
    return sum;
}

OPERATION(copy) {
    return digest(fresh(d, d->random));
}

OPERATION(grow) {
    go_arena_reset(d->arena);
    return digest(Keys_grow(d->arena, Keys_clip(d->random), 1));
}

OPERATION(reverse) {
    Keys_reverse(d->work);
    return digest(d->work);
}

OPERATION(compact) {
    return digest(Keys_compact(fresh(d, d->few)));
}

OPERATION(insert_delete) {
    return digest(Keys_delete(Keys_insert(d->arena, d->work, 1, 7), 2, 3));
}

OPERATION(replace) {
    Keys longer = Keys_replace(d->arena, d->work, 1, 3, Keys_slice(d->random, 0, 5));
    return digest(Keys_replace(d->arena, longer, 1, 6, Keys_slice(d->random, 0, 2)));
}

OPERATION(clone) {
    go_arena_reset(d->arena);
    return digest(Keys_clone(d->arena, d->random));
}

OPERATION(concat) {
    go_arena_reset(d->arena);
    return digest(Keys_concat(d->arena, (Keys[]){d->random, d->sorted}, 2));
}

OPERATION(repeat) {
    go_arena_reset(d->arena);
    return digest(Keys_repeat(d->arena, Keys_slice(d->random, 0, 4), d->random.len / 4));
}

OPERATION(index_func) {
    return (uint64_t)Keys_index_func(d->random, is_absent, d);
}

OPERATION(equal_func) {
    return Keys_equal_func(d->random, d->twin, same, d);
}

OPERATION(compare_func) {
    return (uint64_t)Keys_compare_func(d->random, d->twin, compare, d);
}

OPERATION(is_sorted_func) {
    return Keys_is_sorted_func(d->sorted, compare, d);
}

OPERATION(min_func) {
    return Keys_min_func(d->random, compare, d);
}

OPERATION(max_func) {
    return Keys_max_func(d->random, compare, d);
}

OPERATION(compact_func) {
    return digest(Keys_compact_func(fresh(d, d->few), same, d));
}

OPERATION(delete_func) {
    return digest(Keys_delete_func(fresh(d, d->random), is_odd, d));
}

OPERATION(binary_search) {
    uint64_t sum = 0;
    GO_FOR_EACH(key, d->random) {
        ptrdiff_t at;
        sum += Keys_binary_search(d->sorted, key, &at) ? (uint64_t)at : 0;
    }
    return sum;
}

OPERATION(binary_search_func) {
    uint64_t sum = 0;
    GO_FOR_EACH(key, d->random) {
        ptrdiff_t at;
        sum += Keys_binary_search_func(d->sorted, key, compare, d, &at) ? (uint64_t)at : 0;
    }
    return sum;
}

OPERATION(search) {
    uint64_t sum = 0;
    GO_FOR_EACH(key, d->random) {
        sum += (uint64_t)go_search(d->sorted.len, reaches, &(Sought){d->sorted, key});
    }
    return sum;
}

OPERATION(sort_func) {
    Keys_sort_func(fresh(d, d->random), compare, d);
    return digest(d->work);
}

OPERATION(sort_stable_func) {
    Keys_sort_stable_func(fresh(d, d->random), compare, d);
    return digest(d->work);
}

OPERATION(heap_edit) {
    Queue queue = {0};
    Queue_extend(&queue, d->random);
    Least_init(&queue);
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < queue.len; i++) {
        *Queue_at(&queue, i) = *Keys_at(d->sorted, i);
        Least_fix(&queue, i);
        sum = sum * 31 + Least_remove(&queue, i / 2);
    }
    Queue_free(&queue);
    return sum;
}

OPERATION(heap) {
    Queue queue = {0};
    uint64_t sum = 0;
    GO_FOR_EACH(key, d->random) {
        Least_push(&queue, key);
    }
    while (queue.len > 0)
        sum = sum * 31 + Least_pop(&queue);
    Queue_free(&queue);
    return sum;
}
