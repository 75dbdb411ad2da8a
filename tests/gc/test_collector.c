#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS /* so that the collector is not told of new threads */
#include <gc/gc.h>
#include <gobits/gc.h>
#include <pthread.h>

#include "support/testing.h"

GO_BEGIN_C_
#include "../../src/memory/traits.h"
GO_END_C_

typedef struct Large {
    char padding[300];
    GoStr text;
} Large;

GO_SLICE(Ints, int64_t);
GO_VEC(StrVec, GoStrSlice);
GO_MAP(Texts, GoStr, GoStr);
GO_MAP(Larges, int, Large);
GO_MAP(ByFloat, double, GoStr);
GO_MAP(Nested, int, Texts);
GO_MAP_CUSTOM(Borrowing, GoStr, Ints, go_str_hash, go_str_equal);

/* Each number has its own text, of 8 to 407 bytes: a map's copy of it may be small or large. */
static GoStr text_of(int n) {
    return go_str_printf(go_gc_arena(), "%0*d", 8 + n % 400, n);
}

/* Overwrites whatever the collector takes for dead, in blocks of every size and both kinds. */
static void collect_and_overwrite(void) {
    GC_gcollect();
    GC_disable();
    for (size_t size = 16; size <= 2048; size += 16) {
        for (size_t total = 0; total < 64 << 10; total += size) {
            memset(GC_MALLOC(size - 1), 0x5A, size - 1);
            memset(GC_MALLOC_ATOMIC(size - 1), 0x5A, size - 1);
        }
    }
    for (size_t heap = GC_get_heap_size(); GC_get_heap_size() == heap;)
        memset(GC_MALLOC_ATOMIC(4000), 0x5A, 4000);
    GC_enable();
}

static size_t live_bytes(void) {
    GC_gcollect();
    return GC_get_heap_size() - GC_get_free_bytes();
}

/* Appends, substrings and map churn, of which only the last thousand rounds stay reachable. */
static void churn(Borrowing recent, Texts copies, int from, int to) {
    for (int round = from; round < to; round++) {
        Ints numbers = {0};
        for (int i = 0; i < 40; i++)
            numbers = Ints_append(go_gc_arena(), numbers, i);
        GoStr text = text_of(round), line = GO_CONCAT(go_gc_arena(), GO_STR("> "), text);
        Borrowing_put(recent, go_str_slice(line, 2, line.len), Ints_slice(numbers, 30, 40));
        Texts_put(copies, text, line);
        if (round >= 1000) {
            assert_true(Borrowing_delete(recent, text_of(round - 1000)));
            assert_true(Texts_delete(copies, text_of(round - 1000)));
        }
        if (round % 10 == 0)
            Texts_put(Texts_make(go_gc_allocator(), 20), text, line);
    }
}

TEST(a_long_loop_holds_steady_memory) {
    Borrowing recent = Borrowing_make(go_gc_allocator(), 0);
    Texts copies = Texts_make(go_gc_allocator(), 0);
    churn(recent, copies, 0, 20000);
    size_t live = live_bytes(), allocated = GC_get_total_bytes();
    churn(recent, copies, 20000, 200000);
    assert_true(GC_get_total_bytes() - allocated > 30 * live);
    assert_in_range(live_bytes(), 0, 2 * live);
    assert_int_equal(Borrowing_len(recent), 1000);
    assert_int_equal(*Ints_at(Borrowing_get(recent, text_of(199000)), 9), 39);
}

TEST(a_survivor_does_not_keep_its_neighbours) {
    enum { COUNT = 200000, EVERY = 2000, SIZE = 256 };
    size_t before = live_bytes();
    StrVec kept;
    StrVec_init(&kept, go_gc_allocator());
    for (int i = 0; i < COUNT; i++) {
        GoStr s = go_str_repeat(go_gc_arena(), GO_STR("x"), SIZE);
        if (i % EVERY == 0)
            StrVec_push(&kept, s);
    }
    assert_in_range(live_bytes(), 0, before + COUNT * SIZE / 20);
    assert_int_equal(go_str_count(StrVec_pop(&kept), GO_STR("x")), SIZE);
}

