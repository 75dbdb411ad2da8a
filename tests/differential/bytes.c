/* The operations of trace/bytes.go. */
#include <gobits/bytes.h>
#include <gobits/io.h>
#include <gobits/replacer.h>
#include <gobits/scanner.h>

#include <errno.h>

#include "differential/strings.h"

typedef struct Operands {
    GoStr s, t, u;
    ptrdiff_t lo, n;
    int32_t rune;
} Operands;

static GoBuffer buffer;

void reset_bytes(void) {
    go_buffer_free(&buffer);
}

static GoByteSlice subject(Operands in) {
    if (in.s.len == 0 && in.n % 2 == 0)
        return GoByteSlice_from(NULL, 0);
    return GoByteSlice_append_str(episode, GoByteSlice_make(episode, 0, in.s.len + 3), in.s);
}

static void yield_parts(GoByteSlice whole, const GoByteSlice *parts, ptrdiff_t count) {
    int64_t digest = 0;
    for (const GoByteSlice *part = parts; count-- > 0; part++) {
        int64_t offset = part->cap ? (int64_t)((uintptr_t)part->ptr - (uintptr_t)whole.ptr) : 0;
        digest = mix(mix(mix(mix(digest, part->len), part->cap), offset), !part->ptr);
    }
    YIELD(digest);
}

static void yield_part(GoByteSlice whole, GoByteSlice part) {
    yield_parts(whole, &part, 1);
}

static void yield_split(GoByteSlice whole, GoByteSlices parts) {
    YIELD(parts.len, parts.cap, !parts.ptr);
    yield_parts(whole, parts.ptr, parts.len);
}

static void yield_made(GoByteSlice made) {
    YIELD(made.cap, !made.ptr);
    yield_text(go_str_view_bytes(made));
}

static bool run_on_slice(const Step *step, Operands in) {
    GoByteSlice b = subject(in), two[2];
    if (IS("str.bytes_cut")) {
        YIELD(go_bytes_cut(b, in.t, &two[0], &two[1]));
        yield_parts(b, two, 2);
    } else if (IS("str.bytes_trim")) {
        yield_part(b, go_bytes_trim(b, in.t));
        yield_part(b, go_bytes_trim_left(b, in.t));
        yield_part(b, go_bytes_trim_right(b, in.t));
        yield_part(b, go_bytes_trim_space(b));
        two[0] = go_bytes_trim_prefix(b, in.t);
        two[1] = go_bytes_trim_suffix(b, in.t);
        yield_parts(b, two, 2);
        GoStr trimmed = go_str_trim_right_func(go_str_view_bytes(b), rune_is_above, &in.rune);
        yield_part(b, go_bytes_part(b, trimmed));
    } else if (IS("str.bytes_split")) {
        yield_split(b, go_bytes_split(episode, b, in.t));
        yield_split(b, go_bytes_split_after(episode, b, in.t));
        yield_split(b, go_bytes_split_n(episode, b, in.t, in.n));
        yield_split(b, go_bytes_split_after_n(episode, b, in.t, in.n));
    } else if (IS("str.bytes_fields")) {
        yield_split(b, go_bytes_fields(episode, b));
        yield_split(b, go_bytes_fields_func(episode, b, rune_is_above, &in.rune));
    } else if (IS("str.bytes_join")) {
        yield_made(go_bytes_join(episode, go_bytes_split_n(episode, b, in.t, in.n), in.u));
    } else if (IS("str.bytes_repeat")) {
        yield_made(go_bytes_repeat(episode, go_str_to_bytes(episode, in.t), in.n));
    } else if (IS("str.bytes_replace")) {
        yield_made(go_bytes_replace(episode, b, in.t, in.u, in.n));
    } else {
        return false;
    }
    return true;
}

