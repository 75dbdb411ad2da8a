/*
 * Large arrays grow by remapping their pages, which happens only without a sanitizer. Loops stay
 * open across it, and a limit on the address space makes each mapping fail in turn.
 */
#include <sys/mman.h>

#include "../../src/memory/heap.h"
#include "process.h"

GO_MAP(Numbers, uint64_t, uint64_t);
GO_SET(Shorts, uint16_t);
GO_SLICE(Words, uint64_t);
GO_VEC(WordVec, Words);

static const GoAlloc *heap;

/* A loop that must yield once each key below `kept`, and at most once any other. */
typedef struct Loop {
    Numbers_iter it;
    uint64_t kept;
    GoByteSlice seen;
} Loop;

static Loop loop_open(GoArena *arena, Numbers m, uint64_t kept, ptrdiff_t keys) {
    Loop loop = {Numbers_range(m), kept, GoByteSlice_make(arena, keys, keys)};
    return loop;
}

static bool loop_step(Loop *loop) {
    if (!Numbers_next(&loop->it))
        return false;
    assert_int_equal(loop->it.val, ~loop->it.key);
    assert_int_equal((*GoByteSlice_at(loop->seen, (ptrdiff_t)loop->it.key))++, 0);
    return true;
}

static void loop_finish(Loop *loop) {
    while (loop_step(loop)) {
    }
    assert_null(memchr(loop->seen.ptr, 0, (size_t)loop->kept));
}

static void put_up_to(Numbers m, uint64_t count) {
    for (uint64_t key = (uint64_t)Numbers_len(m); key < count; key++)
        Numbers_put(m, key, ~key);
}

