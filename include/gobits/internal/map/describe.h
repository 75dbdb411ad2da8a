/*
 * The macros that describe a map type: how its keys are hashed and compared, how its slots lie,
 * and the functions that are compiled for it once.
 * Parameters and locals end in an underscore, so as not to shadow or capture a user's name.
 */
#ifndef GOBITS_INTERNAL_MAP_DESCRIBE_H
#define GOBITS_INTERNAL_MAP_DESCRIBE_H

#include <gobits/internal/fmt/shape.h>
#include <gobits/internal/map/whole.h>
#include <gobits/internal/map/write.h>
#include <gobits/internal/platform/each.h>

/* As for slices, the first error about a misplaced declaration is one that states the rule. */
#define GO_REQUIRE_MAP_(Name)                                                                      \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_a_type_declared_once_with_GO_MAP_or_GO_SET_), "")

/* Defines Name_key_ or Name_val_. The map writes both, so a `const` on them is dropped. */
#define GO_MAP_COLUMN_TYPE_(Name, column, T)                                                       \
    typedef GO_TYPEOF_(T) Name##_given_##column##_;                                                \
    GO_STATIC_ASSERT_(!GO_IS_ARRAY_(GO_AN_LVALUE_OF_(Name##_given_##column##_)),                   \
                      #Name ": C cannot pass an array by value; use GO_ARRAY or a struct");        \
    typedef GO_UNQUALIFIED_(Name##_given_##column##_) Name##_##column##_;                          \
    GO_STATIC_ASSERT_(GO_IS_PLAIN_DATA_(Name##_##column##_),                                       \
                      #Name ": keys and values are copied "                                        \
                            "bit for bit, so their types can have no destructor or copy "          \
                            "constructor; store a pointer");

/*
 * Defines Name_drop_ and Name_copy_ for one column. Those that the user did not give are the
 * constant 0, so that an ordered map can name them without knowing which it is.
 */
#define GO_MAP_OWNER_FUNCS_(Name, Item, arg)                                                       \
    GO_OWNER_FUNCS_(Name, Item, arg) GO_BY_OPTION_(GO_MAP_OWNER_GAPS, arg)(Name)
#define GO_MAP_OWNER_GAPS0_(Name) enum { Name##_drop_ = 0, Name##_copy_ = 0 };
#define GO_MAP_OWNER_GAPS2_(Name) enum { Name##_copy_ = 0 };
#define GO_MAP_OWNER_GAPS3_(Name)
/* clang-format off */
/* NOLINTBEGIN(performance-no-int-to-ptr) */
#define GO_MAP_OWNER_(Name)                                                                        \
    {(void (*)(void *))Name##_drop_, (bool (*)(const GoAlloc *, const void *, void *))Name##_copy_}
/* NOLINTEND(performance-no-int-to-ptr) */
/* clang-format on */

/* The kind by which a value or element is shown. A GoBuffer begins as a GoStr does. */
#define GO_IS_BUFFER_(x) GO_IS_OF_TYPE_(x, struct GoBuffer)
#define GO_KIND_SHOWN_(x) (GO_IS_BUFFER_(x) ? GO_KIND_STR_ : GO_KIND_OF_(x))

/*
 * Keys. Each form defines Name_key_, Name_kinds_, Name_key_code_, Name_fields_, Name_hash_ and
 * Name_equal_.
 */

#define GO_MAP_FIELD_(T, i, name)                                                                  \
    {#name, offsetof(T, name), sizeof(GO_AN_LVALUE_OF_(T).name),                                   \
     GO_KIND_OF_KEY_(GO_AN_LVALUE_OF_(T).name), GO_FIELD_CODE_(GO_AN_LVALUE_OF_(T).name)},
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
    enum {                                                                                         \
        Name##_kinds_ = kind,                                                                      \
        Name##_key_code_ = GO_LEAF_CODE_(GO_AN_LVALUE_OF_(Name##_key_))                            \
    };                                                                                             \
    static const GoField_ Name##_fields_[] GO_UNUSED_ = {                                          \
        {NULL, 0, sizeof(Name##_key_), Name##_kinds_, 0}};

#define GO_MAP_PLAIN_KEY_(Name, K, family)                                                         \
    GO_MAP_COLUMN_TYPE_(Name, key, K)                                                              \
    GO_MAP_WHOLE_KEY_(Name, GO_KIND_OF_KEY_(GO_AN_LVALUE_OF_(Name##_key_)))                        \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_),                                           \
                      #Name ": for a struct key use " family "_STRUCT; for a char * key use "      \
                            "GoStr or " family "_CUSTOM");                                         \
    GO_MAP_KEY_BY_FIELDS_(Name, whole)

/*
 * Whether all the bytes of the struct T that lie outside the listed fields could be padding.
 * Padding that ends at an offset is shorter than any alignment which that offset could serve.
 *
 * Each field is checked against all the others. A macro cannot expand inside itself, so the inner
 * GO_EACH_ is held back by GO_NOTHING_() until GO_UNPACK_ scans the result again.
 */
#define GO_FIELDS_FILL_(T, ...)                                                                    \
    (GO_UNPACK_(GO_EACH_(GO_FIELD_FOLLOWS_, (T, __VA_ARGS__), __VA_ARGS__))                        \
         GO_FILLED_UP_TO_(sizeof(T), T, __VA_ARGS__))
#define GO_NOTHING_()
#define GO_FIELD_FOLLOWS_(list, i, name)                                                           \
    GO_FILLED_UP_TO_FIELD_ GO_NOTHING_()(name, GO_LIST_ITEMS_ list) &&
#define GO_LIST_ITEMS_(...) __VA_ARGS__
#define GO_FILLED_UP_TO_FIELD_(name, T, ...) GO_FILLED_UP_TO_(offsetof(T, name), T, __VA_ARGS__)
#define GO_FILLED_UP_TO_(at, T, ...) (at == 0 GO_EACH_(GO_OR_FIELD_REACHES_, (T, at), __VA_ARGS__))
#define GO_OR_FIELD_REACHES_(place, i, name) GO_CALL_(GO_OR_REACHES_, name, GO_LIST_ITEMS_ place)
#define GO_OR_REACHES_(name, T, at)                                                                \
    || at - 1 - offsetof(T, name) <                                                                \
            sizeof(GO_AN_LVALUE_OF_(T).name) + ((at - 1) & ~at & (GO_ALIGNOF_(T) - 1))

#define GO_MAP_STRUCT_KEY_(Name, K, family, ...)                                                   \
    GO_MAP_COLUMN_TYPE_(Name, key, K)                                                              \
    enum { Name##_kinds_ = 0 GO_EACH_(GO_MAP_FIELD_KIND_, Name##_key_, __VA_ARGS__) };             \
    GO_STATIC_ASSERT_(!(Name##_kinds_ & GO_KIND_OTHER_), #Name                                     \
                      ": list the fields of an inner struct, as in a.x; for text use GoStr; "      \
                      "for any other field use " family "_CUSTOM");                                \
    GO_STATIC_ASSERT_(GO_FIELDS_FILL_(Name##_key_, __VA_ARGS__),                                   \
                      #Name ": list every field of the key; to compare only some use " family      \
                            "_CUSTOM");                                                            \
    enum { Name##_key_code_ = GO_STRUCT_KEY_CODE_(Name##_key_, __VA_ARGS__) };                     \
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

/*
 * The layout of a half. Each key lies beside its value if that adds no padding. Otherwise four keys
 * come before four values.
 */

#define GO_STORED_(apart, direct) ((apart) ? sizeof(void *) : (size_t)(direct))

#define GO_MAP_HAS_GIST_(Name)                                                                     \
    ((int)Name##_kinds_ == (int)GO_KIND_STR_ && sizeof(Name##_key_) == sizeof(GoStr) &&            \
     GO_ALIGNOF_(Name##_key_) == GO_ALIGNOF_(GoStr))

#define GO_MAP_LAYOUT_(Name, val_size, val_align)                                                  \
    enum {                                                                                         \
        Name##_has_gist_ = GO_MAP_HAS_GIST_(Name),                                                 \
        Name##_ksize_ =                                                                            \
            GO_STORED_(sizeof(Name##_key_) > GO_INLINE_MAX_,                                       \
                       Name##_has_gist_ != 0 ? GO_MAP_STRING_SIZE_ : sizeof(Name##_key_)),         \
        Name##_kalign_ =                                                                           \
            GO_STORED_(sizeof(Name##_key_) > GO_INLINE_MAX_, GO_ALIGNOF_(Name##_key_)),            \
        Name##_vsize_ = GO_STORED_(val_size > GO_INLINE_MAX_ || Name##_ordered_ != 0, val_size),   \
        Name##_valign_ = GO_STORED_(val_size > GO_INLINE_MAX_ || Name##_ordered_ != 0, val_align), \
        Name##_align_ = ((Name##_kalign_ - 1) | (Name##_valign_ - 1)) + 1,                         \
        Name##_paired_ = !(Name##_ksize_ % Name##_valign_ || Name##_vsize_ % Name##_kalign_),      \
        Name##_keys_size_ = GO_ROUND_UP_((size_t)Name##_ksize_ * GO_HALF_SLOTS_, Name##_valign_),  \
        Name##_half_size_ = GO_ROUND_UP_(                                                          \
            (size_t)Name##_keys_size_ + (size_t)Name##_vsize_ * GO_HALF_SLOTS_, Name##_align_)     \
    };

#define GO_MAP_STRIDE_(Name, stored_size)                                                          \
    (Name##_paired_ != 0 ? (size_t)Name##_ksize_ + Name##_vsize_ : (size_t)stored_size)

/*
 * A key is *light* if hashing and comparing it take a few instructions. A call would be a large
 * part of an operation on such a key, so its quick paths are offered for inlining in every file.
 */
#define GO_MAP_IS_LIGHT_(Name)                                                                     \
    (!(Name##_kinds_ & GO_KIND_STR_) && sizeof(Name##_key_) <= 2 * sizeof(uint64_t))

/*
 * The functions that are compiled once for a type: in each file that uses them, or with GO_EXTERN
 * in one file only. SLOW goes before those that are never inlined, and WHOLE before the others,
 * which are whole operations on keys that are not light.
 */
/* clang-format off */
#define GO_MAP_COMPILED_ONCE_(Name, SLOW, WHOLE, BODY)                                             \
    SLOW GoMapFound_ Name##_search_(const GoMapCore_ *m_, const void *key_, uint64_t h_)           \
        BODY({ return go_map_search_(&Name##_type_, m_, key_, h_); })                              \
    SLOW void *Name##_assign_anywhere_(GoMapCore_ *m_, GoMapKeyArg_ key_, uint64_t h_)             \
        BODY({ return go_map_assign_anywhere_(&Name##_type_, m_, key_, h_); })                     \
    SLOW void Name##_evacuate_(GoMapCore_ *m_, const GoMapTable_ *old_, size_t first_,             \
                               GoMapPlan_ plan_)                                                   \
        BODY({ go_map_evacuate_(&Name##_type_, m_, old_, first_, plan_); })                        \
    SLOW GoMapPlan_ Name##_plan_(GoMapCore_ *m_, const GoMapTable_ *old_, size_t first_)           \
        BODY({ return go_map_plan_(&Name##_type_, m_, old_, first_); })                            \
    WHOLE void *Name##_whole_find_(const GoMapCore_ *m_, Name##_key_ key_)                         \
        BODY({ return go_map_find_(&Name##_type_, m_, &key_); })                                   \
    WHOLE void *Name##_whole_assign_(GoMapCore_ *m_, Name##_key_ key_)                             \
        BODY({ return go_map_assign_(&Name##_type_, m_, &key_, true); })                           \
    WHOLE bool Name##_whole_remove_(GoMapCore_ *m_, Name##_key_ key_, void *key_out_,              \
                                    void *val_out_)                                                \
        BODY({ return go_map_remove_(&Name##_type_, m_, &key_, key_out_, val_out_); })
/* clang-format on */

#define GO_MAP_WITH_BODY_(...) __VA_ARGS__
#define GO_MAP_WITHOUT_BODY_(...) ;

/* By the option on the name: 0 is plain, and 1 is GO_EXTERN. */
#define GO_MAP_PROTOTYPES0_(Name)                                                                  \
    GO_MAP_COMPILED_ONCE_(Name, GO_OUTLINE_, GO_FUNC_, GO_MAP_WITHOUT_BODY_)
#define GO_MAP_PROTOTYPES1_(Name)                                                                  \
    GO_BEGIN_C_                                                                                    \
    GO_MAP_COMPILED_ONCE_(Name, extern, extern, GO_MAP_WITHOUT_BODY_)                              \
    const GoMapType_ *Name##_defined_type_(const GoSignature_ *declared_);                         \
    GO_END_C_
#define GO_MAP_BODIES0_(Name, text, val_kind)                                                      \
    GO_MAP_COMPILED_ONCE_(Name, GO_OUTLINE_, GO_FUNC_, GO_MAP_WITH_BODY_)                          \
    GO_FUNC_ const GoMapType_ *Name##_shared_type_(void) {                                         \
        return &Name##_type_;                                                                      \
    }
#define GO_MAP_BODIES1_(Name, text, val_kind)                                                      \
    static const GoSignature_ Name##_signature_ GO_UNUSED_ = {                                     \
        text,                                                                                      \
        {GO_SIZE_AND_TRAITS_(sizeof(Name##_key_), Name##_kinds_, Name##_owns_keys_),               \
         GO_SIZE_AND_TRAITS_(sizeof(Name##_item_), val_kind, Name##_owns_)}};                      \
    GO_FUNC_ const GoMapType_ *Name##_shared_type_(void) {                                         \
        return Name##_defined_type_(&Name##_signature_);                                           \
    }

#define GO_MAP_DEFINE_(Name)                                                                       \
    GO_ONLY_ONCE_(Name, GO_MAP_DEFINE)                                                             \
    GO_REQUIRE_MAP_(Name);                                                                         \
    GO_STATIC_ASSERT_(Name##_is_extern_,                                                           \
                      #Name ": only a type declared with GO_EXTERN(" #Name ") needs defining");    \
    GO_MAP_COMPILED_ONCE_(Name, extern, extern, GO_MAP_WITH_BODY_)                                 \
    const GoMapType_ *Name##_defined_type_(const GoSignature_ *declared_) {                        \
        go_check_signature_(#Name, declared_, &Name##_signature_);                                 \
        return &Name##_type_;                                                                      \
    }                                                                                              \
    GO_END_DECL_

/* The initializer of a type's sizes, which come before its functions. */
#define GO_MAP_SIZES_(Name, Base, val_size, val_align, val_kind)                                   \
    {sizeof(Name##_key_),                                                                          \
     GO_ALIGNOF_(Name##_key_),                                                                     \
     0,                                                                                            \
     GO_MAP_STRIDE_(Name, Name##_ksize_),                                                          \
     Name##_kinds_,                                                                                \
     false,                                                                                        \
     Name##_has_gist_ != 0},                                                                       \
        {val_size,                                                                                 \
         val_align,                                                                                \
         Name##_paired_ != 0 ? Name##_ksize_ : Name##_keys_size_,                                  \
         GO_MAP_STRIDE_(Name, Name##_vsize_),                                                      \
         val_kind,                                                                                 \
         Name##_ordered_ != 0,                                                                     \
         false},                                                                                   \
        Name##_paired_ != 0, Name##_half_size_, Name##_align_,                                     \
        GO_ROUND_UP_(Name##_half_size_ + sizeof(GoMapLink_) +                                      \
                         (Name##_kinds_ & GO_KIND_OTHER_ ? GO_PLANNED_HASHES_SIZE_ : 0),           \
                     Name##_align_),                                                               \
        Base##_fields_, sizeof Base##_fields_ / sizeof(GoField_)

/*
 * Defines Name_type_, and what the handle points to. `given` is the name with its option, and `Val`
 * the type that values print as. Name_sizes_ is the type without its functions, which a file that
 * only loops then need not compile.
 */
/* clang-format off */
#define GO_MAP_DESCRIBE_(Name, Base, given, Val, val_size, val_align, val_kind)                    \
    struct Name##_impl_ {                                                                          \
        GoMapCore_ core_;                                                                          \
        Name##_iter *types_;                                                                       \
        GO_FMT_MAP_SHAPE_(Name##_ordered_ != 0 ? GO_CODE_ORDERED_MAP_ : GO_CODE_MAP_,              \
                          Name##_key_code_, Val);                                                  \
    };                                                                                             \
    GO_MAP_LAYOUT_(Name, val_size, val_align)                                                      \
    enum { Name##_is_extern_ = GO_OPTION_LENGTH_(given), Name##_light_ = GO_MAP_IS_LIGHT_(Name) }; \
    GO_BY_OPTION_(GO_MAP_PROTOTYPES, given)(Name)                                                  \
    GO_FUNC_ void Name##_drain_(GoMapCore_ *m_) {                                                  \
        Name##_item_ spare_;                                                                       \
        go_map_drain_(m_, &spare_);                                                                \
    }                                                                                              \
    static const GoMapType_ Name##_type_ GO_UNUSED_ = {                                            \
        GO_MAP_SIZES_(Name, Base, val_size, val_align, val_kind),                                  \
        Base##_hash_, Base##_equal_, GO_MAP_OWNER_(Base), GO_MAP_OWNER_(Base##_key),               \
        Name##_val_offset_, Name##_val_alloc_, Name##_owns_ != 0 ? Name##_drain_ : NULL,           \
        Name##_search_, Name##_assign_anywhere_, Name##_evacuate_,                                 \
        Name##_kinds_ & GO_KIND_OTHER_ ? Name##_plan_ : NULL};                                     \
    static const GoMapType_ Name##_sizes_ GO_UNUSED_ = {                                           \
        GO_MAP_SIZES_(Name, Base, val_size, val_align, val_kind),                                  \
        NULL, NULL, {NULL, NULL}, {NULL, NULL},                                                    \
        Name##_val_offset_, Name##_val_alloc_, NULL,                                               \
        NULL, NULL, NULL, NULL};
/* clang-format on */

#endif
