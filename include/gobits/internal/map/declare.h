/* The macros that declare a map's handle, and the typed functions that forward to the core. */
#ifndef GOBITS_INTERNAL_MAP_DECLARE_H
#define GOBITS_INTERNAL_MAP_DECLARE_H

#include <gobits/internal/map/batch.h>
#include <gobits/internal/map/describe.h>
#include <gobits/internal/map/iter.h>
#include <gobits/internal/map/whole.h>

/* The handle points at a GoMapCore_. Its own pointer type tells a debugger the entry's type. */
#define GO_MAP_HANDLE_(Name)                                                                       \
    typedef struct Name {                                                                          \
        struct Name##_impl_ *impl_;                                                                \
    } Name

#define GO_MAP_CORE_(m) ((GoMapCore_ *)(void *)(m).impl_)

/* What maps and sets have in common. `Item` is what `from` takes: an entry or a key. */

#define GO_MAP_SHARED_FUNCS_(Name, Item, val_offset)                                               \
    struct Name##_impl_ {                                                                          \
        GoMapCore_ core_;                                                                          \
        Name##_iter *types_;                                                                       \
    };                                                                                             \
    GO_FUNC_ bool Name##_wrap_(GoMapCore_ *core_, Name *out_) {                                    \
        if (core_)                                                                                 \
            out_->impl_ = (struct Name##_impl_ *)(void *)core_;                                    \
        return core_ != NULL;                                                                      \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make(const GoAlloc *alloc_, ptrdiff_t hint_, Name *out_) {            \
        return Name##_wrap_(go_map_make_(&Name##_type_, alloc_, hint_, NULL), out_);               \
    }                                                                                              \
    GO_FUNC_ Name Name##_make(const GoAlloc *alloc_, ptrdiff_t hint_) {                            \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_make(alloc_, hint_, &m_));                                             \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_,   \
                                         Name *out_) {                                             \
        return Name##_wrap_(go_map_make_(&Name##_type_, alloc_, hint_, &seed_), out_);             \
    }                                                                                              \
    GO_FUNC_ Name Name##_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_) {     \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_make_seeded(alloc_, hint_, seed_, &m_));                               \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_from(const GoAlloc *alloc_, const Item *items_, ptrdiff_t n_,         \
                                  Name *out_) {                                                    \
        return Name##_wrap_(                                                                       \
            go_map_from_(&Name##_type_, alloc_, items_, n_, sizeof(Item), val_offset), out_);      \
    }                                                                                              \
    GO_FUNC_ Name Name##_from(const GoAlloc *alloc_, const Item *items_, ptrdiff_t n_) {           \
        Name m_ = {NULL};                                                                          \
        go_must_(Name##_try_from(alloc_, items_, n_, &m_));                                        \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name m_, Name *out_) {                   \
        if (m_.impl_)                                                                              \
            return Name##_wrap_(go_map_clone_(alloc_, GO_MAP_CORE_(m_)), out_);                    \
        *out_ = m_;                                                                                \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name m_) {                                   \
        go_must_(Name##_try_clone(alloc_, m_, &m_));                                               \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *m_) {                                                          \
        go_map_free_(GO_MAP_CORE_(*m_));                                                           \
        m_->impl_ = NULL;                                                                          \
    }                                                                                              \
    GO_FUNC_ bool Name##_is_nil(Name m_) {                                                         \
        return !m_.impl_;                                                                          \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_len(Name m_) {                                                       \
        return m_.impl_ ? (ptrdiff_t)GO_MAP_CORE_(m_)->count : 0;                                  \
    }                                                                                              \
    GO_INLINE_ bool Name##_has(Name m_, Name##_key_ key_) {                                        \
        return go_map_find_(&Name##_type_, GO_MAP_CORE_(m_), &key_) != NULL;                       \
    }                                                                                              \
    GO_INLINE_ bool Name##_delete(Name m_, Name##_key_ key_) {                                     \
        return go_map_remove_(&Name##_type_, GO_MAP_CORE_(m_), &key_, NULL);                       \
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
    }                                                                                              \
    GO_INLINE_ Name##_iter Name##_range(Name m_) {                                                 \
        Name##_iter it_;                                                                           \
                                                                                                   \
        memset((void *)&it_, 0, offsetof(Name##_iter, core_));                                     \
        memset(it_.last_key_, 0, sizeof it_.last_key_);                                            \
        go_map_range_(GO_MAP_CORE_(m_), &it_.core_);                                               \
        return it_;                                                                                \
    }

/* What a step adds to the address of each column: see go_map_prefetch_keys_. */
#define GO_MAP_ZERO_key_(Name) (go_map_keys_outside_(&Name##_type_) ? it_->core_.scan.zero : 0)
#define GO_MAP_ZERO_val_(Name) 0

/* Copied by way of a variable, the parts of a large struct that the loop ignores are never read. */
#define GO_MAP_YIELD_(Name, i, column)                                                             \
    Name##_##column##_ column##_ = *(const Name##_##column##_ *)(void *)go_map_item_(              \
        &Name##_type_.column, spot_.bucket + GO_MAP_ZERO_##column##_(Name), spot_.slot);           \
    memcpy((void *)&it_->column, &column##_, sizeof column##_);

#define GO_MAP_NEXT_(Name, ...)                                                                    \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        unsigned char scratch_[sizeof it_->last_key_];                                             \
        GoMapSpot_ spot_;                                                                          \
        if (!go_map_next_(&Name##_type_, &it_->core_, it_->last_key_, scratch_, &spot_))           \
            return false;                                                                          \
        GO_EACH_(GO_MAP_YIELD_, Name, __VA_ARGS__)                                                 \
        return true;                                                                               \
    }

#define GO_MAP_FUNCS_(Name, V)                                                                     \
    GO_MAP_COLUMN_TYPE_(Name, val, V)                                                              \
    typedef struct Name##_entry {                                                                  \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
    } Name##_entry;                                                                                \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
        GoMapIter_ core_;                                                                          \
        unsigned char last_key_[sizeof(Name##_key_)];                                              \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIPTOR_(Name, sizeof(Name##_val_), GO_ALIGNOF_(Name##_val_),                        \
                       GO_KIND_OF_(GO_AN_LVALUE_OF_(Name##_val_)))                                 \
    GO_MAP_SHARED_FUNCS_(Name, Name##_entry, offsetof(Name##_entry, val))                          \
    GO_INLINE_ Name##_val_ *Name##_find(Name m_, Name##_key_ key_) {                               \
        return (Name##_val_ *)go_map_find_(&Name##_type_, GO_MAP_CORE_(m_), &key_);                \
    }                                                                                              \
    GO_INLINE_ Name##_val_ Name##_get(Name m_, Name##_key_ key_) {                                 \
        Name##_val_ val_;                                                                          \
        go_map_get_(&Name##_type_, GO_MAP_CORE_(m_), &key_, &val_);                                \
        return val_;                                                                               \
    }                                                                                              \
    GO_FUNC_ void Name##_find_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,                \
                                   Name##_val_ **out_) {                                           \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), keys_, n_, out_);                       \
    }                                                                                              \
    GO_INLINE_ bool Name##_try_slot(Name m_, Name##_key_ key_, Name##_val_ **out_) {               \
        void *val_ = go_map_assign_(&Name##_type_, GO_MAP_CORE_(m_), &key_, true);                 \
        if (val_)                                                                                  \
            *out_ = (Name##_val_ *)val_;                                                           \
        return val_ != NULL;                                                                       \
    }                                                                                              \
    GO_INLINE_ Name##_val_ *Name##_slot(Name m_, Name##_key_ key_) {                               \
        Name##_val_ *val_ = NULL;                                                                  \
        go_must_(Name##_try_slot(m_, key_, &val_));                                                \
        return val_;                                                                               \
    }                                                                                              \
    GO_INLINE_ bool Name##_try_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                  \
        return go_map_put_(&Name##_type_, GO_MAP_CORE_(m_), &key_, &val_);                         \
    }                                                                                              \
    GO_INLINE_ void Name##_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                      \
        go_must_(go_map_put_(&Name##_type_, GO_MAP_CORE_(m_), &key_, &val_));                      \
    }                                                                                              \
    GO_INLINE_ bool Name##_take(Name m_, Name##_key_ key_, Name##_val_ *out_) {                    \
        return go_map_remove_(&Name##_type_, GO_MAP_CORE_(m_), &key_, out_);                       \
    }                                                                                              \
    GO_MAP_NEXT_(Name, key, val)                                                                   \
    GO_END_DECL_

#define GO_SET_FUNCS_(Name)                                                                        \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        GoMapIter_ core_;                                                                          \
        unsigned char last_key_[sizeof(Name##_key_)];                                              \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIPTOR_(Name, 0, 1, 0)                                                              \
    GO_MAP_SHARED_FUNCS_(Name, Name##_key_, 0)                                                     \
    GO_FUNC_ void Name##_has_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_, bool *out_) {   \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), keys_, n_, out_);                       \
    }                                                                                              \
    GO_INLINE_ bool Name##_try_add(Name m_, Name##_key_ key_, bool *added_) {                      \
        return go_map_add_(&Name##_type_, GO_MAP_CORE_(m_), &key_, added_);                        \
    }                                                                                              \
    GO_INLINE_ bool Name##_add(Name m_, Name##_key_ key_) {                                        \
        bool added_ = false;                                                                       \
        go_must_(Name##_try_add(m_, key_, &added_));                                               \
        return added_;                                                                             \
    }                                                                                              \
    GO_MAP_NEXT_(Name, key)                                                                        \
    GO_END_DECL_

/* Name_keys or Name_values. */
#define GO_MAP_COLLECT_(Name, Slice, what, Item, values)                                           \
    GO_FUNC_ bool Name##_try_##what(GoArena *arena_, Name m_, Slice *out_) {                       \
        GO_STATIC_ASSERT_(GO_IS_OF_TYPE_(*out_->ptr, Item),                                        \
                          #Slice " cannot hold the " #what " of " #Name);                          \
        if (!Slice##_try_make(arena_, Name##_len(m_), Name##_len(m_), out_))                       \
            return false;                                                                          \
        go_map_collect_(GO_MAP_CORE_(m_), values, out_->ptr);                                      \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ Slice Name##_##what(GoArena *arena_, Name m_) {                                       \
        Slice slice_ = {NULL, 0, 0};                                                               \
        go_must_(Name##_try_##what(arena_, m_, &slice_));                                          \
        return slice_;                                                                             \
    }                                                                                              \
    GO_END_DECL_

#endif
