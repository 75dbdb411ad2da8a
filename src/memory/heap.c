/*
 * The heap. A *large* block is kept from malloc if it can be: glibc maps one of 128 KiB or more by
 * itself, and once it has seen that freed, holds on to more of what the whole process frees.
 * A block is one of four kinds:
 *
 *     plain   malloc's own.
 *     middle  It is large, and shares a segment with others (segments.h).
 *     mapped  It is large, and has a mapping to itself (mapped.h).
 *     inset   It lies within a larger block from malloc, whose address stands just before it. This
 *             serves a block that is over-aligned, or large and refused by the kernel.
 *
 * A mapped block starts on a page, a middle one just after, and an inset one at neither place. So a
 * block's size, alignment and address tell its kind. Under a sanitizer no block counts as large:
 * the sanitizer then sees every block's bounds and lifetime, and its leak checker follows the
 * pointers stored there.
 *
 * Filling a large block takes far longer than finding it, so that code is marked cold, to be small.
 */
#include "heap.h"

#include <gobits/panic.h>

#include <errno.h>
#include <stdlib.h>

#include "../platform/atomic.h"
#include "../platform/page_size.h"
#include "../platform/process.h"
#include "../platform/sanitizer.h"
#include "kept.h"
#include "segments.h"

#define LARGE_FROM ((size_t)120 << 10)
/*
 * malloc holds on to a freed block that has live neighbours, and when many containers become large
 * together, none wants their old blocks again. So we count the *surplus* of the blocks that we have
 * freed over those that we have asked for, and past a limit give their pages back first.
 */
#define SURPLUS_COUNTS_FROM ((size_t)32 << 10)
#define MALLOC_ALIGN (2 * sizeof(void *))

typedef enum BlockKind { BLOCK_PLAIN, BLOCK_MIDDLE, BLOCK_MAPPED, BLOCK_INSET } BlockKind;

GO_ONE_PER_PROCESS_ const GoHeapWatcher_ *go_heap_watcher_ = NULL;

bool go_heap_is_large_(size_t size) {
    return GO_HAVE_PAGES_ && size >= LARGE_FROM && !go_sanitizer_present_();
}

void go_panic_freed_twice_(void) {
    go_panic_(GO_PANIC_MISUSE, "memory freed twice, or used after its end: free only one copy of a "
                               "vec, buffer or map, and use none after its arena is reset");
}

static char *inset_outer(char *block) {
    char *outer;
    memcpy(&outer, block - sizeof outer, sizeof outer);
    return outer;
}

