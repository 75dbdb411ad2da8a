/* sheet.go, line by line: struct keys, recursion with a memo, strconv and a builder. */
#include <gobits.h>
#include <gobits/io.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Cell {
    uint8_t column;
    int64_t row;
} Cell;

typedef struct Result {
    int64_t value;
    GoStr fault;
} Result;

static bool row_by_row(Cell a, Cell b) {
    if (a.row != b.row)
        return a.row < b.row;
    return a.column < b.column;
}

GO_SLICE(Ints, int64_t);
GO_SLICE(Cells, Cell);
GO_SLICE_SORT(Cells, row_by_row);
GO_MAP_STRUCT(Formulas, Cell, GoStrSlice, column, row);
GO_MAP_KEYS(Formulas, Cells);
GO_MAP_STRUCT(Memo, Cell, Result, column, row);

static GoArena *arena;
static Formulas formulas;
static Memo memo;
static int computed;

static bool parse_cell(GoStr name, Cell *c) {
    if (name.len == 0 || go_str_at(name, 0) < 'A' || go_str_at(name, 0) > 'Z')
        return false;
    c->column = go_str_at(name, 0);
    return go_str_atoi(go_str_slice_from(name, 1), &c->row) == GO_NUM_OK;
}

static int64_t pop(Ints *stack) {
    int64_t top = *Ints_at(*stack, stack->len - 1);
    *stack = Ints_slice(*stack, 0, stack->len - 1);
    return top;
}

/* Go's signed integers wrap round, which in C only unsigned ones may. */
static int64_t apply(uint8_t sign, uint64_t right, uint64_t left) {
    return (int64_t)(sign == '+' ? left + right : sign == '-' ? left - right : left * right);
}

static Result evaluate(Cell c);

static Result compute(GoStrSlice formula) {
    computed++;
    Ints stack = {0};
    GO_FOR_EACH(word, formula) {
        Cell c;
        int64_t n;
        if (parse_cell(word, &c)) {
            Result r = evaluate(c);
            if (r.fault.len)
                return r;
            stack = Ints_append(arena, stack, r.value);
        } else if (go_str_parse_int(word, 0, 64, &n) == GO_NUM_OK) {
            stack = Ints_append(arena, stack, n);
        } else if (word.len != 1 || !go_str_contains(GO_STR("+-*"), word) || stack.len < 2) {
            return (Result){.fault = GO_CONCAT(arena, GO_STR("cannot use "), word)};
        } else {
            int64_t right = pop(&stack); /* C evaluates arguments in any order */
            n = apply(go_str_at(word, 0), (uint64_t)right, (uint64_t)pop(&stack));
            stack = Ints_append(arena, stack, n);
        }
    }
    return (Result){.value = stack.len ? pop(&stack) : 0};
}

static Result evaluate(Cell c) {
    const Result *known = Memo_find(memo, c);
    if (known)
        return *known;
    GoStr cycle = go_str_printf(arena, "cycle at %c%lld", c.column, (long long)c.row);
    Memo_put(memo, c, (Result){.fault = cycle});
    Memo_put(memo, c, compute(Formulas_get(formulas, c)));
    return Memo_get(memo, c);
}

int main(void) {
    arena = go_arena_new(NULL);
    formulas = Formulas_make(go_arena_allocator(arena), 0);
    memo = Memo_make(go_arena_allocator(arena), 0);
    GoStr input;
    go_str_read_all(arena, stdin, &input);
    GoStrSlice lines = go_str_split(arena, input, GO_STR("\n"));
    for (ptrdiff_t i = 0; i < lines.len; i++) {
        if (go_str_trim_space(lines.ptr[i]).len == 0)
            continue;
        GoStr name, formula;
        Cell c;
        bool found = go_str_cut(lines.ptr[i], GO_STR("="), &name, &formula);
        if (!found || !parse_cell(go_str_trim_space(name), &c)) {
            fprintf(stderr, "line %td: want CELL = FORMULA\n", i + 1);
            _Exit(2);
        }
        Formulas_put(formulas, c, go_str_fields(arena, formula));
    }

    Cells cells = Formulas_keys(arena, formulas);
    Cells_sort(cells);
    GoBuilder out = go_builder_make(arena);
    GO_FOR_EACH(c, cells) {
        Result r = evaluate(c);
        go_builder_printf(&out, "%c%lld: ", c.column, (long long)c.row);
        go_builder_write(&out, r.fault.len ? r.fault : go_str_format_int(arena, r.value, 10));
        go_builder_write_byte(&out, '\n');
    }
    go_str_write(stdout, go_builder_str(&out));
    printf("%d computed\n", computed);
    go_arena_free(arena);
}
