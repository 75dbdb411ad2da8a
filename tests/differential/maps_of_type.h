/*
 * Defines Name_group for the map type `Name`. KEY(number) makes a key, and DIGEST(key) stands for
 * it in the results. Included once for each type.
 */
static Name OF(vars)[VARIABLES];

static void OF(reset)(void) {
    memset(OF(vars), 0, sizeof OF(vars));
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
    } else {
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
