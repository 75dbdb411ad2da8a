/*
 * A buffer and a builder against plain strings. Every operation is given fresh text, and views of
 * the container itself.
 */
#ifndef TESTS_STR_MODEL_H
#define TESTS_STR_MODEL_H

#include "str/helpers.h"

typedef struct Trial {
    uint64_t seed;
    ptrdiff_t most; /* the length of fresh text, at most */
    GoStr model;    /* what the container should hold; in `arena` */
} Trial;

static GoStr fresh_text(Trial *trial) {
    static const char *const letters[] = {"a", "b", "c", "d", "e"};
    return random_text(&trial->seed, letters, COUNT_OF(letters), below(&trial->seed, trial->most));
}

static GoStr some_part(Trial *trial, GoStr s) {
    ptrdiff_t lo = below(&trial->seed, 2) ? 0 : below(&trial->seed, s.len + 1);
    return go_str_slice(s, lo, lo + below(&trial->seed, s.len - lo + 1));
}

/* The part of `model` that is where `part` is in `view`. */
static GoStr same_part(GoStr model, GoStr view, GoStr part) {
    return part.len ? go_str_view(model.ptr + (part.ptr - view.ptr), part.len) : S("");
}

static void expect_added(Trial *trial, bool succeeded, GoStr added) {
    if (succeeded)
        trial->model = GO_CONCAT(arena, trial->model, added);
}

/* Reads some bytes in one of the ways, and returns a view of them. */
static GoStr read_from_buffer(Trial *trial, GoBuffer *buffer) {
    GoStr taken = go_buffer_str(*buffer);
    switch (below(&trial->seed, 4)) {
    case 0:
        go_buffer_read_until(buffer, 'e', &taken);
        break;
    case 1:
        taken.len = go_buffer_read_byte(buffer) >= 0;
        break;
    case 2:
        go_buffer_read_rune(buffer, NULL);
        taken.len -= buffer->len;
        break;
    default:
        taken = go_buffer_next(buffer, below(&trial->seed, buffer->len + 2));
    }
    assert_str(taken, go_str_slice(trial->model, 0, taken.len));
    trial->model = go_str_slice_from(trial->model, taken.len);
    return taken;
}

/* Fills reserved space, and keeps some by a commit or by Go's write of the space itself. */
static void fill_buffer(Trial *trial, GoBuffer *buffer) {
    GoStr text = fresh_text(trial), kept = go_str_slice(text, 0, text.len * 2 / 3);
    GoByteSlice room;
    if (!go_buffer_try_reserve(buffer, text.len, &room))
        return;
    assert_int_equal(GoByteSlice_copy_str(room, text), text.len);
    if (kept.len % 2)
        go_buffer_write(buffer, go_str_slice(go_str_view_bytes(room), 0, kept.len));
    else
        go_buffer_commit(buffer, kept.len);
    expect_added(trial, true, kept);
}

