/* A user's function that does not return loses no element, and one that is no order is caught. */
#include "leaving.h"

#define NOT_STRICT_TEXT                                                                            \
    "the order is not strict, since it puts a before b and b before a: "                           \
    "use < and not <=, and compare a later field only on a tie"

enum { LONGEST = 1200 };

/* Large enough that the stable sort's buffer holds few, and that each partition is used. */
typedef struct Crate {
    int number;
    char load[396];
} Crate;

static struct {
    int calls, leave_at, way, ties;
    int numbers[LONGEST];
    Crate crates[LONGEST], scratch[LONGEST];
    bool in_crates;
} trial;

static int len;

static void assert_each_is_there_once(void) {
    static bool seen[LONGEST];
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < len; i++) {
        int number = trial.in_crates ? trial.crates[i].number : trial.numbers[i];
        if (seen[number])
            fail_msg("%d is there twice, of %d, after %d calls", number, len, trial.calls);
        seen[number] = true;
    }
}

static int compare(int a, int b, GO_UNUSED_ void *ctx) {
    if (++trial.calls == trial.leave_at)
        leave(trial.way);
    return a / trial.ties - b / trial.ties;
}

static bool alike(int a, int b, void *ctx) {
    return compare(a % 2 * trial.ties, b % 2 * trial.ties, ctx) == 0;
}

static bool is_odd(int x, void *ctx) {
    return alike(x, 1, ctx);
}

#define LESS(a, b) (compare(a, b, NULL) < 0)
#define CRATE_LESS(a, b) LESS((a).number, (b).number)
#define ALIKE(a, b) alike(a, b, NULL)
#define LESS_WITH(a, b, ctx) (compare(a, b, ctx) < 0)
#define MOVED(element, index, ctx) ((void)(index), (void)is_odd(*(element), ctx))

GO_SLICE_SORT(Ints, LESS);
GO_SLICE_EQUAL(Ints, ALIKE);
GO_SLICE(Crates, Crate);
GO_SLICE_SORT(Crates, CRATE_LESS);
GO_VEC(IntVec, Ints);
GO_PRIORITY_QUEUE_WITH(Tracked, IntVec, LESS_WITH, MOVED);

enum { FIRST_ON_CRATES = 7, OPERATIONS = 10 };

static void operate(int operation) {
    Ints s = Ints_from(trial.numbers, len);
    Crates crates = Crates_from(trial.crates, len);
    switch (operation) {
    case 0:
        Ints_sort(s);
        break;
    case 1:
        Ints_sort_stable(s);
        break;
    case 2:
        Ints_sort_func(s, compare, NULL);
        break;
    case 3:
        Ints_sort_stable_func(s, compare, NULL);
        break;
    case 4:
        (void)Ints_compact(s);
        break;
    case 5:
        (void)Ints_compact_func(s, alike, NULL);
        break;
    case 6:
        (void)Ints_delete_func(s, is_odd, NULL);
        break;
    case 7:
        Crates_sort(crates);
        break;
    case 8:
        Crates_sort_stable(crates);
        break;
    default:
        Crates_sort_stable_with(crates, Crates_from(trial.scratch, len));
    }
}

/* The numbers below len, in order but for this many exchanges. */
static void shuffle(int exchanges) {
    uint64_t seed = 5;
    for (int i = 0; i < len; i++)
        trial.numbers[i] = i;
    for (int i = 0; i < exchanges; i++) {
        int *a = &trial.numbers[test_random(&seed) % (uint64_t)len];
        int *b = &trial.numbers[test_random(&seed) % (uint64_t)len], held = *a;
        *a = *b;
        *b = held;
    }
    for (int i = 0; i < len; i++)
        trial.crates[i].number = trial.numbers[i];
    trial.calls = 0;
}

