/* Go's maps, each on one of the library's. Keys that are equal in Go have the same bytes in it. */
#include <math.h>

#include "runtime.h"

#define MAP_WORK 8
#define HINT_BYTES 64 /* about what a table takes for an entry */

static Map *map_at(const Machine *m, Ref ref) {
    return data_at(m, ref);
}

static void write_word(GoBuilder *out, uint64_t word) {
    char bytes[8];
    for (int i = 0; i < 8; i++)
        bytes[i] = (char)(word >> 8 * i);
    go_builder_write(out, go_str_view(bytes, sizeof bytes));
}

static void encode_float(Machine *m, GoBuilder *out, double x) {
    uint64_t bits;
    memcpy(&bits, &(double){x == 0 ? 0 : isnan(x) ? NAN : x}, sizeof bits);
    write_word(out, bits);
    /* No NaN equals another, so each gets a number that no other has. */
    if (isnan(x))
        write_word(out, m->next_address += 8);
}

static void encode(Machine *m, GoBuilder *out, const Type *type, const char *value) {
    spend(m, 1);
    if (type->kind == TYPE_FLOAT) {
        encode_float(m, out, load_float(type, value));
    } else if (type->kind == TYPE_STRING) {
        write_word(out, (uint64_t)text_at(m, value).len);
        go_builder_write(out, text_at(m, value));
    } else if (type->kind == TYPE_ARRAY) {
        for (int64_t at = 0; at < type->size; at += type->elem->size)
            encode(m, out, type->elem, value + at);
    } else if (type->kind == TYPE_STRUCT) {
        for (ptrdiff_t i = 0; i < type->fields.len; i++)
            if (!is_word(type->fields.ptr[i].name, "_"))
                encode(m, out, type->fields.ptr[i].type, value + type->fields.ptr[i].offset);
    } else if (type->kind == TYPE_BOX) {
        const Box *box = (const Box *)value;
        write_word(out, box->type);
        if (box->type && !boxed_type(m, box)->comparable)
            panic_saying(m, NULL, "runtime error: hash of unhashable type %s",
                         boxed_type(m, box)->name);
        sink(m, LEVELS_PER_BOX);
        if (box->type)
            encode(m, out, boxed_type(m, box), data_at(m, box->ref));
        rise(m, LEVELS_PER_BOX);
    } else {
        write_word(out, type->kind == TYPE_POINTER ? address_of(m, *(const Ref *)value)
                                                   : (uint64_t)load_integer(type, value));
    }
}

static GoStr key_bytes(Machine *m, Ref map, const void *key) {
    const Type *type = block_of(m, map)->type->key;
    GoStr bytes;
    if (type->kind == TYPE_STRING) {
        bytes = text_at(m, key);
    } else if (type->kind == TYPE_INT) {
        bytes = go_str_view(key, (ptrdiff_t)type->size);
    } else {
        GoBuilder out = go_builder_make(scratch_arena(m));
        encode(m, &out, type, key);
        bytes = go_builder_str(&out);
    }
    if (bytes.len > map_at(m, map)->longest_key)
        map_at(m, map)->longest_key = bytes.len;
    spend(m, MAP_WORK + bytes.len / BYTES_PER_WORK);
    return bytes;
}

static void tell(Machine *m, const MapEvent *event) {
    if (m->watching && m->observer->map)
        m->observer->map(m->observer, m, event);
}

static MapEvent begin(Machine *m, Ref map, MapVerb verb, const GoStr *bytes, const void *key) {
    MapEvent event = {block_of(m, map), verb, bytes, key, false, false};
    tell(m, &event);
    return event;
}

static void end(Machine *m, MapEvent event, bool found) {
    ((Map *)event.block->data)->operations++;
    event.done = true;
    event.found = found;
    tell(m, &event);
}

/* To walk or clear a table takes as long when it is empty. */
static void spend_on_buckets(Machine *m, Ref map) {
    spend(m, INT64_C(1) << GO_MAP_B(map_at(m, map)->table));
}

