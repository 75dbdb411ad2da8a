/* The option GOBITS_ASSERTIONS reaches whatever links to the library, as tests and fuzzers do. */
#include "support/testing.h"

static int checks;

static bool count_a_check(void) {
    checks++;
    return true;
}

TEST(an_invariant_is_checked_only_if_that_was_asked_for) {
    assert_true(count_a_check());
    GO_ASSERT_(count_a_check());
    assert_int_equal(checks, ASKED_FOR ? 2 : 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invariant_is_checked_only_if_that_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
