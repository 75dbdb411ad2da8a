/* Moving a few bytes faster than a call to memmove. copy.h is for ranges that cannot overlap. */
#ifndef GOBITS_INTERNAL_PLATFORM_MOVE_H
#define GOBITS_INTERNAL_PLATFORM_MOVE_H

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

#endif