/* The collector keeps whatever block a pointer leads into, even that of an empty view. */
TEST(an_empty_clone_does_not_point_into_its_original) {
    GoArena *arena = go_gc_arena();
    Ints numbers = Ints_make(arena, 1000, 1000), none = Ints_slice(numbers, 0, 0);
    assert_ptr_equal(GC_base(none.ptr), GC_base(numbers.ptr));
    assert_null(GC_base(Ints_clone(arena, none).ptr));
    GoStr text = text_of(399), nothing = go_str_slice(text, 5, 5);
    GoByteSlice bytes = go_str_to_bytes(arena, text);
    assert_ptr_not_equal(GC_base((void *)go_str_clone(arena, nothing).ptr),
                         GC_base((void *)text.ptr));
    assert_ptr_not_equal(GC_base(go_str_to_bytes(arena, nothing).ptr), GC_base((void *)text.ptr));
    assert_ptr_not_equal(
        GC_base((void *)go_str_from_bytes(arena, GoByteSlice_slice(bytes, 5, 5)).ptr),
        GC_base(bytes.ptr));
}

TEST(what_only_a_map_reaches_survives) {
    enum { COUNT = 6660 }; /* just past a doubling */
    Texts texts = Texts_make(go_gc_allocator(), 0);
    Larges larges = Larges_make(go_gc_allocator(), 0);
    Nested nested = Nested_make(go_gc_allocator(), 0);
    for (int i = 0; i < COUNT; i++) {
        Texts_put(texts, text_of(i), text_of(i + 1));
        Larges_slot(larges, i)->text = text_of(i + 2);
        if (i % 10 == 0)
            Nested_put(nested, i / 10, Texts_make(go_gc_allocator(), 0));
        Texts_put(Nested_get(nested, i / 10), text_of(i), text_of(i + 3));
    }
    assert_int_equal(GO_MAP_STATS(texts).growth, GO_MAP_DOUBLING);
    assert_true(GO_MAP_STATS(texts).overflow_buckets > 0);

    collect_and_overwrite();
    assert_null(GO_MAP_CHECK(texts));
    for (int i = 0; i < COUNT; i++) {
        assert_true(go_str_equal(Texts_get(texts, text_of(i)), text_of(i + 1)));
        assert_true(go_str_equal(Larges_get(larges, i).text, text_of(i + 2)));
        assert_true(
            go_str_equal(Texts_get(Nested_get(nested, i / 10), text_of(i)), text_of(i + 3)));
    }
}

TEST(a_key_outlives_its_entry_and_its_map) {
    Texts m = Texts_make(go_gc_allocator(), 0);
    GoStrSlice kept = {0};
    for (int i = 0; i < 1000; i++) {
        Texts_put(m, go_str_printf(go_gc_arena(), "key %d", i), GO_STR(""));
        for (Texts_iter it = Texts_range(m); Texts_next(&it); Texts_delete(m, it.key))
            kept = GoStrSlice_append(go_gc_arena(), kept, it.key);
    }
    Texts_free(&m);
    GC_gcollect();
    assert_int_equal(kept.len, 1000);
    for (int i = 0; i < 1000; i++)
        assert_true(go_str_equal(kept.ptr[i], go_str_printf(go_gc_arena(), "key %d", i)));
}

TEST(values_under_nan_keys_survive) {
    double nan;
    assert_int_equal(go_str_parse_float(GO_STR("nan"), 64, &nan), GO_NUM_OK);
    ByFloat m = ByFloat_make(go_gc_allocator(), 0);
    for (int i = 0; i < 100; i++)
        ByFloat_put(m, nan, text_of(7));
    collect_and_overwrite();
    int intact = 0;
    for (ByFloat_iter it = ByFloat_range(m); ByFloat_next(&it);)
        intact += go_str_equal(it.val, text_of(7));
    assert_int_equal(intact, 100);
}

