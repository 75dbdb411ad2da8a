/* Every allocating operation on slices, vecs and deques, with each allocation refused in turn. */

#include "ints.h"

GO_VEC(IntVec, Ints);
GO_PRIORITY_QUEUE(Least, IntVec, GO_LESS);

GO_SLICE(Rows, IntVec);
GO_DEQUE(Deque, GO_OWNED(Rows, IntVec_free, IntVec_try_clone));

enum { STEPS = 10 };

typedef struct World {
    TestAlloc memory;
    GoArena *arena;
    Ints slice, more;
    IntVec vec;
    Deque deque;
} World;

/* Runs an operation in one of its two forms; false if the try_ form reported failure. */
typedef bool (*Operation)(World *w, bool trying);

#define SLICE_OPERATION(verb, ...)                                                                 \
    static bool slice_##verb(World *w, bool trying) {                                              \
        if (trying)                                                                                \
            return Ints_try_##verb(w->arena, __VA_ARGS__, &w->slice);                              \
        w->slice = Ints_##verb(w->arena, __VA_ARGS__);                                             \
        return true;                                                                               \
    }

#define VEC_OPERATION(verb, ...)                                                                   \
    static bool vec_##verb(World *w, bool trying) {                                                \
        if (trying)                                                                                \
            return IntVec_try_##verb(__VA_ARGS__);                                                 \
        IntVec_##verb(__VA_ARGS__);                                                                \
        return true;                                                                               \
    }

SLICE_OPERATION(make, w->slice.len + 500, w->slice.len + 600)
SLICE_OPERATION(append, Ints_clip(w->slice), 7)
SLICE_OPERATION(append_slice, w->slice, w->more)
SLICE_OPERATION(insert, Ints_clip(w->slice), 1, 7)
SLICE_OPERATION(insert_slice, w->slice, 1, w->more)
SLICE_OPERATION(clone, w->slice)
SLICE_OPERATION(grow, w->slice, w->slice.cap - w->slice.len + 1)
SLICE_OPERATION(replace, w->slice, 1, 3, w->more)
SLICE_OPERATION(repeat, w->more, w->slice.len / w->more.len + 1)
SLICE_OPERATION(concat, &w->slice, 1)
VEC_OPERATION(push, &w->vec, 7)
VEC_OPERATION(extend, &w->vec, w->more)
VEC_OPERATION(insert, &w->vec, 1, 7)
VEC_OPERATION(reserve, &w->vec, w->vec.len + 100)
VEC_OPERATION(resize, &w->vec, w->vec.len + 100)
VEC_OPERATION(shrink, &w->vec)

static bool vec_clone(World *w, bool trying) {
    IntVec clone;
    if (!trying)
        clone = IntVec_clone(&w->memory.alloc, w->vec);
    else if (!IntVec_try_clone(&w->memory.alloc, w->vec, &clone))
        return false;
    IntVec_free(&w->vec);
    w->vec = clone;
    return true;
}

static bool queue_push(World *w, bool trying) {
    if (trying)
        return Least_try_push(&w->vec, 7);
    Least_push(&w->vec, 7);
    return true;
}

static IntVec no_row;

#define DEQUE_OPERATION(verb, ...)                                                                 \
    static bool deque_##verb(World *w, bool trying) {                                              \
        if (trying)                                                                                \
            return Deque_try_##verb(__VA_ARGS__);                                                  \
        Deque_##verb(__VA_ARGS__);                                                                 \
        return true;                                                                               \
    }

DEQUE_OPERATION(push_back, &w->deque, no_row)
DEQUE_OPERATION(push_front, &w->deque, no_row)
DEQUE_OPERATION(reserve, &w->deque, 100)
DEQUE_OPERATION(shrink, &w->deque)

static bool deque_clone(World *w, bool trying) {
    Deque clone;
    if (!trying)
        clone = Deque_clone(&w->memory.alloc, w->deque);
    else if (!Deque_try_clone(&w->memory.alloc, w->deque, &clone))
        return false;
    Deque_free(&w->deque);
    w->deque = clone;
    return true;
}

