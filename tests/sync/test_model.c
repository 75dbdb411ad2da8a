/*
 * Random operations beside an array, on each allocator, with keys that lie in the map's own values,
 * callbacks that panic or use the map, and drops that use it. The map fills and empties in waves,
 * and its keys are chosen to share two shards, so that those grow and shrink all the time.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/test_alloc.h"
#include "threads.h"

#ifdef COLLECTED
#include <gobits/gc.h>
#endif

enum { KEYS = 1200, STEPS = 16000, WAVE = 4000, NAME_SIZE = 32 };

/* It owns a copy of its key's text. All zeros is no item. */
typedef struct Item {
    char *name;
    int number;
} Item;

static void make_mischief(void);
static void drop_item(Item *item);
static bool copy_item(const GoAlloc *alloc, Item from, Item *out);

static bool same_number(Item a, Item b) {
    make_mischief();
    return a.number == b.number;
}

#ifdef CUSTOM_KEYS
/* Many keys have each hash. */
static uint64_t hash_start(GoStr key, uint64_t seed) {
    return go_str_hash(go_str_view(key.ptr, 3), seed);
}

static bool same_text(GoStr a, GoStr b) {
    make_mischief();
    return go_str_equal(a, b);
}

GO_MAP_CUSTOM(ItemMap, GoStr, GO_OWNED(Item, drop_item, copy_item), hash_start, same_text);
#else
GO_MAP(ItemMap, GoStr, GO_OWNED(Item, drop_item, copy_item));
#endif
GO_SYNC_MAP(Items, ItemMap);
GO_SYNC_MAP_COMPARE(Items, same_number);

static Items map;
static GoArena *scratch;
static uint64_t seed;
static char names[KEYS][NAME_SIZE];
static int model[KEYS]; /* each key's number, or 0 */
static int live_items, last_number;
static int calls_to_mischief; /* 0 for never */
static bool drops_meddle;

static int random_below(int n) {
    return (int)(test_random(&seed) % (uint64_t)n);
}

static GoStr key_of(int index) {
    return go_str(names[index]);
}

static int index_of(GoStr key) {
    return (int)strtol((const char *)memchr(key.ptr, '#', (size_t)key.len) + 1, NULL, 10);
}

static void choose_names(void) {
    for (int index = 0; index < KEYS;) {
        snprintf(names[index], NAME_SIZE, "%c%c%c#%d%*s", 'A' + random_below(50),
                 'A' + random_below(50), 'A' + random_below(50), index, index % 20 + 1, "");
        GoStr key = key_of(index);
        index += go_sync_shard_number_(ItemMap_type_.hash(&key, GO_SYNC_CORE_(map)->seed)) < 2;
    }
}

static Item item_of(const char *name, int number) {
    Item item = {(char *)malloc(NAME_SIZE), number};
    memcpy(item.name, name, NAME_SIZE);
    live_items++;
    return item;
}

static void make_mischief(void) {
    if (!calls_to_mischief || --calls_to_mischief)
        return;
    if (random_below(2))
        (void)go_str_at(GO_STR(""), 0);
    bool under_lock = !is_idle(GO_SYNC_CORE_(map));
    Items_load(map, key_of(random_below(KEYS)), NULL);
    assert_false(under_lock);
}

static bool copy_item(GO_UNUSED_ const GoAlloc *alloc, Item from, Item *out) {
    make_mischief();
    *out = item_of(from.name, from.number);
    return true;
}

/* It puts in another key and takes it out again, unless that is there. */
static void drop_item(Item *item) {
    live_items -= item->name != NULL;
    free(item->name);
    if (!drops_meddle || random_below(8))
        return;
    int calls = calls_to_mischief, index = random_below(KEYS);
    calls_to_mischief = 0;
    drops_meddle = false;
    if (!Items_load_or_store(map, key_of(index), item_of(names[index], -1), NULL))
        assert_true(Items_delete(map, key_of(index)));
    drops_meddle = true;
    calls_to_mischief = calls;
}

static void lend(const Item *item, void *ctx) {
    make_mischief();
    *(Item *)ctx = *item;
}

static void check_entry(GoStr key, const Item *item, GO_UNUSED_ void *ctx) {
    make_mischief();
    assert_string_equal(item->name, names[index_of(key)]);
    assert_int_equal(item->number, model[index_of(key)]);
}

/* The entry may stay after all, if deleting it panics. So *ctx is told which to look up. */
static bool expire_third(GoStr key, const Item *item, void *ctx) {
    check_entry(key, item, NULL);
    if (item->number % 3)
        return false;
    model[index_of(key)] = 0;
    *(int *)ctx = index_of(key);
    return true;
}

typedef struct Step {
    int index, number;
    GoStr key;
    Item given, got; /* `given` is the step's own until the map has taken it */
    int swept;
} Step;

static bool change(Item *item, bool loaded, void *ctx) {
    const Step *step = (const Step *)ctx;
    assert_int_equal(item->number, model[step->index]);
    if (!loaded)
        *item = item_of(names[step->index], step->number);
    make_mischief();
    item->number = step->number;
    if (loaded)
        model[step->index] = step->number;
    return step->number % 4 != 0;
}

/* These return the key's number afterwards. */

