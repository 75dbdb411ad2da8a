/* Guessing, from a sample, that a user's `less` is the usual order of numbers or its reverse. */
#include <gobits/internal/slice/edit.h>
#include <gobits/internal/slice/numbers.h>
#include <gobits/internal/slice/untyped.h>

/* An unrelated order passes once in 2^15 sorts, and a wrong guess only costs time. */
enum { TRIAL_PAIRS = 16 };

/* 1 if `ask` agrees with `<` on every pair, -1 if it agrees with `>`, and otherwise 0. */
static int direction_of(GoNumberKind_ kind, size_t size, const char *first, ptrdiff_t len,
                        GoAsk_ ask) {
    size_t step = (size_t)len / (TRIAL_PAIRS + 1) * size;
    int direction = 0;
    for (const char *a = first; a < first + TRIAL_PAIRS * step; a += step) {
        int usual = go_compare_numbers_(kind, size, a, a + step);
        if (!usual)
            continue;
        int answer = (ask(a + step, a, NULL, NULL) != 0) - (ask(a, a + step, NULL, NULL) != 0);
        if (!answer || answer * usual == -direction)
            return 0;
        direction = answer * usual;
    }
    return direction;
}

void go_sort_numbers_on_trial_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len,
                               GoAsk_ ask) {
    int direction = direction_of(kind, size, ptr, len, ask);
    if (!direction || !go_sort_numbers_(kind, size, ptr, len) || direction > 0)
        return;
    uint64_t spare;
    if (size == 4)
        go_reverse_(4, ptr, len, &spare);
    else
        go_reverse_(8, ptr, len, &spare);
}
