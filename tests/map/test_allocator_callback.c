/* An allocator that panics, or uses the map that it serves, at each of its requests in turn. */
#include <math.h>
#include <stdio.h>

#include "support/testing.h"

typedef struct Wide {
    int numbers[40];
} Wide;

typedef struct Tagged {
    GoStr name;
    double weight;
} Tagged;

GO_MAP(Plain, int, int);
GO_MAP_STRUCT(Wides, Tagged, Wide, name, weight);
GO_MAP(Words, GoStr, int);
GO_ORDERED_MAP(Queue, Words);

static GoArena *arena;
static int requests_left;
static void (*mischief)(void);

/* It frees nothing, as its arena will, and does its mischief at one request. */
static void *resize(GO_UNUSED_ void *ctx, void *ptr, size_t old_size, size_t size, size_t align) {
    if (!size)
        return NULL;
    if (!requests_left--)
        mischief();
    void *block = go_arena_alloc(arena, size, align);
    return ptr ? memcpy(block, ptr, old_size < size ? old_size : size) : block;
}

static const GoAlloc alloc = {resize, NULL};

static void at_each_request(void (*what)(void), void (*job)(void)) {
    int request = 0;
    mischief = what;
    do {
        arena = go_arena_new(NULL);
        requests_left = ++request; /* request 0 makes the map */
        job();
        go_arena_free(arena);
    } while (requests_left < 0);
    assert_true(request > 5);
}

/* Runs a write. If the allocator's mischief cuts that short, checks the map and runs it again. */
#define PERSIST(write, check)                                                                      \
    do {                                                                                           \
        catch_panic(write);                                                                        \
        if (caught_panic.happened) {                                                               \
            assert_true(!strncmp(caught_panic.message, expected, strlen(expected)));               \
            assert_int_equal(++panics, 1);                                                         \
            check;                                                                                 \
            write;                                                                                 \
        }                                                                                          \
    } while (0)

static const char *expected;
static int panics, count;
static Plain plain;

static void assert_plain_is_whole(void) {
    int sum = 0;
    assert_null(GO_MAP_CHECK(plain));
    for (Plain_iter it = Plain_range(plain); Plain_next(&it);)
        sum += it.key >= 0 && Plain_get(plain, it.key) == it.key + 1;
    assert_int_equal(sum, count);
}

static void plain_job(void) {
    panics = 0;
    plain = Plain_make_seeded(&alloc, 0, 1);
    for (count = 0; count < 500; count++)
        PERSIST(Plain_put(plain, count, count + 1), assert_plain_is_whole());
    PERSIST(Plain_reserve(plain, 20000), assert_plain_is_whole());
    PERSIST(Plain_shrink(plain), assert_plain_is_whole());
    assert_plain_is_whole();
    Plain_free(&plain);
}

static GoStr word_of(int n) {
    static char text[320];
    snprintf(text, sizeof text, "%0*d", n % 5 ? n % 20 : 300, n);
    return go_str(text);
}

static void assert_queue_is_whole(Queue queue) {
    int next = 0;
    assert_null(GO_MAP_CHECK(queue));
    for (Queue_iter it = Queue_range(queue); Queue_next(&it); next++)
        assert_true(it.val == next && go_str_equal(it.key, word_of(next)));
    assert_int_equal(next, count);
}

static void ordered_job(void) {
    static Queue queue;
    panics = 0;
    queue = Queue_make_seeded(&alloc, 0, 1);
    for (count = 0; count < 120; count++)
        PERSIST(Queue_put(queue, word_of(count), count), assert_queue_is_whole(queue));
    assert_queue_is_whole(queue);
    Queue_free(&queue);
}

static void assert_wides_are_whole(Wides wides) {
    int sum = 0;
    assert_null(GO_MAP_CHECK(wides));
    for (Wides_iter it = Wides_range(wides); Wides_next(&it);)
        sum += go_str_equal(it.key.name, word_of(it.val.numbers[0]));
    assert_int_equal(sum, count);
}

static void put_wide(Wides wides, int n) {
    Tagged key = {word_of(n), n % 3 ? 1 : NAN};
    Wide val = {{n}};
    Wides_put(wides, key, val);
}

static void cells_job(void) {
    static Wides wides;
    panics = 0;
    wides = Wides_make_seeded(&alloc, 0, 1);
    for (count = 0; count < 60; count++)
        PERSIST(put_wide(wides, count), assert_wides_are_whole(wides));
    assert_wides_are_whole(wides);
    Wides_free(&wides);
}

static void run_out_of_memory(void) {
    go_panic_out_of_memory_();
}

TEST(a_map_is_whole_after_its_allocator_panics) {
    expected = "out of memory";
    at_each_request(run_out_of_memory, plain_job);
    at_each_request(run_out_of_memory, ordered_job);
    at_each_request(run_out_of_memory, cells_job);
}

TEST(an_allocator_may_read_its_map) {
    expected = "no panic";
    at_each_request(assert_plain_is_whole, plain_job);
}

static void insert_many(void) {
    for (int key = -1; key > -100; key--)
        Plain_put(plain, key, 0);
}

TEST(one_that_writes_to_it_is_named_and_loses_nothing) {
    expected = "a map was changed while its allocator ran";
    at_each_request(insert_many, plain_job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_whole_after_its_allocator_panics),
        cmocka_unit_test(an_allocator_may_read_its_map),
        cmocka_unit_test(one_that_writes_to_it_is_named_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
