/* The element types of trace/slices.go. */
#include "differential/replay.h"

#define DECLARE_OPERATIONS(Slice, Array, Roughly, same, less, roughly_less)                        \
    GO_SLICE_EQUAL(Slice, same);                                                                   \
    GO_SLICE_EDIT(Slice);                                                                          \
    GO_SLICE_SORT(Slice, less);                                                                    \
    GO_SLICE_SORT_AS(Roughly, Slice, roughly_less);                                                \
    GO_ARRAY(Array, Slice, 8)

GO_SLICE(Bytes, uint8_t);
#define Name Bytes
#define ELEMENT(number) ((uint8_t)(number))
#define NUMBER(element) (element)
#include "differential/slices_of_type.h"

GO_SLICE(Int32s, int32_t);
#define Name Int32s
#define ELEMENT(number) ((int32_t)(number))
#define NUMBER(element) (element)
#include "differential/slices_of_type.h"

typedef struct Triple {
    int64_t a, b, c;
} Triple;

GO_SLICE(Triples, Triple);
#define Name Triples
#define ELEMENT(number) ((Triple){number, 0, number})
#define NUMBER(element) (((element).a + (element).c) / 2)
#include "differential/slices_of_type.h"

/* As wide as Go's pointers on every platform. */
GO_SLICE_WITH(Pointers, int64_t, GO_GROWTH_1_22_POINTERS);
#define Name Pointers
#define ELEMENT(number) ((int64_t)(number))
#define NUMBER(element) (element)
#include "differential/slices_of_type.h"

const Group *const slice_groups[] = {&Bytes_group, &Int32s_group, &Triples_group, &Pointers_group};
