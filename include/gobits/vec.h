/**
 * @file
 * Vecs: the owner's form of `s = append(s, x)`. A vec has one block, which it resizes and frees.
 *
 * ```c
 * #include <gobits.h>
 * #include <stdio.h>
 *
 * GO_SLICE(Ints, int);
 * GO_VEC(IntVec, Ints);
 *
 * int main(void) {
 *     IntVec squares = {0};
 *     for (int i = 0; i < 10; i++)
 *         IntVec_push(&squares, i * i);
 *     printf("%d\n", *IntVec_at(&squares, 3));
 *     IntVec_free(&squares);
 * }
 * ```
 */
#ifndef GOBITS_VEC_H
#define GOBITS_VEC_H

#include <gobits/internal/slice/vec.h>
#include <gobits/options.h>
#include <gobits/slice.h>

/**
 * Declares `Name` as a growable array of the elements `T` of the slice type `Slice`.
 * Its fields `ptr`, `len` and `cap` may be read. `{0}` is an empty vec on the heap. Assigning a vec
 * moves it: use only one of the two afterwards. Every function takes a `Name *` first.
 *
 * | Function | Contract |
 * |---|---|
 * | `void Name_init(v, const GoAlloc *)` | Makes `*v` an empty vec on that allocator. |
 * | `void Name_free(v)` | Frees the block; `*v` is then empty, on the same allocator. |
 * | `T *Name_at(v, i)` | Panics unless 0 <= i < len. |
 * | `Slice Name_view(v)` | The elements, as a slice with cap == len. |
 * | `T Name_pop(v)` | Removes and returns the last element. Panics if there is none. |
 * | `void Name_delete(v, lo, hi)` | Removes `[lo, hi)`. Panics unless 0 <= lo <= hi <= len. |
 * | `void Name_truncate(v, n)` | Keeps the first `n`. Panics unless 0 <= n <= len. |
 * | `void Name_clear(v)` | Removes every element and keeps the block. |
 * | `void Name_push(v, T x)` | Adds `x` at the end, in amortised constant time. |
 * | `void Name_extend(v, Slice s)` | Adds the elements of `s`, which may be a view of `v`. |
 * | `void Name_insert(v, i, T x)` | Adds `x` before element `i`. Panics unless 0 <= i <= len. |
 * | `void Name_reserve(v, n)` | Makes `cap` at least `n`. Panics if `n` is negative. |
 * | `void Name_resize(v, n)` | Makes `len` `n`, adding zeros. Panics if `n` is negative. |
 * | `void Name_shrink(v)` | Makes `cap` equal `len`. |
 *
 * The last six may move the block. That, like `Name_free`, ends the life of every view and element
 * pointer. They panic with no memory, or a size past the limit of GO_SLICE(); their twins
 * `bool Name_try_push(v, x)` and so on return false instead. Either way the vec is as it was.
 *
 * With GO_OWNED(Slice, drop) or GO_OWNED(Slice, drop, copy) for `Slice`, the vec also owns what its
 * elements point to. `Name_free`, `Name_delete`, `Name_truncate`, `Name_clear` and `Name_resize`
 * drop each element that they remove, first to last. `Name_pop` hands its element to the caller.
 * `Name_extend` adds copies, made by `copy` on the vec's allocator, and is refused without `copy`.
 * Such a vec has two more functions, which panic unless 0 <= i < len:
 *
 * | Function | Contract |
 * |---|---|
 * | `void Name_set(v, i, T x)` | Drops element `i`, and puts `x` in its place. |
 * | `T Name_take(v, i)` | Removes element `i`, keeping the order, and hands it to the caller. |
 *
 * With GO_EXTERN(Name) for `Name`, the larger functions are compiled once, by GO_VEC_DEFINE().
 */
#define GO_VEC(Name, Slice)                                                                        \
    GO_VEC_TYPE(Name, Slice);                                                                      \
    GO_VEC_FUNCS(Name, Slice)