static int add(Step *step) {
    int before = model[step->index];
    switch (random_below(4)) {
    case 0:
        return Items_update(map, step->key, change, step) ? step->number : 0;
    case 1:
        Items_store(map, step->key, step->given);
        break;
    case 2:
        assert_int_equal(Items_swap(map, step->key, step->given, &step->got), before != 0);
        assert_int_equal(step->got.number, before);
        break;
    default:
        assert_int_equal(Items_load_or_store(map, step->key, step->given, &step->got), before != 0);
        step->number = before ? before : step->number;
        assert_int_equal(step->got.number, step->number);
    }
    step->given.name = NULL;
    return step->number;
}

static int take_away(Step *step) {
    Item old = {NULL, model[step->index]};
    int way = random_below(3);
    bool was_there = way == 0   ? Items_delete(map, step->key)
                     : way == 1 ? Items_load_and_delete(map, step->key, &step->got)
                                : Items_compare_and_delete(map, step->key, old);
    assert_int_equal(was_there, old.number != 0);
    return 0;
}

static int do_other(Step *step) {
    static GoSyncCursor cursor;
    int before = model[step->index], turns = 0;
    Item lent = {NULL, 0}, old = {NULL, before + random_below(2)};
    switch (random_below(6)) {
    case 0:
        assert_int_equal(Items_load(map, step->key, &step->got), before != 0);
        assert_int_equal(step->got.number, before);
        break;
    case 1:
        assert_int_equal(Items_visit(map, step->key, lend, &lent), before != 0);
        assert_int_equal(lent.number, before);
        break;
    case 2:
        if (Items_compare_and_swap(map, step->key, old, step->given))
            model[step->index] = step->number;
        step->given.name = NULL;
        assert_int_equal(model[step->index] != before, before && old.number == before);
        break;
    case 3:
        Items_sweep(map, &cursor, random_below(4), expire_third, &step->swept);
        break;
    case 4:
        Items_sample(map, 1, check_entry, NULL);
        break;
    default:
        for (Items_iter it = Items_range(scratch, map); turns++ < 3 && Items_next(&it);) {
            step->got = it.val;
            check_entry(it.key, &it.val, NULL);
            step->got.name = NULL;
            drop_item(&it.val);
            go_arena_reset(scratch);
        }
    }
    return model[step->index];
}

static void take_step(bool filling) {
    static Step step;
    memset(&step, 0, sizeof step);
    step.index = random_below(KEYS);
    step.swept = -1;
    step.number = ++last_number;
    step.given = item_of(names[step.index], step.number);
    step.key = key_of(step.index);
    Item lent = {NULL, 0};
    if (random_below(2) && Items_visit(map, step.key, lend, &lent))
        step.key = go_str(lent.name);

    int kind = random_below(16);
    calls_to_mischief = random_below(4) ? 0 : 1 + random_below(8);
    catch_panic(model[step.index] = kind < 3                 ? do_other(&step)
                                    : (kind == 3) != filling ? add(&step)
                                                             : take_away(&step));
    calls_to_mischief = 0;
    if (caught_panic.happened && step.swept >= 0 &&
        Items_visit(map, key_of(step.swept), lend, &lent))
        model[step.swept] = lent.number;
    drop_item(&step.given);
    drop_item(&step.got);
}

static void assert_as_model(void) {
    int count = 0;
    for (int index = 0; index < KEYS; index++) {
        Item lent = {NULL, 0};
        count += Items_visit(map, key_of(index), lend, &lent);
        assert_int_equal(lent.number, model[index]);
    }
    assert_int_equal(Items_len(map), count);
    assert_int_equal(live_items, count);
}

static void run_model(const GoAlloc *alloc, uint64_t first_seed) {
    seed = first_seed;
    scratch = go_arena_new(NULL);
    map = Items_make(alloc);
    choose_names();
    drops_meddle = true;
    int panics = 0;
    for (int i = 1; i <= STEPS; i++) {
        take_step(i / WAVE % 2 == 0);
        panics += caught_panic.happened;
        if (i % 500 == 0)
            assert_as_model();
        if (i == STEPS - WAVE * 3 / 2) {
            Items_clear(map);
            memset(model, 0, sizeof model);
        }
    }
    assert_true(panics > 100 && is_idle(GO_SYNC_CORE_(map)));
    Items_free(&map);
    assert_int_equal(live_items, 0);
    drops_meddle = false;
    memset(model, 0, sizeof model);
    go_arena_free(scratch);
}

#ifdef COLLECTED
TEST(on_each_allocator) {
    run_model(go_gc_allocator(), 4);
}
#else
static void *resize_with_mischief(void *inner, void *ptr, size_t old_size, size_t new_size,
                                  size_t align) {
    if (new_size)
        make_mischief();
    return go_resize_((const GoAlloc *)inner, ptr, old_size, new_size, align);
}

TEST(on_each_allocator) {
    run_model(NULL, 1);
    TestAlloc test;
    GoArena *arena = go_arena_new(test_alloc_init(&test));
    run_model(go_arena_allocator(arena), 2);
    const GoAlloc mischievous = {resize_with_mischief, (void *)go_arena_allocator(arena)};
    run_model(&mischievous, 3);
    go_arena_free(arena);
    run_model(&test.alloc, 5);
    assert_int_equal(test.live_bytes, 0);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(on_each_allocator)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
