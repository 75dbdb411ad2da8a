/*
 * Defines Name_group for the map type `Name`. KEY(number) makes a key, and DIGEST(key) stands for
 * it in the results. Included once for each type.
 */
GO_MAP_EQUAL(Name, GO_EQUAL);

static Name OF(vars)[VARIABLES];

static void OF(reset)(void) {
    memset(OF(vars), 0, sizeof OF(vars));
}

static int64_t OF(digest)(OF(entry) entry) {
    return mix(mix(0, DIGEST(entry.key)), entry.val);
}

/* False if the step is no batch. */
static bool OF(run_batch)(const Step *step, Name m, int64_t n, int64_t x) {
    OF(key_) keys[BATCH];
    int64_t vals[BATCH], *places[BATCH];
    ptrdiff_t count = (ptrdiff_t)(x % (BATCH + 1));
    for (ptrdiff_t i = 0; i < count; i++) {
        keys[i] = KEY(n + i * i % 17);
        vals[i] = x + i;
    }
    if (IS("map.put_many")) {
        OF(put_many)(m, keys, vals, count);
    } else if (IS("map.slot_many")) {
        OF(slot_many)(m, keys, count, places);
        for (ptrdiff_t i = 0; i < count; i++)
            *places[i] += vals[i];
    } else if (IS("map.delete_many")) {
        YIELD(OF(delete_many)(m, keys, count));
    } else if (IS("map.find_many")) {
        OF(find_many)(m, keys, count, places);
        for (ptrdiff_t i = 0; i < count; i++)
            YIELD(places[i] ? *places[i] : -1);
    } else {
        return false;
    }
    return true;
}

typedef struct OF(Doom) {
    Name m;
    int64_t x;
} OF(Doom);

/* Spares the NaNs, which Go's DeleteFunc cannot delete. */
static bool OF(is_doomed)(OF(entry) entry, void *ctx) {
    const OF(Doom) *doom = (const OF(Doom) *)ctx;
    return OF(has)(doom->m, entry.key) && entry.val % 4 <= doom->x % 4;
}

/* False if the step is not one that reaches an entry without its key. */
static bool OF(run_pick)(const Step *step, Name m, int64_t x) {
    OF(entry) entry;
    uint64_t sum = 0;
    if (IS("map.take_and_put_back")) {
        for (int64_t i = x % 20; i && OF(take_any)(m, &entry); i--)
            OF(put)(m, entry.key, entry.val);
    } else if (IS("map.take_all")) {
        while (OF(take_any)(m, &entry))
            sum += (uint64_t)OF(digest)(entry);
        YIELD((int64_t)sum);
    } else if (IS("map.delete_all_at")) {
        for (OF(iter) it = OF(range)(m); OF(next)(&it);)
            sum += OF(delete_at)(&it);
        YIELD((int64_t)sum);
    } else if (IS("map.random")) {
        uint64_t seed = (uint64_t)x;
        bool drawn = OF(random)(m, &seed, &entry);
        for (OF(iter) it = OF(range)(m); drawn && !sum && OF(next)(&it);)
            sum = DIGEST(it.key) == DIGEST(entry.key) && it.val == entry.val;
        YIELD(drawn, (int64_t)sum);
    } else if (IS("map.delete_func")) {
        OF(Doom) doom = {m, x};
        YIELD(OF(delete_func)(m, OF(is_doomed), &doom));
    } else {
        return false;
    }
    return true;
}

static void OF(run)(const Step *step) {
    const int64_t *operands = step->operands.at, n = operands[3], x = operands[4];
    Name *to = &OF(vars)[operands[1]], m = OF(vars)[operands[2]];
    if (IS("map.put")) {
        OF(put)(m, KEY(n), x);
    } else if (IS("map.add")) {
        *OF(slot)(m, KEY(n)) += x;
    } else if (IS("map.delete")) {
        OF(delete)(m, KEY(n));
    } else if (IS("map.get")) {
        YIELD(OF(get)(m, KEY(n)));
        YIELD(OF(has)(m, KEY(n)));
    } else if (IS("map.make")) {
        *to = OF(make_seeded)(go_arena_allocator(episode), (ptrdiff_t)n, (uint64_t)x);
    } else if (IS("map.nil")) {
        memset(to, 0, sizeof *to);
    } else if (IS("map.share")) {
        *to = m;
    } else if (IS("map.reserve")) {
        if (!OF(is_nil)(m))
            OF(reserve)(m, (ptrdiff_t)n);
    } else if (IS("map.shrink")) {
        OF(shrink)(m);
    } else if (IS("map.put_range")) {
        for (int64_t i = x % 5; i < n; i += 1 + x % 3)
            OF(put)(m, KEY(i), x + i);
    } else if (IS("map.delete_in_loop")) {
        for (OF(iter) it = OF(range)(m); OF(next)(&it);)
            if (it.val % 4 <= x % 4)
                OF(delete)(m, it.key);
    } else if (IS("map.add_in_loop")) {
        for (OF(iter) it = OF(range)(m); OF(next)(&it);)
            if (OF(has)(m, it.key))
                OF(put)(m, it.key, it.val + x);
    } else if (IS("map.contents")) {
        uint64_t sum = 0;
        for (OF(iter) it = OF(range)(m); OF(next)(&it);)
            sum += (uint64_t)mix(mix(0, DIGEST(it.key)), it.val);
        YIELD((int64_t)sum);
    } else if (IS("map.clear")) {
        OF(clear)(m);
    } else if (IS("map.clone")) {
        *to = OF(clone)(go_arena_allocator(episode), m);
    } else if (IS("map.copy")) {
        OF(copy)(*to, m);
    } else if (IS("map.equal")) {
        YIELD(OF(equal)(*to, m));
    } else if (!OF(run_pick)(step, m, x) && !OF(run_batch)(step, m, n, x)) {
        unknown_operation(step);
    }
}

static void OF(observe)(GO_UNUSED_ const Step *step) {
    for (int i = 0; i < VARIABLES; i++)
        YIELD(OF(len)(OF(vars)[i]), OF(is_nil)(OF(vars)[i]));
}

static const Group OF(group) = {OF(reset), OF(run), OF(observe)};

#undef Name
#undef KEY
#undef DIGEST