static void change_buffer(Trial *trial, GoBuffer *buffer) {
    GoStr view = go_buffer_str(*buffer), before = trial->model;
    GoStr part = some_part(trial, view), text = same_part(before, view, part);
    ptrdiff_t n = below(&trial->seed, trial->most), kept = below(&trial->seed, view.len + 1);
    GoBuffer other;
    switch (below(&trial->seed, 14)) {
    case 0: /* the view was taken before a read, and two truncations */
        read_from_buffer(trial, buffer);
        for (int i = 0; i < 2; i++) {
            trial->model = go_str_slice(trial->model, 0, below(&trial->seed, buffer->len + 1));
            go_buffer_truncate(buffer, trial->model.len);
        }
        expect_added(trial, go_buffer_try_write(buffer, part), text);
        break;
    case 1:
        go_buffer_truncate(buffer, kept);
        trial->model = go_str_slice(before, 0, kept);
        break;
    case 2:
        go_buffer_reset(buffer);
        trial->model = S("");
        assert_str(view, before);
        expect_added(trial,
                     n % 2 ? go_buffer_try_write(buffer, part)
                           : go_buffer_try_printf(buffer, GO_STR_FMT, GO_STR_ARG(part)),
                     text);
        break;
    case 3:
        read_from_buffer(trial, buffer);
        break;
    case 4: /* bytes that were just read go round to the end */
        part = read_from_buffer(trial, buffer);
        expect_added(trial, go_buffer_try_write(buffer, part), go_str_slice(before, 0, part.len));
        break;
    case 5:
        expect_added(trial, go_buffer_try_write(buffer, part), text);
        break;
    case 6:
        if (view.len < trial->most)
            expect_added(trial, go_buffer_try_printf(buffer, "%s", go_buffer_cstr(*buffer)),
                         before);
        break;
    case 7:
        if (go_buffer_try_grow(buffer, n))
            assert_true(buffer->cap - buffer->len >= n);
        break;
    case 8:
        expect_added(trial,
                     n % 4 == 1 ? go_buffer_try_write_byte(buffer, 'x')
                                : go_buffer_try_write_rune(buffer, n % 2 ? 'x' : 0xE9),
                     n % 2 ? S("x") : S("\xC3\xA9"));
        break;
    case 9: /* the result takes the place of the buffer that the argument lies in */
        other = *buffer;
        if (n % 2 ? go_buffer_try_from(buffer->alloc_, part, buffer)
                  : go_buffer_try_clone(buffer->alloc_, *buffer, buffer)) {
            go_buffer_free(&other);
            trial->model = n % 2 ? text : before;
        }
        break;
    case 10:
        fill_buffer(trial, buffer);
        break;
    default:
        text = fresh_text(trial);
        expect_added(trial, go_buffer_try_write(buffer, text), text);
    }
}

/* `between` runs before each step. */
static void try_buffer(GoBuffer *buffer, uint64_t seed, void (*between)(uint64_t *seed)) {
    Trial trial = {seed, 0, S("")};
    for (int step = 0; step < 150; step++) {
        trial.most = seed % 2 || step > 40 ? 20 : 4000;
        between(&trial.seed);
        change_buffer(&trial, buffer);
        assert_str(go_buffer_str(*buffer), trial.model);
        assert_int_equal(go_buffer_cstr(*buffer)[buffer->len], 0);
        assert_true(buffer->len <= buffer->cap);
    }
    go_arena_reset(arena);
}

static void change_builder(Trial *trial, GoBuilder *builder) {
    GoStr view = go_builder_str(builder), part = some_part(trial, view);
    GoStr text = same_part(trial->model, view, part);
    ptrdiff_t n = below(&trial->seed, trial->most);
    switch (view.len > 20 * trial->most ? 0 : below(&trial->seed, 8)) {
    case 0:
        go_builder_reset(builder);
        trial->model = S("");
        expect_added(trial, go_builder_try_write(builder, part), text);
        break;
    case 1:
        expect_added(trial, go_builder_try_write(builder, part), text);
        break;
    case 2:
        expect_added(trial, go_builder_try_printf(builder, "<" GO_STR_FMT, GO_STR_ARG(part)),
                     GO_CONCAT(arena, S("<"), text));
        break;
    case 3:
        if (go_builder_try_grow(builder, n))
            assert_true(go_builder_cap(builder) - go_builder_len(builder) >= n);
        break;
    case 4:
        expect_added(trial,
                     n % 2 ? go_builder_try_write_byte(builder, 'x')
                           : go_builder_try_write_rune(builder, 0xE9),
                     n % 2 ? S("x") : S("\xC3\xA9"));
        break;
    default:
        text = fresh_text(trial);
        expect_added(trial, go_builder_try_write(builder, text), text);
    }
}

/* Every string that the builder ever gave must keep its text. */
static void try_builder(GoArena *home, uint64_t seed, void (*between)(uint64_t *seed)) {
    Trial trial = {seed, seed % 2 ? 20 : 600, S("")};
    GoBuilder builder = go_builder_make(home);
    GoStr given[60], expected[60];
    for (ptrdiff_t step = 0; step < COUNT_OF(given); step++) {
        between(&trial.seed);
        change_builder(&trial, &builder);
        given[step] = go_builder_str(&builder);
        expected[step] = trial.model;
    }
    for (ptrdiff_t step = 0; step < COUNT_OF(given); step++)
        assert_str(given[step], expected[step]);
    go_arena_reset(arena);
}

#endif
