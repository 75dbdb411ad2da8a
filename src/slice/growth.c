/*
 * Go's capacities, in two steps: a rule picks a *target* count, and the target's bytes are rounded
 * up to a *size class*, or to whole pages above the largest class.
 */
#include <gobits/growth.h>
#include <gobits/internal/slice/core.h>

#define SIZE_CLASS_MAX ((size_t)32768)
#define SIZE_CLASS_PAGE ((size_t)8192)

/* Since Go 1.22, a size class that holds more than 512 bytes with pointers also holds a header. */
#define POINTER_HEADER_SIZE ((size_t)8)
#define POINTER_HEADER_ABOVE ((size_t)512)

static const uint16_t size_classes_above_256[] = {
    288,   320,   352,   384,   416,   448,   480,   512,   576,   640,   704,   768,   896,
    1024,  1152,  1280,  1408,  1536,  1792,  2048,  2304,  2688,  3072,  3200,  3456,  4096,
    4864,  5376,  6144,  6528,  6784,  6912,  8192,  9472,  9728,  10240, 10880, 12288, 13568,
    14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672, 32768};

size_t go_round_size_(size_t size) {
    if (size <= 256)
        return size <= 32 ? GO_ROUND_UP_(size, 8) : GO_ROUND_UP_(size, 16);
    if (size > SIZE_CLASS_MAX)
        return GO_ROUND_UP_(size, SIZE_CLASS_PAGE);
    const uint16_t *first = size_classes_above_256;
    for (size_t n = sizeof size_classes_above_256 / sizeof *first; n > 1; n -= n / 2)
        first += first[n / 2 - 1] < size ? n / 2 : 0;
    return *first;
}

ptrdiff_t go_grow_target_(GoGrowth rule, ptrdiff_t old_cap, ptrdiff_t need) {
    /* No sum here exceeds twice PTRDIFF_MAX, so none wraps. */
    size_t target = (size_t)old_cap;
    if ((size_t)need > 2 * target)
        return need;
    bool smooth = rule != GO_GROWTH_1_17;
    if (target < (smooth ? 256 : 1024))
        return 2 * old_cap;
    while (target < (size_t)need)
        target += target / 4 + (smooth ? 192 : 0);
    return target > PTRDIFF_MAX ? need : (ptrdiff_t)target;
}

/* Most elements are 1, 4, 8 or 16 bytes, for which a constant divisor becomes a shift. */
static size_t elements_in(size_t bytes, size_t elem_size) {
    switch (elem_size) {
    case 1:
        return bytes;
    case 4:
        return bytes / 4;
    case 8:
        return bytes / 8;
    case 16:
        return bytes / 16;
    default:
        return bytes / elem_size;
    }
}

ptrdiff_t go_grow_cap_or_none_(GoGrowth rule, size_t elem_size, ptrdiff_t old_cap, ptrdiff_t need) {
    if (!elem_size)
        return need;
    size_t target = (size_t)go_grow_target_(rule, old_cap, need);
    bool surely_within_limit = (target | elem_size) < 1 << 15;
    if (!surely_within_limit && target > (size_t)go_max_elements_(elem_size))
        return -1;
    size_t bytes = target * elem_size, header = 0;
    if (rule == GO_GROWTH_1_22_POINTERS && bytes > POINTER_HEADER_ABOVE &&
        bytes <= SIZE_CLASS_MAX - POINTER_HEADER_SIZE)
        header = POINTER_HEADER_SIZE;
    bytes = go_round_size_(bytes + header) - header;
    return bytes > GO_MAX_ALLOC_ ? -1 : (ptrdiff_t)elements_in(bytes, elem_size);
}

void go_panic_grow_(void) {
    go_panic_(GO_PANIC_SIZE, "runtime error: growslice: len out of range");
}

ptrdiff_t go_grow_cap(GoGrowth rule, size_t elem_size, ptrdiff_t old_cap, ptrdiff_t need) {
    if ((unsigned)rule > GO_GROWTH_1_22_POINTERS)
        go_panic_(GO_PANIC_MISUSE, "unknown growth rule %d", (int)rule);
    if (old_cap < 0 || need < 0)
        go_panic_grow_();
    if (need <= old_cap)
        return old_cap;
    ptrdiff_t cap = go_grow_cap_or_none_(rule, elem_size, old_cap, need);
    if (cap < 0)
        go_panic_grow_();
    return cap;
}
