/*
 * The machine, which runs a checked program by walking its tree. This header is what an observer
 * needs: how to start a run, and how values lie in memory.
 *
 * Every variable, backing array, string and map is a *block*. Values have Go's layout on amd64, but
 * where Go has an address they have a *ref*: a block's number and an offset in it. So a program
 * behaves alike on every platform, and any pointer can be traced to what it points into.
 *
 *     b := a[1:3]      b's block            a's backing array
 *                     [ ref | 2 | 4 ]      [ 1 | 2 | 3 | 4 | 5 ]
 *                        '-----------------------^
 *
 * A *step* is a statement, a loop's turn, a choice, a call or a return. The library's own are not.
 */
#ifndef CLI_GO_MACHINE_H
#define CLI_GO_MACHINE_H

#include "type.h"

#define MAX_OUTPUT_BYTES (16 << 20)
#define MAX_SHOWN_VARIABLES 64
#define MAX_SHOWN_FRAMES 8
#define MAX_WRITES 64

typedef uint64_t Ref; /* 0 is nil */

typedef struct Slice {
    Ref ref;
    int64_t len, cap;
} Slice;

typedef struct String {
    Ref ref;
    int64_t len;
} String;

typedef struct Box {
    uint64_t type; /* 1 more than its index, or 0 if the box is nil */
    Ref ref;
} Box;

typedef enum BlockKind {
    BLOCK_VARIABLE, /* one value of `type`, named or not */
    BLOCK_ELEMENTS, /* `count` values of `type` */
    BLOCK_TEXT,     /* a string's `count` bytes */
    BLOCK_MAP,      /* a Map */
    BLOCK_CLOSURE,  /* a Closure */
    BLOCK_INNER     /* the machine's own: a map's entry, a deferred call, a large temporary */
} BlockKind;

typedef struct Block {
    BlockKind kind;
    bool marked, constant;
    int id;             /* by which it is shown; 0 until it has one */
    int32_t last_write; /* its offset, or -1 */
    int64_t size, count;
    int64_t born;     /* the step that declared it, if that was watched */
    uint64_t address; /* what %p prints */
    const Type *type;
    const Symbol *variable; /* or NULL */
    _Alignas(8) uint64_t data[];
} Block;

/* A key is its Go value's canonical bytes. A value is the ref of an entry: the Go key and value. */
GO_MAP(Table, GoStr, Ref);

#define MAX_RISES 32

typedef struct Map {
    Table table;
    int64_t operations;
    ptrdiff_t longest_key; /* that any operation has been given, in bytes */
    Ref latest;  /* the entry of the latest put that was watched, until a delete or a clear */
    void *watch; /* the observer's */
    int rise_count;
    struct {
        int32_t count, B;
    } rises[MAX_RISES];
} Map;

typedef struct Closure {
    Function *function;
    _Alignas(8) Ref captures[];
} Closure;

typedef struct Frame {
    struct Frame *caller;
    const Function *function;
    Ref *slots; /* each variable's block, while it is in scope; then the latest deferred call */
    Ref closure;
    const Node *statement; /* under way */
    int at;                /* the latest call or fault within it */
    bool deferred;         /* it is a deferred call, and so may recover */
    bool in_clause;        /* of a for loop, whose statement is then no step */
    struct Panic *panic;   /* for which it is running its deferred calls, or NULL */
} Frame;

typedef enum StepKind {
    STEP_STATEMENT,
    STEP_CONDITION,
    STEP_TURN,
    STEP_DONE,
    STEP_CALL,
    STEP_RETURN,
    STEP_PANIC
} StepKind;

typedef struct Step {
    int64_t number; /* from 1 */
    StepKind kind;
    int start, end;
    int64_t turn;
} Step;

typedef enum MapVerb {
    MAP_PUT,
    MAP_GET,
    MAP_DELETE,
    MAP_CLEAR,
    MAP_RANGE,
    MAP_NEXT,
    MAP_LEAVE_LOOP,
    MAP_FREE /* comes even while nothing is watched, if the map has a `watch` */
} MapVerb;

/* Each operation is told twice: before it is done, and after. */
typedef struct MapEvent {
    Block *block;
    MapVerb verb;
    const GoStr *bytes; /* the key in the table, or NULL */
    const void *key;    /* the Go key */
    bool done, found;
} MapEvent;

typedef struct Machine Machine;

/* Any function may be NULL. None may change the program's memory. */
typedef struct Observer {
    void (*print)(struct Observer *observer, const Machine *m, GoStr text, bool to_stderr);
    void (*step)(struct Observer *observer, Machine *m, const Step *step);
    void (*map)(struct Observer *observer, Machine *m, const MapEvent *event);
    int64_t next_step; /* steps are *watched* from this one on; the observer may raise it */
} Observer;

