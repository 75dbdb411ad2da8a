/*
 * Which bytes ask for huge pages, on each of arm64's three pairs of page sizes. This file's two
 * functions are linked in place of the library's, which ask the system.
 */
#include <sys/mman.h>

#include "../../src/memory/traits.h"
#include "../../src/platform/page_size.h"
#include "process.h"

static size_t page, huge_page;

size_t go_page_size_(void) {
    return page;
}

size_t go_huge_page_size_(void) {
    return huge_page;
}

static void on_each_system(void (*check)(void)) {
    if (access("/sys/kernel/mm/transparent_hugepage", F_OK) != 0)
        skip();
    size_t largest = sizeof(void *) > 4 ? 64 << 10 : 4 << 10;
    for (page = (size_t)sysconf(_SC_PAGESIZE); page <= largest; page *= 4) {
        huge_page = page / 8 * page;
        assert_passes_apart(check);
    }
}

static void check_dense_blocks(void) {
    for (int i = 0; i < 6; i++) {
        char *block = go_resize_dense_(NULL, NULL, 0, huge_page, 64);
        assert_int_equal((uintptr_t)block % huge_page, 0);
        block = go_resize_dense_(NULL, block, huge_page, 2 * huge_page, 64);
        assert_true(advised_huge(block) && advised_huge(block + huge_page));
    }
    assert_false(advised_huge(go_resize_dense_(go_heap_small_pages(), NULL, 0, huge_page, 64)));
}

TEST(a_dense_block_is_on_huge_pages_throughout) {
    on_each_system(check_dense_blocks);
}

/* Makes blocks until one does not start on huge pages. Returns that, and counts the others. */
static char *use_up_the_passes(size_t *passes) {
    for (*passes = 0;; ++*passes) {
        char *block = go_allocate_(NULL, huge_page, 1);
        if (!advised_huge(block))
            return block;
        assert_in_range(*passes, 0, 3);
    }
}

static void check_other_blocks(void) {
    size_t passes, lead = 4 * huge_page, size = huge_page;
    char *block = use_up_the_passes(&passes);
    assert_int_equal(passes, (8 << 20) / huge_page);
    block[0] = 1;
    /* It grows past its lead, then in place as two pieces, and then it has to move. */
    for (size_t pages = 5; pages <= 7; pages++) {
        if (pages == 7 && huge_page > 32 << 20)
            break; /* moving copies the lead, which would take gigabytes */
        if (pages == 7)
            (void)mmap(block + size, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        block[size - 1] = 2;
        char *grown = go_resize_(NULL, block, size, pages * huge_page, 1);
        assert_true(grown && (pages < 7 || grown != block));
        assert_true(grown[0] == 1 && grown[size - 1] == 2);
        block = grown;
        size = pages * huge_page;
        assert_false(advised_huge(block) || advised_huge(block + lead - 1));
        assert_true(advised_huge(block + lead) && advised_huge(block + size - 1));
    }
    go_release_(NULL, block, size, 1);
}

TEST(any_other_block_starts_on_small_pages_unless_it_has_a_pass) {
    on_each_system(check_other_blocks);
}

static void check_passes_return(void) {
    for (int i = 0; i < 10; i++) {
        char *block = go_resize_(NULL, go_allocate_(NULL, 2 << 20, 1), 2 << 20, 20 << 20, 1);
        assert_int_equal(advised_huge(block), huge_page <= 8 << 20);
        go_release_(NULL, block, 20 << 20, 1);
    }
}

TEST(a_pass_follows_its_block_and_returns_when_that_is_freed) {
    on_each_system(check_passes_return);
}

static void check_arenas(void) {
    size_t passes;
    use_up_the_passes(&passes);
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc *alloc = go_arena_allocator(arena);
    assert_true(advised_huge(go_resize_dense_(alloc, NULL, 0, huge_page, 64)));
    assert_false(advised_huge(go_allocate_(alloc, huge_page, 64)));
    assert_false(advised_huge(go_arena_take_(arena, 2 * huge_page, 1)));
    assert_true(advised_huge(go_arena_take_(arena, 2 * huge_page, 1)));
    go_arena_free(arena);
}

TEST(an_arena_asks_for_them_for_dense_blocks_and_once_it_is_large) {
    on_each_system(check_arenas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_block_is_on_huge_pages_throughout),
        cmocka_unit_test(any_other_block_starts_on_small_pages_unless_it_has_a_pass),
        cmocka_unit_test(a_pass_follows_its_block_and_returns_when_that_is_freed),
        cmocka_unit_test(an_arena_asks_for_them_for_dense_blocks_and_once_it_is_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
