/* docs/inspect.md describes each field. */
#include "memory.h"

#include "storage.h"

#define MAX_ARRAYS 48
#define MAX_MAPS 16
#define MAX_LANDMARKS 32
#define SHOWN_ELEMENTS 256
#define SHOWN_BYTES 64
#define SHOWN_VALUES 32 /* elements that are themselves objects, and a map's entries */
#define SHOWN_PARTS 16  /* the fields of a struct, and the elements of an array within a value */
#define WINDOW_RADIUS 3
#define VALUE_WEIGHT 12
#define MAX_STEP_WEIGHT 20000 /* past it, a value with parts has only its text */
#define MAX_EXACT (INT64_C(1) << 53)

typedef struct Array {
    Storage storage;
    int id;
    int64_t landmarks[MAX_LANDMARKS]; /* indexes that are shown, however far along */
    int landmark_count;
} Array;

typedef struct Walk {
    Album *album;
    GoArena *arena;
    Machine *m;
    const Scene *scene;
    int64_t full_at; /* the album's weight */
    bool pointed_at[MAX_SHOWN_VARIABLES];
    Array arrays[MAX_ARRAYS];
    Ref maps[MAX_MAPS];
    int array_count, map_count;
    bool truncated;
} Walk;

static json_t *value_json(Walk *w, const Type *type, Ref ref, bool own_storage);

