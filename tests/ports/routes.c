/* routes.go, line by line: a scanner, a map of slices, a priority queue and a sort by a closure. */
#include <gobits.h>
#include <gobits/io.h>
#include <gobits/priority_queue.h>
#include <gobits/scanner.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Road {
    GoStr to;
    double km;
} Road;

typedef struct Stop {
    GoStr town;
    double km;
    struct Stop *from;
    ptrdiff_t index;
} Stop;

static bool nearer(const Stop *a, const Stop *b, void *unused) {
    (void)unused;
    return a->km < b->km;
}

static void moved(Stop **stop, ptrdiff_t index, void *unused) {
    (void)unused;
    (*stop)->index = index;
}

GO_SLICE(RoadList, Road);
GO_MAP(Roads, GoStr, RoadList);
GO_MAP(Stops, GoStr, Stop *);
GO_SLICE(StopList, Stop *);
GO_VEC(Queue, StopList);
GO_PRIORITY_QUEUE_WITH(Heap, Queue, nearer, moved);

static GoArena *arena;

static _Noreturn void fail(ptrdiff_t line, const char *why) {
    fprintf(stderr, "line %td: %s\n", line, why);
    _Exit(2);
}

static Stop *new_stop(GoStr town, double km, Stop *from) {
    Stop *stop = GO_NEW(arena, Stop);
    *stop = (Stop){town, km, from, 0};
    return stop;
}

static Stops search(Roads roads, GoStr start) {
    Stops stops = Stops_make(go_arena_allocator(arena), 0);
    Stops_put(stops, start, new_stop(start, 0, NULL));
    Queue open = {0};
    Heap_push(&open, Stops_get(stops, start), NULL);
    while (open.len > 0) {
        Stop *here = Heap_pop(&open, NULL);
        GO_FOR_EACH(r, Roads_get(roads, here->town)) {
            Stop *next = Stops_get(stops, r.to);
            if (!next) {
                next = new_stop(r.to, here->km + r.km, here);
                Stops_put(stops, r.to, next);
                Heap_push(&open, next, NULL);
            } else if (here->km + r.km < next->km) {
                next->km = here->km + r.km;
                next->from = here;
                Heap_fix(&open, next->index, NULL);
            }
        }
    }
    Queue_free(&open);
    return stops;
}

static int by_km(GoStr a, GoStr b, void *stops) {
    double a_km = Stops_get(*(Stops *)stops, a)->km, b_km = Stops_get(*(Stops *)stops, b)->km;
    return (a_km > b_km) - (a_km < b_km);
}

static void add_road(Roads roads, GoStr from, GoStr to, double km) {
    Roads_put(roads, from, RoadList_append(arena, Roads_get(roads, from), (Road){to, km}));
}

int main(void) {
    arena = go_arena_new(NULL);
    Roads roads = Roads_make(go_arena_allocator(arena), 0);
    GoStr start = {0};
    GoScanner scanner = go_scanner_from_file(NULL, stdin);
    while (go_scanner_next(&scanner)) {
        GoStrSlice fields = go_str_fields(arena, go_str_clone(arena, scanner.str));
        if (fields.len == 0)
            continue;
        if (fields.len != 3)
            fail(scanner.number, "want FROM TO KM");
        double km;
        GoNumError err = go_str_parse_float(fields.ptr[2], 64, &km);
        if (err)
            fail(scanner.number, go_num_error_text(err));
        if (!(km >= 0))
            fail(scanner.number, "want a distance of 0 or more");
        if (start.len == 0)
            start = fields.ptr[0];
        add_road(roads, fields.ptr[0], fields.ptr[1], km);
        add_road(roads, fields.ptr[1], fields.ptr[0], km);
    }
    go_scanner_free(&scanner);

    Stops stops = search(roads, start);
    GoStrSlice towns = {0};
    for (Roads_iter it = Roads_range(roads); Roads_next(&it);)
        if (Stops_get(stops, it.key))
            towns = GoStrSlice_append(arena, towns, it.key);
    GoStrSlice_sort(towns);
    GoStrSlice_sort_stable_func(towns, by_km, &stops);
    GO_FOR_EACH(town, towns) {
        GoStrSlice way = {0};
        for (Stop *s = Stops_get(stops, town); s; s = s->from) {
            GoStrSlice first = GO_APPEND(GoStrSlice, arena, (GoStrSlice){0}, s->town);
            way = GoStrSlice_append_slice(arena, first, way);
        }
        GoStr km = go_str_format_float(arena, Stops_get(stops, town)->km, 'g', -1, 64);
        GoStr joined = go_str_join(arena, way, GO_STR(" > "));
        go_str_write(stdout, GO_CONCAT(arena, km, GO_STR(" "), joined, GO_STR("\n")));
    }
    printf("%td out of reach\n", Roads_len(roads) - towns.len);
    go_arena_free(arena);
}