TEST(what_only_a_reslice_reaches_survives) {
    enum { COUNT = 300 };
    static GoStrSlice tails[COUNT];
    for (int i = 0; i < COUNT; i++) {
        ptrdiff_t len = 1 + 17 * i; /* up to many pages, so that the tail is far from the start */
        GoStrSlice whole = GoStrSlice_make(go_gc_arena(), len, len);
        GoStr line = GO_CONCAT(go_gc_arena(), go_str_repeat(go_gc_arena(), GO_STR("-"), 16 * len),
                               text_of(i));
        whole.ptr[len - 1] = go_str_slice(line, 16 * len, line.len);
        tails[i] = GoStrSlice_slice(whole, len - 1, len - 1);
    }
    collect_and_overwrite();
    for (int i = 0; i < COUNT; i++)
        assert_true(go_str_equal(GoStrSlice_slice(tails[i], 0, 1).ptr[0], text_of(i)));
}

TEST(blocks_are_aligned_zeroed_and_kept) {
    enum { ALIGNMENTS = 18, SIZE = 64 };
    static const char zeros[SIZE] = {0};
    static char *blocks[ALIGNMENTS];
    for (int i = 0; i < ALIGNMENTS; i++) {
        blocks[i] = (char *)go_arena_alloc(go_gc_arena(), SIZE, (size_t)1 << i);
        assert_int_equal((uintptr_t)blocks[i] % ((size_t)1 << i), 0);
    }
    collect_and_overwrite();
    for (int i = 0; i < ALIGNMENTS; i++)
        assert_memory_equal(blocks[i], zeros, SIZE);
    assert_non_null(Ints_make(go_gc_arena(), 0, 0).ptr);
    assert_non_null(GoByteSlice_make(go_gc_arena(), 0, 0).ptr);
}

TEST(reset_and_free_end_no_life) {
    GoStr text = text_of(1);
    go_arena_reset(go_gc_arena());
    go_arena_free(go_gc_arena());
    collect_and_overwrite();
    assert_true(go_str_equal(text, text_of(1)));
}

TEST(containers_may_still_shrink_and_be_freed) {
    StrVec v;
    StrVec_init(&v, go_gc_allocator());
    Texts m = Texts_make(go_gc_allocator(), 0);
    for (int i = 0; i < 5000; i++) {
        StrVec_push(&v, text_of(i));
        Texts_put(m, text_of(i), text_of(i));
    }
    StrVec_truncate(&v, 100);
    StrVec_shrink(&v);
    Texts_shrink(m);
    collect_and_overwrite();
    for (int i = 0; i < 100; i++)
        assert_true(go_str_equal(Texts_get(m, v.ptr[i]), text_of(i)));
    size_t free_bytes = GC_get_free_bytes() + GC_get_unmapped_bytes();
    StrVec_free(&v);
    Texts_free(&m);
    assert_true(GC_get_free_bytes() + GC_get_unmapped_bytes() > free_bytes);
}

TEST(a_full_heap_is_out_of_memory) {
    void *block = NULL;
    assert_false(go_arena_try_alloc(go_gc_arena(), SIZE_MAX, 64, &block));
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_set_max_heap_size(GC_get_heap_size());
    assert_false(go_arena_try_alloc(go_gc_arena(), (size_t)1 << 30, 64, &block));
    assert_out_of_memory(GoByteSlice_make(go_gc_arena(), 0, 1 << 30));
    GC_set_max_heap_size(0);
    assert_null(block);
}

static void *count_intact_texts(void *count) {
    GoStrSlice texts = {0};
    for (int i = 0; i < 20000; i++)
        texts = GoStrSlice_append(go_gc_arena(), texts, text_of(i));
    GC_gcollect();
    for (int i = 0; i < texts.len; i++)
        *(int *)count += go_str_equal(texts.ptr[i], text_of(i));
    return NULL;
}

