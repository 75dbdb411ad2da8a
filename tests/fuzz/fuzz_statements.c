/* The statements of `gobits slice`: any text either runs, leaving sound values, or names a place.
 */
#include "../../cli/statement/statement.h"
#include "fuzz/fuzz.h"

static void assert_printable(GoStr text) {
    assert_true(text.len > 0);
    for (ptrdiff_t i = 0; i < text.len; i++)
        assert_in_range(text.ptr[i], ' ', '~');
}

static void check_value(Value value) {
    if (value.type == VALUE_INT_MAP || value.type == VALUE_STRING_MAP)
        assert_null(GO_MAP_CHECK(value.map));
    if (value.type != VALUE_SLICE && value.type != VALUE_ARRAY)
        return;
    assert_in_range(value.ints.len, 0, value.ints.cap);
    assert_int_equal(value.backing != NULL, value.ints.cap > 0);
    if (value.backing) {
        Ints all = value.backing->elements;
        assert_in_range(value.ints.cap, 1, all.cap);
        assert_in_range(value.ints.ptr - all.ptr, 0, all.cap - value.ints.cap);
    }
}

static void check_step(const Step *step, void *steps_seen) {
    assert_int_equal(step->number, ++*(int *)steps_seen);
    assert_in_range(step->number, 1, STATEMENT_MAX_COUNT);
    assert_in_range(step->variable_count, 0, STATEMENT_MAX_VARIABLES);
    for (ptrdiff_t i = 0; i < step->notes.len; i++)
        assert_printable(step->notes.ptr[i]);
    for (int i = 0; i < step->variable_count; i++)
        check_value(step->variables[i].value);
}

static void check_source(GoStr source) {
    int steps_seen = 0;
    StatementError error;
    if (!statements_run(source, check_step, &steps_seen, &error)) {
        assert_in_range(error.offset, 0, source.len);
        assert_printable(go_str(error.message));
    }
    assert_null(go_set_panic_handler(NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GoStr source = go_str_view((const char *)data, (ptrdiff_t)size);
    check_source(source);
    /* With variables of each type at hand, short inputs get past the parser. */
    GoStr variables = GO_STR("a := []int{1, 2, 3}; b := a[1:2]; r := [4]int{}; n := 2\n"
                             "m := map[int]int{1: 2}; w := map[string]int{}\n");
    GoArena *arena = go_arena_new(NULL);
    check_source(GO_CONCAT(arena, variables, source));
    go_arena_free(arena);
    return 0;
}
