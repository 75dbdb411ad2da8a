/* The check on the scratch memory of a stable sort. */
#include <gobits/internal/slice/mergesort.h>

void go_check_scratch_(size_t size, const void *ptr, ptrdiff_t len, const void *scratch,
                       ptrdiff_t scratch_len) {
    if (len > 0 && scratch_len > 0 &&
        go_bytes_overlap_(ptr, (size_t)len * size, scratch, (size_t)scratch_len * size))
        go_panic_(GO_PANIC_MISUSE, "sort_stable_with: the scratch overlaps the slice");
}
