/* The panic of arrays. */
#include <gobits/internal/slice/array.h>

void go_panic_array_from_(ptrdiff_t slice_len, ptrdiff_t array_len) {
    go_panic_(GO_PANIC_BOUNDS,
              "runtime error: cannot convert slice with length %td to array or pointer to array "
              "with length %td",
              slice_len, array_len);
}
