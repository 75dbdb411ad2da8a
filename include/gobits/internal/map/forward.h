/* The typed functions of a map's loops and batches, and of the map as a whole. */
#ifndef GOBITS_INTERNAL_MAP_FORWARD_H
#define GOBITS_INTERNAL_MAP_FORWARD_H

#include <gobits/internal/map/batch.h>
#include <gobits/internal/map/pick.h>
#include <gobits/internal/slice/declare.h>

#define GO_MAP_CORE_(m) ((GoMapCore_ *)(void *)(m).impl_)

/* An *item* is an entry of a map, or a key of a set. Only the first has a value after its key. */
#define GO_MAP_IS_SET_(Name) (Name##_val_offset_ == 0)
#define GO_MAP_VAL_IN_(Name, item) ((char *)(item) + Name##_val_offset_)

/* Loops. An iterator begins as an item does. */

/* Copied by way of a variable, the parts of a large struct that the loop ignores are never read. */
#define GO_MAP_YIELD_(Name, i, column)                                                             \
    Name##_##column##_ column##_ = *(const Name##_##column##_ *)(void *)column##_at_;              \
    memcpy((void *)&it_->column, &column##_, sizeof column##_);

#define GO_MAP_ZERO_(Name, i, column)                                                              \
    Name##_##column##_ column##_;                                                                  \
    memset((void *)&column##_, 0, sizeof column##_);                                               \
    memcpy((void *)&it_.column, &column##_, sizeof column##_);

/* Whether a key may point to memory that ends with its entry: see pick.h. */
#define GO_MAP_MARKS_KEYS_(Name)                                                                   \
    ((Name##_kinds_ & (Name##_owns_ != 0 ? GO_KIND_STR_ | GO_KIND_OTHER_ : GO_KIND_STR_)) != 0)

#define GO_MAP_LOOP_STATE_(Name)                                                                   \
    GoMapIter_ core_;                                                                              \
    uint64_t marked_hash_;                                                                         \
    unsigned char last_key_[sizeof(Name##_key_)];                                                  \
    unsigned char marked_bits_[GO_MAP_HAS_GIST_(Name)     ? GO_MAP_STRING_SIZE_                    \
                               : GO_MAP_MARKS_KEYS_(Name) ? sizeof(Name##_key_)                    \
                                                          : 1];

#define GO_MAP_LOOP_FUNCS_(Name, ...)                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_iter Name##_range(Name m_) {                                    \
        Name##_iter it_;                                                                           \
        GO_EACH_(GO_MAP_ZERO_, Name, __VA_ARGS__)                                                  \
        memcpy(it_.last_key_, &key_, sizeof key_);                                                 \
        memset(it_.marked_bits_, 0, sizeof it_.marked_bits_);                                      \
        it_.marked_hash_ = 0;                                                                      \
        go_map_range_(GO_MAP_CORE_(m_), &it_.core_);                                               \
        return it_;                                                                                \
    }                                                                                              \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        unsigned char key_copy_[sizeof it_->last_key_];                                            \
        char *key_at_, *val_at_;                                                                   \
        GoStr room_;                                                                               \
        if (!go_map_next_(&Name##_sizes_, &it_->core_, it_->last_key_, key_copy_, &room_,          \
                          &key_at_, &val_at_))                                                     \
            return false;                                                                          \
        if (GO_MAP_MARKS_KEYS_(Name) && !Name##_has_gist_)                                         \
            it_->marked_hash_ = Name##_hash_(key_at_, it_->core_.map->seed);                       \
        if (GO_MAP_MARKS_KEYS_(Name))                                                              \
            memcpy(it_->marked_bits_, Name##_has_gist_ != 0 ? it_->core_.present : key_at_,        \
                   sizeof it_->marked_bits_);                                                      \
        GO_EACH_(GO_MAP_YIELD_, Name, __VA_ARGS__)                                                 \
        return true;                                                                               \
    }                                                                                              \
    GO_INLINE_ bool Name##_delete_at(Name##_iter *it_) {                                           \
        Name m_ = {(struct Name##_impl_ *)(void *)go_map_of_present_entry_(&it_->core_)};          \
        Name##_item_ spare_;                                                                       \
        if (!Name##_owns_ && go_map_delete_present_quickly_(&Name##_sizes_, &it_->core_))          \
            return true;                                                                           \
        if (go_map_present_is_nan_(&it_->core_))                                                   \
            return go_map_delete_present_nan_(GO_MAP_CORE_(m_), &it_->core_, &spare_);             \
        return (!GO_MAP_MARKS_KEYS_(Name) ||                                                       \
                go_map_marked_key_lives_(&Name##_sizes_, GO_MAP_CORE_(m_), &it_->core_,            \
                                         it_->marked_hash_, it_->marked_bits_, &spare_)) &&        \
               Name##_delete(m_, it_->key);                                                        \
    }

#define GO_ORDERED_LOOP_STATE_(Name) GoMapOrderIter_ core_;

#define GO_ORDERED_LOOP_FUNCS_(Name, ...)                                                          \
    GO_INLINE_ Name##_iter Name##_range_(Name m_, unsigned way_) {                                 \
        Name##_iter it_;                                                                           \
        GO_EACH_(GO_MAP_ZERO_, Name, __VA_ARGS__)                                                  \
        it_.core_ = go_map_order_range_(GO_MAP_CORE_(m_), way_);                                   \
        return it_;                                                                                \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_iter Name##_range(Name m_) {                                    \
        return Name##_range_(m_, GO_TO_NEWER_);                                                    \
    }                                                                                              \
    GO_MUST_USE_ GO_INLINE_ Name##_iter Name##_range_backward(Name m_) {                           \
        return Name##_range_(m_, GO_TO_OLDER_);                                                    \
    }                                                                                              \
    GO_INLINE_ bool Name##_next(Name##_iter *it_) {                                                \
        const GoMapNode_ *node_ = go_map_order_next_(&it_->core_);                                 \
        if (!node_)                                                                                \
            return false;                                                                          \
        GoStr room_;                                                                               \
        char *key_at_ = (char *)go_map_key_to_copy_(                                               \
            &Name##_sizes_, (char *)node_ + go_node_key_offset_(&Name##_sizes_), &room_);          \
        char *val_at_ = go_node_val_(&Name##_sizes_, node_);                                       \
        GO_EACH_(GO_MAP_YIELD_, Name, __VA_ARGS__)                                                 \
        return true;                                                                               \
    }                                                                                              \
    GO_INLINE_ bool Name##_delete_at(Name##_iter *it_) {                                           \
        Name##_item_ spare_;                                                                       \
        return go_map_order_delete_at_(&it_->core_, &spare_);                                      \
    }

/*
 * Only strings and numbers have an order. For any other key, sorted_keys asks for this in place of
 * an arena, so that the error of a call says why.
 */
typedef struct GoSortedKeysNeedStringsOrNumbers_ {
    GoArena *arena;
} GoSortedKeysNeedStringsOrNumbers_;

#define GO_MAP_SORTED_KEYS_(Name)                                                                  \
    enum { Name##_key_kind_ = GO_KIND_OF_(GO_AN_LVALUE_OF_(Name##_key_)) };                        \
    struct Name##_key_slice_ {                                                                     \
        Name##_key_ *ptr;                                                                          \
        ptrdiff_t len, cap;                                                                        \
    };                                                                                             \
    typedef GO_TYPE_IF_(Name##_key_kind_ == GO_KIND_STR_, GoStrSlice, struct Name##_key_slice_)    \
        Name##_key_slice;                                                                          \
    typedef GO_TYPE_IF_(GO_KIND_HAS_ORDER_(Name##_key_kind_, sizeof(Name##_key_)), GoArena *,      \
                        GoSortedKeysNeedStringsOrNumbers_) Name##_sorting_arena_;                  \
    GO_FUNC_ bool Name##_try_sorted_keys(Name##_sorting_arena_ arena_, Name m_,                    \
                                         Name##_key_slice *out_) {                                 \
        return go_map_sorted_keys_(*(GoArena **)(void *)&arena_, GO_MAP_CORE_(m_),                 \
                                   Name##_key_kind_, out_);                                        \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name##_key_slice Name##_sorted_keys(Name##_sorting_arena_ arena_,        \
                                                              Name m_) {                           \
        Name##_key_slice keys_;                                                                    \
        go_must_(Name##_try_sorted_keys(arena_, m_, &keys_));                                      \
        return keys_;                                                                              \
    }
#define GO_KIND_HAS_ORDER_(kind, size)                                                             \
    (((kind) & (GO_KIND_STR_ | GO_KIND_FLOAT_)) ||                                                 \
     (((kind) & (GO_KIND_SIGNED_ | GO_KIND_UNSIGNED_)) && (size) <= sizeof(uint64_t)))

/* What maps and sets have in common. COPIES is the attributes of a function that copies entries. */
#define GO_MAP_WHOLE_FUNCS_(Name, COPIES)                                                          \
    GO_FUNC_ Name Name##_handle_(void *core_) {                                                    \
        Name m_ = {(struct Name##_impl_ *)go_must_have_(core_)};                                   \
        return m_;                                                                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make(const GoAlloc *alloc_, ptrdiff_t hint_, Name *out_) {            \
        return go_map_hand_out_(go_map_make_(Name##_shared_type_(), alloc_, hint_, NULL), out_);   \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make(const GoAlloc *alloc_, ptrdiff_t hint_) {               \
        return Name##_handle_(go_map_make_(Name##_shared_type_(), alloc_, hint_, NULL));           \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make_in(GoArena *arena_, Name *out_) {                                \
        return Name##_try_make(go_arena_allocator(arena_), 0, out_);                               \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make_in(GoArena *arena_) {                                   \
        return Name##_make(go_arena_allocator(arena_), 0);                                         \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_, uint64_t seed_,   \
                                         Name *out_) {                                             \
        return go_map_hand_out_(go_map_make_(Name##_shared_type_(), alloc_, hint_, &seed_), out_); \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_make_seeded(const GoAlloc *alloc_, ptrdiff_t hint_,          \
                                                  uint64_t seed_) {                                \
        return Name##_handle_(go_map_make_(Name##_shared_type_(), alloc_, hint_, &seed_));         \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_from(const GoAlloc *alloc_, const Name##_item_ *items_, ptrdiff_t n_, \
                                  Name *out_) {                                                    \
        return go_map_hand_out_(go_map_from_(Name##_shared_type_(), alloc_, items_, n_), out_);    \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Name Name##_from(const GoAlloc *alloc_, const Name##_item_ *items_,      \
                                           ptrdiff_t n_) {                                         \
        return Name##_handle_(go_map_from_(Name##_shared_type_(), alloc_, items_, n_));            \
    }                                                                                              \
    COPIES GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name m_, Name *out_) {            \
        return go_map_clone_into_(alloc_, GO_MAP_CORE_(m_), out_);                                 \
    }                                                                                              \
    GO_MUST_USE_ COPIES GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name m_) {               \
        go_must_copy_(go_map_clone_into_(alloc_, GO_MAP_CORE_(m_), &m_));                          \
        return m_;                                                                                 \
    }                                                                                              \
    COPIES GO_FUNC_ bool Name##_try_copy(Name to_, Name from_) {                                   \
        return go_map_copy_(GO_MAP_CORE_(to_), GO_MAP_CORE_(from_));                               \
    }                                                                                              \
    COPIES GO_FUNC_ void Name##_copy(Name to_, Name from_) {                                       \
        go_must_copy_(go_map_copy_(GO_MAP_CORE_(to_), GO_MAP_CORE_(from_)));                       \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *m_) {                                                          \
        (Name##_owns_ != 0 ? go_map_drop_and_free_ : go_map_free_)(GO_MAP_CORE_(*m_),              \
                                                                   GO_UNLESS_LOCAL_(m_));          \
        m_->impl_ = NULL;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_is_nil(Name m_) {                                            \
        return !m_.impl_;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ ptrdiff_t Name##_len(Name m_) {                                          \
        return (ptrdiff_t)go_map_len_(GO_MAP_CORE_(m_));                                           \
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
    GO_FUNC_ bool Name##_take_any(Name m_, Name##_item_ *out_) {                                   \
        Name##_item_ spare_;                                                                       \
        return go_map_take_any_(GO_MAP_CORE_(m_), out_, &spare_);                                  \
    }                                                                                              \
    GO_FUNC_ bool Name##_random(Name m_, uint64_t *seed_, Name##_item_ *out_) {                    \
        return go_map_random_(GO_MAP_CORE_(m_), seed_, out_, GO_MAP_VAL_IN_(Name, out_));          \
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
    GO_FUNC_ ptrdiff_t Name##_delete_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_) {       \
        Name##_item_ spare_;                                                                       \
        return Name##_owns_ != 0                                                                   \
                   ? go_map_delete_each_(GO_MAP_CORE_(m_), keys_, n_, &spare_)                     \
                   : go_map_delete_many_(&Name##_type_, GO_MAP_CORE_(m_), keys_, n_);              \
    }                                                                                              \
    GO_MAP_SORTED_KEYS_(Name)

#define GO_MAP_BATCH_FUNCS_(Name)                                                                  \
    GO_FUNC_ void Name##_find_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,                \
                                   Name##_val_ **out_) {                                           \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_FIND_, keys_, n_, out_);       \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_slot_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,            \
                                       Name##_val_ **out_, ptrdiff_t *done_) {                     \
        return Name##_owns_keys_ != 0                                                              \
                   ? go_map_assign_each_(GO_MAP_CORE_(m_), keys_, n_, NULL, out_, NULL, done_)     \
                   : go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_SLOT_, keys_,   \
                                         n_, out_, done_);                                         \
    }                                                                                              \
    GO_FUNC_ void Name##_slot_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,                \
                                   Name##_val_ **out_) {                                           \
        go_must_(Name##_try_slot_many(m_, keys_, n_, out_, NULL));                                 \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_put_many(Name m_, const Name##_key_ *keys_, const Name##_val_ *vals_, \
                                      ptrdiff_t n_, ptrdiff_t *done_) {                            \
        return Name##_owns_ != 0                                                                   \
                   ? go_map_assign_each_(GO_MAP_CORE_(m_), keys_, n_, vals_, NULL, NULL, done_)    \
                   : go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_PUT_, keys_,    \
                                         n_, (void *)vals_, done_);                                \
    }                                                                                              \
    GO_FUNC_ void Name##_put_many(Name m_, const Name##_key_ *keys_, const Name##_val_ *vals_,     \
                                  ptrdiff_t n_) {                                                  \
        go_must_(Name##_try_put_many(m_, keys_, vals_, n_, NULL));                                 \
    }

#define GO_SET_WHOLE_FUNCS_(Name)                                                                  \
    GO_FUNC_ void Name##_has_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_, bool *out_) {   \
        go_map_find_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_HAS_, keys_, n_, out_);        \
    }                                                                                              \
    GO_FUNC_ bool Name##_try_add_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,             \
                                      bool *added_, ptrdiff_t *done_) {                            \
        return Name##_owns_ != 0                                                                   \
                   ? go_map_assign_each_(GO_MAP_CORE_(m_), keys_, n_, NULL, NULL, added_, done_)   \
                   : go_map_assign_many_(&Name##_type_, GO_MAP_CORE_(m_), GO_BATCH_ADD_, keys_,    \
                                         n_, added_, done_);                                       \
    }                                                                                              \
    GO_FUNC_ ptrdiff_t Name##_add_many(Name m_, const Name##_key_ *keys_, ptrdiff_t n_,            \
                                       bool *added_) {                                             \
        ptrdiff_t before_ = Name##_len(m_);                                                        \
        go_must_(Name##_try_add_many(m_, keys_, n_, added_, NULL));                                \
        return Name##_len(m_) - before_;                                                           \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name a_, Name b_) {                                    \
        return go_map_equal_(GO_MAP_CORE_(a_), GO_MAP_CORE_(b_), NULL);                            \
    }

/* The macros that take something more from the user, for a type that is already declared. */

/* Name_keys or Name_values. */
#define GO_MAP_COLLECT_(Name, macro, Slice, what, Item, part)                                      \
    GO_ONLY_ONCE_(Name, macro)                                                                     \
    GO_REQUIRE_MAP_(Name);                                                                         \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_STATIC_ASSERT_(part == GO_MAP_ALL_KEYS_ || !GO_MAP_IS_SET_(Name),                           \
                      #Name " is a set: use GO_MAP_KEYS");                                         \
    GO_FUNC_ bool Name##_try_##what(GoArena *arena_, Name m_, Slice *out_) {                       \
        GO_STATIC_ASSERT_(GO_IS_OF_TYPE_(*out_->ptr, Item),                                        \
                          #Slice " cannot hold the " #what " of " #Name);                          \
        return go_map_collect_(arena_, GO_MAP_CORE_(m_), part, out_);                              \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_##what(GoArena *arena_, Name m_) {                          \
        Slice slice_;                                                                              \
        go_must_(Name##_try_##what(arena_, m_, &slice_));                                          \
        return slice_;                                                                             \
    }                                                                                              \
    GO_END_DECL_

#define GO_MAP_EQUAL_(Name, equal)                                                                 \
    GO_ONLY_ONCE_(Name, GO_MAP_EQUAL)                                                              \
    GO_REQUIRE_MAP_(Name);                                                                         \
    GO_STATIC_ASSERT_(!GO_MAP_IS_SET_(Name), #Name " is a set, and has " #Name "_equal already");  \
    GO_FUNC_ bool Name##_same_values_(const void *a_, const void *b_) {                            \
        return equal(*(const Name##_val_ *)a_, *(const Name##_val_ *)b_);                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ bool Name##_equal(Name a_, Name b_) {                                    \
        return go_map_equal_(GO_MAP_CORE_(a_), GO_MAP_CORE_(b_), Name##_same_values_);             \
    }                                                                                              \
    GO_END_DECL_

#endif
