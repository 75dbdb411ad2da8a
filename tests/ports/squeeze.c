/* squeeze.go, line by line: byte slices as keys, slices of slices, a buffer, an array and runes. */
#include <gobits.h>
#include <gobits/bytes.h>
#include <gobits/io.h>

#include <stdio.h>

GO_SLICE(Ints, ptrdiff_t);
GO_ARRAY(ByteCounts, Ints, 256);
GO_MAP(Codes, GoStr, ptrdiff_t);
GO_SET(Runes, int32_t);

static GoArena *arena;

static Ints compress(GoByteSlice data) {
    Codes code_of = Codes_make(NULL, 0);
    for (int b = 0; b < 256; b++)
        Codes_put(code_of, go_str_view_bytes(GO_SLICE_OF(GoByteSlice, (uint8_t)b)), b);
    Ints codes = {0};
    GoByteSlice word = {0};
    GO_FOR_EACH(b, data) {
        word = GoByteSlice_append(arena, word, b);
        GoStr key = go_str_view_bytes(word);
        if (!Codes_has(code_of, key)) {
            GoStr known = go_str_slice(key, 0, key.len - 1);
            codes = Ints_append(arena, codes, Codes_get(code_of, known));
            Codes_put(code_of, key, Codes_len(code_of));
            word = GoByteSlice_append(arena, GoByteSlice_slice(word, 0, 0), b);
        }
    }
    if (word.len > 0)
        codes = Ints_append(arena, codes, Codes_get(code_of, go_str_view_bytes(word)));
    Codes_free(&code_of);
    return codes;
}

static void expand(Ints codes, GoBuffer *out) {
    GoByteSlices words = {0};
    for (int b = 0; b < 256; b++) {
        /* GO_SLICE_OF would last only for this turn of the loop. */
        GoByteSlice word = GO_APPEND(GoByteSlice, arena, (GoByteSlice){0}, (uint8_t)b);
        words = GoByteSlices_append(arena, words, word);
    }
    GoByteSlice last = {0};
    GO_FOR_EACH(code, codes) {
        if (last.ptr) {
            GoByteSlice next = code < words.len ? *GoByteSlices_at(words, code) : last;
            GoByteSlice clipped = GoByteSlice_slice3(last, 0, last.len, last.len);
            GoByteSlice longer = GoByteSlice_append(arena, clipped, *GoByteSlice_at(next, 0));
            words = GoByteSlices_append(arena, words, longer);
        }
        last = *GoByteSlices_at(words, code);
        go_buffer_write(out, go_str_view_bytes(last));
    }
}

int main(void) {
    arena = go_arena_new(NULL);
    GoStr input;
    go_str_read_all(arena, stdin, &input);
    GoByteSlice data = go_str_to_bytes(arena, input);
    Ints codes = compress(go_bytes_trim_space(data));
    GoByteSlice line = {0};
    line = GoByteSlice_append_str(arena, line, GO_STR("codes:"));
    GO_FOR_EACH(code, codes) {
        line = GoByteSlice_append_int(arena, GoByteSlice_append(arena, line, ' '), code, 36);
    }
    go_str_write(stdout, go_str_view_bytes(GoByteSlice_append(arena, line, '\n')));

    GoBuffer out = {0};
    expand(codes, &out);
    GoStr text = go_buffer_str(out);
    bool same = go_str_equal(text, go_str_view_bytes(go_bytes_trim_space(data)));
    printf("same again: %s\n", same ? "true" : "false");

    ByteCounts counts = {{0}};
    for (ptrdiff_t i = 0; i < text.len; i++)
        GO_ARRAY_AT(counts, go_str_at(text, i))++;
    unsigned commonest = 0;
    for (unsigned b = 0; b < GO_ARRAY_LEN(counts); b++)
        if (counts.v[b] > counts.v[commonest])
            commonest = b;
    Runes runes = Runes_make(NULL, 0);
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it);)
        Runes_add(runes, it.rune);
    printf("%td different runes, commonest byte %02x\n", Runes_len(runes), commonest);
    Runes_free(&runes);
    go_buffer_free(&out);
    go_arena_free(arena);
}