TEST(threads_that_the_collector_was_not_told_of_share_the_arena) {
    pthread_t threads[3];
    int counts[3] = {0};
    for (int i = 0; i < 3; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, count_intact_texts, &counts[i]), 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(counts[i], 20000);
    }
}

static _Thread_local GoStr thread_text;

static void *store_thread_text(void *unused) {
    thread_text = text_of(77);
    return unused;
}

/* Overwrites the stack below the caller, where dead frames may still point at the text. */
static void *wipe_stack(void *unused) {
    volatile char bytes[1 << 15];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = 0;
    return unused;
}

static void *keep_in_a_thread_local(void *intact) {
    void *(*volatile const steps[])(void *) = {store_thread_text, wipe_stack}; /* never inlined */
    steps[0](NULL);
    steps[1](NULL);
    collect_and_overwrite();
    *(bool *)intact = go_str_equal(thread_text, text_of(77));
    return NULL;
}

TEST(a_thread_local_keeps_its_block) {
    bool on_main = false, on_another = false;
    pthread_t thread;
    keep_in_a_thread_local(&on_main);
    assert_int_equal(pthread_create(&thread, NULL, keep_in_a_thread_local, &on_another), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_true(on_main && on_another);
}

/* Enough to double several times and to overflow, each with a value that is large enough to see. */
static void fill_with_blocks(Nested map, int count) {
    for (int i = 0; i < count; i++)
        Nested_put(map, i, Texts_make(go_gc_allocator(), 100));
}

TEST(a_value_that_has_left_a_map_is_collected) {
    enum { COUNT = 3000 };
    Nested map = Nested_make(go_gc_allocator(), 0);
    size_t empty = live_bytes();
    for (int by_clear = 0; by_clear < 2; by_clear++) {
        fill_with_blocks(map, COUNT);
        size_t full = live_bytes();
        assert_true(full > empty + (size_t)COUNT * 4000);
        if (by_clear)
            Nested_clear(map);
        for (int i = 0; i < COUNT; i++)
            Nested_delete(map, i);
        assert_in_range(live_bytes(), 0, empty + (full - empty) / 20);
    }
    assert_int_equal(Nested_len(map), 0);
}

/* It is made before the collector starts. */
static Texts early;

TEST(what_only_a_container_on_the_heap_reaches_survives) {
    enum { COUNT = 20000 };
    GoArena *arena = go_arena_new(NULL);
    GoStrSlice slice = {0};
    Texts in_arena = Texts_make(go_arena_allocator(arena), 0);
    Larges larges = Larges_make(go_heap_small_pages(), 0);
    StrVec vec = {0};
    Texts_put(early, GO_STR("key"), text_of(5));
    for (int i = 0; i < COUNT; i++) {
        StrVec_push(&vec, text_of(i));
        slice = GoStrSlice_append(arena, slice, text_of(i + 1));
        Texts_put(in_arena, text_of(i), text_of(i + 2));
        Larges_slot(larges, i)->text = text_of(i + 3);
    }
    collect_and_overwrite();
    assert_true(go_str_equal(Texts_get(early, GO_STR("key")), text_of(5)));
    for (int i = 0; i < COUNT; i++) {
        assert_true(go_str_equal(vec.ptr[i], text_of(i)));
        assert_true(go_str_equal(slice.ptr[i], text_of(i + 1)));
        assert_true(go_str_equal(Texts_get(in_arena, text_of(i)), text_of(i + 2)));
        assert_true(go_str_equal(Larges_get(larges, i).text, text_of(i + 3)));
    }
    size_t held = live_bytes();
    StrVec_free(&vec);
    Larges_free(&larges);
    go_arena_free(arena);
    assert_in_range(live_bytes(), 0, held - (size_t)COUNT * 400);
}

/* This thread never uses the collector, which therefore does not stop it. */
static void *churn_the_heap(void *done) {
    for (ptrdiff_t size = 1; !__atomic_load_n((bool *)done, __ATOMIC_RELAXED);
         size = size * 7 % 2000003) {
        StrVec vec = {0};
        StrVec_reserve(&vec, size);
        StrVec_free(&vec);
    }
    return NULL;
}

TEST(the_heap_frees_nothing_that_is_being_scanned) {
    bool done = false;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, churn_the_heap, &done), 0);
    for (int i = 0; i < 20; i++)
        GC_gcollect();
    __atomic_store_n(&done, true, __ATOMIC_RELAXED);
    assert_int_equal(pthread_join(thread, NULL), 0);
}

