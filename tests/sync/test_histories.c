/* Records what threads see of one map, and checks that it is linearizable. */
#include "history.h"
#include "threads.h"

#define CALLS 1000
#define ROUNDS 12
#define NEIGHBOURS 32

GO_MAP(Plain, int, int);
GO_SYNC_MAP(Shared, Plain);
GO_SYNC_MAP_COMPARE(Shared, GO_EQUAL);

/* Mistakes that are planted between the recorder and the map. */
typedef enum Fault { NO_FAULT, LOAD_THEN_STORE, LOAD_THEN_DELETE, CLEAR_KEY_BY_KEY } Fault;

typedef struct Recording {
    Shared map;
    Fault fault;
    bool callbacks;    /* whether any write has one */
    bool mostly_reads; /* so that the shards become shared */
    uint64_t seed;
    long clock, ready;
    int neighbours[HISTORY_THREADS][NEIGHBOURS];
    Call calls[HISTORY_THREADS][CALLS];
} Recording;

static bool give_and_change(int *val, bool loaded, void *ctx) {
    Call *call = (Call *)ctx;
    check(loaded == (*val != 0));
    call->answer = *val;
    if (call->val % 8 == 0)
        give_way(); /* so that others must sleep on the lock */
    *val = call->val;
    return call->answer % 2 == 0;
}

static void give(const int *val, void *ctx) {
    Call *call = (Call *)ctx;
    if (call->val % 64 == 0)
        give_way(); /* so that writers must wait for this seat */
    call->answer = *val;
}

static bool give_and_test(int key, const int *val, void *ctx) {
    Call *call = (Call *)ctx;
    if (key == call->key)
        call->answer = *val;
    return key == call->key && *val % 2;
}

static void sweep_once(Shared map, Call *call) {
    GoSyncCursor cursor = ZEROS;
    while (!cursor.passes)
        Shared_sweep(map, &cursor, 50, give_and_test, call);
}

static bool perform_faultily(Recording *r, Call *call) {
    int key = call->key;
    if (r->fault == CLEAR_KEY_BY_KEY && call->verb == CLEAR) {
        for (int i = 0; i < HISTORY_KEYS; i++) {
            Shared_delete(r->map, i);
            give_way();
        }
        return true;
    }
    if (!(r->fault == LOAD_THEN_STORE && call->verb == LOAD_OR_STORE) &&
        !(r->fault == LOAD_THEN_DELETE && call->verb == LOAD_AND_DELETE))
        return false;
    bool loaded = Shared_load(r->map, key, &call->answer);
    give_way();
    if (call->verb == LOAD_OR_STORE && !loaded)
        Shared_store(r->map, key, call->val);
    if (call->verb == LOAD_AND_DELETE && loaded)
        Shared_delete(r->map, key);
    return true;
}

static void perform(Shared map, Call *call) {
    int key = call->key;
    switch (call->verb) {
    case LOAD:
        Shared_load(map, key, &call->answer);
        break;
    case VISIT:
        Shared_visit(map, key, give, call);
        break;
    case SWEEP:
        sweep_once(map, call);
        break;
    case STORE:
        Shared_store(map, key, call->val);
        break;
    case SWAP:
        Shared_swap(map, key, call->val, &call->answer);
        break;
    case LOAD_OR_STORE:
        if (!Shared_load_or_store(map, key, call->val, &call->answer))
            call->answer -= call->val;
        break;
    case REMOVE:
        call->answer = Shared_delete(map, key);
        break;
    case LOAD_AND_DELETE:
        Shared_load_and_delete(map, key, &call->answer);
        break;
    case COMPARE_AND_SWAP:
        call->answer = Shared_compare_and_swap(map, key, call->old, call->val);
        break;
    case COMPARE_AND_DELETE:
        call->answer = Shared_compare_and_delete(map, key, call->old);
        break;
    case UPDATE:
        Shared_update(map, key, give_and_change, call);
        break;
    case CLEAR:
        Shared_clear(map);
    }
}

static Verb draw_verb(const Recording *r, uint64_t *seed) {
    if (r->mostly_reads && test_random(seed) % 16)
        return test_random(seed) % 2 ? LOAD : VISIT;
    if (test_random(seed) % 50 == 0)
        return test_random(seed) % 4 ? CLEAR : SWEEP;
    return (Verb)(test_random(seed) % (r->callbacks ? SWEEP : COMPARE_AND_SWAP));
}

