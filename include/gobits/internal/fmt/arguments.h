/* Turns the arguments of a call into a list of values, each by its type at compile time. */
#ifndef GOBITS_INTERNAL_FMT_ARGUMENTS_H
#define GOBITS_INTERNAL_FMT_ARGUMENTS_H

#include <gobits/internal/fmt/shape.h>
#include <gobits/internal/fmt/value.h>
#include <gobits/internal/platform/literal.h>

GO_BEGIN_C_

/* The types of the leaves, by their codes. */
GO_API_ GO_PURE_ const GoFmtType_ *go_fmt_leaves_(void);
GO_API_ GoFmtValue_ go_fmt_bytes_(GoByteSlice bytes);

GO_END_C_

GO_FUNC_ GoFmtValue_ go_fmt_leaf_(int code, uint64_t bits) {
    GoFmtValue_ value = {go_fmt_leaves_() + code, {bits}, 0};
    return value;
}

GO_FUNC_ GoFmtValue_ go_fmt_real_(int code, double real) {
    GoFmtValue_ value = go_fmt_leaf_(code, 0);
    value.as.real = real;
    return value;
}

GO_FUNC_ GoFmtValue_ go_fmt_at_(int code, const void *ptr, ptrdiff_t len) {
    GoFmtValue_ value = {go_fmt_leaves_() + code, {0}, len};
    value.as.ptr = ptr;
    return value;
}

GO_FUNC_ GoFmtValue_ go_fmt_nil_(void) {
    GoFmtValue_ value = {NULL, {0}, 0};
    return value;
}

#define GO_FMT_FROM_NUMBER_(T, word, code)                                                         \
    GO_FUNC_ GoFmtValue_ go_fmt_##word##_(T x) {                                                   \
        return (code) >= GO_CODE_FLOAT32_ ? go_fmt_real_(code, (double)x)                          \
               : (code) == GO_CODE_UINT8_ ? go_fmt_leaf_(code, (uint8_t)x)                         \
                                          : go_fmt_leaf_(code, (uint64_t)x);                       \
    }
GO_FMT_NUMBERS_(GO_FMT_FROM_NUMBER_) /* NOLINT(bugprone-signed-char-misuse,cert-str34-c) */

GO_FUNC_ GoFmtValue_ go_fmt_str_(GoStr s) {
    return go_fmt_at_(GO_CODE_STR_, s.ptr, s.len);
}

GO_FUNC_ GoFmtValue_ go_fmt_c_string_(const char *s) {
    return s ? go_fmt_at_(GO_CODE_C_STRING_, s, 0) : go_fmt_nil_();
}

GO_FUNC_ GoFmtValue_ go_fmt_buffer_(GoBuffer buffer) {
    return go_fmt_str_(go_buffer_str(buffer));
}

GO_FUNC_ GoFmtValue_ go_fmt_buffer_at_(const GoBuffer *buffer) {
    return buffer ? go_fmt_buffer_(*buffer) : go_fmt_nil_();
}

GO_FUNC_ GoFmtValue_ go_fmt_builder_(GoBuilder builder) {
    return go_fmt_str_(go_builder_str(&builder));
}

GO_FUNC_ GoFmtValue_ go_fmt_builder_at_(const GoBuilder *builder) {
    return builder ? go_fmt_builder_(*builder) : go_fmt_nil_();
}

GO_FUNC_ GoFmtValue_ go_fmt_pointer_(const volatile void *ptr) {
    return go_fmt_at_(GO_CODE_POINTER_, (const void *)ptr, 0);
}

GO_FUNC_ GoFmtValue_ go_fmt_same_(GoFmtValue_ value) {
    return value;
}

/* A literal format's length is then known at compile time. */
GO_FUNC_ GoFmtValue_ go_fmt_c_format_(const char *format) {
    return go_fmt_str_(go_str(format));
}

/*
 * GO_FMT_VALUE_(x)   the value of an argument
 * GO_FMT_FORMAT_(x)  the value of a format
 * GO_FMT_TO_(to)     the function that writes to this destination
 */
#ifdef __cplusplus

