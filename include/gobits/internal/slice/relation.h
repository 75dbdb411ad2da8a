/*
 * A *relation* is a user's `less`, `equal` or three-way comparison on one element type. The
 * compiler can see its descriptor, so an algorithm that is inlined beside it is compiled for that
 * type, with the calls inlined too. The user names the function in a declaration (GO_RELATION_), or
 * passes a *closure* to each call: a function's address and a context for it.
 */
#ifndef GOBITS_INTERNAL_SLICE_RELATION_H
#define GOBITS_INTERNAL_SLICE_RELATION_H

#include <gobits/internal/platform/number.h>
#include <gobits/internal/slice/core.h>

/* The address of a closure's function, whatever its real type. */
typedef void (*GoAnyFunction_)(void);

/* Asks the user about two elements. `function` and `ctx` are those of the relation. */
typedef int (*GoAsk_)(const void *a, const void *b, GoAnyFunction_ function, void *ctx);

/* Copies an element. `to` may equal `from`. */
typedef void (*GoAssign_)(void *to, const void *from, ptrdiff_t size);

typedef struct GoRelation_ {
    ptrdiff_t size;
    GoAsk_ ask;
    GoAssign_ assign;
    bool (*is_signed)(void); /* see go_may_be_wrong_kind_; NULL for a closure */
    bool three_way; /* it holds if the answer is negative, and not whenever the answer is true */
    GoAnyFunction_ function;
    void *ctx;
} GoRelation_;

/* Declares the descriptor `name`. `relation` is a function or a macro of two values. */
#define GO_RELATION_(name, T, relation)                                                            \
    GO_RELATION_FUNCS_(name, T, relation(*(T const *)a_, *(T const *)b_))                          \
    static const GoRelation_ name GO_UNUSED_ = {                                                   \
        sizeof(T), name##ask_, name##assign_, name##is_signed_, false, NULL, NULL};

/* The functions of a descriptor. `question` is an expression in a_, b_ and ctx_. */
#define GO_RELATION_FUNCS_(name, T, question)                                                      \
    GO_FUNC_ int name##ask_(const void *a_, const void *b_, GoAnyFunction_ function_,              \
                            void *ctx_) {                                                          \
        (void)a_, (void)b_, (void)function_, (void)ctx_;                                           \
        return GO_ANSWER_(question);                                                               \
    }                                                                                              \
    GO_ASSIGN_FUNC_(name##assign_, T)                                                              \
    GO_FUNC_ bool name##is_signed_(void) {                                                         \
        GO_UNUSED_ void *a_ = NULL, *b_ = NULL, *ctx_ = NULL;                                      \
        GoNumberKind_ kind_ = GO_NUMBER_KIND_(question);                                           \
        return kind_ == GO_SIGNED_ || kind_ == GO_FLOATING_;                                       \
    }

#define GO_ASSIGN_FUNC_(function, T)                                                               \
    GO_FUNC_ void function(void *to_, const void *from_, GO_UNUSED_ ptrdiff_t size_) {             \
        *(T *)to_ = *(T const *)from_;                                                             \
    }

/* Declares `name`(ctx), which returns the descriptor of a `less` that takes a context. */
#define GO_RELATION_WITH_(name, T, question)                                                       \
    GO_RELATION_FUNCS_(name, T, question)                                                          \
    GO_INLINE_ GoRelation_ name(void *ctx_) {                                                      \
        GoRelation_ relation_ = {sizeof(T), name##ask_, name##assign_, name##is_signed_,           \
                                 false,     NULL,       ctx_};                                     \
        return relation_;                                                                          \
    }

GO_INLINE_ GoRelation_ go_closure_(size_t size, GoAsk_ ask, GoAssign_ assign, bool three_way,
                                   GoAnyFunction_ function, void *ctx) {
    GoRelation_ closure = {(ptrdiff_t)size, ask, assign, NULL, three_way, function, ctx};
    return closure;
}

GO_BEGIN_C_
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_wrong_relation_(bool wanted_three_way);
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_not_strict_(void);
GO_END_C_

