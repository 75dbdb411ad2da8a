/* The operations of trace/strings.go. */
#include "differential/strings.h"

#ifdef WITH_UNICODE
#include <gobits/unicode.h>
#endif

/* The operands of the present step. */
static GoStr s, t, u;
static ptrdiff_t lo, hi, n;
static int32_t rune;

static GoBuilder builder;
static bool building;

void yield_text(GoStr text) {
    YIELD(text.len, digest_of(text));
}

static int64_t offset_of(GoStr part) {
    return part.len ? (int64_t)((uintptr_t)part.ptr - (uintptr_t)s.ptr) : 0;
}

static int64_t mix_view(int64_t digest, GoStr part) {
    return mix(mix(digest, part.len), offset_of(part));
}

static void yield_each_view(GoStrSlice parts) {
    int64_t digest = 0;
    for (ptrdiff_t i = 0; i < parts.len; i++)
        digest = mix_view(digest, parts.ptr[i]);
    YIELD(digest);
}

#define YIELD_VIEWS(...) yield_each_view(GO_SLICE_OF(GoStrSlice, __VA_ARGS__))

static void yield_slice(GoStrSlice parts) {
    YIELD(parts.len, parts.cap, !parts.ptr);
    yield_each_view(parts);
}

static void yield_pieces(GoStrIter it) {
    int64_t digest = 0;
    while (go_str_next(&it))
        digest = mix_view(digest, it.str);
    YIELD(digest);
}

bool rune_is_above(int32_t candidate, void *least) {
    return candidate > *(int32_t *)least;
}

/* Each of these returns whether the operation is one of its own. */

static bool run_language(const Step *step) {
    if (IS("str.at")) {
        YIELD(go_str_at(s, lo));
    } else if (IS("str.slice")) {
        GoStr part = go_str_slice(s, lo, hi);
        YIELD(part.len, offset_of(part));
    } else if (IS("str.slice_from")) {
        GoStr part = go_str_slice_from(s, lo);
        YIELD(part.len, offset_of(part));
    } else if (IS("str.compare")) {
        YIELD(go_str_compare(s, t), go_str_equal(s, t), go_str_less(s, t));
    } else if (IS("str.concat")) {
        yield_text(GO_CONCAT(episode, t, s, u));
    } else if (IS("str.to_bytes")) {
        GoByteSlice bytes = go_str_to_bytes(episode, s);
        YIELD(bytes.len, !bytes.ptr);
        yield_text(go_str_from_bytes(episode, GoByteSlice_slice(bytes, 0, bytes.cap)));
    } else if (IS("str.append_to_bytes")) {
        GoByteSlice bytes = GoByteSlice_append_str(episode, go_str_to_bytes(episode, s), t);
        YIELD(GoByteSlice_copy_str(bytes, u), bytes.cap);
        yield_text(go_str_view_bytes(bytes));
    } else if (IS("str.to_runes")) {
        GoRuneSlice runes = go_str_to_runes(episode, s);
        YIELD(runes.len, runes.cap);
        yield_text(go_str_from_runes(episode, GoRuneSlice_append(episode, runes, rune)));
    } else if (IS("str.range")) {
        int64_t digest = 0;
        for (GoRuneIter it = go_str_range(s); go_rune_next(&it);)
            digest = mix(mix(digest, it.offset), it.rune);
        YIELD(digest, go_str_rune_count(s), go_str_valid(s));
    } else if (IS("str.decode")) {
        int width, last_width;
        int32_t first = go_str_decode(s, lo, &width);
        int32_t last = go_str_decode_last(go_str_slice(s, 0, lo), &last_width);
        YIELD(first, width, last, last_width);
    } else if (IS("str.rune")) {
        YIELD(go_rune_len(rune), go_rune_valid(rune), go_rune_is_space(rune));
        yield_text(go_str_from_rune(episode, rune));
    } else {
        return false;
    }
    return true;
}

