/* The hash of strings that are too long to inline. */
#include <gobits/internal/map/key.h>

static inline uint64_t mix_lane(const char *bytes, uint64_t secret, uint64_t lane) {
    return go_fold_(go_load64_(bytes) ^ secret, go_load64_(bytes + 8) ^ lane);
}

/* Two independent lanes, each absorbing 16 bytes a multiply. */
uint64_t go_mix_long_bytes_(const char *ptr, size_t len, uint64_t state) {
    uint64_t secret = (state + len) * GO_MIX_FACTOR_, other = secret * GO_MIX_FACTOR_;
    uint64_t left = other * GO_MIX_FACTOR_, right = left * GO_MIX_FACTOR_;
    const char *end = ptr + len;
    if (sizeof(size_t) < 8 && len < 16) /* too long for a gist only with narrow pointers */
        return go_fold_(go_load64_(ptr) ^ secret, go_load64_(end - 8) ^ other);
    if (len > 32) {
        for (; end - ptr > 32; ptr += 32) {
            left = mix_lane(ptr, secret, left);
            right = mix_lane(ptr + 16, other, right);
        }
        ptr = end - 32;
    }
    return mix_lane(ptr, secret, left) ^ mix_lane(end - 16, other, right);
}
