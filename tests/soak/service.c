#include "soak/service.h"

GO_MAP_DEFINE(Table);
GO_MAP_DEFINE(Ids);

enum { ID_DIGITS = 8, SAMPLE = 3 };

/* The allocator, if any, whose values are left to the collector. */
static const GoAlloc *collector;

void value_free(Value *value) {
    if (value->numbers.alloc_ == collector)
        return;
    go_buffer_free(&value->text);
    IntVec_free(&value->numbers);
}

bool value_try_clone(const GoAlloc *alloc, Value from, Value *out) {
    *out = (Value){from.id, go_buffer_clone(alloc, from.text), IntVec_clone(alloc, from.numbers)};
    return true;
}

Service service_make(const GoAlloc *alloc, bool collected, uint64_t seed) {
    collector = collected ? alloc : NULL;
    Service s = {.alloc = alloc,
                 .table = Table_make_seeded(alloc, 0, seed),
                 .ids = Ids_make_seeded(alloc, 0, seed),
                 .queue = go_buffer_from(alloc, GO_STR("")),
                 .random = seed};
    return s;
}

void service_free(Service *s) {
    Table_free(&s->table);
    Ids_free(&s->ids);
    go_buffer_free(&s->queue);
}

Service service_copy(const GoAlloc *alloc, const Service *s, ptrdiff_t hint) {
    Service copy = {.alloc = alloc,
                    .table = Table_make_seeded(alloc, hint, s->random),
                    .ids = Ids_make_seeded(alloc, hint, s->random),
                    .queue = go_buffer_clone(alloc, s->queue)};
    Table_copy(copy.table, s->table);
    Ids_copy(copy.ids, s->ids);
    return copy;
}

static ptrdiff_t length_up_to(Service *s, ptrdiff_t most) {
    return most - (ptrdiff_t)((test_random(&s->random) >> 32) * (uint64_t)(most / 2 + 1) >> 32);
}

static Value new_value(Service *s, uint64_t id) {
    static const char text[LONGEST_TEXT];
    GoStr part = go_str_view(text, length_up_to(s, s->use.text_len));
    Value value = {id, go_buffer_from(s->alloc, part), {0}};
    IntVec_init(&value.numbers, s->alloc);
    IntVec_resize(&value.numbers, length_up_to(s, s->use.numbers_len));
    return value;
}

static void enqueue(Service *s, GoStr key) {
    go_buffer_write(&s->queue, key);
    go_buffer_write_byte(&s->queue, '\n');
}

static void insert(Service *s) {
    static char text[ID_DIGITS + LONGEST_KEY];
    uint64_t id = s->next_id++;
    for (int i = 0; i < ID_DIGITS; i++)
        text[i] = (char)('0' + (id >> 6 * i & 63));
    GoStr key = go_str_view(text, ID_DIGITS + length_up_to(s, s->use.key_len));
    Table_put(s->table, key, new_value(s, id));
    assert_true(Ids_add(s->ids, id));
    if (s->use.eviction == OLDEST_IN_A_QUEUE)
        enqueue(s, key);
    s->operations += 2;
}

/* Replaces some value, or lets its vec swell and shrink. */
static void rewrite(Service *s) {
    Table_entry entry;
    assert_true(Table_random(s->table, &s->random, &entry));
    if (entry.val.id % 2) {
        Table_put(s->table, entry.key, new_value(s, entry.val.id));
    } else {
        IntVec *numbers = &Table_find(s->table, entry.key)->numbers;
        IntVec_resize(numbers, 8 * s->use.numbers_len);
        IntVec_truncate(numbers, length_up_to(s, s->use.numbers_len));
        IntVec_shrink(numbers);
    }
    s->operations += 2;
}

/* Follows the removal of an entry from the table. */
static void forget(Service *s, uint64_t id) {
    assert_true(Ids_delete(s->ids, id));
    s->operations += 2;
}

static void evict_next(Service *s, Table_iter *it) {
    while (!Table_next(it))
        *it = Table_range(s->table);
    assert_true(Table_delete_at(it));
    forget(s, it->val.id);
}

static void evict_oldest_of_a_sample(Service *s) {
    Table_entry oldest, entry;
    for (int i = 0; i < SAMPLE; i++, s->operations++) {
        assert_true(Table_random(s->table, &s->random, &entry));
        if (!i || entry.val.id < oldest.val.id)
            oldest = entry;
    }
    assert_true(Table_delete(s->table, oldest.key));
    forget(s, oldest.val.id);
}

static bool forget_by_chance(Table_entry entry, void *service) {
    Service *s = service;
    bool doomed = test_random(&s->random) >> 63;
    if (doomed)
        forget(s, entry.val.id);
    return doomed;
}

/* Removes at least one entry, or may with HALF_BY_DELETE_FUNC. */
static void evict(Service *s) {
    Table_entry entry;
    switch (s->use.eviction) {
    case FIRST_OF_A_LOOP:
        s->sweep = Table_range(s->table);
        evict_next(s, &s->sweep);
        return;
    case NEXT_OF_AN_OPEN_LOOP:
        evict_next(s, &s->sweep);
        return;
    case OLDEST_OF_A_SAMPLE:
        evict_oldest_of_a_sample(s);
        return;
    case HALF_BY_DELETE_FUNC:
        Table_delete_func(s->table, forget_by_chance, s);
        return;
    case TAKE_ANY:
        assert_true(Table_take_any(s->table, &entry));
        break;
    case OLDEST_IN_A_QUEUE:
        assert_true(go_buffer_read_until(&s->queue, '\n', &entry.key));
        entry.key.len--;
        assert_true(Table_take(s->table, entry.key, &entry.val));
        break;
    default:
        Table_clear(s->table);
        Ids_clear(s->ids);
        s->operations += 2;
        return;
    }
    forget(s, entry.val.id);
    value_free(&entry.val);
}

void service_fill(Service *s) {
    while (Table_len(s->table) < s->use.entries)
        insert(s);
}

void service_change(Service *s, Use use) {
    if (use.eviction != OLDEST_IN_A_QUEUE)
        go_buffer_free(&s->queue);
    else if (s->use.eviction != OLDEST_IN_A_QUEUE)
        for (Table_iter it = Table_range(s->table); Table_next(&it);)
            enqueue(s, it.key);
    s->use = use;
    while (Table_len(s->table) > use.entries)
        evict(s);
    service_fill(s);
}

void service_churn(Service *s, ptrdiff_t n) {
    for (ptrdiff_t i = 0; i < n; i++) {
        while (Table_len(s->table) >= s->use.entries)
            evict(s);
        insert(s);
        if (i % 8 == 0)
            rewrite(s);
    }
}

void service_shrink(Service *s) {
    Table_shrink(s->table);
    Ids_shrink(s->ids);
    s->sweep = Table_range(s->table);
}
