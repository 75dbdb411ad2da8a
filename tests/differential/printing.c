/* The operations of trace/printing.go. The texts are a format, a string, and what Go printed. */
#include <math.h>

#include "differential/replay.h"

GO_SLICE(Ints, int);
GO_SLICE(Grid, Ints);
GO_VEC(Words, GoStrSlice);
GO_ARRAY(Triple, GoByteSlice, 3);
GO_MAP(Counts, GoStr, int);
GO_MAP(Groups, GoStr, Ints);
GO_MAP(Reals, double, bool);
GO_SET(Seen, int64_t);
GO_MAP(Nested, uint8_t, Groups);

#define FORMAT (step->texts[0])
#define TEXT (step->texts[1])

static GoFmtValue_ argument_of(int64_t kind, int64_t n, GoStr text) {
    double real;
    memcpy(&real, &n, sizeof real);
    GoBuffer buffer = go_buffer_from(go_arena_allocator(episode), text);
    const GoFmtValue_ kinds[18] = {GO_FMT_VALUE_((int8_t)n),
                                   GO_FMT_VALUE_((int16_t)n),
                                   GO_FMT_VALUE_((int)n),
                                   GO_FMT_VALUE_(n),
                                   GO_FMT_VALUE_((char)n),
                                   GO_FMT_VALUE_((uint16_t)n),
                                   GO_FMT_VALUE_((unsigned)n),
                                   GO_FMT_VALUE_((uint64_t)n),
                                   GO_FMT_VALUE_((long long)n),
                                   GO_FMT_VALUE_((unsigned long long)n),
                                   GO_FMT_VALUE_((float)real),
                                   GO_FMT_VALUE_(real),
                                   GO_FMT_VALUE_((bool)(n & 1)),
                                   GO_FMT_VALUE_(text),
                                   GO_FMT_VALUE_(go_buffer_cstr(buffer)),
                                   GO_FMT_VALUE_(&buffer),
                                   GO_FMT_VALUE_((void *)(uintptr_t)n), /* NOLINT(*-int-to-ptr) */
                                   GO_FMT_VALUE_((char *)NULL)};
    return kinds[kind];
}

static GoStr print_scalars(const Step *step) {
    GoFmtStyle_ style = (GoFmtStyle_)step->operands.at[0];
    GoFmtValue_ values[MOST_NUMBERS];
    ptrdiff_t count = 0;
    if (style == GO_FMT_PRINTF_)
        values[count++] = GO_FMT_FORMAT_(FORMAT);
    for (int i = 1; i < step->operands.count; i += 2)
        values[count++] = argument_of(step->operands.at[i], step->operands.at[i + 1], TEXT);
    return go_fmt_to_str_(episode, GO_OR_PANIC_, style, values, count);
}

typedef struct Containers {
    GoByteSlice bytes;
    Ints ints;
    Words words;
    Triple array;
    Grid grid;
    Counts counts;
    Groups groups;
    Reals reals;
    Seen set;
    Nested nested;
} Containers;

static void fill_containers(Containers *c, const Step *step) {
    const GoAlloc *alloc = go_arena_allocator(episode);
    GoStrSlice parts = go_str_split(episode, TEXT, GO_STR(","));
    c->bytes = GoByteSlice_append_str(episode, GoByteSlice_make(episode, 0, 1), TEXT);
    Words_init(&c->words, alloc);
    c->counts = Counts_make(alloc, 0);
    c->groups = Groups_make(alloc, 0);
    c->reals = Reals_make(alloc, 0);
    c->set = Seen_make(alloc, 0);
    c->nested = Nested_make(alloc, 0);
    for (int i = 0; i < step->operands.count - 1; i++) {
        int n = (int)step->operands.at[i + 1];
        GoStr word = parts.ptr[i % parts.len];
        c->ints = Ints_append(episode, c->ints, n);
        Words_push(&c->words, word);
        c->array.v[i % 3] = (uint8_t)n;
        c->grid = Grid_append(episode, c->grid, Ints_slice(c->ints, 0, i % 4));
        Counts_put(c->counts, word, n);
        Groups_put(c->groups, word, Ints_append(episode, Groups_get(c->groups, word), n));
        Reals_put(c->reals, n / 8.0, i % 2 == 0);
        Seen_add(c->set, n);
        if (i == 1)
            Reals_put(c->reals, (double)NAN, true);
        Nested_put(c->nested, (uint8_t)n, i % 2 == 0 ? c->groups : (Groups){0});
    }
}

static GoStr print_container(const Step *step) {
    Containers c = {0};
    if (step->operands.count > 1)
        fill_containers(&c, step);
    const GoFmtValue_ kinds[10] = {GO_FMT_VALUE_(c.bytes), GO_FMT(c.ints),  GO_FMT(c.words),
                                   GO_FMT_ARRAY(c.array),  GO_FMT(c.grid),  GO_FMT(c.counts),
                                   GO_FMT(c.groups),       GO_FMT(c.reals), GO_FMT(c.set),
                                   GO_FMT(c.nested)};
    return GO_SPRINTF(episode, FORMAT, kinds[step->operands.at[0]]);
}

static void run_printing(const Step *step) {
    GoStr printed = IS("fmt.scalars") ? print_scalars(step) : print_container(step);
    if (!go_str_equal(printed, step->texts[2]))
        GO_FPRINTF(stderr, "printed   %+q\n", printed);
    YIELD(printed.len, digest_of(printed));
}

const Group printing_group = {NULL, run_printing, NULL};
