/* The macros that declare a sync map's handle, and the typed functions that forward to the core. */
#ifndef GOBITS_INTERNAL_SYNC_DECLARE_H
#define GOBITS_INTERNAL_SYNC_DECLARE_H

#include <gobits/internal/slice/relation.h>
#include <gobits/internal/sync/cursor.h>
#include <gobits/map.h>

/* The handle points at a GoSyncMap_. Its own pointer type tells a debugger the entry's type. */
#define GO_SYNC_CORE_(m) ((GoSyncMap_ *)(void *)(m).impl_)

/* `given` is the name with its option. */
/* clang-format off */
#define GO_SYNC_DECLARE_(Name, given, Map)                                                         \
    GO_ONLY_ONCE_(Name, GO_SYNC_MAP)                                                               \
    GO_REQUIRE_MAP_(Map);                                                                          \
    GO_STATIC_ASSERT_(!GO_MAP_IS_SET_(Map), #Name ": " #Map " is a set; use a map to bool");       \
    GO_STATIC_ASSERT_(!Map##_owns_keys_, #Name ": " #Map " owns its keys; use GoStr keys, "        \
                                         "which are copied");                                      \
    GO_STATIC_ASSERT_(!Map##_ordered_, #Name ": " #Map " is ordered; use the map that it is over"); \
    GO_SYNC_TYPES_(Name, given, Map)                                                               \
    GO_BY_OPTION_(GO_SYNC_LINKAGE, given)(Name)                                                    \
    GO_SYNC_WHOLE_FUNCS_(Name, Map)                                                                \
    GO_SYNC_KEYED_FUNCS_(Name)                                                                     \
    GO_SYNC_RANGE_FUNCS_(Name)                                                                     \
    GO_SYNC_SWEEP_FUNCS_(Name)                                                                     \
    GO_END_DECL_
/* clang-format on */

#define GO_SYNC_TYPES_(Name, given, Map)                                                           \
    typedef struct Name {                                                                          \
        struct Name##_impl_ *impl_;                                                                \
    } Name;                                                                                        \
    typedef Map##_key_ Name##_key_;                                                                \
    typedef Map##_val_ Name##_val_;                                                                \
    typedef void (*Name##_visitor_)(const Name##_val_ *, void *);                                  \
    typedef bool (*Name##_updater_)(Name##_val_ *, bool, void *);                                  \
    typedef bool (*Name##_tester_)(Name##_key_, const Name##_val_ *, void *);                      \
    typedef void (*Name##_sampler_)(Name##_key_, const Name##_val_ *, void *);                     \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
        GoSyncIter_ core_;                                                                         \
    } Name##_iter;                                                                                 \
    struct Name##_impl_ {                                                                          \
        GoSyncMap_ core_;                                                                          \
        Name##_iter *types_;                                                                       \
    };                                                                                             \
    enum { Name##_sync_is_extern_ = GO_OPTION_LENGTH_(given) };                                    \
    static const GoSignature_ Name##_as_declared_ GO_UNUSED_ = {                                   \
        #Map,                                                                                      \
        {GO_SIZE_AND_TRAITS_(sizeof(Name##_key_), Map##_kinds_, 0),                                \
         GO_SIZE_AND_TRAITS_(sizeof(Name##_val_), GO_KIND_OF_(GO_AN_LVALUE_OF_(Name##_val_)),      \
                             Map##_owns_)}};                                                       \
    GO_INLINE_ const GoMapType_ *Name##_map_type_(void) {                                          \
        return &Map##_type_;                                                                       \
    }

/* Room for `count` values. It is zeroed only because gcc cannot always see that it is set. */
#define GO_SYNC_SPARE_(Name, count)                                                                \
    Name##_val_ spare_[count];                                                                     \
    memset((void *)spare_, 0, sizeof spare_)

/* How the core's operations on one key begin their arguments. */
#define GO_SYNC_AT_KEY_(Name) Name##_map_type_(), access_, GO_SYNC_CORE_(m_), &key_

/* The functions that GO_EXTERN compiles in one file. BODY keeps a body or leaves it out. */
/* clang-format off */
#define GO_SYNC_COMPILED_ONCE_(Name, LINKAGE, BODY)                                                \
    LINKAGE const GoSignature_ *Name##_as_defined_(void) BODY({ return &Name##_as_declared_; })    \
    LINKAGE GoSyncResult_ Name##_load_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_,          \
                                       Name##_val_ *out_) BODY({                                   \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        return go_sync_load_(GO_SYNC_AT_KEY_(Name), out_, spare_);                                 \
    })                                                                                             \
    LINKAGE const void *Name##_begin_visit_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_)     \
        BODY({ return go_sync_begin_visit_(GO_SYNC_AT_KEY_(Name)); })                              \
    LINKAGE GoSyncResult_ Name##_swap_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_,          \
                                       Name##_val_ val_, Name##_val_ *out_) BODY({                 \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        return go_sync_swap_(GO_SYNC_AT_KEY_(Name), &val_, out_, spare_);                          \
    })                                                                                             \
    LINKAGE GoSyncResult_ Name##_load_or_store_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_, \
                                                Name##_val_ val_, Name##_val_ *out_,               \
                                                Name##_val_ *spare_)                               \
        BODY({ return go_sync_load_or_store_(GO_SYNC_AT_KEY_(Name), &val_, out_, spare_); })       \
    LINKAGE bool Name##_remove_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_,                 \
                                Name##_val_ *out_) BODY({                                          \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        return go_sync_remove_(GO_SYNC_AT_KEY_(Name), out_, spare_);                               \
    })                                                                                             \
    LINKAGE GoSyncResult_ Name##_update_(GoSyncAccess_ *access_, Name m_, Name##_key_ key_,        \
                                         Name##_updater_ change_, void *ctx_,                      \
                                         Name##_val_ *spare_) BODY({                               \
        void *val_ = NULL;                                                                         \
        GoSyncResult_ was_ = go_sync_begin_update_(GO_SYNC_AT_KEY_(Name), spare_, &val_);          \
        if (go_sync_failed_(was_))                                                                 \
            return was_;                                                                           \
        bool keep_ = change_((Name##_val_ *)val_, was_ == GO_SYNC_PRESENT_, ctx_);                 \
        return go_sync_end_update_(Name##_map_type_(), access_, val_, keep_, spare_);              \
    })
/* clang-format on */

/* By the option on the name: 0 is plain, and 1 is GO_EXTERN. */
#define GO_SYNC_LINKAGE0_(Name) GO_SYNC_COMPILED_ONCE_(Name, GO_FUNC_, GO_MAP_WITH_BODY_)
#define GO_SYNC_LINKAGE1_(Name)                                                                    \
    GO_BEGIN_C_                                                                                    \
    GO_SYNC_COMPILED_ONCE_(Name, extern, GO_MAP_WITHOUT_BODY_) GO_END_C_

#define GO_SYNC_DEFINE_(Name)                                                                      \
    GO_STATIC_ASSERT_(Name##_sync_is_extern_,                                                      \
                      #Name ": only a type declared with GO_EXTERN(" #Name ") needs defining");    \
    GO_SYNC_COMPILED_ONCE_(Name, extern, GO_MAP_WITH_BODY_)                                        \
    GO_END_DECL_

#define GO_SYNC_WHOLE_FUNCS_(Name, Map)                                                            \
    GO_FUNC_ bool Name##_try_make(const GoAlloc *alloc_, Name *out_) {                             \
        if (Name##_sync_is_extern_ != 0)                                                           \
            go_check_signature_(#Name, &Name##_as_declared_, Name##_as_defined_());                \
        GoSyncMap_ *m_ = go_sync_make_(Map##_shared_type_(), alloc_);                              \
        if (m_)                                                                                    \
            out_->impl_ = (struct Name##_impl_ *)(void *)m_;                                       \
        return m_ != NULL;                                                                         \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make(const GoAlloc *alloc_) {                                \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_make(alloc_, &m_));                                                    \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *m_) {                                                          \
        GO_SYNC_ACCESS_;                                                                           \
        go_sync_free_(&access_.hold, GO_SYNC_CORE_(*m_), m_);                                      \
        m_->impl_ = NULL;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_is_nil(Name m_) {                                            \
        return !m_.impl_;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_len(Name m_) {                                          \
        return (ptrdiff_t)go_sync_len_(GO_SYNC_CORE_(m_));                                         \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name m_) {                                                          \
        GO_SYNC_ACCESS_;                                                                           \
        go_sync_clear_(&access_.hold, GO_SYNC_CORE_(m_));                                          \
    }

#define GO_SYNC_KEYED_FUNCS_(Name)                                                                 \
    GO_FUNC_ bool Name##_try_load(Name m_, Name##_key_ key_, Name##_val_ *out_, bool *loaded_) {   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_tried_(Name##_load_(&access_, m_, key_, out_), loaded_);                    \
    }                                                                                              \
    GO_FUNC_ bool Name##_load(Name m_, Name##_key_ key_, Name##_val_ *out_) {                      \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_must_(Name##_load_(&access_, m_, key_, out_));                              \
    }                                                                                              \
    GO_FUNC_ bool Name##_visit(Name m_, Name##_key_ key_, Name##_visitor_ look_, void *ctx_) {     \
        GO_SYNC_ACCESS_;                                                                           \
        const void *val_ = Name##_begin_visit_(&access_, m_, key_);                                \
        if (!val_)                                                                                 \
            return false;                                                                          \
        look_((const Name##_val_ *)val_, ctx_);                                                    \
        go_hold_end_inline_(&access_.hold);                                                        \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_swap(Name m_, Name##_key_ key_, Name##_val_ val_,                     \
                                  Name##_val_ *previous_, bool *loaded_) {                         \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_tried_(Name##_swap_(&access_, m_, key_, val_, previous_), loaded_);         \
    }                                                                                              \
    GO_FUNC_ bool Name##_swap(Name m_, Name##_key_ key_, Name##_val_ val_,                         \
                              Name##_val_ *previous_) {                                            \
        bool loaded_ = false;                                                                      \
        go_must_(Name##_try_swap(m_, key_, val_, previous_, &loaded_));                            \
        return loaded_;                                                                            \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_store(Name m_, Name##_key_ key_, Name##_val_ val_) {                  \
        return Name##_try_swap(m_, key_, val_, NULL, NULL);                                        \
    }                                                                                              \
    GO_FUNC_ void Name##_store(Name m_, Name##_key_ key_, Name##_val_ val_) {                      \
        go_must_(Name##_try_store(m_, key_, val_));                                                \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_load_or_store(Name m_, Name##_key_ key_, Name##_val_ val_,            \
                                           Name##_val_ *actual_, bool *loaded_) {                  \
        GO_SYNC_SPARE_(Name, 2);                                                                   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_tried_(Name##_load_or_store_(&access_, m_, key_, val_, actual_, spare_),    \
                              loaded_);                                                            \
    }                                                                                              \
    GO_FUNC_ bool Name##_load_or_store(Name m_, Name##_key_ key_, Name##_val_ val_,                \
                                       Name##_val_ *actual_) {                                     \
        GO_SYNC_SPARE_(Name, 2);                                                                   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_must_(Name##_load_or_store_(&access_, m_, key_, val_, actual_, spare_));    \
    }                                                                                              \
    GO_FUNC_ bool Name##_load_and_delete(Name m_, Name##_key_ key_, Name##_val_ *out_) {           \
        GO_SYNC_ACCESS_;                                                                           \
        return Name##_remove_(&access_, m_, key_, out_);                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_delete(Name m_, Name##_key_ key_) {                                       \
        return Name##_load_and_delete(m_, key_, NULL);                                             \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_update(Name m_, Name##_key_ key_, Name##_updater_ change_,            \
                                    void *ctx_, bool *kept_) {                                     \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_tried_(Name##_update_(&access_, m_, key_, change_, ctx_, spare_), kept_);   \
    }                                                                                              \
    GO_FUNC_ bool Name##_update(Name m_, Name##_key_ key_, Name##_updater_ change_, void *ctx_) {  \
        bool kept_ = false;                                                                        \
        go_must_(Name##_try_update(m_, key_, change_, ctx_, &kept_));                              \
        return kept_;                                                                              \
    }

#define GO_SYNC_RANGE_FUNCS_(Name)                                                                 \
    GO_FUNC_ Name##_iter Name##_range_(GoArena *arena_, Name m_, bool gives_values_) {             \
        Name##_iter it_;                                                                           \
        memset((void *)&it_, 0, sizeof it_);                                                       \
        go_sync_range_(arena_, GO_SYNC_CORE_(m_), gives_values_, &it_.core_);                      \
        return it_;                                                                                \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name##_iter Name##_range(GoArena *arena_, Name m_) {                     \
        go_sync_require_copy_(Name##_map_type_());                                                 \
        return Name##_range_(arena_, m_, true);                                                    \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name##_iter Name##_range_keys(GoArena *arena_, Name m_) {                \
        return Name##_range_(arena_, m_, false);                                                   \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_next(Name##_iter *it_, bool *more_) {                                 \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_tried_(go_sync_next_(&access_, &it_->core_, &it_->key, &it_->val), more_);  \
    }                                                                                              \
    GO_FUNC_ bool Name##_next(Name##_iter *it_) {                                                  \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_must_(go_sync_next_(&access_, &it_->core_, &it_->key, &it_->val));          \
    }

/* A closure has one of the two functions. */
#define GO_SYNC_SWEEP_FUNCS_(Name)                                                                 \
    typedef struct Name##_closure_ {                                                               \
        Name##_tester_ test_;                                                                      \
        Name##_sampler_ look_;                                                                     \
        void *ctx_;                                                                                \
    } Name##_closure_;                                                                             \
    GO_FUNC_ bool Name##_show_(const void *key_, const void *val_, void *closure_) {               \
        const Name##_closure_ *to_ = (const Name##_closure_ *)closure_;                            \
        if (to_->test_)                                                                            \
            return to_->test_(*(const Name##_key_ *)key_, (const Name##_val_ *)val_, to_->ctx_);   \
        to_->look_(*(const Name##_key_ *)key_, (const Name##_val_ *)val_, to_->ctx_);              \
        return false;                                                                              \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_sweep(Name m_, GoSyncCursor *cursor_, ptrdiff_t n_,                  \
                                    Name##_tester_ test_, void *ctx_) {                            \
        Name##_closure_ closure_ = {test_, NULL, ctx_};                                            \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_sweep_(&access_, GO_SYNC_CORE_(m_), &cursor_->place_, &cursor_->passes, n_, \
                              Name##_show_, &closure_, spare_);                                    \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_sample(Name m_, ptrdiff_t n_, Name##_sampler_ look_, void *ctx_) {   \
        Name##_closure_ closure_ = {NULL, look_, ctx_};                                            \
        Name##_key_ key_;                                                                          \
        Name##_val_ val_;                                                                          \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_sample_(&access_, GO_SYNC_CORE_(m_), n_, Name##_show_, &closure_,           \
                               (void *)&key_, (void *)&val_);                                      \
    }

#define GO_SYNC_COMPARE_FUNCS_(Name, equal)                                                        \
    GO_ONLY_ONCE_(Name, GO_SYNC_MAP_COMPARE)                                                       \
    GO_RELATION_(Name##_equal_values_, Name##_val_, equal)                                         \
    GO_FUNC_ bool Name##_same_values_(const void *a_, const void *b_) {                            \
        go_check_equal_(&Name##_equal_values_, a_, 1, b_);                                         \
        return go_holds_(&Name##_equal_values_, a_, b_);                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_compare_(Name m_, Name##_key_ key_, const Name##_val_ *old_,              \
                                  Name##_val_ *val_) {                                             \
        GO_SYNC_SPARE_(Name, 1);                                                                   \
        GO_SYNC_ACCESS_;                                                                           \
        return go_sync_compare_(Name##_map_type_(), &access_, GO_SYNC_CORE_(m_), &key_,            \
                                Name##_same_values_, old_, val_, spare_);                          \
    }                                                                                              \
    GO_FUNC_ bool Name##_compare_and_swap(Name m_, Name##_key_ key_, Name##_val_ old_,             \
                                          Name##_val_ val_) {                                      \
        go_check_equal_(&Name##_equal_values_, &val_, 1, &old_);                                   \
        return Name##_compare_(m_, key_, &old_, &val_);                                            \
    }                                                                                              \
    GO_FUNC_ bool Name##_compare_and_delete(Name m_, Name##_key_ key_, Name##_val_ old_) {         \
        return Name##_compare_(m_, key_, &old_, NULL);                                             \
    }                                                                                              \
    GO_END_DECL_

#endif
