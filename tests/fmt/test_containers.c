/* GO_FMT() and GO_FMT_ARRAY() of each container, item and key. */
#include <math.h>

#include "fmt/printed.h"

typedef struct Place {
    int8_t floor;
    GoStr room;
    bool open;
} Place;

static uint64_t hash_name(const char *name, uint64_t seed) {
    return go_str_hash(go_str(name), seed);
}

static bool same_name(const char *a, const char *b) {
    return go_str_equal(go_str(a), go_str(b));
}

GO_SLICE(Ints, int);
GO_SLICE(Grid, Ints);
GO_SLICE(Cube, Grid);
typedef enum Side { LEFT, RIGHT } Side;

GO_SLICE(Sides, Side);
GO_SLICE(Flags, bool);
GO_SLICE(Floats, const float);
GO_SLICE(Names, const char *);
GO_SLICE(Buffers, GoBuffer);
GO_VEC(IntVec, Ints);
GO_DEQUE(Queue, Ints);
GO_SLICE(Queues, Queue);
GO_ARRAY(Int3, Ints, 3);
GO_MAP(GO_EXTERN(Counts), GoStr, int);
GO_MAP_DEFINE(Counts);
GO_ORDERED_MAP(Recent, Counts);
GO_MAP(Lists, int16_t, GO_OWNED(IntVec, IntVec_free));
GO_MAP(Reals, double, void *);
GO_MAP_STRUCT(Places, Place, Counts, floor, room, open);
GO_SET_CUSTOM(NameSet, const char *, hash_name, same_name);
GO_SET(Seen, uint64_t);
GO_SET(Addresses, void *);

TEST(slices) {
    Ints nil = {NULL, 0, 0}, s = GO_SLICE_OF(Ints, 1, -2, 3);
    assert_prints("[1 -2 3] [001 -02 003] []int{1, -2, 3} []int", "%v %03[1]d %#[1]v %[1]T",
                  GO_FMT(s));
    assert_prints("[] []int(nil) 0x0 []int{}", "%v %#[1]v %[1]p %#v", GO_FMT(nil),
                  GO_FMT(Ints_slice(s, 0, 0)));
    assert_prints("[%!s(int=1)]", "%s", GO_FMT(Ints_slice(s, 0, 1)));

    const float reals[] = {0.1F, 2};
    const char *names[] = {"a b", NULL};
    GoBuffer buffers[1] = {go_buffer_from(NULL, GO_STR("buf"))};
    assert_prints("[0.1 2] [\"a b\" <nil>] [buf]", "%v %q %s", GO_FMT(Floats_from(reals, 2)),
                  GO_FMT(Names_from(names, 2)), GO_FMT(Buffers_from(buffers, 1)));
    go_buffer_free(buffers);
}

TEST(items_of_the_other_kinds) {
    GoArena *arena = go_arena_new(NULL);
    assert_prints("[a b] [true false] [0 1]", "%v %v %v",
                  GO_FMT(go_str_fields(arena, GO_STR("a b"))),
                  GO_FMT(GO_SLICE_OF(Flags, true, false)), GO_FMT(GO_SLICE_OF(Sides, LEFT, RIGHT)));
    assert_prints("[go]", "[%s]", GO_FMT(GO_STR("go")));
    go_arena_free(arena);
}

TEST(a_container_is_evaluated_once) {
    Ints rows[2] = {GO_SLICE_OF(Ints, 1), GO_SLICE_OF(Ints, 2)};
    Int3 arrays[2] = {{{1, 2, 3}}, {{4, 5, 6}}};
    int i = 0, j = 0;
    assert_prints("[1] [1 2 3]", "%v %v", GO_FMT(rows[i++]), GO_FMT_ARRAY(arrays[j++]));
    assert_true(i == 1 && j == 1);
}

TEST(arrays_and_three_levels) {
    const Int3 a = {{1, 2, 3}};
    GO_ARRAY_OF(GoByteSlice, bytes, 'h', 'i');
    assert_prints("[3]int{1, 2, 3} hi [104 105]", "%#v %s %[2]v", GO_FMT_ARRAY(a),
                  GO_FMT_ARRAY(bytes));

    Ints rows[2] = {GO_SLICE_OF(Ints, 1, 2), {NULL, 0, 0}};
    Grid grid = Grid_from(rows, 2);
    assert_prints("[[[1 2] []]] [][][]int{[][]int{[]int{1, 2}, []int(nil)}}", "%v %#[1]v",
                  GO_FMT(Cube_from(&grid, 1)));
}

TEST(a_deque_prints_from_its_front) {
    Queue queue;
    Queue_init(&queue, NULL);
    assert_prints("[]", "%v", GO_FMT(queue));
    Queue_push_back(&queue, 2);
    Queue_push_front(&queue, 1);
    Queue_push_back(&queue, 3);
    assert_prints("[1 2 3] [[1 2 3]]", "%v %v", GO_FMT(queue), GO_FMT(Queues_from(&queue, 1)));
    Queue_free(&queue);
}

