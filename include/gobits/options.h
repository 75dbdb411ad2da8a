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
 * stands for the key or value type in GO_MAP(), GO_SET() and their other forms, and for the slice
 * type in GO_VEC() and GO_DEQUE(). With `Item` for the type of a key, value or element, the two are
 * functions of exactly these types:
 *
 *     void drop(Item *item);
 *     bool copy(const GoAlloc *alloc, Item from, Item *out);
 *
 * So a container's own `Name_free` serves as `drop`, and its `Name_try_clone` as `copy`.
 *
 * `drop` runs once for each item that is overwritten, deleted, cleared, truncated or freed, and
 * never for one that is taken, popped or moved by growth. It must accept a zero item. It runs once
 * the item has left the container, so it may use the container, and may panic.
 *
 * Go's `v := m[k]; v = append(v, x); m[k] = v` works as it stands. When an item is overwritten, any
 * vec, deque, buffer or map in it that the new item has in the same field is not freed.
 *
 * Containers may be nested to any depth. Past 256, those inside an item are freed after the item's
 * `drop` has returned.
 *
 * Passing an item to the container hands it over, unless the call fails: after a panic, or when a
 * `try_` form returns false, it is still the caller's. Whatever gives an item without removing it
 * only lends it.
 *
 * `copy` returns false when out of memory, having kept nothing. Without it, the container cannot be
 * cloned: the call is a compile error, or failing that a panic. Containers nested more than 4,000
 * deep (500 in WebAssembly and on Windows) are not copied: the call panics, and its `try_` twin
 * returns false.
 */
#define GO_OWNED(T, ...) (T, __VA_ARGS__)

/**
 * Stands for the name in a declaration that many files include. The type's larger functions are
 * then only declared, and are compiled once, in the source file that has the matching `_DEFINE`:
 *
 *     GO_MAP(GO_EXTERN(Counts), GoStr, int);    // in counts.h
 *     GO_MAP_DEFINE(Counts);                    // in counts.c
 *
 * Those functions have C linkage and start with the name, so it must be unique in the program. If
 * two different types share it, making the one whose definition was not linked panics.
 */
#define GO_EXTERN(Name) (Name)

#endif
