/*
 * Random operations on an owning vec, priority queue and deque, beside a plain array of keys. Any
 * call of `drop`, `copy` or `less` may leave, or change the container. Arguments lie in the
 * container where they can. The containers are static, so a collector sees them.
 */
#ifndef TESTS_SLICE_MODEL_H
#define TESTS_SLICE_MODEL_H

#include "leaving.h"

enum { MODEL_MOST = 1024, MODEL_SERIALS = 1 << 18 };

/* An element owns one cell. The zero element has none, and the key 0. */
typedef struct Cell {
    int key, serial;
} Cell;
typedef Cell *Box;

typedef enum Mischief { BEHAVE, LEAVE, ADD, REMOVE, EMPTY, MISCHIEFS } Mischief;
typedef enum Kind { VEC, QUEUE, DEQUE } Kind;

static struct {
    const GoAlloc *alloc;
    uint64_t seed;
    int kind, mischief, calls_to_go, way;
    bool emptying; /* a deque is dropping its first elements, one at a time */
    int keys[MODEL_MOST], len;
    bool live[MODEL_SERIALS];
    int serials, cells;
} model;

static void drop_box(Box *box);
static bool copy_box(const GoAlloc *alloc, Box from, Box *out);
static bool box_less(Box a, Box b);

GO_SLICE(Boxes, Box);
GO_VEC(GO_EXTERN(BoxVec), GO_OWNED(Boxes, drop_box, copy_box));
GO_VEC_DEFINE(BoxVec);
GO_DEQUE(GO_EXTERN(BoxDeque), GO_OWNED(Boxes, drop_box, copy_box));
GO_DEQUE_DEFINE(BoxDeque);
GO_PRIORITY_QUEUE(Least, BoxVec, box_less);

static BoxVec vec;
static BoxDeque deque;

static int below(int n) {
    return (int)(test_random(&model.seed) % (uint64_t)n);
}

static Box new_box(int key) {
    Box box = (Box)go_allocate_(model.alloc, sizeof(Cell), GO_ALIGNOF_(Cell));
    box->key = key;
    box->serial = model.serials++;
    assert_true(model.serials < MODEL_SERIALS);
    model.live[box->serial] = true;
    model.cells++;
    return box;
}

static int key_of(Box box) {
    assert_true(!box || model.live[box->serial]);
    return box ? box->key : 0;
}

/* Returns the key. */
static int end_box(Box box) {
    int key = key_of(box);
    if (box) {
        model.live[box->serial] = false;
        model.cells--;
        go_release_(model.alloc, box, sizeof(Cell), GO_ALIGNOF_(Cell));
    }
    return key;
}

static void model_insert(int i, int key) {
    assert_true(model.len < MODEL_MOST);
    memmove(model.keys + i + 1, model.keys + i, (size_t)(model.len++ - i) * sizeof key);
    model.keys[i] = key;
}

static void model_delete(int lo, int hi) {
    memmove(model.keys + lo, model.keys + hi, (size_t)(model.len - hi) * sizeof(int));
    model.len -= hi - lo;
}

/* A queue's model is in order. */
static void model_enqueue(int key) {
    int i = 0;
    while (i < model.len && model.keys[i] < key)
        i++;
    model_insert(i, key);
}

static void model_dequeue(int key) {
    int i = 0;
    while (model.keys[i] != key)
        assert_true(++i < model.len);
    model_delete(i, i + 1);
}

static void assert_as_modelled(void) {
    assert_int_equal(model.kind == DEQUE ? deque.len : vec.len, model.len);
    int sum = 0;
    for (int i = 0; i < model.len; i++) {
        int key = key_of(model.kind == DEQUE ? *BoxDeque_at(&deque, i) : *BoxVec_at(&vec, i));
        sum += key - model.keys[i];
        if (model.kind == QUEUE ? key < key_of(vec.ptr[(i - 1) / 2]) : key != model.keys[i])
            fail_msg("element %d has the key %d", i, key);
    }
    assert_int_equal(sum, 0);
}

