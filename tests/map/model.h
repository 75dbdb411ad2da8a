/*
 * Runs random operations on a map and on an array indexed by key number, and compares the two.
 * Several loops stay open across the operations, and each is held to Go's rules.
 */
#ifndef TESTS_MAP_MODEL_H
#define TESTS_MAP_MODEL_H

#include "support/test_alloc.h"

enum { MODEL_KEYS = 3000, MODEL_LOOPS = 3 };

/* One map of some type, with keys and values named by numbers. A value is never 0. */
typedef struct Subject {
    void (*make)(const GoAlloc *alloc, ptrdiff_t hint, uint64_t seed);
    void (*put)(int key, int val);
    int (*get)(int key);
    int (*take)(int key);
    void (*clear)(void);
    void (*reserve)(ptrdiff_t n);
    void (*shrink)(void);
    void (*replace_by_clone)(const GoAlloc *alloc);
    void (*range)(int loop);
    bool (*next)(int loop, int *key, int *val);
    GoMapStats (*stats)(void);
    const char *(*check)(void);
    void (*release)(void);
} Subject;

/* Defines Name_subject from four conversions: Name_key_of, Name_key_number, and the same for val.
 */
#define MODEL_SUBJECT(Name)                                                                        \
    static Name Name##_map;                                                                        \
    static Name##_iter Name##_loops[MODEL_LOOPS];                                                  \
    static void Name##_do_make(const GoAlloc *alloc, ptrdiff_t hint, uint64_t seed) {              \
        Name##_map = Name##_make_seeded(alloc, hint, seed);                                        \
    }                                                                                              \
    static void Name##_do_put(int key, int val) {                                                  \
        Name##_put(Name##_map, Name##_key_of(key), Name##_val_of(val));                            \
    }                                                                                              \
    static int Name##_do_get(int key) {                                                            \
        return Name##_val_number(Name##_get(Name##_map, Name##_key_of(key)));                      \
    }                                                                                              \
    static int Name##_do_take(int key) {                                                           \
        __typeof__(Name##_val_of(0)) val;                                                          \
        return Name##_take(Name##_map, Name##_key_of(key), &val) ? Name##_val_number(val) : 0;     \
    }                                                                                              \
    static void Name##_do_clear(void) {                                                            \
        Name##_clear(Name##_map);                                                                  \
    }                                                                                              \
    static void Name##_do_reserve(ptrdiff_t n) {                                                   \
        Name##_reserve(Name##_map, n);                                                             \
    }                                                                                              \
    static void Name##_do_shrink(void) {                                                           \
        Name##_shrink(Name##_map);                                                                 \
    }                                                                                              \
    static void Name##_do_clone(const GoAlloc *alloc) {                                            \
        Name clone = Name##_clone(alloc, Name##_map);                                              \
        Name##_free(&Name##_map);                                                                  \
        Name##_map = clone;                                                                        \
    }                                                                                              \
    static void Name##_do_range(int loop) {                                                        \
        Name##_loops[loop] = Name##_range(Name##_map);                                             \
    }                                                                                              \
    static bool Name##_do_next(int loop, int *key, int *val) {                                     \
        if (!Name##_next(&Name##_loops[loop]))                                                     \
            return false;                                                                          \
        *key = Name##_key_number(Name##_loops[loop].key);                                          \
        *val = Name##_val_number(Name##_loops[loop].val);                                          \
        return true;                                                                               \
    }                                                                                              \
    static GoMapStats Name##_do_stats(void) {                                                      \
        return GO_MAP_STATS(Name##_map);                                                           \
    }                                                                                              \
    static const char *Name##_do_check(void) {                                                     \
        return GO_MAP_CHECK(Name##_map);                                                           \
    }                                                                                              \
    static void Name##_do_free(void) {                                                             \
        Name##_free(&Name##_map);                                                                  \
    }                                                                                              \
    static const Subject Name##_subject = {                                                        \
        Name##_do_make,    Name##_do_put,    Name##_do_get,   Name##_do_take,  Name##_do_clear,    \
        Name##_do_reserve, Name##_do_shrink, Name##_do_clone, Name##_do_range, Name##_do_next,     \
        Name##_do_stats,   Name##_do_check,  Name##_do_free}

/* What the runs reached. */
typedef struct Reached {
    int doubling, same_size_growth, overflow, long_chain;
    int loops, loops_begun_mid_growth, loops_over_several_growths;
} Reached;

typedef struct ModelLoop {
    bool open, begun_mid_growth;
    int began_at, first_B;
    int yielded[MODEL_KEYS]; /* the birth of the entry last yielded for each key */
} ModelLoop;

typedef struct Model {
    const Subject *subject;
    Reached *reached;
    TestAlloc memory;
    uint64_t random;
    int keys, clock, count;
    int val[MODEL_KEYS], birth[MODEL_KEYS]; /* val is 0 if absent */
    ModelLoop loops[MODEL_LOOPS];
} Model;

static int model_pick(Model *model, int n) {
    return (int)(test_random(&model->random) % (uint64_t)n);
}

/* Gives the key the next value of the clock, in the array alone. */
static void model_note_put(Model *model, int key) {
    model->clock++;
    if (!model->val[key]) {
        model->birth[key] = model->clock;
        model->count++;
    }
    model->val[key] = model->clock;
}

