/*
 * What the machine's files share.
 *
 * The collector runs only as a statement begins, so only a call can bring it on. It sees the
 * globals and the temporaries, and not C's variables: a ref that must outlast a call is kept in a
 * temporary. Temporaries last until the evaluate() or the statement that made them returns.
 */
#ifndef CLI_GO_RUNTIME_H
#define CLI_GO_RUNTIME_H

#include "machine.h"

/* Work is counted in units of about one node evaluated. The limit allows this much for a step. */
#define STEP_WORK 16
#define STEP_BASE_WORK 8 /* what a step costs besides its expressions */
#define BYTES_PER_WORK 32

#define LEVELS_PER_CALL 6 /* enough for most */
#define LEVELS_PER_BOX 32 /* errors can hold errors without end, each within a deep value */

/* machine.c: limits and panics */

typedef struct Panic {
    Box value;
    int at;
    bool active;
} Panic;

GO_NORETURN_ void exceed(Machine *m, const char *format, ...) GO_PRINTF_(2, 3);
GO_NORETURN_ void exceed_steps(Machine *m);
GO_NORETURN_ void exceed_calls(Machine *m);
GO_NORETURN_ void exceed_memory(Machine *m);

static inline void spend(Machine *m, int64_t work) {
    if ((m->work_left -= work) < 0)
        exceed_steps(m);
}

static inline void spend_on_bytes(Machine *m, int64_t bytes) {
    spend(m, bytes / BYTES_PER_WORK);
}

/*
 * Bounds the C stack. A level is a statement or an expression under way, and takes up to 400 bytes
 * of a browser's stack. What takes more counts as several.
 */
static inline void sink(Machine *m, int levels) {
    if ((m->depth += levels) > m->settings.calls * LEVELS_PER_CALL)
        exceed_calls(m);
}

static inline void rise(Machine *m, int levels) {
    m->depth -= levels;
}

/* The innermost frame that is not the library's. */
Frame *program_frame(const Machine *m);
/* Each panics at the node; with NULL, at the latest call. */
GO_NORETURN_ void panic_with(Machine *m, const Node *node, Box value);
GO_NORETURN_ void panic_saying(Machine *m, const Node *node, const char *format, ...)
    GO_PRINTF_(3, 4);
GO_NORETURN_ void panic_on_nil(Machine *m, const Node *node);
/* Passes on m->thrown. */
GO_NORETURN_ void rethrow(Machine *m);
/* False if the function panicked; m->thrown then says how. */
bool attempt(Machine *m, void (*function)(Machine *m, void *ctx), void *ctx);
void print_text(Machine *m, GoStr text, bool to_stderr);

/* heap.c */

typedef struct Mark {
    int top;
    struct Scratch *scratch;
} Mark;

void open_heap(Machine *m);
void close_heap(Machine *m);
/* All zero. `size` may be anything from 0 up: too much is refused. */
Ref new_block(Machine *m, BlockKind kind, const Type *type, int64_t size);
Ref new_value(Machine *m, const Type *type, const void *value);
Ref new_elements(Machine *m, const Type *elem, int64_t count);
String blank_string(Machine *m, int64_t len);
String new_string(Machine *m, GoStr text);
Box new_box(Machine *m, const Type *type, const void *value);
void collect(Machine *m);

/* All zero. */
void *temporary(Machine *m, int64_t size);
Ref keep(Machine *m, Ref ref);
GoArena *scratch_arena(Machine *m);
void free_scratch(Machine *m, struct Scratch *until);

static inline Mark mark_temporaries(const Machine *m) {
    return (Mark){m->top, m->scratch};
}

static inline void release_temporaries(Machine *m, Mark mark) {
    m->top = mark.top;
    if (m->scratch != mark.scratch)
        free_scratch(m, mark.scratch);
}

static inline void copy_value(Machine *m, void *to, const void *from, int64_t size) {
    if (size == 8) {
        memmove(to, from, 8);
        return;
    }
    spend_on_bytes(m, size);
    memmove(to, from, (size_t)size);
}

/* value.c */

void store_integer(const Type *type, void *to, int64_t value);
void store_float(const Type *type, void *to, double value);
bool equal_values(Machine *m, const Type *type, const void *a, const void *b);
/* Applies the node's binary operator, which is not && or ||. `out` may be `x`. */
void operate(Machine *m, const Node *node, const void *x, const void *y, void *out);
void convert(Machine *m, const Node *node, const void *x, void *out);

/* slices.c */

