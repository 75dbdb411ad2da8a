/* Reading a whole map: its keys or values as a slice, and comparing it with another. */
#include <gobits/internal/slice/core.h>
#include <gobits/internal/slice/untyped.h>

#include "map.h"

/* Points the strings of these keys at copies in the arena, each with a NUL after it. */
static bool move_strings_to_arena(GoArena *arena, const GoMapType_ *type, GoRawSlice_ keys) {
    size_t total = (size_t)keys.len * type->key.size;
    for (const GoField_ *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->kind != GO_KIND_STR_)
            continue;
        char *strings = (char *)keys.ptr + field->offset;
        size_t bytes = 0;
        for (size_t at = 0; at < total; at += type->key.size)
            bytes += (size_t)go_field_str_(strings + at).len + 1;
        char *next = go_arena_take_(arena, bytes, 1);
        if (!next)
            return false;
        for (size_t at = 0; at < total; at += type->key.size) {
            GoStr s = go_field_str_(strings + at);
            s.ptr = memcpy(next, s.ptr, (size_t)s.len + 1);
            memcpy(strings + at, &s, sizeof s);
            next += s.len + 1;
        }
    }
    return true;
}

bool go_map_collect_(GoArena *arena, const GoMapCore_ *m, GoMapPart_ part, void *slice) {
    static const GoMapColumn_ of_nil_map = {.align = sizeof(void *)};
    const GoMapColumn_ *column = !m                         ? &of_nil_map
                                 : part == GO_MAP_ALL_KEYS_ ? &m->type->key
                                                            : &m->type->val;
    size_t count = go_map_len_(m);
    if (m)
        go_map_refuse_writer_(m);
    char *next = go_arena_take_(arena, count * column->size, column->align);
    if (!next)
        return false;
    GoRawSlice_ made = go_slice_raw_(next, (ptrdiff_t)count, (ptrdiff_t)count);
    for (GoMapTour_ tour = go_map_tour_(m); go_map_tour_on_(&tour); next += column->size)
        memcpy(next, part == GO_MAP_ALL_KEYS_ ? tour.key : tour.val, column->size);
    if (count && part == GO_MAP_ALL_KEYS_ && !move_strings_to_arena(arena, m->type, made))
        return false;
    memcpy(slice, &made, sizeof made);
    return true;
}

bool go_map_sorted_keys_(GoArena *arena, const GoMapCore_ *m, unsigned kind, void *slice) {
    GoRawSlice_ keys;
    if (!go_map_collect_(arena, m, GO_MAP_ALL_KEYS_, &keys))
        return false;
    GoNumberKind_ number = kind == GO_KIND_FLOAT_    ? GO_FLOATING_
                           : kind == GO_KIND_SIGNED_ ? GO_SIGNED_
                                                     : GO_UNSIGNED_;
    if (kind == GO_KIND_STR_)
        go_sort_strings_(keys.ptr, keys.len);
    else if (m)
        go_sort_any_numbers_(number, m->type->key.size, keys.ptr, keys.len);
    memcpy(slice, &keys, sizeof keys);
    return true;
}

typedef struct Comparing {
    const GoMapCore_ *a, *b;
    bool (*same)(const void *a, const void *b);
} Comparing;

static bool same_values(Comparing maps, const void *x, const void *y) {
    uint64_t stamp = go_map_stamp_(maps.a) + go_map_stamp_(maps.b);
    bool same = maps.same(x, y);
    if (go_map_stamp_(maps.a) + go_map_stamp_(maps.b) != stamp)
        go_panic_(GO_PANIC_MISUSE, "the function of GO_MAP_EQUAL changed a map that it compares");
    return same;
}

/* `val` is not the same as itself. Only by a three-way comparison is it the same as another. */
static void refuse_three_way(Comparing maps, const GoMapCore_ *m, const void *val) {
    for (GoMapTour_ tour = go_map_tour_(m); go_map_tour_on_(&tour);)
        if (same_values(maps, tour.val, val))
            go_map_panic_three_way_();
}

bool go_map_equal_(const GoMapCore_ *a, const GoMapCore_ *b,
                   bool (*same)(const void *a, const void *b)) {
    if (go_map_len_(a) != go_map_len_(b) || !go_map_len_(a))
        return go_map_len_(a) == go_map_len_(b);
    go_map_refuse_writer_(a);
    go_map_refuse_writer_(b);
    Comparing maps = {a, b, same};
    GoMapTour_ first = go_map_tour_(a);
    if (same && go_map_tour_on_(&first) && !same_values(maps, first.val, first.val)) {
        refuse_three_way(maps, a, first.val);
        refuse_three_way(maps, b, first.val);
    }
    for (GoMapTour_ tour = go_map_tour_(a); go_map_tour_on_(&tour);) {
        const void *other = go_map_find_(a->type, b, tour.key);
        if (!other || (same && !same_values(maps, tour.val, other)))
            return false;
    }
    return true;
}
