/**
 * @file
 * Slices: views of an array with a length and a capacity, which `append` grows as Go does.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 *
 * int main(void) {
 *     GoArena *arena = go_arena_new(NULL);
 *     Ints squares = {0};
 *     for (int i = 0; i < 10; i++)
 *         squares = Ints_append(arena, squares, i * i);
 *     printf("%d\n", *Ints_at(Ints_slice(squares, 2, 5), 1));
 *     go_arena_free(arena);
 * }
 * ```
 *
 * A slice never owns its elements and is never freed: it lives as long as the arena, array or vec
 * that holds them. Growing leaves the old array in the arena, so large data belongs in a vec.
 */
#ifndef GOBITS_SLICE_H
#define GOBITS_SLICE_H

#include <gobits/internal/platform/list.h>
#include <gobits/internal/slice/core.h>
#include <gobits/internal/slice/declare.h>

/**
 * Declares `Name` as Go's `[]T`: `struct { T *ptr; ptrdiff_t len, cap; }`, passed by value. `{0}`
 * is nil, and `s.ptr == NULL` tests for it. `s.ptr[i]` is the unchecked form of indexing. A `const`
 * on `T` lets a slice view constants; it does not stop the functions below from writing.
 * In C++, `T` must be plain data, which copying its bytes copies: `std::string` does not compile.
 *
 * | Function | Go | Contract |
 * |---|---|---|
 * | `Name Name_make(arena, len, cap)` | `make([]T, len, cap)` | Zeroed to `cap`; never nil. |
 * | `Name Name_from(T *ptr, len)` | `unsafe.Slice(ptr, len)` | Borrows the elements. |
 * | `T *Name_at(s, i)` | `&s[i]` | |
 * | `Name Name_slice(s, lo, hi)` | `s[lo:hi]` | Shares storage; `hi` may reach `cap`. |
 * | `Name Name_slice3(s, lo, hi, max)` | `s[lo:hi:max]` | Shares storage. |
 * | `Name Name_append(arena, s, T x)` | `append(s, x)` | See below. |
 * | `Name Name_append_slice(arena, s, t)` | `append(s, t...)` | `t` may overlap `s`. |
 * | `ptrdiff_t Name_copy(dst, src)` | `copy(dst, src)` | They may overlap. |
 * | `void Name_clear(s)` | `clear(s)` | Zeroes `len` elements. |
 *
 * An append that fits writes into the spare capacity, where other slices can see it, and does not
 * use the arena. One that does not fit copies to new storage in the arena, with a zeroed tail; the
 * old array stays valid and unchanged. No operation invalidates a slice or a pointer.
 *
 * Each panics where Go does, with Go's text, and when out of memory. `Name_try_make`,
 * `Name_try_append` and `Name_try_append_slice` take a last argument `Name *out`. With no memory,
 * or a size past the limit of 2^48 bytes (`PTRDIFF_MAX` on a 32-bit platform), they return false
 * and change nothing.
 */
#define GO_SLICE(Name, T) GO_SLICE_WITH(Name, T, GO_GROWTH_1_18)

/** As GO_SLICE(), with the capacities of another GoGrowth rule. */
#define GO_SLICE_WITH(Name, T, growth)                                                             \
    GO_SLICE_TYPE(Name, T);                                                                        \
    GO_SLICE_FUNCS_WITH(Name, T, growth)

/** The first half of GO_SLICE(), for recursive types: `T` may still be incomplete. */
#define GO_SLICE_TYPE(Name, T)                                                                     \
    GO_MARK_SLICE_(Name);                                                                          \
    typedef GO_TYPEOF_(T) Name##_elem_;                                                            \
    typedef struct Name {                                                                          \
        Name##_elem_ *ptr;                                                                         \
        ptrdiff_t len, cap;                                                                        \
    } Name

/** The second half of GO_SLICE(), once `T` is complete. */
#define GO_SLICE_FUNCS(Name, T) GO_SLICE_FUNCS_WITH(Name, T, GO_GROWTH_1_18)

