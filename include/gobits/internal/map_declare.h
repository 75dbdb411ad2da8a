/*
 * The parts that the declaring macros of map.h and set.h are made of. A declaration is a handle,
 * then one way to hash and compare keys, a descriptor, and the functions that forward to it.
 *
 * Parameters and locals end in an underscore, so that they neither shadow nor capture a user's
 * name.
 */
#ifndef GOBITS_INTERNAL_MAP_DECLARE_H
#define GOBITS_INTERNAL_MAP_DECLARE_H

#include <gobits/internal/each.h>
#include <gobits/internal/map_batch.h>
#include <gobits/internal/map_evacuate.h>
#include <gobits/internal/map_iter.h>
#include <gobits/internal/map_whole.h>
#include <gobits/internal/map_write.h>

/* The handle points at a GoMapCore_. Its own pointer type tells a debugger the entry's type. */
#define GO_MAP_HANDLE_(Name)                                                                       \
    typedef struct Name {                                                                          \
        struct Name##_impl_ *impl_;                                                                \
    } Name

#define GO_MAP_CORE_(m) ((GoMapCore_ *)(void *)(m).impl_)
#define GO_AN_LVALUE_OF_(T) (*(T *)(void *)0)

/* Keys. Each form defines Name_key_, Name_kinds_, Name_fields_, Name_hash_ and Name_equal_. */

#define GO_MAP_FIELD_(T, i, name)                                                                  \
    {#name, offsetof(T, name), sizeof(GO_AN_LVALUE_OF_(T).name),                                   \
     GO_KIND_OF_(GO_AN_LVALUE_OF_(T).name)},
#define GO_MAP_FIELD_KIND_(T, i, name) | GO_KIND_OF_(GO_AN_LVALUE_OF_(T).name)
#define GO_MAP_FIELD_MIX_(Name, i, name) go_mixer_add_(&mixer_, &Name##_fields_[i], key_);
#define GO_MAP_FIELD_EQUAL_(Name, i, name) &&go_field_equal_(&Name##_fields_[i], a_, b_)

#define GO_MAP_KEY_BY_FIELDS_(Name, ...)                                                           \
    GO_FUNC_ uint64_t Name##_hash_(const void *key_, uint64_t seed_) {                             \
        GoKeyMixer_ mixer_ = {seed_, 0, 0};                                                        \
        GO_EACH_(GO_MAP_FIELD_MIX_, Name, __VA_ARGS__)                                             \
        return go_mixer_finish_(&mixer_);                                                          \
    }                                                                                              \
    GO_FUNC_ bool Name##_equal_(const void *a_, const void *b_) {                                  \
        return true GO_EACH_(GO_MAP_FIELD_EQUAL_, Name, __VA_ARGS__);                              \
    }

