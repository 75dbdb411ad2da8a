/*
 * A seeded model of a map that owns its keys and values. Every operation meets arguments that lie
 * in the map, a drop that uses the map or panics, and a hash, equality or copy that panics.
 *
 * Define OWNING_MODEL_IS_ORDERED first to run it on an ordered map.
 */
#ifndef TESTS_MAP_OWNING_MODEL_H
#define TESTS_MAP_OWNING_MODEL_H

#include "support/test_alloc.h"

enum { KEYS = 120, MOST_TICKETS = 60000, BATCH = 12 };

/* Each key and value has a ticket of its own, which must be dropped once. That of a zero is 0. */
typedef struct Key {
    const int *number;
    int ticket;
} Key;

typedef struct Val {
    int ticket, number;
    int *next_number; /* a key that lies in what the value owns */
    GoBuffer text;
} Val;

static void key_drop(Key *key);
static void val_drop(Val *val);
static bool key_copy(const GoAlloc *alloc, Key from, Key *out);
static bool val_copy(const GoAlloc *alloc, Val from, Val *out);
static uint64_t key_hash(Key key, uint64_t seed);
static bool key_equal(Key a, Key b);

#define OWNED_KEY GO_OWNED(Key, key_drop, key_copy)
#define OWNED_VAL GO_OWNED(Val, val_drop, val_copy)
#ifdef OWNING_MODEL_IS_ORDERED
GO_MAP_CUSTOM(Unordered, OWNED_KEY, OWNED_VAL, key_hash, key_equal);
GO_ORDERED_MAP(Map, Unordered);
#else
GO_MAP_CUSTOM(Map, OWNED_KEY, OWNED_VAL, key_hash, key_equal);
#endif

typedef enum Mischief { BEHAVES, DROP_USES_MAP, DROP_PANICS, KEY_PANICS, COPY_PANICS } Mischief;

static struct {
    Map map;
    const GoAlloc *alloc;
    uint64_t random;
    bool present[KEYS];
    int ticket_of[KEYS]; /* of the value */
    bool alive[MOST_TICKETS];
    int tickets, living;
    Mischief mischief;
    int calls_before_panic;
    bool emptying; /* so a value may be dropped that the model still has */
    int panics[COPY_PANICS + 1], uses_by_drops;
} model;

static int below(int n) {
    return (int)(test_random(&model.random) % (uint64_t)n);
}

static int ticket_new(void) {
    assert_true(++model.tickets < MOST_TICKETS);
    model.alive[model.tickets] = true;
    model.living++;
    return model.tickets;
}

static void ticket_drop(int ticket) {
    assert_true(model.alive[ticket]);
    model.alive[ticket] = false;
    model.living--;
}

static int *number_new(int number) {
    int *made = (int *)go_allocate_(model.alloc, sizeof *made, sizeof *made);
    assert_non_null(made);
    *made = number;
    return made;
}

static void number_free(const int *number) {
    if (number)
        *(int *)number = -1;
    go_release_(model.alloc, (void *)number, sizeof *number, sizeof *number);
}

static Key key_new(int number) {
    Key key = {number_new(number), ticket_new()};
    return key;
}

static Key key_lent(const int *number) {
    Key key = {number, 0};
    return key;
}

static Val val_new(int number) {
    Val val = {ticket_new(), number, number_new((number + 1) % KEYS),
               go_buffer_from(model.alloc, GO_STR("text"))};
    return val;
}

static void panic_when_due(Mischief mischief) {
    if (model.mischief != mischief || model.calls_before_panic--)
        return;
    model.mischief = BEHAVES;
    model.panics[mischief]++;
    go_str_at(GO_STR(""), 0);
}

static uint64_t key_hash(Key key, uint64_t seed) {
    panic_when_due(KEY_PANICS);
    assert_in_range(*key.number, 0, KEYS - 1);
    return (uint64_t)(*key.number / 3) ^ seed;
}

static bool key_equal(Key a, Key b) {
    panic_when_due(KEY_PANICS);
    return *a.number == *b.number;
}

static void key_drop(Key *key) {
    ticket_drop(key->ticket);
    number_free(key->number);
}

static void expect(int number, bool present, int ticket) {
    model.present[number] = present;
    model.ticket_of[number] = ticket;
}

static void put_new(int number) {
    Val val = val_new(number);
    expect(number, true, val.ticket);
    if (below(2))
        Map_put(model.map, key_new(number), val);
    else
        Map_replace(model.map, key_new(number), val);
}

static void delete_by(const int *number) {
    bool present = model.present[*number];
    expect(*number, false, 0);
    assert_int_equal(Map_delete(model.map, key_lent(number)), present);
}

