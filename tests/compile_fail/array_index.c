/* levels: -O0 -O2 */
#include <gobits/array.h>

GO_SLICE(Ints, int);
GO_ARRAY(Int4, Ints, 4);

enum { LAST = 3 };

int sum(Int4 a, int i) {
    GO_ARRAY_OF(Ints, pair, 1, 2);
#if FAULT == 1 /* constant_array_index_out_of_range */
    GO_ARRAY_AT(a, LAST + 1) = 0;
#elif FAULT == 2 /* constant_array_index_out_of_range */
    i = GO_ARRAY_AT(a, -1);
#elif FAULT == 3 /* constant_array_index_out_of_range */
    i = GO_ARRAY_AT(pair, 2);
#endif
    /* An index that only the optimiser can see to be out of range is left to panic. */
    int past = 4;
    return GO_ARRAY_AT(a, LAST) + GO_ARRAY_AT(pair, 0) + GO_ARRAY_AT(a, i) + GO_ARRAY_AT(a, past);
}
