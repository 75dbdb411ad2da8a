/* Defines what atlas.h declares, and checks and frees what the other language made with it. */
#include "once/atlas.h"
#include "support/test_alloc.h"

GO_MAP_DEFINE(Squares);
GO_MAP_DEFINE(Counts);
GO_MAP_DEFINE(Names);
GO_MAP_DEFINE(Notes);
GO_MAP_DEFINE(Lands);
GO_MAP_DEFINE(Heights);
GO_MAP_DEFINE(Places);
GO_MAP_DEFINE(Labels);
GO_MAP_DEFINE(Tree);
GO_MAP_DEFINE(Diary);

static void check_entries(const Atlas *atlas, int n) {
    bool kept = n % 2 == 0;
    int number = kept ? n : 0;
    assert_int_equal(Squares_get(atlas->squares, n), number * number);
    assert_int_equal(Counts_get(atlas->counts, name_of(n)), number);
    assert_int_equal(Names_get(atlas->names, name_of(n)).len, number);
    assert_int_equal(Notes_get(atlas->notes, place_of(n)).len, number);
    assert_int_equal(Diary_get(atlas->diary, name_of(n)).len, number);
    assert_int_equal(Lands_has(atlas->lands, name_of(n)), kept);
    assert_int_equal(Names_get(Lands_get(atlas->lands, name_of(0)), name_of(n)).len, number);
    assert_int_equal(Heights_has(atlas->heights, n), kept);
    assert_int_equal(Places_has(atlas->places, place_of(n)), kept);
    assert_int_equal(Labels_has(atlas->labels, name_of(n)), kept);
    assert_int_equal(Tree_has(Tree_get(atlas->tree, n), n), kept);
}

#define CHECK_AND_FREE(Name, m)                                                                    \
    assert_int_equal(Name##_len(m), ATLAS_ENTRIES / 2);                                            \
    assert_null(GO_MAP_CHECK(m));                                                                  \
    Name##_free(&(m))

TEST(two_languages_share_each_kind_of_map) {
    TestAlloc memory;
    Atlas atlas;
    fill_atlas(test_alloc_init(&memory), &atlas);
    for (int n = 0; n < ATLAS_ENTRIES; n++)
        check_entries(&atlas, n);
    assert_ptr_equal(GO_MAP_CORE_(atlas.counts)->type, &Counts_type_);
    CHECK_AND_FREE(Squares, atlas.squares);
    CHECK_AND_FREE(Counts, atlas.counts);
    CHECK_AND_FREE(Names, atlas.names);
    CHECK_AND_FREE(Notes, atlas.notes);
    CHECK_AND_FREE(Lands, atlas.lands);
    CHECK_AND_FREE(Heights, atlas.heights);
    CHECK_AND_FREE(Places, atlas.places);
    CHECK_AND_FREE(Labels, atlas.labels);
    CHECK_AND_FREE(Diary, atlas.diary);
    CHECK_AND_FREE(Tree, atlas.tree);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_languages_share_each_kind_of_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
