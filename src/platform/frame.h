/* GO_THIS_FRAME_() is an address in the stack frame of its function. A callee's is lower. */
#ifndef GOBITS_SRC_PLATFORM_FRAME_H
#define GOBITS_SRC_PLATFORM_FRAME_H

#include <gobits/internal/platform/compiler.h>

/* AddressSanitizer may keep variables off the stack, and WebAssembly has no frame without one. */
#if GO_GNU_ && !defined(__wasm__)
#define GO_THIS_FRAME_() ((uintptr_t)__builtin_frame_address(0))
#else
#define GO_THIS_FRAME_() ((uintptr_t) & (volatile char){0})
#endif

#endif