static void val_drop(Val *val) {
    if (!val->ticket)
        return;
    if (model.ticket_of[val->number] == val->ticket) {
        assert_true(model.emptying);
        expect(val->number, false, 0);
    }
    ticket_drop(val->ticket);
    number_free(val->next_number);
    go_buffer_free(&val->text);
    panic_when_due(DROP_PANICS);
    if (model.mischief != DROP_USES_MAP || below(3))
        return;
    model.uses_by_drops++;
    int number = below(KEYS);
    if (below(2))
        put_new(number);
    else
        delete_by(&number);
}

static bool key_copy(GO_UNUSED_ const GoAlloc *alloc, Key from, Key *out) {
    panic_when_due(COPY_PANICS);
    *out = key_new(*from.number);
    return true;
}

static bool val_copy(GO_UNUSED_ const GoAlloc *alloc, Val from, Val *out) {
    *out = val_new(from.number);
    return true;
}

/* Some number: in a variable, in a stored key, or in what a stored value owns. */
static const int *some_number(int *variable) {
    *variable = below(KEYS);
    const Key *stored = Map_find_key(model.map, key_lent(variable));
    if (!stored || !below(3))
        return variable;
    return below(2) ? stored->number : Map_get(model.map, *stored).next_number;
}

static void drop_entry(Map_entry *entry) {
    expect(entry->val.number, false, 0);
    key_drop(&entry->key);
    val_drop(&entry->val);
}

/* Go's `v := m[k]; v.text += s; m[k] = v`. The buffer lives on, and the rest is replaced. */
static void append_to_copy(int number) {
    Val val = val_new(number);
    go_buffer_free(&val.text);
    val.text = Map_get(model.map, key_lent(&number)).text;
    go_buffer_write(&val.text, GO_STR("more, and enough of it to outgrow a block"));
    expect(number, true, val.ticket);
    Map_put(model.map, key_new(number), val);
}

static void upsert(int number) {
    bool added = model.present[number]; /* the wrong answer */
    Val *val = Map_upsert(model.map, key_new(number), &added);
    assert_int_equal(added, !model.present[number]);
    if (added)
        *val = val_new(number);
    expect(number, true, val->ticket);
}

static void take(const int *number) {
    Map_entry entry;
    int n = *number;
    bool present = model.present[n], whole = below(2);
    assert_int_equal(whole ? Map_take_entry(model.map, key_lent(number), &entry)
                           : Map_take(model.map, key_lent(number), &entry.val),
                     present);
    expect(n, false, 0);
    if (present && whole)
        key_drop(&entry.key);
    if (present)
        val_drop(&entry.val);
}

static bool is_doomed(Map_entry entry, GO_UNUSED_ void *ctx) {
    return entry.val.ticket % 5 == 0;
}

static void remove_without_key(void) {
    Map_entry entry;
    model.emptying = true;
    switch (below(12)) {
    case 0:
        Map_clear(model.map);
        assert_int_equal(Map_len(model.map), 0);
        break;
    case 1:
    case 2:
        Map_delete_func(model.map, is_doomed, NULL);
        break;
    case 3:
    case 4:
        if (Map_take_any(model.map, &entry))
            drop_entry(&entry);
        break;
    default:
#ifdef OWNING_MODEL_IS_ORDERED
        Map_take_oldest(model.map, NULL);
#else
        Map_take_any(model.map, NULL);
#endif
    }
}

static void write_one_key(void) {
    int variable;
    switch (below(10)) {
    case 0:
        delete_by(some_number(&variable));
        break;
    case 1:
        take(some_number(&variable));
        break;
    case 2:
        remove_without_key();
        break;
    case 3:
        upsert(below(KEYS));
        break;
    case 4:
        append_to_copy(below(KEYS));
        break;
    default:
        put_new(below(KEYS));
    }
}

static void write_many_keys(void) {
    Key keys[BATCH];
    Val vals[BATCH], *places[BATCH];
    int numbers[BATCH], job = below(3), present = 0;
    for (int i = 0; i < BATCH; i++)
        keys[i] = job ? key_new(numbers[i] = below(KEYS)) : key_lent(some_number(&numbers[i]));
    for (int i = 0; i < BATCH && job < 2; i++) {
        present += model.present[*keys[i].number];
        if (job)
            vals[i] = val_new(numbers[i]);
        expect(*keys[i].number, job, job ? vals[i].ticket : 0);
    }
    if (job == 0)
        assert_int_equal(Map_delete_many(model.map, keys, BATCH), present);
    else if (job == 1)
        Map_put_many(model.map, keys, vals, BATCH);
    else
        Map_slot_many(model.map, keys, BATCH, places);
    for (int i = 0; i < BATCH && job == 2; i++) {
        if (!places[i]->ticket)
            *places[i] = val_new(numbers[i]);
        expect(numbers[i], true, places[i]->ticket);
    }
}

