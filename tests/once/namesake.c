/* Declares the names of namesake_defined.c for other types, as a second library might. */
#include "support/testing.h"

GO_MAP(GO_EXTERN(Index), int, GoStr);
GO_SET(GO_EXTERN(Seen), float);
GO_SET(GO_EXTERN(Same), bool);
GO_MAP(Base, int, double);
GO_ORDERED_MAP(GO_EXTERN(Recent), Base);

TEST(a_type_that_is_linked_with_its_namesake_cannot_be_made) {
    assert_panics(GO_PANIC_MISUSE,
                  "the program has two different types named GO_EXTERN(Index): rename one of them",
                  Index_make(NULL, 0));
    assert_panics(GO_PANIC_MISUSE,
                  "the program has two different types named GO_EXTERN(Seen): rename one of them",
                  Seen_from(NULL, NULL, 0));
    catch_panic(Recent_make(NULL, 0));
    assert_non_null(strstr(caught_panic.message, "GO_EXTERN(Recent)"));
    Same same = Same_make(NULL, 0);
    assert_true(Same_add(same, true));
    Same_free(&same);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_type_that_is_linked_with_its_namesake_cannot_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