static void set(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static void set_integer(json_t *object, const char *key, int64_t value) {
    set(object, key, json_integer(value));
}

static json_t *text_json(Walk *w, const Type *type, Ref ref) {
    GoStr text = describe_value(w->m, w->arena, type, data_at(w->m, ref), SHOWN_TEXT_BYTES);
    w->album->weight += 1 + text.len / 8;
    return json_of_str(text);
}

static int storage_id(Walk *w, Storage storage) {
    if (storage.whole)
        return block_id(w->m, storage.start);
    InnerArray key = {address_of(w->m, storage.start), storage.elem->underlying->index};
    int *id = InnerIds_slot(w->album->inner_ids, key);
    return *id = *id ? *id : ++w->m->ids;
}

static void add_landmark(Array *array, int64_t index) {
    if (array && index >= 0 && index < array->storage.len && array->landmark_count < MAX_LANDMARKS)
        array->landmarks[array->landmark_count++] = index;
}

/* The writes come first, so that there is always room for those. */
static void mark_writes(const Walk *w, Array *array) {
    const Machine *m = w->m;
    Storage storage = array->storage;
    int32_t last = block_of(m, storage.start)->last_write;
    if (last >= ref_offset(storage.start))
        add_landmark(array,
                     index_in(storage, ref_plus(storage.start, last - ref_offset(storage.start))));
    for (const Write *write = m->writes; write < m->writes + m->write_count; write++) {
        if (write->ref < storage.start)
            continue;
        add_landmark(array, index_in(storage, write->ref));
        add_landmark(array, index_in(storage, ref_plus(write->ref, write->size - 1)));
    }
}

/* NULL if there is no room for it. */
static Array *reach_storage(Walk *w, Storage storage, int id) {
    for (int i = 0; i < w->array_count; i++)
        if (w->arrays[i].id == id)
            return &w->arrays[i];
    if (w->array_count == MAX_ARRAYS) {
        w->truncated = true;
        return NULL;
    }
    Array *array = &w->arrays[w->array_count++];
    *array = (Array){.storage = storage, .id = id};
    mark_writes(w, array);
    return array;
}

static void add_header(Walk *w, json_t *object, const Type *elem, Slice header, bool is_string) {
    Storage storage = header.cap ? array_storage(w->m, header.ref, elem) : (Storage){0};
    int64_t offset = storage.len ? index_in(storage, header.ref) : 0;
    if (!is_string)
        set(object, "nil", json_boolean(!header.ref));
    set(object, "array", storage.len ? json_integer(storage_id(w, storage)) : json_null());
    set_integer(object, "offset", offset);
    set_integer(object, "len", header.len);
    if (!is_string)
        set_integer(object, "cap", header.cap);
    if (storage.len) {
        Array *array = reach_storage(w, storage, storage_id(w, storage));
        add_landmark(array, offset);
        add_landmark(array, offset + header.len - 1);
        add_landmark(array, offset + header.cap - 1);
    }
}

static void add_map_header(Walk *w, json_t *object, Ref ref) {
    Table table = ref ? ((Map *)data_at(w->m, ref))->table : (Table){0};
    set(object, "nil", json_boolean(!ref));
    set_integer(object, "len", Table_len(table));
    set_integer(object, "B", GO_MAP_B(table));
    set(object, "map", ref ? json_integer(block_id(w->m, ref)) : json_null());
    for (int i = 0; i < w->map_count; i++)
        ref = w->maps[i] == ref ? 0 : ref;
    if (ref && w->map_count < MAX_MAPS)
        w->maps[w->map_count++] = ref;
}

static void add_pointer(Walk *w, json_t *object, const Type *elem, Ref ref) {
    set(object, "nil", json_boolean(!ref));
    set(object, "target", ref ? json_integer(block_id(w->m, ref)) : json_null());
    if (!ref)
        return;
    Storage storage = block_storage(w->m, ref);
    int id = block_id(w->m, ref);
    GoStr name = {0};
    for (int i = 0; i < w->scene->variable_count; i++) {
        if (w->scene->variables[i].ref == storage.start) {
            w->pointed_at[i] = true;
            name = w->scene->variables[i].symbol->name;
        }
    }
    if (!name.len || !storage.single)
        add_landmark(reach_storage(w, storage, id), index_in(storage, ref));
    name = name.len ? name : go_str_printf(w->arena, "#%d", id);
    set_integer(object, "offset", index_in(storage, ref));
    set(object, "to", json_of_str(GO_CONCAT(w->arena, name, path_to(w->m, w->arena, ref, elem))));
}

static bool is_full(const Walk *w) {
    return w->album->weight > w->full_at;
}

static bool is_plain(const Type *type) {
    return (is_basic(type) && type->kind != TYPE_STRING) || type->kind >= TYPE_FUNC;
}

/* JSON's integers are signed. */
static bool is_json_integer(const Walk *w, const Type *type, Ref ref) {
    return type->kind == TYPE_INT &&
           (type->is_signed || load_integer(type, data_at(w->m, ref)) >= 0);
}

static json_t *cell_json(Walk *w, const Type *type, Ref ref) {
    w->album->weight++;
    if (is_json_integer(w, type, ref))
        return json_integer(load_integer(type, data_at(w->m, ref)));
    return is_plain(type) || is_full(w) ? text_json(w, type, ref) : value_json(w, type, ref, false);
}

static json_t *cells_json(Walk *w, Storage storage, int64_t start, int64_t end) {
    json_t *cells = json_array();
    for (int64_t i = start; i < end; i++)
        json_array_append_new(
            cells, cell_json(w, storage.elem, ref_plus(storage.start, i * storage.elem->size)));
    return cells;
}

static json_t *fields_json(Walk *w, Fields fields, Ref ref) {
    json_t *list = json_array();
    for (ptrdiff_t i = 0; i < fields.len && i < SHOWN_PARTS && !is_full(w); i++) {
        json_t *field =
            value_json(w, fields.ptr[i].type, ref_plus(ref, fields.ptr[i].offset), false);
        set(field, "name", json_of_str(fields.ptr[i].name));
        json_array_append_new(list, field);
    }
    return list;
}

static json_t *value_json(Walk *w, const Type *type, Ref ref, bool own_storage) {
    static const char *const kinds[] = {
        [TYPE_BOOL] = "bool",       [TYPE_INT] = "int",     [TYPE_FLOAT] = "float",
        [TYPE_STRING] = "string",   [TYPE_ARRAY] = "array", [TYPE_STRUCT] = "struct",
        [TYPE_SLICE] = "slice",     [TYPE_MAP] = "map",     [TYPE_FUNC] = "func",
        [TYPE_POINTER] = "pointer", [TYPE_BOX] = "other"};
    const void *value = data_at(w->m, ref);
    w->album->weight += VALUE_WEIGHT + (int64_t)strlen(type->name) / 8;
    json_t *object = json_pack("{ss ss so}", "type", type->name, "kind", kinds[type->kind], "text",
                               text_json(w, type, ref));
    if (is_json_integer(w, type, ref)) {
        set_integer(object, "value", load_integer(type, value));
    } else if (type->kind == TYPE_STRING) {
        const String *s = value;
        add_header(w, object, w->m->program->byte_type, (Slice){s->ref, s->len, s->len}, true);
    } else if (type->kind == TYPE_SLICE || (type->kind == TYPE_ARRAY && own_storage)) {
        add_header(w, object, type->elem, elements_at(w->m, type, ref), false);
    } else if (type->kind == TYPE_ARRAY) {
        int64_t shown = is_full(w) ? 0 : type->len < SHOWN_PARTS ? type->len : SHOWN_PARTS;
        set_integer(object, "len", type->len);
        set(object, "elements",
            cells_json(w, (Storage){.start = ref, .elem = type->elem}, 0, shown));
    } else if (type->kind == TYPE_STRUCT) {
        set(object, "fields", fields_json(w, type->fields, ref));
    } else if (type->kind == TYPE_MAP) {
        add_map_header(w, object, *(const Ref *)value);
    } else if (type->kind == TYPE_POINTER) {
        add_pointer(w, object, type->elem, *(const Ref *)value);
    }
    return object;
}

/* The cells from `start` to `end`, with what `written` and `texts` say of those. */
static json_t *stretch_json(Walk *w, json_t *object, Storage storage, int64_t start, int64_t end) {
    const Type *elem = storage.elem;
    for (int64_t i = start; i < end; i++) {
        Ref ref = ref_plus(storage.start, i * elem->size);
        if (was_written(w->m, ref, elem->size))
            json_array_append_new(json_object_get(object, "written"), json_integer(i));
        int64_t number = is_json_integer(w, elem, ref) ? load_integer(elem, data_at(w->m, ref)) : 0;
        if (number > MAX_EXACT || number < -MAX_EXACT) {
            if (!json_object_get(object, "texts"))
                set(object, "texts", json_object());
            set(json_object_get(object, "texts"),
                go_str_to_cstr(w->arena, go_str_itoa(w->arena, i)), text_json(w, elem, ref));
        }
    }
    return cells_json(w, storage, start, end);
}

GO_SLICE(Landmarks, int64_t);
GO_SLICE_SORT(Landmarks, GO_LESS);

static void add_windows(Walk *w, json_t *object, Array array, int64_t shown) {
    Landmarks marks = Landmarks_from(array.landmarks, array.landmark_count);
    Landmarks_sort(marks);
    json_t *windows = json_array();
    for (ptrdiff_t i = 0; i < marks.len; i++) {
        if (marks.ptr[i] < shown)
            continue;
        int64_t start = marks.ptr[i] - WINDOW_RADIUS > shown ? marks.ptr[i] - WINDOW_RADIUS : shown;
        while (i + 1 < marks.len && marks.ptr[i + 1] - marks.ptr[i] <= 2 * WINDOW_RADIUS + 1)
            i++;
        int64_t rest = array.storage.len - marks.ptr[i];
        shown = marks.ptr[i] + (rest > WINDOW_RADIUS ? WINDOW_RADIUS + 1 : rest);
        json_array_append_new(windows,
                              json_pack("{sI so}", "start", (json_int_t)start, "elements",
                                        stretch_json(w, object, array.storage, start, shown)));
    }
    if (json_array_size(windows))
        json_object_set(object, "windows", windows);
    json_decref(windows);
}

static json_t *array_json(Walk *w, const Array *array) {
    Storage storage = array->storage;
    bool bytes = block_of(w->m, storage.start)->kind == BLOCK_TEXT;
    int64_t most = bytes ? SHOWN_BYTES : is_plain(storage.elem) ? SHOWN_ELEMENTS : SHOWN_VALUES;
    int64_t shown = storage.len < most ? storage.len : most;
    json_t *object =
        json_pack("{si ss sI sb s[]}", "id", array->id, "elem_type", storage.elem->name, "len",
                  (json_int_t)storage.len, "truncated", shown < storage.len, "written");
    w->album->weight += VALUE_WEIGHT;
    if (bytes || storage.single)
        set(object, bytes ? "bytes" : "single", json_true());
    set(object, "elements", stretch_json(w, object, storage, 0, shown));
    add_windows(w, object, *array, shown);
    return object;
}

static json_t *entry_json(Walk *w, const Type *type, Ref entry) {
    json_t *key = cell_json(w, type->key, entry);
    json_t *object = json_pack("{so so}", "key", key, "value",
                               cell_json(w, type->elem, entry_value(entry, type)));
    w->album->weight += 2;
    if (was_written(w->m, entry, 1))
        set(object, "written", json_true());
    return object;
}

static json_t *entries_json(Walk *w, const Block *block) {
    const Map *map = (const Map *)block->data;
    Ref entries[SHOWN_VALUES + 1];
    int count = first_entries(map, entries, SHOWN_VALUES);
    Ref latest = map->latest;
    for (int i = 0; i < count; i++)
        latest = entries[i] == latest ? 0 : latest;
    if (latest && was_written(w->m, latest, 1))
        entries[count++] = latest;
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, entry_json(w, block->type, entries[i]));
    return list;
}

