/* Who waits for whom. The threads watch the lock's words, so nothing here depends on a time. */
#include "boxes.h"

GO_MAP(Plain, int, long);
GO_SYNC_MAP(Longs, Plain);

enum { KEY = 7, WAITERS = 5 };

static Longs map;
static long stage;

static GoShardSign_ *the_sign(void) {
    int key = KEY;
    return go_sync_sign_(GO_SYNC_CORE_(map), Plain_type_.hash(&key, GO_SYNC_CORE_(map)->seed));
}

static GoLock_ *the_lock(void) {
    return &the_sign()->shard->lock;
}

static int set_up(GO_UNUSED_ void **state) {
    map = Longs_make(NULL);
    Longs_store(map, KEY, 0);
    stage = 0;
    return 0;
}

static int tear_down(GO_UNUSED_ void **state) {
    Longs_free(&map);
    return 0;
}

static void await_stage(long least) {
    while (shared_add(&stage, 0) < least)
        give_way();
}

static void read_until_shared(void) {
    for (int i = 0; i <= GO_READS_TO_SHARE_; i++)
        check(Longs_load(map, KEY, NULL));
}

/* Each waiter is let go when the one before it is in line. */
static bool hold_until_all_are_in_line(GO_UNUSED_ long *val, GO_UNUSED_ bool loaded,
                                       GO_UNUSED_ void *ctx) {
    for (uint32_t in_line = 1; in_line <= WAITERS; in_line++)
        for (shared_add(&stage, 1); (GO_PEEK_(the_lock()->waiting) & 0xffff) / 2 < in_line;)
            give_way();
    return true;
}

static bool add_digit(long *val, GO_UNUSED_ bool loaded, void *thread) {
    *val = *val * 10 + *(const int *)thread;
    return true;
}

static void take_turn(int thread, GO_UNUSED_ void *ctx) {
    long val = 0;
    if (thread == 0)
        Longs_update(map, KEY, hold_until_all_are_in_line, NULL);
    await_stage(thread);
    if (thread == 3)
        check(Longs_load(map, KEY, &val) && val == 12);
    else
        Longs_update(map, KEY, add_digit, &thread);
}

TEST(those_who_have_waited_are_served_in_turn_before_the_holder_comes_again) {
    long val = 0;
    run_threads(1 + WAITERS, take_turn, NULL);
    assert_true(Longs_load(map, KEY, &val));
    assert_int_equal(val, 12450);
    assert_int_equal(the_lock()->waiting, 0);
}

static void meet_inside(GO_UNUSED_ const long *val, GO_UNUSED_ void *ctx) {
    shared_add(&stage, 1);
    await_stage(2 * WAITERS);
    check(!GO_PEEK_(the_lock()->held));
}

static void read_together(GO_UNUSED_ int thread, GO_UNUSED_ void *ctx) {
    read_until_shared();
    shared_add(&stage, 1);
    await_stage(WAITERS);
    check(Longs_visit(map, KEY, meet_inside, NULL));
}

TEST(readers_of_one_key_are_inside_at_once_and_leave_its_lock_alone) {
    run_threads(WAITERS, read_together, NULL);
    assert_true(the_sign()->readers);
}

static void stay_until_writer_sleeps(const long *val, GO_UNUSED_ void *ctx) {
    shared_add(&stage, 1);
    for (uint32_t waiting = 0; !waiting; give_way())
        for (size_t seat = 0; seat < GO_SEATS_; seat++)
            waiting |= GO_PEEK_(GO_SYNC_CORE_(map)->seats[seat].lock.waiting);
    check(*val == 0);
}

static void read_or_write(int thread, void *clears) {
    if (thread == 0) {
        read_until_shared();
        check(Longs_visit(map, KEY, stay_until_writer_sleeps, NULL));
        return;
    }
    await_stage(1);
    if (clears)
        Longs_clear(map);
    else
        Longs_store(map, KEY, 1);
}

TEST(a_writer_waits_for_a_seated_reader) {
    run_threads(2, read_or_write, NULL);
}

TEST(so_does_clear) {
    run_threads(2, read_or_write, &map);
}

static void stay_until_stage_2(GO_UNUSED_ const long *val, GO_UNUSED_ void *ctx) {
    shared_add(&stage, 1);
    await_stage(2);
}

