/* The element types of trace/slices.go. */
#include <gobits/priority_queue.h>

#include "differential/replay.h"

#define DECLARE_OPERATIONS(Slice) DECLARE_OPERATIONS_NOW(Slice)
#define DECLARE_OPERATIONS_NOW(Slice)                                                              \
    GO_SLICE_EQUAL(Slice, Slice##_same);                                                           \
    GO_SLICE_SORT(Slice, Slice##_less);                                                            \
    GO_SLICE_SORT_AS(Slice##_roughly, Slice, Slice##_roughly_less);                                \
    GO_ARRAY(Slice##_array, Slice, 8);                                                             \
    GO_VEC(Slice##_vec, Slice);                                                                    \
    GO_PRIORITY_QUEUE(Slice##_queue, Slice##_vec, Slice##_roughly_less)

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
