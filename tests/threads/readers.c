/* What threads may do at once. `make test-threads` runs this under ThreadSanitizer. */
#include <math.h>
#include <pthread.h>

#include "support/testing.h"

GO_MAP(Squares, double, int64_t);
GO_MAP(Names, GoStr, int);

enum { READERS = 4, MOST_THREADS = 8 };

/* cmocka's assertions are for one thread, so a job says only whether all went well. */
typedef bool (*Job)(void);

static Job job;
static pthread_barrier_t starting_line;

static void *run_job(void *passed) {
    pthread_barrier_wait(&starting_line);
    *(bool *)passed = job();
    return NULL;
}

static void run_together(Job each, unsigned count) {
    pthread_t threads[MOST_THREADS];
    bool passed[MOST_THREADS] = {false};
    job = each;
    pthread_barrier_init(&starting_line, NULL, count);
    for (unsigned i = 0; i < count; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &passed[i]), 0);
    for (unsigned i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&starting_line);
    for (unsigned i = 0; i < count; i++)
        assert_true(passed[i]);
}

static bool use_containers_of_its_own(void) {
    GoArena *arena = go_arena_new(NULL);
    Names own = Names_make(NULL, 0);
    bool right = true;
    for (int i = 0; i < 500; i++)
        Names_put(own, go_str_printf(arena, "%d.0", i), i);
    for (Names_iter it = Names_range(own); Names_next(&it);) {
        double number;
        right &= !go_str_parse_float(it.key, 64, &number) && number == it.val;
        Names_delete(own, it.key);
    }
    right &= Names_len(own) == 0;
    Names_free(&own);
    go_arena_free(arena);
    return right;
}

/* This comes first, so that the threads also race to seed the process. */
TEST(threads_make_their_first_maps_at_once) {
    run_together(use_containers_of_its_own, MOST_THREADS);
}

static Squares squares;
static Names names;
static int count;

static bool read_squares(void) {
    bool right = !GO_MAP_CHECK(squares) && GO_MAP_STATS(squares).nans == 1;
    for (int i = 0; i < count; i++) {
        double keys[] = {i, i + count};
        int64_t *found[2];
        Squares_find_many(squares, keys, 2, found);
        right &= found[0] == Squares_find(squares, i) && !found[1];
        right &= Squares_get(squares, i) == (int64_t)i * i;
    }
    ptrdiff_t yielded = 0;
    for (Squares_iter it = Squares_range(squares); Squares_next(&it); yielded++)
        right &= isnan(it.key) || (double)it.val == it.key * it.key;
    return right && yielded == count + 1;
}

static bool read_names(void) {
    Names clone = Names_clone(NULL, names);
    bool right = true;
    int yielded = 0;
    for (Names_iter it = Names_range(names); Names_next(&it); yielded++)
        right &= Names_has(names, it.key) && Names_get(clone, it.key) == it.val;
    Names_free(&clone);
    return right && yielded == count;
}

static void read_maps_of(int entries, GoMapGrowth growth) {
    GoArena *arena = go_arena_new(NULL);
    squares = Squares_make(NULL, 0);
    names = Names_make(NULL, 0);
    Squares_put(squares, NAN, 0);
    for (count = 0; count < entries; count++) {
        Squares_put(squares, count, (int64_t)count * count);
        Names_put(names, go_str_printf(arena, "name %d", count), count);
    }
    run_together(read_squares, READERS);
    run_together(read_names, READERS);
    assert_int_equal(GO_MAP_STATS(squares).growth, growth);
    assert_int_equal(GO_MAP_STATS(names).growth, growth);
    Squares_free(&squares);
    Names_free(&names);
    go_arena_free(arena);
}

TEST(readers_share_a_map_at_rest) {
    read_maps_of(5, GO_MAP_NOT_GROWING);
    read_maps_of(3000, GO_MAP_NOT_GROWING);
}

TEST(readers_share_a_map_left_mid_growth) {
    read_maps_of(13 * 1024 + 20, GO_MAP_DOUBLING);
}

static bool write_to_squares(void) {
    Squares_put(squares, 1, 1);
    return true;
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "--with-writers")) {
        squares = Squares_make(NULL, 0);
        run_together(write_to_squares, 2);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_make_their_first_maps_at_once),
        cmocka_unit_test(readers_share_a_map_at_rest),
        cmocka_unit_test(readers_share_a_map_left_mid_growth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