TEST(a_large_container_on_the_heap_makes_collections_rarer) {
    StrVec vec = {0};
    StrVec_reserve(&vec, (ptrdiff_t)((96 << 20) / sizeof(GoStr)));
    GC_gcollect();
    assert_true(GC_get_min_bytes_allocd() >= 16 << 20);
    StrVec_free(&vec);
    GC_gcollect();
    assert_true(GC_get_min_bytes_allocd() < 16 << 20);
}

TEST(a_block_that_is_freed_twice_is_never_given_out_twice) {
    const GoAlloc *alloc = go_gc_allocator();
    for (size_t size = 16; size < 1 << 20; size *= 4) {
        void *block = go_allocate_(alloc, size, 8);
        go_release_(alloc, block, size, 8);
        catch_panic(go_release_(alloc, block, size, 8));
        assert_int_equal(caught_panic.happened, size >= 4096);
        assert_ptr_not_equal(go_allocate_(alloc, size, 8), go_allocate_(alloc, size, 8));
    }
}

TEST(an_address_in_collected_memory_has_the_collector_around_it) {
    const GoAlloc *alloc = go_gc_allocator();
    uint64_t buffer[64];
    const GoAlloc *over_it[] = {alloc, go_arena_allocator(go_arena_new(alloc)),
                                go_arena_allocator(go_arena_in(buffer, sizeof buffer, alloc))};
    for (ptrdiff_t i = 0; i < COUNT_OF(over_it); i++)
        for (size_t size = 16; size < 1 << 16; size *= 4)
            assert_ptr_equal(go_allocator_around_(go_allocate_(over_it[i], size, 8)), alloc);
    assert_ptr_equal(go_allocator_around_(&alloc), go_heap());
    go_arena_free((GoArena *)over_it[2]);
}

int main(void) {
    early = Texts_make(NULL, 1);
    go_gc_arena();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_loop_holds_steady_memory),
        cmocka_unit_test(a_value_that_has_left_a_map_is_collected),
        cmocka_unit_test(a_survivor_does_not_keep_its_neighbours),
        cmocka_unit_test(an_empty_clone_does_not_point_into_its_original),
        cmocka_unit_test(what_only_a_map_reaches_survives),
        cmocka_unit_test(a_key_outlives_its_entry_and_its_map),
        cmocka_unit_test(values_under_nan_keys_survive),
        cmocka_unit_test(what_only_a_reslice_reaches_survives),
        cmocka_unit_test(blocks_are_aligned_zeroed_and_kept),
        cmocka_unit_test(reset_and_free_end_no_life),
        cmocka_unit_test(containers_may_still_shrink_and_be_freed),
        cmocka_unit_test(a_full_heap_is_out_of_memory),
        cmocka_unit_test(threads_that_the_collector_was_not_told_of_share_the_arena),
        cmocka_unit_test(a_thread_local_keeps_its_block),
        cmocka_unit_test(what_only_a_container_on_the_heap_reaches_survives),
        cmocka_unit_test(the_heap_frees_nothing_that_is_being_scanned),
        cmocka_unit_test(a_large_container_on_the_heap_makes_collections_rarer),
        cmocka_unit_test(a_block_that_is_freed_twice_is_never_given_out_twice),
        cmocka_unit_test(an_address_in_collected_memory_has_the_collector_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
