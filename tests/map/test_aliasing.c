/* A string key may be a view of one of the map's own values, which the write may move. */
#include <stdio.h>

#include "support/test_alloc.h"

typedef struct User {
    char name[16], alias[16];
} User;
GO_MAP(Users, GoStr, User);

enum { USERS = 900 };

static User user_of(int i) {
    User user = {{0}, {0}};
    snprintf(user.name, sizeof user.name, "user%d", i);
    snprintf(user.alias, sizeof user.alias, "user%d", i + 1);
    return user;
}

static User *find_user(Users users, int i) {
    User user = user_of(i), *found = Users_find(users, go_str(user.name));
    assert_non_null(found);
    return found;
}

TEST(a_new_key_is_read_before_anything_moves) {
    TestAlloc memory;
    Users users = Users_make(test_alloc_init(&memory), 0);
    Users_put(users, GO_STR("user0"), user_of(0));
    for (int i = 1; i < USERS; i++)
        Users_put(users, go_str(find_user(users, i - 1)->alias), user_of(i));
    assert_null(GO_MAP_CHECK(users));
    assert_int_equal(Users_len(users), USERS);
    Users_free(&users);
}

static void overwrite(Users users, int i) {
    User *found = find_user(users, i), *slot = Users_slot(users, go_str(found->name));
    assert_ptr_equal(slot, find_user(users, i));
}

static void delete_and_restore(Users users, int i) {
    assert_true(Users_delete(users, go_str(find_user(users, i)->name)));
    User user = user_of(i);
    Users_put(users, go_str(user.name), user);
}

/* The write moves the last block of old chains, and frees their array. */
static void write_to_each_user_of_a_growing_map(void (*write)(Users, int)) {
    for (int target = 0; target < 105; target++) {
        TestAlloc memory;
        Users users = Users_make_seeded(test_alloc_init(&memory), 0, 1);
        for (int i = 0; i < 105; i++) {
            User user = user_of(i);
            Users_put(users, go_str(user.name), user);
        }
        Users_delete(users, GO_STR("nobody"));
        assert_int_equal(GO_MAP_STATS(users).old_chains - GO_MAP_STATS(users).evacuated, 8);
        write(users, target);
        assert_null(GO_MAP_CHECK(users));
        assert_int_equal(Users_len(users), 105);
        Users_free(&users);
    }
}

TEST(a_present_key_is_found_before_anything_moves) {
    write_to_each_user_of_a_growing_map(overwrite);
    write_to_each_user_of_a_growing_map(delete_and_restore);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_key_is_read_before_anything_moves),
        cmocka_unit_test(a_present_key_is_found_before_anything_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
