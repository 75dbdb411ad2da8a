/*
 * Costs stay in proportion to size. With --full, which needs about 10 GB, the sizes are 200M
 * entries, 4.1 GiB and 100M operations; without, a two-hundredth of those. Times are only reported.
 */
#include <stdio.h>
#include <time.h>

#include "hash/counting.h"

GO_MAP(Numbers, uint64_t, uint64_t);
GO_SET(Names, GoStr);
GO_VEC(ByteVec, GoByteSlice);

static int64_t divisor = 200;

/* Processor time since the last call, for each of `count` things. */
static double lap_ns(int64_t count) {
    static clock_t before;
    clock_t now = clock(), spent = now - before;
    before = now;
    return (double)spent * 1e9 / CLOCKS_PER_SEC / (double)count;
}

/* Returns the bytes for each entry. */
static double fill_and_read(int64_t count) {
    Numbers m = Numbers_make_seeded(NULL, 0, 1);
    uint64_t n = (uint64_t)count, wrong = 0, sum = 0;
    lap_ns(1);
    for (uint64_t key = 0; key < n; key++)
        Numbers_put(m, key, ~key);
    double insert_ns = lap_ns(count);
    comparisons = 0;
    for (uint64_t key = 0; key < n; key++)
        wrong += Numbers_get(m, key) != ~key;
    double hit_ns = lap_ns(count), compared = (double)comparisons / (double)count;
    for (Numbers_iter it = Numbers_range(m); Numbers_next(&it);)
        sum += it.key + 1;
    double loop_ns = lap_ns(count), bytes = (double)GO_MAP_STATS(m).bytes / (double)count;
    lap_ns(1);
    for (uint64_t key = 0; key < n; key++)
        wrong += !Numbers_delete(m, key);
    print_message(
        "%9d entries: %.1f bytes, %.3f comparisons; ns: %.0f insert, %.0f hit, %.1f loop, "
        "%.0f delete\n",
        (int)count, bytes, compared, insert_ns, hit_ns, loop_ns, lap_ns(count));
    assert_int_equal(wrong, 0);
    assert_int_equal(sum, n * (n + 1) / 2);
    assert_int_equal(Numbers_len(m), 0);
    assert_true(compared >= 1 && compared < 1.05);
    Numbers_free(&m);
    return bytes;
}

/* Where a size falls between two doublings makes a factor of two in its bytes. */
TEST(a_map_ten_times_the_size) {
    double small = fill_and_read(2000000 / divisor);
    assert_true(fill_and_read(20000000 / divisor) < 2 * small);
    assert_true(fill_and_read(200000000 / divisor) < 2 * small);
}

static void fill_and_search(ptrdiff_t len) {
    ByteVec vec;
    ByteVec_init(&vec, NULL);
    lap_ns(1);
    while (vec.len < len - 3)
        ByteVec_push(&vec, 'a');
    ByteVec_extend(&vec, GO_SLICE_OF(GoByteSlice, ' ', 0xc3, 0xa9));
    double push_ns = lap_ns(len);
    assert_true(vec.cap < 2 * len);

    GoByteSlice all = ByteVec_view(&vec), tail = GoByteSlice_slice(all, len - 3, len);
    assert_int_equal(*GoByteSlice_at(all, len - 1), 0xa9);
    assert_ptr_equal(tail.ptr, all.ptr + len - 3);
    GoStr text = go_str_view_bytes(all);
    assert_int_equal(go_str_index(text, GO_STR("a \xc3")), len - 4);
    assert_int_equal(go_str_rune_count(text), len - 1);
    assert_true(go_str_valid(text));
    GoStrIter fields = go_str_fields_iter(text);
    assert_true(go_str_next(&fields) && fields.str.len == len - 3);
    double scan_ns = lap_ns(len);

    /* The copy overlaps, and is longer than 32 bits can count. */
    assert_int_equal(GoByteSlice_copy(all, GoByteSlice_slice(all, 1, len)), len - 1);
    assert_int_equal(all.ptr[len - 4], ' ');
    char message[100];
    snprintf(message, sizeof message, "runtime error: index out of range [%lld] with length %lld",
             (long long)len, (long long)len);
    assert_panics(GO_PANIC_BOUNDS, message, GoByteSlice_at(all, len));
    ByteVec_free(&vec);

    GoArena *arena = go_arena_new(NULL);
    lap_ns(1);
    GoByteSlice grown = GoByteSlice_append(arena, GoByteSlice_make(arena, len, len), 'z');
    print_message("%10lld bytes; ns: %.2f push, %.2f four scans, %.2f make and append\n",
                  (long long)len, push_ns, scan_ns, lap_ns(len));
    assert_int_equal(grown.cap, (len + len / 4 + 192 + 8191) / 8192 * 8192);
    assert_memory_equal(GoByteSlice_slice(grown, len - 1, len + 2).ptr, "\0z\0", 3);
    go_arena_free(arena);
}

TEST(a_byte_slice_ten_times_the_size) {
    int64_t len = ((int64_t)4200 << 20) / divisor;
    fill_and_search((ptrdiff_t)(len / 10));
    fill_and_search((ptrdiff_t)len);
}

/* The bytes of the number, and from 0 to 39 more. */
static GoStr name_of(uint64_t number) {
    static char name[48];
    memcpy(name, &number, sizeof number);
    return go_str_view(name, (ptrdiff_t)(sizeof number + go_int_hash(number, 0) % 40));
}

/* Each step deletes the oldest key and adds a new one, in a map at the brink of doubling. */
/* Short strings are compared in their slots, so count the keys that a hit meets by their tags. */
static double comparisons_by_tags(Names names) {
    int in_chain[256] = {0};
    int64_t total = 0;
    for (GoBucketIter it = GO_MAP_BUCKETS(names); go_bucket_next(&it);) {
        if (!it.depth)
            memset(in_chain, 0, sizeof in_chain);
        for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
            total += it.key[slot] ? ++in_chain[it.tophash[slot]] : 0;
    }
    return (double)total / (double)Names_len(names);
}

TEST(steady_churn_keeps_memory_and_lookups_flat) {
    enum { ROUNDS = 10 };
    uint64_t live = divisor > 1 ? 13 << 7 : 13 << 13, next = 0;
    int64_t steps = 100000000 / divisor / 2 / ROUNDS;
    Names names = Names_make_seeded(NULL, 0, 1);
    while (next < live)
        Names_add(names, name_of(next++));
    size_t settled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        lap_ns(1);
        for (int64_t step = 0; step < steps; step++, next++) {
            Names_delete(names, name_of(next - live));
            Names_add(names, name_of(next));
        }
        double ns = lap_ns(2 * steps);
        for (uint64_t number = next - live; number < next; number++)
            assert_true(Names_has(names, name_of(number)));
        double compared = comparisons_by_tags(names);
        GoMapStats stats = GO_MAP_STATS(names);
        double overflow = (double)stats.overflow_buckets / (double)(1 << stats.B);
        print_message("churn %2d: %d bytes, %.3f comparisons, %.2f overflow a chain, %.0f ns\n",
                      round + 1, (int)stats.bytes, compared, overflow, ns);
        settled = round ? settled : stats.bytes;
        assert_int_equal(stats.count, live);
        assert_in_range(stats.bytes, settled - settled / 10, settled + settled / 10);
        assert_true(compared >= 1 && compared < 1.03 && overflow < 0.75);
    }
    Names_free(&names);
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "--full"))
        divisor = 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_ten_times_the_size),
        cmocka_unit_test(a_byte_slice_ten_times_the_size),
        cmocka_unit_test(steady_churn_keeps_memory_and_lookups_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
