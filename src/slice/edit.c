/* The edits of Go's slices package that may allocate, and rotation. */
#include <gobits/internal/slice/edit.h>

#define ROTATE_BUFFER_SIZE ((size_t)2048)
#define REPEAT_STEP_MAX ((size_t)8192)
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

/* Replaces s[lo:hi] in new storage. The old storage, which `from` may be in, is only read. */
static bool splice_into_new(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t lo,
                            ptrdiff_t hi, const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    ptrdiff_t after = s->len - hi, added = n <= PTRDIFF_MAX - after ? n + after : PTRDIFF_MAX;
    GoStorage_ grown = go_slice_grow_(type, arena, s->ptr, lo, s->cap, added, on_failure);
    if (!grown.ptr)
        return false;
    go_move_(go_element_(type, grown.ptr, lo), from, (size_t)n * type->size);
    if (after)
        memcpy(go_element_(type, grown.ptr, lo + n), go_element_(type, s->ptr, hi),
               (size_t)after * type->size);
    *s = go_slice_raw_(grown.ptr, lo + added, grown.cap);
    return true;
}

/* Replaces s[lo:hi] by n elements, more than it has. `from` may be anywhere, in s too. */
static bool splice_longer(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t lo,
                          ptrdiff_t hi, const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    ptrdiff_t more = n - (hi - lo);
    GO_ASSERT_(more > 0);
    if (!go_slice_fits_(s, more))
        return splice_into_new(type, arena, s, lo, hi, from, n, on_failure);

    /* The tail, s[hi:], must move up by `extra` bytes. */
    char *gap = go_element_(type, s->ptr, lo), *tail = go_element_(type, s->ptr, hi);
    size_t gap_size = (size_t)(tail - gap), extra = (size_t)more * type->size;
    size_t tail_size = (size_t)(s->len - hi) * type->size;
    const char *source = from;
    if (!go_bytes_overlap_(source, gap_size + extra, tail, tail_size + extra)) {
        memmove(tail + extra, tail, tail_size);
        go_move_(gap, source, gap_size + extra);
    } else {
        /*
         * That would overwrite the source. So its start goes into the gap and its end behind the
         * tail, in the order that reads each part before it is written, and a rotation follows.
         */
        bool starts_past_gap = (uintptr_t)source >= (uintptr_t)gap;
        if (starts_past_gap)
            memmove(gap, source, gap_size);
        memmove(tail + tail_size, source + gap_size, extra);
        if (!starts_past_gap)
            memmove(gap, source, gap_size);
        go_rotate_bytes_(tail, tail_size, extra);
    }
    s->len += more;
    return true;
}

bool go_slice_insert_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t index,
                      const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    go_check_slice_(index, s->len, s->cap, GO_LIMIT_CAPACITY_);
    return n <= 0 || splice_longer(type, arena, s, index, index, from, n, on_failure);
}

bool go_slice_replace_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t lo,
                       ptrdiff_t hi, const void *from, ptrdiff_t n, GoOnFailure_ on_failure) {
    /* Go checks s[lo:hi], and then s[hi:]. */
    go_check_slice_(lo, hi, s->cap, GO_LIMIT_CAPACITY_);
    go_check_slice_(hi, s->len, s->cap, GO_LIMIT_CAPACITY_);
    if (n > hi - lo)
        return splice_longer(type, arena, s, lo, hi, from, n, on_failure);
    if (n > 0)
        go_move_(go_element_(type, s->ptr, lo), from, (size_t)n * type->size);
    *s = go_slice_drop_tail_(type, *s, go_slice_close_gap_(type, s->ptr, s->len, lo + n, hi));
    return true;
}

/* A slice that is empty but not nil. It points into no array, so under a collector it keeps none.
 */
static GoRawSlice_ empty_slice(const GoSliceType_ *type) {
    static char nothing;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is aligned, and never read or written */
    return go_slice_raw_((void *)GO_ROUND_UP_((uintptr_t)&nothing, type->align), 0, 0);
}

bool go_slice_clone_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s,
                     GoOnFailure_ on_failure) {
    GoRawSlice_ clone = s->ptr ? empty_slice(type) : go_slice_raw_(NULL, 0, 0);
    if (!go_slice_append_(type, arena, &clone, s->ptr, s->len, on_failure))
        return false;
    *s = clone;
    return true;
}

bool go_slice_repeat_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, ptrdiff_t count,
                      GoOnFailure_ on_failure) {
    if (count < 0)
        go_panic_(GO_PANIC_SIZE, "cannot be negative");
    if (!s->len || !count) {
        *s = empty_slice(type);
        return true;
    }
    if (count > PTRDIFF_MAX / s->len) {
        if (on_failure == GO_OR_REPORT_)
            return false;
        go_panic_(GO_PANIC_SIZE, "the result of (len(x) * count) overflows");
    }
    ptrdiff_t len = s->len * count;
    char *ptr = go_slice_take_(type, arena, len, len, on_failure);
    if (!ptr)
        return false;
    /* What is done so far is copied to double it, until the copies would outgrow the cache. */
    size_t total = (size_t)len * type->size, done = (size_t)s->len * type->size;
    memcpy(ptr, s->ptr, done);
    for (size_t step = done; done < total; done += step) {
        if (done <= REPEAT_STEP_MAX)
            step = done;
        memcpy(ptr + done, ptr, step < total - done ? step : total - done);
    }
    *s = go_slice_raw_(ptr, len, len);
    return true;
}

/* Typed slices all have the layout of a raw one, but C allows that to be read only as bytes. */
static GoRawSlice_ part_at(const void *parts, ptrdiff_t i) {
    GoRawSlice_ part;
    memcpy(&part, (const char *)parts + (size_t)i * sizeof part, sizeof part);
    return part;
}

bool go_slice_concat_(const GoSliceType_ *type, GoArena *arena, GoRawSlice_ *s, const void *parts,
                      ptrdiff_t n, GoOnFailure_ on_failure) {
    if (n < 0)
        go_panic_(GO_PANIC_SIZE, "cannot be negative");
    ptrdiff_t len = 0;
    for (ptrdiff_t i = 0; i < n; i++) {
        if (part_at(parts, i).len > PTRDIFF_MAX - len) {
            if (on_failure == GO_OR_REPORT_)
                return false;
            go_panic_(GO_PANIC_SIZE, "len out of range");
        }
        len += part_at(parts, i).len;
    }
    GoRawSlice_ whole = go_slice_raw_(NULL, 0, 0);
    if (!go_slice_make_room_(type, arena, &whole, len, on_failure))
        return false;
    for (ptrdiff_t i = 0; whole.len < len; i++) {
        GoRawSlice_ part = part_at(parts, i);
        go_move_(go_element_(type, whole.ptr, whole.len), part.ptr, (size_t)part.len * type->size);
        whole.len += part.len;
    }
    *s = whole;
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
