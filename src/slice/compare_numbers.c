/* The order of numbers whose type is known only at run time. */
#include <gobits/internal/platform/copy.h>
#include <gobits/internal/slice/untyped.h>

#define RETURN_ORDER_AS(T)                                                                         \
    do {                                                                                           \
        T x, y;                                                                                    \
        memcpy(&x, a, sizeof x);                                                                   \
        memcpy(&y, b, sizeof y);                                                                   \
        return GO_IS_LESS_(y, x) - GO_IS_LESS_(x, y);                                              \
    } while (0)

static int compare_floats(size_t size, const void *a, const void *b) {
    if (size == sizeof(float))
        RETURN_ORDER_AS(float);
    if (size == sizeof(double))
        RETURN_ORDER_AS(double);
    RETURN_ORDER_AS(long double);
}

/* An integer's bits at the top of a word, where they sort as the integer does. */
static uint64_t integer_rank(GoNumberKind_ kind, size_t size, const void *from) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } x = {.u64 = 0};
    go_move_(&x, from, size);
    uint64_t bits = size == 8 ? x.u64 : size == 4 ? x.u32 : size == 2 ? x.u16 : x.u8;
    return bits << (64 - 8 * size) ^ (uint64_t)(kind == GO_SIGNED_) << 63;
}

int go_compare_numbers_(GoNumberKind_ kind, size_t size, const void *a, const void *b) {
    if (kind == GO_FLOATING_)
        return compare_floats(size, a, b);
    uint64_t x = integer_rank(kind, size, a), y = integer_rank(kind, size, b);
    return (x > y) - (x < y);
}