/* Go's check of x[y], with Go's words. */
void check_element_index(Machine *m, const Node *node, int64_t index, int64_t len);
void evaluate_slicing(Machine *m, const Node *node, void *out);
Slice make_slice(Machine *m, const Type *elem, int64_t len, int64_t cap);
/* A new slice with the capacity that Go's heap would give it. */
Slice make_rounded(Machine *m, const Type *elem, int64_t len);
Slice append_elements(Machine *m, const Type *elem, Slice slice, const void *more, int64_t count);

/* maps.c. All but those of loops take a nil map too. */

Ref make_map(Machine *m, const Type *type, int64_t hint);
int64_t map_len(const Machine *m, Ref map);
/* The value's ref, or nil. */
Ref find_entry(Machine *m, Ref map, const void *key);
/* The same, for m[k]++, which an observer sees as one put. */
Ref peek_entry(Machine *m, Ref map, const void *key);
/* Panics at the node if the map is nil. */
void put_entry(Machine *m, const Node *node, Ref map, const void *key, const void *value);
void delete_entry(Machine *m, Ref map, const void *key);
void clear_map(Machine *m, Ref map);
Table_iter range_map(Machine *m, Ref map);
/* The next entry, or nil. */
Ref next_entry(Machine *m, Ref map, Table_iter *loop);
void leave_map_loop(Machine *m, Ref map);

/* evaluate.c */

void evaluate(Machine *m, Node *node, void *out);
/* Into a new temporary. */
void *evaluate_temporary(Machine *m, Node *node);
int64_t evaluate_integer(Machine *m, Node *node);
/* Each into a new temporary, in the order of Go's compiler. */
void **evaluate_all(Machine *m, Nodes nodes);
/* Of an addressable node. */
Ref locate(Machine *m, Node *node);

/* A nil pointer or a bad index, for which an assignment panics only in that target's turn. */
typedef struct Miss {
    const Node *node; /* NULL if there was none */
    int64_t index, len;
} Miss;

Ref try_locate(Machine *m, Node *node, Miss *miss);
void panic_on_miss(Machine *m, Miss miss);

Ref *slot_of(Machine *m, const Symbol *variable);
/* Gives the variable a new block. `value` may be NULL, for zero. */
Ref declare_value(Machine *m, const Symbol *variable, const void *value);
Ref variable_ref(Machine *m, const Symbol *variable);

/* literals.c and builtins.c */

void evaluate_composite(Machine *m, Node *node, void *out);
void evaluate_builtin(Machine *m, Node *node, void *out);

/* calls.c */

struct Call {
    Machine *m;
    const Type *type;
    Ref closure;
    char *args, *results; /* laid out as the type's tuples */
};

Ref closure_of(Machine *m, Function *function);
void call_function(Machine *m, const Function *function, Ref closure, void *args, void *results);
/* Panics if it is nil. */
void call_closure(Machine *m, Ref closure, void *args, void *results);
/* Calls a method in the type's set. `argument` is its only one, or NULL. */
void call_method(Machine *m, const Type *type, const void *value, const Selection *method,
                 const void *argument, void *results);
void evaluate_call(Machine *m, Node *node, void *out);
void defer_call(Machine *m, Node *node);
void initialize_global(Machine *m, const Symbol *variable);

/* execute.c and loops.c */

/* How a statement ends: with the node of a break, continue, goto, fallthrough or return, or NULL.
 */
typedef const Node *Jump;

Jump execute(Machine *m, Node *node);
Jump execute_list(Machine *m, Nodes list);
Jump execute_for(Machine *m, Node *node);
Jump execute_range(Machine *m, Node *node);
void assign_values(Machine *m, Nodes targets, void **values);
void end_scope(Machine *m, const Node *node);

/* watch.c */

void take_step(Machine *m, StepKind kind, const Node *node, int64_t turn);
/* Whether a note would be kept. */
bool taking_notes(const Machine *m);
void note(Machine *m, const char *format, ...) GO_PRINTF_(2, 3);
/* Copies a value, and notes what variables other than `writer` see it. `from` NULL is zeros. */
void write_value(Machine *m, Ref to, const void *from, int64_t size, const Symbol *writer);
void mark_written(Machine *m, Ref ref, int64_t size);
/* Backing arrays are numbered as the program makes them, and other blocks as they are shown. */
void number_array(Machine *m, Ref ref);

/* format.c */

typedef enum Style { STYLE_PRINTF, STYLE_PRINT, STYLE_PRINTLN } Style;

/* The text is in a scratch arena. Only STYLE_PRINTF reads `format`. */
GoStr format_boxes(Machine *m, Style style, GoStr format, const Box *boxes, int64_t count);

#endif
