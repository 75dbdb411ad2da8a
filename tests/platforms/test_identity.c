/* A build that quietly fell back to the host's compiler, or to SWAR, would pass all the rest. */
#include "support/testing.h"

#include <stdio.h>

#ifdef __cplusplus
#define LANGUAGE "C++"
#else
#define LANGUAGE "C"
#endif

#define SANITIZER ""
#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#undef SANITIZER
#define SANITIZER " MemorySanitizer"
#endif
#endif

TEST(the_build_is_for_the_platform_it_is_named_after) {
    const uint16_t one = 1;
    char actual[64];
    snprintf(actual, sizeof actual, "%d-bit %s-endian %s %s", (int)sizeof(void *) * 8,
             *(const char *)&one ? "little" : "big", GO_MATCH_METHOD_, LANGUAGE SANITIZER);
    assert_string_equal(actual, EXPECTED);
}

/* The hash's quality is measured on one platform, so the others must do the same arithmetic. */
TEST(loads_and_the_folded_multiply_are_the_same_everywhere) {
    assert_int_equal(go_load32_("\1\2\3\4"), 0x04030201);
    assert_int_equal(go_load64_("\1\2\3\4\5\6\7\10"), 0x0807060504030201);
    assert_int_equal(go_fold_(UINT64_MAX, UINT64_MAX), UINT64_MAX);
    assert_int_equal(go_fold_(0x9e3779b97f4a7c15, 0xd6e8feb86659fd93), 0xc9d874ca57d9e055);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_build_is_for_the_platform_it_is_named_after),
        cmocka_unit_test(loads_and_the_folded_multiply_are_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
