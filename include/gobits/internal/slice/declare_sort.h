/* The bodies of the macros of <gobits/sort.h>. */
#ifndef GOBITS_INTERNAL_SLICE_DECLARE_SORT_H
#define GOBITS_INTERNAL_SLICE_DECLARE_SORT_H

#include <gobits/internal/slice/built_in.h>
#include <gobits/internal/slice/numbers.h>

/* `prefix_arg` is the prefix as the user wrote it, with its option. */
#define GO_SORT_CHECKED_(Prefix, Name, less, prefix_arg)                                           \
    GO_UNLESS_BUILT_IN_(Prefix, GO_SORT_FUNCS_)(Prefix, Name, Name##_plain_, less, prefix_arg)

#define GO_SORT_FUNCS_(Prefix, Name, T, less, prefix_arg)                                          \
    GO_ONLY_ONCE_(Prefix, GO_SLICE_SORT)                                                           \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_MARK_LINKAGE_(Prefix##_must_have_GO_SLICE_SORT_with_GO_EXTERN_, prefix_arg);                \
    GO_RELATION_(Prefix##_less_, T, less)                                                          \
    GO_CALL_(GO_BY_OPTION_(GO_SORT_LINKAGE, prefix_arg), Prefix, T, #Name ", " #less)              \
    GO_USUAL_ORDER_FUNC_(Prefix##_is_usual_, T, less)                                              \
    GO_LARGE_(prefix_arg, void, Prefix##_sort_, (void *ptr_, ptrdiff_t len_)) {                    \
        GO_ROOM_(T, held_, 1);                                                                     \
        GO_ROOM_(T, spare_, 1);                                                                    \
        if (!go_sorted_as_numbers_(&Prefix##_less_, GO_NUMBER_KIND_(*held_),                       \
                                   Prefix##_is_usual_(ptr_, len_), ptr_, len_))                    \
            go_sort_(&Prefix##_less_, ptr_, len_, (void *)held_, (void *)spare_);                  \
    }                                                                                              \
    GO_LARGE_(prefix_arg, void, Prefix##_merge_sort_,                                              \
              (void *ptr_, ptrdiff_t len_, void *scratch_, ptrdiff_t scratch_len_)) {              \
        GO_ROOM_(T, buffer_, GO_MERGE_BUFFER_LEN_(T));                                             \
        /* Equal integers are all alike, so any sort of them is stable. -0 and +0 are not. */      \
        GoNumberKind_ kind_ = GO_NUMBER_KIND_(*buffer_);                                           \
        if (kind_ != GO_FLOATING_ && Prefix##_is_usual_(ptr_, len_) &&                             \
            go_sorted_as_numbers_(&Prefix##_less_, kind_, true, ptr_, len_))                       \
            return;                                                                                \
        bool longer_ = scratch_len_ > GO_MERGE_BUFFER_LEN_(T);                                     \
        go_sort_stable_(&Prefix##_less_, ptr_, len_, longer_ ? scratch_ : (void *)buffer_,         \
                        longer_ ? scratch_len_ : GO_MERGE_BUFFER_LEN_(T));                         \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort(Name s_) {                                                         \
        Prefix##_check_();                                                                         \
        Prefix##_sort_((void *)s_.ptr, s_.len);                                                    \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort_stable(Name s_) {                                                  \
        Prefix##_check_();                                                                         \
        Prefix##_merge_sort_((void *)s_.ptr, s_.len, NULL, 0);                                     \
    }                                                                                              \
    GO_FUNC_ void Prefix##_sort_stable_with(Name s_, Name scratch_) {                              \
        go_check_scratch_(sizeof *s_.ptr, s_.ptr, s_.len, scratch_.ptr, scratch_.len);             \
        Prefix##_check_();                                                                         \
        Prefix##_merge_sort_((void *)s_.ptr, s_.len, (void *)scratch_.ptr, scratch_.len);          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Prefix##_is_sorted(Name s_) {                                       \
        go_check_order_(&Prefix##_less_, s_.ptr, s_.len);                                          \
        return go_is_sorted_(&Prefix##_less_, s_.ptr, s_.len);                                     \
    }                                                                                              \
    GO_FUNC_ bool Prefix##_binary_search(Name s_, T x_, ptrdiff_t *i_) {                           \
        return go_binary_search_(&Prefix##_less_, s_.ptr, s_.len, &x_, i_);                        \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ int Prefix##_compare(Name s_, Name t_) {                                 \
        return go_compare_(&Prefix##_less_, Name##_raw_(s_), Name##_raw_(t_));                     \
    }                                                                                              \
    GO_SLICE_EXTREME_(Prefix##_min, Prefix##_less_, Name, T, false)                                \
    GO_SLICE_EXTREME_(Prefix##_max, Prefix##_less_, Name, T, true)                                 \
    GO_END_DECL_

#define GO_SLICE_EXTREME_(function, less, Name, T, greatest)                                       \
    GO_MUST_USE_ GO_FUNC_ T function(Name s_) {                                                    \
        GO_ROOM_(T, best_, 1);                                                                     \
        GO_ROOM_(T, spare_, 1);                                                                    \
        GoNumberKind_ kind_ = GO_NUMBER_KIND_(*best_);                                             \
        if ((kind_ == GO_SIGNED_ || kind_ == GO_UNSIGNED_) && s_.len > 0)                          \
            go_extreme_integer_(&less, s_.ptr, s_.len, greatest, (void *)best_, (void *)spare_);   \
        else                                                                                       \
            go_extreme_(&less, s_.ptr, s_.len, greatest, kind_ == GO_FLOATING_, (void *)best_);    \
        return *best_;                                                                             \
    }

/* With GO_EXTERN, Prefix_check_ panics if the sorts were defined for another declaration. */
#define GO_SORT_LINKAGE0_(Prefix, T, text)                                                         \
    GO_INLINE_ void Prefix##_check_(void) {}
#define GO_SORT_LINKAGE1_(Prefix, T, text)                                                         \
    GO_SIGNATURE_FUNC_(Prefix##_signature_, T, text)                                               \
    GO_BEGIN_C_                                                                                    \
    void Prefix##_check_sort_(const GoSignature_ *declared_);                                      \
    GO_END_C_                                                                                      \
    GO_INLINE_ void Prefix##_check_(void) {                                                        \
        Prefix##_check_sort_(Prefix##_signature_());                                               \
    }

#define GO_SORT_DEFINITIONS_(Prefix)                                                               \
    GO_ONLY_ONCE_(Prefix, GO_SLICE_SORT_DEFINE)                                                    \
    GO_REQUIRE_EXTERN_(Prefix##_must_have_GO_SLICE_SORT_with_GO_EXTERN_, Prefix);                  \
    void Prefix##_check_sort_(const GoSignature_ *declared_) {                                     \
        go_check_signature_(#Prefix, declared_, Prefix##_signature_());                            \
    }                                                                                              \
    void Prefix##_sort_(void *ptr_, ptrdiff_t len_) {                                              \
        Prefix##_sort_body_(ptr_, len_);                                                           \
    }                                                                                              \
    void Prefix##_merge_sort_(void *ptr_, ptrdiff_t len_, void *scratch_,                          \
                              ptrdiff_t scratch_len_) {                                            \
        Prefix##_merge_sort_body_(ptr_, len_, scratch_, scratch_len_);                             \
    }                                                                                              \
    GO_END_DECL_

#endif
