/* Steps, and what an observer is told of them: the writes, and notes on what those mean. */
#include "runtime.h"

#define MAX_NOTES 40
#define MAX_WRITES_EXPLAINED 16 /* in one step, since each looks at every variable */
#define NOTE_VALUE_BYTES 40

static bool in_program(const Machine *m) {
    return !m->frame->function->in_library && !m->steps_hidden;
}

void take_step(Machine *m, StepKind kind, const Node *node, int64_t turn) {
    spend(m, STEP_BASE_WORK);
    if (!in_program(m) || (m->frame->in_clause && kind == STEP_STATEMENT))
        return;
    Step step = {++m->steps, kind, node->start, node->end, turn};
    if (m->watching) {
        m->observer->step(m->observer, m, &step);
        go_arena_reset(m->note_arena);
        m->notes = (GoStrSlice){0};
        m->write_count = m->writes_explained = 0;
        m->first_append = false;
    }
    m->watching = m->observer->step && m->steps + 1 >= m->observer->next_step;
}

bool taking_notes(const Machine *m) {
    return m->watching && in_program(m) && m->notes.len < MAX_NOTES;
}

void note(Machine *m, const char *format, ...) {
    if (!taking_notes(m))
        return;
    GoBuilder text = go_builder_make(m->note_arena);
    va_list args;
    va_start(args, format);
    go_builder_vprintf(&text, format, args);
    va_end(args);
    m->notes = GoStrSlice_append(m->note_arena, m->notes, go_builder_str(&text));
}

void number_array(Machine *m, Ref ref) {
    if (in_program(m))
        block_of(m, ref)->id = ++m->ids;
}

/* The latest are kept, if there are too many. */
static void show_variable(Scene *scene, const Symbol *symbol, Ref ref, int frame) {
    if (!ref || !symbol->name.len)
        return;
    for (int i = 0; symbol->outer && i < scene->variable_count; i++)
        if (scene->variables[i].ref == ref)
            return;
    if (scene->variable_count == MAX_SHOWN_VARIABLES) {
        scene->truncated = true;
        memmove(scene->variables, scene->variables + 1,
                (size_t)--scene->variable_count * sizeof(Shown));
    }
    scene->variables[scene->variable_count++] = (Shown){symbol, ref, frame};
}

static void show_frame(const Machine *m, Scene *scene, int index) {
    const Frame *frame = scene->frames[index];
    Symbols captures = frame->function->captures, variables = frame->function->variables;
    for (ptrdiff_t i = 0; i < captures.len; i++)
        show_variable(scene, captures.ptr[i], ((Closure *)data_at(m, frame->closure))->captures[i],
                      index);
    for (ptrdiff_t i = 0; i < variables.len; i++)
        show_variable(scene, variables.ptr[i], frame->slots[i], index);
}

void look_at_scene(const Machine *m, Scene *scene) {
    scene->depth = scene->variable_count = 0;
    scene->truncated = false;
    const Frame *inner[MAX_SHOWN_FRAMES];
    for (const Frame *frame = m->frame; frame; frame = frame->caller) {
        if (frame->function->in_library)
            continue;
        inner[scene->depth < MAX_SHOWN_FRAMES ? scene->depth : MAX_SHOWN_FRAMES - 1] = frame;
        scene->depth++;
    }
    scene->frame_count = scene->depth < MAX_SHOWN_FRAMES ? scene->depth : MAX_SHOWN_FRAMES;
    /* The variables of bare statements are global only so that functions can reach them. */
    Symbols globals = m->program->globals;
    for (ptrdiff_t i = 0; i < globals.len; i++)
        show_variable(scene, globals.ptr[i], m->globals[i], globals.ptr[i]->declaration ? -1 : 0);
    for (int i = 0; i < scene->frame_count; i++) {
        scene->frames[i] = inner[scene->frame_count - 1 - i];
        show_frame(m, scene, i);
    }
}