static void leave_at_many_calls(int operation, int exchanges) {
    trial.in_crates = operation >= FIRST_ON_CRATES;
    trial.leave_at = 0;
    shuffle(exchanges);
    operate(operation);
    int calls = trial.calls;
    for (trial.leave_at = 1; trial.leave_at <= calls; trial.leave_at += 1 + calls / 25) {
        trial.way = (trial.way + 1) % WAYS;
        shuffle(exchanges);
        catch_leaving(operate(operation));
        assert_true(caught_panic.happened);
        assert_each_is_there_once();
    }
}

TEST(every_element_is_still_there_once) {
    const int lengths[] = {2, 13, 100, LONGEST};
    for (int operation = 0; operation < OPERATIONS; operation++) {
        for (ptrdiff_t i = 0; i < COUNT_OF(lengths); i++) {
            len = lengths[i];
            trial.ties = 1;
            leave_at_many_calls(operation, len / 30);
            trial.ties = 1 + len / 8;
            leave_at_many_calls(operation, 2 * len);
        }
    }
}

/* The model test has a `less` that leaves. Here `moved` does too. */
TEST(a_queue_keeps_every_element_once) {
    static IntVec queue;
    static int step;
    len = 50;
    trial.in_crates = false;
    trial.ties = 1;
    shuffle(len);
    IntVec_extend(&queue, Ints_from(trial.numbers, len));
    for (step = 0; step < 600; step++) {
        static int taken;
        trial.calls = 0;
        trial.leave_at = 1 + step / 4 % (step % 4 ? 30 : 150);
        trial.way = step % WAYS;
        if (step % 4 == 0)
            catch_leaving(Tracked_init(&queue, NULL));
        else if (step % 4 == 1)
            catch_leaving(Tracked_fix(&queue, step % len, NULL));
        else
            catch_leaving(taken = Tracked_remove(&queue, step % 4 == 2 ? 0 : step % len, NULL);
                          Tracked_push(&queue, taken, NULL));
        if (queue.len < len)
            IntVec_push(&queue, taken);
        assert_int_equal(Ints_copy(Ints_from(trial.numbers, LONGEST), IntVec_view(&queue)), len);
        assert_each_is_there_once();
    }
    IntVec_free(&queue);
}

#define AT_MOST(a, b) ((a) <= (b))
#define EITHER_DIGIT_LESS(a, b) ((a) / 10 < (b) / 10 || (a) % 10 < (b) % 10)
GO_SLICE_SORT_AS(Loose, Ints, AT_MOST);
GO_SLICE_SORT_AS(Either, Ints, EITHER_DIGIT_LESS);
GO_PRIORITY_QUEUE(LooseQueue, IntVec, AT_MOST);

static int never_ties(int a, int b, GO_UNUSED_ void *ctx) {
    return a <= b ? -1 : 1;
}

#define assert_not_strict(...) assert_panics(GO_PANIC_MISUSE, NOT_STRICT_TEXT, __VA_ARGS__)

TEST(an_order_that_is_not_strict_is_caught) {
    Ints s = GO_SLICE_OF(Ints, 19, 25, 31);
    assert_not_strict(Loose_sort(s));
    assert_not_strict(Loose_sort_stable(s));
    assert_not_strict((void)Loose_is_sorted(s));
    assert_not_strict((void)Loose_min(s));
    assert_not_strict((void)Loose_compare(s, s));
    for (int i = 0; i < 3; i++)
        assert_not_strict(Loose_binary_search(s, s.ptr[i], NULL));
    assert_not_strict(Either_sort(s));
    assert_not_strict(Ints_sort_stable_func(s, never_ties, NULL));
    assert_ints(s, 19, 25, 31);

    static IntVec queue;
    LooseQueue_push(&queue, 1);
    assert_not_strict(LooseQueue_push(&queue, 2));
    IntVec_push(&queue, 2);
    assert_not_strict(LooseQueue_init(&queue));
    IntVec_free(&queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_element_is_still_there_once),
        cmocka_unit_test(a_queue_keeps_every_element_once),
        cmocka_unit_test(an_order_that_is_not_strict_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
