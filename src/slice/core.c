/* The slow paths of slices: everything that takes storage from an arena. */
#include <gobits/internal/slice/core.h>

static void *take_elements(const GoSliceType_ *type, GoArena *arena, ptrdiff_t cap,
                           GoOnFailure_ on_failure) {
    void *ptr = go_arena_take_(arena, (size_t)cap * type->size, type->align);
    if (!ptr && on_failure == GO_OR_PANIC_)
        go_panic_out_of_memory_();
    return ptr;
}

void *go_slice_take_(const GoSliceType_ *type, GoArena *arena, ptrdiff_t len, ptrdiff_t cap,
                     GoOnFailure_ on_failure) {
    ptrdiff_t limit = go_max_elements_(type->size);
    bool misuse = len < 0 || cap < len;
    if (misuse || cap > limit) {
        if (!misuse && on_failure == GO_OR_REPORT_)
            return NULL;
        go_panic_(GO_PANIC_SIZE, "runtime error: makeslice: %s out of range",
                  len < 0 || len > limit ? "len" : "cap");
    }
    return take_elements(type, arena, cap, on_failure);
}

void *go_slice_allocate_(const GoSliceType_ *type, GoArena *arena, ptrdiff_t len, ptrdiff_t cap,
                         GoOnFailure_ on_failure) {
    void *ptr = go_slice_take_(type, arena, len, cap, on_failure);
    if (ptr)
        go_slice_zero_(type, ptr, 0, cap);
    return ptr;
}

GoStorage_ go_slice_grow_(const GoSliceType_ *type, GoArena *arena, const void *ptr, ptrdiff_t len,
                          ptrdiff_t cap, ptrdiff_t added, GoOnFailure_ on_failure) {
    GoStorage_ grown = {NULL, -1};
    if (added <= PTRDIFF_MAX - len)
        grown.cap = go_grow_cap_or_none_(type->growth, type->size, cap, len + added);
    if (grown.cap < 0) {
        if (on_failure == GO_OR_PANIC_)
            go_panic_grow_();
        return grown;
    }
    grown.ptr = take_elements(type, arena, grown.cap, on_failure);
    if (grown.ptr) {
        if (len)
            go_move_(grown.ptr, ptr, (size_t)len * type->size);
        go_slice_zero_(type, grown.ptr, len + added, grown.cap);
    }
    return grown;
}

void go_panic_slice_from_(bool is_nil, ptrdiff_t len) {
    if (is_nil && len > 0)
        go_panic_(GO_PANIC_MISUSE, "runtime error: unsafe.Slice: ptr is nil and len is not zero");
    go_panic_(GO_PANIC_SIZE, "runtime error: unsafe.Slice: len out of range");
}
