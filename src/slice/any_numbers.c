/* Sorting numbers whose type is known only at run time. */
#include <gobits/internal/slice/numbers.h>
#include <gobits/internal/slice/untyped.h>

typedef struct NumberType {
    GoNumberKind_ kind;
    size_t size;
} NumberType;

static int compare_of_type(const void *a, const void *b, void *ctx) {
    const NumberType *type = ctx;
    return go_compare_numbers_(type->kind, type->size, a, b);
}

void go_sort_any_numbers_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len) {
    NumberType type = {kind, size};
    if (!go_suits_vectors_(size, len) || !go_sort_numbers_(kind, size, ptr, len))
        go_sort_by_(ptr, len, size, compare_of_type, &type);
}
