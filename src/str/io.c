#include <gobits/io.h>

#include "../platform/stream.h"

/* The least that is asked of a stream at once. */
#define READ_LEAST 4096

/*
 * Makes room for the rest of a file that has a size, and for one more byte, so that a single read
 * also meets the end. A pipe has no size, and a file may change, so it is only a guess.
 */
static int grow_for_rest_of_file(GoBuffer *buffer, FILE *file) {
    long here = ftell(file);
    if (here < 0 || fseek(file, 0, SEEK_END) != 0)
        return 0;
    long end = ftell(file);
    errno = 0;
    if (fseek(file, here, SEEK_SET) != 0)
        return stream_failure();
    bool known = end > here && (size_t)(end - here) < GO_MAX_ALLOC_;
    return !known || go_buffer_try_grow(buffer, (ptrdiff_t)(end - here) + 1) ? 0 : ENOMEM;
}

int go_buffer_read_from(GoBuffer *buffer, FILE *file) {
    /* The size is asked for only after a read has worked: a folder claims an absurd one. */
    for (bool first = true;; first = false) {
        if (buffer->len == buffer->cap && !go_buffer_try_grow(buffer, READ_LEAST))
            return ENOMEM;
        size_t room = (size_t)(buffer->cap - buffer->len);
        errno = 0;
        size_t count = fread(buffer->ptr + buffer->len, 1, room, file);
        go_buffer_add_written_(buffer, (ptrdiff_t)count);
        if (count < room)
            return feof(file) ? 0 : stream_failure();
        int error = first ? grow_for_rest_of_file(buffer, file) : 0;
        if (error)
            return error;
    }
}

int go_str_read_all(GoArena *arena, FILE *file, GoStr *out) {
    /* The buffer is not freed: its block is the result, and ends with the arena. */
    GoBuffer text = go_buffer_from(go_arena_allocator(arena), GO_STR(""));
    int error = go_buffer_read_from(&text, file);
    /* A short text moves to a block of its own size, and the next read reuses the large one. */
    GoBuffer fitted;
    if (text.len < READ_LEAST / 2 && go_buffer_try_clone(text.alloc_, text, &fitted)) {
        go_buffer_free(&text);
        text = fitted;
    }
    *out = go_str_view_unchecked_(go_buffer_cstr(text), text.len);
    return error;
}

int go_str_read_file(GoArena *arena, const char *path, GoStr *out) {
    (void)go_arena_allocator(arena); /* which panics on NULL, while no file is open yet */
    errno = 0;
    FILE *file = fopen(path, "rb");
    if (!file) {
        *out = GO_STR("");
        return stream_failure();
    }
    int error = go_str_read_all(arena, file, out);
    fclose(file);
    return error;
}

int go_str_write(FILE *file, GoStr s) {
    /* errno is kept on success, so that a program can print a string and then `strerror(errno)`. */
    int before = errno;
    errno = 0;
    if (s.len > 0 && fwrite(s.ptr, 1, (size_t)s.len, file) != (size_t)s.len)
        return stream_failure();
    errno = before;
    return 0;
}

int go_str_write_file(const char *path, GoStr s) {
    errno = 0;
    FILE *file = fopen(path, "wb");
    if (!file)
        return stream_failure();
    int error = go_str_write(file, s);
    errno = 0;
    return fclose(file) == 0 || error ? error : stream_failure();
}
