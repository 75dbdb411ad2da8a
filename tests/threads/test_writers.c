/* A map that is used during a write ends the program with Go's message. */
#include <pthread.h>

#include "support/child.h"

GO_MAP(Numbers, int, int);

#define TWO_WRITES "fatal error: concurrent map writes\n"
#define READ_IN_WRITE "fatal error: concurrent map read and map write\n"
#define LOOP_IN_WRITE "fatal error: concurrent map iteration and map write\n"

static Numbers shared;
static Numbers_iter open_loop;
static volatile int found; /* a lookup whose result is unused would be left out */

/* Each thing that a second thread may try. */
#define INTRUDER(name, ...)                                                                        \
    static void *name(void *unused) {                                                              \
        (void)(__VA_ARGS__);                                                                       \
        return unused;                                                                             \
    }
INTRUDER(put_one, Numbers_put(shared, 1, 1))
INTRUDER(delete_one, Numbers_delete(shared, 1))
INTRUDER(clear_all, Numbers_clear(shared))
INTRUDER(reserve_more, Numbers_reserve(shared, 1000))
INTRUDER(shrink_to_fit, Numbers_shrink(shared))
INTRUDER(free_all, Numbers_free(&shared))
INTRUDER(get_one, found = Numbers_get(shared, 1))
INTRUDER(clone_all, Numbers_clone(NULL, shared))
INTRUDER(begin_loop, Numbers_range(shared))
INTRUDER(step_loop, Numbers_next(&open_loop))

static void *(*intruder)(void *);
static uint64_t seed;

/* A write that is inside its allocator has surely not ended, so no luck is involved. */
static void *let_the_intruder_in(void *armed, void *ptr, size_t old_size, size_t new_size,
                                 size_t align) {
    pthread_t thread;
    if (*(bool *)armed) {
        *(bool *)armed = false;
        assert_int_equal(pthread_create(&thread, NULL, intruder, NULL), 0);
        pthread_join(thread, NULL);
    }
    return go_heap()->resize(go_heap()->ctx, ptr, old_size, new_size, align);
}

static void write_with_an_intruder(void) {
    static bool armed;
    static const GoAlloc alloc = {let_the_intruder_in, &armed};
    shared = Numbers_make_seeded(&alloc, 0, seed);
    Numbers_put(shared, 1, 1);
    open_loop = Numbers_range(shared);
    armed = true;
    for (int key = 0; armed; key++)
        Numbers_put(shared, key, key);
}

static void assert_caught(void *(*use)(void *), const char *message) {
    intruder = use;
    Child child = run_in_child(write_with_an_intruder);
    assert_memory_equal(child.errors, message, strlen(message));
    assert_true(WIFSIGNALED(child.status) && WTERMSIG(child.status) == SIGABRT);
}

TEST(every_use_during_a_write_is_caught) {
    static const struct {
        void *(*intruder)(void *);
        const char *message;
    } cases[] = {
        {put_one, TWO_WRITES},      {delete_one, TWO_WRITES},    {clear_all, TWO_WRITES},
        {reserve_more, TWO_WRITES}, {shrink_to_fit, TWO_WRITES}, {free_all, TWO_WRITES},
        {get_one, READ_IN_WRITE},   {clone_all, READ_IN_WRITE},  {begin_loop, LOOP_IN_WRITE},
        {step_loop, LOOP_IN_WRITE},
    };
    for (ptrdiff_t i = 0; i < COUNT_OF(cases); i++)
        assert_caught(cases[i].intruder, cases[i].message);
}

/* The seed sets where a loop starts, and so whether its first step is a bare bit scan. */
TEST(a_loop_is_caught_wherever_it_starts) {
    for (seed = 1; seed <= 64; seed++)
        assert_caught(step_loop, LOOP_IN_WRITE);
}

static void *write_for_long(void *unused) {
    for (int i = 0; i < 200000000; i++)
        Numbers_put(shared, i % 1000, i);
    return unused;
}

static void race_two_writers(void) {
    pthread_t other;
    alarm(20); /* a race that is missed may leave a chain in a circle */
    shared = Numbers_make(NULL, 0);
    assert_int_equal(pthread_create(&other, NULL, write_for_long, NULL), 0);
    write_for_long(NULL);
    pthread_join(other, NULL);
}

/* The check is a best effort: now and then a race does its damage first. */
TEST(real_races_are_mostly_caught) {
    enum { RACES = 10 };
    int caught = 0;
    for (int race = 0; race < RACES; race++) {
        Child child = run_in_child(race_two_writers);
        caught += strstr(child.errors, TWO_WRITES) != NULL;
    }
    print_message("%d of %d races caught\n", caught, RACES);
    assert_true(caught >= RACES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_use_during_a_write_is_caught),
        cmocka_unit_test(a_loop_is_caught_wherever_it_starts),
        cmocka_unit_test(real_races_are_mostly_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