Slice elements_at(const Machine *m, const Type *type, Ref ref) {
    return type->kind == TYPE_ARRAY ? (Slice){ref, type->len, type->len}
                                    : *(Slice *)data_at(m, ref);
}

/* Refs into different blocks are too far apart to overlap. */
bool was_written(const Machine *m, Ref ref, int64_t size) {
    for (const Write *w = m->writes; w < m->writes + m->write_count; w++)
        if (w->ref < ref_plus(ref, size) && ref < ref_plus(w->ref, w->size))
            return true;
    return false;
}

void mark_written(Machine *m, Ref ref, int64_t size) {
    const Symbol *variable = block_of(m, ref)->variable;
    if (variable && (variable->in_library || !variable->name.len))
        return;
    for (Write *w = m->writes; w < m->writes + m->write_count; w++) {
        Ref end = ref_plus(ref, size), w_end = ref_plus(w->ref, w->size);
        if (w->ref <= end && ref <= w_end) {
            w->ref = ref < w->ref ? ref : w->ref;
            w->size = (int64_t)((end > w_end ? end : w_end) - w->ref);
            return;
        }
    }
    if (m->write_count < MAX_WRITES)
        m->writes[m->write_count++] = (Write){ref, size};
}

static void explain_element(Machine *m, const Shown *seen, Ref element, int64_t index, Write write,
                            const char *from) {
    const Type *elem = seen->symbol->type->elem;
    GoArena *arena = m->note_arena;
    GoStr name = seen->symbol->name;
    if (element < write.ref || ref_plus(element, elem->size) > ref_plus(write.ref, write.size)) {
        note(m, "part of " GO_STR_FMT "[%lld] overwritten", GO_STR_ARG(name), (long long)index);
        return;
    }
    const void *next =
        from ? from + (element - write.ref) : go_arena_alloc(arena, (size_t)elem->size, 8);
    GoStr before = describe_value(m, arena, elem, data_at(m, element), NOTE_VALUE_BYTES);
    GoStr after = describe_value(m, arena, elem, next, NOTE_VALUE_BYTES);
    note(m, GO_STR_FMT "[%lld] overwritten: " GO_STR_FMT " becomes " GO_STR_FMT, GO_STR_ARG(name),
         (long long)index, GO_STR_ARG(before), GO_STR_ARG(after));
}

static void explain_write(Machine *m, Write write, const void *from, const Symbol *writer) {
    Scene scene;
    look_at_scene(m, &scene);
    Ref own = writer ? *slot_of(m, writer) : 0;
    for (const Shown *v = scene.variables; v < scene.variables + scene.variable_count; v++) {
        const Type *type = v->symbol->type;
        if (v->ref == own || (type->kind != TYPE_SLICE && type->kind != TYPE_ARRAY))
            continue;
        Slice seen = elements_at(m, type, v->ref);
        int64_t size = type->elem->size, bytes = seen.len * size;
        int64_t lo = (int64_t)(write.ref - seen.ref), hi = lo + write.size;
        if (!bytes || hi <= 0 || lo >= bytes)
            continue;
        lo = lo < 0 ? 0 : lo / size;
        hi = hi > bytes ? seen.len : (hi + size - 1) / size;
        if (hi - lo > 1)
            note(m, GO_STR_FMT "[%lld:%lld] overwritten", GO_STR_ARG(v->symbol->name),
                 (long long)lo, (long long)hi);
        else
            explain_element(m, v, ref_plus(seen.ref, lo * size), lo, write, from);
    }
}

void write_value(Machine *m, Ref to, const void *from, int64_t size, const Symbol *writer) {
    if (!size)
        return;
    if (taking_notes(m) && m->writes_explained++ < MAX_WRITES_EXPLAINED)
        explain_write(m, (Write){to, size}, from, writer);
    if (m->watching)
        mark_written(m, to, size);
    block_of(m, to)->last_write = (int32_t)ref_offset(to);
    if (from) {
        copy_value(m, data_at(m, to), from, size);
    } else {
        spend_on_bytes(m, size);
        memset(data_at(m, to), 0, (size_t)size);
    }
}
