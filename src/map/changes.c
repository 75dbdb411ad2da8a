/* The rare steps of telling threads and loops about a write. */
#include <gobits/hash.h>

#include "../memory/random.h"
#include "map.h"

void go_map_note_emptied_(GoMapCore_ *m) {
    go_map_note_change_(m);
    go_map_cells_put_away_(m);
    m->epoch++;
    if (!m->keeps_seed)
        m->seed = m->repeatable ? go_int_hash(m->epoch, m->seed) : go_random_();
}

GO_NORETURN_ static void panic_at_raised_flag(const GoMapCore_ *m, const char *race) {
    if (m->state == GO_MAP_FREED_)
        go_panic_(GO_PANIC_MISUSE, "use of a freed map: a copy of its handle was freed");
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map %s", race);
}

void go_map_panic_two_writes_(const GoMapCore_ *m) {
    panic_at_raised_flag(m, "writes");
}

static void meet_raised_flag(const GoMapCore_ *m, const char *race) {
    if (m->state == GO_MAP_FREED_ || !go_map_resume_after_allocator_((GoMapCore_ *)m))
        panic_at_raised_flag(m, race);
}

void go_map_write_met_flag_(const GoMapCore_ *m) {
    meet_raised_flag(m, "writes");
}

void go_map_read_met_flag_(const GoMapCore_ *m) {
    meet_raised_flag(m, "read and map write");
}

void go_map_loop_met_flag_(const GoMapCore_ *m) {
    meet_raised_flag(m, "iteration and map write");
}

void go_map_panic_changed_by_key_(void) {
    go_panic_(GO_PANIC_MISUSE, "a map's hash or equal function changed the map");
}
