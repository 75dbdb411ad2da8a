/* An owned value: a number on the heap. It counts those that are alive, and can fail to copy. */
#ifndef TESTS_SYNC_BOXES_H
#define TESTS_SYNC_BOXES_H

#include <stdio.h>
#include <stdlib.h>

#include "threads.h"

typedef struct Box {
    int *number; /* NULL in the zero value */
} Box;

static long live_boxes;
static bool copies_fail;

static inline Box box_of(int number) {
    Box box = {(int *)malloc(sizeof(int))};
    *box.number = number;
    shared_add(&live_boxes, 1);
    return box;
}

static inline void drop_box(Box *box) {
    if (box->number)
        shared_add(&live_boxes, -1);
    free(box->number);
}

static inline bool copy_box(const GoAlloc *alloc, Box from, Box *out) {
    check(alloc == go_heap());
    if (!copies_fail)
        *out = box_of(*from.number);
    return !copies_fail;
}

static inline bool same_box(Box a, Box b) {
    return *a.number == *b.number;
}

/* Drops the box, and returns what was in it. */
static inline int unbox(Box box) {
    int number = *box.number;
    drop_box(&box);
    return number;
}

GO_MAP(BoxMap, GoStr, GO_OWNED(Box, drop_box, copy_box));
GO_SYNC_MAP(Boxes, BoxMap);
GO_SYNC_MAP_COMPARE(Boxes, same_box);

typedef struct Name {
    char bytes[64];
} Name;

/* A key of up to 40 bytes that starts with the number. It is a view of *name. */
static inline GoStr name_of(Name *name, int number) {
    snprintf(name->bytes, sizeof name->bytes, "%-*d", number % 40, number);
    return go_str(name->bytes);
}

#endif
