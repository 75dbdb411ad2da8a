/*
 * Map operations under three open loops, judged by the map's model. The input also picks the kind
 * of key, the seed, how weak the hash is, and which allocations fail.
 */
#include "fuzz/fuzz.h"
#include "fuzz/map_additions.h"

#define SAME(x) (x)

enum { KEYS = 1024, NAN_KEYS = 64, LONGEST_BURST = 64, WRITES_PER_INPUT = 4000 };

static int distinct_hashes;
static const Additions *additions;

static uint64_t hash_of_few(int key, uint64_t seed) {
    return go_int_hash((uint64_t)(key % distinct_hashes), seed);
}

static bool same_int(int a, int b) {
    return a == b;
}

GO_MAP_CUSTOM(Weak, int, int, hash_of_few, same_int);
#define Weak_key_of SAME
#define Weak_key_number SAME
#define Weak_val_of SAME
#define Weak_val_number SAME
MODEL_SUBJECT(Weak);
MODEL_ADDITIONS(Weak);

/* A number from KEYS up is a NaN that carries it as its payload. Zero changes sign at each use. */
static double float_of(int n) {
    static double zero;
    uint64_t nan_bits = UINT64_C(0x7ff8) << 48 | (uint64_t)n;
    double key = n ? n : (zero = -zero);
    if (n >= KEYS)
        memcpy(&key, &nan_bits, sizeof key);
    return key;
}

static int number_of_float(double key) {
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return key >= 0 ? (int)key : (int)(bits & 0xffff);
}

GO_MAP(Floats, double, int);
#define Floats_key_of float_of
#define Floats_key_number number_of_float
#define Floats_val_of SAME
#define Floats_val_number SAME
MODEL_SUBJECT(Floats);
MODEL_ADDITIONS(Floats);

/* Two bytes of the number, padded to lengths that take small and large cells. */
static GoStr name_of(int n) {
    static char buffers[LONGEST_BATCH][320];
    static unsigned turn;
    char *buffer = buffers[turn++ % LONGEST_BATCH];
    buffer[0] = (char)(n / 128);
    buffer[1] = (char)(n % 128);
    return go_str_view(buffer, n ? 2 + (n % 8 ? n % 40 : n % 318) : 0);
}

static int number_of_name(GoStr name) {
    int n = name.len ? name.ptr[0] * 128 + name.ptr[1] : 0;
    assert_true(go_str_equal(name, name_of(n)));
    return n;
}

GO_MAP(Names, GoStr, int);
#define Names_key_of name_of
#define Names_key_number number_of_name
#define Names_val_of SAME
#define Names_val_number SAME
MODEL_SUBJECT(Names);
MODEL_ADDITIONS(Names);

typedef struct Wide {
    GoStr name;
    int numbers[36];
} Wide;

static Wide wide_of(GoStr name, int last) {
    return (Wide){name, {[35] = last}};
}

GO_MAP_STRUCT(Wides, Wide, Wide, name, numbers);
#define Wides_key_of(n) wide_of(name_of(n), n)
#define Wides_key_number(key) number_of_name((key).name)
#define Wides_val_of(n) wide_of(GO_STR(""), n)
#define Wides_val_number(val) ((val).numbers[35])
MODEL_SUBJECT(Wides);
MODEL_ADDITIONS(Wides);

/* Whether the statement ran. The only panic allowed is for memory that was really refused. */
#define RAN_WITH_MEMORY(model, ran, statement)                                                     \
    do {                                                                                           \
        ptrdiff_t refusals = (model)->memory.refusals;                                             \
        catch_panic(statement);                                                                    \
        assert_int_equal(caught_panic.happened, (model)->memory.refusals > refusals);              \
        assert_true(!caught_panic.happened || caught_panic.kind == GO_PANIC_OUT_OF_MEMORY);        \
        (ran) = !caught_panic.happened;                                                            \
    } while (0)

static void put(Model *model, int key) {
    int val = model->val[key], birth = model->birth[key], count = model->count;
    bool ran;
    RAN_WITH_MEMORY(model, ran, model_put(model, key));
    if (!ran) {
        model->val[key] = val;
        model->birth[key] = birth;
        model->count = count;
    }
}

static void take(Model *model, int key) {
    if (key < KEYS)
        model_take(model, key);
    else
        assert_int_equal(model->subject->take(key), 0);
}

/* Puts or takes keys in a stride, and returns how many. */
static int burst(Model *model, Choices *in, void (*write)(Model *, int)) {
    int key = choose(in, KEYS), count = choose(in, LONGEST_BURST) + 1, stride = choose(in, 256);
    for (int i = 0; i < count; i++)
        write(model, (key + i * stride) % KEYS);
    return count;
}

static void change_whole_map(Model *model, Choices *in) {
    bool ran = true;
    switch (choose(in, 4)) {
    case 0:
        model->subject->clear();
        memset(model->val, 0, sizeof model->val);
        model->count = 0;
        break;
    case 1:
        RAN_WITH_MEMORY(model, ran, model->subject->reserve(choose(in, 4 * KEYS)));
        break;
    case 2:
        /* Loops stay open if this fails: a refused shrink must not disturb them. */
        RAN_WITH_MEMORY(model, ran, model->subject->shrink());
        for (int loop = 0; ran && loop < MODEL_LOOPS; loop++)
            model->loops[loop].open = false;
        break;
    default:
        model_finish_loops(model);
        RAN_WITH_MEMORY(model, ran, model->subject->replace_by_clone(&model->memory.alloc));
    }
    model_check(model);
}

