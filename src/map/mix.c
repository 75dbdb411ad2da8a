/* The hashes that are too long to inline. */
#include <gobits/internal/map/key.h>

#include <float.h>

static inline uint64_t mix_lane(const char *bytes, uint64_t secret, uint64_t lane) {
    return go_fold_(go_load64_(bytes) ^ secret, go_load64_(bytes + 8) ^ lane);
}

/* Two independent lanes, each absorbing 16 bytes a multiply. */
uint64_t go_mix_long_bytes_(const char *ptr, size_t len, uint64_t secret) {
    uint64_t other = secret * GO_MIX_FACTOR_;
    uint64_t left = other * GO_MIX_FACTOR_, right = left * GO_MIX_FACTOR_;
    const char *end = ptr + len;
    if (len > 32) {
        for (; end - ptr > 32; ptr += 32) {
            left = mix_lane(ptr, secret, left);
            right = mix_lane(ptr + 16, other, right);
        }
        ptr = end - 32;
    }
    return mix_lane(ptr, secret, left) ^ mix_lane(end - 16, other, right);
}

uint64_t go_mix_long_double_(const void *field, uint64_t state) {
    long double value = go_field_float_(field, sizeof value).ld;
    if (!(value >= -LDBL_MAX && value <= LDBL_MAX) || value == 0)
        return go_mix_word_(value > 0 ? 1 : value < 0 ? 2 : 0, state);
    /* Scaled into the range of double, the value is the exact sum of three doubles. */
    uint64_t scale = 0;
    for (; value > 0x1p500L || value < -0x1p500L; scale++)
        value *= 0x1p-500L;
    for (; value < 0x1p-500L && value > -0x1p-500L; scale--)
        value *= 0x1p500L;
    state = go_mix_word_(scale, state);
    for (int i = 0; i < 3; i++) {
        volatile double rounded = (double)value; /* volatile: x87 would keep the extra bits */
        double part = rounded;
        state = go_mix_word_(go_field_word_(&part, sizeof part), state);
        value -= part;
    }
    return state;
}