/** The second half of GO_SLICE_WITH(). */
#define GO_SLICE_FUNCS_WITH(Name, T, growth)                                                       \
    GO_ONLY_ONCE_(Name, GO_SLICE)                                                                  \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    typedef GO_TYPEOF_(T) Name##_elem_; /* an error unless T is the type first given */            \
    GO_STATIC_ASSERT_(GO_IS_PLAIN_DATA_(Name##_elem_),                                             \
                      #Name ": elements are copied as bytes, so they must be plain data");         \
    static const GoSliceType_ Name##_type_ GO_UNUSED_ = {sizeof(Name##_elem_),                     \
                                                         GO_ALIGNOF_(Name##_elem_), growth};       \
    GO_INLINE_ GoRawSlice_ Name##_raw_(Name s_) {                                                  \
        return go_slice_raw_((void *)s_.ptr, s_.len, s_.cap);                                      \
    }                                                                                              \
    GO_INLINE_ Name Name##_typed_(GoRawSlice_ raw_) {                                              \
        Name s_ = {(Name##_elem_ *)raw_.ptr, raw_.len, raw_.cap};                                  \
        return s_;                                                                                 \
    }                                                                                              \
    GO_SLICE_VIEW_FUNCS_(Name, Name##_elem_)                                                       \
    GO_SLICE_ARENA_FUNCS_(Name, Name##_elem_)                                                      \
    GO_END_DECL_

/**
 * Declares `Name` as a second name for the slice type `Slice`, whose functions follow another
 * GoGrowth rule. The two are one C type, so a value passes freely between their functions. After
 * `GO_SLICE_AS(Strings, GoStrSlice, GO_GROWTH_1_22_POINTERS)`, `Strings_append` gives the
 * capacities of a `[]string` in Go 1.22 and later; `GoStrSlice_append` gives those of Go 1.18
 * to 1.21.
 */
#define GO_SLICE_AS(Name, Slice, growth)                                                           \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_MARK_SLICE_(Name);                                                                          \
    typedef Slice Name;                                                                            \
    GO_SLICE_FUNCS_WITH(Name, Slice##_elem_, growth)

/**
 * Go's `for _, v := range s`, before a statement or block. It declares `v`, a copy of each element
 * in turn. `s` is evaluated once, and `break` and `continue` work as usual. `s` may be a vec too,
 * which must then keep its block and its elements until the loop ends. For a string, which does not
 * compile here, use go_str_range().
 */
#define GO_FOR_EACH(v, s)                                                                          \
    for (GO_TYPEOF_VALUE_(s) v##_of_ = (s), *v##_running_ = &v##_of_; v##_running_;                \
         v##_running_ = NULL)                                                                      \
        for (ptrdiff_t v##_index_ =                                                                \
                 (GO_REQUIRE_NO_STRING_(sizeof v##_of_ >= sizeof(GoRawSlice_)), 0);                \
             v##_running_; v##_running_ = NULL)                                                    \
            for (GO_VARIABLE_LIKE_(*v##_of_.ptr) v;                                                \
                 v##_index_ < v##_of_.len && ((void)(v = v##_of_.ptr[v##_index_]), true);          \
                 v##_index_++)

/**
 * Go's `[]T{a, b, c}`, with at least one element. The elements are on the stack, and last to the
 * end of the enclosing block; to keep them longer, use GO_APPEND() on a nil slice. In C++ their
 * space is held until the function returns, so keep this out of long loops there. With tcc the list
 * must not end in a comma.
 */
#define GO_SLICE_OF(Name, ...) GO_SLICE_LIST_(Name, GO_LITERAL_, __VA_ARGS__)

/** Go's `append(s, a, b, c)`, which grows at most once. As `Name_append_slice`. */
#define GO_APPEND(Name, arena, s, ...)                                                             \
    Name##_append_slice(arena, s, GO_SLICE_LIST_(Name, GO_TEMPORARY_, __VA_ARGS__))

/* Parameters end in `_` so that they shadow none of the user's names. */

#define GO_SLICE_VIEW_FUNCS_(Name, T)                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_from(T *ptr_, ptrdiff_t len_) {                              \
        return Name##_typed_(go_slice_from_(&Name##_type_, (void *)ptr_, len_));                   \
    }                                                                                              \
    GO_FUNC_ T *Name##_at(Name s_, ptrdiff_t i_) {                                                 \
        go_check_index_(i_, s_.len);                                                               \
        return s_.ptr + i_;                                                                        \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_slice(Name s_, ptrdiff_t lo_, ptrdiff_t hi_) {               \
        return Name##_typed_(                                                                      \
            go_slice2_(&Name##_type_, Name##_raw_(s_), lo_, hi_, GO_LIMIT_CAPACITY_));             \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_slice3(Name s_, ptrdiff_t lo_, ptrdiff_t hi_,                \
                                             ptrdiff_t max_) {                                     \
        return Name##_typed_(                                                                      \
            go_slice3_(&Name##_type_, Name##_raw_(s_), lo_, hi_, max_, GO_LIMIT_CAPACITY_));       \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_copy(Name dst_, Name src_) {                                         \
        return go_slice_copy_(&Name##_type_, Name##_raw_(dst_), Name##_raw_(src_));                \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name s_) {                                                          \
        go_slice_zero_(&Name##_type_, (void *)s_.ptr, 0, s_.len);                                  \
    }

#define GO_SLICE_ARENA_FUNCS_(Name, T)                                                             \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make(GoArena *arena_, ptrdiff_t len_, ptrdiff_t cap_) {      \
        void *ptr_ = go_slice_allocate_(&Name##_type_, arena_, len_, cap_, GO_OR_PANIC_);          \
        return Name##_typed_(go_slice_raw_(ptr_, len_, cap_));                                     \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make(GoArena *arena_, ptrdiff_t len_, ptrdiff_t cap_, Name *out_) {   \
        void *ptr_ = go_slice_allocate_(&Name##_type_, arena_, len_, cap_, GO_OR_REPORT_);         \
        if (ptr_)                                                                                  \
            *out_ = Name##_typed_(go_slice_raw_(ptr_, len_, cap_));                                \
        return ptr_ != NULL;                                                                       \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_append(GoArena *arena_, Name s_, T x_) {                     \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        go_slice_make_room_(&Name##_type_, arena_, &raw_, 1, GO_OR_PANIC_);                        \
        ((GO_UNQUALIFIED_(T) *)raw_.ptr)[raw_.len++] = x_; /* if T is an array, use GO_ARRAY */    \
        return Name##_typed_(raw_);                                                                \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_append(GoArena *arena_, Name s_, T x_, Name *out_) {                  \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        if (!go_slice_make_room_(&Name##_type_, arena_, &raw_, 1, GO_OR_REPORT_))                  \
            return false;                                                                          \
        ((GO_UNQUALIFIED_(T) *)raw_.ptr)[raw_.len++] = x_;                                         \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }                                                                                              \
    GO_SLICE_TWINS_(Name, append_slice, go_slice_append_, (, Name t_), t_.ptr, t_.len, )

/*
 * Name_verb and Name_try_verb, which take an arena, a slice and `parameters`, each of those after a
 * comma. The arguments for `core` follow, each before a comma.
 */
#define GO_SLICE_TWINS_(Name, verb, core, parameters, ...)                                         \
    GO_MUST_USE_ GO_FUNC_ Name Name##_##verb(GoArena *arena_, Name s_ GO_UNWRAP_ parameters) {     \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        core(&Name##_type_, arena_, &raw_, __VA_ARGS__ GO_OR_PANIC_);                              \
        return Name##_typed_(raw_);                                                                \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_##verb(GoArena *arena_, Name s_ GO_UNWRAP_ parameters, Name *out_) {  \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        if (!core(&Name##_type_, arena_, &raw_, __VA_ARGS__ GO_OR_REPORT_))                        \
            return false;                                                                          \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }

/** Go's `[]byte`, with the functions of GO_SLICE(). */
GO_SLICE(GoByteSlice, uint8_t);

#endif
