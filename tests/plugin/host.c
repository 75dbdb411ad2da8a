/* host MODULE: containers pass to and fro between two copies of the library in one process. */
#include <dlfcn.h>

#include "support/test_alloc.h"
#include "work.h"

/* Enough for the heap to map the table and the vec, and then extend them, where it maps any. */
enum { MANY = GO_UNDER_ASAN_ ? 2000 : 30000 };

static const Side *sides[2] = {&this_side};

TEST(the_two_share_no_code) {
    assert_ptr_not_equal(sides[0]->heap(), sides[1]->heap());
    assert_true(sides[0]->heap()->resize != sides[1]->heap()->resize);
}

TEST(one_frees_reserves_or_shrinks_what_the_other_left_empty) {
    for (int maker = 0; maker < 2; maker++) {
        const Side *other = sides[!maker];
        for (int step = 0; step < 4; step++) {
            TestAlloc memory;
            Goods goods = sides[maker]->make(test_alloc_init(&memory));
            if (step == 1)
                other->reserve(&goods, 100);
            if (step == 2)
                other->shrink(&goods);
            if (step)
                assert_true(other->resize(&goods, 50) && sides[maker]->resize(&goods, 50));
            other->release(&goods);
            assert_int_equal(memory.live_blocks, 0);
        }
    }
}

static void take_turns(int first, const GoAlloc *alloc) {
    static const int sizes[] = {1, 100, MANY, 2 * MANY, MANY, 5};
    Goods goods = sides[first]->make(alloc);
    for (int turn = 0; turn < COUNT_OF(sizes); turn++) {
        const Side *side = sides[(first + turn + 1) % 2];
        assert_true(side->resize(&goods, sizes[turn]));
        if (turn > 3)
            side->shrink(&goods);
    }
    sides[first]->reserve(&goods, MANY);
    assert_true(sides[!first]->resize(&goods, 5));
    sides[!first]->release(&goods);
}

TEST(they_take_turns_on_each_heap) {
    take_turns(0, NULL);
    take_turns(1, sides[0]->heap());
    take_turns(0, sides[1]->small_pages());
}

TEST(they_take_turns_in_an_arena) {
    TestAlloc memory;
    GoArena *arena = sides[1]->arena_new(test_alloc_init(&memory));
    take_turns(0, go_arena_allocator(arena));
    sides[0]->arena_free(arena);
    assert_int_equal(memory.live_blocks, 0);
}

int main(int argc, char **argv) {
    void *module = argc > 1 ? dlopen(argv[1], RTLD_NOW | RTLD_LOCAL) : NULL;
    sides[1] = module ? dlsym(module, "this_side") : NULL;
    if (!sides[1]) {
        fprintf(stderr, "%s\n", argc > 1 ? dlerror() : "usage: host MODULE");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_share_no_code),
        cmocka_unit_test(one_frees_reserves_or_shrinks_what_the_other_left_empty),
        cmocka_unit_test(they_take_turns_on_each_heap),
        cmocka_unit_test(they_take_turns_in_an_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
