/* The line scanner, the replacer, UTF-8 and search, each against a plain reading of its contract.
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for fmemopen */

#include <gobits.h>

#include <errno.h>

#include "fuzz/fuzz.h"

static void check_lines(GoScanner lines, GoStr text, ptrdiff_t max_len) {
    lines.max_len = max_len;
    bool too_long = false;
    for (GoStrIter it = go_str_lines_iter(text); !too_long && go_str_next(&it);) {
        GoStr line = go_str_trim_suffix(go_str_trim_suffix(it.str, GO_STR("\n")), GO_STR("\r"));
        too_long = max_len && line.len > max_len;
        assert_true(too_long || (go_scanner_next(&lines) && go_str_equal(lines.str, line)));
    }
    assert_false(go_scanner_next(&lines));
    assert_int_equal(lines.error, too_long ? EMSGSIZE : 0);
    go_scanner_free(&lines);
}

static GoStr replace_plainly(GoArena *arena, GoStrSlice pairs, GoStr rest) {
    GoBuilder out = go_builder_make(arena);
    for (bool after_empty = false;;) {
        ptrdiff_t i = 0;
        while (i < pairs.len &&
               (!go_str_has_prefix(rest, pairs.ptr[i]) || (after_empty && !pairs.ptr[i].len)))
            i += 2;
        if (i == pairs.len && rest.len == 0)
            return go_builder_str(&out);
        go_builder_write(&out, i < pairs.len ? pairs.ptr[i + 1] : go_str_slice(rest, 0, 1));
        rest = go_str_slice_from(rest, i < pairs.len ? pairs.ptr[i].len : 1);
        after_empty = i < pairs.len && !pairs.ptr[i].len;
    }
}

/* The vector code for whole texts, and decoding backwards, against a loop over the runes. */
static void check_runes(GoArena *arena, GoStr text) {
    GoRuneSlice runes = go_str_to_runes(arena, text);
    ptrdiff_t count = 0;
    bool valid = true;
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it); count++) {
        int width;
        GoStr so_far = go_str_slice(text, 0, it.offset + it.width);
        assert_int_equal(*GoRuneSlice_at(runes, count), it.rune);
        assert_int_equal(go_str_decode_last(so_far, &width), it.rune);
        assert_int_equal(width, it.width);
        valid &= it.rune != GO_RUNE_ERROR || it.width > 1;
    }
    assert_true(runes.len == count && go_str_rune_count(text) == count);
    assert_int_equal(go_str_valid(text), valid);
}

static void check_search(GoStr text, GoStr sub) {
    ptrdiff_t first = -1, last = -1;
    for (ptrdiff_t at = 0; at <= text.len; at++) {
        if (go_str_has_prefix(go_str_slice_from(text, at), sub)) {
            first = first < 0 ? at : first;
            last = at;
        }
    }
    assert_true(go_str_index(text, sub) == first && go_str_last_index(text, sub) == last);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Choices in = {data, data + size};
    ptrdiff_t max_len = choose(&in, 32), buffer_size = 1 + choose(&in, 16);
    GoStr text = go_str_view((const char *)in.next, in.end - in.next);
    check_lines(go_scanner_from_str(text), text, max_len);
    if (text.len > 0) {
        /* With so small a buffer, the stream gives lines in pieces, as a pipe may. */
        char buffer[16];
        FILE *file = fmemopen((void *)text.ptr, (size_t)text.len, "r");
        setvbuf(file, buffer, _IOFBF, (size_t)buffer_size);
        check_lines(go_scanner_from_file(NULL, file), text, max_len);
        fclose(file);
    }

    /* The first line lists the pairs, and the rest is what they are replaced in. */
    GoArena *arena = go_arena_new(NULL);
    GoStr list;
    go_str_cut(text, GO_STR("\n"), &list, &text);
    GoStrSlice pairs = go_str_split(arena, list, GO_STR(","));
    pairs.len -= pairs.len % 2;
    assert_true(go_str_equal(go_replacer_replace(arena, go_replacer_new(arena, pairs), text),
                             replace_plainly(arena, pairs, text)));
    check_search(text, list);
    check_runes(arena, text);
    /* Most random bytes are not UTF-8, and only valid text is decoded by vectors. */
    check_runes(arena, go_str_to_valid_utf8(arena, text, GO_STR("\xE4\xB8\x96")));
    go_arena_free(arena);
    return 0;
}
