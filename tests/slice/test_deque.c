/* What GO_DEQUE declares. model.h has owned elements, and test_failure.c failed allocations. */

#include "ints.h"

GO_DEQUE(Queue, Ints);

typedef struct Sheet {
    int number;
    char text[5000];
} Sheet;
GO_SLICE(Sheets, Sheet);
GO_DEQUE(SheetQueue, Sheets);

GO_SLICE_TYPE(Jobs, struct Job);
GO_DEQUE_TYPE(JobQueue, Jobs);
typedef struct Job {
    JobQueue steps;
} Job;
static void drop_job(Job *job);
GO_SLICE_FUNCS(Jobs, Job);
GO_DEQUE_FUNCS(JobQueue, GO_OWNED(Jobs, drop_job));

static void drop_job(Job *job) {
    JobQueue_free(&job->steps);
}

static void assert_counts_from(const Queue *d, int first, int len) {
    assert_int_equal(d->len, len);
    for (int i = 0; i < len; i++)
        if (*Queue_at(d, i) != first + i)
            fail_msg("element %d is %d", i, *Queue_at(d, i));
}

TEST(the_order_survives_growing_and_shrinking_from_any_head) {
    TestAlloc memory;
    for (int head = 0; head < 32; head++) {
        Queue d;
        Queue_init(&d, test_alloc_init(&memory));
        for (int i = 0; i < 40; i++) {
            if (i < head)
                Queue_push_front(&d, -1 - i);
            else
                Queue_push_back(&d, i - head);
        }
        assert_counts_from(&d, -head, 40);
        Queue clone = Queue_clone(&memory.alloc, d);
        assert_counts_from(&clone, -head, 40);
        Queue_free(&clone);
        for (int i = 0; i < 20; i++) {
            assert_int_equal(Queue_pop_front(&d), i - head);
            assert_int_equal(Queue_pop_back(&d), 39 - i - head);
            Queue_shrink(&d);
            assert_counts_from(&d, i + 1 - head, 38 - 2 * i);
        }
        assert_int_equal(memory.live_blocks, 0);
    }
}

TEST(misuse_panics_and_changes_nothing) {
    static Queue d;
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[0] with length 0", Queue_pop_front(&d));
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[0] with length 0", Queue_pop_back(&d));
    assert_int_equal(Queue_clone(NULL, d).cap, 0);
    Queue_push_front(&d, 0);
    Queue_set(&d, 0, 7);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[1] with length 1", Queue_at(&d, 1));
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", Queue_set(&d, -1, 0));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, Queue_try_reserve(&d, -1));
    assert_panics(GO_PANIC_SIZE, GROW_TEXT, Queue_reserve(&d, PTRDIFF_MAX));
    assert_false(Queue_try_reserve(&d, PTRDIFF_MAX));
    assert_counts_from(&d, 7, 1);
    Queue_free(&d);
    Queue_free(&d);
}

static void fill(Queue *d, int n) {
    for (int i = 0; i < n; i++)
        Queue_push_back(d, i);
}

TEST(memory_follows_the_contents) {
    TestAlloc memory;
    Queue d;
    Queue_init(&d, test_alloc_init(&memory));
    fill(&d, 100000);
    for (int i = 0; i < 100000; i++)
        if (Queue_pop_front(&d) != i ||
            memory.live_bytes > 4096 + 4 * sizeof i * (size_t)(d.len + 1))
            fail_msg("%d elements are wrong, or take too much", (int)d.len);
    assert_in_range(memory.requests, 10, 30);
    fill(&d, 100000);
    Queue_clear(&d);
    assert_int_equal(memory.live_bytes, 4096);

    /* It does not hover at a boundary, and keeps what was reserved. */
    fill(&d, 2049);
    ptrdiff_t requests = memory.requests;
    for (int i = 0; i < 5000; i++) {
        Queue_pop_front(&d);
        Queue_pop_front(&d);
        fill(&d, 2);
    }
    Queue_reserve(&d, 4000);
    while (d.len)
        Queue_pop_back(&d);
    Queue_clear(&d);
    assert_int_equal(memory.requests, requests);
    Queue_free(&d);
}

TEST(a_pop_needs_no_memory) {
    TestAlloc memory;
    Queue d;
    Queue_init(&d, test_alloc_init(&memory));
    fill(&d, 5000);
    test_alloc_fail(&memory, 1, true);
    for (int i = 0; i < 5000; i++)
        assert_int_equal(Queue_pop_front(&d), i);
    assert_in_range(memory.refusals, 1, 20);
    Queue_free(&d);
    assert_int_equal(memory.live_blocks, 0);
}

TEST(elements_may_be_larger_than_what_is_kept) {
    static SheetQueue d;
    static Sheet sheet;
    for (sheet.number = 0; sheet.number < 20; sheet.number++)
        SheetQueue_push_front(&d, sheet);
    for (int i = 0; i < 20; i++) {
        sheet = SheetQueue_pop_back(&d);
        assert_int_equal(sheet.number, i);
    }
    assert_int_equal(d.cap, 2);
    SheetQueue_free(&d);
}

TEST(a_chain_of_any_depth_is_freed) {
    static Job job, empty;
    for (int depth = 0; depth < 100000; depth++) {
        Job parent = empty;
        JobQueue_push_back(&parent.steps, job);
        job = parent;
    }
    drop_job(&job);
    assert_int_equal(job.steps.cap, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_survives_growing_and_shrinking_from_any_head),
        cmocka_unit_test(misuse_panics_and_changes_nothing),
        cmocka_unit_test(memory_follows_the_contents),
        cmocka_unit_test(a_pop_needs_no_memory),
        cmocka_unit_test(elements_may_be_larger_than_what_is_kept),
        cmocka_unit_test(a_chain_of_any_depth_is_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
