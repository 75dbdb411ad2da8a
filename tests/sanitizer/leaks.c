/* LeakSanitizer follows the pointers that large containers hold, and sees those containers leak. */
#include <sanitizer/lsan_interface.h>

#include "support/child.h"

GO_SLICE(Pointers, void *);
GO_VEC(PointerVec, Pointers);
GO_MAP(Owners, int, void *);

enum { COUNT = 1000, ROOM = 1 << 19 };

static struct {
    PointerVec vec;
    Owners map;
} held[3];
static GoArena *arena;

static void hold_pointers(void) {
    arena = go_arena_new(NULL);
    const GoAlloc *allocs[] = {NULL, go_heap_small_pages(), go_arena_allocator(arena)};
    for (ptrdiff_t i = 0; i < COUNT_OF(allocs); i++) {
        PointerVec_init(&held[i].vec, allocs[i]);
        PointerVec_reserve(&held[i].vec, ROOM);
        held[i].map = Owners_make(allocs[i], ROOM);
        for (int key = 0; key < COUNT; key++) {
            PointerVec_push(&held[i].vec, malloc(8));
            Owners_put(held[i].map, key, malloc(8));
        }
    }
    __lsan_do_leak_check();
}

TEST(what_a_large_container_holds_has_not_leaked) {
    assert_passes_in_child(hold_pointers);
}

/* There are several, since a stale pointer on the stack may hide one. */
static void lose_vecs(void) {
    for (int i = 0; i < 8; i++) {
        PointerVec_init(&held[0].vec, NULL);
        PointerVec_reserve(&held[0].vec, ROOM);
    }
    __lsan_do_leak_check();
}

TEST(a_large_container_that_is_lost_has) {
    Child child = run_in_child(lose_vecs);
    assert_non_null(strstr(child.errors, "LeakSanitizer: detected memory leaks"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_large_container_holds_has_not_leaked),
        cmocka_unit_test(a_large_container_that_is_lost_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
