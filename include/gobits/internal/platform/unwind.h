/* Cleaning up after a C++ exception, or a thread's cancellation, in code that is also C. */
#ifndef GOBITS_INTERNAL_PLATFORM_UNWIND_H
#define GOBITS_INTERNAL_PLATFORM_UNWIND_H

#include <gobits/internal/platform/compiler.h>

/*
 * Follows a local variable's name. In a file that is compiled with exceptions, `function` is called
 * with its address when its block is left in any way. In other files it is never called.
 */
#if GO_GNU_ && defined(__EXCEPTIONS)
#define GO_ON_UNWIND_(function) __attribute__((cleanup(function)))
#else
#define GO_ON_UNWIND_(function)
#endif

#endif
