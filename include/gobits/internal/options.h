/*
 * Reading the options of <gobits/options.h>. An argument with an option expands to a list in
 * parentheses, which no name or type can begin with.
 */
#ifndef GOBITS_INTERNAL_OPTIONS_H
#define GOBITS_INTERNAL_OPTIONS_H

#include <gobits/internal/owner.h>
#include <gobits/internal/signature.h>

#define GO_JOIN_(a, b) GO_JOIN_NOW_(a, b)
#define GO_JOIN_NOW_(a, b) a##b
#define GO_CALL_(macro, ...) macro(__VA_ARGS__)
#define GO_UNPACK_(...) __VA_ARGS__
#define GO_FIRST_(...) GO_FIRST_OF_(__VA_ARGS__, ~)
#define GO_FIRST_OF_(a, ...) a
#define GO_FOURTH_(...) GO_FOURTH_OF_(__VA_ARGS__)
#define GO_FOURTH_OF_(a, b, c, d, ...) d

/* The length of the list, from 1 to 3, or 0 if the argument is no list. */
#define GO_OPTION_LENGTH_(arg) GO_FOURTH_(GO_OPTION_PROBE_ arg, ~, ~, 0, ~)
#define GO_OPTION_PROBE_(...) ~, ~, ~, GO_FOURTH_OF_(__VA_ARGS__, 3, 2, 1, ~)

/*
 * Picks the macro for this argument: `prefix`0_ if it is plain, `prefix`1_ for GO_EXTERN(Name),
 * `prefix`2_ for GO_OWNED(T, drop), and `prefix`3_ for GO_OWNED(T, drop, copy).
 */
#define GO_BY_OPTION_(prefix, arg) GO_JOIN_(GO_JOIN_(prefix, GO_OPTION_LENGTH_(arg)), _)

/* The name or type, without its option. */
#define GO_BARE_(arg) GO_BY_OPTION_(GO_BARE, arg)(arg)
#define GO_BARE0_(arg) arg
#define GO_BARE1_(arg) GO_FIRST_ arg
#define GO_BARE2_(arg) GO_FIRST_ arg
#define GO_BARE3_(arg) GO_FIRST_ arg

/* The initializer of a GoOwner_, after GO_OWNER_FUNCS_ with the same Name and argument. */
#define GO_OWNER_(Name, arg) GO_BY_OPTION_(GO_OWNER, arg)(Name)
/* clang-format off */
#define GO_OWNER0_(Name) {NULL, NULL}
#define GO_OWNER2_(Name) {Name##_drop_, NULL}
#define GO_OWNER3_(Name) {Name##_drop_, Name##_copy_}
/* clang-format on */

/* Marks a function that copies items, so that it is refused if they are owned and have no `copy`.
 */
#define GO_NEEDS_COPY_(arg) GO_BY_OPTION_(GO_NEEDS_COPY, arg)
#define GO_NEEDS_COPY0_
#define GO_NEEDS_COPY2_ GO_REFUSED_("this copies owned items: give GO_OWNED a copy function")
#define GO_NEEDS_COPY3_

/* Wraps the user's functions, as Name_drop_ and Name_copy_. `Item` is a typedef's name. */
#define GO_OWNER_FUNCS_(Name, Item, arg) GO_BY_OPTION_(GO_OWNER_FUNCS, arg)(Name, Item, arg)
#define GO_OWNER_FUNCS0_(Name, Item, arg)
#define GO_OWNER_FUNCS2_(Name, Item, arg) GO_OWNER_CALL_(GO_DROP_FUNC_, Name, Item, GO_UNPACK_ arg)
#define GO_OWNER_FUNCS3_(Name, Item, arg) GO_OWNER_CALL_(GO_COPY_FUNC_, Name, Item, GO_UNPACK_ arg)
#define GO_OWNER_CALL_(macro, ...) macro(__VA_ARGS__)

/* The type must match exactly: C would let `free` take an `Item *`, and free the slot itself. */
#define GO_DROP_FUNC_(Name, Item, T, drop)                                                         \
    GO_STATIC_ASSERT_(GO_IS_FUNCTION_(drop, void (*)(Item *)),                                     \
                      #Name ": " #drop " must be a function void " #drop "(Item *), which takes "  \
                            "the address of one value or element");                                \
    GO_FUNC_ void Name##_drop_(void *item_) {                                                      \
        GO_UNWIND_OWNERS_(drop((Item *)item_))                                                     \
    }

#define GO_COPY_FUNC_(Name, Item, T, drop, copy)                                                   \
    GO_DROP_FUNC_(Name, Item, T, drop)                                                             \
    GO_STATIC_ASSERT_(GO_IS_FUNCTION_(copy, bool (*)(const GoAlloc *, Item, Item *)),              \
                      #Name ": " #copy " must be a function bool " #copy                           \
                            "(const GoAlloc *, Item from, Item *out)");                            \
    GO_FUNC_ bool Name##_copy_(const GoAlloc *alloc_, const void *from_, void *to_) {              \
        GO_UNWIND_OWNERS_(return copy(alloc_, *(const Item *)from_, (Item *)to_))                  \
    }

#endif
