/* The whole product of two words. */
#ifndef GOBITS_SRC_PLATFORM_MULTIPLY_H
#define GOBITS_SRC_PLATFORM_MULTIPLY_H

#include <gobits/internal/platform/compiler.h>

typedef struct GoWide_ {
    uint64_t high, low;
} GoWide_;

GO_INLINE_ GoWide_ go_multiply_wide_(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    return (GoWide_){(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
    uint64_t cross = a_high * b_low + (a_low * b_low >> 32);
    uint64_t carry = a_low * b_high + (cross & UINT32_MAX);
    return (GoWide_){a_high * b_high + (cross >> 32) + (carry >> 32), a * b};
#endif
}

#endif