static void read_or_free(int thread, GO_UNUSED_ void *ctx) {
    if (thread == 0) {
        read_until_shared();
        Longs_visit(map, KEY, stay_until_stage_2, NULL);
        return;
    }
    await_stage(1);
    catch_panic(Longs_free(&map));
    shared_add(&stage, 1);
}

TEST(free_sees_a_seated_reader) {
    run_threads(2, read_or_free, NULL);
    assert_string_equal(caught_panic.message, "sync map freed while another thread uses it");
}

static void note_seats(GO_UNUSED_ const long *val, void *taken) {
    for (size_t seat = 0; seat < GO_SEATS_; seat++)
        if (GO_SYNC_CORE_(map)->seats[seat].lock.held)
            *(size_t *)taken = seat;
}

TEST(a_thread_whose_seat_is_taken_moves_to_another) {
    size_t first = GO_SEATS_, second = GO_SEATS_;
    read_until_shared();
    Longs_visit(map, KEY, note_seats, &first);
    GoLock_ *seat = &GO_SYNC_CORE_(map)->seats[first].lock;
    seat->held = 1;
    assert_true(Longs_load(map, KEY, NULL));
    seat->held = 0;
    Longs_visit(map, KEY, note_seats, &second);
    assert_true(second != first && second < GO_SEATS_);
}

TEST(a_shard_is_shared_only_while_it_is_mostly_read) {
    for (int i = 0; i < 1000; i++) {
        Longs_load(map, KEY, NULL);
        if (i % 10 == 0)
            Longs_store(map, KEY, i);
        assert_false(the_sign()->readers);
    }
    for (int i = 0; i <= GO_READS_TO_SHARE_; i++)
        Longs_load_or_store(map, KEY, 0, NULL);
    for (int i = 0; i < GO_WRITES_TO_UNSHARE_; i++) {
        assert_true(the_sign()->readers);
        Longs_store(map, KEY, i);
    }
    assert_false(the_sign()->readers);
}

static void check_box(const Box *box, void *number) {
    check(*box->number == *(const int *)number);
}

static void check_entry(GoStr key, const Box *box, GO_UNUSED_ void *ctx) {
    Name name;
    check(go_str_equal(key, name_of(&name, *box->number)));
}

static bool expire_odd(GoStr key, const Box *box, void *ctx) {
    check_entry(key, box, ctx);
    return *box->number % 2;
}

static void mostly_read(int thread, void *ctx) {
    Boxes m = *(Boxes *)ctx;
    uint64_t seed = (uint64_t)thread;
    GoSyncCursor cursor = ZEROS;
    Name name;
    for (int i = 1; i <= 3000; i++) {
        int number = (int)(test_random(&seed) % 4);
        GoStr key = name_of(&name, number);
        Box got = {NULL};
        if (i % 100 == 0)
            Boxes_store(m, key, box_of(number));
        else if (i % 333 == 0)
            Boxes_sweep(m, &cursor, 1, expire_odd, NULL);
        else if (i % 250 == 0)
            Boxes_sample(m, 1, check_entry, NULL);
        else if (i % 2)
            Boxes_visit(m, key, check_box, &number);
        else
            check(!Boxes_load(m, key, &got) || unbox(got) == number);
    }
}

TEST(more_threads_than_seats_come_and_go_and_no_value_is_dropped_under_one) {
    Boxes m = Boxes_make(NULL);
    for (int round = 0; round < 10; round++)
        run_threads(8, mostly_read, &m);
    Boxes_free(&m);
    assert_int_equal(live_boxes, 0);
}

#define WITH_MAP(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_MAP(those_who_have_waited_are_served_in_turn_before_the_holder_comes_again),
        WITH_MAP(readers_of_one_key_are_inside_at_once_and_leave_its_lock_alone),
        WITH_MAP(a_writer_waits_for_a_seated_reader),
        WITH_MAP(so_does_clear),
        WITH_MAP(free_sees_a_seated_reader),
        WITH_MAP(a_thread_whose_seat_is_taken_moves_to_another),
        WITH_MAP(a_shard_is_shared_only_while_it_is_mostly_read),
        cmocka_unit_test(more_threads_than_seats_come_and_go_and_no_value_is_dropped_under_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