typedef struct Settings {
    int64_t steps; /* at most; one that does much work counts as several */
    int calls;     /* under way at once, at most */
    int megabytes; /* in use at once, at most */
    bool seeded;   /* the order of maps repeats */
    uint64_t seed;
} Settings;

typedef struct Write {
    Ref ref;
    int64_t size;
} Write;

struct Machine {
    Source *source;
    Program *program;
    Settings settings;
    Observer *observer;
    Frame *frame;
    Ref *globals;
    int64_t steps;
    bool steps_hidden; /* main has ended */

    /* What the step under way has done. It is kept only while `watching`. */
    bool watching, first_append;
    GoArena *note_arena;
    GoStrSlice notes; /* printable */
    Write writes[MAX_WRITES];
    int write_count, writes_explained;
    int ids; /* given so far */

    /* The heap. */
    Block **blocks; /* by number; NULL where one was freed */
    uint32_t block_count, block_room, first_free;
    int64_t bytes, collect_at;
    uint64_t next_address;
    GoAlloc budget; /* counts towards `bytes` */

    /* Temporaries, which the collector scans, and the arenas that last as long as they do. */
    char *stack;
    int top;
    struct Scratch *scratch;

    int64_t work_left, printed;
    int depth, calls, formatting;
    struct Catcher *catcher;
    struct Panic *thrown;
    struct Loop *loops;
    struct Shape **shapes;
};

typedef struct Outcome {
    Fault fault;
    int64_t steps;
} Outcome;

/*
 * Compiles and runs the text. The fault's message is in `arena`, and no other memory is kept. It
 * replaces the panic handler while it runs.
 */
Outcome interpret(GoArena *arena, GoStr text, Settings settings, Observer *observer);

/* A ref has a mark in its top byte, so that the collector seldom takes a number for one. */
#define REF_MARK 0xA5u
#define REF_OFFSET_BITS 30
#define REF_NUMBER_BITS 26

static inline uint32_t ref_number(Ref ref) {
    return (uint32_t)(ref >> REF_OFFSET_BITS) & ((1u << REF_NUMBER_BITS) - 1);
}

static inline int64_t ref_offset(Ref ref) {
    return (int64_t)(ref & ((1u << REF_OFFSET_BITS) - 1));
}

static inline Ref ref_plus(Ref ref, int64_t bytes) {
    return ref + (uint64_t)bytes;
}

/* Neither takes nil. */
static inline Block *block_of(const Machine *m, Ref ref) {
    return m->blocks[ref_number(ref)];
}

static inline void *data_at(const Machine *m, Ref ref) {
    return (char *)block_of(m, ref)->data + ref_offset(ref);
}

static inline uint64_t address_of(const Machine *m, Ref ref) {
    return ref ? block_of(m, ref)->address + (uint64_t)ref_offset(ref) : 0;
}

static inline GoStr text_at(const Machine *m, const void *value) {
    const String *s = value;
    return s->len ? go_str_view(data_at(m, s->ref), (ptrdiff_t)s->len) : GO_STR("");
}

static inline const Type *boxed_type(const Machine *m, const Box *box) {
    return box->type ? m->program->types.ptr[box->type - 1] : NULL;
}

/* An entry's key is at its start. */
static inline Ref entry_value(Ref entry, const Type *map) {
    return ref_plus(entry, (map->key->size + 7) / 8 * 8);
}

/* value.c. An integer or a boolean is extended to 64 bits, as its type's sign says. */

int64_t load_integer(const Type *type, const void *value);
double load_float(const Type *type, const void *value);
/* Go's cmp.Compare. */
int compare_values(const Machine *m, const Type *type, const void *a, const void *b);

/* describe.c */

/* As %v prints it, but with strings quoted, no method called, and cut at about `most` bytes. */
GoStr describe_value(const Machine *m, GoArena *arena, const Type *type, const void *value,
                     ptrdiff_t most);
/* Sets up to `most` entries from the map's first buckets, and gives their number. */
int first_entries(const Map *map, Ref *entries, int most);

/* watch.c */

typedef struct Shown {
    const Symbol *symbol;
    Ref ref;
    int frame; /* its index in `frames`, or -1 for a variable of the package */
} Shown;

/* What a step shows: the outermost call and the innermost few, and their variables. */
typedef struct Scene {
    const Frame *frames[MAX_SHOWN_FRAMES];
    int frame_count, depth;
    Shown variables[MAX_SHOWN_VARIABLES];
    int variable_count;
    bool truncated;
} Scene;

void look_at_scene(const Machine *m, Scene *scene);
/* The elements of a slice or an array, which lies at `ref`. */
Slice elements_at(const Machine *m, const Type *type, Ref ref);
/* Whether the step has written any of these bytes. */
bool was_written(const Machine *m, Ref ref, int64_t size);

#endif
