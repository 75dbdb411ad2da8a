/**
 * @file
 * Options of the declaring macros. Each wraps one argument, so they combine freely with each other
 * and with every form of key.
 */
#ifndef GOBITS_OPTIONS_H
#define GOBITS_OPTIONS_H

#include <gobits/internal/options.h>

/**
 * `GO_OWNED(T, drop)` or `GO_OWNED(T, drop, copy)`: the container owns what its items point to. It
 * stands for the value type in GO_MAP() and its other forms, and for the slice type in GO_VEC().
 * With `Item` for the type of a value or element, the two are functions of exactly these types:
 *
 *     void drop(Item *item);
 *     bool copy(const GoAlloc *alloc, Item from, Item *out);
 *
 * So a container's own `Name_free` serves as `drop`, and its `Name_try_clone` as `copy`.
 *
 * `drop` runs once for each item that is overwritten, deleted, cleared, truncated or freed, and
 * never for one that is taken, popped or moved by growth. It must accept an item of all zeros,
 * return normally, and leave alone the container that calls it.
 *
 * Passing an item to the container hands it over, unless the call fails: after a panic, or when a
 * `try_` form returns false, it is still the caller's. Whatever gives an item without removing it
 * only lends it.
 *
 * `copy` returns false when out of memory, having kept nothing. Without it, the container cannot be
 * cloned: the call is a compile error, or with an older compiler a panic.
 */
#define GO_OWNED(T, ...) (T, __VA_ARGS__)

/**
 * Stands for the name in a declaration that many files include. The type's larger functions are
 * then only declared, and are compiled once, in the source file that has the matching `_DEFINE`:
 *
 *     GO_MAP(GO_EXTERN(Counts), GoStr, int);    // in counts.h
 *     GO_MAP_DEFINE(Counts);                    // in counts.c
 *
 * Those functions have C linkage and start with the name, so it must be unique in the program.
 */
#define GO_EXTERN(Name) (Name)

#endif