/* Tells the model of a removal that the map has made. Returns how many entries that was. */
static int note_removal(Model *model, int key) {
    int there = model->val[key] != 0;
    model->count -= there;
    model->val[key] = 0;
    return there;
}

static int take_any_or_draw(Model *model, Choices *in) {
    int count = choose(in, 4 * LONGEST_BURST), key, val;
    bool taking = choose(in, 4);
    for (int i = 0; i < (taking ? count : 1); i++) {
        bool found = taking ? additions->take_any(&key, &val)
                            : additions->random((uint64_t)count, &key, &val);
        assert_int_equal(found, model->count > 0);
        if (!found)
            break;
        assert_in_range(key, 0, model->keys - 1);
        assert_true(val && val == model->val[key]);
        if (taking)
            note_removal(model, key);
    }
    return 1 + count;
}

/* The entry may move between the step and its deletion. */
static int step_and_delete_at(Model *model, Choices *in, int loop) {
    int key = model_step_loop(model, loop), work = choose(in, 4) ? 1 : burst(model, in, put);
    if (key >= 0) {
        assert_int_equal(additions->delete_at(loop), note_removal(model, key));
        assert_false(additions->delete_at(loop));
    }
    return work;
}

/* A stride of 0 repeats one key. */
static int batch(Model *model, Choices *in) {
    int first = choose(in, KEYS), n = choose(in, LONGEST_BATCH + 1), stride = choose(in, 256);
    int job = choose(in, 3), keys[LONGEST_BATCH], vals[LONGEST_BATCH];
    for (int i = 0; i < n; i++) {
        keys[i] = (first + i * stride) % KEYS;
        vals[i] = model->clock + 1 + i;
    }
    if (job == 0) {
        ptrdiff_t deleted = additions->delete_many(keys, n);
        for (int i = 0; i < n; i++)
            deleted -= note_removal(model, keys[i]);
        assert_int_equal(deleted, 0);
        return 1 + n;
    }
    ptrdiff_t refusals = model->memory.refusals;
    ptrdiff_t done = additions->assign_many(keys, vals, n, job == 1);
    assert_int_equal(done<n, model->memory.refusals> refusals);
    for (ptrdiff_t i = 0; i < done; i++)
        model_note_put(model, keys[i]);
    return 1 + n;
}

static int delete_func_or_copy(Model *model, Choices *in) {
    int divisor = choose(in, 8), work = 10 + 2 * model->count;
    if (!divisor) {
        assert_int_equal(additions->equals_its_copy(), model_observe(model).nans == 0);
        return work;
    }
    ptrdiff_t deleted = additions->delete_multiples(divisor);
    for (int key = 0; key < model->keys; key += divisor)
        deleted -= note_removal(model, key);
    assert_int_equal(deleted, 0);
    return work;
}

/* Returns a rough measure of the work done. */
static int operate(Model *model, Choices *in) {
    int operation = choose(in, 16 * MODEL_LOOPS), loop = operation / 16, key;
    switch (operation % 16) {
    case 0:
        put(model, choose(in, KEYS));
        return 1;
    case 1:
        take(model, choose(in, KEYS));
        return 1;
    case 2:
        return burst(model, in, put);
    case 3:
        return burst(model, in, take);
    case 4:
        key = choose(in, KEYS);
        assert_int_equal(model->subject->get(key), model->val[key]);
        return 1;
    case 5:
        model_open_loop(model, loop, model_observe(model));
        return 10;
    case 6:
        model_step_loop(model, loop);
        return 1;
    case 7:
        for (int steps = choose(in, LONGEST_BURST); steps; steps--)
            model_step_loop(model, loop);
        return 10;
    case 8:
        key = model_step_loop(model, loop);
        if (key >= 0)
            take(model, key);
        return 1;
    case 9:
        key = KEYS + choose(in, NAN_KEYS);
        if (model->subject == &Floats_subject && !model->val[key])
            put(model, key);
        return 1;
    case 10:
        test_alloc_fail(&model->memory, choose(in, 8), loop == 0);
        return 1;
    case 11:
        return take_any_or_draw(model, in);
    case 12:
        return step_and_delete_at(model, in, loop);
    case 13:
        return batch(model, in);
    case 14:
        return delete_func_or_copy(model, in);
    default:
        change_whole_map(model, in);
        return 10 + model->count;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Additions *const types[] = {&Weak_additions, &Floats_additions, &Names_additions,
                                             &Wides_additions};
    static Model model;
    Reached reached = {0};
    Choices in = {data, data + size};
    memset(&model, 0, sizeof model);
    additions = types[choose(&in, COUNT_OF(types))];
    model.subject = additions->subject;
    model.reached = &reached;
    model.keys = KEYS + NAN_KEYS;
    distinct_hashes = 1 + choose(&in, 256);
    int hint = choose(&in, 256);
    model.subject->make(test_alloc_init(&model.memory), hint, (uint64_t)choose(&in, 256));

    /* Few hashes make each operation a linear search, so they get less work. */
    bool crowded = model.subject == &Weak_subject && distinct_hashes < 16;
    int work = crowded ? WRITES_PER_INPUT / 16 : WRITES_PER_INPUT;
    while (choices_left(&in) && work > 0)
        work -= operate(&model, &in);

    model_finish_loops(&model);
    model_observe(&model);
    model_check(&model);
    model.subject->release();
    assert_int_equal(model.memory.live_blocks, 0);
    return 0;
}
