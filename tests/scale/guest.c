/* The library leaves its process as it found it, and does no worse there than malloc would. */
#include <pthread.h>
#include <sys/mman.h>

#include "../../src/memory/heap.h"
#include "../../src/memory/traits.h"
#include "process.h"

GO_VEC(Bytes, GoByteSlice);
GO_MAP(Words, uint64_t, uint64_t);

#define MIB ((size_t)1 << 20)

static void use_blocks_of_every_size(void) {
    const GoAlloc *heaps[] = {NULL, go_heap_small_pages()};
    for (ptrdiff_t i = 0; i < COUNT_OF(heaps); i++) {
        Words words = Words_make(heaps[i], 0);
        GoArena *arena = go_arena_new(heaps[i]);
        for (uint64_t key = 0; key < 200000; key++)
            Words_put(words, key, *GO_NEW(arena, uint64_t));
        Words_free(&words);
        go_arena_free(arena);
        for (size_t size = (128 << 10) - 64; size < 8 * MIB; size += size < 128 << 10 ? 8 : size)
            go_release_(heaps[i], go_allocate_(heaps[i], size, 64), size, 64);
    }
}

/* glibc maps each of these by itself, unless it has seen a larger one freed. */
static void free_the_hosts_blocks(void) {
    enum { BLOCKS = 200, SIZE = 200 << 10 };
    static void *volatile large[BLOCKS], *volatile small[BLOCKS];
    use_blocks_of_every_size();
    size_t before = resident_bytes();
    for (int i = 0; i < BLOCKS; i++) {
        large[i] = memset(malloc(SIZE), 1, SIZE);
        small[i] = malloc(2000);
    }
    for (int i = 0; i < BLOCKS; i++)
        free(large[i]);
    assert_in_range(resident_bytes(), 0, before + 4 * MIB);
    for (int i = 0; i < BLOCKS; i++)
        free(small[i]);
}

TEST(malloc_is_not_steered) {
    assert_passes_apart(free_the_hosts_blocks);
}

static void free_blocks_between_live_ones(void) {
    enum { BLOCKS = 500, SIZE = 100 << 10 };
    static void *blocks[BLOCKS];
    size_t before = resident_bytes();
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i] = memset(go_allocate_(NULL, SIZE, 8), 1, SIZE);
        assert_non_null(go_allocate_(NULL, 2000, 8));
    }
    for (int i = 0; i < BLOCKS; i++)
        go_release_(NULL, blocks[i], SIZE, 8);
    size_t edges = (size_t)BLOCKS * 2 * (size_t)sysconf(_SC_PAGESIZE);
    assert_in_range(resident_bytes(), 0, before + GO_MALLOC_SURPLUS_BYTES_ + edges + MIB);
}

TEST(what_malloc_would_hold_on_to_goes_back) {
    assert_passes_apart(free_blocks_between_live_ones);
}

static void grow_under_a_limit(void) {
    enum { OTHERS = 4 }; /* they take the passes, so the second vec is two mappings */
    struct rlimit limit = {0, 0};
    limit.rlim_cur = limit.rlim_max = address_space_used() + 2 * MIB * OTHERS + 88 * MIB;
    assert_int_equal(setrlimit(RLIMIT_AS, &limit), 0);
    for (int round = 0; round < 2; round++) {
        Bytes vec = {0};
        for (ptrdiff_t len = 1; Bytes_try_resize(&vec, len); len *= 2) {
            vec.ptr[len - 1] = 7;
            /* Takes the addresses after it, so that it has to move. */
            (void)mmap(vec.ptr + vec.cap, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        }
        assert_int_equal(vec.len, 64 * MIB);
        for (ptrdiff_t len = 1; len <= vec.len; len *= 2)
            assert_int_equal(vec.ptr[len - 1], 7);
        Bytes_free(&vec);
        go_heap_drop_kept_();
        for (int i = 0; !round && i < OTHERS; i++)
            assert_non_null(go_allocate_(NULL, 2 * MIB, 1));
    }
}

TEST(growth_needs_only_the_addresses_of_the_new_size) {
    assert_passes_apart(grow_under_a_limit);
}

static void *work_while_cancelled(void *finished) {
    pthread_cancel(pthread_self());
    use_blocks_of_every_size();
    *(bool *)finished = true;
    pthread_testcancel();
    return NULL;
}

static void cancel_a_thread(void) {
    bool finished = false;
    pthread_t thread;
    void *result;
    assert_int_equal(pthread_create(&thread, NULL, work_while_cancelled, &finished), 0);
    assert_int_equal(pthread_join(thread, &result), 0);
    assert_true(finished && result == PTHREAD_CANCELED); /* NOLINT(performance-no-int-to-ptr) */
}

TEST(no_allocation_is_a_cancellation_point) {
    assert_passes_apart(cancel_a_thread);
}

static void free_blocks_twice(void) {
    const GoAlloc *heaps[] = {NULL, go_heap_small_pages()};
    for (ptrdiff_t i = 0; i < COUNT_OF(heaps); i++) {
        for (size_t size = MIB / 8; size <= 64 * MIB; size *= 2) {
            void *block = go_allocate_(heaps[i], size, 1);
            go_release_(heaps[i], block, size, 1);
            for (size_t new_size = 0; new_size <= 2 * size; new_size += 2 * size) {
                catch_panic(go_resize_(heaps[i], block, size, new_size, 1));
                assert_non_null(strstr(caught_panic.message, "memory freed twice"));
            }
            if (size < 2 * MIB && !heaps[i])
                continue;
            go_heap_drop_kept_();
            catch_panic(go_release_(heaps[i], block, size, 1));
            assert_true(caught_panic.happened);
        }
    }
}

TEST(a_large_block_that_is_freed_twice_is_caught) {
    assert_passes_apart(free_blocks_twice);
}

static bool forks_are_over;

static void use_what_threads_share(void) {
    GoArena *arena = go_arena_new(NULL);
    const GoAlloc *alloc = go_arena_allocator(arena);
    if (go_allocator_around_(go_allocate_(alloc, 200 << 10, 8)) != alloc)
        abort();
    go_arena_free(arena);
}

static void *use_it_meanwhile(void *unused) {
    while (!__atomic_load_n(&forks_are_over, __ATOMIC_RELAXED))
        use_what_threads_share();
    return unused;
}

static void fork_among_threads(void) {
    pthread_t threads[2];
    use_what_threads_share();
    for (ptrdiff_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, use_it_meanwhile, NULL), 0);
    for (int i = 0; i < 30; i++)
        assert_passes_in_child(use_what_threads_share);
    __atomic_store_n(&forks_are_over, true, __ATOMIC_RELAXED);
    for (ptrdiff_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
}

TEST(a_forked_child_finds_no_lock_held) {
    assert_passes_apart(fork_among_threads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(malloc_is_not_steered),
        cmocka_unit_test(what_malloc_would_hold_on_to_goes_back),
        cmocka_unit_test(growth_needs_only_the_addresses_of_the_new_size),
        cmocka_unit_test(no_allocation_is_a_cancellation_point),
        cmocka_unit_test(a_large_block_that_is_freed_twice_is_caught),
        cmocka_unit_test(a_forked_child_finds_no_lock_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
