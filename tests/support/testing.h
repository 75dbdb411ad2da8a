/* What every test includes: cmocka, the library, seeded random numbers and panic assertions. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <gobits.h>

GO_BEGIN_C_
#include <cmocka.h>

/* Initializes a struct. C++ warns of {0}, and C11 has no {}. */
#ifdef __cplusplus
#define ALL_ZERO                                                                                   \
    {}
#else
#define ALL_ZERO                                                                                   \
    { 0 }
#endif

#define TEST(name) static void name(GO_UNUSED_ void **state)
#define COUNT_OF(array) ((ptrdiff_t)(sizeof(array) / sizeof((array)[0])))

/* The next number of the sequence that starts at *seed. */
uint64_t test_random(uint64_t *seed);

/* The last panic that catch_panic caught. */
typedef struct CaughtPanic {
    bool happened;
    GoPanicKind kind;
    char message[256];
    jmp_buf resume;
} CaughtPanic;
extern CaughtPanic caught_panic;

void start_catching_panics(void);

/* Runs a statement, and records in caught_panic whether and how it panicked. */
#define catch_panic(...)                                                                           \
    do {                                                                                           \
        start_catching_panics();                                                                   \
        if (!setjmp(caught_panic.resume)) {                                                        \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
        go_set_panic_handler(NULL);                                                                \
    } while (0)

#define assert_panics(expected_kind, expected_message, ...)                                        \
    do {                                                                                           \
        catch_panic(__VA_ARGS__);                                                                  \
        assert_string_equal(caught_panic.message, expected_message);                               \
        assert_int_equal(caught_panic.kind, expected_kind);                                        \
    } while (0)

#define assert_out_of_memory(...)                                                                  \
    assert_panics(GO_PANIC_OUT_OF_MEMORY, "out of memory", __VA_ARGS__)

GO_END_C_

#ifdef __MINGW32__ /* its isnan and signbit pass a double to their unchosen float versions */
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#endif

/* Tests call functions for their panics. tests/compile_fail checks the warning itself. */
#if GO_GNU_
#pragma GCC diagnostic ignored "-Wunused-result"
#endif

/* gcc cannot tell that no test reads a variable that it changed between setjmp and longjmp. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

#endif