extern "C++" {
#define GO_FMT_TAKES_(T, function)                                                                 \
    GO_FUNC_ GoFmtValue_ go_fmt_value_(T x) {                                                      \
        return function(x);                                                                        \
    }
#define GO_FMT_TAKES_NUMBER_(T, word, code) GO_FMT_TAKES_(T, go_fmt_##word##_)
GO_FMT_NUMBERS_(GO_FMT_TAKES_NUMBER_)
GO_FMT_TAKES_(char *, go_fmt_c_string_)
GO_FMT_TAKES_(const char *, go_fmt_c_string_)
GO_FMT_TAKES_(decltype(nullptr), go_fmt_pointer_)
GO_FMT_TAKES_(GoStr, go_fmt_str_)
GO_FMT_TAKES_(GoByteSlice, go_fmt_bytes_)
GO_FMT_TAKES_(GoBuffer, go_fmt_buffer_)
GO_FMT_TAKES_(GoBuffer *, go_fmt_buffer_at_)
GO_FMT_TAKES_(const GoBuffer *, go_fmt_buffer_at_)
GO_FMT_TAKES_(GoBuilder, go_fmt_builder_)
GO_FMT_TAKES_(GoBuilder *, go_fmt_builder_at_)
GO_FMT_TAKES_(const GoBuilder *, go_fmt_builder_at_)
GO_FMT_TAKES_(GoFmtValue_, go_fmt_same_)

template <class T> static GoFmtValue_ go_fmt_value_(T *ptr) {
    return go_fmt_at_(GO_CODE_POINTER_, (const void *)ptr, 0);
}

/* Enums and wide characters. It also takes whatever C++ would otherwise convert, to refuse it. */
template <class T> static GoFmtValue_ go_fmt_value_(T x) {
    static_assert(GoLeaf_<T>::code != GO_CODE_NONE_,
                  "this_type_cannot_be_printed_wrap_a_container_in_GO_FMT");
    return go_fmt_leaf_(GoLeaf_<T>::code, static_cast<uint64_t>(x));
}

GO_FUNC_ GoFmtValue_ go_fmt_format_(GoStr format) {
    return go_fmt_str_(format);
}

GO_FUNC_ GoFmtValue_ go_fmt_format_(const char *format) {
    return go_fmt_c_format_(format);
}

#define GO_FMT_WRITES_TO_(T, function)                                                             \
    GO_FUNC_ int go_fmt_to_(T to, GoOnFailure_ on_failure, GoFmtStyle_ style,                      \
                            const GoFmtValue_ *values, ptrdiff_t count) {                          \
        return function(to, on_failure, style, values, count);                                     \
    }
GO_FMT_WRITES_TO_(FILE *, go_fmt_to_file_)
GO_FMT_WRITES_TO_(GoBuffer *, go_fmt_to_buffer_)
GO_FMT_WRITES_TO_(GoBuilder *, go_fmt_to_builder_)
}

#define GO_FMT_VALUE_(x) go_fmt_value_(x)
#define GO_FMT_FORMAT_(x) go_fmt_format_(x)
#define GO_FMT_TO_(to) go_fmt_to_

#else

/* `a` if the constant `condition` holds, and otherwise `b`. The two may differ in type. */
/* clang-format off */
#define GO_FMT_IF_(condition, a, b)                                                                \
    _Generic((char (*)[1 + !(condition)])0, char (*)[1]: a, default: b)
/* clang-format on */

/* No argument converts to this, so the compiler's error gives its name. */
typedef struct this_type_cannot_be_printed_wrap_a_container_in_GO_FMT {
    char unused;
} this_type_cannot_be_printed_wrap_a_container_in_GO_FMT;
GoFmtValue_ go_fmt_refuse_(this_type_cannot_be_printed_wrap_a_container_in_GO_FMT x);

/* Class 1 is the integers, of which only gcc's bit-fields get this far; class 5 is the pointers. */
/* clang-format off */
#if GO_GNU_
#define GO_FMT_OTHER_(x) _Generic((char (*)[2 + __builtin_classify_type(x)])0,                     \
    char (*)[2 + 1]: go_fmt_llong_, char (*)[2 + 5]: go_fmt_pointer_, default: go_fmt_refuse_)
#else
#define GO_FMT_OTHER_(x) go_fmt_pointer_
#endif

#ifdef __SIZEOF_INT128__
#define GO_FMT_TOO_WIDE_ __int128_t: go_fmt_refuse_, __uint128_t: go_fmt_refuse_,
#else
#define GO_FMT_TOO_WIDE_
#endif

