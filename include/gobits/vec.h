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
#include <gobits/slice.h>

/**
 * Declares `Name` as an owning, growable array of the elements `T` of the slice type `Slice`.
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
 */
#define GO_VEC(Name, Slice)                                                                        \
    GO_VEC_TYPE(Name, Slice);                                                                      \
    GO_VEC_FUNCS(Name, Slice)

/** The first half of GO_VEC(), for recursive types. It needs only GO_SLICE_TYPE(). */
#define GO_VEC_TYPE(Name, Slice)                                                                   \
    typedef struct Name {                                                                          \
        Slice##_elem_ *ptr;                                                                        \
        ptrdiff_t len, cap;                                                                        \
        const GoAlloc *alloc_;                                                                     \
    } Name

/** The second half of GO_VEC(), after GO_SLICE_FUNCS(). */
#define GO_VEC_FUNCS(Name, Slice)                                                                  \
    GO_STATIC_ASSERT_(sizeof(Slice##_elem_) > 0, "GO_VEC needs elements that have a size");        \
    GO_INLINE_ GoRawSlice_ Name##_raw_(const Name *v_) {                                           \
        return go_slice_raw_((void *)v_->ptr, v_->len, v_->cap);                                   \
    }                                                                                              \
    GO_INLINE_ void Name##_store_(Name *v_, GoRawSlice_ raw_) {                                    \
        v_->ptr = (Slice##_elem_ *)raw_.ptr;                                                       \
        v_->len = raw_.len;                                                                        \
        v_->cap = raw_.cap;                                                                        \
    }                                                                                              \
    GO_VEC_IN_PLACE_FUNCS_(Name, Slice, Slice##_elem_)                                             \
    GO_VEC_PUSH_FUNCS_(Name, Slice, Slice##_elem_)                                                 \
    GO_VEC_TWINS_(Name, Slice, extend, go_vec_extend_, (Name * v_, Slice s_), s_.ptr, s_.len, )    \
    GO_VEC_TWINS_(Name, Slice, insert, go_vec_insert_,                                             \
                  (Name * v_, ptrdiff_t i_, Slice##_elem_ x_), i_, &x_, )                          \
    GO_VEC_TWINS_(Name, Slice, reserve, go_vec_reserve_, (Name * v_, ptrdiff_t n_), n_, )          \
    GO_VEC_TWINS_(Name, Slice, resize, go_vec_resize_, (Name * v_, ptrdiff_t n_), n_, )            \
    GO_VEC_TWINS_(Name, Slice, shrink, go_vec_fit_, (Name * v_), )                                 \
    GO_END_DECL_

#define GO_VEC_IN_PLACE_FUNCS_(Name, Slice, T)                                                     \
    GO_FUNC_ void Name##_init(Name *v_, const GoAlloc *alloc_) {                                   \
        Name##_store_(v_, go_slice_raw_(NULL, 0, 0));                                              \
        v_->alloc_ = alloc_;                                                                       \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *v_) {                                                          \
        go_release_(v_->alloc_, (void *)v_->ptr, (size_t)v_->cap * sizeof(T), GO_ALIGNOF_(T));     \
        Name##_init(v_, v_->alloc_);                                                               \
    }                                                                                              \
    GO_FUNC_ T *Name##_at(const Name *v_, ptrdiff_t i_) {                                          \
        T *ptr_ = v_->ptr; /* read before the check, so that a loop can hoist it */                \
        go_check_index_(i_, v_->len);                                                              \
        return ptr_ + i_;                                                                          \
    }                                                                                              \
    GO_FUNC_ Slice Name##_view(const Name *v_) {                                                   \
        Slice s_ = {v_->ptr, v_->len, v_->len};                                                    \
        return s_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ T Name##_pop(Name *v_) {                                                              \
        go_check_index_(v_->len - 1, v_->len);                                                     \
        return v_->ptr[--v_->len];                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_delete(Name *v_, ptrdiff_t lo_, ptrdiff_t hi_) {                          \
        go_check_slice_(lo_, hi_, v_->len, GO_LIMIT_LENGTH_);                                      \
        v_->len = go_slice_close_gap_(&Slice##_type_, (void *)v_->ptr, v_->len, lo_, hi_);         \
    }                                                                                              \
    GO_FUNC_ void Name##_truncate(Name *v_, ptrdiff_t n_) {                                        \
        go_check_slice_(0, n_, v_->len, GO_LIMIT_LENGTH_);                                         \
        v_->len = n_;                                                                              \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name *v_) {                                                         \
        v_->len = 0;                                                                               \
    }

/* Unlike the other twins, a push that fits writes only the element and len. */
#define GO_VEC_PUSH_FUNCS_(Name, Slice, T)                                                         \
    GO_INLINE_ bool Name##_push_(Name *v_, T const *x_, GoOnFailure_ on_failure_) {                \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        if (GO_UNLIKELY_(raw_.len >= raw_.cap)) {                                                  \
            if (!go_vec_make_room_(&Slice##_type_, v_->alloc_, &raw_, 1, on_failure_))             \
                return false;                                                                      \
            Name##_store_(v_, raw_);                                                               \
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

/* Name_verb and Name_try_verb. The arguments for `core` follow, each ending in a comma. */
#define GO_VEC_TWINS_(Name, Slice, verb, core, parameters, ...)                                    \
    GO_FUNC_ void Name##_##verb parameters {                                                       \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        core(&Slice##_type_, v_->alloc_, &raw_, __VA_ARGS__ GO_OR_PANIC_);                         \
        Name##_store_(v_, raw_);                                                                   \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_##verb parameters {                                                   \
        GoRawSlice_ raw_ = Name##_raw_(v_);                                                        \
        bool done_ = core(&Slice##_type_, v_->alloc_, &raw_, __VA_ARGS__ GO_OR_REPORT_);           \
        Name##_store_(v_, raw_);                                                                   \
        return done_;                                                                              \
    }

#endif