static void world_begin(World *w) {
    w->arena = go_arena_new(test_alloc_init(&w->memory));
    w->slice = counting(w->arena, 1000, 1000);
    w->more = counting(w->arena, 700, 700);
    IntVec_init(&w->vec, &w->memory.alloc);
    IntVec_extend(&w->vec, w->more);
    Deque_init(&w->deque, &w->memory.alloc);
    for (int i = 0; i < 4; i++) { /* it wraps round */
        IntVec row;
        IntVec_init(&row, &w->memory.alloc);
        IntVec_resize(&row, i + 1);
        (i < 3 ? Deque_push_back : Deque_push_front)(&w->deque, row);
    }
}

static void world_end(World *w) {
    IntVec_free(&w->vec);
    Deque_free(&w->deque);
    go_arena_free(w->arena);
    assert_int_equal(w->memory.live_blocks, 0);
}

static void assert_same_world(const World *actual, const World *expected) {
    assert_same_ints(up_to_cap(actual->slice), up_to_cap(expected->slice));
    assert_same_ints(IntVec_view(&actual->vec), IntVec_view(&expected->vec));
    assert_int_equal(actual->slice.len, expected->slice.len);
    assert_int_equal(actual->vec.cap, expected->vec.cap);
    assert_int_equal(actual->deque.len, expected->deque.len);
    assert_int_equal(actual->deque.cap, expected->deque.cap);
    for (ptrdiff_t i = 0; i < actual->deque.len; i++)
        assert_int_equal(Deque_at(&actual->deque, i)->len, Deque_at(&expected->deque, i)->len);
}

static bool attempt(Operation operation, World *w, bool trying) {
    ptrdiff_t refusals = w->memory.refusals;
    bool done = false;
    catch_panic(done = operation(w, trying));
    assert_int_equal(done, w->memory.refusals == refusals);
    assert_string_equal(caught_panic.message, done || trying ? "(no panic)" : "out of memory");
    return done;
}

/* Takes turns at two operations, beside a world where nothing fails. Returns whether any did. */
static bool run_refusing(const Operation pair[2], ptrdiff_t n, bool keep_failing, bool trying) {
    World w, reference;
    world_begin(&w);
    world_begin(&reference);
    test_alloc_fail(&w.memory, n, keep_failing);
    for (int step = 0; step < STEPS; step++) {
        Operation operation = pair[step % 2];
        if (!attempt(operation, &w, trying)) {
            assert_int_equal(attempt(operation, &w, trying), !keep_failing);
            if (keep_failing) {
                assert_same_world(&w, &reference);
                test_alloc_fail(&w.memory, 0, false);
                assert_true(attempt(operation, &w, trying));
            }
        }
        operation(&reference, false);
        assert_same_world(&w, &reference);
    }
    world_end(&w);
    world_end(&reference);
    return w.memory.refusals > 0;
}

static void refuse_each_allocation(Operation first, Operation second) {
    const Operation pair[2] = {first, second};
    for (int form = 0; form < 4; form++) {
        ptrdiff_t n = 1;
        while (run_refusing(pair, n, form & 1, form & 2))
            n++;
        assert_true(n > 2);
    }
}

TEST(slices_survive_every_refusal) {
    const Operation operations[] = {
        slice_make,  slice_append, slice_append_slice, slice_insert, slice_insert_slice,
        slice_clone, slice_grow,   slice_replace,      slice_repeat, slice_concat};
    for (ptrdiff_t i = 0; i < COUNT_OF(operations); i++)
        refuse_each_allocation(operations[i], operations[i]);
}

TEST(vecs_survive_every_refusal) {
    const Operation operations[] = {vec_push,   vec_extend, vec_insert, vec_reserve,
                                    vec_resize, vec_clone,  queue_push};
    for (ptrdiff_t i = 0; i < COUNT_OF(operations); i++)
        refuse_each_allocation(operations[i], vec_shrink);
}

TEST(deques_survive_every_refusal) {
    refuse_each_allocation(deque_push_back, deque_push_front);
    refuse_each_allocation(deque_push_front, deque_push_back);
    refuse_each_allocation(deque_reserve, deque_shrink);
    refuse_each_allocation(deque_clone, deque_push_front);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_survive_every_refusal),
        cmocka_unit_test(vecs_survive_every_refusal),
        cmocka_unit_test(deques_survive_every_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
