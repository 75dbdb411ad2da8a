/* The ways in which a user's function may fail to return. */
#ifndef TESTS_SLICE_LEAVING_H
#define TESTS_SLICE_LEAVING_H

#include "ints.h"

typedef enum Way { BY_PANIC, BY_LONGJMP, BY_EXCEPTION, WAYS } Way;

/* C has no exceptions, and panics instead. */
GO_FUNC_ void leave(int way) {
    if (way == BY_LONGJMP) {
        caught_panic.happened = true;
        longjmp(caught_panic.resume, 1);
    }
#ifdef __cplusplus
    if (way == BY_EXCEPTION)
        throw way;
#endif
    (void)Ints_at(Ints_from(NULL, 0), 0);
}

/* Runs a statement. caught_panic.happened then says whether it was left in any way. */
#ifdef __cplusplus
#define catch_leaving(...)                                                                         \
    catch_panic(                                                                                   \
        try { __VA_ARGS__; } catch (int) { caught_panic.happened = true; })
#else
#define catch_leaving catch_panic
#endif

#endif
