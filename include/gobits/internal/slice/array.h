/* The checks on arrays that are made at run time, and the bodies of their declaring macros. */
#ifndef GOBITS_INTERNAL_SLICE_ARRAY_H
#define GOBITS_INTERNAL_SLICE_ARRAY_H

#include <gobits/internal/platform/refuse.h>
#include <gobits/internal/slice/bounds.h>

GO_BEGIN_C_

GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_array_from_(ptrdiff_t slice_len, ptrdiff_t array_len);

GO_INLINE_ ptrdiff_t go_checked_index_(ptrdiff_t index, ptrdiff_t len) {
    go_check_index_(index, len);
    return index;
}

GO_INLINE_ void go_array_from_(void *array, size_t size, ptrdiff_t len, const void *from,
                               ptrdiff_t from_len) {
    if (GO_UNLIKELY_(from_len < len))
        go_panic_array_from_(from_len, len);
    memcpy(array, from, size);
}

GO_END_C_

#define GO_ARRAY_FUNCS_(Name, Slice, N)                                                            \
    GO_ONLY_ONCE_(Name, GO_ARRAY)                                                                  \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_STATIC_ASSERT_((N) > 0, "GO_ARRAY needs a length of at least 1");                           \
    enum { Name##_must_be_an_array_type_declared_with_GO_ARRAY_ };                                 \
    typedef Slice##_elem_ Name##_elem_;                                                            \
    typedef struct Name {                                                                          \
        Name##_elem_ v[N];                                                                         \
    } Name;                                                                                        \
    GO_FUNC_ Name##_elem_ *Name##_at(Name *a_, ptrdiff_t i_) {                                     \
        return a_->v + go_checked_index_(i_, N);                                                   \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_view(Name *a_) {                                            \
        return Slice##_from(a_->v, N);                                                             \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_slice(Name *a_, ptrdiff_t lo_, ptrdiff_t hi_) {             \
        return GO_ARRAY_SLICE(Slice, *a_, lo_, hi_);                                               \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_slice3(Name *a_, ptrdiff_t lo_, ptrdiff_t hi_,              \
                                              ptrdiff_t max_) {                                    \
        return Slice##_typed_(go_slice3_(&Slice##_type_, Slice##_raw_(Name##_view(a_)), lo_, hi_,  \
                                         max_, GO_LIMIT_LENGTH_));                                 \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_from_slice(Slice s_) {                                       \
        Name a_;                                                                                   \
        go_array_from_(&a_, sizeof a_.v, N, s_.ptr, s_.len);                                       \
        return a_;                                                                                 \
    }                                                                                              \
    GO_END_DECL_

#define GO_ARRAY_EQUAL_FUNC_(Name, equal)                                                          \
    GO_ONLY_ONCE_(Name, GO_ARRAY_EQUAL)                                                            \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_an_array_type_declared_with_GO_ARRAY_), "");           \
    GO_RELATION_(Name##_equal_, Name##_elem_, equal)                                               \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name a_, Name b_) {                                    \
        return go_all_equal_(&Name##_equal_, a_.v, b_.v, GO_ARRAY_LEN(a_));                        \
    }                                                                                              \
    GO_END_DECL_

#endif
