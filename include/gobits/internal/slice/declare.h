/* The parts that the declaring macros of arrays, slices, vecs and sorts have in common. */
#ifndef GOBITS_INTERNAL_SLICE_DECLARE_H
#define GOBITS_INTERNAL_SLICE_DECLARE_H

#include <gobits/internal/options.h>
#include <gobits/internal/platform/number.h>
#include <gobits/internal/platform/refuse.h>
#include <gobits/str.h>

/*
 * A misplaced declaration draws hundreds of errors. So each macro begins with a name that states
 * the rule, and the first error is then about that name.
 */

/* Fails inside a function, and if `macro` was used for Name before. */
#define GO_ONLY_ONCE_(Name, macro)                                                                 \
    GO_REQUIRE_FILE_SCOPE_(#macro " defines functions: move it outside this one");                 \
    GO_FUNC_ void Name##_needs_##macro##_only_once_and_outside_any_function_(void) {}

/* The first of each pair fails if Name is declared again, and the second if it never was. */
#define GO_MARK_SLICE_(Name) enum { Name##_must_be_a_slice_type_declared_once_with_GO_SLICE_ }
#define GO_REQUIRE_SLICE_(Name)                                                                    \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_a_slice_type_declared_once_with_GO_SLICE_), "")
#define GO_MARK_VEC_(Name) enum { Name##_must_be_a_vec_type_declared_once_with_GO_VEC_ }
#define GO_REQUIRE_VEC_(Name)                                                                      \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_a_vec_type_declared_once_with_GO_VEC_), "")

#define GO_SLICE_STRUCT_(Name, T)                                                                  \
    GO_MARK_SLICE_(Name);                                                                          \
    typedef GO_TYPEOF_(T) Name##_elem_;                                                            \
    typedef struct Name {                                                                          \
        Name##_elem_ *ptr;                                                                         \
        ptrdiff_t len, cap;                                                                        \
    } Name

/* Maps give their string keys as this. Its functions are in <gobits/strings.h>. */
GO_SLICE_STRUCT_(GoStrSlice, GoStr);

/*
 * Begins the definition of a *large* function, one that GO_EXTERN has compiled in a single file.
 * `name_arg` is the name as the user wrote it. If that is plain, this is an inline function. With
 * GO_EXTERN, `function` is only declared, and the body that follows is given to `function`body_,
 * which costs nothing until the _DEFINE macro calls it.
 */
#define GO_LARGE_(name_arg, Result, function, parameters)                                          \
    GO_BY_OPTION_(GO_LARGE, name_arg)(Result, function, parameters)
#define GO_LARGE0_(Result, function, parameters) GO_INLINE_ Result function parameters
#define GO_LARGE1_(Result, function, parameters)                                                   \
    GO_BEGIN_C_                                                                                    \
    Result function parameters;                                                                    \
    GO_END_C_                                                                                      \
    GO_INLINE_ Result function##body_ parameters

/* The first records whether a name came with GO_EXTERN. The second begins a _DEFINE macro. */
#define GO_MARK_LINKAGE_(flag, name_arg) enum { flag = GO_OPTION_LENGTH_(name_arg) }
#define GO_REQUIRE_EXTERN_(flag, Name)                                                             \
    GO_STATIC_ASSERT_(flag, "only a declaration with GO_EXTERN(" #Name ") needs a _DEFINE")

/* Defines a function that gives the signature of a declaration whose elements are of type T. */
#define GO_SIGNATURE_FUNC_(function, T, text)                                                      \
    GO_FUNC_ const GoSignature_ *function(void) {                                                  \
        static const GoSignature_ signature_ = {                                                   \
            text, {sizeof(T), GO_NUMBER_KIND_(GO_AN_LVALUE_OF_(T))}};                              \
        return &signature_;                                                                        \
    }

/* Calls the macro once its arguments have been expanded, so that it may paste them. */
#define GO_EXPANDED_(macro, ...) macro(__VA_ARGS__)

/* Drops the parentheses that let a list of parameters or arguments pass as one. */
#define GO_UNWRAP_(...) __VA_ARGS__

#endif