/* Other keys of the same shards come and go in waves, so that those grow and shrink meanwhile. */
static void stir(Recording *r, int thread, int step) {
    for (int i = 0; i < 4; i++) {
        int other = r->neighbours[thread][(step * 4 + i) % NEIGHBOURS];
        if (step * 4 / NEIGHBOURS % 2)
            Shared_delete(r->map, other);
        else
            Shared_store(r->map, other, 1);
    }
}

static uint32_t shard_of(Shared map, int key) {
    return go_sync_shard_number_(Shared_map_type_()->hash(&key, GO_SYNC_CORE_(map)->seed));
}

static void find_neighbours(Recording *r) {
    for (int thread = 0, key = 0; thread < HISTORY_THREADS; thread++) {
        uint32_t shard = shard_of(r->map, thread % HISTORY_KEYS);
        for (int found = 0; found < NEIGHBOURS;)
            if (shard_of(r->map, --key) == shard)
                r->neighbours[thread][found++] = key;
    }
}

static void record(int thread, void *ctx) {
    Recording *r = (Recording *)ctx;
    uint64_t seed = r->seed * HISTORY_THREADS + (uint64_t)thread;
    int last_seen[HISTORY_KEYS] = {0};
    for (shared_add(&r->ready, 1); shared_add(&r->ready, 0) < HISTORY_THREADS;)
        give_way();
    for (int i = 0; i < CALLS; i++) {
        Call *call = &r->calls[thread][i];
        call->verb = draw_verb(r, &seed);
        call->key = (int)(test_random(&seed) % HISTORY_KEYS);
        call->val = 1 + thread * CALLS + i;
        call->old = last_seen[call->key];
        call->answer = 0;
        call->began = shared_add(&r->clock, 1);
        if (!perform_faultily(r, call))
            perform(r->map, call);
        call->ended = shared_add(&r->clock, 1);
        last_seen[call->key] = call->verb == LOAD ? call->answer : call->val;
        if (!r->mostly_reads)
            stir(r, thread, i);
        if (test_random(&seed) % 32 == 0)
            give_way();
    }
}

static bool records_linearizably(Fault fault, uint64_t seed) {
    static Recording r;
    memset(&r, 0, sizeof r);
    r.map = Shared_make(NULL);
    r.fault = fault;
    r.callbacks = seed % 2;
    r.mostly_reads = seed % 3 == 2;
    r.seed = seed;
    find_neighbours(&r);
    run_threads(HISTORY_THREADS, record, &r);
    Shared_free(&r.map);
    History history;
    for (int thread = 0; thread < HISTORY_THREADS; thread++) {
        history.calls[thread] = r.calls[thread];
        history.len[thread] = CALLS;
    }
    return is_linearizable(&history);
}

TEST(recorded_histories_are_linearizable) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++)
        assert_true(records_linearizably(NO_FAULT, seed));
}

static bool is_caught(Fault fault) {
    for (uint64_t seed = 0; seed < 200; seed++)
        if (!records_linearizably(fault, seed))
            return true;
    return false;
}

TEST(each_planted_fault_is_caught) {
    assert_true(is_caught(LOAD_THEN_STORE));
    assert_true(is_caught(LOAD_THEN_DELETE));
    assert_true(is_caught(CLEAR_KEY_BY_KEY));
}

static bool pair_is_linearizable(Call a, Call b) {
    History history = {{&a, &b, NULL, NULL}, {1, 1, 0, 0}};
    return is_linearizable(&history);
}

TEST(the_checker_allows_either_order_only_to_calls_that_overlap) {
    const Call store = {STORE, 0, 7, 0, 0, 10, 20};
    const Call stale_during = {LOAD, 0, 0, 0, 0, 15, 25}, fresh_during = {LOAD, 0, 0, 0, 7, 5, 15};
    const Call stale_after = {LOAD, 0, 0, 0, 0, 21, 25}, fresh_before = {LOAD, 0, 0, 0, 7, 5, 9};
    assert_true(pair_is_linearizable(store, stale_during));
    assert_true(pair_is_linearizable(store, fresh_during));
    assert_false(pair_is_linearizable(store, stale_after));
    assert_false(pair_is_linearizable(store, fresh_before));
    const Call first = {LOAD_OR_STORE, 0, 1, 0, 0, 1, 4},
               second = {LOAD_OR_STORE, 0, 2, 0, 0, 2, 3};
    assert_false(pair_is_linearizable(first, second));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_histories_are_linearizable),
        cmocka_unit_test(each_planted_fault_is_caught),
        cmocka_unit_test(the_checker_allows_either_order_only_to_calls_that_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
