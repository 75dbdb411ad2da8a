/**
 * @file
 * Panics: what happens on misuse and when memory runs out.
 *
 * The checks are always on, under `NDEBUG` too, and the texts are those of Go 1.23. An operation
 * panics before it changes anything, so a handler may `longjmp` out and go on using the container.
 */
#ifndef GOBITS_PANIC_H
#define GOBITS_PANIC_H

#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_

/** Why the library panicked. Later releases may add kinds. */
typedef enum GoPanicKind {
    GO_PANIC_BOUNDS = 1,    /**< An index or a slice bound is out of range. */
    GO_PANIC_SIZE,          /**< A length or capacity is negative or past the limit. */
    GO_PANIC_NIL_MAP,       /**< A write to a nil map. */
    GO_PANIC_OUT_OF_MEMORY, /**< The allocator returned NULL. */
    GO_PANIC_CONCURRENT,    /**< A map was used during a write. Its contents are not reliable. */
    GO_PANIC_MISUSE         /**< Another broken contract, which the message names. */
} GoPanicKind;

/**
 * Receives a panic on the thread that caused it. `message` lives only during the call.
 * The handler may exit or `longjmp`. If it returns, the library prints the message and aborts.
 */
typedef void (*GoPanicHandler)(GoPanicKind kind, const char *message);

/**
 * Sets the handler of the whole process and returns the one before it.
 * NULL stands for the default, which prints the message to standard error and aborts.
 *
 * A plugin with its own copy of the library has its own handler, for panics in its own code. If the
 * host exports its symbols, as with `-rdynamic`, or both use the shared library, they have one.
 */
GO_API_ GoPanicHandler go_set_panic_handler(GoPanicHandler handler);

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_(GoPanicKind kind, const char *format, ...)
    GO_PRINTF_(2, 3);
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_out_of_memory_(void);

/*
 * States one of the library's own invariants. It is checked only where GO_ASSERTIONS is defined, as
 * it is in the tests. Checks on the caller are panics, and are always on.
 */
GO_API_ GO_COLD_ GO_NORETURN_ void go_assertion_failed_(const char *condition, const char *file,
                                                        int line);
#ifdef GO_ASSERTIONS
#define GO_ASSERT_(condition)                                                                      \
    ((condition) ? (void)0 : go_assertion_failed_(#condition, __FILE__, __LINE__))
#else
#define GO_ASSERT_(condition) ((void)sizeof(!(condition)))
#endif

/* Turns the result of a try_ form that only memory can fail into that of its twin. */
GO_INLINE_ void go_must_(bool succeeded) {
    if (GO_UNLIKELY_(!succeeded))
        go_panic_out_of_memory_();
}

/* The same for a result that is NULL when out of memory. */
GO_INLINE_ void *go_must_have_(void *result) {
    go_must_(result != NULL);
    return result;
}

GO_END_C_

#endif
