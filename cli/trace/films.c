#include "films.h"

#include "../map/film.h"

#define MAX_FILMS 8
#define FILMED_BUCKETS 256
#define FILMED_VALUE_BYTES 60
#define FILMED_KEY_BYTES 1000 /* of any but a string, which the film itself cuts */
#define MAX_FILMED_KEY 4096   /* each snapshot reads every key, so a longer one ends the film */

/* A map's `watch`. */
typedef struct Shoot {
    Film *film;
    Machine *m;
    const Block *block;
    const MapEvent *event; /* under way, or NULL */
    int64_t operations;    /* of the map's, that the film knows of */
} Shoot;

static const Map *map_of(const Shoot *shoot) {
    return (const Map *)shoot->block->data;
}

/* The key is in the map, or else it is that of the operation under way. */
static GoStr key_text(GoArena *arena, const void *key, void *ctx) {
    const Shoot *shoot = ctx;
    const Type *type = shoot->block->type->key;
    GoStr bytes = *(const GoStr *)key;
    if (type->kind == TYPE_STRING)
        return go_str_quote(arena, bytes);
    Ref entry = Table_get(map_of(shoot)->table, bytes);
    if (!entry && !shoot->event)
        return GO_STR("?");
    const void *value = entry ? data_at(shoot->m, entry) : shoot->event->key;
    return describe_value(shoot->m, arena, type, value, FILMED_KEY_BYTES);
}

static GoStr value_text(GoArena *arena, const void *val, void *ctx) {
    const Shoot *shoot = ctx;
    const Type *type = shoot->block->type;
    const void *value = data_at(shoot->m, entry_value(*(const Ref *)val, type));
    return describe_value(shoot->m, arena, type->elem, value, FILMED_VALUE_BYTES);
}

static void end_film(Films *films, Shoot *shoot) {
    char id[16];
    snprintf(id, sizeof id, "%d", shoot->block->id);
    json_object_set_new(films->finished, id, film_end(shoot->film));
    shoot->film = NULL;
}

/* NULL if the map has no film, and can get none. */
static Shoot *shoot_of(Films *films, Machine *m, Block *block) {
    Map *map = (Map *)block->data;
    Shoot *shoot = map->watch;
    bool fits = map->longest_key <= MAX_FILMED_KEY;
    if (shoot && shoot->film && !fits)
        end_film(films, shoot);
    if (!shoot && fits && films->count < MAX_FILMS) {
        films->count++;
        block->id = block->id ? block->id : ++m->ids;
        shoot = map->watch = GO_NEW(films->arena, Shoot);
        *shoot = (Shoot){.m = m, .block = block, .operations = map->operations};
        FilmSubject subject = {GO_MAP_CORE_(map->table), false, key_text, value_text, shoot};
        shoot->film = film_watch(films->arena, subject, FILMED_BUCKETS);
    }
    return shoot && shoot->film ? shoot : NULL;
}

static void catch_up(Shoot *shoot) {
    if (map_of(shoot)->operations > shoot->operations)
        film_skip(shoot->film, map_of(shoot)->operations - shoot->operations);
    shoot->operations = map_of(shoot)->operations;
}

void film_map_event(Films *films, Machine *m, const MapEvent *event) {
    static const Verb verbs[] = {
        [MAP_PUT] = VERB_PUT,     [MAP_GET] = VERB_GET,     [MAP_DELETE] = VERB_DELETE,
        [MAP_CLEAR] = VERB_CLEAR, [MAP_RANGE] = VERB_RANGE, [MAP_NEXT] = VERB_NEXT};
    Shoot *shoot = shoot_of(films, m, event->block);
    if (!shoot)
        return;
    if (!event->done)
        catch_up(shoot);
    shoot->event = event->key ? event : NULL;
    if (event->verb == MAP_FREE) {
        end_film(films, shoot);
    } else if (event->verb == MAP_LEAVE_LOOP) {
        film_leave_loop(shoot->film);
    } else if (event->done) {
        shoot->operations++;
        film_after(shoot->film, verbs[event->verb], event->bytes, event->found);
    } else {
        film_before(shoot->film, verbs[event->verb], event->bytes);
    }
    shoot->event = NULL;
}

int64_t film_step_of(Films *films, Machine *m, Block *map) {
    Shoot *shoot = shoot_of(films, m, map);
    if (!shoot)
        return -1;
    catch_up(shoot);
    return film_position(shoot->film);
}
