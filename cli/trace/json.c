/* A trace as JSON. docs/inspect.md describes each field. */
#include "memory.h"

#define MAX_WINDOW_WEIGHT 400000
#define STEP_WEIGHT 40

typedef struct Recorder {
    Observer observer;
    const Run *run;
    GoArena *scratch; /* lasts for a step */
    Album album;
    json_t *steps;
    int64_t next; /* the first step that is left out after the window, or 0 */
    GoBuffer output;
    bool output_truncated;
} Recorder;

static json_t *place_json(const Run *run, int offset) {
    Place place = place_of(run->source, offset);
    return json_pack("{sI sI si}", "line", (json_int_t)place.line, "column",
                     (json_int_t)place.column, "offset", offset);
}

static json_t *stack_json(const Run *run, const Scene *scene, const Step *step) {
    json_t *stack = json_array();
    for (int i = 0; i < scene->frame_count; i++) {
        const Frame *frame = scene->frames[i];
        Place place = place_of(run->source, i == scene->frame_count - 1 ? step->start : frame->at);
        json_array_append_new(stack,
                              json_pack("{so sI}", "name", json_of_str(frame->function->name),
                                        "line", (json_int_t)place.line));
    }
    return stack;
}

/* `output` is in bytes, until finish_output. */
static json_t *step_json(Recorder *r, Machine *m, const Step *step) {
    static const char *const kinds[] = {
        [STEP_STATEMENT] = "statement", [STEP_CONDITION] = "condition", [STEP_TURN] = "turn",
        [STEP_DONE] = "done",           [STEP_CALL] = "call",           [STEP_RETURN] = "return",
        [STEP_PANIC] = "panic"};
    Scene scene;
    look_at_scene(m, &scene);
    json_t *notes = json_array();
    for (ptrdiff_t i = 0; i < m->notes.len; i++)
        json_array_append_new(notes, json_of_str(m->notes.ptr[i]));
    GoStr text = step_text(r->scratch, r->run, step);
    r->album.weight += STEP_WEIGHT + text.len / 8 + 10 * m->notes.len;
    json_t *object = json_pack("{sI ss so si so sI so si}", "number", (json_int_t)step->number,
                               "kind", kinds[step->kind], "statement", json_of_str(text), "end",
                               step->end, "notes", notes, "output", (json_int_t)r->output.len,
                               "stack", stack_json(r->run, &scene, step), "depth", scene.depth);
    json_object_update_new(object, place_json(r->run, step->start));
    if (step->kind == STEP_TURN)
        json_object_set_new(object, "turn", json_integer(step->turn));
    if (m->first_append)
        json_object_set_new(object, "first_append", json_true());
    add_memory(&r->album, r->scratch, m, &scene, object);
    return object;
}

static void record_step(Observer *observer, Machine *m, const Step *step) {
    Recorder *r = (Recorder *)observer;
    json_array_append_new(r->steps, step_json(r, m, step));
    go_arena_reset(r->scratch);
    observer->next_step = step->number + 1;
    bool full =
        json_array_size(r->steps) >= MAX_WINDOW_STEPS || r->album.weight > MAX_WINDOW_WEIGHT;
    if (full && observer->next_step < r->run->outcome.steps) {
        r->next = observer->next_step;
        observer->next_step = r->run->outcome.steps;
    }
}

static void record_map(Observer *observer, Machine *m, const MapEvent *event) {
    film_map_event(&((Recorder *)observer)->album.films, m, event);
}

static void record_output(Observer *observer, GO_UNUSED_ const Machine *m, GoStr text,
                          GO_UNUSED_ bool to_stderr) {
    Recorder *r = (Recorder *)observer;
    GoStr kept = first_bytes(text, MAX_TRACE_OUTPUT - r->output.len);
    r->output_truncated |= kept.len < text.len;
    go_buffer_write(&r->output, kept);
}

/* Gives the output as valid UTF-8, and counts each step's share of it as JavaScript does. */
static json_t *finish_output(Recorder *r) {
    GoStr output = go_buffer_str(r->output);
    GoBuilder valid = go_builder_make(r->scratch);
    ptrdiff_t at = 0, units = 0;
    for (size_t i = 0; i <= json_array_size(r->steps); i++) {
        json_t *share = json_object_get(json_array_get(r->steps, i), "output");
        for (int width; at < (share ? json_integer_value(share) : output.len); at += width) {
            int32_t rune = go_str_decode(output, at, &width);
            go_builder_write_rune(&valid, rune);
            units += 1 + (rune > 0xFFFF);
        }
        json_integer_set(share, units);
    }
    return json_of_str(go_builder_str(&valid));
}

/* Each invalid byte becomes one other, so that offsets hold. */
static json_t *source_json(GoArena *arena, GoStr source) {
    GoByteSlice bytes = go_str_to_bytes(arena, source);
    int width;
    for (ptrdiff_t at = 0; at < source.len; at += width)
        if (go_str_decode(source, at, &width) == GO_RUNE_ERROR && width == 1)
            bytes.ptr[at] = '?';
    return json_of_str(go_str_view_bytes(bytes));
}

static json_t *error_json(const Run *run) {
    static const char *const kinds[] = {[FAULT_SYNTAX] = "syntax",
                                        [FAULT_TYPE] = "type",
                                        [FAULT_UNSUPPORTED] = "unsupported",
                                        [FAULT_PANIC] = "panic",
                                        [FAULT_LIMIT] = "limit"};
    Fault fault = run->outcome.fault;
    json_t *error = json_pack("{ss ss}", "kind", kinds[fault.kind], "message", fault.message);
    json_object_update_new(error, place_json(run, fault.at));
    return error;
}

json_t *trace_document(const Run *run) {
    Recorder r = {.observer = {record_output, record_step, record_map, run->from},
                  .run = run,
                  .scratch = go_arena_new(NULL),
                  .album = {{run->arena, json_object(), 0}, InnerIds_make(NULL, 0), 0},
                  .steps = json_array()};
    if (run->outcome.steps)
        interpret(run->arena, run->source, run->settings, &r.observer);
    json_t *output = finish_output(&r);
    json_t *document = json_pack("{so sI so so so}", "source", source_json(r.scratch, run->source),
                                 "total_steps", (json_int_t)run->outcome.steps, "steps", r.steps,
                                 "output", output, "films", r.album.films.finished);
    if (r.next)
        json_object_set_new(document, "next", json_integer(r.next));
    if (r.output_truncated)
        json_object_set_new(document, "output_truncated", json_true());
    if (run->outcome.fault.kind)
        json_object_set_new(document, "error", error_json(run));
    InnerIds_free(&r.album.inner_ids);
    go_buffer_free(&r.output);
    go_arena_free(r.scratch);
    return document;
}