/* Takes the addresses after a map's buckets, if they are free, so that growth has to move them. */
static const char *hem_in(const GoMapCore_ *m) {
    go_heap_drop_kept_();
    char *end = go_map_bucket_(m->type, &m->table, m->table.mask + 1);
    (void)mmap(end, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return m->table.buckets;
}

/* Grows a map from 2^first_B chains through three doublings, with two loops opened at each. */
static void grow_under_loops(int first_B) {
    enum { DOUBLINGS = 3 };
    GoArena *arena = go_arena_new(NULL);
    Numbers m = Numbers_make(heap, 0);
    Loop loops[2 * DOUBLINGS];
    int open = 0;
    uint64_t full = (uint64_t)13 << (first_B - 1);
    ptrdiff_t keys = (ptrdiff_t)full << DOUBLINGS;
    for (; open < 2 * DOUBLINGS; full *= 2) {
        put_up_to(m, full);
        size_t before = GO_MAP_STATS(m).bytes;
        const char *left_behind = open == 2 ? hem_in(GO_MAP_CORE_(m)) : NULL;
        loops[open++] = loop_open(arena, m, full, keys);
        for (uint64_t count = full + 1; count < full + full / 32; count++) {
            put_up_to(m, count);
            if (count == full + 20) {
                /* A second array beside the first would make three times the bytes. */
                GoMapStats stats = GO_MAP_STATS(m);
                assert_int_equal(stats.growth, GO_MAP_DOUBLING);
                assert_in_range(stats.bytes, before, before * 9 / 4);
                assert_ptr_not_equal(GO_MAP_CORE_(m)->table.buckets, left_behind);
                assert_null(GO_MAP_CHECK(m));
                loops[open++] = loop_open(arena, m, count, keys);
            }
            for (int i = 0; i < open; i++)
                loop_step(&loops[i]);
        }
    }
    while (open)
        loop_finish(&loops[--open]);
    assert_null(GO_MAP_CHECK(m));
    Numbers_free(&m);
    go_arena_free(arena);
}

TEST(loops_stay_open_across_remapping) {
    heap = go_heap();
    grow_under_loops(14);
    /* Here the heads and links become large enough to be remapped too. */
    heap = go_heap_small_pages();
    grow_under_loops(12);
}

/* Leaves out malloc's growth: it keeps what is freed, a page more or less from run to run. */
static ptrdiff_t mapped_since(size_t used, const char *program_break) {
    return (ptrdiff_t)(address_space_used() - used) - ((const char *)sbrk(0) - program_break);
}

/* Runs an attempt with room for 0 more bytes, then a little more each time, until it succeeds. */
static void squeeze(bool (*attempt)(void), void (*check_unchanged)(void), size_t step) {
    struct rlimit wide, narrow;
    assert_int_equal(getrlimit(RLIMIT_AS, &wide), 0);
    narrow = wide;
    go_heap_drop_kept_();
    size_t at_first = address_space_used();
    const char *first_break = (const char *)sbrk(0);
    for (size_t room = 0;; room += step) {
        narrow.rlim_cur = at_first + room;
        assert_int_equal(setrlimit(RLIMIT_AS, &narrow), 0);
        bool done = attempt();
        assert_int_equal(setrlimit(RLIMIT_AS, &wide), 0);
        if (done) {
            assert_true(room > 0);
            return;
        }
        go_heap_drop_kept_();
        assert_true(mapped_since(at_first, first_break) <= (ptrdiff_t)step / 2);
        check_unchanged();
    }
}

enum { FULL = 13 << 13 };
static Numbers numbers;
static Loop numbers_loop;

static bool put_one_more(void) {
    return Numbers_try_put(numbers, FULL, ~(uint64_t)FULL);
}

static bool reserve_much_more(void) {
    return Numbers_try_reserve(numbers, 4 * FULL);
}

static void check_numbers(void) {
    assert_null(GO_MAP_CHECK(numbers));
    assert_in_range(Numbers_len(numbers), FULL, FULL + 1);
    assert_true(loop_step(&numbers_loop));
}

static void squeeze_a_map(void) {
    numbers = Numbers_make(heap, 0);
    put_up_to(numbers, FULL);
    numbers_loop = loop_open(go_arena_new(NULL), numbers, FULL, FULL + 1);
    squeeze(put_one_more, check_numbers, 1 << 20);
    squeeze(reserve_much_more, check_numbers, 1 << 20);
    loop_finish(&numbers_loop);
    assert_int_equal(Numbers_get(numbers, FULL), ~(uint64_t)FULL);
}

/* These buckets are so small that their array can double, and move, before the next one fails. */
enum { SHORTS_FULL = 13 << 12 };
static Shorts shorts;
static Shorts_iter shorts_loop;
static int64_t shorts_sum;
static const char *shorts_first_home;
static bool shorts_moved;

static bool add_one_more(void) {
    return Shorts_try_add(shorts, SHORTS_FULL, NULL);
}

static void check_shorts(void) {
    assert_null(GO_MAP_CHECK(shorts));
    assert_int_equal(Shorts_len(shorts), SHORTS_FULL);
    assert_true(Shorts_next(&shorts_loop));
    shorts_sum += shorts_loop.key;
    shorts_moved |= GO_MAP_CORE_(shorts)->table.buckets != shorts_first_home;
}

static void squeeze_a_set_of_small_keys(void) {
    shorts = Shorts_make(go_heap_small_pages(), 0);
    for (int key = 0; key < SHORTS_FULL; key++)
        Shorts_add(shorts, (uint16_t)key);
    shorts_loop = Shorts_range(shorts);
    shorts_first_home = hem_in(GO_MAP_CORE_(shorts));
    squeeze(add_one_more, check_shorts, 64 << 10);
    assert_true(shorts_moved);
    while (Shorts_next(&shorts_loop))
        shorts_sum += shorts_loop.key % SHORTS_FULL;
    assert_int_equal(shorts_sum, (int64_t)SHORTS_FULL * (SHORTS_FULL - 1) / 2);
    assert_true(Shorts_has(shorts, SHORTS_FULL));
}

static WordVec words;

static bool push_one_more(void) {
    return WordVec_try_push(&words, (uint64_t)words.len);
}

static void check_words(void) {
    for (ptrdiff_t i = 0; i < words.len; i++)
        if (words.ptr[i] != (uint64_t)i)
            fail_msg("element %d has changed", (int)i);
}

static void squeeze_a_vec(void) {
    WordVec_init(&words, heap);
    /* On the default heap, once from malloc to a mapping, and once from mapping to mapping. */
    for (ptrdiff_t full = 1 << 17; full <= 1 << 18; full *= 2) {
        while (words.len < full)
            assert_true(push_one_more());
        squeeze(push_one_more, check_words, 1 << 20);
        assert_int_equal(words.len, full + 1);
        check_words();
    }
}

TEST(a_mapping_that_fails_changes_nothing) {
    for (int small_pages = 0; small_pages < 2; small_pages++) {
        heap = small_pages ? go_heap_small_pages() : go_heap();
        assert_passes_in_child(squeeze_a_map);
        assert_passes_in_child(squeeze_a_vec);
    }
    assert_passes_in_child(squeeze_a_set_of_small_keys);
}

/* The kernel allows a process only so many mappings, and counts neighbours as one. */
TEST(many_blocks_neither_overlap_nor_use_up_mappings) {
    enum { BLOCKS = 4000, SMALL = 128 << 10, LARGE = 2 << 20, LARGE_EVERY = 100 };
    static int *blocks[BLOCKS];
    heap = go_heap_small_pages();
    int before = mappings_in_use();
    for (int i = 0; i < BLOCKS; i++) {
        size_t size = i % LARGE_EVERY ? SMALL : LARGE;
        blocks[i] = (int *)heap->resize(heap->ctx, NULL, 0, size, sizeof(int));
        assert_non_null(blocks[i]);
        assert_true(size == SMALL || (uintptr_t)blocks[i] % LARGE == 0);
        *blocks[i] = i;
    }
    assert_in_range(mappings_in_use() - before, 1, BLOCKS / 3);
    for (int i = 0; i < BLOCKS; i++) {
        assert_int_equal(*blocks[i], i);
        heap->resize(heap->ctx, blocks[i], i % LARGE_EVERY ? SMALL : LARGE, 0, sizeof(int));
    }
    go_heap_drop_kept_();
    assert_in_range(mappings_in_use(), 1, before + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mapping_that_fails_changes_nothing),
        cmocka_unit_test(loops_stay_open_across_remapping),
        cmocka_unit_test(many_blocks_neither_overlap_nor_use_up_mappings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
