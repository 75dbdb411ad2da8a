/**
 * @file
 * Loops over the fields, lines or separated pieces of a string. They allocate nothing, need no
 * closing, and yield views of the string, whose bytes must not change meanwhile.
 *
 *     for (GoStrIter it = go_str_fields_iter(text); go_str_next(&it);)
 *         use(it.str);
 */
#ifndef GOBITS_STR_ITER_H
#define GOBITS_STR_ITER_H

#include <gobits/internal/platform/bits.h>
#include <gobits/utf8.h>

GO_BEGIN_C_

/*
 * A loop finds the places where pieces begin or end, its *marks*, for a block of the text at once,
 * and then uses them up one by one. Bit i of `bits` marks the offset `base + i`.
 */
#define GO_STR_BLOCK_ 64
typedef struct GoStrMarks_ {
    ptrdiff_t base;
    uint64_t bits;
} GoStrMarks_;

/* These give the first block from `from` that has a mark, or no bits when none is left. */

/* Marks the offsets, s.len included, at which a field begins or ends. */
GO_API_ GoStrMarks_ go_str_mark_fields_(GoStr s, ptrdiff_t from);
/* Marks the offsets that hold `byte`. */
GO_API_ GoStrMarks_ go_str_mark_byte_(GoStr s, ptrdiff_t from, char byte);
/* Marks the first offset at which `sep` begins. */
GO_API_ GoStrMarks_ go_str_mark_sep_(GoStr s, ptrdiff_t from, GoStr sep);

typedef enum GoStrIterKind_ {
    GO_STR_FIELDS_,
    GO_STR_SPLIT_,
    GO_STR_SPLIT_AFTER_,
    GO_STR_LINES_
} GoStrIterKind_;

/** A loop over pieces of a string. A copy goes on from the same place, independently. */
typedef struct GoStrIter {
    GoStr str; /**< The piece that go_str_next() last found. */
    GoStr text_, sep_;
    GoStrMarks_ marks_; /* those not yet used */
    ptrdiff_t start_;   /* of the next piece; -1 after the last */
    GoStrIterKind_ kind_;
} GoStrIter;

GO_INLINE_ GoStrIter go_str_iter_(GoStr s, GoStr sep, GoStrIterKind_ kind) {
    GoStrIter it = {{NULL, 0}, s, sep, {-GO_STR_BLOCK_, 0}, 0, kind};
    return it;
}

/** Go's `strings.FieldsSeq`: the runs of runes between white space, by go_rune_is_space(). */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_fields_iter(GoStr s) {
    return go_str_iter_(s, GO_STR(""), GO_STR_FIELDS_);
}

/**
 * Go's `strings.SplitSeq`: the pieces around each `sep`, empty ones included. An empty `sep` gives
 * the bytes of each rune.
 */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_split_iter(GoStr s, GoStr sep) {
    return go_str_iter_(s, sep, GO_STR_SPLIT_);
}

/** As go_str_split_iter(), but each piece keeps the `sep` that ends it. */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_split_after_iter(GoStr s, GoStr sep) {
    return go_str_iter_(s, sep, GO_STR_SPLIT_AFTER_);
}

/** Go's `strings.Lines`: each line with its newline, which the last may lack. None is empty. */
GO_MUST_USE_ GO_INLINE_ GoStrIter go_str_lines_iter(GoStr s) {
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

/** Sets `it->str` to the next piece, or returns false if there is none. */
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

GO_END_C_

#endif
