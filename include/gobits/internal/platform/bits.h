/* Word-sized helpers: unaligned little-endian access, bit scans and the folded multiply. */
#ifndef GOBITS_INTERNAL_PLATFORM_BITS_H
#define GOBITS_INTERNAL_PLATFORM_BITS_H

#include <gobits/internal/platform/compiler.h>

#if defined(__BYTE_ORDER__) && defined(__ORDER_BIG_ENDIAN__) &&                                    \
    __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define GO_LITTLE32_(word) __builtin_bswap32(word)
#define GO_LITTLE64_(word) __builtin_bswap64(word)
#else
#define GO_LITTLE32_(word) (word)
#define GO_LITTLE64_(word) (word)
#endif

#define GO_EACH_BYTE_(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The top bits of the eight bytes, gathered into one by a multiply. The other bits must be 0. */
GO_INLINE_ unsigned go_gather_top_bits_(uint64_t word) {
    return (unsigned)(word * UINT64_C(0x0002040810204081) >> 56);
}

GO_INLINE_ uint32_t go_load32_(const void *from) {
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return GO_LITTLE32_(word);
}

GO_INLINE_ uint64_t go_load64_(const void *from) {
    uint64_t word;
    memcpy(&word, from, sizeof word);
    return GO_LITTLE64_(word);
}

GO_INLINE_ void go_store32_(void *to, uint32_t word) {
    word = GO_LITTLE32_(word);
    memcpy(to, &word, sizeof word);
}

GO_INLINE_ void go_store64_(void *to, uint64_t word) {
    word = GO_LITTLE64_(word);
    memcpy(to, &word, sizeof word);
}

/* `a > b ? yes : no`, for a condition that cannot be predicted: it makes no branch. */
GO_INLINE_ size_t go_if_above_(size_t a, size_t b, size_t yes, size_t no) {
#if GO_GNU_ && defined(__x86_64__)
    __asm__("cmp {%2, %1|%1, %2}\n\tcmova {%3, %0|%0, %3}"
            : "+r"(no)
            : "r"(a), "re"(b), "r"(yes)
            : "cc");
    return no;
#else
    return no ^ ((yes ^ no) & (0 - (size_t)(a > b)));
#endif
}

/* Turns word left. */
GO_INLINE_ uint64_t go_rotate_(uint64_t word, unsigned count) {
    return word << (count & 63) | word >> ((64 - count) & 63);
}

GO_INLINE_ uint64_t go_reverse_bytes_(uint64_t word) {
#if GO_GNU_
    return __builtin_bswap64(word);
#else
    const uint64_t bytes = UINT64_C(0x00ff00ff00ff00ff), pairs = UINT64_C(0x0000ffff0000ffff);
    word = (word & bytes) << 8 | (word >> 8 & bytes);
    return go_rotate_((word & pairs) << 16 | (word >> 16 & pairs), 32);
#endif
}

/* The index of the lowest set bit; word is not 0. */
GO_INLINE_ unsigned go_lowest_bit_(uint64_t word) {
#if GO_GNU_ && defined(__x86_64__) && !defined(__clang__)
    /* With the builtin, gcc clears the result first and sign-extends it after. */
    __asm__("rep bsf {%0, %0|%0, %0}" : "+r"(word) : : "cc");
    GO_ASSUME_(word < 64);
    return (unsigned)word;
#elif GO_GNU_
    return (unsigned)__builtin_ctzll(word);
#else
    unsigned index = 0;
    for (unsigned width = 32; width; width /= 2) {
        if (!(word << (64 - width))) {
            word >>= width;
            index += width;
        }
    }
    return index;
#endif
}

/* The same for a narrower word, without the instructions that would widen it. */
GO_INLINE_ size_t go_lowest_bit32_(unsigned word) {
#if GO_GNU_ && defined(__x86_64__) && !defined(__clang__)
    size_t index;
    __asm__("rep bsf {%1, %k0|%k0, %1}" : "=r"(index) : "r"(word) : "cc");
    GO_ASSUME_(index < 32);
    return index;
#else
    return go_lowest_bit_(word);
#endif
}

/* The whole product of two words. */
typedef struct GoWide_ {
    uint64_t high, low;
} GoWide_;

GO_INLINE_ GoWide_ go_multiply_wide_(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    GoWide_ wide = {(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
    uint64_t cross = a_high * b_low + (a_low * b_low >> 32);
    uint64_t carry = a_low * b_high + (cross & UINT32_MAX);
    GoWide_ wide = {a_high * b_high + (cross >> 32) + (carry >> 32), a * b};
#endif
    return wide;
}

/* The two halves of the 128-bit product, exclusive-ored. The same on every platform. */
GO_INLINE_ uint64_t go_fold_(uint64_t a, uint64_t b) {
#if GO_GNU_ && defined(__x86_64__) && !defined(__clang__)
    /* Short of registers, gcc passes a 128-bit product through the stack. */
    uint64_t high;
    __asm__("mul{q} %2" : "+a"(a), "=d"(high) : "r"(b) : "cc");
    return a ^ high;
#else
    GoWide_ product = go_multiply_wide_(a, b);
    return product.low ^ product.high;
#endif
}

#endif