/**
 * The first half of GO_VEC(), for recursive types. It needs only GO_SLICE_TYPE(). Options may be
 * given here too, but it is those of GO_VEC_FUNCS() that count.
 */
#define GO_VEC_TYPE(Name, Slice) GO_VEC_TYPE_EXPANDED_(GO_BARE_(Name), GO_BARE_(Slice), Slice)

/** The second half of GO_VEC(), after GO_SLICE_FUNCS() and the declarations of `drop` and `copy`.
 */
#define GO_VEC_FUNCS(Name, Slice)                                                                  \
    GO_VEC_FUNCS_EXPANDED_(GO_BARE_(Name), GO_BARE_(Slice), Name, Slice)

/** Compiles the larger functions of a GO_VEC() with GO_EXTERN(), in one file of the program. */
#define GO_VEC_DEFINE(Name)                                                                        \
    GO_ONLY_ONCE_(Name, GO_VEC_DEFINE)                                                             \
    GO_REQUIRE_EXTERN_(Name##_must_have_GO_VEC_with_GO_EXTERN_, Name);                             \
    void Name##_drop_range_(void *ptr_, ptrdiff_t lo_, ptrdiff_t hi_) {                            \
        Name##_drop_range_body_(ptr_, lo_, hi_);                                                   \
    }                                                                                              \
    GoStorage_ Name##_grow_full_(const GoAlloc *alloc_, void *ptr_, ptrdiff_t cap_,                \
                                 GoOnFailure_ on_failure_) {                                       \
        return Name##_grow_full_body_(alloc_, ptr_, cap_, on_failure_);                            \
    }                                                                                              \
    bool Name##_add_copies_(const GoAlloc *alloc_, GoRawSlice_ *raw_, const void *from_,           \
                            ptrdiff_t n_, GoOnFailure_ on_failure_) {                              \
        return Name##_add_copies_body_(alloc_, raw_, from_, n_, on_failure_);                      \
    }                                                                                              \
    bool Name##_insert_(const GoAlloc *alloc_, GoRawSlice_ *raw_, ptrdiff_t i_, const void *x_,    \
                        GoOnFailure_ on_failure_) {                                                \
        return Name##_insert_body_(alloc_, raw_, i_, x_, on_failure_);                             \
    }                                                                                              \
    GO_END_DECL_

/**
 * Adds `Name Name_clone(const GoAlloc *, Name from)` to a vec type: a new vec on that allocator,
 * with cap == len. Owned elements are copied with their `copy`; without one this does not compile.
 * It panics when out of memory. Its twin `bool Name_try_clone(const GoAlloc *, Name from, Name
 * *out)` returns false instead, having kept nothing, and can be the `copy` of GO_OWNED().
 */