TEST(maps_are_in_the_order_of_their_keys) {
    Counts counts = {NULL};
    assert_prints("map[] map[string]int(nil)", "%v %#[1]v", GO_FMT(counts));
    counts = Counts_make(NULL, 0);
    assert_prints("map[] map[string]int{}", "%v %#[1]v", GO_FMT(counts));
    Counts_put(counts, GO_STR("b"), 2);
    Counts_put(counts, GO_STR("a long key, which lies in a cell"), 1);
    assert_prints("map[a long key, which lies in a cell:1 b:2]", "%v", GO_FMT(counts));
    Counts_free(&counts);

    Lists lists = Lists_make(NULL, 0);
    IntVec_push(Lists_slot(lists, 5), 1);
    IntVec_push(Lists_slot(lists, 5), 2);
    IntVec_push(Lists_slot(lists, -5), 3);
    assert_prints("map[-5:[3] 5:[1 2]] [1 2]", "%v %v", GO_FMT(lists),
                  GO_FMT(*Lists_find(lists, 5)));
    Lists_free(&lists);

    Reals reals = Reals_make(NULL, 0);
    Reals_put(reals, 1.5, NULL);
    Reals_put(reals, (double)NAN, NULL);
    Reals_put(reals, -(double)INFINITY, NULL);
    assert_prints("map[NaN:<nil> -Inf:<nil> 1.5:<nil>]", "%v", GO_FMT(reals));
    Reals_free(&reals);
}

TEST(an_ordered_map_prints_oldest_first) {
    Recent recent = Recent_make(NULL, 0);
    assert_prints("map[]", "%v", GO_FMT(recent));
    Recent_put(recent, GO_STR("a"), 1);
    Recent_put(recent, GO_STR("ten bytes!"), 3);
    Recent_put(recent, GO_STR("b"), 2);
    Recent_touch(recent, GO_STR("a"));
    assert_prints("map[ten bytes!:3 b:2 a:1]", "%v", GO_FMT(recent));
    Recent_free(&recent);
}

TEST(struct_keys_show_their_fields) {
    Places places = Places_make(NULL, 0);
    Place upper = {2, GO_STR_INIT("a"), true}, lower = {-1, GO_STR_INIT("b"), false};
    Counts counts = Counts_make(NULL, 0), none = {NULL};
    Counts_put(counts, GO_STR("x"), 1);
    Places_put(places, upper, counts);
    Places_put(places, lower, none);
    assert_prints("map[{-1 b false}:map[] {2 a true}:map[x:1]]", "%v", GO_FMT(places));
    Places_delete(places, lower);
    assert_prints("map[{floor:2 room:a open:true}:map[x:1]]", "%+v", GO_FMT(places));
    Counts_free(&counts);
    Places_free(&places);
}

TEST(a_set_is_a_map_to_empty_structs) {
    NameSet names = NameSet_make(NULL, 0);
    NameSet_add(names, "b");
    NameSet_add(names, NULL);
    NameSet_add(names, "a");
    assert_prints("map[<nil>:{} a:{} b:{}] map[string]struct {}", "%v %[1]T", GO_FMT(names));
    NameSet_free(&names);

    Addresses addresses = Addresses_make(NULL, 0);
    Addresses_add(addresses, (void *)(uintptr_t)16); /* NOLINT(performance-no-int-to-ptr) */
    Addresses_add(addresses, NULL);
    assert_prints("map[<nil>:{} 0x10:{}]", "%v", GO_FMT(addresses));
    Addresses_free(&addresses);
}

TEST(a_map_prints_whole_at_each_step_of_its_growth) {
    Seen seen = Seen_make(NULL, 0);
    GoBuffer expected = go_buffer_from(NULL, GO_STR("map["));
    for (uint64_t i = 0; i < 250; i++) {
        Seen_add(seen, i << 56);
        GO_FPRINTF(&expected, "%d:{}]", i << 56);
        assert_prints(go_buffer_cstr(expected), "%v", GO_FMT(seen));
        expected.ptr[expected.len - 1] = ' ';
    }
    go_buffer_free(&expected);
    Seen_free(&seen);
}

TEST(each_allocation_for_nested_maps_may_fail) {
    Counts counts = Counts_make(NULL, 0);
    Counts_put(counts, GO_STR("x"), 1);
    Places places = Places_make(NULL, 0);
    for (int8_t floor = 0; floor < 3; floor++) {
        Place place = {floor, GO_STR_INIT("a"), true};
        Places_put(places, place, counts);
    }
    bool done = false;
    ptrdiff_t nth = 1;
    for (; !done; nth++) {
        TestAlloc memory;
        GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), GO_STR(""));
        test_alloc_fail(&memory, nth, false);
        done = GO_TRY_FPRINTF(&buffer, "%300v%v", GO_FMT(places), GO_FMT(counts));
        assert_int_equal(done, !memory.refusals);
        assert_int_equal(done, buffer.len > 0);
        go_buffer_free(&buffer);
        assert_int_equal(memory.live_blocks, 0);
    }
    assert_true(nth > 7);
    Counts_free(&counts);
    Places_free(&places);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices),
        cmocka_unit_test(items_of_the_other_kinds),
        cmocka_unit_test(a_container_is_evaluated_once),
        cmocka_unit_test(arrays_and_three_levels),
        cmocka_unit_test(a_deque_prints_from_its_front),
        cmocka_unit_test(maps_are_in_the_order_of_their_keys),
        cmocka_unit_test(an_ordered_map_prints_oldest_first),
        cmocka_unit_test(struct_keys_show_their_fields),
        cmocka_unit_test(a_set_is_a_map_to_empty_structs),
        cmocka_unit_test(a_map_prints_whole_at_each_step_of_its_growth),
        cmocka_unit_test(each_allocation_for_nested_maps_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