static void model_put(Model *model, int key) {
    model_note_put(model, key);
    model->subject->put(key, model->clock);
}

static void model_take(Model *model, int key) {
    assert_int_equal(model->subject->take(key), model->val[key]);
    model->count -= model->val[key] != 0;
    model->val[key] = 0;
}

static GoMapStats model_observe(Model *model) {
    GoMapStats stats = model->subject->stats();
    assert_int_equal(stats.count, model->count);
    assert_int_equal(stats.bytes, model->memory.live_bytes);
    model->reached->doubling += stats.growth == GO_MAP_DOUBLING;
    model->reached->same_size_growth += stats.growth == GO_MAP_SAME_SIZE;
    model->reached->overflow += stats.overflow_buckets > 0;
    model->reached->long_chain += stats.chain_lengths[2] + stats.chain_lengths[3] > 0;
    return stats;
}

static void model_check(Model *model) {
    const char *fault = model->subject->check();
    assert_string_equal(fault ? fault : "sound", "sound");
}

static void model_open_loop(Model *model, int index, GoMapStats stats) {
    ModelLoop *loop = &model->loops[index];
    loop->open = true;
    loop->begun_mid_growth = stats.growth != GO_MAP_NOT_GROWING;
    loop->began_at = model->clock;
    loop->first_B = stats.B;
    memset(loop->yielded, 0, (size_t)model->keys * sizeof *loop->yielded);
    model->subject->range(index);
}

/* Returns the key that the loop yielded, or -1. */
static int model_step_loop(Model *model, int index) {
    ModelLoop *loop = &model->loops[index];
    int key, val;
    if (!loop->open)
        return -1;
    if (model->subject->next(index, &key, &val)) {
        assert_in_range(key, 0, model->keys - 1);
        assert_int_equal(val, model->val[key]);
        assert_int_not_equal(loop->yielded[key], model->birth[key]);
        loop->yielded[key] = model->birth[key];
        return key;
    }
    for (key = 0; key < model->keys; key++)
        if (model->val[key] && model->birth[key] <= loop->began_at)
            assert_int_equal(loop->yielded[key], model->birth[key]);
    assert_false(model->subject->next(index, &key, &val));
    loop->open = false;
    model->reached->loops++;
    model->reached->loops_begun_mid_growth += loop->begun_mid_growth;
    model->reached->loops_over_several_growths +=
        loop->begun_mid_growth && model->subject->stats().B >= loop->first_B + 2;
    return -1;
}

static void model_finish_loops(Model *model) {
    for (int index = 0; index < MODEL_LOOPS; index++)
        while (model_step_loop(model, index) >= 0) {
        }
}

static void model_whole_map_operation(Model *model) {
    int choice = model_pick(model, 6);
    if (choice == 0) {
        model->subject->clear();
        memset(model->val, 0, sizeof model->val);
        model->count = 0;
    } else if (choice == 1) {
        model_finish_loops(model);
        model->subject->shrink();
    } else if (choice == 2) {
        model_finish_loops(model);
        model->subject->replace_by_clone(&model->memory.alloc);
    } else {
        model->subject->reserve(model_pick(model, 5 * model->count + 20));
    }
    model_check(model);
}

/* A burst of one temper: growing, steady, shrinking, or mostly looping. */
static void model_burst(Model *model) {
    static const int put_share[] = {95, 80, 50, 50, 15};
    static const int lengths[] = {1, 1, 2, 5, 30, 150};
    int puts = put_share[model_pick(model, 5)];
    for (int left = lengths[model_pick(model, 6)]; left > 0; left--) {
        int key = model_pick(model, model->keys);
        if (model_pick(model, 100) < puts)
            model_put(model, key);
        else
            model_take(model, key);
        key = model_pick(model, model->keys);
        assert_int_equal(model->subject->get(key), model->val[key]);
        int index = model_pick(model, MODEL_LOOPS);
        if (!model->loops[index].open) {
            GoMapStats stats = model_observe(model);
            if (stats.growth != GO_MAP_NOT_GROWING || !model_pick(model, 60))
                model_open_loop(model, index, stats);
        }
    }
    for (int index = 0; index < MODEL_LOOPS; index++) {
        for (int steps = lengths[model_pick(model, 4 + index)]; steps > 0; steps--) {
            int key = model_step_loop(model, index);
            if (key >= 0 && !model_pick(model, index ? 40 : 3))
                model_take(model, key);
        }
    }
    if (!model_pick(model, 50))
        model_whole_map_operation(model);
    if (model_observe(model).growth != GO_MAP_NOT_GROWING || !model_pick(model, 16))
        model_check(model);
}

static void model_run(const Subject *subject, uint64_t seed, int keys, int bursts,
                      Reached *reached) {
    static Model model;
    memset(&model, 0, sizeof model);
    model.subject = subject;
    model.reached = reached;
    model.random = seed;
    model.keys = keys;
    subject->make(test_alloc_init(&model.memory), model_pick(&model, 4) ? 0 : 60, seed);
    while (bursts--)
        model_burst(&model);
    model_finish_loops(&model);
    model_check(&model);
    subject->release();
    assert_int_equal(model.memory.live_blocks, 0);
}

#endif
