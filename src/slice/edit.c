/* Insertion, cloning and reserving, as in Go's slices package, and rotation. */
#include <gobits/internal/slice/edit.h>

#define ROTATE_BUFFER_SIZE ((size_t)2048)
#define SWAP_STEP ((size_t)32)

static void swap_bytes(char *a, char *b, size_t size) {
    for (; size >= SWAP_STEP; size -= SWAP_STEP, a += SWAP_STEP, b += SWAP_STEP) {
        char held[SWAP_STEP];
        memcpy(held, a, SWAP_STEP);
        memcpy(a, b, SWAP_STEP);
        memcpy(b, held, SWAP_STEP);
    }
    while (size--) {
        char held = a[size];
        a[size] = b[size];
        b[size] = held;
    }
}

void go_rotate_bytes_(void *ptr, size_t left, size_t right) {
    char buffer[ROTATE_BUFFER_SIZE], *start = ptr;
    /* Each swap puts as many bytes as the shorter side has into their final place. */
    while (left > sizeof buffer && right > sizeof buffer) {
        if (left <= right) {
            swap_bytes(start, start + left, left);
            start += left;
            right -= left;
        } else {
            left -= right;
            swap_bytes(start + left, start + left + right, right);
        }
    }
    if (!left || !right)
        return;
    if (left <= right) {
        memcpy(buffer, start, left);
        memmove(start, start + left, right);
        memcpy(start + right, buffer, left);
    } else {
        memcpy(buffer, start + left, right);
        memmove(start + right, start, left);
        memcpy(start, buffer, right);
    }
}

static bool bytes_overlap(const void *a, size_t a_size, const void *b, size_t b_size) {
    return (uintptr_t)a - (uintptr_t)b < b_size || (uintptr_t)b - (uintptr_t)a < a_size;
}

bool go_slice_insert_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t index,
                      const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    go_check_slice_(index, s->len, s->cap, GO_LIMIT_CAPACITY_);
    if (n <= 0)
        return true;
    if (!go_slice_make_room_(type, arena, s, n, on_failure))
        return false;
    char *at = go_element_(type, s->ptr, index);
    size_t after = (size_t)(s->len - index) * type->size, added = (size_t)n * type->size;
    if (bytes_overlap(from, added, at, after + added)) {
        memmove(at + after, from, added);
        go_rotate_bytes_(at, after, added);
    } else {
        memmove(at + added, at, after);
        memcpy(at, from, added);
    }
    s->len += n;
    return true;
}

bool go_slice_clone_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                     GoOnFailure_ on_failure) {
    GoRawSlice_ clone = go_slice_raw_(s->ptr, 0, 0);
    if (!go_slice_append_(type, arena, &clone, s->ptr, s->len, on_failure))
        return false;
    *s = clone;
    return true;
}

bool go_slice_reserve_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t n,
                       GoOnFailure_ on_failure) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "cannot be negative");
    ptrdiff_t missing = n - (s->cap - s->len);
    if (missing <= 0)
        return true;
    /* Go carries the spare capacity over, with whatever it holds. */
    GoRawSlice_ whole = go_slice_raw_(s->ptr, s->cap, s->cap);
    if (!go_slice_make_room_(type, arena, &whole, missing, on_failure))
        return false;
    go_slice_zero_(type, whole.ptr, whole.len, whole.len + missing);
    *s = go_slice_raw_(whole.ptr, s->len, whole.cap);
    return true;
}
