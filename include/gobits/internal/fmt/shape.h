/*
 * What a container's type tells the formatter about itself. All of it lies in types, so it adds no
 * code or data to a program. A map's declaration needs this header, and no other part of fmt.
 *
 * A *leaf* is a type that prints with no help: a number, a boolean, a pointer or a string. A *code*
 * is a small constant that names a leaf or a family of containers.
 */
#ifndef GOBITS_INTERNAL_FMT_SHAPE_H
#define GOBITS_INTERNAL_FMT_SHAPE_H

#include <gobits/internal/platform/each.h>
#include <gobits/internal/platform/kind.h>

struct GoBuffer;

enum {
    GO_CODE_NONE_, /* it cannot be printed */
    GO_CODE_BOOL_,
    GO_CODE_INT8_,
    GO_CODE_INT16_,
    GO_CODE_INT32_,
    GO_CODE_INT64_,
    GO_CODE_INT_, /* C's own int */
    GO_CODE_UINT8_,
    GO_CODE_UINT16_,
    GO_CODE_UINT32_,
    GO_CODE_UINT64_,
    GO_CODE_UINT_,
    GO_CODE_FLOAT32_,
    GO_CODE_FLOAT64_,
    GO_CODE_STR_,
    GO_CODE_BUFFER_,
    GO_CODE_C_STRING_,
    GO_CODE_POINTER_,
    GO_CODE_EMPTY_, /* the value of a set's entry */
    GO_CODE_LEAVES_,

    GO_CODE_FIELDS_ = GO_CODE_LEAVES_, /* a struct key, which its map's fields describe */
    GO_CODE_ARRAY_,
    GO_CODE_SLICE_,
    GO_CODE_VEC_,
    GO_CODE_DEQUE_,
    GO_CODE_MAP_,
    GO_CODE_ORDERED_MAP_,
    GO_CODES_ /* the code of a map has that of its key above this */
};

typedef struct GoFmtEmpty_ {
    char unused;
} GoFmtEmpty_;

/* F(type, word, code) for each arithmetic leaf. A char is a byte, whether or not it is signed here.
 */
/* clang-format off */
#define GO_FMT_NUMBERS_(F)                                                                         \
    F(bool, boolean, GO_CODE_BOOL_)                                                                \
    F(char, char, GO_CODE_UINT8_)                                                                  \
    F(signed char, schar, GO_CODE_INT8_)                                                           \
    F(short, short, GO_CODE_INT16_)                                                                \
    F(int, int, GO_CODE_INT_)                                                                      \
    F(long, long, (sizeof(long) == 8 ? GO_CODE_INT64_ : GO_CODE_INT32_))                           \
    F(long long, llong, GO_CODE_INT64_)                                                            \
    F(unsigned char, uchar, GO_CODE_UINT8_)                                                        \
    F(unsigned short, ushort, GO_CODE_UINT16_)                                                     \
    F(unsigned, uint, GO_CODE_UINT_)                                                               \
    F(unsigned long, ulong, (sizeof(long) == 8 ? GO_CODE_UINT64_ : GO_CODE_UINT32_))               \
    F(unsigned long long, ullong, GO_CODE_UINT64_)                                                 \
    F(float, float, GO_CODE_FLOAT32_)                                                              \
    F(double, double, GO_CODE_FLOAT64_)
/* clang-format on */

/* GO_LEAF_CODE_(x) is the code of the type of x, which is not evaluated, or 0 if it is no leaf. */
#ifdef __cplusplus

extern "C++" {
template <class T, bool = std::is_enum<T>::value> struct GoLeaf_ {
    static constexpr int code = std::is_pointer<T>::value ? GO_CODE_POINTER_ : GO_CODE_NONE_;
};
template <class T> struct GoLeaf_<T, true> : GoLeaf_<typename std::underlying_type<T>::type> {};
#define GO_LEAF_IS_(T, its_code)                                                                   \
    template <> struct GoLeaf_<T> { static constexpr int code = its_code; };
#define GO_NUMBER_IS_(T, word, code) GO_LEAF_IS_(T, code)
GO_FMT_NUMBERS_(GO_NUMBER_IS_)
GO_LEAF_IS_(char16_t, GO_CODE_UINT16_)
GO_LEAF_IS_(char32_t, GO_CODE_UINT32_)
GO_LEAF_IS_(char *, GO_CODE_C_STRING_)
GO_LEAF_IS_(const char *, GO_CODE_C_STRING_)
GO_LEAF_IS_(GoStr, GO_CODE_STR_)
GO_LEAF_IS_(GoBuffer, GO_CODE_BUFFER_)
GO_LEAF_IS_(GoFmtEmpty_, GO_CODE_EMPTY_)
template <class T> using GoLeafOf_ = GoLeaf_<typename std::decay<T>::type>;
}
#define GO_LEAF_CODE_(x) GoLeafOf_<decltype(x)>::code

#else

/* Without the builtin, the only pointers that can be told from structs are the listed ones. */
#if GO_GNU_
#define GO_OTHER_LEAF_CODE_(x) (__builtin_classify_type(x) == 5 ? GO_CODE_POINTER_ : GO_CODE_NONE_)
#else
#define GO_OTHER_LEAF_CODE_(x) GO_CODE_NONE_
#endif

/* clang-format off */
#define GO_NUMBER_IS_(T, word, code) T: code,
#define GO_LEAF_CASES_ GO_FMT_NUMBERS_(GO_NUMBER_IS_)                                              \
    char *: GO_CODE_C_STRING_, const char *: GO_CODE_C_STRING_,                                    \
    void *: GO_CODE_POINTER_, const void *: GO_CODE_POINTER_,                                      \
    GoStr: GO_CODE_STR_, GoFmtEmpty_: GO_CODE_EMPTY_,
#define GO_LEAF_CODE_(x) _Generic((x), GO_LEAF_CASES_                                              \
    default: _Generic((__typeof__(x) *)0, struct GoBuffer *: GO_CODE_BUFFER_,                      \
        const struct GoBuffer *: GO_CODE_BUFFER_, default: GO_OTHER_LEAF_CODE_(x)))
/* clang-format on */

#endif

/*
 * Every container but a slice and an array has a member `impl_`, a pointer to a struct in which one
 * of these stands. Nothing ever follows `shape_`. `Item` is a typedef's name.
 */
#define GO_FMT_SHAPE_(code, Item)                                                                  \
    struct {                                                                                       \
        Item *ptr;                                                                                 \
        char (*code_)[(code) + 1];                                                                 \
    } * shape_
#define GO_SHAPE_CODE_(shape) ((int)sizeof *(shape).code_ - 1)

/* For a map. A set's `Val` is GoFmtEmpty_. */
#define GO_FMT_MAP_SHAPE_(family, key_code, Val)                                                   \
    GO_FMT_SHAPE_(((key_code) != 0) * ((int)(family) + (int)GO_CODES_ * (int)(key_code)), Val)

/* The code of one field of a struct key, and that of the key with these fields. */
#define GO_FIELD_CODE_(x) (GO_IS_ARRAY_(x) ? (int)GO_CODE_NONE_ : (int)GO_LEAF_CODE_(x))
#define GO_STRUCT_KEY_CODE_(Key, ...)                                                              \
    ((1 GO_EACH_(GO_AND_FIELD_PRINTS_, Key, __VA_ARGS__)) * GO_CODE_FIELDS_)
#define GO_AND_FIELD_PRINTS_(Key, i, name) &(GO_FIELD_CODE_(GO_AN_LVALUE_OF_(Key).name) != 0)

#endif
