/* Gives each level of a container a type, whose functions read its items from memory. */
#include <gobits/internal/fmt/containers.h>
#include <gobits/internal/slice/deque.h>

#include "../map/map.h"

/* Items are read with memcpy: a struct key may be packed. */
static GoFmtValue_ leaf_at(int code, const void *at) {
    const GoFmtType_ *type = &go_fmt_leaves_()[code];
    union {
        float single;
        double real;
        const char *ptr;
        GoStr str;
        GoBuffer buffer;
    } leaf;
    if (code == GO_CODE_EMPTY_)
        return go_fmt_leaf_(code, 0);
    memcpy(&leaf, at, type->size);
    switch (code) {
    case GO_CODE_FLOAT32_:
        return go_fmt_float_(leaf.single);
    case GO_CODE_FLOAT64_:
        return go_fmt_double_(leaf.real);
    case GO_CODE_STR_:
        return go_fmt_str_(leaf.str);
    case GO_CODE_BUFFER_:
        return go_fmt_buffer_(leaf.buffer);
    case GO_CODE_C_STRING_:
        return go_fmt_c_string_(leaf.ptr);
    case GO_CODE_POINTER_:
        return go_fmt_pointer_(leaf.ptr);
    default:
        break;
    }
    uint64_t sign = (uint64_t)(type->kind == GO_FMT_INT_) << (8 * type->size - 1);
    return go_fmt_leaf_(code, (go_field_word_(at, type->size) ^ sign) - sign);
}

/* Levels lie in the caller's frame, and are not constant. */
static GoFmtLevel_ *level_of(const GoFmtValue_ *value) {
    return (GoFmtLevel_ *)value->type;
}

static GoFmtValue_ level_at(const GoFmtLevel_ *level, const void *at) {
    GoFmtValue_ value = {&level->type, {.ptr = at}, 0};
    switch (level->code) {
    case GO_CODE_ARRAY_:
        value.len = (ptrdiff_t)level->type.size;
        break;
    case GO_CODE_SLICE_:
    case GO_CODE_VEC_: {
        GoRawSlice_ slice;
        memcpy(&slice, at, sizeof slice);
        value.as.ptr = slice.ptr;
        value.len = slice.ptr ? slice.len : GO_FMT_NIL_;
        break;
    }
    case GO_CODE_DEQUE_: {
        const GoRawDeque_ *deque = at;
        value.len = deque->vec.ptr ? deque->vec.len : GO_FMT_NIL_;
        break;
    }
    case GO_CODE_MAP_:
    case GO_CODE_ORDERED_MAP_:
        memcpy((void *)&value.as.ptr, at, sizeof value.as.ptr);
        value.len = value.as.ptr ? (ptrdiff_t)go_map_len_(value.as.ptr) : GO_FMT_NIL_;
        break;
    default:
        return leaf_at(level->code, at);
    }
    return value;
}

static GoFmtValue_ element_of(const GoFmtValue_ *whole, ptrdiff_t i) {
    const GoFmtLevel_ *next = level_of(whole) + 1;
    if (level_of(whole)->code == GO_CODE_DEQUE_)
        return level_at(next, go_deque_at_(whole->as.ptr, next->size, i));
    return level_at(next, (const char *)whole->as.ptr + (size_t)i * next->size);
}

static const GoField_ *field_of_key(const GoFmtValue_ *key, ptrdiff_t i) {
    const void *level = (const char *)key->type - offsetof(GoFmtLevel_, struct_key);
    return (const GoField_ *)((const GoFmtLevel_ *)level)->key_fields + i;
}

static GoFmtValue_ key_field(const GoFmtValue_ *key, ptrdiff_t i) {
    const GoField_ *field = field_of_key(key, i);
    return leaf_at(field->code, (const char *)key->as.ptr + field->offset);
}

static const char *key_field_name(const GoFmtValue_ *key, ptrdiff_t i) {
    return field_of_key(key, i)->name;
}

static GoFmtEntry_ entry_at(GoFmtLevel_ *level, const GoMapType_ *type, const void *key,
                            const void *val) {
    GoFmtValue_ fields = {&level->struct_key, {.ptr = key}, (ptrdiff_t)type->field_count};
    level->key_fields = type->fields;
    return (GoFmtEntry_){level->key_code == GO_CODE_FIELDS_ ? fields
                                                            : leaf_at(level->key_code, key),
                         level_at(level + 1, val)};
}

static void entries_of_map(const GoFmtValue_ *map, GoFmtEntry_ *out) {
    const GoMapCore_ *m = map->as.ptr;
    go_map_refuse_writer_(m);
    GoMapTour_ tour = go_map_tour_(m);
    for (ptrdiff_t i = 0; i < map->len && go_map_tour_on_(&tour); i++)
        out[i] = entry_at(level_of(map), m->type, tour.key, tour.val);
}

/* The next level is described already. */
static void describe_level(GoFmtLevel_ *level) {
    const GoFmtLevel_ *next = level + 1;
    GoFmtType_ *type = &level->type;
    type->elem = &next->type;
    type->item = element_of;
    type->kind = GO_FMT_SLICE_;
    if (level->code == GO_CODE_ARRAY_) {
        type->kind = GO_FMT_ARRAY_;
        type->size = level->size / next->size;
    } else if (level->code >= GO_CODE_MAP_) {
        type->kind = GO_FMT_MAP_;
        type->entries = entries_of_map;
        type->keeps_order = level->code == GO_CODE_ORDERED_MAP_;
        level->struct_key = (GoFmtType_){.kind = GO_FMT_STRUCT_,
                                         .name = "struct {...}",
                                         .item = key_field,
                                         .field_name = key_field_name};
        type->key = level->key_code == GO_CODE_FIELDS_ ? &level->struct_key
                                                       : &go_fmt_leaves_()[level->key_code];
    }
}

GoFmtValue_ go_fmt_container_(const void *container, const size_t *shape, GoFmtLevels_ *levels) {
    GoFmtLevel_ *level = levels->at;
    for (;; level++, shape += 2) {
        level->code = (int)(shape[0] % GO_CODES_);
        level->key_code = (int)(shape[0] / GO_CODES_);
        level->size = shape[1];
        if (level->code < GO_CODE_LEAVES_)
            break;
    }
    level->type = go_fmt_leaves_()[level->code];
    level->size = level->type.size;
    while (level != levels->at)
        describe_level(--level);
    return level_at(level, container);
}
