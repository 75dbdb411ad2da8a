/*
 * The heap. A block is *mapped* from a threshold size up and comes from malloc below it, so its
 * size and alignment say how to free it. Under a sanitizer nothing is mapped: the sanitizer then
 * sees every block's bounds and lifetime, and its leak checker follows the pointers stored there.
 */
#include "traits.h"

#include <stdlib.h>

#include "../platform/sanitizer.h"
#include "pages.h"

/*
 * Without huge pages the threshold is glibc's own, so that malloc never maps a block for us and
 * then spends a long pause unmapping it.
 */
#define SMALL_PAGES_THRESHOLD ((size_t)128 << 10)
#define MALLOC_ALIGN (2 * sizeof(void *))
#define MAPPING_ALIGN ((size_t)4096) /* all that a small mapping is sure to have */

static bool heap_maps(size_t size, bool huge) {
    return GO_HAVE_PAGES_ && size >= (huge ? GO_HUGE_PAGE_ : SMALL_PAGES_THRESHOLD) &&
           !go_sanitizer_present_();
}

/*
 * An over-aligned block lies within a larger one, whose address stands just before it.
 * aligned_alloc is missing on Windows, and glibc's maps a large block afresh each time where malloc
 * reuses one.
 */
static void *unmapped_alloc(size_t size, size_t align) {
    if (align <= MALLOC_ALIGN)
        return malloc(size);
    char *outer = malloc(size + align);
    if (!outer)
        return NULL;
    char *block = outer + align - (uintptr_t)outer % align;
    memcpy(block - sizeof outer, &outer, sizeof outer);
    return block;
}

static void unmapped_free(void *block, size_t align) {
    if (block && align > MALLOC_ALIGN)
        memcpy(&block, (char *)block - sizeof block, sizeof block);
    free(block);
}

/* Resizes any block that is mapped or over-aligned, before or after. */
static void *heap_resize_special(void *ptr, size_t old_size, size_t new_size, size_t align,
                                 bool huge) {
    bool was_mapped = ptr && align <= MAPPING_ALIGN && heap_maps(old_size, huge);
    bool is_mapped = align <= MAPPING_ALIGN && heap_maps(new_size, huge);
    if (was_mapped && is_mapped)
        return go_pages_resize_(ptr, old_size, new_size, huge);

    void *block = NULL;
    if (new_size) {
        if (is_mapped)
            block = go_pages_resize_(NULL, 0, new_size, huge);
        else
            block = unmapped_alloc(new_size, align);
        if (!block || !ptr)
            return block;
        memcpy(block, ptr, old_size < new_size ? old_size : new_size);
    }
    if (was_mapped)
        go_pages_resize_(ptr, old_size, 0, huge);
    else
        unmapped_free(ptr, align);
    return block;
}

GO_INLINE_ void *heap_resize(void *ptr, size_t old_size, size_t new_size, size_t align, bool huge) {
    if (new_size > GO_MAX_ALLOC_)
        return NULL;
    if (align > MALLOC_ALIGN || heap_maps(old_size, huge) || heap_maps(new_size, huge))
        return heap_resize_special(ptr, old_size, new_size, align, huge);
    if (new_size)
        return ptr ? realloc(ptr, new_size) : malloc(new_size);
    free(ptr);
    return NULL;
}

static void *resize_on_huge_pages(void *ctx, void *ptr, size_t old_size, size_t new_size,
                                  size_t align) {
    (void)ctx;
    return heap_resize(ptr, old_size, new_size, align, true);
}

static void *resize_on_small_pages(void *ctx, void *ptr, size_t old_size, size_t new_size,
                                   size_t align) {
    (void)ctx;
    return heap_resize(ptr, old_size, new_size, align, false);
}

const GoAlloc *go_heap(void) {
    static const GoAlloc heap = {resize_on_huge_pages, NULL};
    return &heap;
}

const GoAlloc *go_heap_small_pages(void) {
    static const GoAlloc heap = {resize_on_small_pages, NULL};
    return &heap;
}

bool go_alloc_grows_without_copying_(const GoAlloc *alloc, size_t size) {
    bool huge = !alloc || alloc->resize == resize_on_huge_pages;
    return (huge || alloc->resize == resize_on_small_pages) && heap_maps(size, huge);
}

bool go_alloc_first_touch_is_slow_(const GoAlloc *alloc, size_t size) {
    return size >= GO_HUGE_PAGE_ && !(alloc && alloc->resize == resize_on_small_pages);
}

void *go_resize_dense_(const GoAlloc *alloc, void *ptr, size_t old_size, size_t new_size,
                       size_t align) {
    return go_resize_(alloc, ptr, old_size, new_size, align);
}
