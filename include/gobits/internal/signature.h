/*
 * The linker joins the functions of a type with GO_EXTERN by name alone, so two declarations that
 * share a name would share one's code. Each therefore has a *signature*, which its _DEFINE macro
 * exports. Whatever first gives a container memory compares that with its own.
 */
#ifndef GOBITS_INTERNAL_SIGNATURE_H
#define GOBITS_INTERNAL_SIGNATURE_H

#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_

typedef struct GoSignature_ {
    const char *text; /* the declaration's arguments, as the user wrote them */
    size_t sizes[2];  /* of the types among them, which may differ though their names do not */
} GoSignature_;

/* Panics unless the two are the same. */
GO_API_ void go_check_signature_(const char *name, const GoSignature_ *declared,
                                 const GoSignature_ *defined);

GO_END_C_

/* A size, together with what else tells apart two types of that size: a kind, and who owns it. */
#define GO_SIZE_AND_TRAITS_(size, kind, owned) ((size) << 8 | (size_t)(kind) << 1 | (size_t)(owned))

#define GO_TEXT_OF_(...) #__VA_ARGS__

#endif
