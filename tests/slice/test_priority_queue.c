/* Priority queues. The differential test compares their layout with Go's. */
#include <gobits/priority_queue.h>

#include "ints.h"

enum { TASKS = 200 };

/* The queue holds task numbers. */
typedef struct Schedule {
    int due[TASKS];
    ptrdiff_t place[TASKS];
} Schedule;

static bool sooner(int a, int b, void *schedule) {
    return ((Schedule *)schedule)->due[a] < ((Schedule *)schedule)->due[b];
}

static void note_place(int *task, ptrdiff_t index, void *schedule) {
    ((Schedule *)schedule)->place[*task] = index;
}

static int drops;

static void count_drop(GO_UNUSED_ int *x) {
    drops++;
}

GO_VEC(IntVec, Ints);
GO_PRIORITY_QUEUE(Least, IntVec, GO_LESS);
GO_PRIORITY_QUEUE_WITH(Soonest, IntVec, sooner, note_place);
GO_VEC(Owning, GO_OWNED(Ints, count_drop));
GO_PRIORITY_QUEUE_WITH(Owned, Owning, sooner);

TEST(elements_leave_in_order) {
    static IntVec queue;
    for (int i = 0; i < 101; i++)
        (i < 50 ? IntVec_push : Least_push)(&queue, i * 37 % 101);
    Least_init(&queue);
    for (int i = 0; i < 101; i++)
        assert_int_equal(Least_pop(&queue), i);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[0] with length 0", Least_pop(&queue));
    Least_push(&queue, 1);
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[1] with length 1", Least_remove(&queue, 1));
    assert_panics(GO_PANIC_BOUNDS, INDEX_TEXT "[-1]", Least_fix(&queue, -1));
    assert_ints(IntVec_view(&queue), 1);
    IntVec_free(&queue);
}

static void assert_consistent(const IntVec *queue, Schedule *schedule) {
    ptrdiff_t queued = 0;
    for (int task = 0; task < TASKS; task++) {
        ptrdiff_t place = schedule->place[task];
        if (place < 0)
            continue;
        queued++;
        assert_int_equal(*IntVec_at(queue, place), task);
        assert_false(sooner(task, queue->ptr[(place - 1) / 2], schedule));
    }
    assert_int_equal(queued, queue->len);
}

TEST(each_element_knows_its_place) {
    static Schedule schedule;
    static IntVec queue;
    uint64_t seed = 3;
    for (int task = 0; task < TASKS; task++) {
        schedule.due[task] = (int)(test_random(&seed) % 50);
        IntVec_push(&queue, task);
    }
    Soonest_init(&queue, &schedule);
    for (int step = 0; step < 2000; step++) {
        assert_consistent(&queue, &schedule);
        int task = (int)(test_random(&seed) % TASKS);
        ptrdiff_t place = schedule.place[task];
        if (place < 0) {
            Soonest_push(&queue, task, &schedule);
        } else if (step % 3 == 0) {
            assert_int_equal(Soonest_remove(&queue, place, &schedule), task);
        } else if (step % 3 == 1) {
            schedule.due[task] = (int)(test_random(&seed) % 50);
            Soonest_fix(&queue, place, &schedule);
        } else {
            task = queue.ptr[0];
            assert_int_equal(Soonest_pop(&queue, &schedule), task);
        }
    }
    IntVec_free(&queue);
}

TEST(an_owning_queue_drops_only_what_is_left) {
    static Schedule schedule = {{3, 1, 2}, {0}};
    static Owning queue;
    for (int task = 0; task < 3; task++)
        assert_true(Owned_try_push(&queue, task, &schedule));
    assert_int_equal(Owned_pop(&queue, &schedule), 1);
    assert_int_equal(drops, 0);
    Owning_free(&queue);
    assert_int_equal(drops, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elements_leave_in_order),
        cmocka_unit_test(each_element_knows_its_place),
        cmocka_unit_test(an_owning_queue_drops_only_what_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
