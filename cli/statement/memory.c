/* Backing arrays, and the notes on what happens to them. The library does the work. */
#include <inttypes.h>

#include "parts.h"

void note(Program *p, const char *format, ...) {
    GoBuilder text = go_builder_make(p->arena);
    va_list args;
    va_start(args, format);
    go_builder_vprintf(&text, format, args);
    va_end(args);
    p->notes = GoStrSlice_append(p->arena, p->notes, go_builder_str(&text));
}

Variable *find_variable(Program *p, GoStr name) {
    for (int i = 0; i < p->variable_count; i++)
        if (go_str_equal(p->variables[i].name, name))
            return &p->variables[i];
    return NULL;
}

static void reserve_elements(Program *p, ptrdiff_t at, int64_t cap) {
    if (cap > STATEMENT_MAX_CAP)
        fail_at(p, at, "capacity %" PRId64 " is past the limit of %d", cap, STATEMENT_MAX_CAP);
    p->elements += (ptrdiff_t)cap;
    if (p->elements > STATEMENT_MAX_ELEMENTS)
        fail_at(p, at, "the arrays together are past the limit of %d elements",
                STATEMENT_MAX_ELEMENTS);
}

static Value adopt_storage(Program *p, Ints ints) {
    Value value = {.type = VALUE_SLICE, .ints = ints};
    if (!ints.cap)
        return value;
    value.backing = GO_NEW(p->arena, Backing);
    *value.backing = (Backing){++p->backings, Ints_slice(ints, 0, ints.cap),
                               go_arena_alloc(p->arena, (size_t)ints.cap, 1)};
    return value;
}

Value make_ints(Program *p, ptrdiff_t at, int64_t len, int64_t cap) {
    p->panic_at = at;
    if (0 <= len && len <= cap)
        reserve_elements(p, at, cap);
    return adopt_storage(p, Ints_make(p->arena, as_size(len), as_size(cap)));
}

void announce_write(Program *p, Backing *backing, const int64_t *dst, Ints src,
                    const Variable *writer) {
    if (!backing || !src.len)
        return;
    memset(backing->written + (dst - backing->elements.ptr), p->step, (size_t)src.len);
    Ints pen = {(int64_t *)dst, 0, src.len};
    for (const Variable *v = p->variables; v < p->variables + p->variable_count; v++) {
        Ints seen = v->value.ints;
        ptrdiff_t lo, hi;
        if (v == writer || !go_view_overwrites(GO_VIEW(pen), src.len, GO_VIEW(seen), &lo, &hi))
            continue;
        if (hi - lo > 1)
            note(p, GO_STR_FMT "[%td:%td] overwritten", GO_STR_ARG(v->name), lo, hi);
        else
            note(p, GO_STR_FMT "[%td] overwritten: %" PRId64 " becomes %" PRId64,
                 GO_STR_ARG(v->name), lo, seen.ptr[lo], src.ptr[seen.ptr + lo - dst]);
    }
}

Value append_ints(Program *p, ptrdiff_t at, Value slice, Ints more) {
    Ints old = slice.ints;
    ptrdiff_t need = old.len + more.len;
    if (!more.len)
        return slice;
    if (need <= old.cap) {
        note(p, "append fits in cap %td, so it writes in place", old.cap);
        announce_write(p, slice.backing, old.ptr + old.len, more, NULL);
        slice.ints = Ints_append_slice(p->arena, old, more);
        return slice;
    }
    reserve_elements(p, at, go_grow_cap(GO_GROWTH_1_18, sizeof *old.ptr, old.cap, need));
    Value grown = adopt_storage(p, Ints_append_slice(p->arena, old, more));
    note(p, "append needs %td but cap is %td, so it copies %td element%s to a new array of cap %td",
         need, old.cap, old.len, old.len == 1 ? "" : "s", grown.ints.cap);
    announce_write(p, grown.backing, grown.ints.ptr + old.len, more, NULL);
    return grown;
}
