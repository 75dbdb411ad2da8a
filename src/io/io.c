#include <gobits/io.h>

#include <errno.h>

#include "../platform/stream.h"

/* The least that is asked of a stream at once. */
#define READ_LEAST 4096

/* Leaves a failure's cause in errno too, and after success what was there `before`. */
static int io_result(int error, int before) {
    errno = error ? error : before;
    return error;
}

/* Makes room for the rest of a file and for one more byte, so that one read also meets the end. */
static bool grow_for_rest_of_file(GoBuffer *buffer, FILE *file) {
    uint64_t rest = go_stream_guess_rest_(file);
    return rest == 0 || (rest < GO_MAX_ALLOC_ && go_buffer_try_grow(buffer, (ptrdiff_t)rest + 1));
}

static int read_to_end(GoBuffer *buffer, FILE *file) {
    /* The size is asked for only after a full read, so a short file costs no more calls. */
    for (bool first = true;; first = false) {
        GoByteSlice room;
        if (!go_buffer_try_reserve(buffer, buffer->len < buffer->cap ? 1 : READ_LEAST, &room))
            return ENOMEM;
        StreamRead done = go_stream_read_(file, (char *)room.ptr, (size_t)room.len);
        go_buffer_commit(buffer, (ptrdiff_t)done.count);
        if (done.stopped)
            return done.error;
        if (first && !grow_for_rest_of_file(buffer, file))
            return ENOMEM;
    }
}

int go_buffer_read_from(GoBuffer *buffer, FILE *file) {
    int before = errno;
    return io_result(read_to_end(buffer, file), before);
}

int go_str_read_all(GoArena *arena, FILE *file, GoStr *out) {
    int before = errno;
    /* The buffer is not freed: its block is the result, and ends with the arena. */
    GoBuffer text = go_buffer_from(go_arena_allocator(arena), GO_STR(""));
    int error = read_to_end(&text, file);
    /* A short text moves to a block of its own size, and the next read reuses the large one. */
    GoBuffer fitted;
    if (text.len < READ_LEAST / 2 && go_buffer_try_clone(text.alloc_, text, &fitted)) {
        go_buffer_free(&text);
        text = fitted;
    }
    *out = go_str_view_unchecked_(go_buffer_cstr(text), text.len);
    return io_result(error, before);
}

int go_str_read_file(GoArena *arena, const char *path, GoStr *out) {
    (void)go_arena_allocator(arena); /* which panics on NULL, while no file is open yet */
    FILE *file;
    int before = errno, error = go_stream_open_(path, false, &file);
    *out = GO_STR("");
    if (!error) {
        error = go_str_read_all(arena, file, out);
        fclose(file);
    }
    return io_result(error, before);
}

int go_str_write(FILE *file, GoStr s) {
    int before = errno;
    return io_result(s.len > 0 ? go_stream_write_(file, s.ptr, (size_t)s.len) : 0, before);
}

int go_str_write_file(const char *path, GoStr s) {
    FILE *file;
    int before = errno, error = go_stream_open_(path, true, &file);
    if (!error)
        error = go_stream_write_and_close_(file, s.ptr, (size_t)s.len);
    return io_result(error, before);
}
