#include "support/test_alloc.h"

/* Stands just before each block. */
typedef struct Label {
    const TestAlloc *owner;
    size_t size, align;
} Label;

/* A larger request is refused, so that no test depends on how the system overcommits. */
#define LARGEST_BLOCK ((size_t)1 << 30)

static size_t label_space(size_t align) {
    return GO_ROUND_UP_(sizeof(Label), align);
}

static char *new_block(TestAlloc *test, size_t size, size_t align) {
    test->requests++;
    bool due = test->requests == test->fail_at ||
               (test->fail_at && test->keep_failing && test->requests > test->fail_at);
    if (due || size > LARGEST_BLOCK) {
        test->refusals++;
        return NULL;
    }
    char *block = (char *)go_allocate_(NULL, label_space(align) + size, align);
    assert_non_null(block);
    block += label_space(align);
    Label label = {test, size, align};
    memcpy(block - sizeof label, &label, sizeof label);
    memset(block, 0xA5, size);
    test->live_blocks++;
    test->live_bytes += size;
    if (test->live_bytes > test->peak_bytes)
        test->peak_bytes = test->live_bytes;
    return block;
}

static void free_block(TestAlloc *test, char *block, size_t size, size_t align) {
    Label label;
    memcpy(&label, block - sizeof label, sizeof label);
    assert_ptr_equal(label.owner, test);
    assert_int_equal(label.size, size);
    assert_int_equal(label.align, align);
    memset(block, 0x5A, size);
    test->live_blocks--;
    test->live_bytes -= size;
    go_release_(NULL, block - label_space(align), label_space(align) + size, align);
}

static void *test_resize(void *ctx, void *ptr, size_t old_size, size_t new_size, size_t align) {
    TestAlloc *test = (TestAlloc *)ctx;
    assert_true(ptr || new_size);
    assert_true(align && !(align & (align - 1)));
    char *block = NULL;
    if (new_size) {
        block = new_block(test, new_size, align);
        if (!block || !ptr)
            return block;
        memcpy(block, ptr, old_size < new_size ? old_size : new_size);
    }
    if (ptr)
        free_block(test, (char *)ptr, old_size, align);
    return block;
}

const GoAlloc *test_alloc_init(TestAlloc *test) {
    memset(test, 0, sizeof *test);
    test->alloc.resize = test_resize;
    test->alloc.ctx = test;
    return &test->alloc;
}

void test_alloc_fail(TestAlloc *test, ptrdiff_t n, bool keep_failing) {
    test->fail_at = n ? test->requests + n : 0;
    test->keep_failing = keep_failing;
}
