/* The macros that add further functions to a map or set that is already declared. */
#ifndef GOBITS_INTERNAL_MAP_EXTEND_H
#define GOBITS_INTERNAL_MAP_EXTEND_H

#include <gobits/internal/map/declare.h>
#include <gobits/internal/map/pick.h>

/* Only a map's items have a value after their key. */
#define GO_MAP_IS_SET_(Name) (Name##_val_offset_ == 0)
#define GO_MAP_VAL_IN_(Name, item) ((char *)(item) + Name##_val_offset_)

/* Begins each of these macros. */
#define GO_MAP_EXTENSION_(Name, macro)                                                             \
    GO_ONLY_ONCE_(Name, macro)                                                                     \
    GO_REQUIRE_MAP_(Name);

/* Name_keys or Name_values. */
#define GO_MAP_COLLECT_(Name, macro, Slice, what, Item, values)                                    \
    GO_MAP_EXTENSION_(Name, macro)                                                                 \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_STATIC_ASSERT_(!(values) || !GO_MAP_IS_SET_(Name), #Name " is a set: use GO_MAP_KEYS");     \
    GO_FUNC_ bool Name##_try_##what(GoArena *arena_, Name m_, Slice *out_) {                       \
        GO_STATIC_ASSERT_(GO_IS_OF_TYPE_(*out_->ptr, Item),                                        \
                          #Slice " cannot hold the " #what " of " #Name);                          \
        if (!Slice##_try_make(arena_, Name##_len(m_), Name##_len(m_), out_))                       \
            return false;                                                                          \
        go_map_collect_(GO_MAP_CORE_(m_), values, out_->ptr);                                      \
        return true;                                                                               \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_##what(GoArena *arena_, Name m_) {                          \
        Slice slice_ = {NULL, 0, 0};                                                               \
        go_must_(Name##_try_##what(arena_, m_, &slice_));                                          \
        return slice_;                                                                             \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_DELETE_MANY_(Name)                                                                  \
    GO_FUNC_ ptrdiff_t Name##_delete_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_) {       \
        return go_map_delete_many_(&Name##_type_, GO_MAP_CORE_(m_), keys_, n_);                    \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_BATCH_FUNCS_(Name)                                                                  \
    GO_MAP_EXTENSION_(Name, GO_MAP_BATCH)                                                          \
    GO_STATIC_ASSERT_(!GO_MAP_IS_SET_(Name), #Name " is a set: use GO_SET_BATCH");                 \
    GO_FUNC_ bool Name##_try_slot_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,            \
                                       Name##_val_ **out_, ptrdiff_t *done_) {                     \
        return go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_SLOT_, keys_, n_,     \
                                   out_, done_);                                                   \
    }                                                                                              \
    GO_FUNC_ void Name##_slot_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,                \
                                   Name##_val_ **out_) {                                           \
        go_must_(Name##_try_slot_many(m_, keys_, n_, out_, NULL));                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_put_many(Name m_, const Name##_key_ *keys_, const Name##_val_ *vals_, \
                                      ptrdiff_t n_, ptrdiff_t *done_) {                            \
        return go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_PUT_, keys_, n_,      \
                                   (void *)vals_, done_);                                          \
    }                                                                                              \
    GO_FUNC_ void Name##_put_many(Name m_, const Name##_key_ *keys_, const Name##_val_ *vals_,     \
                                  ptrdiff_t n_) {                                                  \
        go_must_(Name##_try_put_many(m_, keys_, vals_, n_, NULL));                                 \
    }                                                                                              \
    GO_MAP_DELETE_MANY_(Name)

#define GO_SET_BATCH_FUNCS_(Name)                                                                  \
    GO_MAP_EXTENSION_(Name, GO_SET_BATCH)                                                          \
    GO_STATIC_ASSERT_(GO_MAP_IS_SET_(Name), #Name " is a map: use GO_MAP_BATCH");                  \
    GO_FUNC_ bool Name##_try_add_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,             \
                                      bool *added_, ptrdiff_t *done_) {                            \
        return go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_ADD_, keys_, n_,      \
                                   added_, done_);                                                 \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_add_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,            \
                                       bool *added_) {                                             \
        ptrdiff_t before_ = Name##_len(m_);                                                        \
        go_must_(Name##_try_add_many(m_, keys_, n_, added_, NULL));                                \
        return Name##_len(m_) - before_;                                                           \
    }                                                                                              \
    GO_MAP_DELETE_MANY_(Name)

/* An iterator begins as an item does: with the key, and in a map, the value. */
#define GO_MAP_PICK_FUNCS_(Name)                                                                   \
    GO_MAP_EXTENSION_(Name, GO_MAP_PICK)                                                           \
    GO_FUNC_ bool Name##_take_any(Name m_, Name##_item_ *out_) {                                   \
        return go_map_take_any_(GO_MAP_CORE_(m_), out_, out_ ? GO_MAP_VAL_IN_(Name, out_) : NULL); \
    }                                                                                              \
    GO_FUNC_ bool Name##_random(Name m_, uint64_t *seed_, Name##_item_ *out_) {                    \
        return go_map_random_(GO_MAP_CORE_(m_), seed_, out_, GO_MAP_VAL_IN_(Name, out_));          \
    }                                                                                              \
    GO_INLINE_ bool Name##_delete_at(Name##_iter *it_) {                                           \
        Name m_ = {(struct Name##_impl_ *)(void *)go_map_of_present_entry_(&it_->core_)};          \
        return go_map_present_is_nan_(&it_->core_)                                                 \
                   ? go_map_remove_present_nan_(GO_MAP_CORE_(m_), &it_->core_)                     \
                   : Name##_delete(m_, it_->key);                                                  \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_delete_func(Name m_, bool (*test_)(Name##_item_, void *),            \
                                          void *ctx_) {                                            \
        ptrdiff_t deleted_ = 0;                                                                    \
        Name##_item_ item_;                                                                        \
        for (Name##_iter it_ = Name##_range(m_); Name##_next(&it_);) {                             \
            memcpy((void *)&item_, &it_, sizeof item_);                                            \
            deleted_ += test_(item_, ctx_) && Name##_delete_at(&it_);                              \
        }                                                                                          \
        return deleted_;                                                                           \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_COPY_FUNCS_(Name)                                                                   \
    GO_MAP_EXTENSION_(Name, GO_MAP_COPY)                                                           \
    GO_STATIC_ASSERT_(Name##_can_copy_, #Name " owns its values: give GO_OWNED a copy function");  \
    GO_FUNC_ bool Name##_try_copy(Name to_, Name from_) {                                          \
        Name##_item_ spare_;                                                                       \
        return go_map_copy_(GO_MAP_CORE_(to_), GO_MAP_CORE_(from_),                                \
                            GO_MAP_VAL_IN_(Name, &spare_));                                        \
    }                                                                                              \
    GO_FUNC_ void Name##_copy(Name to_, Name from_) {                                              \
        go_must_(Name##_try_copy(to_, from_));                                                     \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_EQUAL_BY_(Name, same)                                                               \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name a_, Name b_) {                                    \
        return go_map_equal_(GO_MAP_CORE_(a_), GO_MAP_CORE_(b_), same);                            \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_EQUAL_FUNCS_(Name, equal)                                                           \
    GO_MAP_EXTENSION_(Name, GO_MAP_EQUAL)                                                          \
    GO_STATIC_ASSERT_(!GO_MAP_IS_SET_(Name), #Name " is a set: use GO_SET_EQUAL");                 \
    GO_FUNC_ bool Name##_same_values_(const void *a_, const void *b_) {                            \
        return equal(*(const Name##_val_ *)a_, *(const Name##_val_ *)b_);                          \
    }                                                                                              \
    GO_MAP_EQUAL_BY_(Name, Name##_same_values_)

#define GO_SET_EQUAL_FUNCS_(Name)                                                                  \
    GO_MAP_EXTENSION_(Name, GO_SET_EQUAL)                                                          \
    GO_STATIC_ASSERT_(GO_MAP_IS_SET_(Name), #Name " is a map: use GO_MAP_EQUAL");                  \
    GO_MAP_EQUAL_BY_(Name, NULL)

#endif
