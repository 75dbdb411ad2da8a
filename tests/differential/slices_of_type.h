/*
 * Defines Name_group for the slice type `Name`. Each element stands for a number below 256, by
 * ELEMENT(number) and NUMBER(element). Included once for each type.
 */
#define T OF(elem_)

static bool OF(same)(T a, T b) {
    return NUMBER(a) == NUMBER(b);
}

static bool OF(less)(T a, T b) {
    return NUMBER(a) < NUMBER(b);
}

static bool OF(roughly_less)(T a, T b) {
    return NUMBER(a) / 16 < NUMBER(b) / 16;
}

DECLARE_OPERATIONS(Name, OF(array), OF(roughly), OF(same), OF(less), OF(roughly_less));

static Name OF(vars)[VARIABLES];
static OF(array) OF(the_array);

static void OF(reset)(void) {
    memset(OF(vars), 0, sizeof OF(vars));
    memset(&OF(the_array), 0, sizeof OF(the_array));
}

static void OF(run)(const Step *step) {
    const int64_t *n = step->operands.at;
    Name *to = &OF(vars)[n[1]], s = OF(vars)[n[2]], t = OF(vars)[n[3]];
    ptrdiff_t lo = (ptrdiff_t)n[4], hi = (ptrdiff_t)n[5], max = (ptrdiff_t)n[6], at;
    T x = ELEMENT(n[7]);
    if (IS("slice.nil")) {
        memset(to, 0, sizeof *to);
    } else if (IS("slice.make")) {
        *to = OF(make)(episode, hi, max);
    } else if (IS("slice.set")) {
        *OF(at)(s, lo) = x;
    } else if (IS("slice.get")) {
        x = *OF(at)(s, lo);
        YIELD(NUMBER(x));
    } else if (IS("slice.fill")) {
        for (ptrdiff_t i = 0; i < s.len; i++)
            s.ptr[i] = ELEMENT((n[7] + i * n[7] / 3) % 256);
    } else if (IS("slice.slice")) {
        *to = OF(slice)(s, lo, hi);
    } else if (IS("slice.slice3")) {
        *to = OF(slice3)(s, lo, hi, max);
    } else if (IS("slice.append")) {
        *to = OF(append)(episode, s, x);
    } else if (IS("slice.append_each")) {
        for (*to = s; to->len < s.len + n[7] % (n[8] + 1);)
            *to = OF(append)(episode, *to, ELEMENT(to->len % 256));
    } else if (IS("slice.append_slice")) {
        *to = OF(append_slice)(episode, s, t);
    } else if (IS("slice.copy")) {
        YIELD(OF(copy)(s, t));
    } else if (IS("slice.sort")) {
        OF(sort)(s);
    } else if (IS("slice.sort_stable")) {
        OF(roughly_sort_stable)(s);
    } else if (IS("slice.of_array")) {
        *to = OF(array_slice)(&OF(the_array), lo, hi);
    } else if (IS("slice.of_array3")) {
        *to = OF(array_slice3)(&OF(the_array), lo, hi, max);
    } else if (IS("slice.clear")) {
        OF(clear)(s);
    } else if (IS("slice.to_array")) {
        OF(the_array) = OF(array_from_slice)(s);
    } else if (IS("slice.insert")) {
        *to = OF(insert)(episode, s, lo, x);
    } else if (IS("slice.insert_slice")) {
        *to = OF(insert_slice)(episode, s, lo, t);
    } else if (IS("slice.delete")) {
        *to = OF(delete)(s, lo, hi);
    } else if (IS("slice.clone")) {
        *to = OF(clone)(episode, s);
    } else if (IS("slice.grow")) {
        *to = OF(grow)(episode, s, hi);
    } else if (IS("slice.compact")) {
        *to = OF(compact)(s);
    } else if (IS("slice.reverse")) {
        OF(reverse)(s);
    } else if (IS("slice.search")) {
        YIELD(OF(index)(s, x), OF(contains)(s, x), OF(equal)(s, t), OF(compare)(s, t),
              OF(is_sorted)(s));
    } else if (IS("slice.binary_search")) {
        OF(sort)(s);
        bool found = OF(binary_search)(s, x, &at);
        YIELD(at, found);
    } else if (IS("slice.min") || IS("slice.max")) {
        x = IS("slice.min") ? OF(min)(s) : OF(max)(s);
        YIELD(NUMBER(x));
    } else {
        unknown_operation(step);
    }
}

static void OF(observe)(const Step *step) {
    Name to = OF(vars)[step->operands.at[1]];
    for (int i = 0; i < VARIABLES; i++) {
        Name s = OF(vars)[i];
        int64_t digest = 0;
        for (ptrdiff_t at = 0; at < s.cap; at++)
            digest = mix(digest, NUMBER(s.ptr[at]));
        ptrdiff_t apart = (ptrdiff_t)((uintptr_t)s.ptr - (uintptr_t)to.ptr) / (ptrdiff_t)sizeof(T);
        bool overlap = s.cap && to.cap && apart > -s.cap && apart < to.cap;
        YIELD(s.len, s.cap, !s.ptr, overlap, overlap ? apart : 0, digest);
    }
}

static const Group OF(group) = {OF(reset), OF(run), OF(observe)};

#undef T
#undef Name
#undef ELEMENT
#undef NUMBER
