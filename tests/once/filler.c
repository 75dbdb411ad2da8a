/* Uses every large function of shelf.h, and defines none. */
#include "once/shelf.h"

void fill_shelf(Shelf *shelf) {
    Row row;
    Row_init(&row, shelf->alloc_);
    Row_push(&row, 3);
    Row_push(&row, 1);
    Row_insert(&row, 0, 2);
    Shelf_insert(shelf, 0, row);
    Shelf_extend(shelf, Shelf_view(shelf));
    Shelf_set(shelf, 1, Row_clone(shelf->alloc_, row));
    Ints_sort(Row_view(Shelf_at(shelf, 0)));
    Descending_sort_stable(Row_view(Shelf_at(shelf, 1)));
}
