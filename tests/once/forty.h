/* Repeats a statement with no loop. */
#ifndef TESTS_ONCE_FORTY_H
#define TESTS_ONCE_FORTY_H

#define TEN(call)                                                                                  \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call;                                                                                          \
    call
#define FORTY(call)                                                                                \
    TEN(call);                                                                                     \
    TEN(call);                                                                                     \
    TEN(call);                                                                                     \
    TEN(call)

#endif
