/*
 * Chooses wider vector instructions at run time, so that a build with plain -O2 gets them.
 *
 *     #if GO_WIDE_VECTORS_
 *     GO_TARGET_AVX2_ static ptrdiff_t count_avx2(GoStr s) { ... }
 *     #endif
 *
 *     ptrdiff_t count(GoStr s) {
 *     #if GO_WIDE_VECTORS_
 *         if (s.len >= 32 && go_cpu_has_(GO_CPU_AVX2_))
 *             return count_avx2(s);
 *     #endif
 *         ...
 *
 * A function with a target may inline plain functions and those with the same target, but is never
 * inlined into a plain one. It should neither take vectors from a plain one nor return them to it.
 *
 * A test includes this header and runs its checks at each level that the machine has:
 *
 *     for (int level = GO_CPU_BASELINE_; go_cpu_use_(level); level++)
 *         check_everything();
 */
#ifndef GOBITS_SRC_PLATFORM_CPU_H
#define GOBITS_SRC_PLATFORM_CPU_H

#include "atomic.h"

/* On Windows, gcc spills wide vectors to a stack that it has not aligned, so it gets none. */
#if defined(GO_SSE2_) && defined(__x86_64__) &&                                                    \
    (defined(__clang__) ? !defined(_MSC_VER) : __GNUC__ >= 8 && !defined(_WIN32))
#define GO_WIDE_VECTORS_ 1
#include <immintrin.h>
#else
#define GO_WIDE_VECTORS_ 0
#endif

GO_BEGIN_C_

/* Each level includes the ones before it. */
enum {
    GO_CPU_UNKNOWN_,  /* the processor has not been asked yet */
    GO_CPU_BASELINE_, /* what the compiler's own flags allow */
    GO_CPU_AVX2_,     /* with BMI1, BMI2, LZCNT and POPCNT: Haswell, Zen and later */
    GO_CPU_AVX512_    /* F, BW, DQ, VL, VBMI and VBMI2: Ice Lake, Zen 4 and later */
};

/*
 * Makes the library use exactly this level, for tests. If the machine lacks it, goes back to the
 * machine's best and returns false.
 */
bool go_cpu_use_(int level);

#if GO_WIDE_VECTORS_

#define GO_TARGET_AVX2_ __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define GO_TARGET_AVX512_                                                                          \
    __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512dq,avx512vl,"         \
                          "avx512vbmi,avx512vbmi2")))

extern int go_cpu_level_;

/* Asks the processor, and stores and returns its level. Threads that race store the same. */
GO_COLD_ int go_cpu_detect_(void);

/* Whether functions with this level's target may be called. When they may, it costs one compare. */
GO_INLINE_ bool go_cpu_has_(int level) {
    int known = GO_SHARED_LOAD_(go_cpu_level_);
    return GO_LIKELY_(known >= level) || (known == GO_CPU_UNKNOWN_ && go_cpu_detect_() >= level);
}

#endif

GO_END_C_

#endif
