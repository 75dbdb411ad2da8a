/*
 * loggroup [N] <LOG: the N slowest routes, by median, of those requested more than once, and how
 * often their service gave each class of status. A line is: service | route | status | milliseconds
 * loggroup.go is the same program in Go.
 */
#include <gobits.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Route {
    GoStr service, path;
} Route;

typedef struct Row {
    Route route;
    long long median, worst;
} Row;

static bool slower_first(Row a, Row b) {
    if (a.median != b.median)
        return a.median > b.median;
    if (!go_str_equal(a.route.service, b.route.service))
        return go_str_less(a.route.service, b.route.service);
    return go_str_less(a.route.path, b.route.path);
}

GO_SLICE(Millis, int64_t);
GO_SLICE_SORT(Millis, GO_LESS);
GO_SLICE(Rows, Row);
GO_SLICE_SORT(Rows, slower_first);
GO_MAP_STRUCT(Timings, Route, Millis, service, path);
GO_MAP(Classes, int64_t, int);
GO_MAP(Services, GoStr, Classes);

static void require(bool ok, const char *place, ptrdiff_t number, const char *want) {
    if (!ok) {
        GO_FPRINTF(stderr, "loggroup: %s %d: want %s\n", place, number, want);
        exit(2);
    }
}

static bool is_not_text(int32_t r, void *unused) {
    (void)unused;
    return (r < ' ' && r != '\t') || (r >= 0x7F && r < 0xA0) || r == GO_RUNE_ERROR;
}

int main(int argc, char **argv) {
    int64_t top = 5;
    bool bad = argc > 2 || (argc == 2 && go_str_atoi(go_str(argv[1]), &top));
    require(!bad && top > 0, "argument", argc - 1, "loggroup [N] <LOG, with N above 0");

    GoArena *arena = go_arena_new(NULL);
    GoStr input;
    int error = go_str_read_all(arena, stdin, &input);
    require(!error, "byte", input.len, "input that can be read");
    GoStr text = go_str_trim_prefix(input, GO_STR("\xEF\xBB\xBF"));

    Timings timings = Timings_make(go_arena_allocator(arena), 0);
    Services services = Services_make(go_arena_allocator(arena), 0);
    GoStrSlice lines = go_str_split(arena, text, GO_STR("\n"));
    for (ptrdiff_t i = 0; i < lines.len; i++) {
        GoStr line = go_str_trim_space(lines.ptr[i]);
        require(go_str_index_func(line, is_not_text, NULL) < 0, "line", i + 1,
                "UTF-8 with no control characters, ending in LF or CRLF");
        if (line.len == 0 || go_str_has_prefix(line, GO_STR("#")))
            continue;
        GoStrSlice fields = go_str_split(arena, line, GO_STR("|"));
        require(fields.len == 4, "line", i + 1, "service | route | status | milliseconds");
        for (ptrdiff_t j = 0; j < fields.len; j++)
            fields.ptr[j] = go_str_trim_space(fields.ptr[j]);
        int64_t status, ms;
        bad = go_str_atoi(fields.ptr[2], &status);
        require(!bad && status >= 100 && status <= 599, "line", i + 1, "a status of 100 to 599");
        bad = go_str_atoi(fields.ptr[3], &ms);
        require(!bad && ms >= 0, "line", i + 1, "a whole number of milliseconds");

        Route route = {fields.ptr[0], fields.ptr[1]};
        Timings_put(timings, route, Millis_append(arena, Timings_get(timings, route), ms));
        if (!Services_has(services, route.service))
            Services_put(services, route.service, Classes_make(go_arena_allocator(arena), 0));
        ++*Classes_slot(Services_get(services, route.service), status / 100);
    }

    ptrdiff_t routes = Timings_len(timings);
    Rows rows = {0};
    for (Timings_iter it = Timings_range(timings); Timings_next(&it);) {
        if (it.val.len == 1) {
            Timings_delete(timings, it.key);
            continue;
        }
        Millis_sort(it.val);
        Row row = {it.key, *Millis_at(it.val, it.val.len / 2), Millis_max(it.val)};
        rows = Rows_append(arena, rows, row);
    }
    Rows_sort(rows);

    GO_PRINTF("%d routes, %d requested more than once\n", routes, Timings_len(timings));
    for (ptrdiff_t i = 0; i < rows.len && i < top; i++) {
        Row row = rows.ptr[i];
        GO_PRINTF("%6d ms, worst %6d  %s %s ", row.median, row.worst, row.route.service,
                  row.route.path);
        for (int tier = 1; tier <= 5; tier++) {
            int count = Classes_get(Services_get(services, row.route.service), tier);
            if (count > 0)
                GO_PRINTF(" %dxx:%d", tier, count);
        }
        GO_PRINTLN();
    }
    go_arena_free(arena);
}
