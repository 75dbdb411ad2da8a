/*
 * Makes a value of a container. A container, its item, that item's item and so on are its *levels*,
 * of which the last is a leaf. Its *shape* is the code and the size of each level, which are worked
 * out from its type where it is printed.
 *
 * A struct of three words is taken for a slice, and must be laid out as one. Any other struct that
 * is no leaf must have the member that shape.h describes. So one that is neither does not compile.
 */
#ifndef GOBITS_INTERNAL_FMT_CONTAINERS_H
#define GOBITS_INTERNAL_FMT_CONTAINERS_H

#include <gobits/internal/fmt/arguments.h>

#define GO_FMT_LEVELS_ 4

/* A level's type, and what its functions need. */
typedef struct GoFmtLevel_ {
    GoFmtType_ type;
    GoFmtType_ struct_key;
    const void *key_fields;
    int code, key_code;
    size_t size;
} GoFmtLevel_;

/* Holds the levels for as long as the statement lasts. */
typedef struct GoFmtLevels_ {
    char unused; /* so that one 0 initialises it with no warning */
    GoFmtLevel_ at[GO_FMT_LEVELS_];
} GoFmtLevels_;

GO_BEGIN_C_

/* `shape` is the first level's code and size, then the second's, and so on. A leaf's size may be 0.
 */
GO_API_ GoFmtValue_ go_fmt_container_(const void *container, const size_t *shape,
                                      GoFmtLevels_ *levels);

GO_END_C_

#ifdef __cplusplus

extern "C++" {
template <class T, bool leaf = GoLeafOf_<T>::code != GO_CODE_NONE_,
          bool slice = sizeof(T) == sizeof(GoRawSlice_)>
struct GoLevelOf_ {
    static constexpr size_t code = GoLeafOf_<T>::code;
    typedef T Item;
};

template <class T> struct GoLevelOf_<T, false, true> {
    static_assert(offsetof(T, ptr) == 0 && offsetof(T, cap) == offsetof(GoRawSlice_, cap) &&
                      std::is_same<decltype(T::len), ptrdiff_t>::value,
                  "GO_FMT_cannot_print_this_item_or_key_or_more_than_three_levels");
    static constexpr size_t code = GO_CODE_SLICE_;
    typedef typename std::remove_pointer<decltype(T::ptr)>::type Item;
};

template <class T> struct GoLevelOf_<T, false, false> {
    static constexpr size_t code = GO_SHAPE_CODE_(*static_cast<T *>(nullptr)->impl_->shape_);
    static_assert(code != GO_CODE_NONE_,
                  "GO_FMT_cannot_print_this_item_or_key_or_more_than_three_levels");
    typedef typename std::remove_pointer<decltype(T::impl_->shape_->ptr)>::type Item;
};

template <class A>
static GoFmtValue_ go_fmt_levels_(const void *container, size_t code, size_t size,
                                  GoFmtLevels_ &levels) {
    typedef typename GoLevelOf_<A>::Item B;
    typedef typename GoLevelOf_<B>::Item C;
    static_assert(GoLeafOf_<C>::code != GO_CODE_NONE_,
                  "GO_FMT_cannot_print_this_item_or_key_or_more_than_three_levels");
    const size_t shape[] = {code,
                            size,
                            GoLevelOf_<A>::code,
                            sizeof(A),
                            GoLevelOf_<B>::code,
                            sizeof(B),
                            GoLevelOf_<C>::code,
                            sizeof(C)};
    return go_fmt_container_(container, shape, &levels);
}

template <class T>
static GoFmtValue_ go_fmt_any_(const T &x, GoFmtLevels_ &&levels = GoFmtLevels_()) {
    static_assert(!std::is_pointer<typename std::decay<T>::type>::value,
                  "GO_FMT_takes_a_container_and_not_its_address");
    return go_fmt_levels_<typename GoLevelOf_<T>::Item>(&x, GoLevelOf_<T>::code, sizeof x, levels);
}

template <class T, size_t N>
static GoFmtValue_ go_fmt_array_(const T (&items)[N], GoFmtLevels_ &&levels = GoFmtLevels_()) {
    return go_fmt_levels_<T>(items, GO_CODE_ARRAY_, sizeof items, levels);
}
}

#define GO_FMT_CONTAINER_(x) go_fmt_any_(x)
#define GO_FMT_OF_ARRAY_(a) go_fmt_array_((a).v)

#else

/*
 * C compiles both sides of a choice. So where x is not of the sort that one side needs, a stand-in
 * takes its place there. No macro below evaluates x, and each names it as seldom as it can, since
 * the copies multiply from level to level.
 */
