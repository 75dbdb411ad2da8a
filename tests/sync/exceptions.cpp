// Callbacks that throw, through inlined code and through code that was compiled as C.
#include "exceptions.h"

GO_MAP(Plain, int, int);
GO_SYNC_MAP(Ints, Plain);

struct Thrown {};

static int calls_to_throw; // 0 for never
static int live_values;

static void maybe_throw() {
    if (calls_to_throw && !--calls_to_throw)
        throw Thrown();
}

static int new_value() {
    live_values++;
    return 1;
}

bool same_key(int a, int b) {
    maybe_throw();
    return a == b;
}

bool copy_value(const GoAlloc *, int, int *out) {
    maybe_throw();
    *out = new_value();
    return true;
}

void drop_value(int *val) {
    live_values -= *val;
}

GO_SYNC_MAP_COMPARE(Foreign, same_key);

static void *resize(void *, void *ptr, size_t old_size, size_t new_size, size_t align) {
    if (new_size)
        maybe_throw();
    return go_heap()->resize(go_heap()->ctx, ptr, old_size, new_size, align);
}

static bool change(int *val, bool loaded, void *) {
    if (!loaded)
        *val = new_value();
    maybe_throw();
    return true;
}

static bool set_then_throw(int *val, bool, void *) {
    *val = 7;
    throw Thrown();
}

static void look(const int *, void *) {
    maybe_throw();
}

static void draw(int, const int *, void *) {
    maybe_throw();
}

static bool test(int, const int *, void *) {
    maybe_throw();
    return true;
}

template <class Action> static bool throws(Action action) {
    try {
        action();
    } catch (const Thrown &) {
        return true;
    }
    return false;
}

TEST(an_update_that_throws_gives_up_its_lock_and_takes_back_its_insert) {
    Ints m = Ints_make(NULL), other = Ints_make(NULL);
    int got = 0;
    Ints_store(m, 1, 10);
    assert_true(throws([&] { Ints_update(m, 2, set_then_throw, NULL); }));
    assert_true(throws([&] { Ints_update(m, 1, set_then_throw, NULL); }));
    Ints_store(other, 1, 1);
    assert_false(Ints_load(m, 2, NULL));
    assert_true(Ints_load(m, 1, &got) && got == 7);
    Ints_free(&m);
    Ints_free(&other);
}

static bool catch_inside(int *val, bool, void *other) {
    *val = throws([&] { Ints_update(*static_cast<Ints *>(other), 1, set_then_throw, NULL); });
    return true;
}

TEST(a_callback_that_catches_keeps_its_own_lock) {
    Ints m = Ints_make(NULL), other = Ints_make(NULL);
    int got = 0;
    assert_true(Ints_update(m, 1, catch_inside, &other));
    assert_true(Ints_load(m, 1, &got) && got == 1);
    assert_int_equal(Ints_len(other), 0);
    Ints_free(&m);
    Ints_free(&other);
}

// A value that is passed in is counted only once the call has returned, and so has taken it.
static void operate(Foreign m, GoArena *arena, int verb, int key) {
    GoSyncCursor cursor = {};
    Foreign_iter it = Foreign_range(arena, m);
    int got = 0;
    switch (verb) {
    case 0:
        Foreign_load(m, key, &got);
        break;
    case 1:
        Foreign_store(m, key, 1);
        new_value();
        break;
    case 2:
        Foreign_load_or_store(m, key, 1, &got);
        new_value();
        break;
    case 3:
        Foreign_update(m, key, change, NULL);
        break;
    case 4:
        Foreign_visit(m, key, look, NULL);
        break;
    case 5:
        Foreign_compare_and_delete(m, key, 1);
        break;
    case 6:
        Foreign_sweep(m, &cursor, 1, test, NULL);
        break;
    case 7:
        Foreign_sample(m, 1, draw, NULL);
        break;
    case 8:
        got = Foreign_next(&it) ? it.val : 0;
        break;
    default:
        Foreign_delete(m, key);
    }
    drop_value(&got);
}

TEST(any_callback_of_any_operation_may_throw) {
    static const GoAlloc alloc = {resize, NULL};
    GoArena *arena = go_arena_new(NULL);
    Foreign m = Foreign_make(&alloc);
    uint64_t seed = 1;
    int thrown[10] = {0};
    for (int step = 0; step < 5000; step++) {
        int verb = static_cast<int>(test_random(&seed) % 10);
        int key = static_cast<int>(test_random(&seed) % 300);
        calls_to_throw = static_cast<int>(test_random(&seed) % 6);
        thrown[verb] += throws([&] { operate(m, arena, verb, key); });
        calls_to_throw = 0;
        assert_true(is_idle(GO_SYNC_CORE_(m)));
        assert_int_equal(Foreign_len(m), live_values);
    }
    for (int count : thrown)
        assert_true(count > 0);
    Foreign_free(&m);
    go_arena_free(arena);
    assert_int_equal(live_values, 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_update_that_throws_gives_up_its_lock_and_takes_back_its_insert),
        cmocka_unit_test(a_callback_that_catches_keeps_its_own_lock),
        cmocka_unit_test(any_callback_of_any_operation_may_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