static bool run_search(const Step *step) {
    if (IS("str.index")) {
        YIELD(go_str_index(s, t), go_str_last_index(s, t), go_str_count(s, t),
              go_str_contains(s, t));
    } else if (IS("str.index_byte")) {
        YIELD(go_str_index_byte(s, rune), go_str_last_index_byte(s, rune));
    } else if (IS("str.index_rune")) {
        YIELD(go_str_index_rune(s, rune), go_str_contains_rune(s, rune));
    } else if (IS("str.index_any")) {
        YIELD(go_str_index_any(s, t), go_str_last_index_any(s, t), go_str_contains_any(s, t));
    } else if (IS("str.index_func")) {
        YIELD(go_str_index_func(s, rune_is_above, &rune),
              go_str_last_index_func(s, rune_is_above, &rune));
        YIELD(go_str_contains_func(s, rune_is_above, &rune));
    } else if (IS("str.affixes")) {
        YIELD(go_str_has_prefix(s, t), go_str_has_suffix(s, t));
        YIELD_VIEWS(go_str_trim_prefix(s, t), go_str_trim_suffix(s, t));
    } else if (IS("str.cut")) {
        GoStr before, after;
        YIELD(go_str_cut(s, t, &before, &after));
        YIELD_VIEWS(before, after);
    } else if (IS("str.trim")) {
        YIELD_VIEWS(go_str_trim(s, t), go_str_trim_left(s, t), go_str_trim_right(s, t),
                    go_str_trim_space(s));
    } else if (IS("str.trim_func")) {
        YIELD_VIEWS(go_str_trim_func(s, rune_is_above, &rune),
                    go_str_trim_left_func(s, rune_is_above, &rune),
                    go_str_trim_right_func(s, rune_is_above, &rune));
    } else {
        return false;
    }
    return true;
}

static bool run_split_or_join(const Step *step) {
    if (IS("str.split")) {
        yield_slice(go_str_split(episode, s, t));
    } else if (IS("str.split_n")) {
        yield_slice(go_str_split_n(episode, s, t, n));
    } else if (IS("str.split_after")) {
        yield_slice(go_str_split_after(episode, s, t));
    } else if (IS("str.split_after_n")) {
        yield_slice(go_str_split_after_n(episode, s, t, n));
    } else if (IS("str.fields")) {
        yield_slice(go_str_fields(episode, s));
    } else if (IS("str.fields_func")) {
        yield_slice(go_str_fields_func(episode, s, rune_is_above, &rune));
    } else if (IS("str.split_iterators")) {
        yield_pieces(go_str_split_iter(s, t));
        yield_pieces(go_str_split_after_iter(s, t));
        yield_pieces(go_str_fields_iter(s));
    } else if (IS("str.lines")) {
        yield_each_view(go_str_lines(episode, s));
    } else if (IS("str.join")) {
        yield_text(go_str_join(episode, go_str_fields(episode, s), t));
    } else if (IS("str.repeat")) {
        yield_text(go_str_repeat(episode, t, n));
    } else if (IS("str.replace")) {
        yield_text(go_str_replace(episode, s, t, u, n));
    } else {
        return false;
    }
    return true;
}

static bool run_builder(const Step *step) {
    if (!building)
        builder = go_builder_make(episode);
    building = true;
    if (IS("str.builder_write")) {
        go_builder_write(&builder, t);
        go_builder_write_byte(&builder, (int)n);
    } else if (IS("str.builder_write_rune")) {
        go_builder_write_rune(&builder, rune);
    } else if (IS("str.builder_grow")) {
        go_builder_grow(&builder, n * 20);
    } else {
        return false;
    }
    bool modern = step->operands.at[4];
    yield_text(go_builder_str(&builder));
    YIELD(modern ? go_builder_cap(&builder) : 0);
    return true;
}

#ifdef WITH_UNICODE
static bool run_unicode(const Step *step) {
    if (IS("str.upper")) {
        yield_text(go_str_to_upper(episode, s));
    } else if (IS("str.lower")) {
        yield_text(go_str_to_lower(episode, s));
    } else if (IS("str.quote")) {
        yield_text(go_str_quote(episode, s));
    } else if (IS("str.equal_fold")) {
        YIELD(go_str_equal_fold(s, t), go_str_equal_fold(s, go_str_to_upper(episode, s)));
        YIELD(go_str_equal_fold(s, go_str_to_lower(episode, s)));
    } else {
        return false;
    }
    return true;
}
#else
#define run_unicode(step) false
#endif

static void run_string(const Step *step) {
    const int64_t *operands = step->operands.at;
    s = step->texts[0], t = step->texts[1], u = step->texts[2];
    lo = (ptrdiff_t)operands[0], hi = (ptrdiff_t)operands[1], n = (ptrdiff_t)operands[2];
    rune = (int32_t)operands[3];
    if (!run_language(step) && !run_search(step) && !run_split_or_join(step) &&
        !run_builder(step) && !run_unicode(step) && !run_bytes(step))
        unknown_operation(step);
}

static void reset_strings(void) {
    building = false;
    reset_bytes();
}

const Group string_group = {reset_strings, run_string, NULL};