Ref make_map(Machine *m, const Type *type, int64_t hint) {
    if (hint > ((int64_t)m->settings.megabytes << 20) / HINT_BYTES)
        exceed_memory(m);
    hint = hint < 0 ? 0 : hint;
    spend(m, STEP_WORK + hint);
    Ref ref = new_block(m, BLOCK_MAP, type, sizeof(Map));
    map_at(m, ref)->table = m->settings.seeded
                                ? Table_make_seeded(&m->budget, (ptrdiff_t)hint, m->settings.seed++)
                                : Table_make(&m->budget, (ptrdiff_t)hint);
    return ref;
}

int64_t map_len(const Machine *m, Ref map) {
    return map ? Table_len(map_at(m, map)->table) : 0;
}

Ref find_entry(Machine *m, Ref map, const void *key) {
    if (!map)
        return 0;
    GoStr bytes = key_bytes(m, map, key);
    MapEvent event = begin(m, map, MAP_GET, &bytes, key);
    Ref entry = Table_get(map_at(m, map)->table, bytes);
    end(m, event, entry);
    return entry ? entry_value(entry, event.block->type) : 0;
}

static Ref add_entry(Machine *m, Block *block, GoStr bytes) {
    Map *map = (Map *)block->data;
    int B = GO_MAP_B(map->table);
    Ref entry = new_block(m, BLOCK_INNER, NULL,
                          (int64_t)entry_value(0, block->type) + block->type->elem->size);
    Table_put(map->table, bytes, entry);
    if (GO_MAP_B(map->table) > B && map->rise_count < MAX_RISES) {
        map->rises[map->rise_count].count = (int32_t)Table_len(map->table);
        map->rises[map->rise_count++].B = GO_MAP_B(map->table);
        note(m, "the map has %td entries, so it doubles: B rises to %d", Table_len(map->table),
             GO_MAP_B(map->table));
    }
    return entry;
}

void put_entry(Machine *m, const Node *node, Ref map, const void *key, const void *value) {
    if (!map)
        panic_saying(m, node, "assignment to entry in nil map");
    GoStr bytes = key_bytes(m, map, key);
    MapEvent event = begin(m, map, MAP_PUT, &bytes, key);
    const Type *type = event.block->type;
    Ref old = Table_get(map_at(m, map)->table, bytes);
    Ref entry = old ? old : add_entry(m, event.block, bytes);
    /* Even a put of a key that is there helps a growth along. */
    if (old)
        Table_put(map_at(m, map)->table, bytes, old);
    copy_value(m, data_at(m, entry), key, type->key->size);
    copy_value(m, data_at(m, entry_value(entry, type)), value, type->elem->size);
    if (m->watching) {
        mark_written(m, entry, 1);
        map_at(m, map)->latest = entry;
    }
    end(m, event, old);
}

Ref peek_entry(Machine *m, Ref map, const void *key) {
    Ref entry = map ? Table_get(map_at(m, map)->table, key_bytes(m, map, key)) : 0;
    return entry ? entry_value(entry, block_of(m, map)->type) : 0;
}

void delete_entry(Machine *m, Ref map, const void *key) {
    if (!map)
        return;
    GoStr bytes = key_bytes(m, map, key);
    MapEvent event = begin(m, map, MAP_DELETE, &bytes, key);
    map_at(m, map)->latest = 0;
    end(m, event, Table_delete(map_at(m, map)->table, bytes));
}

void clear_map(Machine *m, Ref map) {
    if (!map)
        return;
    spend_on_buckets(m, map);
    MapEvent event = begin(m, map, MAP_CLEAR, NULL, NULL);
    map_at(m, map)->latest = 0;
    Table_clear(map_at(m, map)->table);
    end(m, event, false);
}

Table_iter range_map(Machine *m, Ref map) {
    spend_on_buckets(m, map);
    end(m, begin(m, map, MAP_RANGE, NULL, NULL), false);
    return Table_range(map_at(m, map)->table);
}

Ref next_entry(Machine *m, Ref map, Table_iter *loop) {
    MapEvent event = begin(m, map, MAP_NEXT, NULL, NULL);
    bool found = Table_next(loop);
    if (found) {
        event.bytes = &loop->key;
        event.key = data_at(m, loop->val);
    }
    end(m, event, found);
    return found ? loop->val : 0;
}

void leave_map_loop(Machine *m, Ref map) {
    begin(m, map, MAP_LEAVE_LOOP, NULL, NULL);
}