/* Copies a clone back, which replaces every value. */
static void rebuild(void) {
    Mischief mischief = model.mischief;
    model.mischief = BEHAVES;
    Map twin = Map_clone(model.alloc, model.map);
    memset(model.ticket_of, 0, sizeof model.ticket_of);
    Map_copy(model.map, twin);
    Map_free(&twin);
    for (Map_iter it = Map_range(model.map); Map_next(&it);)
        expect(it.val.number, true, it.val.ticket);
    if (below(2))
        Map_shrink(model.map);
    else
        Map_reserve(model.map, below(4 * KEYS));
    model.mischief = mischief;
}

/* A write whose hash or equality panics has either not happened, or has taken what it was given. */
static void write_with_key_that_panics(void) {
    static Key key;
    static Val val;
    static int number;
    number = below(KEYS);
    key = key_new(number);
    val = val_new(number);
    int old_ticket = model.ticket_of[number];
    model.emptying = true;
    model.mischief = KEY_PANICS;
    if (below(3)) {
        catch_panic(Map_put(model.map, key, val));
        model.mischief = BEHAVES;
        if (!caught_panic.happened) {
            expect(number, true, val.ticket);
            return;
        }
        assert_int_equal(model.ticket_of[number], old_ticket);
    } else {
        catch_panic(Map_delete(model.map, key));
        model.mischief = BEHAVES;
    }
    key_drop(&key);
    val_drop(&val);
}

/* The map that a failed copy was reading is untouched. What had been copied is in the arena. */
static void clone_with_copy_that_panics(void) {
    static int living;
    static const GoAlloc *alloc;
    static GoArena *arena;
    living = model.living;
    alloc = model.alloc;
    arena = go_arena_new(NULL);
    model.alloc = go_arena_allocator(arena);
    model.mischief = COPY_PANICS;
    catch_panic((void)Map_clone(model.alloc, model.map));
    model.living = living;
    model.alloc = alloc;
    go_arena_free(arena);
}

static void check_model(void) {
    int count = 0;
    for (int number = 0; number < KEYS; number++) {
        const Val *val = Map_find(model.map, key_lent(&number));
        assert_int_equal(val != NULL, model.present[number]);
        if (!val)
            continue;
        count++;
        assert_int_equal(val->ticket, model.ticket_of[number]);
        assert_true(model.alive[val->ticket]);
        assert_int_equal(*val->next_number, (number + 1) % KEYS);
        assert_true(go_str_has_prefix(go_buffer_str(val->text), GO_STR("text")) ||
                    go_str_has_prefix(go_buffer_str(val->text), GO_STR("more")));
    }
    assert_int_equal(Map_len(model.map), count);
    assert_int_equal(model.living, 2 * count);
    assert_null(GO_MAP_CHECK(model.map));
}

static void take_a_step(void) {
    int choice = below(40);
    model.calls_before_panic = below(choice % 2 ? 2 : 12);
    model.mischief = below(2) ? DROP_USES_MAP : BEHAVES;
    if (choice < 6) {
        model.mischief = DROP_PANICS;
        catch_panic(write_one_key());
    } else if (choice < 12) {
        write_with_key_that_panics();
    } else if (choice < 15) {
        write_many_keys();
    } else if (choice > 15 || below(4)) {
        write_one_key();
    } else if (below(2)) {
        rebuild();
    } else {
        clone_with_copy_that_panics();
    }
    model.mischief = BEHAVES;
    model.emptying = false;
}

/* `now_and_then` may be NULL. */
static void run_owning_model(const GoAlloc *alloc, uint64_t seed, void (*now_and_then)(void)) {
    memset((void *)&model, 0, sizeof model);
    model.alloc = alloc;
    model.random = seed;
    model.map = Map_make_seeded(alloc, 0, seed);
    for (int step = 0; step < 4000; step++) {
        take_a_step();
        if (now_and_then && step % 1000 == 500)
            now_and_then();
        if (step % 8 == 0)
            check_model();
    }
    model.emptying = true;
    model.mischief = DROP_USES_MAP;
    Map_free(&model.map);
    assert_int_equal(model.living, 0);
    assert_true(model.uses_by_drops && model.panics[DROP_PANICS] && model.panics[KEY_PANICS] &&
                model.panics[COPY_PANICS]);
}

static inline void run_owning_model_on_each_allocator(void) {
    TestAlloc memory;
    run_owning_model(NULL, 1, NULL);
    run_owning_model(test_alloc_init(&memory), 2, NULL);
    assert_int_equal(memory.live_blocks, 0);
    GoArena *arena = go_arena_new(NULL);
    run_owning_model(go_arena_allocator(arena), 3, NULL);
    go_arena_free(arena);
}

#endif
