/* What the heap's large blocks cost a process: resident memory, mappings and page faults. */
#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "../../src/memory/heap.h"
#include "../../src/memory/kept.h"
#include "../../src/memory/mapped.h"
#include "../../src/memory/traits.h"
#include "../../src/platform/page_size.h"
#include "process.h"

GO_VEC(Bytes, GoByteSlice);
GO_MAP(Words, uint64_t, uint64_t);

#define MIB ((size_t)1 << 20)

static size_t resident_at_start;

static void start_counting(void) {
    go_heap_drop_kept_();
    resident_at_start = resident_bytes();
}

/* A block's last page is resident as a whole. */
static void assert_resident_follows(size_t blocks, size_t touched_in_each) {
    size_t on_small_pages = blocks * (touched_in_each + go_page_size_());
    assert_in_range(resident_bytes(), 0, resident_at_start + on_small_pages / 4 * 5 + 16 * MIB);
}

static void reserve_and_fill(int count, size_t reserved, size_t filled) {
    static Bytes vecs[500];
    start_counting();
    for (int i = 0; i < count; i++) {
        Bytes_init(&vecs[i], NULL);
        Bytes_reserve(&vecs[i], (ptrdiff_t)reserved);
        Bytes_resize(&vecs[i], (ptrdiff_t)filled);
    }
    assert_resident_follows((size_t)count, filled);
    for (int i = 0; i < count; i++)
        Bytes_free(&vecs[i]);
    assert_in_range(resident_bytes(), 0, resident_at_start + GO_KEPT_BYTES_ + MIB);
}

TEST(resident_memory_follows_what_vecs_touch) {
    reserve_and_fill(500, 2 * MIB, 1);
    reserve_and_fill(50, 32 * MIB, 1);
    reserve_and_fill(30, 4 * MIB, 2 * MIB + 1);
    reserve_and_fill(8, 16 * MIB, 8 * MIB + 1);
}

TEST(resident_memory_follows_what_arenas_touch) {
    enum { ARENAS = 30, PIECES = 2200, PIECE = 1000 };
    GoArena *arenas[ARENAS];
    start_counting();
    for (int i = 0; i < ARENAS; i++) {
        arenas[i] = go_arena_new(NULL);
        for (int piece = 0; piece < PIECES; piece++)
            assert_non_null(go_arena_alloc(arenas[i], PIECE, 1));
    }
    assert_resident_follows(ARENAS, (size_t)PIECES * PIECE);

    start_counting();
    for (int i = 0; i < 200; i++) {
        Bytes vec;
        Bytes_init(&vec, go_arena_allocator(arenas[0]));
        Bytes_reserve(&vec, 2 * MIB);
        Bytes_push(&vec, 1);
    }
    assert_resident_follows(200, 1);
    for (int i = 0; i < ARENAS; i++)
        go_arena_free(arenas[i]);
}

/* On the default heap a table is on huge pages, and one entry can make all of it resident. */
TEST(on_small_pages_a_hint_costs_only_the_heads) {
    enum { MAPS = 100, HINT = 100000 };
    Words maps[MAPS];
    start_counting();
    for (int i = 0; i < MAPS; i++) {
        maps[i] = Words_make(go_heap_small_pages(), HINT);
        Words_put(maps[i], 1, 1);
    }
    assert_true(GO_MAP_STATS(maps[0]).bytes > 2 * MIB);
    assert_resident_follows(MAPS, sizeof(GoMapHead_) << GO_MAP_B(maps[0]));
    for (int i = 0; i < MAPS; i++)
        Words_free(&maps[i]);
}

static void assert_filled(const char *block, size_t size) {
    for (size_t at = 0; at < size; at += 1021)
        if (block[at] != 'x')
            fail_msg("byte %zu has changed", at);
}

/* malloc's own large blocks lie side by side, where the kernel counts them as one mapping. */
static void make_more_blocks_than_are_mapped(void) {
    enum { BLOCKS = 3 * GO_MAPPED_BLOCKS_ };
    const size_t size = sizeof(void *) > 4 ? MIB : MIB / 8;
    const GoAlloc *heap = go_heap_small_pages();
    int before = mappings_in_use();
    char *block = NULL;
    for (int i = 0; i < BLOCKS; i++) {
        block = go_allocate_(heap, size, 64);
        assert_non_null(block);
    }
    assert_in_range(mappings_in_use() - before, 1, GO_MAPPED_BLOCKS_ + BLOCKS / 10);

    /* The last is malloc's. It too shrinks in place, and gives back the memory. */
    block = go_resize_(heap, memset(block, 'x', size), size, 8 * MIB, 64);
    assert_int_equal((uintptr_t)block % 64, 0);
    memset(block + size, 'y', 8 * MIB - size);
    size_t resident = resident_bytes();
    assert_ptr_equal(go_resize_(heap, block, 8 * MIB, size + 1, 64), block);
    assert_ptr_equal(go_resize_(heap, block, size + 1, size, 64), block);
    assert_in_range(resident_bytes(), 0, resident - 6 * MIB);
    assert_filled(block, size);
    go_release_(heap, block, size, 64);
}