#define GO_FMT_TAKES_NUMBER_(T, word, code) T: go_fmt_##word##_,
#define GO_FMT_VALUE_(x) _Generic((x), GO_FMT_NUMBERS_(GO_FMT_TAKES_NUMBER_) GO_FMT_TOO_WIDE_      \
    char *: go_fmt_c_string_, const char *: go_fmt_c_string_,                                      \
    GoStr: go_fmt_str_, GoByteSlice: go_fmt_bytes_, GoFmtValue_: go_fmt_same_,                     \
    GoBuffer: go_fmt_buffer_, GoBuffer *: go_fmt_buffer_at_, const GoBuffer *: go_fmt_buffer_at_,  \
    GoBuilder: go_fmt_builder_, GoBuilder *: go_fmt_builder_at_,                                   \
    const GoBuilder *: go_fmt_builder_at_, default: GO_FMT_OTHER_(x))(x)
#define GO_FMT_FORMAT_(x) _Generic((x),                                                            \
    char *: go_fmt_c_format_, const char *: go_fmt_c_format_, GoStr: go_fmt_str_)(x)
#define GO_FMT_TO_(to) _Generic((to),                                                              \
    FILE *: go_fmt_to_file_, GoBuffer *: go_fmt_to_buffer_, GoBuilder *: go_fmt_to_builder_)
/* clang-format on */

#endif

GO_FUNC_ bool go_fmt_succeeded_(int error) {
    return error == 0;
}

GO_FUNC_ bool go_fmt_deliver_(GoStr text, GoStr *out) {
    if (text.len >= 0)
        *out = text;
    return text.len >= 0;
}

/* The last three arguments of a go_fmt_to_ function, for a format and what follows it. */
#define GO_FMT_FORMATTED_(...) GO_FMT_FORMATTED_OF_(GO_FMT_COUNT_(__VA_ARGS__), __VA_ARGS__, ~)
#define GO_FMT_FORMATTED_OF_(rest, format, ...)                                                    \
    GO_FMT_PRINTF_,                                                                                \
        GO_COUNTED_(GoFmtValue_, rest + 1, GO_FMT_FORMAT_(format),                                 \
                    GO_FMT_LIST_(rest, __VA_ARGS__)),                                              \
        rest + 1

/* The same for a line. It may have no arguments, which to the preprocessor is one empty one. */
#define GO_FMT_LINE_(...) GO_FMT_LINE_OF_(GO_FMT_COUNT_ALL_(__VA_ARGS__, ~), __VA_ARGS__, ~)
#define GO_FMT_LINE_OF_(count, ...)                                                                \
    GO_FMT_PRINTLN_,                                                                               \
        GO_COUNTED_(GoFmtValue_, count + 1, go_fmt_nil_(), GO_FMT_LIST_(count, __VA_ARGS__)) + 1,  \
        count

/* An argument is empty if parentheses that are put after it come first, and none did before. */
#define GO_FMT_COUNT_ALL_(x, ...)                                                                  \
    GO_FMT_COUNT_BY_(GO_FMT_OPENS_(x), GO_FMT_OPENS_(x()), GO_FMT_COUNT_(~, __VA_ARGS__))
#define GO_FMT_COUNT_BY_(opens, would_open, count) GO_FMT_COUNT_BY_NOW_(opens, would_open, count)
#define GO_FMT_COUNT_BY_NOW_(opens, would_open, count)                                             \
    GO_FMT_SECOND_(GO_FMT_EMPTY##opens##would_open##count##_, count, ~)
#define GO_FMT_EMPTY011_ ~, 0
#define GO_FMT_OPENS_(x) GO_FMT_SECOND_(GO_FMT_PROBE_ x, 0, ~)
#define GO_FMT_PROBE_(...) ~, 1,
#define GO_FMT_SECOND_(...) GO_FMT_SECOND_OF_(__VA_ARGS__)
#define GO_FMT_SECOND_OF_(a, b, ...) b

#define GO_FMT_PASTE_(prefix, n) GO_FMT_PASTE_NOW_(prefix, n)
#define GO_FMT_PASTE_NOW_(prefix, n) prefix##n##_

/* The number of arguments after the first. */
/* clang-format off */
#define GO_FMT_COUNT_(...) GO_FMT_PICK_(__VA_ARGS__, at_most_32_arguments,                         \
    32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17,                                \
    16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, ~)
#define GO_FMT_PICK_(first, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, \
    a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33,           \
    picked, ...) picked
/* clang-format on */

