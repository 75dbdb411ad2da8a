/*
 * Operations on slices that share storage, and on a vec. Each slice has a *shadow* in storage of
 * its own, which plain loops change by Go's rules. The two must agree up to their capacities, so
 * a write that reaches the wrong alias shows. An operation that panics must change nothing.
 */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "support/test_alloc.h"

GO_SLICE(Ints, int32_t);
GO_SLICE_EQUAL(Ints, GO_EQUAL);
GO_SLICE_SORT(Ints, GO_LESS);
GO_VEC(IntVec, Ints);

enum { VARIABLES = 4, LONGEST = 1500, ELEMENTS_PER_INPUT = 30000 };

typedef struct World {
    TestAlloc memory;
    GoArena *arena, *shadow_arena;
    Ints real[VARIABLES], shadow[VARIABLES];
    IntVec vec;
    Ints vec_shadow;
    /* An arena's allocator can do without some of its requests, such as one for an index. */
    bool may_absorb_refusal;
} World;

/* `to` is the variable assigned, `from` and `other` the ones read. */
typedef struct Operands {
    int to, from, other;
    ptrdiff_t lo, hi, max;
    int32_t x;
} Operands;

static Ints shadow_new(World *w, ptrdiff_t len, ptrdiff_t cap) {
    return (Ints){go_arena_alloc(w->shadow_arena, (size_t)cap * sizeof(int32_t), 4), len, cap};
}

static Ints shadow_part(Ints s, ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t max) {
    return (Ints){s.ptr ? s.ptr + lo : NULL, hi - lo, max - lo};
}

static void shadow_copy(Ints to, Ints from) {
    if (to.len && from.len)
        memmove(to.ptr, from.ptr, (size_t)(to.len < from.len ? to.len : from.len) * 4);
}

/* Replaces s[lo:hi] by t, which covers append, insert, delete and replace. */
static Ints shadow_splice(World *w, Ints s, ptrdiff_t lo, ptrdiff_t hi, Ints t) {
    ptrdiff_t len = s.len - (hi - lo) + t.len;
    Ints result = shadow_new(w, len, go_grow_cap(GO_GROWTH_1_18, 4, s.cap, len));
    shadow_copy(result, shadow_part(s, 0, lo, lo));
    shadow_copy(shadow_part(result, lo, len, len), t);
    shadow_copy(shadow_part(result, lo + t.len, len, len), shadow_part(s, hi, s.len, s.len));
    if (len > s.cap)
        return result;
    result.len = len > s.len ? len : s.len;
    shadow_copy(shadow_part(s, 0, s.cap, s.cap), result);
    return shadow_part(s, 0, len, s.cap);
}

