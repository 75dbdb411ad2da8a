/* Views as ranges of addresses. These are integers, since C orders only pointers to one object. */
#ifndef GOBITS_SRC_INSPECT_VIEW_H
#define GOBITS_SRC_INSPECT_VIEW_H

#include <gobits/inspect.h>

/* A view's kind_ when its elements are the bytes of a string. */
#define GO_KIND_TEXT_ 0U

/* The address of element i, for 0 <= i <= cap. */
static inline uintptr_t go_view_address_(const GoView *view, ptrdiff_t i) {
    return (uintptr_t)view->ptr + (size_t)i * view->elem_size;
}

#endif
