/* Repeats a trace that Go wrote, from a file or standard input, and stops where the two differ. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "differential/replay.h"

GO_VEC(Record, GoByteSlice);

GoArena *episode;
static Numbers results;
static long long done, panics;

static void give_up(const char *why) {
    fprintf(stderr, "After %lld operations: %s\n", done, why);
    exit(1);
}

void yield_all(const int64_t *numbers, ptrdiff_t count) {
    if (count > MOST_NUMBERS - results.count)
        give_up("too many results");
    while (count--)
        results.at[results.count++] = *numbers++;
}

void unknown_operation(const Step *step) {
    fprintf(stderr, GO_STR_FMT "\n", GO_STR_ARG(step->name));
    give_up("an unknown operation");
}

int64_t digest_of(GoStr s) {
    int64_t digest = 0;
    for (ptrdiff_t i = 0; i < s.len; i++)
        digest = mix(digest, (uint8_t)s.ptr[i]);
    return digest;
}

int64_t float_bits(double value) {
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return isnan(value) ? 1 : bits;
}

static GoStr take_bytes(GoStr *rest, ptrdiff_t count) {
    GoStr taken = go_str_slice(*rest, 0, count);
    *rest = go_str_slice(*rest, count, rest->len);
    return taken;
}

static int64_t take_number(GoStr *rest) {
    uint64_t bits = 0, byte = 0x80;
    for (int shift = 0; byte & 0x80 && shift < 64; shift += 7) {
        byte = (uint8_t)*take_bytes(rest, 1).ptr;
        bits |= (byte & 0x7f) << shift;
    }
    return (int64_t)(bits >> 1 ^ -(bits & 1));
}

static GoStr take_text(GoStr *rest) {
    return take_bytes(rest, (ptrdiff_t)take_number(rest));
}

static void take_numbers(GoStr *rest, Numbers *list) {
    list->count = (int)take_number(rest);
    if (list->count > MOST_NUMBERS)
        give_up("too many numbers in a record");
    for (int i = 0; i < list->count; i++)
        list->at[i] = take_number(rest);
}

static GoStr read_bytes(FILE *trace, Record *record, ptrdiff_t count) {
    Record_resize(record, count);
    if (fread(record->ptr, 1, (size_t)count, trace) != (size_t)count)
        give_up("the trace ends early");
    return go_str_view_bytes(Record_view(record));
}

/* Returns the rest of the record: Go's results and panic. */
static GoStr read_step(FILE *trace, Record *record, Step *step) {
    GoStr rest = read_bytes(trace, record, 4);
    rest = read_bytes(trace, record, (ptrdiff_t)go_load32_(rest.ptr));
    step->name = take_text(&rest);
    take_numbers(&rest, &step->operands);
    int64_t texts = take_number(&rest);
    for (ptrdiff_t i = 0; i < COUNT_OF(step->texts); i++)
        step->texts[i] = i < texts ? take_text(&rest) : GO_STR("");
    return rest;
}

static void print_numbers(const char *label, const Numbers *list, GoStr panic) {
    fprintf(stderr, "%-9s", label);
    for (int i = 0; i < list->count; i++)
        fprintf(stderr, " %lld", (long long)list->at[i]);
    fprintf(stderr, " " GO_STR_FMT "\n", GO_STR_ARG(panic));
}

static void print_step(const Step *step) {
    print_numbers("operands", &step->operands, step->name);
    for (ptrdiff_t i = 0; i < COUNT_OF(step->texts); i++) {
        fputs("text      \"", stderr);
        for (ptrdiff_t at = 0; at < step->texts[i].len; at++) {
            int byte = go_str_at(step->texts[i], at);
            fprintf(stderr, byte < ' ' || byte > '~' || byte == '\\' ? "\\x%02x" : "%c", byte);
        }
        fputs("\"\n", stderr);
    }
}

static const Group *group_of(const Step *step) {
    if (go_str_has_prefix(step->name, GO_STR("slice.")))
        return slice_groups[step->operands.at[0] % COUNT_OF(slice_groups)];
    if (go_str_has_prefix(step->name, GO_STR("map.")))
        return map_groups[step->operands.at[0] % COUNT_OF(map_groups)];
    if (go_str_has_prefix(step->name, GO_STR("fmt.")))
        return &printing_group;
    return go_str_has_prefix(step->name, GO_STR("str.")) ? &string_group : &number_group;
}

static void replay(const Step *step, GoStr answer) {
    static const Group *last;
    const Group *group = group_of(step);
    if (IS("reset")) {
        if (last && last->reset)
            last->reset();
        go_arena_reset(episode);
        return;
    }
    last = group;
    results.count = 0;
    catch_panic(group->run(step));
    GoStr panic = caught_panic.happened ? go_str(caught_panic.message) : GO_STR("");
    if (caught_panic.happened)
        results.count = 0;
    if (group->observe)
        group->observe(step);

    Numbers expected;
    take_numbers(&answer, &expected);
    GoStr expected_panic = take_text(&answer);
    if (!go_str_equal(panic, expected_panic) || results.count != expected.count ||
        memcmp(results.at, expected.at, (size_t)results.count * sizeof *results.at) != 0) {
        print_step(step);
        print_numbers("Go", &expected, expected_panic);
        print_numbers("gobits", &results, panic);
        give_up("the results differ");
    }
    done++;
    panics += caught_panic.happened;
}

int main(int argc, char **argv) {
    FILE *trace = argc > 1 ? fopen(argv[1], "rb") : stdin;
    if (!trace)
        give_up("the trace cannot be opened");
    static Record record;
    static Step step;
    episode = go_arena_new(NULL);
    for (;;) {
        GoStr answer = read_step(trace, &record, &step);
        if (go_str_equal(step.name, GO_STR("end")))
            break;
        replay(&step, answer);
    }
    if (done != step.operands.at[0])
        give_up("Go ran another number of operations");
    printf("%lld operations, of which %lld panicked, agree with " GO_STR_FMT "\n", done, panics,
           GO_STR_ARG(step.texts[0]));
    go_arena_free(episode);
    Record_free(&record);
    return fclose(trace);
}