static bool run_buffer(const Step *step, Operands in) {
    if (IS("str.buffer_write")) {
        go_buffer_write(&buffer, in.s);
        go_buffer_write_byte(&buffer, (int)in.n);
        go_buffer_write_rune(&buffer, in.rune);
    } else if (IS("str.buffer_printf")) {
        go_buffer_printf(&buffer, "%td:%*d|", in.lo, (int)in.n * 60, (int)in.rune);
    } else if (IS("str.buffer_renew")) {
        GoBuffer old = go_buffer_clone(NULL, buffer);
        go_buffer_free(&buffer);
        buffer = go_buffer_from(NULL, in.t);
        yield_text(go_str_view_bytes(go_buffer_bytes(old)));
        go_buffer_free(&old);
    } else if (IS("str.buffer_reset")) {
        go_buffer_reset(&buffer);
    } else if (IS("str.buffer_grow")) {
        go_buffer_grow(&buffer, in.n * 20);
    } else if (IS("str.buffer_truncate")) {
        go_buffer_truncate(&buffer, in.lo);
    } else if (IS("str.buffer_read")) {
        yield_text(go_buffer_next(&buffer, in.s.len));
        YIELD(go_buffer_read_byte(&buffer));
        int width;
        YIELD(go_buffer_read_rune(&buffer, &width));
        YIELD(width);
        GoStr line;
        YIELD(go_buffer_read_until(&buffer, in.rune, &line));
        yield_text(line);
    } else {
        return false;
    }
    yield_text(go_buffer_str(buffer));
    return true;
}

static int32_t change_low_runes(int32_t rune, void *operands) {
    const Operands *in = operands;
    const int32_t changes[] = {-1, 'x', GO_RUNE_ERROR, 0x1F600, 0xD800, rune + 1, rune};
    return rune > in->rune ? rune : changes[in->n + 1];
}

static GoStrSlice replacement_list(Operands in) {
    GoStrSlice list = GoStrSlice_make(episode, 2 * in.n + 2, 2 * in.n + 2);
    GoStr rest = GO_CONCAT(episode, in.t, in.s);
    for (ptrdiff_t i = 0; i < list.len; i++) {
        const ptrdiff_t sizes[] = {1, (i + in.t.len) % 4, i / 2 + 1};
        ptrdiff_t size = sizes[in.u.len % 3];
        list.ptr[i] = go_str_slice(rest, 0, size < rest.len ? size : rest.len);
        rest = go_str_slice_from(rest, list.ptr[i].len);
    }
    return list;
}

static void yield_lines(GoScanner lines) {
    int64_t digest = 0;
    while (go_scanner_next(&lines))
        digest = mix(digest, digest_of(lines.str));
    go_scanner_free(&lines);
    YIELD(lines.number, digest, lines.error);
}

/* Writes one file in the current folder, and reads it back in each way. */
static void run_on_file(Operands in) {
    const char *path = "differential.scratch";
    GoStr text = go_str_repeat(episode, GO_CONCAT(episode, in.s, in.t), (in.n + 1) * 30);
    YIELD(go_str_write_file(path, text));
    FILE *file = fopen(path, "a+b");
    if (!file)
        return;
    YIELD(go_str_write(file, in.u));
    rewind(file);
    yield_lines(go_scanner_from_file(NULL, file));
    rewind(file);
    YIELD(go_str_read_all(episode, file, &text));
    yield_text(text);
    rewind(file);
    GoBuffer all = go_buffer_from(go_arena_allocator(episode), in.t);
    YIELD(go_buffer_read_from(&all, file));
    yield_text(go_buffer_str(all));
    fclose(file);
    YIELD(go_str_read_file(episode, path, &text));
    yield_text(text);
    remove(path);
    YIELD(go_str_read_file(episode, path, &text) == ENOENT, text.len);
}

static bool run_on_string(const Step *step, Operands in) {
    if (IS("str.scan")) {
        yield_lines(go_scanner_from_str(in.s));
    } else if (IS("str.file")) {
        run_on_file(in);
    } else if (IS("str.map")) {
        yield_text(go_str_map(episode, in.s, change_low_runes, &in));
    } else if (IS("str.to_valid")) {
        yield_text(go_str_to_valid_utf8(episode, in.s, in.u));
    } else if (IS("str.replacer")) {
        const GoReplacer *replacer = go_replacer_new(episode, replacement_list(in));
        yield_text(go_replacer_replace(episode, replacer, in.s));
    } else {
        return false;
    }
    return true;
}

bool run_bytes(const Step *step) {
    const int64_t *numbers = step->operands.at;
    Operands in = {step->texts[0],        step->texts[1],        step->texts[2],
                   (ptrdiff_t)numbers[0], (ptrdiff_t)numbers[2], (int32_t)numbers[3]};
    return run_on_string(step, in) || run_buffer(step, in) || run_on_slice(step, in);
}
