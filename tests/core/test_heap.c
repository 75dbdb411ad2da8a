#include "support/testing.h"

static void *resize(const GoAlloc *heap, void *ptr, size_t from, size_t to, size_t align) {
    return heap->resize(heap->ctx, ptr, from, to, align);
}

/* Crosses both mapping thresholds in both directions. */
static void resize_through_every_size(const GoAlloc *heap, size_t align) {
    static const size_t sizes[] = {1,       100,     200000,  3 << 20, (3 << 20) + 1, 9 << 20,
                                   2 << 20, 1 << 20, 5 << 20, 4000,    2 << 20};
    enum { STEP = 509 };
    unsigned char *block = NULL;
    size_t size = 0;
    for (ptrdiff_t i = 0; i < COUNT_OF(sizes); i++) {
        block = (unsigned char *)resize(heap, block, size, sizes[i], align);
        assert_non_null(block);
        assert_int_equal((uintptr_t)block % align, 0);
        for (size_t at = 0; at < sizes[i]; at += STEP) {
            if (at < size)
                assert_int_equal(block[at], at % 251);
            block[at] = (unsigned char)(at % 251);
        }
        size = sizes[i];
    }
    assert_null(resize(heap, block, size, 0, align));
}

TEST(resizing_keeps_bytes_and_alignment) {
    static const size_t aligns[] = {1, 8, 64, 4096, 1 << 20, 4 << 20};
    for (ptrdiff_t i = 0; i < COUNT_OF(aligns); i++) {
        resize_through_every_size(go_heap(), aligns[i]);
        resize_through_every_size(go_heap_small_pages(), aligns[i]);
    }
}

TEST(an_impossible_size_is_refused_and_the_block_kept) {
    char *block = (char *)resize(go_heap(), NULL, 0, 4, 1);
    memcpy(block, "abc", 4);
    assert_null(resize(go_heap(), block, 4, SIZE_MAX, 1));
    assert_null(resize(go_heap(), NULL, 0, SIZE_MAX - 100, 64));
    assert_string_equal(block, "abc");
    resize(go_heap(), block, 4, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resizing_keeps_bytes_and_alignment),
        cmocka_unit_test(an_impossible_size_is_refused_and_the_block_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
