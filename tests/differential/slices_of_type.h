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

/* The context of each closure is a divisor, and numbers with the same quotient tie. */
static int OF(by_quotient)(T a, T b, void *divisor) {
    return (int)(NUMBER(a) / *(int *)divisor - NUMBER(b) / *(int *)divisor);
}

static bool OF(same_quotient)(T a, T b, void *divisor) {
    return OF(by_quotient)(a, b, divisor) == 0;
}

static bool OF(is_multiple)(T x, void *divisor) {
    return NUMBER(x) % *(int *)divisor == 0;
}

static bool OF(is_high_at)(ptrdiff_t i, void *s) {
    return NUMBER(*OF(at)(*(Name *)s, i)) >= 128;
}

DECLARE_OPERATIONS(Name);

static Name OF(vars)[VARIABLES];
static OF(array) OF(the_array);

static void OF(reset)(void) {
    memset(OF(vars), 0, sizeof OF(vars));
    memset(&OF(the_array), 0, sizeof OF(the_array));
}

/* Each of these three returns false if the step is none of its operations. */

static bool OF(run_closure)(const Step *step, Name *to, Name s, Name t, T x) {
    int divisor = (int)(step->operands.at[7] % 16 + 1), one = 1;
    if (IS("slice.sort_func")) {
        OF(sort_func)(s, OF(by_quotient), &one);
    } else if (IS("slice.sort_stable_func")) {
        OF(sort_stable_func)(s, OF(by_quotient), &divisor);
        ptrdiff_t at;
        bool found = OF(binary_search_func)(s, x, OF(by_quotient), &divisor, &at);
        YIELD(at, found);
    } else if (IS("slice.search_func")) {
        YIELD(OF(index_func)(s, OF(is_multiple), &divisor),
              OF(contains_func)(s, OF(is_multiple), &divisor),
              OF(equal_func)(s, t, OF(same_quotient), &divisor),
              OF(compare_func)(s, t, OF(by_quotient), &divisor),
              OF(is_sorted_func)(s, OF(by_quotient), &divisor));
    } else if (IS("slice.min_func") || IS("slice.max_func")) {
        x = (IS("slice.min_func") ? OF(min_func) : OF(max_func))(s, OF(by_quotient), &divisor);
        YIELD(NUMBER(x));
    } else if (IS("slice.compact_func")) {
        *to = OF(compact_func)(s, OF(same_quotient), &divisor);
    } else if (IS("slice.delete_func")) {
        *to = OF(delete_func)(s, OF(is_multiple), &divisor);
    } else if (IS("slice.sort_search")) {
        OF(roughly_sort_stable)(s);
        YIELD(go_search(s.len, OF(is_high_at), &s));
    } else {
        return false;
    }
    return true;
}

static bool OF(run_part)(const Step *step, Name *to, Name s, Name t) {
    ptrdiff_t lo = (ptrdiff_t)step->operands.at[4], hi = (ptrdiff_t)step->operands.at[5];
    int64_t digest = 0;
    if (IS("slice.slice_from")) {
        *to = OF(slice_from)(s, lo);
    } else if (IS("slice.clip")) {
        *to = OF(clip)(s);
    } else if (IS("slice.replace")) {
        *to = OF(replace)(episode, s, lo, hi, t);
    } else if (IS("slice.concat")) {
        Name parts[2] = {s, t};
        *to = OF(concat)(episode, parts, 2);
    } else if (IS("slice.repeat")) {
        *to = OF(repeat)(episode, s, (ptrdiff_t)(step->operands.at[7] % 5 - 1));
    } else if (IS("slice.chunk")) {
        for (Name chunk; OF(next_chunk)(&s, lo, &chunk); *to = chunk)
            digest = mix(mix(digest, chunk.len), chunk.cap);
        YIELD(digest);
    } else if (IS("slice.range")) {
        GO_FOR_EACH(x, s)
        digest = mix(digest, NUMBER(x));
        YIELD(digest);
    } else {
        return false;
    }
    return true;
}

/* Makes a queue of a copy of s, changes it in each way, and yields how it is then laid out. */
static bool OF(run_queue)(const Step *step, Name s, T x) {
    if (!IS("slice.heap"))
        return false;
    OF(vec) queue;
    OF(vec_init)(&queue, go_arena_allocator(episode));
    OF(vec_extend)(&queue, s);
    OF(queue_init)(&queue);
    for (int64_t i = 0; i < 3; i++)
        OF(queue_push)(&queue, ELEMENT(NUMBER(x) * (i + 1) % 256));
    ptrdiff_t at = (ptrdiff_t)(step->operands.at[7] * 7);
    queue.ptr[at % queue.len] = x;
    OF(queue_fix)(&queue, at % queue.len);
    T least = OF(queue_pop)(&queue);
    T removed = OF(queue_remove)(&queue, at % queue.len);
    int64_t digest = 0;
    GO_FOR_EACH(element, queue)
    digest = mix(digest, NUMBER(element));
    YIELD(NUMBER(least), NUMBER(removed), digest);
    OF(vec_free)(&queue);
    return true;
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
    } else if (IS("slice.sort_stable_with")) {
        OF(roughly_sort_stable_with)(s, OF(make)(episode, t.len, t.len));
    } else if (!OF(run_closure)(step, to, s, t, x) && !OF(run_part)(step, to, s, t) &&
               !OF(run_queue)(step, s, x)) {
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
