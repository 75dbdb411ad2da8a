/* The bodies and private parts of gobits/strings.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_STRINGS_H
#define GOBITS_INTERNAL_TEXT_STRINGS_H

#include <gobits/internal/platform/literal.h>

GO_BEGIN_C_

GO_INLINE_ ptrdiff_t go_str_index_byte(GoStr s, int byte) {
    const char *found = s.len ? (const char *)memchr(s.ptr, byte, (size_t)s.len) : NULL;
    return found ? found - s.ptr : -1;
}

GO_INLINE_ bool go_str_contains(GoStr s, GoStr sub) {
    return go_str_index(s, sub) >= 0;
}

GO_INLINE_ bool go_str_contains_rune(GoStr s, int32_t rune) {
    return go_str_index_rune(s, rune) >= 0;
}

GO_INLINE_ bool go_str_contains_any(GoStr s, GoStr chars) {
    return go_str_index_any(s, chars) >= 0;
}

GO_INLINE_ bool go_str_contains_func(GoStr s, GoRuneTest test, void *ctx) {
    return go_str_index_func(s, test, ctx) >= 0;
}

GO_INLINE_ bool go_str_has_prefix(GoStr s, GoStr prefix) {
    return s.len >= prefix.len && go_str_equal(go_str_part_(s, 0, prefix.len), prefix);
}

GO_INLINE_ bool go_str_has_suffix(GoStr s, GoStr suffix) {
    return s.len >= suffix.len && go_str_equal(go_str_part_(s, s.len - suffix.len, s.len), suffix);
}

GO_FUNC_ bool go_str_cut(GoStr s, GoStr sep, GoStr *before, GoStr *after) {
    ptrdiff_t at = go_str_index(s, sep);
    if (before)
        *before = go_str_part_(s, 0, at < 0 ? s.len : at);
    if (after)
        *after = go_str_part_(s, at < 0 ? s.len : at + sep.len, s.len);
    return at >= 0;
}

GO_INLINE_ GoStr go_str_trim_prefix(GoStr s, GoStr prefix) {
    return go_str_has_prefix(s, prefix) ? go_str_part_(s, prefix.len, s.len) : s;
}

GO_INLINE_ GoStr go_str_trim_suffix(GoStr s, GoStr suffix) {
    return go_str_has_suffix(s, suffix) ? go_str_part_(s, 0, s.len - suffix.len) : s;
}

GO_INLINE_ bool go_str_cut_prefix(GoStr s, GoStr prefix, GoStr *after) {
    *after = go_str_trim_prefix(s, prefix);
    return after->len == s.len - prefix.len;
}

GO_INLINE_ bool go_str_cut_suffix(GoStr s, GoStr suffix, GoStr *before) {
    *before = go_str_trim_suffix(s, suffix);
    return before->len == s.len - suffix.len;
}

GO_INLINE_ GoStrIter go_str_iter_(GoStr s, GoStr sep, GoStrIterKind_ kind) {
    GoStrIter it = {{NULL, 0}, s, sep, {-GO_STR_BLOCK_, 0}, 0, kind};
    return it;
}

GO_INLINE_ GoStrIter go_str_fields_iter(GoStr s) {
    return go_str_iter_(s, GO_STR(""), GO_STR_FIELDS_);
}

GO_INLINE_ GoStrIter go_str_split_iter(GoStr s, GoStr sep) {
    return go_str_iter_(s, sep, GO_STR_SPLIT_);
}

GO_INLINE_ GoStrIter go_str_split_after_iter(GoStr s, GoStr sep) {
    return go_str_iter_(s, sep, GO_STR_SPLIT_AFTER_);
}

GO_INLINE_ GoStrIter go_str_lines_iter(GoStr s) {
    return go_str_iter_(s, GO_STR("\n"), GO_STR_LINES_);
}

/* Uses up the next mark and returns its offset, or -1 if there is none. */
GO_INLINE_ ptrdiff_t go_str_next_mark_(GoStrIter *it) {
    if (GO_UNLIKELY_(!it->marks_.bits)) {
        if (it->kind_ == GO_STR_FIELDS_)
            it->marks_ = go_str_mark_fields_(it->text_, it->marks_.base + GO_STR_BLOCK_);
        else if (it->sep_.len == 1)
            it->marks_ =
                go_str_mark_byte_(it->text_, it->marks_.base + GO_STR_BLOCK_, it->sep_.ptr[0]);
        else
            it->marks_ = go_str_mark_sep_(it->text_, it->start_, it->sep_);
        if (!it->marks_.bits)
            return -1;
    }
    ptrdiff_t offset = it->marks_.base + (ptrdiff_t)go_lowest_bit_(it->marks_.bits);
    it->marks_.bits &= it->marks_.bits - 1;
    return offset;
}

GO_INLINE_ bool go_str_next(GoStrIter *it) {
    ptrdiff_t start = it->start_, end;
    if (it->kind_ == GO_STR_FIELDS_) {
        start = go_str_next_mark_(it);
        if (start < 0)
            return false;
        end = go_str_next_mark_(it);
    } else if (it->sep_.len == 0) {
        if (start == it->text_.len)
            return false;
        int width;
        go_utf8_decode_(it->text_, start, &width);
        it->start_ = end = start + width;
    } else {
        if (start < 0 || (it->kind_ == GO_STR_LINES_ && start == it->text_.len))
            return false;
        ptrdiff_t sep_at = go_str_next_mark_(it);
        if (sep_at < 0) {
            it->start_ = -1;
            end = it->text_.len;
        } else {
            it->start_ = sep_at + it->sep_.len;
            end = it->kind_ == GO_STR_SPLIT_ ? sep_at : it->start_;
        }
    }
    it->str = go_str_part_(it->text_, start, end);
    return true;
}

/*
 * The caller adds an empty operand, which the `- 1` leaves out again. It makes a bare "literal" as
 * the last operand an error, where C would take it for the first half of a GoStr.
 */
#define GO_CONCAT_ALL_(arena, ...) go_str_concat(arena, GO_PADDED_LIST_(GoStr, __VA_ARGS__) - 1)

GO_INLINE_ GoStr go_str_view_bytes(GoByteSlice bytes) {
    return go_str_view_unchecked_((const char *)bytes.ptr, bytes.len);
}

/* The string as a slice, which must not be written to if anything else can see the bytes. */
GO_INLINE_ GoByteSlice go_str_as_bytes_(GoStr s) {
    GoByteSlice bytes = {(uint8_t *)s.ptr, s.len, s.len};
    return bytes;
}

GO_FUNC_ GoByteSlice GoByteSlice_append_str(GoArena *arena, GoByteSlice bytes, GoStr s) {
    return GoByteSlice_append_slice(arena, bytes, go_str_as_bytes_(s));
}

GO_FUNC_ bool GoByteSlice_try_append_str(GoArena *arena, GoByteSlice bytes, GoStr s,
                                         GoByteSlice *out) {
    return GoByteSlice_try_append_slice(arena, bytes, go_str_as_bytes_(s), out);
}

GO_FUNC_ ptrdiff_t GoByteSlice_copy_str(GoByteSlice bytes, GoStr s) {
    return GoByteSlice_copy(bytes, go_str_as_bytes_(s));
}

GO_END_C_

#endif
