/* Two hundred calls outside any loop, whose code the test of the same name measures. */
#include "once/forty.h"
#include "once/shelf.h"

void many_calls(Row *row, Shelf *shelf, Ints s, int (*next)(void)) {
    FORTY(Row_push(row, next()));
    FORTY(Row_insert(row, 0, next()));
    FORTY(Row_extend(row, s));
    FORTY(Shelf_truncate(shelf, next()));
    FORTY(Ints_sort(s));
}