static json_t *program_map_json(Walk *w, Ref ref) {
    Block *block = block_of(w->m, ref);
    const Map *map = (const Map *)block->data;
    GoMapStats stats = GO_MAP_STATS(map->table);
    json_t *rises = json_array(), *entries = entries_json(w, block);
    for (int i = 0; i < map->rise_count; i++)
        json_array_append_new(
            rises, json_pack("{si si}", "count", map->rises[i].count, "B", map->rises[i].B));
    w->album->weight += VALUE_WEIGHT + 3 * map->rise_count + (INT64_C(1) << stats.B) / 16;
    json_t *object = json_pack("{si ss sI si sb sb so so}", "id", block->id, "type",
                               block->type->name, "len", (json_int_t)stats.count, "B", stats.B,
                               "growing", stats.growth != GO_MAP_NOT_GROWING, "truncated",
                               (ptrdiff_t)json_array_size(entries) < stats.count, "entries",
                               entries, "rises", rises);
    int64_t film_step = film_step_of(&w->album->films, w->m, block);
    if (film_step >= 0)
        set_integer(object, "film_step", film_step);
    return object;
}

static json_t *variable_json(Walk *w, const Shown *variable) {
    const Type *type = variable->symbol->type;
    json_t *object = value_json(w, type, variable->ref, true);
    set(object, "name", json_of_str(variable->symbol->name));
    set_integer(object, "frame", variable->frame);
    if (block_of(w->m, variable->ref)->born == w->m->steps ||
        was_written(w->m, variable->ref, type->size))
        set(object, "changed", json_true());
    return object;
}

