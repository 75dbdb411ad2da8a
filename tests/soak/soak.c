/*
 * soak [OPERATIONS [SEED]]: under any steady use, memory and the time of an operation level off,
 * near those of fresh containers with the same contents.
 *
 * The service of service.h lives through *phases*. Each may begin with a burst or a drain, lets the
 * lengths of keys and values drift, picks a way to evict, and then holds steady until the entries
 * have turned over several times. At its end the service is compared with a fresh copy. The bounds
 * are the same in the last phase as in the first, so whatever creeps will break one.
 *
 * A map keeps its buckets until it is shrunk, as in Go, so the copy is given as many. It is also
 * given the room of the queue, which has a bound of its own.
 * Time is judged by counts: the buckets that a lookup or a loop reads, and calls to the allocator.
 */
#include <inttypes.h>
#include <stdio.h>

#include "soak/service.h"

#ifdef SOAK_COLLECTOR
#include <gc/gc_mark.h>
#include <gobits/gc.h>
#endif

enum { TURNOVERS = 10, BURST = 8, REPORTS = 4 };
/* The most that a table of 512 chains holds: the load at which churn is hardest on it. */
enum { FULL_TABLE = 3328 };
/* What may be held besides, however little the contents: some slabs, or some runs of an arena. */
enum { SLACK_BYTES = 128 << 10 };

static int64_t operations_each = 1500000;
static uint64_t seed = 1;

/* The heap, counted. TestAlloc would spend most of the run on filling blocks. */
typedef struct Meter {
    GoAlloc alloc;
    size_t bytes;
    int64_t calls;
} Meter;

static void *meter_resize(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    Meter *meter = ctx;
    meter->bytes += new_size - old_size;
    meter->calls++;
    void *block = go_heap()->resize(go_heap()->ctx, ptr, old_size, new_size, align);
    assert_true(block || !new_size);
    return block;
}

static const GoAlloc *meter_init(Meter *meter) {
    *meter = (Meter){.alloc = {meter_resize, meter}};
    return &meter->alloc;
}

/* Where a service gets its memory, and what it may cost there. */
typedef struct Home {
    const GoAlloc *alloc;
    const Meter *meter;              /* NULL for the collector */
    double mean_memory, most_memory; /* over that of the fresh copy, which is on the heap */
    double most_calls;               /* to the heap, for each operation */
} Home;

#ifdef SOAK_COLLECTOR
static void add_bytes(GO_UNUSED_ void *block, size_t bytes, void *total) {
    *(size_t *)total += bytes;
}

static void *count_reachable(void *total) {
    GC_enumerate_reachable_objects_inner(add_bytes, total);
    return total;
}
#endif

/* Under the collector, the bytes that it cannot reclaim. The room that it keeps is its own affair.
 */
static size_t bytes_held(const Home *home) {
#ifdef SOAK_COLLECTOR
    if (!home->meter) {
        size_t total = 0;
        GC_gcollect();
        GC_call_with_alloc_lock(count_reachable, &total);
        return total;
    }
#endif
    return home->meter->bytes;
}

typedef enum Measure { MEMORY, HIT, LOOP, LONGEST, CALLS, MEASURES } Measure;
static const char *const measure_names[MEASURES] = {"memory", "hit", "loop", "longest", "calls"};

typedef struct Costs {
    double of[MEASURES];
} Costs;

static void raise_to(double *worst, double value) {
    *worst = value > *worst ? value : *worst;
}

/* The buckets that finding every key reads, that a loop reads, and that the longest chain has. */
static Costs bucket_costs(GoBucketIter it) {
    Costs costs = {{0}};
    while (go_bucket_next(&it)) {
        for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
            costs.of[HIT] += it.key[slot] ? (double)it.depth + 1 : 0;
        costs.of[LOOP]++;
        raise_to(&costs.of[LONGEST], (double)it.depth + 1);
    }
    return costs;
}

static void compare_buckets(Costs *costs, GoBucketIter aged_map, GoBucketIter fresh_map) {
    Costs aged = bucket_costs(aged_map), fresh = bucket_costs(fresh_map);
    raise_to(&costs->of[HIT], aged.of[HIT] / fresh.of[HIT]);
    raise_to(&costs->of[LOOP], aged.of[LOOP] / fresh.of[LOOP]);
    raise_to(&costs->of[LONGEST], aged.of[LONGEST]);
}

static Costs compare_with_fresh(const Home *home, const Service *s, ptrdiff_t hint) {
    assert_null(GO_MAP_CHECK(s->table));
    assert_null(GO_MAP_CHECK(s->ids));
    assert_int_equal(Table_len(s->table), Ids_len(s->ids));
    Meter meter;
    Service fresh = service_copy(meter_init(&meter), s, hint);
    /* A queue uses twice its length, and keeps a block of which it uses a quarter. */
    ptrdiff_t queue_room = s->queue.read_ + s->queue.cap;
    assert_in_range(queue_room, 0, 9 * s->queue.len + SLACK_BYTES);
    go_buffer_grow(&fresh.queue, queue_room - s->queue.len);
    Costs costs = {{0}};
    costs.of[MEMORY] = (double)bytes_held(home) / (double)(meter.bytes + SLACK_BYTES);
    compare_buckets(&costs, GO_MAP_BUCKETS(s->table), GO_MAP_BUCKETS(fresh.table));
    compare_buckets(&costs, GO_MAP_BUCKETS(s->ids), GO_MAP_BUCKETS(fresh.ids));
    service_free(&fresh);
    return costs;
}

