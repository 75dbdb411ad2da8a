/*
 * The bodies of the macros of <gobits/slice.h>. Parameters end in `_` so that they shadow none of
 * the user's names. Every file parses all of this for each slice type, so it is kept short.
 */
#ifndef GOBITS_INTERNAL_SLICE_DECLARE_SLICE_H
#define GOBITS_INTERNAL_SLICE_DECLARE_SLICE_H

#include <gobits/internal/platform/list.h>
#include <gobits/internal/slice/declare.h>
#include <gobits/internal/slice/mergesort.h>
#include <gobits/internal/slice/quicksort.h>

/* The rule by which today's Go grows a slice of T, as far as the compiler can tell what T holds. */
#define GO_GROWTH_OF_(T) (GO_IS_POINTER_OR_STRING_(T) ? GO_GROWTH_1_22_POINTERS : GO_GROWTH_1_18)

#define GO_SLICE_ALL_FUNCS_(Name, T, growth)                                                       \
    GO_ONLY_ONCE_(Name, GO_SLICE)                                                                  \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    typedef GO_TYPEOF_(T) Name##_elem_; /* an error unless T is the type first given */            \
    GO_STATIC_ASSERT_(GO_IS_PLAIN_DATA_(Name##_elem_),                                             \
                      #Name ": elements are copied as bytes, so they must be plain data");         \
    typedef GO_UNQUALIFIED_(Name##_elem_) Name##_plain_; /* without a `const`, for writing */      \
    enum { Name##_alloc_offset_ = GO_ALLOC_OFFSET_(T, Name##_elem_) };                             \
    GO_SLICE_HOT_FUNCS_(Name, Name##_plain_, growth)                                               \
    GO_SLICE_OTHER_FUNCS_(Name, Name##_plain_, GO_FUNC_)                                           \
    GO_SLICE_COMPARING_FUNCS_(Name, Name##_plain_, GO_FUNC_)                                       \
    GO_END_DECL_

/* Those that must be inlined to be quick. */
#define GO_SLICE_HOT_FUNCS_(Name, T, growth)                                                       \
    static const GoSliceType_ Name##_type_ GO_UNUSED_ = {sizeof(Name##_elem_),                     \
                                                         GO_ALIGNOF_(Name##_elem_), growth};       \
    GO_INLINE_ GoRawSlice_ Name##_raw_(Name s_) {                                                  \
        return go_slice_raw_((void *)s_.ptr, s_.len, s_.cap);                                      \
    }                                                                                              \
    GO_INLINE_ Name Name##_typed_(GoRawSlice_ raw_) {                                              \
        Name s_ = {(Name##_elem_ *)raw_.ptr, raw_.len, raw_.cap};                                  \
        return s_;                                                                                 \
    }                                                                                              \
    typedef int (*Name##_comparer_)(T, T, void *);                                                 \
    typedef bool (*Name##_matcher_)(T, T, void *);                                                 \
    typedef bool (*Name##_tester_)(T, void *);                                                     \
    GO_ASSIGN_FUNC_(Name##_assign_, T)                                                             \
    GO_MUST_USE_ GO_FUNC_ Name Name##_append(GoArena *arena_, Name s_, T x_) {                     \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        go_slice_make_room_(&Name##_type_, arena_, &raw_, 1, GO_OR_PANIC_);                        \
        ((T *)raw_.ptr)[raw_.len++] = x_; /* if T is an array, use GO_ARRAY */                     \
        return Name##_typed_(raw_);                                                                \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_append(GoArena *arena_, Name s_, T x_, Name *out_) {                  \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        if (!go_slice_make_room_(&Name##_type_, arena_, &raw_, 1, GO_OR_REPORT_))                  \
            return false;                                                                          \
        ((T *)raw_.ptr)[raw_.len++] = x_;                                                          \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_copy(Name dst_, Name src_) {                                         \
        return go_slice_copy_(&Name##_type_, Name##_raw_(dst_), Name##_raw_(src_));                \
    }                                                                                              \
    GO_SLICE_TWINS_(GO_FUNC_, Name, append_slice, go_slice_append_, (, Name t_), t_.ptr, t_.len, ) \
    GO_SLICE_VIEW_FUNCS_(Name, Name##_elem_)

/* These, and those that compare, are declared with `linkage`. built_in.h lists them too. */
#define GO_SLICE_OTHER_FUNCS_(Name, T, linkage)                                                    \
    GO_SLICE_BASIC_FUNCS_(Name, T, linkage)                                                        \
    GO_SLICE_EDIT_FUNCS_(Name, T, linkage)                                                         \
    GO_SLICE_TEST_FUNCS_(Name, T, linkage)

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
    GO_MUST_USE_ GO_FUNC_ Name Name##_slice_from(Name s_, ptrdiff_t lo_) {                         \
        return Name##_slice(s_, lo_, s_.len);                                                      \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_clip(Name s_) {                                              \
        s_.cap = s_.len;                                                                           \
        return s_;                                                                                 \
    }

#define GO_SLICE_BASIC_FUNCS_(Name, T, linkage)                                                    \
    GO_MUST_USE_ linkage Name Name##_make(GoArena *arena_, ptrdiff_t len_, ptrdiff_t cap_) {       \
        void *ptr_ = go_slice_allocate_(&Name##_type_, arena_, len_, cap_, GO_OR_PANIC_);          \
        return Name##_typed_(go_slice_raw_(ptr_, len_, cap_));                                     \
    }                                                                                              \
    linkage bool Name##_try_make(GoArena *arena_, ptrdiff_t len_, ptrdiff_t cap_, Name *out_) {    \
        void *ptr_ = go_slice_allocate_(&Name##_type_, arena_, len_, cap_, GO_OR_REPORT_);         \
        if (ptr_)                                                                                  \
            *out_ = Name##_typed_(go_slice_raw_(ptr_, len_, cap_));                                \
        return ptr_ != NULL;                                                                       \
    }                                                                                              \
    linkage void Name##_clear(Name s_) {                                                           \
        go_slice_zero_(&Name##_type_, (void *)s_.ptr, 0, s_.len);                                  \
    }                                                                                              \
    linkage bool Name##_next_chunk(Name *rest_, ptrdiff_t n_, Name *chunk_) {                      \
        GoRawSlice_ raw_ = Name##_raw_(*rest_), cut_;                                              \
        if (!go_slice_next_chunk_(&Name##_type_, &raw_, n_, &cut_))                                \
            return false;                                                                          \
        *rest_ = Name##_typed_(raw_);                                                              \
        *chunk_ = Name##_typed_(cut_);                                                             \
        return true;                                                                               \
    }

#define GO_SLICE_EDIT_FUNCS_(Name, T, linkage)                                                     \
    linkage void Name##_reverse(Name s_) {                                                         \
        GO_ROOM_(T, spare_, 1);                                                                    \
        go_reverse_(sizeof(T), (void *)s_.ptr, s_.len, (void *)spare_);                            \
    }                                                                                              \
    GO_MUST_USE_ linkage Name Name##_delete(Name s_, ptrdiff_t lo_, ptrdiff_t hi_) {               \
        return Name##_typed_(go_slice_delete_(&Name##_type_, Name##_raw_(s_), lo_, hi_));          \
    }                                                                                              \
    GO_SLICE_TWINS_(linkage, Name, insert, go_slice_insert_, (, ptrdiff_t i_, T x_), i_, &x_, 1, ) \
    GO_SLICE_TWINS_(linkage, Name, insert_slice, go_slice_insert_, (, ptrdiff_t i_, Name t_), i_,  \
                    t_.ptr, t_.len, )                                                              \
    GO_SLICE_TWINS_(linkage, Name, clone, go_slice_clone_, (), )                                   \
    GO_SLICE_TWINS_(linkage, Name, grow, go_slice_reserve_, (, ptrdiff_t n_), n_, )                \
    GO_FUNC_ bool Name##_concat_(GoArena *arena_, const Name *parts_, ptrdiff_t n_, Name *out_,    \
                                 GoOnFailure_ on_failure_) {                                       \
        GoRawSlice_ raw_;                                                                          \
        if (!go_slice_concat_(&Name##_type_, arena_, &raw_, parts_, n_, on_failure_))              \
            return false;                                                                          \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }                                                                                              \
    GO_MUST_USE_ linkage Name Name##_concat(GoArena *arena_, const Name *parts_, ptrdiff_t n_) {   \
        Name whole_ = {NULL, 0, 0};                                                                \
        Name##_concat_(arena_, parts_, n_, &whole_, GO_OR_PANIC_);                                 \
        return whole_;                                                                             \
    }                                                                                              \
    linkage bool Name##_try_concat(GoArena *arena_, const Name *parts_, ptrdiff_t n_,              \
                                   Name *out_) {                                                   \
        return Name##_concat_(arena_, parts_, n_, out_, GO_OR_REPORT_);                            \
    }                                                                                              \
    GO_SLICE_TWINS_(linkage, Name, replace, go_slice_replace_,                                     \
                    (, ptrdiff_t lo_, ptrdiff_t hi_, Name t_), lo_, hi_, t_.ptr, t_.len, )         \
    GO_SLICE_TWINS_(linkage, Name, repeat, go_slice_repeat_, (, ptrdiff_t count_), count_, )

/*
 * Name_verb and Name_try_verb, which take an arena, a slice and `parameters`, each of those after a
 * comma. The arguments for `core` follow, each before a comma.
 */
#define GO_SLICE_TWINS_(linkage, Name, verb, core, parameters, ...)                                \
    GO_MUST_USE_ linkage Name Name##_##verb(GoArena *arena_, Name s_ GO_UNWRAP_ parameters) {      \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        core(&Name##_type_, arena_, &raw_, __VA_ARGS__ GO_OR_PANIC_);                              \
        return Name##_typed_(raw_);                                                                \
    }                                                                                              \
    linkage bool Name##_try_##verb(GoArena *arena_, Name s_ GO_UNWRAP_ parameters, Name *out_) {   \
        GoRawSlice_ raw_ = Name##_raw_(s_);                                                        \
        if (!core(&Name##_type_, arena_, &raw_, __VA_ARGS__ GO_OR_REPORT_))                        \
            return false;                                                                          \
        *out_ = Name##_typed_(raw_);                                                               \
        return true;                                                                               \
    }

/* Declares `name`, the descriptor of a closure. A test is a relation that ignores one operand. */
#define GO_CLOSURE_(name, Name, kind, three_way, function)                                         \
    const GoRelation_ name =                                                                       \
        go_closure_(sizeof(Name##_elem_), Name##_ask_##kind##_, Name##_assign_, three_way,         \
                    (GoAnyFunction_)(function), ctx_)

#define GO_SLICE_TEST_FUNCS_(Name, T, linkage)                                                     \
    GO_FUNC_ int Name##_ask_test_(const void *a_, GO_UNUSED_ const void *b_, GoAnyFunction_ f_,    \
                                  void *ctx_) {                                                    \
        return ((Name##_tester_)f_)(*(T const *)a_, ctx_);                                         \
    }                                                                                              \
    GO_MUST_USE_ linkage ptrdiff_t Name##_index_func(Name s_, Name##_tester_ test_, void *ctx_) {  \
        GO_CLOSURE_(passes_, Name, test, false, test_);                                            \
        return go_index_of_(&passes_, s_.ptr, s_.len, NULL);                                       \
    }                                                                                              \
    GO_MUST_USE_ linkage bool Name##_contains_func(Name s_, Name##_tester_ test_, void *ctx_) {    \
        return Name##_index_func(s_, test_, ctx_) >= 0;                                            \
    }                                                                                              \
    GO_MUST_USE_ linkage Name Name##_delete_func(Name s_, Name##_tester_ test_, void *ctx_) {      \
        GO_CLOSURE_(passes_, Name, test, false, test_);                                            \
        GO_ROOM_(Name##_plain_, spare_, 1);                                                        \
        ptrdiff_t len_ = go_delete_where_(&passes_, (void *)s_.ptr, s_.len, (void *)spare_);       \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }

#define GO_SLICE_COMPARING_FUNCS_(Name, T, linkage)                                                \
    GO_FUNC_ int Name##_ask_compare_(const void *a_, const void *b_, GoAnyFunction_ f_,            \
                                     void *ctx_) {                                                 \
        return ((Name##_comparer_)f_)(*(T const *)a_, *(T const *)b_, ctx_);                       \
    }                                                                                              \
    GO_FUNC_ int Name##_ask_equal_(const void *a_, const void *b_, GoAnyFunction_ f_,              \
                                   void *ctx_) {                                                   \
        return ((Name##_matcher_)f_)(*(T const *)a_, *(T const *)b_, ctx_);                        \
    }                                                                                              \
    linkage void Name##_sort_func(Name s_, Name##_comparer_ compare_, void *ctx_) {                \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        GO_ROOM_(T, held_, 1);                                                                     \
        GO_ROOM_(T, spare_, 1);                                                                    \
        go_sort_(&less_, (void *)s_.ptr, s_.len, (void *)held_, (void *)spare_);                   \
    }                                                                                              \
    linkage void Name##_sort_stable_func(Name s_, Name##_comparer_ compare_, void *ctx_) {         \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        GO_ROOM_(T, buffer_, GO_MERGE_BUFFER_LEN_(T));                                             \
        go_sort_stable_(&less_, (void *)s_.ptr, s_.len, (void *)buffer_, GO_MERGE_BUFFER_LEN_(T)); \
    }                                                                                              \
    GO_MUST_USE_ linkage bool Name##_is_sorted_func(Name s_, Name##_comparer_ compare_,            \
                                                    void *ctx_) {                                  \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        go_check_order_(&less_, s_.ptr, s_.len);                                                   \
        return go_is_sorted_(&less_, s_.ptr, s_.len);                                              \
    }                                                                                              \
    linkage bool Name##_binary_search_func(Name s_, T x_, Name##_comparer_ compare_, void *ctx_,   \
                                           ptrdiff_t *i_) {                                        \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        return go_binary_search_(&less_, s_.ptr, s_.len, &x_, i_);                                 \
    }                                                                                              \
    GO_MUST_USE_ linkage int Name##_compare_func(Name s_, Name t_, Name##_comparer_ compare_,      \
                                                 void *ctx_) {                                     \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        return go_compare_(&less_, Name##_raw_(s_), Name##_raw_(t_));                              \
    }                                                                                              \
    GO_EXTREME_CLOSURE_FUNC_(linkage, Name##_min_func, Name, T, false)                             \
    GO_EXTREME_CLOSURE_FUNC_(linkage, Name##_max_func, Name, T, true)                              \
    GO_MUST_USE_ linkage bool Name##_equal_func(Name s_, Name t_, Name##_matcher_ equal_,          \
                                                void *ctx_) {                                      \
        GO_CLOSURE_(same_, Name, equal, false, equal_);                                            \
        return s_.len == t_.len && go_all_equal_(&same_, s_.ptr, t_.ptr, s_.len);                  \
    }                                                                                              \
    GO_MUST_USE_ linkage Name Name##_compact_func(Name s_, Name##_matcher_ equal_, void *ctx_) {   \
        GO_CLOSURE_(same_, Name, equal, false, equal_);                                            \
        GO_ROOM_(Name##_plain_, spare_, 1);                                                        \
        ptrdiff_t len_ = go_compact_(&same_, (void *)s_.ptr, s_.len, (void *)spare_);              \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }

#define GO_EXTREME_CLOSURE_FUNC_(linkage, function, Name, T, greatest)                             \
    GO_MUST_USE_ linkage T function(Name s_, Name##_comparer_ compare_, void *ctx_) {              \
        GO_CLOSURE_(less_, Name, compare, true, compare_);                                         \
        GO_ROOM_(T, best_, 1);                                                                     \
        go_extreme_(&less_, s_.ptr, s_.len, greatest, false, (void *)best_);                       \
        return *best_;                                                                             \
    }

#define GO_SLICE_EQUAL_FUNCS_(Name, equal)                                                         \
    GO_ONLY_ONCE_(Name, GO_SLICE_EQUAL)                                                            \
    GO_REQUIRE_SLICE_(Name);                                                                       \
    GO_RELATION_(Name##_equal_, Name##_plain_, equal)                                              \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_index(Name s_, Name##_elem_ x_) {                       \
        return go_index_of_equal_(&Name##_equal_, s_.ptr, s_.len, &x_);                            \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_contains(Name s_, Name##_elem_ x_) {                         \
        return Name##_index(s_, x_) >= 0;                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name s_, Name t_) {                                    \
        return s_.len == t_.len && go_all_equal_(&Name##_equal_, s_.ptr, t_.ptr, s_.len);          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_compact(Name s_) {                                           \
        GO_ROOM_(Name##_plain_, spare_, 1);                                                        \
        ptrdiff_t len_ = go_compact_(&Name##_equal_, (void *)s_.ptr, s_.len, (void *)spare_);      \
        return Name##_typed_(go_slice_drop_tail_(&Name##_type_, Name##_raw_(s_), len_));           \
    }                                                                                              \
    GO_END_DECL_

#define GO_FOR_EACH_ELEMENT_(v, s)                                                                 \
    for (GO_TYPEOF_VALUE_(s) v##_of_ = (s), *v##_running_ = &v##_of_; v##_running_;                \
         v##_running_ = NULL)                                                                      \
        for (ptrdiff_t v##_index_ =                                                                \
                 (GO_REQUIRE_NO_STRING_(sizeof v##_of_ >= sizeof(GoRawSlice_)), 0);                \
             v##_running_; v##_running_ = NULL)                                                    \
            for (GO_VARIABLE_LIKE_(*v##_of_.ptr) v;                                                \
                 v##_index_ < v##_of_.len && ((void)(v = v##_of_.ptr[v##_index_]), true);          \
                 v##_index_++)

#endif
