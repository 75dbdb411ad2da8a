/*
 * The heap. A block is one of three kinds:
 *
 *     plain   malloc's own.
 *     mapped  It has a mapping to itself (mapped.c). A *large* block is mapped if it can be.
 *     inset   It lies within a larger block from malloc, whose address stands just before it. This
 *             serves a block that is over-aligned, or large and not mapped.
 *
 * A large inset block never starts on a page, so a block's size, alignment and address tell its
 * kind. Under a sanitizer no block counts as large: the sanitizer then sees every block's bounds
 * and lifetime, and its leak checker follows the pointers stored there.
 */
#include "heap.h"

#include <errno.h>
#include <stdlib.h>

#include "../platform/page_size.h"
#include "../platform/process.h"
#include "../platform/sanitizer.h"

/*
 * Without huge pages, blocks are large from glibc's own threshold, so that malloc never maps one
 * for us and then spends a long pause unmapping it.
 */
#define LARGE_ON_SMALL_PAGES ((size_t)128 << 10)
#define LARGE_ON_HUGE_PAGES ((size_t)2 << 20)
#define MALLOC_ALIGN (2 * sizeof(void *))

bool go_heap_is_large_(size_t size, GoPaging_ paging) {
    return GO_HAVE_PAGES_ &&
           size >= (paging == GO_SMALL_PAGES_ ? LARGE_ON_SMALL_PAGES : LARGE_ON_HUGE_PAGES) &&
           !go_sanitizer_present_();
}

static char *inset_outer(char *block) {
    char *outer;
    memcpy(&outer, block - sizeof outer, sizeof outer);
    return outer;
}

/*
 * Allocates if `block` is NULL. aligned_alloc would not do: it cannot resize, Windows lacks it, and
 * glibc's maps a large block afresh each time where malloc reuses one.
 */
static char *inset_resize(char *block, size_t old_size, size_t new_size, size_t align) {
    if (align < MALLOC_ALIGN)
        align = MALLOC_ALIGN;
    char *outer = block ? inset_outer(block) : NULL;
    size_t old_offset = block ? (size_t)(block - outer) : 0;
    outer = realloc(outer, new_size + 2 * align);
    if (!outer)
        return NULL;
    size_t offset = align - (uintptr_t)outer % align;
    if ((uintptr_t)(outer + offset) % GO_LEAST_PAGE_ == 0)
        offset += align;
    if (old_offset && offset != old_offset)
        memmove(outer + offset, outer + old_offset, old_size < new_size ? old_size : new_size);
    memcpy(outer + offset - sizeof outer, &outer, sizeof outer);
    return outer + offset;
}

static void *plain_resize(void *block, size_t size) {
    if (size)
        return block ? realloc(block, size) : malloc(size);
    free(block);
    return NULL;
}

static void *heap_new(size_t size, size_t align, GoPaging_ paging) {
    bool large = go_heap_is_large_(size, paging);
    void *block = large && align < GO_LEAST_PAGE_ ? go_mapped_new_(size, paging) : NULL;
    if (block)
        return block;
    return large || align > MALLOC_ALIGN ? inset_resize(NULL, 0, size, align) : malloc(size);
}

static void *heap_resize_any(char *block, size_t old_size, size_t new_size, size_t align,
                             GoPaging_ paging) {
    if (!block)
        return new_size ? heap_new(new_size, align, paging) : NULL;
    bool was_large = go_heap_is_large_(old_size, paging);
    bool is_large = go_heap_is_large_(new_size, paging);
    bool mapped = was_large && align < GO_LEAST_PAGE_ && (uintptr_t)block % GO_LEAST_PAGE_ == 0;
    bool inset = !mapped && (was_large || align > MALLOC_ALIGN);

    if (mapped && is_large) {
        void *resized = go_mapped_resize_(block, old_size, new_size, paging);
        if (resized)
            return resized;
    } else if (is_large && new_size <= old_size) {
        /* realloc might move it or fail, and traits.h promises neither. */
        go_mapped_discard_(block + new_size, old_size - new_size);
        return block;
    } else if (new_size && was_large == is_large) {
        return inset ? inset_resize(block, old_size, new_size, align) : realloc(block, new_size);
    }

    /* It is being freed, or changes its kind, or the kernel would not remap it. */
    void *copy = NULL;
    if (new_size) {
        copy = heap_new(new_size, align, paging);
        if (!copy)
            return NULL;
        memcpy(copy, block, old_size < new_size ? old_size : new_size);
    }
    if (mapped)
        go_mapped_free_(block, old_size, paging);
    else
        free(inset ? inset_outer(block) : block);
    return copy;
}

/* A system call may fail on the way to success, and the caller should not hear of it. */
GO_OUTLINE_ void *heap_resize_slowly(void *block, size_t old_size, size_t new_size, size_t align,
                                     GoPaging_ paging) {
    if (new_size > GO_MAX_ALLOC_ || align > (GO_MAX_ALLOC_ - new_size) / 2)
        return NULL;
    /* A table's arrays that are not yet large add up to several times the largest of them. */
    if (paging == GO_HUGE_PAGES_ && new_size >= LARGE_ON_SMALL_PAGES)
        go_let_malloc_keep_(2 * LARGE_ON_HUGE_PAGES);
    int saved_errno = errno;
    void *result = heap_resize_any(block, old_size, new_size, align, paging);
    errno = result || !new_size ? saved_errno : ENOMEM;
    return result;
}

GO_INLINE_ void *heap_resize(void *block, size_t old_size, size_t new_size, size_t align,
                             GoPaging_ paging) {
    if (GO_LIKELY_((old_size | new_size) < LARGE_ON_SMALL_PAGES && align <= MALLOC_ALIGN))
        return plain_resize(block, new_size);
    return heap_resize_slowly(block, old_size, new_size, align, paging);
}

void *go_heap_resize_(void *block, size_t old_size, size_t new_size, size_t align,
                      GoPaging_ paging) {
    return heap_resize(block, old_size, new_size, align, paging);
}

static void *resize_on_huge_pages(void *ctx, void *ptr, size_t old_size, size_t new_size,
                                  size_t align) {
    (void)ctx;
    return heap_resize(ptr, old_size, new_size, align, GO_HUGE_IF_FILLED_);
}

static void *resize_on_small_pages(void *ctx, void *ptr, size_t old_size, size_t new_size,
                                   size_t align) {
    (void)ctx;
    return heap_resize(ptr, old_size, new_size, align, GO_SMALL_PAGES_);
}

const GoAlloc *go_heap(void) {
    static const GoAlloc heap = {resize_on_huge_pages, NULL};
    return &heap;
}

const GoAlloc *go_heap_small_pages(void) {
    static const GoAlloc heap = {resize_on_small_pages, NULL};
    return &heap;
}
