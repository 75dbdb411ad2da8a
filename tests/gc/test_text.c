/* Buffers, builders and replacers on the collector. */
#include <gc/gc.h>
#include <gobits/gc.h>

#include "str/model.h"

/* Overwrites much of what the collector takes for dead. */
static void collect(void) {
    GC_gcollect();
    for (size_t size = 16; size <= 8192; size += 16 + size / 128 * 16) {
        for (size_t total = 0; total < 8192; total += size) {
            memset(GC_MALLOC_ATOMIC(size - 1), 0x5A, size - 1);
            memset(GC_MALLOC(size - 1), 0x5A, size - 1);
        }
    }
}

static void collect_at_times(uint64_t *seed) {
    if (below(seed, 40) == 0)
        collect();
}

TEST(they_follow_their_models) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        GoBuffer *zero = GO_NEW(go_gc_arena(), GoBuffer);
        go_buffer_grow(zero, 1);
        assert_non_null(GC_base(zero->ptr));
        try_buffer(zero, seed, collect_at_times);
        try_builder(go_gc_arena(), seed, collect_at_times);
    }
}

TEST(a_replacer_keeps_its_strings_alive) {
    GoStrSlice pairs = GoStrSlice_make(arena, 2000, 2000);
    for (ptrdiff_t i = 0; i < pairs.len; i++)
        pairs.ptr[i] = go_str_printf(arena, "<%d and more>", (int)i);
    const GoReplacer *replacer = go_replacer_new(go_gc_arena(), pairs);
    collect();
    for (ptrdiff_t i = 0; i < pairs.len; i += 2)
        assert_str(go_replacer_replace(arena, replacer, pairs.ptr[i]), pairs.ptr[i + 1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_follow_their_models),
        cmocka_unit_test(a_replacer_keeps_its_strings_alive),
    };
    return RUN_STRING_TESTS(tests);
}
