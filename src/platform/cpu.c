/*
 * Asks the processor directly. The compilers' __builtin_cpu_supports would need their run-time
 * library and a constructor, and indirect functions would need glibc.
 */
#include "cpu.h"

#if GO_WIDE_VECTORS_

#include <cpuid.h>

int go_cpu_level_;

/* The registers that the system must save when it switches threads, as bits of XCR0. */
#define SAVES_AVX 0x06U
#define SAVES_AVX512 0xE6U

static int best_cpu_level(void) {
    unsigned a = 0, b = 0, basic = 0, extended = 0, wide = 0, wider = 0, saved = 0, d = 0;
    /* A query that the processor does not know leaves the zeros in place. */
    __get_cpuid(1, &a, &b, &basic, &d);
    __get_cpuid(0x80000001, &a, &b, &extended, &d);
    __get_cpuid_count(7, 0, &a, &wide, &wider, &d);
    if (basic & bit_OSXSAVE)
        __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));

    unsigned avx2_lacks = (SAVES_AVX & ~saved) | ((bit_AVX | bit_POPCNT) & ~basic) |
                          (bit_LZCNT & ~extended) | ((bit_AVX2 | bit_BMI | bit_BMI2) & ~wide);
    unsigned avx512_lacks =
        avx2_lacks | (SAVES_AVX512 & ~saved) |
        ((bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | (unsigned)bit_AVX512VL) & ~wide) |
        ((bit_AVX512VBMI | bit_AVX512VBMI2) & ~wider);
    return GO_CPU_BASELINE_ + !avx2_lacks + !avx512_lacks;
}

int go_cpu_detect_(void) {
    int level = best_cpu_level();
    GO_SHARED_STORE_(go_cpu_level_, level);
    return level;
}

bool go_cpu_use_(int level) {
    if (level > go_cpu_detect_())
        return false;
    GO_SHARED_STORE_(go_cpu_level_, level);
    return true;
}

#else

bool go_cpu_use_(int level) {
    return level == GO_CPU_BASELINE_;
}

#endif
