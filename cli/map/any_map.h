/* The map that `gobits map` shows: a real one, whose keys are either integers or strings. */
#ifndef CLI_MAP_ANY_MAP_H
#define CLI_MAP_ANY_MAP_H

#include "film.h"

/* One field or the other is used, as the map's type says; the unused one is zero. */
typedef struct Key {
    int64_t number;
    GoStr text;
} Key;

GO_MAP(NumberMap, int64_t, int64_t);
GO_MAP(TextMap, GoStr, int64_t);

/* A loop over the map, which goes on while other operations change it. */
typedef struct Loop {
    NumberMap_iter numbers;
    TextMap_iter texts;
    bool ended;
} Loop;

/* One of the two maps is nil. */
typedef struct AnyMap {
    NumberMap numbers;
    TextMap texts;
    Loop loop;
} AnyMap;

static inline bool has_text_keys(const AnyMap *map) {
    return !TextMap_is_nil(map->texts);
}

/* Applies one of inspect.h's macros to whichever map it is. */
#define ON_MAP(macro, map) (has_text_keys(map) ? macro((map)->texts) : macro((map)->numbers))

typedef struct Operation {
    Verb verb;
    Key key;       /* `next` sets it, until the map's next write */
    int64_t value; /* what `put` gives a new key; each verb sets it to the entry's value */
    bool replaces; /* `put` gives the value to a key that is there already, too */
    bool found;    /* set if the key was in the map before, or the loop yielded one */
} Operation;

AnyMap any_map_make(const Options *options, bool of_text);
void any_map_free(AnyMap *map);
int64_t any_map_len(const AnyMap *map);
void any_map_apply(AnyMap *map, Operation *operation);

/* The key that a walk over the buckets points at. */
Key key_at(const AnyMap *map, const void *stored);
/* The key as the map's functions and the film take it. */
const void *key_address(const AnyMap *map, const Key *key);
/* The key as Go writes it. A string of more than `most` bytes loses its middle: "ab"..."yz". */
GoStr key_literal(GoArena *arena, const AnyMap *map, Key key, ptrdiff_t most);

#define WHOLE_KEY MAX_KEY_BYTES

/* If the text has more than `most` bytes, gives true and its two ends, which split no rune. */
bool cut_middle(GoStr text, ptrdiff_t most, GoStr *head, GoStr *tail);

FilmSubject film_subject_of(AnyMap *map);

#endif
