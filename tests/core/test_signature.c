/* Telling apart two declarations with GO_EXTERN that have one name. */
#include "support/testing.h"

static const char refusal[] =
    "the program has two different types named GO_EXTERN(Flags): rename one of them";
static const GoSignature_ defined = {"int, _Bool", {4, 1}};

TEST(only_spaces_and_the_spelling_of_bool_may_differ) {
    static const GoSignature_ same[] = {{"int, _Bool", {4, 1}}, {"int,bool", {4, 1}}};
    static const GoSignature_ other[] = {
        {"int, char", {4, 1}}, {"int", {4, 1}}, {"int, _Bool", {8, 1}}};
    for (ptrdiff_t i = 0; i < COUNT_OF(same); i++)
        go_check_signature_("Flags", &same[i], &defined);
    for (ptrdiff_t i = 0; i < COUNT_OF(other); i++)
        assert_panics(GO_PANIC_MISUSE, refusal, go_check_signature_("Flags", &other[i], &defined));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_spaces_and_the_spelling_of_bool_may_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