typedef struct GoFmtNoSlice_ {
    char *ptr;
    ptrdiff_t len, cap;
} GoFmtNoSlice_;

typedef struct GoFmtNoShape_ {
    struct {
        GO_FMT_SHAPE_(GO_CODE_NONE_, char);
    } * impl_;
} GoFmtNoShape_;

extern GoFmtNoSlice_ go_fmt_no_slice_;
extern GoFmtNoShape_ go_fmt_no_shape_;

/* clang-format off */
#if GO_GNU_ /* class 12 is the structs */
#define GO_FMT_HAS_SHAPE_(x) _Generic((x), GoStr: 0, GoBuffer: 0, GoFmtEmpty_: 0,                  \
    default: __builtin_classify_type(x) == 12 && !GO_FMT_IS_SLICE_(x))
#else
#define GO_FMT_HAS_SHAPE_(x) (!GO_LEAF_CODE_(x) && !GO_FMT_IS_SLICE_(x))
#endif
#define GO_FMT_IS_SLICE_(x) (sizeof(x) == sizeof(GoRawSlice_))
#define GO_FMT_AS_SLICE_(x) GO_FMT_IF_(GO_FMT_IS_SLICE_(x), x, go_fmt_no_slice_)
#define GO_FMT_SHAPE_OF_(x) (*GO_FMT_IF_(GO_FMT_HAS_SHAPE_(x), x, go_fmt_no_shape_)                \
    .impl_ /* an error here: GO_FMT cannot print a struct, an array or a sync map */ ->shape_)

/* The next level. After a leaf it is a char, which nothing reads. */
#define GO_FMT_ITEM_(x) (*GO_FMT_IF_(GO_FMT_IS_SLICE_(x), x, GO_FMT_SHAPE_OF_(x)).ptr)

#define GO_FMT_IS_LAID_OUT_(slice) _Generic(slice.len, default: 0, ptrdiff_t:                      \
    offsetof(__typeof__(slice), ptr) == 0 && offsetof(__typeof__(slice), cap) == 2 * sizeof(void *))

/* Gives the code back, and does not compile if it is 0. */
#define GO_FMT_CHECKED_(code) (sizeof(struct {                                                     \
    char GO_FMT_cannot_print_this_item_or_key_or_more_than_three_levels[2 * (int)(code) - 1];    \
}) / 2 + 1)

/* This is 0, and does not compile if x is a pointer or a C array. */
#define GO_FMT_NO_ADDRESS_(x) (0 * sizeof(struct {                                                 \
    char GO_FMT_takes_a_container_and_not_its_address[                                             \
        GO_FMT_LEAF_(x) == GO_CODE_POINTER_ || GO_FMT_LEAF_(x) == GO_CODE_C_STRING_ ? -1 : 1]; }))

#define GO_FMT_LEAF_(x) _Generic((x), GO_LEAF_CASES_ GoBuffer: GO_CODE_BUFFER_,                    \
    default: GO_OTHER_LEAF_CODE_(x))
/* clang-format on */

#define GO_FMT_LEVEL_(x)                                                                           \
    GO_FMT_CHECKED_(GO_FMT_IS_SLICE_(x)                                                            \
                        ? GO_FMT_IS_LAID_OUT_(GO_FMT_AS_SLICE_(x)) * GO_CODE_SLICE_                \
                        : GO_SHAPE_CODE_(GO_FMT_SHAPE_OF_(x)) + GO_FMT_LEAF_(x)),                  \
        sizeof(x)

#define GO_FMT_LEVELS_OF_(container, first_level, item)                                            \
    go_fmt_container_(                                                                             \
        container,                                                                                 \
        (const size_t[]){first_level, GO_FMT_LEVEL_(item), GO_FMT_LEVEL_(GO_FMT_ITEM_(item)),      \
                         GO_FMT_CHECKED_(GO_FMT_LEAF_(GO_FMT_ITEM_(GO_FMT_ITEM_(item)))), 0},      \
        &(GoFmtLevels_){0})

#define GO_FMT_CONTAINER_(x)                                                                       \
    GO_FMT_LEVELS_OF_(((__typeof__(x)[1]){x}), GO_FMT_NO_ADDRESS_(x) + GO_FMT_LEVEL_((x)),         \
                      GO_FMT_ITEM_((x)))
#define GO_FMT_OF_ARRAY_(a) GO_FMT_LEVELS_OF_((a).v, GO_FMT_ARRAY_LEVEL_(a), (a).v[0])
#define GO_FMT_ARRAY_LEVEL_(a) GO_CODE_ARRAY_, sizeof(a).v

#endif

#endif