/* Apart from the service's own numbers, so that a change to the map leaves the phases as they are.
 */
static uint64_t plan;

static ptrdiff_t draw(ptrdiff_t n) {
    return (ptrdiff_t)(test_random(&plan) % (uint64_t)n);
}

/* A step of up to an eighth of the range, or now and then a leap to anywhere in it. */
static ptrdiff_t drift(ptrdiff_t length, ptrdiff_t most) {
    length = draw(4) ? length + draw(most / 4 + 1) - most / 8 : draw(most);
    return length < 0 ? 0 : length > most ? most : length;
}

/*
 * The opening phases are not left to chance, so that a short run has them too. They take each
 * eviction in turn, with keys that get shorter, small values that hide nothing, and no shrink.
 */
static Use next_use(Use use, int64_t phase) {
    if (phase < EVICTIONS)
        return (Use){FULL_TABLE / 2, 240 >> phase, 8, 2, (Eviction)phase};
    use.entries = draw(3) ? 400 + draw(FULL_TABLE) : FULL_TABLE;
    use.key_len = drift(use.key_len, LONGEST_KEY);
    use.text_len = drift(use.text_len, LONGEST_TEXT);
    use.numbers_len = drift(use.numbers_len, 40);
    use.eviction = (Eviction)draw(EVICTIONS);
    return use;
}

/* `most_entries` is the most that the maps have held since they were last shrunk. */
static Costs live_one_phase(const Home *home, Service *s, int64_t phase, ptrdiff_t *most_entries) {
    Use use = next_use(s->use, phase), upset = use;
    upset.entries = phase % 4 == 1 ? BURST * use.entries : phase % 4 == 3 ? 0 : use.entries;
    service_change(s, upset);
    service_change(s, use);
    if (upset.entries > *most_entries)
        *most_entries = upset.entries;
    if (phase >= EVICTIONS && draw(2)) {
        service_shrink(s);
        *most_entries = 0;
    }
    if (use.entries > *most_entries)
        *most_entries = use.entries;

    int64_t operations = s->operations, calls = home->meter ? home->meter->calls : 0;
    service_churn(s, TURNOVERS * use.entries);
    service_fill(s);
    Costs costs = compare_with_fresh(home, s, *most_entries);
    if (home->meter)
        costs.of[CALLS] =
            (double)(home->meter->calls - calls) / (double)(s->operations - operations);
    return costs;
}

static void soak(const Home *home) {
    const Costs bounds = {{home->most_memory, 1.6, 1.6, 7, home->most_calls}};
    Service s = service_make(home->alloc, !home->meter, seed);
    plan = ~seed;
    ptrdiff_t most_entries = 0;
    int64_t phase = 0;
    double memory_sum = 0;
    for (int report = 1; report <= REPORTS; report++) {
        Costs worst = {{0}};
        do {
            Costs costs = live_one_phase(home, &s, phase++, &most_entries);
            memory_sum += costs.of[MEMORY];
            for (int i = 0; i < MEASURES; i++) {
                if (costs.of[i] > bounds.of[i])
                    fail_msg("phase %" PRId64 ", eviction %d: %s is %.3f, over %.3f", phase,
                             (int)s.use.eviction, measure_names[i], costs.of[i], bounds.of[i]);
                raise_to(&worst.of[i], costs.of[i]);
            }
        } while (s.operations < operations_each / REPORTS * report);
        printf("%11" PRId64 " operations: mean memory %.2f; worst of late:", s.operations,
               memory_sum / (double)phase);
        for (int i = 0; i < MEASURES; i++)
            printf(" %s %.3g", measure_names[i], worst.of[i]);
        printf("\n");
        fflush(stdout);
    }
    assert_true(phase < EVICTIONS || memory_sum <= home->mean_memory * (double)phase);
    service_free(&s);
}

TEST(on_the_heap) {
    Meter meter;
    soak(&(Home){meter_init(&meter), &meter, 1.2, 2, 3.5});
    assert_int_equal(meter.bytes, 0);
}

/* After a burst, blocks that live on hold runs that are otherwise empty. */
TEST(in_an_arena) {
    Meter meter;
    GoArena *arena = go_arena_new(meter_init(&meter));
    soak(&(Home){go_arena_allocator(arena), &meter, 2.25, 8, 0.2});
    go_arena_free(arena);
    assert_int_equal(meter.bytes, 0);
}

#ifdef SOAK_COLLECTOR
TEST(under_the_collector) {
    soak(&(Home){go_gc_allocator(), NULL, 1.4, 2.5, 0});
}
#endif

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_heap),
        cmocka_unit_test(in_an_arena),
#ifdef SOAK_COLLECTOR
        cmocka_unit_test(under_the_collector),
#endif
    };
    int64_t operations = COUNT_OF(tests) * operations_each;
    if (argc > 3 || (argc > 1 && go_str_atoi(go_str(argv[1]), &operations)) || operations < 1 ||
        (argc > 2 && go_str_parse_uint(go_str(argv[2]), 10, 64, &seed))) {
        fprintf(stderr, "usage: soak [OPERATIONS [SEED]], with OPERATIONS from 1\n");
        return 2;
    }
    operations_each = operations / COUNT_OF(tests);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
