/* Copying a few bytes faster than a call to memcpy or memmove. */
#ifndef GOBITS_INTERNAL_PLATFORM_COPY_H
#define GOBITS_INTERNAL_PLATFORM_COPY_H

#include <gobits/internal/platform/compiler.h>

/*
 * gcc warns that the wider moves below would overrun a small array, though they are never taken for
 * one. GO_FORGET_ORIGIN_ hides from it which object a pointer points into.
 */
#if GO_GNU_ && !defined(__clang__)
#define GO_IS_CONSTANT_(value) __builtin_constant_p(value)
#define GO_FORGET_ORIGIN_(ptr) __asm__("" : "+r"(ptr))
#else
#define GO_IS_CONSTANT_(value) false
#define GO_FORGET_ORIGIN_(ptr) ((void)0)
#endif

/* Moves from `width` to twice `width` bytes, as a head and a tail that may overlap. */
GO_INLINE_ void go_move_ends_(void *to, const void *from, size_t size, size_t width) {
    char head[16], tail[16];
    memcpy(head, from, width);
    memcpy(tail, (const char *)from + size - width, width);
    memcpy(to, head, width);
    memcpy((char *)to + size - width, tail, width);
}

/* memmove, with no call for the few bytes that most appends add. The ranges may overlap. */
GO_INLINE_ void go_move_(void *to, const void *from, size_t size) {
    if (!GO_IS_CONSTANT_(size)) {
        GO_FORGET_ORIGIN_(to);
        GO_FORGET_ORIGIN_(from);
    }
    if (size > 32)
        memmove(to, from, size);
    else if (size >= 16)
        go_move_ends_(to, from, size, 16);
    else if (size >= 8)
        go_move_ends_(to, from, size, 8);
    else if (size >= 4)
        go_move_ends_(to, from, size, 4);
    else if (size >= 2)
        go_move_ends_(to, from, size, 2);
    else if (size)
        go_move_ends_(to, from, size, 1);
}

/*
 * memcpy for a size that is usually small and hard to predict, such as that of a word. Any size is
 * correct, and with a size of 0 either pointer may be NULL. The two ranges must not overlap.
 *
 * memcpy picks its method by the size, and a wrong guess at that branch costs more than the copy.
 * Here every size from 4 to 16 takes the same four moves of four bytes, which cover one another as
 * much as they need to: one at each end, and two that lie 4 bytes further in if the size allows.
 */
GO_INLINE_ void go_copy_short_(void *destination, const void *source, size_t size) {
    char *to = (char *)destination;
    const char *from = (const char *)source;
    if (!GO_IS_CONSTANT_(size)) {
        GO_FORGET_ORIGIN_(to);
        GO_FORGET_ORIGIN_(from);
    }
    if (GO_LIKELY_(size - 4 <= 12)) {
        size_t inset = size / 8 * 4, last = size - 4;
        memcpy(to, from, 4);
        memcpy(to + inset, from + inset, 4);
        memcpy(to + last - inset, from + last - inset, 4);
        memcpy(to + last, from + last, 4);
    } else if (size > 32) {
        memcpy(to, from, size);
    } else if (size > 16) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
}

#endif
