/* What Go does to strings and numbers alike, and C cannot. tcc quotes no lines in its errors. */
#include <gobits/sort.h>
#include <gobits/strings.h>

GO_SLICE(Words, GoStr);

#if FAULT == 1 /* use go_str_less|invalid aggregate type */
GO_SLICE_SORT(Words, GO_LESS);
#elif FAULT == 2 /* use go_str_equal|invalid aggregate type */
GO_SLICE_EQUAL(Words, GO_EQUAL);
#endif

int sum(GoStrSlice words) {
    int total = 0;
    GO_FOR_EACH(word, words) {
        total += go_str_at(word, 0);
#if FAULT == 3 /* loop_over_a_string_with_go_str_range|negative width */
        GO_FOR_EACH(rune, word) {
            total += rune;
        }
#endif
    }
    return total;
}