#define GO_VEC_CLONE(Name)                                                                         \
    GO_ONLY_ONCE_(Name, GO_VEC_CLONE)                                                              \
    GO_REQUIRE_VEC_(Name);                                                                         \
    GO_STATIC_ASSERT_(Name##_can_copy_,                                                            \
                      #Name ": this copies owned items: give GO_OWNED a copy function");           \
    GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name from_, Name *out_) {                \
        GoRawSlice_ raw_ = go_slice_raw_(NULL, 0, 0);                                              \
        if (!Name##_add_copies_(alloc_, &raw_, from_.ptr, from_.len, GO_OR_REPORT_))               \
            return false;                                                                          \
        Name##_init(out_, alloc_);                                                                 \
        Name##_store_(out_, raw_);                                                                 \
        return true;                                                                               \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name from_) {                   \
        go_must_(Name##_try_clone(alloc_, from_, &from_));                                         \
        return from_;                                                                              \
    }                                                                                              \
    GO_END_DECL_

/* Below, `name_arg` and `slice_arg` are Name and Slice as the user wrote them, with their options.
 */
#define GO_VEC_TYPE_EXPANDED_(...) GO_VEC_STRUCT_(__VA_ARGS__)
#define GO_VEC_FUNCS_EXPANDED_(...) GO_VEC_ALL_FUNCS_(__VA_ARGS__)
#define GO_VEC_OWNS_(slice_arg) (GO_OPTION_LENGTH_(slice_arg) > 1)

#define GO_VEC_STRUCT_(Name, Slice, slice_arg)                                                     \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_MARK_VEC_(Name);                                                                            \
    enum { Name##_type_owns_ = GO_VEC_OWNS_(slice_arg) };                                          \
    typedef struct Name {                                                                          \
        Slice##_elem_ *ptr;                                                                        \
        ptrdiff_t len, cap;                                                                        \
        const GoAlloc *alloc_;                                                                     \
    } Name

#define GO_VEC_ALL_FUNCS_(Name, Slice, name_arg, slice_arg)                                        \
    GO_ONLY_ONCE_(Name, GO_VEC)                                                                    \
    GO_REQUIRE_VEC_(Name);                                                                         \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_STATIC_ASSERT_(sizeof(Slice##_elem_) > 0, "GO_VEC needs elements that have a size");        \
    GO_STATIC_ASSERT_(GO_VEC_OWNS_(slice_arg) >= (int)Name##_type_owns_,                           \
                      #Name ": GO_VEC_FUNCS needs the GO_OWNED that GO_VEC_TYPE was given");       \
    GO_MARK_LINKAGE_(Name##_must_have_GO_VEC_with_GO_EXTERN_, name_arg);                           \
    enum {                                                                                         \
        Name##_owns_ = GO_VEC_OWNS_(slice_arg),                                                    \
        Name##_can_copy_ = GO_OPTION_LENGTH_(slice_arg) != 2                                       \
    };                                                                                             \
    typedef Slice##_elem_ Name##_item_;                                                            \
    GO_INLINE_ GoRawSlice_ Name##_raw_(const Name *v_) {                                           \
        return go_slice_raw_((void *)v_->ptr, v_->len, v_->cap);                                   \
    }                                                                                              \
    GO_INLINE_ void Name##_store_(Name *v_, GoRawSlice_ raw_) {                                    \
        v_->ptr = (Slice##_elem_ *)raw_.ptr;                                                       \
        v_->len = raw_.len;                                                                        \
        v_->cap = raw_.cap;                                                                        \
    }                                                                                              \
    GO_OWNER_FUNCS_(Name, Slice##_elem_, slice_arg)                                                \
    GO_VEC_LARGE_FUNCS_(Name, Slice, name_arg, slice_arg)                                          \
    GO_VEC_IN_PLACE_FUNCS_(Name, Slice, Slice##_elem_)                                             \
    GO_BY_OPTION_(GO_VEC_TAKE_FUNCS, slice_arg)                                                    \
    (Name, Slice, Slice##_elem_) GO_VEC_PUSH_FUNCS_(Name, Slice, Slice##_elem_)                    \
        GO_VEC_MOVING_FUNCS_(Name, Slice, slice_arg) GO_END_DECL_

#define GO_VEC_LARGE_FUNCS_(Name, Slice, name_arg, slice_arg)                                      \
    GO_LARGE_(name_arg, void, Name##_drop_range_, (void *ptr_, ptrdiff_t lo_, ptrdiff_t hi_)) {    \
        const GoOwner_ owner_ = GO_OWNER_(Name, slice_arg);                                        \
        go_vec_drop_(&Slice##_type_, owner_, ptr_, lo_, hi_);                                      \
    }                                                                                              \
    GO_LARGE_(name_arg, GoStorage_, Name##_grow_full_,                                             \
              (const GoAlloc *alloc_, void *ptr_, ptrdiff_t cap_, GoOnFailure_ on_failure_)) {     \
        return go_vec_grow_(&Slice##_type_, alloc_, ptr_, cap_, cap_, 1, on_failure_);             \
    }                                                                                              \
    GO_LARGE_(name_arg, bool, Name##_add_copies_,                                                  \
              (const GoAlloc *alloc_, GoRawSlice_ *raw_, const void *from_, ptrdiff_t n_,          \
               GoOnFailure_ on_failure_)) {                                                        \
        const GoOwner_ owner_ = GO_OWNER_(Name, slice_arg);                                        \
        return go_vec_add_copies_(&Slice##_type_, owner_, alloc_, raw_, from_, n_, on_failure_);   \
    }                                                                                              \
    GO_LARGE_(name_arg, bool, Name##_insert_,                                                      \
              (const GoAlloc *alloc_, GoRawSlice_ *raw_, ptrdiff_t i_, const void *x_,             \
               GoOnFailure_ on_failure_)) {                                                        \
        return go_vec_insert_(&Slice##_type_, alloc_, raw_, i_, x_, on_failure_);                  \
    }

/* Drops the elements of *v_ from lo to hi. It is no code at all in a vec that owns nothing. */
#define GO_VEC_DROP_(Name, lo, hi)                                                                 \
    (Name##_owns_ ? Name##_drop_range_((void *)v_->ptr, lo, hi) : (void)0)

#define GO_VEC_IN_PLACE_FUNCS_(Name, Slice, T)                                                     \
    GO_FUNC_ void Name##_init(Name *v_, const GoAlloc *alloc_) {                                   \
        Name##_store_(v_, go_slice_raw_(NULL, 0, 0));                                              \
        v_->alloc_ = alloc_;                                                                       \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *v_) {                                                          \
        GO_VEC_DROP_(Name, 0, v_->len);                                                            \
        go_release_(v_->alloc_, (void *)v_->ptr, (size_t)v_->cap * sizeof(T), GO_ALIGNOF_(T));     \
        Name##_init(v_, v_->alloc_);                                                               \
    }                                                                                              \
    GO_FUNC_ T *Name##_at(const Name *v_, ptrdiff_t i_) {                                          \
        T *ptr_ = v_->ptr; /* read before the check, so that a loop can hoist it */                \
        go_check_index_(i_, v_->len);                                                              \
        return ptr_ + i_;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_view(const Name *v_) {                                      \
        Slice s_ = {v_->ptr, v_->len, v_->len};                                                    \
        return s_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_delete(Name *v_, ptrdiff_t lo_, ptrdiff_t hi_) {                          \
        go_check_slice_(lo_, hi_, v_->len, GO_LIMIT_LENGTH_);                                      \
        GO_VEC_DROP_(Name, lo_, hi_);                                                              \
        v_->len = go_vec_remove_(&Slice##_type_, Name##_raw_(v_), lo_, hi_);                       \
    }                                                                                              \
    GO_FUNC_ void Name##_truncate(Name *v_, ptrdiff_t n_) {                                        \
        go_check_slice_(0, n_, v_->len, GO_LIMIT_LENGTH_);                                         \
        GO_VEC_DROP_(Name, n_, v_->len);                                                           \
        v_->len = n_;                                                                              \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name *v_) {                                                         \
        GO_VEC_DROP_(Name, 0, v_->len);                                                            \
        v_->len = 0;                                                                               \
    }

/* The functions that differ for an owning vec, where to ignore a removed element is to leak it. */
#define GO_VEC_TAKE_FUNCS0_(Name, Slice, T)                                                        \
    GO_FUNC_ T Name##_pop(Name *v_) {                                                              \
        go_check_index_(v_->len - 1, v_->len);                                                     \
        return v_->ptr[--v_->len];                                                                 \
    }
#define GO_VEC_TAKE_FUNCS3_(Name, Slice, T) GO_VEC_TAKE_FUNCS2_(Name, Slice, T)
#define GO_VEC_TAKE_FUNCS2_(Name, Slice, T)                                                        \
    GO_MUST_USE_ GO_VEC_TAKE_FUNCS0_(Name, Slice, T)                                               \
    GO_MUST_USE_ GO_FUNC_ T Name##_take(Name *v_, ptrdiff_t i_) {                                  \
        T x_ = *Name##_at(v_, i_);                                                                 \
        v_->len = go_vec_remove_(&Slice##_type_, Name##_raw_(v_), i_, i_ + 1);                     \
        return x_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_set(Name *v_, ptrdiff_t i_, T x_) {                                       \
        go_check_index_(i_, v_->len);                                                              \
        GO_VEC_DROP_(Name, i_, i_ + 1);                                                            \
        v_->ptr[i_] = x_;                                                                          \
    }

/* Unlike the other twins, a push that fits writes only the element and len. */
#define GO_VEC_PUSH_FUNCS_(Name, Slice, T)                                                         \
    GO_INLINE_ bool Name##_push_(Name *v_, T const *x_, GoOnFailure_ on_failure_) {                \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        if (GO_UNLIKELY_(raw_.len >= raw_.cap)) {                                                  \
            GoStorage_ grown_ = Name##_grow_full_(v_->alloc_, raw_.ptr, raw_.cap, on_failure_);    \
            if (!go_slice_adopt_(&raw_, grown_, on_failure_))                                      \
                return false;                                                                      \
            v_->ptr = (T *)raw_.ptr;                                                               \
            v_->cap = raw_.cap;                                                                    \
        }                                                                                          \
        ((T *)raw_.ptr)[raw_.len] = *x_;                                                           \
        v_->len = raw_.len + 1;                                                                    \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ void Name##_push(Name *v_, T x_) {                                                    \
        Name##_push_(v_, &x_, GO_OR_PANIC_);                                                       \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_push(Name *v_, T x_) {                                                \
        return Name##_push_(v_, &x_, GO_OR_REPORT_);                                               \
    }

#define GO_VEC_MOVING_FUNCS_(Name, Slice, slice_arg)                                               \
    GO_VEC_TWINS_(                                                                                 \
        Name, extend, GO_NEEDS_COPY_(slice_arg), (Name * v_, Slice s_),                            \
        Name##_owns_                                                                               \
            ? Name##_add_copies_(v_->alloc_, &raw_, s_.ptr, s_.len, on_failure_)                   \
            : go_vec_extend_(&Slice##_type_, v_->alloc_, &raw_, s_.ptr, s_.len, on_failure_))      \
    GO_VEC_TWINS_(Name, insert, , (Name * v_, ptrdiff_t i_, Slice##_elem_ x_),                     \
                  Name##_insert_(v_->alloc_, &raw_, i_, &x_, on_failure_))                         \
    GO_VEC_TWINS_(Name, reserve, , (Name * v_, ptrdiff_t n_),                                      \
                  go_vec_reserve_(&Slice##_type_, v_->alloc_, &raw_, n_, on_failure_))             \
    GO_VEC_TWINS_(Name, resize, , (Name * v_, ptrdiff_t n_),                                       \
                  go_vec_resize_(&Slice##_type_, v_->alloc_, &raw_, n_, on_failure_) &&            \
                      (GO_VEC_DROP_(Name, n_, v_->len), true))                                     \
    GO_VEC_TWINS_(Name, shrink, , (Name * v_),                                                     \
                  go_vec_fit_(&Slice##_type_, v_->alloc_, &raw_, on_failure_))

/*
 * Name_verb and Name_try_verb. `attempt` is an expression that changes raw_, a copy of the vec's
 * fields, responds to failure as on_failure_ says, and is false if it reported one.
 */
#define GO_VEC_TWINS_(Name, verb, attributes, parameters, attempt)                                 \
    attributes GO_FUNC_ void Name##_##verb parameters {                                            \
        const GoOnFailure_ on_failure_ = GO_OR_PANIC_;                                             \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        (void)(attempt);                                                                           \
        Name##_store_(v_, raw_);                                                                   \
    }                                                                                              \
    attributes GO_FUNC_ bool Name##_try_##verb parameters {                                        \
        const GoOnFailure_ on_failure_ = GO_OR_REPORT_;                                            \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        bool done_ = attempt;                                                                      \
        Name##_store_(v_, raw_);                                                                   \
        return done_;                                                                              \
    }

#endif
