/* The private parts of a GoStrIter. */
#ifndef GOBITS_INTERNAL_TEXT_MARKS_H
#define GOBITS_INTERNAL_TEXT_MARKS_H

#include <gobits/internal/platform/bits.h>
#include <gobits/str.h>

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

GO_END_C_

#endif
