/* For the library's functions in C: how to read their arguments and give their results. */
#ifndef CLI_GO_NATIVE_H
#define CLI_GO_NATIVE_H

#include "library.h"
#include "runtime.h"

static inline const Field *parameter(const Call *call, int i) {
    return &call->type->params->fields.ptr[i];
}

static inline void *argument(const Call *call, int i) {
    return call->args + parameter(call, i)->offset;
}

static inline int64_t integer_argument(const Call *call, int i) {
    return load_integer(parameter(call, i)->type, argument(call, i));
}

static inline int32_t rune_argument(const Call *call, int i) {
    return (int32_t)integer_argument(call, i);
}

/* A count or a base. Past these bounds all behave alike, and ptrdiff_t may have only 32 bits. */
static inline int count_argument(const Call *call, int i) {
    int64_t n = integer_argument(call, i);
    return n < -INT32_MAX ? -INT32_MAX : n > INT32_MAX ? INT32_MAX : (int)n;
}

static inline double float_argument(const Call *call, int i) {
    return load_float(parameter(call, i)->type, argument(call, i));
}

/* Of a string or a []byte, of which the function reads only a few bytes. */
static inline GoStr text_end_argument(const Call *call, int i) {
    if (parameter(call, i)->type->kind == TYPE_STRING)
        return text_at(call->m, argument(call, i));
    const Slice *bytes = argument(call, i);
    return text_at(call->m, &(String){bytes->ref, bytes->len});
}

/* Of one that it may read through. */
static inline GoStr text_argument(const Call *call, int i) {
    GoStr text = text_end_argument(call, i);
    spend(call->m, text.len / 8);
    return text;
}

static inline const Field *result_field(const Call *call, int i) {
    return &call->type->results->fields.ptr[i];
}

static inline void *result(const Call *call, int i) {
    return call->results + result_field(call, i)->offset;
}

/* Gives a boolean too. */
static inline void give_integer(Call *call, int i, int64_t value) {
    store_integer(result_field(call, i)->type, result(call, i), value);
}

static inline void give_float(Call *call, int i, double value) {
    store_float(result_field(call, i)->type, result(call, i), value);
}

static inline void give_text(Call *call, int i, GoStr text) {
    *(String *)result(call, i) = new_string(call->m, text);
}

/* Defines the function `name`, whose one result is the expression, given by `give`. */
#define NATIVE(name, give, expression)                                                             \
    static void name(Call *call) {                                                                 \
        give(call, 0, expression);                                                                 \
    }

#endif
