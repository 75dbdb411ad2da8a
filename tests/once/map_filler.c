/* Makes, grows, searches and deletes from each map of atlas.h, and defines none of them. */
#include "once/atlas.h"

static void add_entries(const GoAlloc *alloc, Atlas *atlas, int n) {
    int square = n * n;
    Squares_put_many(atlas->squares, &n, &square, 1);
    *Counts_slot(atlas->counts, name_of(n)) += n;
    Names_put(atlas->names, name_of(n), go_buffer_from(alloc, GO_STR("replaced")));
    Names_put(atlas->names, name_of(n), go_buffer_from(alloc, name_of(n)));
    Diary_put(atlas->diary, name_of(n), go_buffer_from(alloc, name_of(n)));
    Notes_put(atlas->notes, place_of(n), go_buffer_from(alloc, name_of(n)));
    Lands_put(atlas->lands, name_of(n), Names_make(alloc, 0));
    Heights_add(atlas->heights, n);
    Places_add(atlas->places, place_of(n));
    Labels_add(atlas->labels, name_of(n));
    Tree_put(atlas->tree, n, Tree_make(alloc, 0));
    Tree_put(Tree_get(atlas->tree, n), n, Tree_make(alloc, 0));
}

static bool is_odd(double height, GO_UNUSED_ void *ctx) {
    return (int)height % 2;
}

void fill_atlas(const GoAlloc *alloc, Atlas *atlas) {
    Atlas made = {Squares_make(alloc, 0), Counts_make(alloc, 0), Names_make(alloc, 0),
                  Notes_make(alloc, 0),   Lands_make(alloc, 0),  Heights_make(alloc, 0),
                  Places_make(alloc, 0),  Labels_make(alloc, 0), Tree_make(alloc, 0),
                  Diary_make(alloc, 0)};
    for (int n = 0; n < ATLAS_ENTRIES; n++)
        add_entries(alloc, &made, n);
    for (int n = 1; n < ATLAS_ENTRIES; n += 2) {
        Squares_delete(made.squares, n);
        Counts_delete(made.counts, name_of(n));
        Names_delete(made.names, name_of(n));
        Diary_delete(made.diary, name_of(n));
        Notes_delete(made.notes, place_of(n));
        Lands_delete(made.lands, name_of(n));
        Places_delete(made.places, place_of(n));
        Labels_delete(made.labels, name_of(n));
        Tree_delete(made.tree, n);
    }
    Heights_delete_func(made.heights, is_odd, NULL);
    Names_copy(Lands_get(made.lands, name_of(0)), made.names);
    *atlas = made;
    atlas->lands = Lands_clone(alloc, made.lands);
    Lands_free(&made.lands);
}