GO_INLINE_ char *go_nth_(const GoRelation_ *relation, const void *ptr, ptrdiff_t index) {
    return (char *)ptr + index * relation->size;
}

GO_INLINE_ void go_assign_(const GoRelation_ *relation, void *to, const void *from) {
    relation->assign(to, from, relation->size);
}

/* `spare` has room for one element. */
GO_INLINE_ void go_swap_(const GoRelation_ *relation, void *a, void *b, void *spare) {
    go_assign_(relation, spare, a);
    go_assign_(relation, a, b);
    go_assign_(relation, b, spare);
}

GO_INLINE_ int go_ask_(const GoRelation_ *relation, const void *a, const void *b) {
    return relation->ask(a, b, relation->function, relation->ctx);
}

GO_INLINE_ bool go_holds_(const GoRelation_ *relation, const void *a, const void *b) {
    int answer = go_ask_(relation, a, b);
    return relation->three_way ? answer < 0 : answer != 0;
}

/* Whether the answer's type can be negative, so that a wrong kind of function would compile. */
GO_INLINE_ bool go_may_be_wrong_kind_(const GoRelation_ *relation) {
    return relation->is_signed ? relation->is_signed() : relation->three_way;
}

/*
 * C lets a three-way comparison pass for a `less` or an `equal`, and an `int` less for a three-way
 * comparison. Asking both ways round about two elements that differ shows which it is: only a
 * three-way comparison gives opposite signs, and only a `less` gives a positive answer and a zero.
 */
GO_INLINE_ void go_check_answers_(const GoRelation_ *relation, int forth, int back) {
    if (relation->three_way ? (forth > 0 && !back) || (back > 0 && !forth)
                            : (forth < 0 && back > 0) || (back < 0 && forth > 0))
        go_panic_wrong_relation_(relation->three_way);
}

/*
 * Finds the first element that does not tie with x, and panics if the function is of the wrong
 * kind. For `bool`, and for an answer that the compiler sees is never negative, nothing is left of
 * this in the compiled code.
 */
GO_INLINE_ void go_check_relation_(const GoRelation_ *relation, const void *ptr, ptrdiff_t len,
                                   const void *x) {
    if (!go_may_be_wrong_kind_(relation))
        return;
    for (ptrdiff_t i = 0; i < len; i++) {
        const void *element = go_nth_(relation, ptr, i);
        int forth = go_ask_(relation, element, x), back = go_ask_(relation, x, element);
        go_check_answers_(relation, forth, back);
        if (forth || back)
            return;
    }
}

/*
 * Panics if each of two elements comes before the other. That finds `<=` on a tie, and
 * `a.x < b.x || a.y < b.y` by chance. Nothing is left of it for a plain `<`.
 */
GO_INLINE_ void go_check_strict_(const GoRelation_ *less, const void *a, const void *b) {
    if (GO_UNLIKELY_(go_holds_(less, a, b) && go_holds_(less, b, a)))
        go_panic_not_strict_();
}

enum { GO_CHECKED_PAIRS_ = 8 };

/* The check for an order that is about to be used on these elements. */
GO_INLINE_ void go_check_order_(const GoRelation_ *less, const void *ptr, ptrdiff_t len) {
    if (len < 2)
        return;
    go_check_relation_(less, go_nth_(less, ptr, 1), len - 1, ptr);
    go_check_strict_(less, ptr, ptr);
    for (ptrdiff_t i = 0; i < len / 2 && i < GO_CHECKED_PAIRS_; i++)
        go_check_strict_(less, go_nth_(less, ptr, i), go_nth_(less, ptr, len - 1 - i));
}

/* The check for an `equal`. One that says x equals itself is no three-way comparison. */
GO_INLINE_ void go_check_equal_(const GoRelation_ *equal, const void *ptr, ptrdiff_t len,
                                const void *x) {
    if (len > 0 && go_may_be_wrong_kind_(equal) && !go_holds_(equal, x, x))
        go_check_relation_(equal, ptr, len, x);
}

#endif