/* The values of the first `count` arguments, which one more follows. */
#define GO_FMT_LIST_(count, ...) GO_FMT_PASTE_(GO_FMT_, count)(__VA_ARGS__)
#define GO_FMT_0_(...)
#define GO_FMT_1_(x, ...) GO_FMT_VALUE_(x)
#define GO_FMT_2_(x, ...) GO_FMT_VALUE_(x), GO_FMT_1_(__VA_ARGS__)
#define GO_FMT_3_(x, ...) GO_FMT_VALUE_(x), GO_FMT_2_(__VA_ARGS__)
#define GO_FMT_4_(x, ...) GO_FMT_VALUE_(x), GO_FMT_3_(__VA_ARGS__)
#define GO_FMT_5_(x, ...) GO_FMT_VALUE_(x), GO_FMT_4_(__VA_ARGS__)
#define GO_FMT_6_(x, ...) GO_FMT_VALUE_(x), GO_FMT_5_(__VA_ARGS__)
#define GO_FMT_7_(x, ...) GO_FMT_VALUE_(x), GO_FMT_6_(__VA_ARGS__)
#define GO_FMT_8_(x, ...) GO_FMT_VALUE_(x), GO_FMT_7_(__VA_ARGS__)
#define GO_FMT_9_(x, ...) GO_FMT_VALUE_(x), GO_FMT_8_(__VA_ARGS__)
#define GO_FMT_10_(x, ...) GO_FMT_VALUE_(x), GO_FMT_9_(__VA_ARGS__)
#define GO_FMT_11_(x, ...) GO_FMT_VALUE_(x), GO_FMT_10_(__VA_ARGS__)
#define GO_FMT_12_(x, ...) GO_FMT_VALUE_(x), GO_FMT_11_(__VA_ARGS__)
#define GO_FMT_13_(x, ...) GO_FMT_VALUE_(x), GO_FMT_12_(__VA_ARGS__)
#define GO_FMT_14_(x, ...) GO_FMT_VALUE_(x), GO_FMT_13_(__VA_ARGS__)
#define GO_FMT_15_(x, ...) GO_FMT_VALUE_(x), GO_FMT_14_(__VA_ARGS__)
#define GO_FMT_16_(x, ...) GO_FMT_VALUE_(x), GO_FMT_15_(__VA_ARGS__)
#define GO_FMT_17_(x, ...) GO_FMT_VALUE_(x), GO_FMT_16_(__VA_ARGS__)
#define GO_FMT_18_(x, ...) GO_FMT_VALUE_(x), GO_FMT_17_(__VA_ARGS__)
#define GO_FMT_19_(x, ...) GO_FMT_VALUE_(x), GO_FMT_18_(__VA_ARGS__)
#define GO_FMT_20_(x, ...) GO_FMT_VALUE_(x), GO_FMT_19_(__VA_ARGS__)
#define GO_FMT_21_(x, ...) GO_FMT_VALUE_(x), GO_FMT_20_(__VA_ARGS__)
#define GO_FMT_22_(x, ...) GO_FMT_VALUE_(x), GO_FMT_21_(__VA_ARGS__)
#define GO_FMT_23_(x, ...) GO_FMT_VALUE_(x), GO_FMT_22_(__VA_ARGS__)
#define GO_FMT_24_(x, ...) GO_FMT_VALUE_(x), GO_FMT_23_(__VA_ARGS__)
#define GO_FMT_25_(x, ...) GO_FMT_VALUE_(x), GO_FMT_24_(__VA_ARGS__)
#define GO_FMT_26_(x, ...) GO_FMT_VALUE_(x), GO_FMT_25_(__VA_ARGS__)
#define GO_FMT_27_(x, ...) GO_FMT_VALUE_(x), GO_FMT_26_(__VA_ARGS__)
#define GO_FMT_28_(x, ...) GO_FMT_VALUE_(x), GO_FMT_27_(__VA_ARGS__)
#define GO_FMT_29_(x, ...) GO_FMT_VALUE_(x), GO_FMT_28_(__VA_ARGS__)
#define GO_FMT_30_(x, ...) GO_FMT_VALUE_(x), GO_FMT_29_(__VA_ARGS__)
#define GO_FMT_31_(x, ...) GO_FMT_VALUE_(x), GO_FMT_30_(__VA_ARGS__)
#define GO_FMT_32_(x, ...) GO_FMT_VALUE_(x), GO_FMT_31_(__VA_ARGS__)

#endif
