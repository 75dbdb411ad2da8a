/* The rare steps of telling threads and loops about a write. */
#include <gobits/hash.h>
#include <gobits/internal/map/changes.h>

#include "../memory/random.h"

void go_map_note_emptied_(GoMapCore_ *m) {
    go_map_note_change_(m);
    m->epoch++;
    if (!m->keeps_seed)
        m->seed = m->repeatable ? go_int_hash(m->epoch, m->seed) : go_random_();
}

void go_map_panic_two_writes_(void) {
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map writes");
}

void go_map_panic_read_in_write_(void) {
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map read and map write");
}

void go_map_panic_loop_in_write_(void) {
    go_panic_(GO_PANIC_CONCURRENT, "concurrent map iteration and map write");
}
