/* The interpreter of Go: any text either runs, leaving sound values, or has a fault with a place.
 */
#include "../../cli/go/machine.h"
#include "fuzz/fuzz.h"

#define WATCHED_STEPS 50

typedef struct Watcher {
    Observer observer;
    GoArena *arena;
    GoStr source;
    int64_t steps;
} Watcher;

static void assert_printable(GoArena *arena, GoStr text) {
    assert_true(text.len > 0);
    assert_true(go_str_equal(printable(arena, text), text));
}

static void check_variable(GoArena *arena, const Machine *m, const Shown *variable) {
    const Type *type = variable->symbol->type;
    const void *value = data_at(m, variable->ref);
    assert_printable(arena, describe_value(m, arena, type, value, 80));
    if (type->kind == TYPE_MAP && *(const Ref *)value)
        assert_null(GO_MAP_CHECK(((Map *)data_at(m, *(const Ref *)value))->table));
    if (type->kind != TYPE_SLICE && type->kind != TYPE_ARRAY)
        return;
    Slice elements = elements_at(m, type, variable->ref);
    assert_in_range(elements.len, 0, elements.cap);
    if (elements.cap)
        assert_in_range(ref_offset(elements.ref) + elements.cap * type->elem->size, 0,
                        block_of(m, elements.ref)->size);
}

static void check_step(Observer *observer, Machine *m, const Step *step) {
    Watcher *w = (Watcher *)observer;
    assert_int_equal(step->number, ++w->steps);
    assert_in_range(step->end, step->start, w->source.len);
    for (ptrdiff_t i = 0; i < m->notes.len; i++)
        assert_printable(w->arena, m->notes.ptr[i]);
    Scene scene;
    look_at_scene(m, &scene);
    for (int i = 0; i < scene.variable_count; i++)
        check_variable(w->arena, m, &scene.variables[i]);
    if (step->number == WATCHED_STEPS)
        observer->next_step = INT64_MAX;
}

static void check_source(GoArena *arena, GoStr source) {
    Settings settings = {.steps = 2000, .calls = 50, .megabytes = 1, .seeded = true};
    Watcher watcher = {{.step = check_step}, arena, source, 0};
    Fault fault = interpret(arena, source, settings, &watcher.observer).fault;
    if (fault.kind) {
        assert_in_range(fault.at, 0, source.len);
        assert_printable(arena, go_str(fault.message));
    }
    assert_null(go_set_panic_handler(NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GoStr source = go_str_view((const char *)data, (ptrdiff_t)size);
    GoArena *arena = go_arena_new(NULL);
    check_source(arena, source);
    /* With variables of each type at hand, short inputs get past the checker. */
    GoStr variables = GO_STR("type T struct{ x int; p *T }; func (t T) f(v ...int) T { return t }\n"
                             "a, r, n, s, t := []int{1, 2}, [4]int{}, 2, `go`, T{}\n"
                             "m, w := map[int]int{1: 2}, map[string][]T{}\n");
    check_source(arena, GO_CONCAT(arena, variables, source));
    go_arena_free(arena);
    return 0;
}