TEST(mappings_do_not_run_out) {
    assert_passes_apart(make_more_blocks_than_are_mapped);
}

TEST(a_block_that_cannot_be_remapped_is_copied) {
    const GoAlloc *heaps[] = {go_heap(), go_heap_small_pages()};
    for (ptrdiff_t i = 0; i < COUNT_OF(heaps); i++) {
        for (size_t size = MIB / 4; size <= 16 * MIB; size *= 4) {
            go_heap_drop_kept_();
            char *block = memset(go_allocate_(heaps[i], size, 1), 'x', size);
            assert_int_equal(mlock(block + size * 3 / 4, 1), 0);
            errno = EDOM;
            block = go_resize_(heaps[i], block, size, 2 * size, 1);
            assert_int_equal(errno, EDOM);
            assert_non_null(block);
            assert_filled(block, size);
            go_release_(heaps[i], block, 2 * size, 1);
            assert_int_equal(errno, EDOM);
            munlockall();
        }
    }
}

/* Grows three arrays together, as a table does, fills them and frees them. Returns the faults. */
static long fill_a_table(const GoAlloc *heap, size_t largest) {
    long before = page_faults();
    char *arrays[3] = {NULL};
    size_t sizes[3] = {0};
    for (size_t size = 64 << 10; size <= largest; size *= 2) {
        for (int i = 0; i < 3; i++) {
            arrays[i] = go_resize_dense_(heap, arrays[i], sizes[i], size >> i, 64);
            assert_filled(arrays[i], sizes[i]);
            sizes[i] = size >> i;
            memset(arrays[i], 'x', sizes[i]);
        }
    }
    for (int i = 0; i < 3; i++)
        go_resize_dense_(heap, arrays[i], sizes[i], 0, 64);
    return page_faults() - before;
}

TEST(a_repeated_table_takes_few_fresh_pages) {
    const GoAlloc *heaps[] = {go_heap(), go_heap_small_pages()};
    for (ptrdiff_t i = 0; i < COUNT_OF(heaps); i++) {
        for (size_t largest = MIB / 2; largest <= 8 * MIB; largest *= 4) {
            for (int round = 0; round < 3; round++)
                fill_a_table(heaps[i], largest);
            assert_in_range(fill_a_table(heaps[i], largest), 0, 3);
        }
    }
}

TEST(what_is_kept_is_bounded) {
    enum { BLOCKS = 40 };
    char *blocks[BLOCKS];
    for (size_t size = MIB / 8; size <= 32 * MIB; size *= 4) {
        go_heap_drop_kept_();
        size_t before = address_space_used();
        for (int i = 0; i < BLOCKS; i++)
            blocks[i] = go_allocate_(go_heap_small_pages(), size, 1);
        for (int i = 0; i < BLOCKS; i++)
            go_release_(go_heap_small_pages(), blocks[i], size, 1);
        assert_in_range(address_space_used(), before + size / 4, before + GO_KEPT_BYTES_);
    }
}

/* Each thread marks its blocks with its own number, and would see another's in a shared page. */
static void *churn_large_blocks(void *number) {
    uint64_t seed = *(unsigned char *)number;
    const GoAlloc *heap = seed % 2 ? go_heap() : go_heap_small_pages();
    unsigned char *block = NULL;
    size_t size = 0;
    for (int round = 0; round < 400; round++) {
        size_t next = round % 4 == 3 ? 0 : (size_t)(test_random(&seed) % (6 * MIB)) + 1;
        block = go_resize_(heap, block, size, next, 1);
        for (size_t at = 0; at < next; at += MIB / 4) {
            if (at < size && block[at] != *(unsigned char *)number)
                return NULL;
            block[at] = *(unsigned char *)number;
        }
        size = next;
    }
    return number;
}

TEST(threads_never_share_kept_pages) {
    unsigned char numbers[] = {1, 2, 3, 4};
    pthread_t threads[sizeof numbers];
    for (size_t i = 0; i < sizeof numbers; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, churn_large_blocks, &numbers[i]), 0);
    for (size_t i = 0; i < sizeof numbers; i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_ptr_equal(result, &numbers[i]);
    }
}

TEST(the_size_of_a_huge_page_is_the_systems) {
    char text[32];
    FILE *file = fopen("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size", "r");
    if (!file)
        skip();
    assert_non_null(fgets(text, sizeof text, file));
    fclose(file);
    assert_int_equal(go_huge_page_size_(), strtoul(text, NULL, 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_small_pages_a_hint_costs_only_the_heads),
        cmocka_unit_test(mappings_do_not_run_out),
        cmocka_unit_test(resident_memory_follows_what_vecs_touch),
        cmocka_unit_test(resident_memory_follows_what_arenas_touch),
        cmocka_unit_test(a_block_that_cannot_be_remapped_is_copied),
        cmocka_unit_test(a_repeated_table_takes_few_fresh_pages),
        cmocka_unit_test(what_is_kept_is_bounded),
        cmocka_unit_test(threads_never_share_kept_pages),
        cmocka_unit_test(the_size_of_a_huge_page_is_the_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
