/*
 * The macros that declare a map's handle, and the typed functions that forward to the core. Those
 * of the operations on one key are here, and the others in forward.h.
 *
 * With light keys, the quick path of a lookup is always inlined, and that of a write wherever the
 * compiler likes. With other keys each operation is a call. Either way `put` stores its value in
 * the caller, since a large one that is passed to a call is copied twice on the stack.
 */
#ifndef GOBITS_INTERNAL_MAP_DECLARE_H
#define GOBITS_INTERNAL_MAP_DECLARE_H

#include <gobits/internal/map/describe.h>
#include <gobits/internal/map/forward.h>

/* The handle points at a GoMapCore_. Its own pointer type tells a debugger the entry's type. */
#define GO_MAP_HANDLE_(Name, K, V)                                                                 \
    GO_REQUIRE_FILE_SCOPE_(#Name ": declare a map or set type outside any function");              \
    enum { Name##_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET_ };                           \
    enum { Name##_type_owns_ = GO_MAP_WHAT_IT_OWNS_(K, V) };                                       \
    typedef struct Name {                                                                          \
        struct Name##_impl_ *impl_;                                                                \
    } Name

#define GO_MAP_WHAT_IT_OWNS_(K, V)                                                                 \
    ((GO_OPTION_LENGTH_(K) ? GO_MAP_NEW_KEY_ : 0) | (GO_OPTION_LENGTH_(V) ? GO_MAP_NEW_VAL_ : 0))

/*
 * The second step of any declaration. `given` is the name with its option, FUNCS is the macro for a
 * map or a set, and KEY that for the form of key. The arguments for KEY follow K. `Name` comes as a
 * macro call, so only the macros that it is handed on to can paste it.
 */
/* clang-format off */
#define GO_MAP_DECLARE_(Name, given, FUNCS, V, KEY, K, ...)                                        \
    GO_MAP_OWNERSHIP_(Name, K, V)                                                                  \
    KEY(Name, GO_BARE_(K), __VA_ARGS__)                                                            \
    GO_MAP_KEY_OWNER_(Name, K)                                                                     \
    FUNCS(Name, given, V, GO_NEEDS_COPY_(K) GO_NEEDS_COPY_(V), GO_TEXT_OF_(K, V, __VA_ARGS__))

/* `free` and `try_clone` are declared first, so that a type can own values of its own type. */
#define GO_MAP_OWNERSHIP_(Name, K, V)                                                              \
    GO_ONLY_ONCE_(Name, GO_MAP_or_GO_SET)                                                          \
    GO_STATIC_ASSERT_(!(Name##_type_owns_ & ~GO_MAP_WHAT_IT_OWNS_(K, V)),                          \
                      #Name ": GO_MAP_TYPE had GO_OWNED, so this needs it too");                   \
    enum {                                                                                         \
        Name##_owns_ = GO_MAP_WHAT_IT_OWNS_(K, V) != 0,                                            \
        Name##_owns_keys_ = GO_OPTION_LENGTH_(K) != 0,                                             \
        Name##_ordered_ = 0                                                                        \
    };                                                                                             \
    GO_FUNC_ void Name##_free(Name *m_);                                                           \
    GO_NEEDS_COPY_(K) GO_NEEDS_COPY_(V)                                                            \
    GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name m_, Name *out_);

#define GO_MAP_KEY_OWNER_(Name, K)                                                                 \
    GO_STATIC_ASSERT_(!(Name##_owns_keys_ != 0 && (Name##_kinds_ & GO_KIND_STR_)),                 \
                      #Name ": the map copies GoStr keys itself; to own them use _CUSTOM");        \
    GO_MAP_OWNER_FUNCS_(Name##_key, Name##_key_, K)

#define GO_MAP_FUNCS_(Name, given, V, COPIES, text)                                                \
    GO_MAP_COLUMN_TYPE_(Name, val, GO_BARE_(V))                                                    \
    GO_MAP_OWNER_FUNCS_(Name, Name##_val_, V)                                                      \
    enum { Name##_val_alloc_ = GO_CALL_(GO_ALLOC_OFFSET_, GO_BARE_(V), Name##_val_) };             \
    GO_MAP_WITH_VALUES_(Name, Name, given, GO_MAP_LOOP_, COPIES, text)

/* An ordered map has the keys and values of `Map`, and takes what it knows of them from there. */
#define GO_ORDERED_MAP_(...) GO_ORDERED_MAP_NOW_(__VA_ARGS__)
#define GO_ORDERED_MAP_NOW_(Name, given, Map)                                                      \
    GO_REQUIRE_MAP_(Map);                                                                          \
    GO_STATIC_ASSERT_(!GO_MAP_IS_SET_(Map), #Map " is a set: GO_ORDERED_MAP needs a map");         \
    GO_STATIC_ASSERT_(!Map##_ordered_, #Map " is ordered already");                                \
    GO_MAP_HANDLE_(Name, void, void);                                                              \
    typedef Map##_key_ Name##_key_;                                                                \
    typedef Map##_val_ Name##_val_;                                                                \
    enum {                                                                                         \
        Name##_kinds_ = Map##_kinds_,                                                              \
        Name##_key_code_ = Map##_key_code_,                                                        \
        Name##_owns_ = Map##_owns_,                                                                \
        Name##_owns_keys_ = Map##_owns_keys_,                                                      \
        Name##_val_alloc_ = Map##_val_alloc_,                                                      \
        Name##_ordered_ = 1                                                                        \
    };                                                                                             \
    GO_MAP_WITH_VALUES_(Name, Map, given, GO_ORDERED_LOOP_, , #Map);                               \
    GO_INLINE_ Name##_val_ *Name##_touch(Name m_, Name##_key_ key_) {                              \
        return (Name##_val_ *)go_map_touch_(&Name##_sizes_, GO_MAP_CORE_(m_),                      \
                                            Name##_find_(m_, key_));                               \
    }                                                                                              \
    GO_FUNC_ bool Name##_take_oldest(Name m_, Name##_entry *out_) {                                \
        Name##_entry spare_;                                                                       \
        return go_map_take_oldest_(GO_MAP_CORE_(m_), out_, &spare_);                               \
    }                                                                                              \
    GO_END_DECL_

/*
 * `Base` is the type that has the hash, equality, drops and copies. LOOP begins the names of the
 * macros for loops, and COPIES is the attributes of a function that copies entries.
 */
#define GO_MAP_WITH_VALUES_(Name, Base, given, LOOP, COPIES, text)                                 \
    typedef struct Name##_entry {                                                                  \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
    } Name##_entry, Name##_item_;                                                                  \
    enum { Name##_val_offset_ = offsetof(Name##_entry, val) };                                     \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        Name##_val_ val;                                                                           \
        LOOP##STATE_(Name)                                                                         \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIBE_(Name, Base, given, Name##_val_, sizeof(Name##_val_),                          \
                     GO_ALIGNOF_(Name##_val_), GO_KIND_SHOWN_(GO_AN_LVALUE_OF_(Name##_val_)))      \
    GO_BY_OPTION_(GO_MAP_BODIES, given)(Name, text, GO_KIND_OF_(GO_AN_LVALUE_OF_(Name##_val_)))    \
    GO_MAP_KEYED_FUNCS_(Name)                                                                      \
    GO_MAP_VALUE_FUNCS_(Name)                                                                      \
    LOOP##FUNCS_(Name, key, val)                                                                   \
    GO_MAP_WHOLE_FUNCS_(Name, COPIES)                                                              \
    GO_MAP_BATCH_FUNCS_(Name)                                                                      \
    GO_END_DECL_

/* A set's `V` is only a placeholder. */
#define GO_SET_FUNCS_(Name, given, V, COPIES, text)                                                \
    GO_MAP_OWNER_FUNCS_(Name, void, V)                                                             \
    typedef Name##_key_ Name##_item_;                                                              \
    enum { Name##_val_offset_ = 0, Name##_val_alloc_ = 0 };                                        \
    typedef struct Name##_iter {                                                                   \
        Name##_key_ key;                                                                           \
        GO_MAP_LOOP_STATE_(Name)                                                                   \
    } Name##_iter;                                                                                 \
    GO_MAP_DESCRIBE_(Name, Name, given, GoFmtEmpty_, 0, 1, 0)                                      \
    GO_BY_OPTION_(GO_MAP_BODIES, given)(Name, text, 0)                                             \
    GO_MAP_KEYED_FUNCS_(Name)                                                                      \
    GO_SET_ADDING_FUNCS_(Name)                                                                     \
    GO_MAP_LOOP_FUNCS_(Name, key)                                                                  \
    GO_MAP_WHOLE_FUNCS_(Name, COPIES)                                                              \
    GO_SET_WHOLE_FUNCS_(Name)                                                                      \
    GO_END_DECL_
/* clang-format on */

/* The operations on one key that maps and sets have in common. */
#define GO_MAP_KEYED_FUNCS_(Name)                                                                  \
    GO_INLINE_ void *Name##_find_(Name m_, Name##_key_ key_) {                                     \
        return Name##_light_ != 0 ? go_map_find_(&Name##_type_, GO_MAP_CORE_(m_), &key_)           \
                                  : Name##_whole_find_(GO_MAP_CORE_(m_), key_);                    \
    }                                                                                              \
    GO_INLINE_ void *Name##_assign_(Name m_, Name##_key_ key_, bool zero_) {                       \
        return Name##_light_ != 0 ? go_map_assign_(&Name##_type_, GO_MAP_CORE_(m_), &key_, zero_)  \
                                  : Name##_whole_assign_(GO_MAP_CORE_(m_), key_);                  \
    }                                                                                              \
    GO_INLINE_ bool Name##_remove_(Name m_, Name##_key_ key_, void *key_out_, void *val_out_) {    \
        return Name##_light_ != 0                                                                  \
                   ? go_map_remove_(&Name##_type_, GO_MAP_CORE_(m_), &key_, key_out_, val_out_)    \
                   : Name##_whole_remove_(GO_MAP_CORE_(m_), key_, key_out_, val_out_);             \
    }                                                                                              \
    GO_OUTLINE_ bool Name##_remove_owned_(Name m_, Name##_key_ key_, void *val_out_) {             \
        Name##_item_ gone_;                                                                        \
        if (!Name##_remove_(m_, key_, &gone_, GO_MAP_VAL_IN_(Name, &gone_)))                       \
            return false;                                                                          \
        go_map_drop_removed_(GO_MAP_CORE_(m_), &gone_, val_out_);                                  \
        return true;                                                                               \
    }                                                                                              \
    GO_OUTLINE_ bool Name##_write_(Name m_, Name##_item_ *item_, unsigned parts_) {                \
        size_t count_ = go_map_len_(GO_MAP_CORE_(m_));                                             \
        Name##_item_ spare_;                                                                       \
        return go_map_store_(&Name##_sizes_, GO_MAP_CORE_(m_), count_,                             \
                             Name##_assign_(m_, *(Name##_key_ *)(void *)item_, false), parts_,     \
                             item_, &spare_);                                                      \
    }                                                                                              \
    GO_INLINE_ void *Name##_upsert_(Name m_, Name##_key_ key_, bool *added_) {                     \
        size_t count_ = go_map_len_(GO_MAP_CORE_(m_));                                             \
        void *place_ = Name##_assign_(m_, key_, true);                                             \
        bool was_there_ = go_map_len_(GO_MAP_CORE_(m_)) == count_;                                 \
        if (place_ && added_)                                                                      \
            *added_ = !was_there_;                                                                 \
        if (!Name##_owns_keys_ || !place_ || !was_there_)                                          \
            return place_;                                                                         \
        Name##_key_ spare_;                                                                        \
        return go_map_drop_second_key_(GO_MAP_CORE_(m_), place_, &key_, &spare_);                  \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ bool Name##_has(Name m_, Name##_key_ key_) {                           \
        return Name##_find_(m_, key_) != NULL;                                                     \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ const Name##_key_ *Name##_find_key(Name m_, Name##_key_ key_) {          \
        return (const Name##_key_ *)(GO_MAP_IS_SET_(Name)                                          \
                                         ? go_set_key_at_(&Name##_sizes_, Name##_find_(m_, key_))  \
                                         : go_map_find_key_(GO_MAP_CORE_(m_), &key_));             \
    }                                                                                              \
    GO_FUNC_ bool Name##_delete(Name m_, Name##_key_ key_) {                                       \
        return Name##_owns_ != 0 ? Name##_remove_owned_(m_, key_, NULL)                            \
                                 : Name##_remove_(m_, key_, NULL, NULL);                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_take_entry(Name m_, Name##_key_ key_, Name##_item_ *out_) {               \
        return out_ ? Name##_remove_(m_, key_, out_, GO_MAP_VAL_IN_(Name, out_))                   \
                    : Name##_delete(m_, key_);                                                     \
    }

#define GO_MAP_VALUE_FUNCS_(Name)                                                                  \
    GO_MUST_USE_ GO_INLINE_ Name##_val_ *Name##_find(Name m_, Name##_key_ key_) {                  \
        return (Name##_val_ *)Name##_find_(m_, key_);                                              \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_val_ Name##_get(Name m_, Name##_key_ key_) {                    \
        Name##_val_ val_;                                                                          \
        go_map_value_or_zero_(&Name##_sizes_, GO_MAP_CORE_(m_), Name##_find_(m_, key_), &val_);    \
        return val_;                                                                               \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_upsert(Name m_, Name##_key_ key_, bool *added_, Name##_val_ **out_) { \
        void *val_ = Name##_upsert_(m_, key_, added_);                                             \
        if (val_)                                                                                  \
            *out_ = (Name##_val_ *)val_;                                                           \
        return val_ != NULL;                                                                       \
    }                                                                                              \
    GO_FUNC_ Name##_val_ *Name##_upsert(Name m_, Name##_key_ key_, bool *added_) {                 \
        return (Name##_val_ *)go_must_have_(Name##_upsert_(m_, key_, added_));                     \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_slot(Name m_, Name##_key_ key_, Name##_val_ **out_) {                 \
        return Name##_try_upsert(m_, key_, NULL, out_);                                            \
    }                                                                                              \
    GO_FUNC_ Name##_val_ *Name##_slot(Name m_, Name##_key_ key_) {                                 \
        return (Name##_val_ *)go_must_have_(Name##_upsert_(m_, key_, NULL));                       \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                    \
        if (Name##_owns_ != 0) {                                                                   \
            Name##_entry entry_ = {key_, val_};                                                    \
            return Name##_write_(m_, &entry_, GO_MAP_NEW_VAL_);                                    \
        }                                                                                          \
        void *place_ = Name##_assign_(m_, key_, false);                                            \
        return place_ && memcpy(place_, &val_, sizeof val_);                                       \
    }                                                                                              \
    GO_OUTLINE_ void Name##_put_owned_(Name m_, Name##_key_ key_, const Name##_val_ *val_) {       \
        go_must_(Name##_try_put(m_, key_, *val_));                                                 \
    }                                                                                              \
    GO_FUNC_ void *Name##_place_(Name m_, Name##_key_ key_) {                                      \
        return go_must_have_(Name##_assign_(m_, key_, false));                                     \
    }                                                                                              \
    GO_INLINE_ void Name##_put(Name m_, Name##_key_ key_, Name##_val_ val_) {                      \
        if (Name##_owns_ != 0)                                                                     \
            Name##_put_owned_(m_, key_, &val_);                                                    \
        else                                                                                       \
            memcpy(Name##_place_(m_, key_), &val_, sizeof val_);                                   \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_replace(Name m_, Name##_key_ key_, Name##_val_ val_) {                \
        Name##_entry entry_ = {key_, val_};                                                        \
        return Name##_write_(m_, &entry_, GO_MAP_NEW_KEY_ | GO_MAP_NEW_VAL_);                      \
    }                                                                                              \
    GO_FUNC_ void Name##_replace(Name m_, Name##_key_ key_, Name##_val_ val_) {                    \
        go_must_(Name##_try_replace(m_, key_, val_));                                              \
    }                                                                                              \
    GO_FUNC_ bool Name##_take(Name m_, Name##_key_ key_, Name##_val_ *out_) {                      \
        return Name##_owns_ != 0 ? Name##_remove_owned_(m_, key_, out_)                            \
                                 : Name##_remove_(m_, key_, NULL, out_);                           \
    }

#define GO_SET_ADDING_FUNCS_(Name)                                                                 \
    GO_FUNC_ bool Name##_try_intern(Name m_, Name##_key_ key_, bool *added_,                       \
                                    const Name##_key_ **out_) {                                    \
        const void *stored_ = go_set_key_at_(&Name##_sizes_, Name##_upsert_(m_, key_, added_));    \
        if (stored_)                                                                               \
            *out_ = (const Name##_key_ *)stored_;                                                  \
        return stored_ != NULL;                                                                    \
    }                                                                                              \
    GO_FUNC_ const Name##_key_ *Name##_intern(Name m_, Name##_key_ key_, bool *added_) {           \
        return (const Name##_key_ *)go_set_key_at_(                                                \
            &Name##_sizes_, go_must_have_(Name##_upsert_(m_, key_, added_)));                      \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_add(Name m_, Name##_key_ key_, bool *added_) {                        \
        return Name##_upsert_(m_, key_, added_) != NULL;                                           \
    }                                                                                              \
    GO_FUNC_ bool Name##_add(Name m_, Name##_key_ key_) {                                          \
        bool added_ = false;                                                                       \
        go_must_have_(Name##_upsert_(m_, key_, &added_));                                          \
        return added_;                                                                             \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_replace(Name m_, Name##_key_ key_) {                                  \
        return Name##_write_(m_, &key_, GO_MAP_NEW_KEY_);                                          \
    }                                                                                              \
    GO_FUNC_ void Name##_replace(Name m_, Name##_key_ key_) {                                      \
        go_must_(Name##_try_replace(m_, key_));                                                    \
    }

#endif