#define GO_MAP_WHOLE_KEY_(Name, kind)                                                              \
    enum { Name##_kinds_ = kind };                                                                 \
    static const GoField_ Name##_fields_[] GO_UNUSED_ = {                                          \
        {NULL, 0, sizeof(Name##_key_), Name##_kinds_}};

#define GO_MAP_PLAIN_KEY_(Name, K, family)                                                         \
    typedef __typeof__(K) Name##_key_;                                                             \
    GO_MAP_WHOLE_KEY_(Name, GO_KIND_OF_(GO_AN_LVALUE_OF_(Name##_key_)))                            \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_),                                           \
                      #Name ": for a struct key use " family "_STRUCT; for a char * key use "      \
                            "GoStr or " family "_CUSTOM");                                         \
    GO_MAP_KEY_BY_FIELDS_(Name, whole)

#define GO_MAP_STRUCT_KEY_(Name, K, family, ...)                                                   \
    typedef __typeof__(K) Name##_key_;                                                             \
    enum { Name##_kinds_ = 0 GO_EACH_(GO_MAP_FIELD_KIND_, Name##_key_, __VA_ARGS__) };             \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_),                                           \
                      #Name ": list an inner struct's own fields, as in a.x; for text use GoStr; " \
                            "for any other field use " family "_CUSTOM");                          \
    static const GoField_ Name##_fields_[] GO_UNUSED_ = {                                          \
        GO_EACH_(GO_MAP_FIELD_, Name##_key_, __VA_ARGS__)};                                        \
    GO_MAP_KEY_BY_FIELDS_(Name, __VA_ARGS__)

#define GO_MAP_CUSTOM_KEY_(Name, K, hash, equal)                                                   \
    typedef __typeof__(K) Name##_key_;                                                             \
    GO_MAP_WHOLE_KEY_(Name, GO_KIND_OTHER_)                                                        \
    GO_FUNC_ uint64_t Name##_hash_(const void *key_, uint64_t seed_) {                             \
        return go_remix_(hash(*(const Name##_key_ *)key_, seed_), seed_);                          \
    }                                                                                              \
    GO_FUNC_ bool Name##_equal_(const void *a_, const void *b_) {                                  \
        return equal(*(const Name##_key_ *)a_, *(const Name##_key_ *)b_);                          \
    }

/* The descriptor. Key lies beside value if that adds no padding; else 8 keys precede 8 values. */

#define GO_STORED_(size, direct) ((size) > GO_INLINE_MAX_ ? sizeof(void *) : (size_t)(direct))

#define GO_MAP_LAYOUT_(Name, val_size, val_align)                                                  \
    enum {                                                                                         \
        Name##_ksize_ = GO_STORED_(sizeof(Name##_key_), sizeof(Name##_key_)),                      \
        Name##_kalign_ = GO_STORED_(sizeof(Name##_key_), GO_ALIGNOF_(Name##_key_)),                \
        Name##_vsize_ = GO_STORED_(val_size, val_size),                                            \
        Name##_valign_ = GO_STORED_(val_size, val_align),                                          \
        Name##_pair_ = Name##_ksize_ % Name##_valign_ || Name##_vsize_ % Name##_kalign_            \
                           ? 0                                                                     \
                           : Name##_ksize_ + Name##_vsize_,                                        \
        Name##_align_ = (((Name##_kalign_ - 1) | (Name##_valign_ - 1)) + 1),                       \
        Name##_values_at_ = Name##_pair_ != 0                                                      \
                                ? (size_t)Name##_ksize_                                            \
                                : GO_ROUND_UP_((size_t)Name##_ksize_ * GO_SLOTS_, Name##_valign_)  \
    };

#define GO_MAP_COLUMN_(Name, size, align, offset, stored_size, kinds)                              \
    { size, align, offset, Name##_pair_ != 0 ? Name##_pair_ : stored_size, kinds }

#define GO_MAP_DESCRIPTOR_(Name, val_size, val_align, val_kind)                                    \
    GO_MAP_LAYOUT_(Name, val_size, val_align)                                                      \
                                                                                                   \
    GO_OUTLINE_ void *Name##_assign_slowly_(GoMapCore_ *, const void *, uint64_t);                 \
    GO_OUTLINE_ void *Name##_insert_(GoMapCore_ *, const void *, uint64_t);                        \
    GO_OUTLINE_ bool Name##_remove_slowly_(GoMapCore_ *, const void *, uint64_t, void *);          \
    GO_OUTLINE_ void Name##_evacuate_(GoMapCore_ *);                                               \
    static const GoMapType_ Name##_type_ GO_UNUSED_ = {                                            \
        GO_MAP_COLUMN_(Name, sizeof(Name##_key_), GO_ALIGNOF_(Name##_key_), 0, Name##_ksize_,      \
                       Name##_kinds_),                                                             \
        GO_MAP_COLUMN_(Name, val_size, val_align, Name##_values_at_, Name##_vsize_, val_kind),     \
        Name##_pair_ != 0                                                                          \
            ? (size_t)Name##_pair_ * GO_SLOTS_                                                     \
            : GO_ROUND_UP_((size_t)Name##_values_at_ + (size_t)Name##_vsize_ * GO_SLOTS_,          \
                           Name##_align_),                                                         \
        Name##_align_,                                                                             \
        GO_ROUND_UP_(sizeof(GoMapOverflow_), Name##_align_),                                       \
        Name##_fields_,                                                                            \
        sizeof Name##_fields_ / sizeof(GoField_),                                                  \
        Name##_hash_,                                                                              \
        Name##_equal_,                                                                             \
                                                                                                   \
        Name##_assign_slowly_,                                                                     \
        Name##_insert_,                                                                            \
        Name##_remove_slowly_,                                                                     \
        Name##_evacuate_};                                                                         \
    GO_OUTLINE_ void *Name##_assign_slowly_(GoMapCore_ *m_, const void *key_, uint64_t hash_) {    \
        return go_map_assign_slowly_(&Name##_type_, m_, key_, hash_);                              \
    }                                                                                              \
    GO_OUTLINE_ void *Name##_insert_(GoMapCore_ *m_, const void *key_, uint64_t hash_) {           \
        return go_map_insert_(&Name##_type_, m_, key_, hash_);                                     \
    }                                                                                              \
    GO_OUTLINE_ bool Name##_remove_slowly_(GoMapCore_ *m_, const void *key_, uint64_t hash_,       \
                                           void *out_) {                                           \
        return go_map_remove_slowly_(&Name##_type_, m_, key_, hash_, out_);                        \
    }                                                                                              \
    GO_OUTLINE_ void Name##_evacuate_(GoMapCore_ *m_) {                                            \
        go_map_evacuate_(&Name##_type_, m_);                                                       \
    }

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
        go_map_must_(Name##_try_make(alloc_, hint_, &m_));                                         \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_,   \
                                         Name *out_) {                                             \
        return Name##_wrap_(go_map_make_(&Name##_type_, alloc_, hint_, &seed_), out_);             \
    }                                                                                              \
    GO_FUNC_ Name Name##_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_) {     \
        Name m_ = {NULL};                                                                          \
        go_map_must_(Name##_try_make_seeded(alloc_, hint_, seed_, &m_));                           \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_from(const GoAlloc *alloc_, const Item *items_, ptrdiff_t n_,         \
                                  Name *out_) {                                                    \
        return Name##_wrap_(                                                                       \
            go_map_from_(&Name##_type_, alloc_, items_, n_, sizeof(Item), val_offset), out_);      \
    }                                                                                              \
    GO_FUNC_ Name Name##_from(const GoAlloc *alloc_, const Item *items_, ptrdiff_t n_) {           \
        Name m_ = {NULL};                                                                          \
        go_map_must_(Name##_try_from(alloc_, items_, n_, &m_));                                    \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name m_, Name *out_) {                   \
        if (m_.impl_)                                                                              \
            return Name##_wrap_(go_map_clone_(alloc_, GO_MAP_CORE_(m_)), out_);                    \
        *out_ = m_;                                                                                \
        return true;                                                                               \
    }                                                                                              \
    GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name m_) {                                   \
        go_map_must_(Name##_try_clone(alloc_, m_, &m_));                                           \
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
        go_map_must_(Name##_try_shrink(m_));                                                       \
    }                                                                                              \
    GO_INLINE_ Name##_iter Name##_range(Name m_) {                                                 \
        Name##_iter it_;                                                                           \
                                                                                                   \
        memset((void *)&it_, 0, offsetof(Name##_iter, core_));                                     \
        memset(it_.last_key_, 0, sizeof it_.last_key_);                                            \
        go_map_range_(GO_MAP_CORE_(m_), &it_.core_);                                               \
        return it_;                                                                                \
    }

/* Copied by way of a variable, the parts of a large struct that the loop ignores are never read. */
#define GO_MAP_YIELD_(Name, it, spot, column)                                                      \
    Name##_##column##_ column##_ = *(const Name##_##column##_ *)(void *)go_map_item_(              \
        &Name##_type_.column, (spot).bucket, (spot).slot);                                         \
    memcpy((void *)&(it)->column, &column##_, sizeof column##_)

#define GO_MAP_FUNCS_(Name, V)                                                                     \
    typedef __typeof__(V) Name##_val_;                                                             \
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
        go_map_must_(Name##_try_slot(m_, key_, &val_));                                            \
        return val_;                                                                               \
    }                                                                                              \
    GO_INLINE_ bool Name##_try_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                  \
        return go_map_put_(&Name##_type_, GO_MAP_CORE_(m_), &key_, &val_);                         \
    }                                                                                              \
    GO_INLINE_ void Name##_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                      \
        go_map_must_(go_map_put_(&Name##_type_, GO_MAP_CORE_(m_), &key_, &val_));                  \
    }                                                                                              \
    GO_INLINE_ bool Name##_take(Name m_, Name##_key_ key_, Name##_val_ *out_) {                    \
        return go_map_remove_(&Name##_type_, GO_MAP_CORE_(m_), &key_, out_);                       \
    }                                                                                              \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        unsigned char scratch_[sizeof it_->last_key_];                                             \
        GoMapSpot_ spot_;                                                                          \
        if (!go_map_next_(&Name##_type_, &it_->core_, it_->last_key_, scratch_, &spot_))           \
            return false;                                                                          \
        GO_MAP_YIELD_(Name, it_, spot_, key);                                                      \
        GO_MAP_YIELD_(Name, it_, spot_, val);                                                      \
        return true;                                                                               \
    }                                                                                              \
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
        go_map_must_(Name##_try_add(m_, key_, &added_));                                           \
        return added_;                                                                             \
    }                                                                                              \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        unsigned char scratch_[sizeof it_->last_key_];                                             \
        GoMapSpot_ spot_;                                                                          \
        if (!go_map_next_(&Name##_type_, &it_->core_, it_->last_key_, scratch_, &spot_))           \
            return false;                                                                          \
        GO_MAP_YIELD_(Name, it_, spot_, key);                                                      \
        return true;                                                                               \
    }                                                                                              \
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
        go_map_must_(Name##_try_##what(arena_, m_, &slice_));                                      \
        return slice_;                                                                             \
    }                                                                                              \
    GO_END_DECL_

#endif
