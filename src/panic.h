/* What the library's own sources may ask of panics. */
#ifndef GOBITS_SRC_PANIC_H
#define GOBITS_SRC_PANIC_H

#include <gobits/panic.h>

/*
 * Sets the one function that a panicking thread calls before the user's handler, which may not
 * return. It is set at run time so that a program without sync maps links none of their code.
 * Each copy of the library that shares the handler has its own, until it is unloaded.
 */
void go_before_panic_handler_(void (*clean_up)(void));

#endif
