/*
 * The macros that describe a map type: how its keys are hashed and compared, and its descriptor.
 * Parameters and locals end in an underscore, so as not to shadow or capture a user's name.
 */
#ifndef GOBITS_INTERNAL_MAP_DESCRIBE_H
#define GOBITS_INTERNAL_MAP_DESCRIBE_H

#include <gobits/internal/map/evacuate.h>
#include <gobits/internal/map/write.h>
#include <gobits/internal/platform/each.h>

/* Defines Name_key_ or Name_val_. The map writes both, so a `const` on them is dropped. */
#define GO_MAP_COLUMN_TYPE_(Name, column, T)                                                       \
    typedef __typeof__(T) Name##_given_##column##_;                                                \
    GO_STATIC_ASSERT_(!GO_IS_ARRAY_(GO_AN_LVALUE_OF_(Name##_given_##column##_)),                   \
                      #Name ": C cannot pass an array by value; use GO_ARRAY or a struct");        \
    typedef GO_UNQUALIFIED_(Name##_given_##column##_) Name##_##column##_;

/* Keys. Each form defines Name_key_, Name_kinds_, Name_fields_, Name_hash_ and Name_equal_. */

#define GO_MAP_FIELD_(T, i, name)                                                                  \
    {#name, offsetof(T, name), sizeof(GO_AN_LVALUE_OF_(T).name),                                   \
     GO_KIND_OF_KEY_(GO_AN_LVALUE_OF_(T).name)},
#define GO_MAP_FIELD_KIND_(T, i, name) | GO_KIND_OF_KEY_(GO_AN_LVALUE_OF_(T).name)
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
    GO_MAP_COLUMN_TYPE_(Name, key, K)                                                              \
    GO_MAP_WHOLE_KEY_(Name, GO_KIND_OF_KEY_(GO_AN_LVALUE_OF_(Name##_key_)))                        \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_),                                           \
                      #Name ": for a struct key use " family "_STRUCT; for a char * key use "      \
                            "GoStr or " family "_CUSTOM");                                         \
    GO_MAP_KEY_BY_FIELDS_(Name, whole)

#define GO_MAP_STRUCT_KEY_(Name, K, family, ...)                                                   \
    GO_MAP_COLUMN_TYPE_(Name, key, K)                                                              \
    enum { Name##_kinds_ = 0 GO_EACH_(GO_MAP_FIELD_KIND_, Name##_key_, __VA_ARGS__) };             \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_), #Name                                     \
                      ": list the fields of an inner struct, as in a.x; for text use GoStr; "      \
                      "for any other field use " family "_CUSTOM");                                \
    static const GoField_ Name##_fields_[] GO_UNUSED_ = {                                          \
        GO_EACH_(GO_MAP_FIELD_, Name##_key_, __VA_ARGS__)};                                        \
    GO_MAP_KEY_BY_FIELDS_(Name, __VA_ARGS__)

#define GO_MAP_CUSTOM_KEY_(Name, K, hash, equal)                                                   \
    GO_MAP_COLUMN_TYPE_(Name, key, K)                                                              \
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

#endif
