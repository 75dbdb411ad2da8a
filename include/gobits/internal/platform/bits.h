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

GO_INLINE_ void go_store64_(void *to, uint64_t word) {
    word = GO_LITTLE64_(word);
    memcpy(to, &word, sizeof word);
}

/* Turns word left. */
GO_INLINE_ uint64_t go_rotate_(uint64_t word, unsigned count) {
    return word << (count & 63) | word >> ((64 - count) & 63);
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

/* The two halves of the 128-bit product, exclusive-ored. The same on every platform. */
GO_INLINE_ uint64_t go_fold_(uint64_t a, uint64_t b) {
#if GO_GNU_ && defined(__x86_64__) && !defined(__clang__)
    /* Short of registers, gcc passes a 128-bit product through the stack. */
    uint64_t high;
    __asm__("mul{q} %2" : "+a"(a), "=d"(high) : "r"(b) : "cc");
    return a ^ high;
#elif defined(__SIZEOF_INT128__)
    __uint128_t product = (__uint128_t)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
    uint64_t a_low = a & UINT32_MAX, a_high = a >> 32, b_low = b & UINT32_MAX, b_high = b >> 32;
    uint64_t cross = a_high * b_low + (a_low * b_low >> 32);
    uint64_t carry = a_low * b_high + (cross & UINT32_MAX);
    return a * b ^ (a_high * b_high + (cross >> 32) + (carry >> 32));
#endif
}

#endif