static size_t inset_slack(size_t align) {
    return 2 * align + GO_MIDDLE_OFFSET_;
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
    outer = realloc(outer, new_size + inset_slack(align));
    if (!outer)
        return NULL;
    size_t offset = align - (uintptr_t)outer % align;
    while (align < GO_LEAST_PAGE_ &&
           (uintptr_t)(outer + offset) % GO_LEAST_PAGE_ <= GO_MIDDLE_OFFSET_)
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

GO_COLD_ static BlockKind heap_kind_of(const char *block, size_t size, size_t align) {
    if (!go_heap_is_large_(size))
        return align > MALLOC_ALIGN ? BLOCK_INSET : BLOCK_PLAIN;
    size_t offset = (uintptr_t)block % GO_LEAST_PAGE_;
    if (align >= GO_LEAST_PAGE_ || offset > GO_MIDDLE_OFFSET_)
        return BLOCK_INSET;
    return offset ? BLOCK_MIDDLE : BLOCK_MAPPED;
}

#if GO_HAVE_PAGES_

static size_t malloc_surplus; /* threads may lose each other's changes, which does no harm */

static bool surplus_counts(size_t size) {
    return size >= SURPLUS_COUNTS_FROM && !go_sanitizer_present_();
}

/* Past the limit a request counts double, so that steady use soon gets back under it. */
static void surplus_note_new(size_t size) {
    size_t surplus = surplus_counts(size) ? GO_PEEK_(malloc_surplus) : 0;
    size_t less = surplus > GO_MALLOC_SURPLUS_BYTES_ ? 2 * size : size;
    if (surplus)
        GO_POKE_(malloc_surplus, surplus > less ? surplus - less : 0);
}

/* It counts on past the limit: malloc would as soon reuse a block without pages as one with. */
static void surplus_note_free(char *block, size_t size) {
    if (!surplus_counts(size))
        return;
    size_t surplus = GO_PEEK_(malloc_surplus) + size, most = 2 * GO_MALLOC_SURPLUS_BYTES_;
    GO_POKE_(malloc_surplus, surplus < most ? surplus : most);
    /* malloc's own links stay, so that it can still see a block freed twice. */
    if (surplus > GO_MALLOC_SURPLUS_BYTES_)
        go_pages_discard_(block + GO_CACHE_LINE_, size - 2 * (size_t)GO_CACHE_LINE_);
}

void go_heap_drop_kept_(void) {
    go_kept_drop_();
    go_middle_drop_kept_();
}

/* Without huge pages, pauses matter most, and a block that is mapped never has to be copied. */
static void *large_new(size_t size, size_t align, GoPaging_ paging) {
    if (size < GO_MIDDLE_LIMIT_ && align <= GO_MIDDLE_OFFSET_ && paging != GO_SMALL_PAGES_)
        return go_middle_new_(size, paging == GO_HUGE_PAGES_);
    return align < GO_LEAST_PAGE_ ? go_mapped_new_(size, paging) : NULL;
}

static bool large_is_freed(BlockKind kind, char *block, size_t size) {
    return kind == BLOCK_MIDDLE ? !go_middle_is_live_(block, size)
                                : kind == BLOCK_MAPPED && !go_mapped_is_live_(block, size);
}

/* NULL if it must be copied, which is never so when it shrinks. */
static void *large_resize(BlockKind kind, char *block, size_t old_size, size_t new_size,
                          size_t align, GoPaging_ paging) {
    if (kind == BLOCK_MAPPED)
        return go_mapped_resize_(block, old_size, new_size, paging);
    if (kind == BLOCK_MIDDLE)
        return new_size < GO_MIDDLE_LIMIT_ && go_middle_resize_(block, new_size) ? block : NULL;
    if (new_size > old_size)
        return inset_resize(block, old_size, new_size, align);
    go_pages_discard_(block + new_size, old_size - new_size); /* realloc might move it, or fail */
    return block;
}

static void large_free(BlockKind kind, char *block, size_t size, size_t moved_to_size,
                       GoPaging_ paging) {
    if (kind == BLOCK_MAPPED)
        go_mapped_free_(block, size, paging);
    else if (moved_to_size >= GO_MIDDLE_LIMIT_)
        go_middle_free_(block, GO_MIDDLE_OUTGROWN_);
    else
        go_middle_free_(block, moved_to_size ? GO_MIDDLE_MOVED_ : GO_MIDDLE_FREED_);
}

#else

void go_heap_drop_kept_(void) {}

#define surplus_note_new(size) ((void)0)
#define surplus_note_free(block, size) ((void)0)
#define large_new(size, align, paging) ((void)(paging), NULL)
#define large_is_freed(kind, block, size) false
#define large_resize(kind, block, old_size, new_size, align, paging) NULL
#define large_free(kind, block, size, moved_to_size, paging) ((void)0)

#endif

GO_COLD_ static void *heap_new(size_t size, size_t align, GoPaging_ paging) {
    bool large = go_heap_is_large_(size);
    void *block = large ? large_new(size, align, paging) : NULL;
    if (block)
        return block;
    surplus_note_new(size);
    return large || align > MALLOC_ALIGN ? inset_resize(NULL, 0, size, align) : malloc(size);
}

GO_COLD_ static void *heap_resize_any(char *block, size_t old_size, size_t new_size, size_t align,
                                      GoPaging_ paging) {
    if (!block)
        return new_size ? heap_new(new_size, align, paging) : NULL;
    BlockKind kind = heap_kind_of(block, old_size, align);
    if (large_is_freed(kind, block, old_size))
        go_panic_freed_twice_();
    bool was_large = go_heap_is_large_(old_size), is_large = go_heap_is_large_(new_size);
    if (was_large && is_large) {
        void *resized = large_resize(kind, block, old_size, new_size, align, paging);
        if (resized)
            return resized;
    } else if (new_size && !was_large && !is_large) {
        surplus_note_new(new_size > old_size ? new_size - old_size : 0);
        return kind == BLOCK_INSET ? inset_resize(block, old_size, new_size, align)
                                   : realloc(block, new_size);
    }

    /* It is being freed, or changes its kind, or has no room where it is. */
    void *copy = NULL;
    if (new_size) {
        copy = heap_new(new_size, align, paging);
        if (!copy)
            return NULL;
        go_copy_in_cold_code_(copy, block, old_size < new_size ? old_size : new_size);
    }
    if (kind == BLOCK_MIDDLE || kind == BLOCK_MAPPED) {
        large_free(kind, block, old_size, new_size, paging);
    } else {
        surplus_note_free(block, old_size);
        free(kind == BLOCK_INSET ? inset_outer(block) : block);
    }
    return copy;
}

GO_COLD_ static void *heap_resize_unwatched(void *block, size_t old_size, size_t new_size,
                                            size_t align, GoPaging_ paging) {
    void *result = heap_resize_any(block, old_size, new_size, align, paging);
    if (result || !new_size)
        return result;
    go_heap_drop_kept_();
    return heap_resize_any(block, old_size, new_size, align, paging);
}

/* It always copies, so that the contents are in a watched block at every moment. */
GO_COLD_ static void *heap_resize_watched(const GoHeapWatcher_ *watcher, void *block,
                                          size_t old_size, size_t new_size, size_t align,
                                          GoPaging_ paging) {
    if (block && new_size && large_is_freed(heap_kind_of(block, old_size, align), block, old_size))
        go_panic_freed_twice_();
    void *copy = NULL;
    if (new_size) {
        copy = heap_resize_unwatched(NULL, 0, new_size, align, paging);
        if (copy && !watcher->add(copy, new_size))
            copy = heap_resize_any(copy, new_size, 0, align, paging);
        if (!copy)
            return NULL;
    }
    if (block && copy)
        go_copy_in_cold_code_(copy, block, old_size < new_size ? old_size : new_size);
    if (block)
        watcher->remove(block);
    heap_resize_any(block, old_size, 0, align, paging);
    return copy;
}

/* A system call may fail on the way to success, and the caller should not hear of it. */
GO_COLD_ GO_OUTLINE_ void *heap_resize_slowly(void *block, size_t old_size, size_t new_size,
                                              size_t align, GoPaging_ paging) {
    if (new_size > GO_MAX_ALLOC_ || align > (GO_MAX_ALLOC_ - new_size) / 2)
        return NULL;
    int saved_errno = errno;
    const GoHeapWatcher_ *watcher = GO_PEEK_(go_heap_watcher_);
    void *result = watcher && align >= GO_ALIGNOF_(void *)
                       ? heap_resize_watched(watcher, block, old_size, new_size, align, paging)
                       : heap_resize_unwatched(block, old_size, new_size, align, paging);
    errno = result || !new_size ? saved_errno : ENOMEM;
    return result;
}

GO_INLINE_ void *heap_resize(void *block, size_t old_size, size_t new_size, size_t align,
                             GoPaging_ paging) {
    if (GO_LIKELY_((old_size | new_size) < SURPLUS_COUNTS_FROM && align <= MALLOC_ALIGN &&
                   !GO_PEEK_(go_heap_watcher_)))
        return plain_resize(block, new_size);
    return heap_resize_slowly(block, old_size, new_size, align, paging);
}

void go_watch_heap_(const GoHeapWatcher_ *watcher) {
    GO_POKE_(go_heap_watcher_, watcher);
}

bool go_heap_is_watched_(void) {
    return GO_PEEK_(go_heap_watcher_) != NULL;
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