static void add_one(void) {
    int key = 1 + below(99);
    if (model.kind == QUEUE) {
        Least_push(&vec, new_box(key));
        model_enqueue(key);
        return;
    }
    if (model.kind == VEC)
        BoxVec_insert(&vec, 0, new_box(key));
    else
        BoxDeque_push_front(&deque, new_box(key));
    model_insert(0, key);
}

static void remove_one(void) {
    if (model.kind == VEC) {
        model_delete(0, 1);
        BoxVec_delete(&vec, 0, 1);
    } else {
        assert_int_equal(end_box(BoxDeque_pop_back(&deque)), model.keys[--model.len]);
    }
}

static void empty(bool and_free) {
    if (model.kind == DEQUE) {
        model.emptying = true;
        (and_free ? BoxDeque_free : BoxDeque_clear)(&deque);
        model.emptying = false;
    } else {
        model.len = 0;
        (and_free ? BoxVec_free : BoxVec_clear)(&vec);
    }
    model.len = 0;
}

/* Every callback finds the container as the model has it. One in each operation may do more. */
static void make_mischief(void) {
    if (model.calls_to_go <= 0 || --model.calls_to_go > 0)
        return;
    if (model.kind == QUEUE && model.mischief == REMOVE && model.len) {
        model_dequeue(end_box(BoxVec_pop(&vec))); /* the least is not yet sure to be first */
        return;
    }
    if (model.kind != QUEUE)
        assert_as_modelled();
    if (model.mischief == LEAVE)
        leave(model.way);
    else if (model.mischief == ADD)
        add_one();
    else if (model.mischief == REMOVE && model.len)
        remove_one();
    else if (model.mischief == EMPTY && !model.emptying)
        empty(true);
}

static void drop_box(Box *box) {
    int key = end_box(*box);
    if (model.emptying) {
        assert_int_equal(key, model.keys[0]);
        model_delete(0, 1);
    }
    make_mischief();
}

static bool copy_box(const GoAlloc *alloc, Box from, Box *out) {
    assert_ptr_equal(alloc, model.alloc);
    int key = key_of(from);
    make_mischief();
    *out = key ? new_box(key) : NULL;
    return true;
}

static bool box_less(Box a, Box b) {
    bool less = key_of(a) < key_of(b);
    make_mischief();
    return less;
}

/* A clone, and a vec that has to grow, cannot find their copies again if a `copy` leaves. */
static void forbid_leaving(void) {
    if (model.mischief == LEAVE)
        model.mischief = BEHAVE;
}

static void extend_from_itself(int lo, int hi) {
    if (hi - lo > vec.cap - vec.len)
        forbid_leaving();
    BoxVec_extend(&vec, Boxes_slice(BoxVec_view(&vec), lo, hi));
    for (int i = lo; i < hi; i++)
        model_insert(model.len, model.keys[i]);
}

static void step_vec(int lo, int hi) {
    int key = 1 + below(99);
    switch (below(model.len > 60 ? 13 : 9)) {
    case 0:
        BoxVec_push(&vec, new_box(key));
        model_insert(model.len, key);
        break;
    case 1:
        BoxVec_insert(&vec, lo, new_box(key));
        model_insert(lo, key);
        break;
    case 2:
        if (lo < model.len) {
            model.keys[lo] = key;
            BoxVec_set(&vec, lo, new_box(key));
        }
        break;
    case 3:
        extend_from_itself(lo, hi < lo + 30 ? hi : lo + 30);
        break;
    case 4:
        while (model.len < hi + 5)
            model_insert(model.len, 0);
        model.len = hi + 5;
        BoxVec_resize(&vec, hi + 5);
        break;
    case 5:
        if (lo < model.len) {
            assert_int_equal(end_box(BoxVec_take(&vec, lo)), model.keys[lo]);
            model_delete(lo, lo + 1);
        }
        break;
    case 6:
        BoxVec_shrink(&vec);
        assert_int_equal(vec.cap, vec.len);
        BoxVec_reserve(&vec, 2 * lo);
        break;
    case 7: {
        model.mischief = BEHAVE;
        BoxVec old = vec;
        vec = BoxVec_clone(model.alloc, vec);
        assert_int_equal(vec.cap, old.len);
        BoxVec_free(&old);
        break;
    }
    case 8:
        if (below(2)) {
            extend_from_itself(0, model.len < 60 ? model.len : 60);
            break;
        }
        /* fall through */
    case 9:
        model_delete(lo, hi);
        BoxVec_delete(&vec, lo, hi);
        break;
    case 10:
        model.len = hi;
        BoxVec_truncate(&vec, hi);
        break;
    case 11:
        assert_int_equal(end_box(BoxVec_pop(&vec)), model.keys[--model.len]);
        break;
    default:
        empty(below(2));
    }
}

