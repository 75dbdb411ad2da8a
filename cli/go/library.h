/*
 * The part of Go's standard library that programs may use. Each *member* is a piece of Go:
 *
 *     "func(s string) int"             a function in C, its `native`
 *     "func(s S) int { return ... }"   a function in Go
 *     "type struct{ ... }"             a type; the members `package.Type.Name` are its methods
 *     "1<<63 - 1"                      a constant
 *
 * A function is generic if the type of its first parameter is one of the names below. It is checked
 * anew at each use, with these bound. U is the type of the second argument, and F that of its
 * elements or values.
 *
 *     S   a slice of E            Q   a func(yield func(E) bool), or of K and V
 *     M   a map from K to V       T   any type
 *
 * Members whose names begin in lower case serve only other members.
 */
#ifndef CLI_GO_LIBRARY_H
#define CLI_GO_LIBRARY_H

#include "type.h"

typedef struct Member {
    const char *name; /* with its package's: "utf8.RuneLen" */
    const char *source;
    void (*native)(Call *call);
} Member;

/* Each ends with a NULL name. */
extern const Member fmt_members[], strings_members[], slices_members[], number_members[],
    reflect_members[];

#endif