static int compare_elements(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

static bool ordered(ptrdiff_t lo, ptrdiff_t hi, ptrdiff_t limit) {
    return 0 <= lo && lo <= hi && hi <= limit;
}

/* Runs `real`, which must panic unless `legal`; then `shadow`, if `real` had its memory. */
#define BOTH(legal, real, shadow)                                                                  \
    do {                                                                                           \
        bool is_legal = (legal);                                                                   \
        ptrdiff_t refusals = w->memory.refusals;                                                   \
        catch_panic(real);                                                                         \
        bool refused = w->memory.refusals > refusals;                                              \
        if (!refused || !is_legal || !w->may_absorb_refusal)                                       \
            assert_int_equal(caught_panic.happened, !is_legal || refused);                         \
        if (caught_panic.happened)                                                                 \
            assert_int_equal(caught_panic.kind == GO_PANIC_OUT_OF_MEMORY, is_legal);               \
        else                                                                                       \
            shadow;                                                                                \
    } while (0)

static void reshape(World *w, int operation, Operands o) {
    Ints *to = &w->real[o.to], s = w->real[o.from], t = w->real[o.other];
    Ints *to_ = &w->shadow[o.to], s_ = w->shadow[o.from], t_ = w->shadow[o.other];
    Ints one = {&o.x, 1, 1}, none = {0};
    switch (operation) {
    case 0:
        BOTH(ordered(0, o.hi, o.x), *to = Ints_make(w->arena, o.hi, o.x),
             *to_ = shadow_new(w, o.hi, o.x));
        break;
    case 1:
        BOTH(ordered(o.lo, o.hi, s.cap), *to = Ints_slice(s, o.lo, o.hi),
             *to_ = shadow_part(s_, o.lo, o.hi, s.cap));
        break;
    case 2:
        BOTH(ordered(o.lo, o.hi, o.max) && o.max <= s.cap, *to = Ints_slice3(s, o.lo, o.hi, o.max),
             *to_ = shadow_part(s_, o.lo, o.hi, o.max));
        break;
    case 3:
        BOTH(true, *to = Ints_append(w->arena, s, o.x),
             *to_ = shadow_splice(w, s_, s.len, s.len, one));
        break;
    case 4:
        BOTH(true, *to = Ints_append_slice(w->arena, s, t),
             *to_ = shadow_splice(w, s_, s.len, s.len, t_));
        break;
    case 5:
        BOTH(ordered(0, o.lo, s.len), *to = Ints_insert(w->arena, s, o.lo, o.x),
             *to_ = shadow_splice(w, s_, o.lo, o.lo, one));
        break;
    case 6:
        if (o.x % 2)
            BOTH(ordered(o.lo, o.hi, s.len), *to = Ints_replace(w->arena, s, o.lo, o.hi, t),
                 *to_ = shadow_splice(w, s_, o.lo, o.hi, t_));
        else
            BOTH(ordered(0, o.lo, s.len), *to = Ints_insert_slice(w->arena, s, o.lo, t),
                 *to_ = shadow_splice(w, s_, o.lo, o.lo, t_));
        break;
    default:
        BOTH(ordered(o.lo, o.hi, s.len), *to = Ints_delete(s, o.lo, o.hi),
             *to_ = shadow_splice(w, s_, o.lo, o.hi, none));
    }
}

static void rewrite(World *w, int operation, Operands o) {
    Ints s = w->real[o.from], s_ = w->shadow[o.from];
    ptrdiff_t kept = 0;
    switch (operation) {
    case 0:
        BOTH(ordered(o.lo, o.lo, s.len - 1), *Ints_at(s, o.lo) = o.x, s_.ptr[o.lo] = o.x);
        break;
    case 1:
        BOTH(true, Ints_copy(s, w->real[o.other]), shadow_copy(s_, w->shadow[o.other]));
        break;
    case 2:
        BOTH(true, Ints_clear(s), shadow_copy(s_, shadow_new(w, s.len, s.len)));
        break;
    case 3: /* A sawtooth, whose shapes include those that a quicksort finds hard. */
        for (ptrdiff_t i = 0; i < s.len; i++)
            s.ptr[i] = s_.ptr[i] = (int32_t)(i * (o.lo - o.hi) % (o.x + 2));
        break;
    case 4:
    case 5:
        (operation == 4 ? Ints_sort : Ints_sort_stable)(s);
        if (s.len)
            qsort(s_.ptr, (size_t)s.len, sizeof *s.ptr, compare_elements);
        break;
    case 6:
        Ints_reverse(s);
        for (ptrdiff_t i = 0; i < s.len; i++)
            assert_int_equal(s.ptr[i], s_.ptr[s.len - 1 - i]);
        shadow_copy(s_, s);
        break;
    default:
        for (ptrdiff_t i = 0; i < s.len; i++)
            if (!kept || s_.ptr[kept - 1] != s_.ptr[i])
                s_.ptr[kept++] = s_.ptr[i];
        shadow_splice(w, s_, kept, s.len, (Ints){0});
        assert_int_equal(Ints_compact(s).len, kept);
    }
}

static void use_vec(World *w, int operation, Operands o) {
    IntVec *v = &w->vec;
    Ints *v_ = &w->vec_shadow, one = {&o.x, 1, 1}, none = {0};
    ptrdiff_t len = v->len, kept = o.hi < len ? o.hi : len;
    switch (operation) {
    case 0:
        BOTH(true, IntVec_push(v, o.x), *v_ = shadow_splice(w, *v_, len, len, one));
        break;
    case 1:
        BOTH(true, IntVec_extend(v, w->real[o.from]),
             *v_ = shadow_splice(w, *v_, len, len, w->shadow[o.from]));
        break;
    case 2:
        BOTH(ordered(o.lo, o.hi, len), IntVec_extend(v, Ints_slice(IntVec_view(v), o.lo, o.hi)),
             *v_ = shadow_splice(w, *v_, len, len, shadow_part(*v_, o.lo, o.hi, o.hi)));
        break;
    case 3:
        BOTH(ordered(0, o.lo, len), IntVec_insert(v, o.lo, o.x),
             *v_ = shadow_splice(w, *v_, o.lo, o.lo, one));
        break;
    case 4:
        BOTH(ordered(o.lo, o.hi, len), IntVec_delete(v, o.lo, o.hi),
             *v_ = shadow_splice(w, *v_, o.lo, o.hi, none));
        break;
    case 5:
        BOTH(o.hi >= 0, IntVec_resize(v, o.hi),
             *v_ = shadow_splice(w, *v_, kept, len, shadow_new(w, o.hi - kept, o.hi - kept)));
        break;
    case 6:
        BOTH(len > 0, o.x = IntVec_pop(v), assert_int_equal(o.x, v_->ptr[--v_->len]));
        break;
    default:
        BOTH(true, IntVec_shrink(v), assert_int_equal(v->cap, len));
    }
}

/* Returns the number of elements compared. */
static ptrdiff_t compare_with_shadows(const World *w) {
    ptrdiff_t compared = w->vec.len;
    for (int i = 0; i < VARIABLES; i++) {
        Ints s = w->real[i], s_ = w->shadow[i];
        assert_int_equal(s.len, s_.len);
        assert_int_equal(s.cap, s_.cap);
        assert_int_equal(!s.ptr, !s_.ptr);
        assert_true(!s.cap || !memcmp(s.ptr, s_.ptr, (size_t)s.cap * sizeof *s.ptr));
        compared += s.cap;
    }
    assert_int_equal(w->vec.len, w->vec_shadow.len);
    assert_true(!w->vec.len || !memcmp(w->vec.ptr, w->vec_shadow.ptr, (size_t)w->vec.len * 4));
    return compared;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const groups[])(World *, int, Operands) = {reshape, rewrite, use_vec};
    Choices in = {data, data + size};
    World w = {.shadow_arena = go_arena_new(NULL)};
    w.arena = go_arena_new(test_alloc_init(&w.memory));
    bool vec_in_arena = !choose(&in, 2);
    IntVec_init(&w.vec, vec_in_arena ? go_arena_allocator(w.arena) : &w.memory.alloc);

    for (ptrdiff_t work = 0; choices_left(&in) && work < ELEMENTS_PER_INPUT;) {
        int operation = choose(&in, 8 * COUNT_OF(groups)), variables = choose(&in, 256);
        Operands o = {variables % 4, variables / 4 % 4, variables / 16 % 4, 0, 0, 0, 0};
        test_alloc_fail(&w.memory, variables / 64 == 3, false);
        w.may_absorb_refusal = vec_in_arena && groups[operation / 8] == use_vec;
        int span = (int)(groups[operation / 8] == use_vec ? w.vec.cap : w.real[o.from].cap) + 3;
        o.lo = choose(&in, span) - 1;
        o.hi = choose(&in, span) - 1;
        o.max = choose(&in, span) - 1;
        o.x = choose(&in, LONGEST) - 1;
        groups[operation / 8](&w, operation % 8, o);
        work += compare_with_shadows(&w);
    }

    IntVec_free(&w.vec);
    go_arena_free(w.arena);
    go_arena_free(w.shadow_arena);
    assert_int_equal(w.memory.live_blocks, 0);
    return 0;
}