static Box pending; /* still the caller's, if its push does not return */

static void step_queue(int lo) {
    int choice = lo < model.len ? below(model.len > 40 ? 6 : 9) : 8;
    if (choice >= 4) {
        int key = 1 + below(99);
        pending = new_box(key);
        Least_push(&vec, pending);
        pending = NULL;
        model_enqueue(key);
    } else if (choice == 0) {
        Least_init(&vec);
    } else if (choice == 1) {
        Least_fix(&vec, lo);
    } else {
        model_dequeue(end_box(choice == 2 ? Least_pop(&vec) : Least_remove(&vec, lo)));
    }
}

/* `tide` is positive while the deque is to fill, and negative while it is to drain. */
static void step_deque(int lo, int tide) {
    int key = 1 + below(99), choice = below(100);
    if (choice < 2 && below(20) == 0) {
        empty(choice);
    } else if (choice == 2) {
        BoxDeque_shrink(&deque);
        assert_true(deque.cap < 2 * deque.len || !deque.cap);
    } else if (choice == 3) {
        BoxDeque_reserve(&deque, 2 * lo);
        assert_true(deque.cap >= 2 * lo);
    } else if (choice == 4) {
        model.mischief = BEHAVE;
        BoxDeque old = deque;
        deque = BoxDeque_clone(model.alloc, deque);
        BoxDeque_free(&old);
    } else if (choice < 10 && lo < model.len) {
        model.keys[lo] = key;
        BoxDeque_set(&deque, lo, new_box(key));
    } else if (!model.len || (model.len < MODEL_MOST - 2 && below(10) < 5 + tide)) {
        (choice % 2 ? BoxDeque_push_front : BoxDeque_push_back)(&deque, new_box(key));
        model_insert(choice % 2 ? 0 : model.len, key);
    } else if (choice % 2) {
        assert_int_equal(end_box(BoxDeque_pop_front(&deque)), model.keys[0]);
        model_delete(0, 1);
    } else {
        remove_one();
    }
}

static void model_step(int step) {
    int hi = below(model.len + 1), lo = below(hi + 1);
    if (model.kind == VEC)
        step_vec(lo, hi);
    else if (model.kind == QUEUE)
        step_queue(lo);
    else
        step_deque(lo, step / 1000 % 2 ? -4 : 4);
}

/* `now_and_then` may be NULL. */
static void run_model(const GoAlloc *alloc, void (*now_and_then)(void)) {
    memset(&model, 0, sizeof model);
    model.alloc = alloc;
    model.seed = 12;
    BoxVec_init(&vec, alloc);
    BoxDeque_init(&deque, alloc);
    for (model.kind = VEC; model.kind <= DEQUE; model.kind++) {
        static int step, cut_short;
        for (step = cut_short = 0; step < 4000; step++) {
            model.mischief = below(model.kind == VEC || step % 16 == 0 ? MISCHIEFS : EMPTY);
            if (model.kind == DEQUE && model.mischief == EMPTY)
                model.mischief = LEAVE;
            model.calls_to_go = 1 + below(4);
            model.way = below(WAYS);
            catch_leaving(model_step(step));
            cut_short += caught_panic.happened;
            if (caught_panic.happened && model.mischief != LEAVE)
                assert_non_null(strstr(caught_panic.message, " changed the vec "));
            model.emptying = false;
            end_box(pending);
            pending = NULL;
            model.calls_to_go = 0;
            if (model.kind == QUEUE && caught_panic.happened)
                Least_init(&vec);
            assert_as_modelled();
            if (now_and_then && step % 200 == 0)
                now_and_then();
        }
        assert_true(cut_short > 10);
        empty(true);
        assert_int_equal(model.cells, 0);
    }
}

#endif