void add_memory(Album *album, GoArena *scratch, Machine *m, const Scene *scene, json_t *step) {
    Walk *w = GO_NEW(scratch, Walk);
    *w = (Walk){.album = album,
                .arena = scratch,
                .m = m,
                .scene = scene,
                .full_at = album->weight + MAX_STEP_WEIGHT};
    json_t *variables = json_array(), *arrays = json_array(), *maps = json_array();
    for (int i = 0; i < scene->variable_count; i++)
        json_array_append_new(variables, variable_json(w, &scene->variables[i]));
    /* Each may reach more of both. */
    for (int a = 0, b = 0; a < w->array_count || b < w->map_count;) {
        if (a < w->array_count)
            json_array_append_new(arrays, array_json(w, &w->arrays[a++]));
        else
            json_array_append_new(maps, program_map_json(w, w->maps[b++]));
    }
    for (int i = 0; i < scene->variable_count; i++)
        if (w->pointed_at[i])
            set_integer(json_array_get(variables, (size_t)i), "home",
                        block_id(m, scene->variables[i].ref));
    set(step, "variables", variables);
    set(step, "arrays", arrays);
    set(step, "maps", maps);
    if (scene->truncated)
        set(step, "variables_truncated", json_true());
    if (w->truncated)
        set(step, "arrays_truncated", json_true());
}
