/*
 * The macros that declare a map's handle, and the typed functions that forward to the core.
 *
 * With light keys, a lookup is always inlined, and a write is inlined into a loop that does little
 * else and is a call where it stands forty times. With other keys each operation is a call.
 */
#ifndef GOBITS_INTERNAL_MAP_DECLARE_H
#define GOBITS_INTERNAL_MAP_DECLARE_H

#include <gobits/internal/map/batch.h>
#include <gobits/internal/map/clone.h>
#include <gobits/internal/map/describe.h>
#include <gobits/internal/map/iter.h>
#include <gobits/internal/map/whole.h>
#include <gobits/internal/slice/declare.h>

/* As for slices, the first error about a misplaced declaration is one that states the rule. */
#define GO_REQUIRE_MAP_(Name)                                                                      \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET_), "")

/* The handle points at a GoMapCore_. Its own pointer type tells a debugger the entry's type. */
#define GO_MAP_HANDLE_(Name, V)                                                                    \
    GO_REQUIRE_FILE_SCOPE_(#Name ": declare a map or set type outside any function");              \
    enum { Name##_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET_ };                           \
    enum { Name##_type_owns_ = GO_OPTION_LENGTH_(V) != 0 };                                        \
    typedef struct Name {                                                                          \
        struct Name##_impl_ *impl_;                                                                \
    } Name

#define GO_MAP_CORE_(m) ((GoMapCore_ *)(void *)(m).impl_)

/*
 * The second step of any declaration. `given` is the name with its option, KEY is the macro for the
 * form of key, and FUNCS that for a map or a set. The arguments for KEY follow.
 */
#define GO_MAP_DECLARE_(given, FUNCS, V, KEY, ...)                                                 \
    GO_MAP_DECLARE_BARE_(GO_BARE_(given), given, FUNCS, V, KEY, __VA_ARGS__)
#define GO_MAP_DECLARE_BARE_(Name, given, FUNCS, V, KEY, ...)                                      \
    GO_ONLY_ONCE_(Name, GO_MAP_or_GO_SET)                                                          \
    KEY(Name, __VA_ARGS__) FUNCS(Name, given, V)

/* Making and freeing, for maps and sets. Name_item_ is what `from` takes: an entry or a key. */
#define GO_MAP_LIFETIME_FUNCS_(Name, V, val_offset)                                                \
    struct Name##_impl_ {                                                                          \
        GoMapCore_ core_;                                                                          \
        Name##_iter *types_;                                                                       \
    };                                                                                             \
    enum { Name##_val_offset_ = val_offset };                                                      \
    GO_FUNC_ bool Name##_wrap_(GoMapCore_ *core_, Name *out_) {                                    \
        if (core_)                                                                                 \
            out_->impl_ = (struct Name##_impl_ *)(void *)core_;                                    \
        return core_ != NULL;                                                                      \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make(const GoAlloc *alloc_, ptrdiff_t hint_, Name *out_) {            \
        return Name##_wrap_(go_map_make_(Name##_shared_type_(), alloc_, hint_, NULL), out_);       \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make(const GoAlloc *alloc_, ptrdiff_t hint_) {               \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_make(alloc_, hint_, &m_));                                             \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_,   \
                                         Name *out_) {                                             \
        return Name##_wrap_(go_map_make_(Name##_shared_type_(), alloc_, hint_, &seed_), out_);     \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_,          \
                                                  uint64_t seed_) {                                \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_make_seeded(alloc_, hint_, seed_, &m_));                               \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_from(const GoAlloc *alloc_, const Name##_item_ *items_, ptrdiff_t n_, \
                                  Name *out_) {                                                    \
        return Name##_wrap_(go_map_from_(Name##_shared_type_(), alloc_, items_, n_,                \
                                         sizeof *items_, Name##_val_offset_),                      \
                            out_);                                                                 \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_from(const GoAlloc *alloc_, const Name##_item_ *items_,      \
                                           ptrdiff_t n_) {                                         \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_from(alloc_, items_, n_, &m_));                                        \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_clone_(const GoAlloc *alloc_, Name m_, Name *out_) {                      \
        if (m_.impl_)                                                                              \
            return Name##_wrap_(go_map_clone_(alloc_, GO_MAP_CORE_(m_)), out_);                    \
        *out_ = m_;                                                                                \
        return true;                                                                               \
    }                                                                                              \
    GO_NEEDS_COPY_(V) GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name m_, Name *out_) { \
        return Name##_clone_(alloc_, m_, out_);                                                    \
    }                                                                                              \
    GO_MUST_USE_ GO_NEEDS_COPY_(V)                                                                 \
    GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name m_) {                                   \
        go_must_(Name##_clone_(alloc_, m_, &m_));                                                  \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *m_) {                                                          \
        go_map_free_(GO_MAP_CORE_(*m_));                                                           \
        m_->impl_ = NULL;                                                                          \
    }

/* The other functions that maps and sets have in common. */
#define GO_MAP_SHARED_FUNCS_(Name)                                                                 \
    GO_INLINE_ void *Name##_find_(Name m_, Name##_key_ key_) {                                     \
        return Name##_light_ != 0 ? go_map_find_(&Name##_type_, GO_MAP_CORE_(m_), &key_)           \
                                  : Name##_whole_find_(GO_MAP_CORE_(m_), key_);                    \
    }                                                                                              \
    GO_INLINE_ void *Name##_assign_(Name m_, Name##_key_ key_, bool zero_) {                       \
        return Name##_light_ != 0 ? go_map_assign_(&Name##_type_, GO_MAP_CORE_(m_), &key_, zero_)  \
                                  : Name##_whole_assign_(GO_MAP_CORE_(m_), key_);                  \
    }                                                                                              \
    GO_INLINE_ bool Name##_remove_(Name m_, Name##_key_ key_, void *out_) {                        \
        return Name##_light_ != 0 ? go_map_remove_(&Name##_type_, GO_MAP_CORE_(m_), &key_, out_)   \
                                  : Name##_whole_remove_(GO_MAP_CORE_(m_), key_, out_);            \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_is_nil(Name m_) {                                            \
        return !m_.impl_;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_len(Name m_) {                                          \
        return (ptrdiff_t)go_map_len_(GO_MAP_CORE_(m_));                                           \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ bool Name##_has(Name m_, Name##_key_ key_) {                           \
        return Name##_find_(m_, key_) != NULL;                                                     \
    }                                                                                              \
    GO_INLINE_IN_LOOPS_ bool Name##_delete_(Name m_, Name##_key_ key_, unsigned one_) {            \
        go_seem_slow_(one_);                                                                       \
        return Name##_remove_(m_, key_, NULL);                                                     \
    }                                                                                              \
    GO_PASSES_ONE_ bool Name##_delete(Name m_, Name##_key_ key_) {                                 \
        return Name##_delete_(m_, key_, 1);                                                        \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name m_) {                                                          \
        go_map_clear_(GO_MAP_CORE_(m_));                                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_reserve(Name m_, ptrdiff_t n_) {                                      \
        return go_map_reserve_(GO_MAP_CORE_(m_), n_);                                              \
    }                                                                                              \
    GO_FUNC_ void Name##_reserve(Name m_, ptrdiff_t n_) {                                          \
        if (!Name##_try_reserve(m_, n_))                                                           \
            go_map_panic_reserve_(GO_MAP_CORE_(m_), n_);                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_shrink(Name m_) {                                                     \
        return go_map_shrink_(GO_MAP_CORE_(m_));                                                   \
    }                                                                                              \
    GO_FUNC_ void Name##_shrink(Name m_) {                                                         \
        go_must_(Name##_try_shrink(m_));                                                           \
    }

/* Copied by way of a variable, the parts of a large struct that the loop ignores are never read. */
#define GO_MAP_YIELD_(Name, i, column)                                                             \
    Name##_##column##_ column##_ = *(const Name##_##column##_ *)(void *)column##_at_;              \
    memcpy((void *)&it_->column, &column##_, sizeof column##_);

#define GO_MAP_ZERO_(Name, i, column)                                                              \
    Name##_##column##_ column##_;                                                                  \
    memset((void *)&column##_, 0, sizeof column##_);                                               \
    memcpy((void *)&it_.column, &column##_, sizeof column##_);

#define GO_MAP_LOOP_FUNCS_(Name, ...)                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_iter Name##_range(Name m_) {                                    \
        Name##_iter it_;                                                                           \
        GO_EACH_(GO_MAP_ZERO_, Name, __VA_ARGS__)                                                  \
        memcpy(it_.last_key_, &key_, sizeof key_);                                                 \
        go_map_range_(GO_MAP_CORE_(m_), &it_.core_);                                               \
        return it_;                                                                                \
    }                                                                                              \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        unsigned char key_copy_[sizeof it_->last_key_];                                            \
        char *key_at_, *val_at_;                                                                   \
        if (!go_map_next_(&Name##_sizes_, &it_->core_, it_->last_key_, key_copy_, &key_at_,        \
                          &val_at_))                                                               \
            return false;                                                                          \
        GO_EACH_(GO_MAP_YIELD_, Name, __VA_ARGS__)                                                 \
        return true;                                                                               \
    }

#define GO_MAP_FUNCS_(Name, given, V)                                                              \
    GO_STATIC_ASSERT_((GO_OPTION_LENGTH_(V) != 0) >= (int)Name##_type_owns_,                       \
                      #Name ": GO_MAP_TYPE had GO_OWNED, so this needs it too");                   \
    GO_MAP_COLUMN_TYPE_(Name, val, GO_BARE_(V))                                                    \
    GO_OWNER_FUNCS_(Name, Name##_val_, V)                                                          \
    typedef struct Name##_entry {                                                                  \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
    } Name##_entry, Name##_item_;                                                                  \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
        GoMapIter_ core_;                                                                          \
        unsigned char last_key_[sizeof(Name##_key_)];                                              \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIBE_(Name, given, V, sizeof(Name##_val_), GO_ALIGNOF_(Name##_val_),                \
                     GO_KIND_SHOWN_(GO_AN_LVALUE_OF_(Name##_val_)))                                \
    GO_MAP_LIFETIME_FUNCS_(Name, V, offsetof(Name##_entry, val))                                   \
    GO_MAP_SHARED_FUNCS_(Name)                                                                     \
    GO_MUST_USE_ GO_INLINE_ Name##_val_ *Name##_find(Name m_, Name##_key_ key_) {                  \
        return (Name##_val_ *)Name##_find_(m_, key_);                                              \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_val_ Name##_get(Name m_, Name##_key_ key_) {                    \
        Name##_val_ val_;                                                                          \
        go_map_value_or_zero_(&Name##_sizes_, Name##_find_(m_, key_), &val_);                      \
        return val_;                                                                               \
    }                                                                                              \
    GO_FUNC_ void Name##_find_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,                \
                                   Name##_val_ **out_) {                                           \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_FIND_, keys_, n_, out_);       \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_slot(Name m_, Name##_key_ key_, Name##_val_ **out_) {                 \
        void *val_ = Name##_assign_(m_, key_, true);                                               \
        if (val_)                                                                                  \
            *out_ = (Name##_val_ *)val_;                                                           \
        return val_ != NULL;                                                                       \
    }                                                                                              \
    GO_INLINE_IN_LOOPS_ void *Name##_slot_(Name m_, Name##_key_ key_, unsigned one_) {             \
        go_seem_slow_(one_);                                                                       \
        void *val_ = Name##_assign_(m_, key_, true);                                               \
        go_must_(val_ != NULL);                                                                    \
        return val_;                                                                               \
    }                                                                                              \
    GO_PASSES_ONE_ Name##_val_ *Name##_slot(Name m_, Name##_key_ key_) {                           \
        return (Name##_val_ *)Name##_slot_(m_, key_, 1);                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                    \
        size_t count_ = go_map_len_(GO_MAP_CORE_(m_));                                             \
        return go_map_store_(&Name##_type_, GO_MAP_CORE_(m_), count_,                              \
                             Name##_assign_(m_, key_, false), &val_);                              \
    }                                                                                              \
    GO_INLINE_IN_LOOPS_ void *Name##_place_(Name m_, Name##_key_ key_, unsigned one_) {            \
        go_seem_slow_(one_);                                                                       \
        void *place_ = Name##_assign_(m_, key_, false);                                            \
        go_must_(place_ != NULL);                                                                  \
        return place_;                                                                             \
    }                                                                                              \
    GO_OUTLINE_ void Name##_put_owned_(Name m_, Name##_key_ key_, Name##_val_ val_) {              \
        go_must_(Name##_try_put(m_, key_, val_));                                                  \
    }                                                                                              \
    GO_PASSES_ONE_ void Name##_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                  \
        if (GO_OPTION_LENGTH_(V) != 0)                                                             \
            Name##_put_owned_(m_, key_, val_);                                                     \
        else                                                                                       \
            memcpy(Name##_place_(m_, key_, 1), &val_, sizeof val_);                                \
    }                                                                                              \
    GO_FUNC_ bool Name##_take(Name m_, Name##_key_ key_, Name##_val_ *out_) {                      \
        return Name##_remove_(m_, key_, out_);                                                     \
    }                                                                                              \
    GO_MAP_LOOP_FUNCS_(Name, key, val)                                                             \
    GO_END_DECL_

/* A set's `V` is only a placeholder. */
#define GO_SET_FUNCS_(Name, given, V)                                                              \
    typedef Name##_key_ Name##_item_;                                                              \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        GoMapIter_ core_;                                                                          \
        unsigned char last_key_[sizeof(Name##_key_)];                                              \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIBE_(Name, given, V, 0, 1, 0)                                                      \
    GO_MAP_LIFETIME_FUNCS_(Name, V, 0)                                                             \
    GO_MAP_SHARED_FUNCS_(Name)                                                                     \
    GO_FUNC_ void Name##_has_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_, bool *out_) {   \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_HAS_, keys_, n_, out_);        \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_add(Name m_, Name##_key_ key_, bool *added_) {                        \
        size_t count_ = go_map_len_(GO_MAP_CORE_(m_));                                             \
        if (!Name##_assign_(m_, key_, false))                                                      \
            return false;                                                                          \
        if (added_)                                                                                \
            *added_ = go_map_len_(GO_MAP_CORE_(m_)) != count_;                                     \
        return true;                                                                               \
    }                                                                                              \
    GO_INLINE_IN_LOOPS_ bool Name##_add_(Name m_, Name##_key_ key_, unsigned one_) {               \
        go_seem_slow_(one_);                                                                       \
        size_t count_ = go_map_len_(GO_MAP_CORE_(m_));                                             \
        go_must_(Name##_assign_(m_, key_, false) != NULL);                                         \
        return go_map_len_(GO_MAP_CORE_(m_)) != count_;                                            \
    }                                                                                              \
    GO_PASSES_ONE_ bool Name##_add(Name m_, Name##_key_ key_) {                                    \
        return Name##_add_(m_, key_, 1);                                                           \
    }                                                                                              \
    GO_MAP_LOOP_FUNCS_(Name, key)                                                                  \
    GO_END_DECL_

#endif
