#include "byte_set.h"

#include "cpu.h"
#include "lanes.h"

/*
 * look_up_lanes() gives table[index] in each lane, or 0 where the index has its top bit set. SSE2
 * lacks that instruction, so on x86 it is used only if the processor has AVX2.
 */
#if GO_WIDE_VECTORS_

#define CAN_LOOK_UP_LANES go_cpu_has_(GO_CPU_AVX2_)
#define LOOKS_UP_LANES GO_TARGET_AVX2_
LOOKS_UP_LANES GO_INLINE_ Lanes look_up_lanes(Lanes table, Lanes indexes) {
    return _mm_shuffle_epi8(table, indexes);
}
GO_INLINE_ Lanes high_nibbles(Lanes bytes) {
    return lanes_and(_mm_srli_epi16(bytes, 4), lanes_splat(15));
}

#elif defined(GO_NEON_)

#define CAN_LOOK_UP_LANES true
#define LOOKS_UP_LANES
GO_INLINE_ Lanes look_up_lanes(Lanes table, Lanes indexes) {
    return vqtbl1q_u8(table, indexes);
}
GO_INLINE_ Lanes high_nibbles(Lanes bytes) {
    return vshrq_n_u8(bytes, 4);
}

#endif

#ifdef CAN_LOOK_UP_LANES

/* A bit for each lane that holds a member. */
LOOKS_UP_LANES GO_INLINE_ uint64_t member_bits(const ByteSet *set, Lanes bytes) {
    const uint64_t powers_of_two = UINT64_C(0x8040201008040201);
    Lanes index = lanes_and(bytes, lanes_splat(0x8F));
    Lanes entry = lanes_or(look_up_lanes(lanes_load((const char *)set->tables[0]), index),
                           look_up_lanes(lanes_load((const char *)set->tables[1]),
                                         lanes_xor(index, lanes_splat(0x80))));
    Lanes bit = look_up_lanes(lanes_of_words(powers_of_two, powers_of_two), high_nibbles(bytes));
    return lanes_bits(lanes_equal(lanes_and(entry, bit), bit));
}

/* The same for fewer than 16 bytes, but at least one. */
LOOKS_UP_LANES GO_INLINE_ uint64_t member_bits_of_few(const ByteSet *set, const char *bytes,
                                                      ptrdiff_t len) {
    return member_bits(set, lanes_load_few(bytes, len)) & ((1U << len) - 1);
}

/* In both searches the final load goes back over bytes that are known to hold no member. */

LOOKS_UP_LANES static ptrdiff_t first_member_by_lanes(const ByteSet *set, const char *bytes,
                                                      ptrdiff_t len) {
    if (len < LANE_COUNT)
        return (ptrdiff_t)go_lowest_bit_(member_bits_of_few(set, bytes, len) | 1U << len);
    ptrdiff_t last = len - LANE_COUNT;
    for (ptrdiff_t at = 0; at < last; at += LANE_COUNT) {
        uint64_t bits = member_bits(set, lanes_load(bytes + at));
        if (bits)
            return at + (ptrdiff_t)go_lowest_bit_(bits);
    }
    uint64_t bits = member_bits(set, lanes_load(bytes + last));
    return last + (ptrdiff_t)go_lowest_bit_(bits | 1U << LANE_COUNT);
}

LOOKS_UP_LANES static ptrdiff_t last_member_by_lanes(const ByteSet *set, const char *bytes,
                                                     ptrdiff_t len) {
    for (ptrdiff_t at = len - LANE_COUNT; at > 0; at -= LANE_COUNT) {
        uint64_t bits = member_bits(set, lanes_load(bytes + at));
        if (bits)
            return at + bits_highest(bits);
    }
    uint64_t bits = len < LANE_COUNT ? member_bits_of_few(set, bytes, len)
                                     : member_bits(set, lanes_load(bytes));
    return bits_highest(bits << 1 | 1) - 1;
}

#endif

ptrdiff_t go_byte_set_first_(const ByteSet *set, const char *bytes, ptrdiff_t len) {
#ifdef CAN_LOOK_UP_LANES
    if (len > 0 && CAN_LOOK_UP_LANES)
        return first_member_by_lanes(set, bytes, len);
#endif
    ptrdiff_t at = 0;
    while (at < len && !byte_set_has(set, (uint8_t)bytes[at]))
        at++;
    return at;
}

ptrdiff_t go_byte_set_last_(const ByteSet *set, const char *bytes, ptrdiff_t len) {
#ifdef CAN_LOOK_UP_LANES
    if (len > 0 && CAN_LOOK_UP_LANES)
        return last_member_by_lanes(set, bytes, len);
#endif
    ptrdiff_t at = len - 1;
    while (at >= 0 && !byte_set_has(set, (uint8_t)bytes[at]))
        at--;
    return at;
}
