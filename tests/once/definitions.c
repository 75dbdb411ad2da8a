/* Defines what shelf.h declares, and checks and frees what the other language made with it. */
#include "once/shelf.h"
#include "support/test_alloc.h"

GO_SLICE_SORT_DEFINE(Ints);
GO_SLICE_SORT_DEFINE(Descending);
GO_VEC_DEFINE(Row);
GO_VEC_DEFINE(Shelf);

TEST(two_languages_share_one_definition) {
    TestAlloc memory;
    Shelf shelf;
    Shelf_init(&shelf, test_alloc_init(&memory));
    fill_shelf(&shelf);
    const int ascending[] = {1, 2, 3}, descending[] = {3, 2, 1};
    assert_int_equal(shelf.len, 2);
    assert_memory_equal(Shelf_at(&shelf, 0)->ptr, ascending, sizeof ascending);
    assert_memory_equal(Shelf_at(&shelf, 1)->ptr, descending, sizeof descending);
    Shelf_free(&shelf);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_languages_share_one_definition)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
