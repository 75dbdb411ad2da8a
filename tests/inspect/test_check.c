/* The other suites rely on GO_MAP_CHECK, so each fault that it names is planted here. */
#include "support/testing.h"

static uint64_t constant_hash(GO_UNUSED_ int key, GO_UNUSED_ uint64_t seed) {
    return 0;
}

static bool same_unless_negative(int a, int b) {
    return a == b && a >= 0;
}

GO_SET_CUSTOM(Pile, int, constant_hash, same_unless_negative);

/* One chain of two, holding 0 to 7 in its first bucket and 8 and 9 in an overflow bucket. */
static Pile pile;
static GoMapCore_ *core;
static size_t chain;

static int make_pile(GO_UNUSED_ void **state) {
    pile = Pile_make_seeded(NULL, 10, 1);
    for (int key = 0; key < 10; key++)
        Pile_add(pile, key);
    core = GO_MAP_CORE_(pile);
    chain = core->table.heads[1].tags[0] != 0;
    return 0;
}

static int free_pile(GO_UNUSED_ void **state) {
    Pile_free(&pile);
    return 0;
}

static void assert_verdict(const char *expected) {
    const char *fault = go_map_check_(core);
    assert_string_equal(fault ? fault : "sound", expected);
}

#define assert_found(lvalue, wrong, message)                                                       \
    do {                                                                                           \
        __typeof__(lvalue) right = (lvalue);                                                       \
        (lvalue) = (wrong);                                                                        \
        assert_verdict(message);                                                                   \
        (lvalue) = right;                                                                          \
        assert_verdict("sound");                                                                   \
    } while (0)

TEST(faults_of_the_header) {
    assert_found(core->state, GO_MAP_WRITING_, "a write is under way");
    assert_found(core->limit, 9, "the count is past the load limit");
    assert_found(core->count, 9, "the count is not the number of entries");
    GoMapGrowthState_ *growth = &core->extra->growth;
    growth->old = core->table;
    for (growth->nevacuate = 1; growth->nevacuate <= 8; growth->nevacuate += 7)
        assert_found(core->state, GO_MAP_GROWING_,
                     "the evacuation mark is not at a block of the old table");
}

TEST(faults_of_a_key) {
    int *keys = (int *)(void *)go_map_bucket_(core->type, &core->table, chain);
    assert_found(keys[3], -1, "a key's equality with itself has changed");
    assert_found(keys[3], keys[2], "a key is in the map twice");
    assert_found(keys[3], 9, "a key is in the map twice");
}

TEST(faults_of_a_chain) {
    GoMapHead_ *head = &core->table.heads[chain];
    assert_found(core->extra->pool.touched, 0, "a link leads outside the pool");
    assert_found(core->extra->pool.longest, 0, "a chain is longer than any that was made");
    assert_found(head->link.to, head->link.to | GO_LINK_LONG_, "a long chain is wrongly marked");
    assert_found(head->link.to, head->link.to & ~GO_LINK_TIES_, "a chain with ties is not marked");
    assert_found(core->table.heads[!chain].link.to, 4, "an empty half is linked");
    assert_found(head->tags[0], head->tags[0] ^ 0x55, "a tag does not match its key's hash");

    *(int *)(void *)go_map_bucket_(core->type, &core->table, !chain) = 10;
    assert_found(core->table.heads[!chain].tags[0], head->tags[0],
                 "a key is in the wrong chain for its hash");
}

GO_MAP(Texts, GoStr, int);
GO_ORDERED_MAP(History, Texts);

TEST(faults_of_a_gist_and_of_an_order) {
    History history = History_make(NULL, 0);
    History_put(history, GO_STR("a key that is too long for its slot"), 1);
    History_put(history, GO_STR("short"), 2);
    core = GO_MAP_CORE_(history);
    uint64_t *hash = (uint64_t *)(void *)(core->table.buckets + sizeof(GoStr));
    assert_found(*hash, *hash + 1, "a string's gist does not match its bytes");
    GoMapNode_ *ends = &core->extra->order->ends, *oldest = ends->to[GO_TO_NEWER_];
    assert_found(oldest->hash, oldest->hash + 1, "a node does not lead back to its slot");
    assert_found(oldest->age, 100, "the order is broken");
    assert_found(ends->to[GO_TO_OLDER_], oldest, "the order is broken");
    assert_found(core->extra->order, NULL, "the entries have no order");
    History_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(faults_of_the_header, make_pile, free_pile),
        cmocka_unit_test_setup_teardown(faults_of_a_key, make_pile, free_pile),
        cmocka_unit_test_setup_teardown(faults_of_a_chain, make_pile, free_pile),
        cmocka_unit_test(faults_of_a_gist_and_of_an_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
