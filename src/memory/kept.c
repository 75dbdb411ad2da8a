/*
 * The kept pages form a few *spans*. A new block takes the front of the largest, since it may well
 * grow as large as the block that was there before. What is left of that span is then *promised*:
 * only that block may take it, as it grows.
 *
 * A thread that finds the spans locked does without them. So none ever waits, and a process that
 * was forked while they were locked merely keeps nothing.
 */
#include "kept.h"

#if GO_HAVE_PAGES_

#include <gobits/panic.h>

#include "../platform/atomic.h"
#include "../platform/process.h"

#define KEPT_SPANS 16

typedef struct KeptSpan {
    char *start;
    size_t size;
    bool huge, promised;
} KeptSpan;

static struct {
    uintptr_t locked;
    size_t count, bytes;
    KeptSpan spans[KEPT_SPANS]; /* oldest first */
} kept_pages;

static size_t kept_at_most(size_t size, size_t limit) {
    return size < limit ? size : limit;
}

/* Takes `size` bytes off the span's end, and forgets a span that has none left. */
GO_COLD_ static void kept_shorten(KeptSpan *span, size_t size) {
    GO_ASSERT_(size <= span->size);
    kept_pages.bytes -= size;
    span->size -= size;
    if (!span->size)
        memmove(span, span + 1,
                (size_t)(kept_pages.spans + --kept_pages.count - span) * sizeof *span);
}

static size_t kept_take_front(KeptSpan *span, size_t size) {
    size = kept_at_most(size, span->size);
    span->start += size;
    span->promised = true;
    kept_shorten(span, size);
    return size;
}

GO_COLD_ static void kept_unmap_oldest(size_t size) {
    KeptSpan *span = kept_pages.spans;
    size = kept_at_most(size, span->size);
    go_pages_unmap_(span->start + span->size - size, size);
    kept_shorten(span, size);
}

static KeptSpan *kept_promised_at(const char *start) {
    for (KeptSpan *span = kept_pages.spans; span < kept_pages.spans + kept_pages.count; span++)
        if (span->promised && span->start == start)
            return span;
    return NULL;
}

GO_COLD_ void go_kept_put_(char *start, size_t size, bool huge) {
    size_t keep = 0;
    if (GO_SHARED_CLAIM_(kept_pages.locked, 1)) {
        KeptSpan *rest = kept_promised_at(start + size);
        if (rest)
            size += kept_take_front(rest, SIZE_MAX);
        keep = kept_at_most(size, GO_KEPT_BYTES_);
        if (kept_pages.count == KEPT_SPANS)
            kept_unmap_oldest(SIZE_MAX);
        while (kept_pages.bytes + keep > GO_KEPT_BYTES_)
            kept_unmap_oldest(kept_pages.bytes + keep - GO_KEPT_BYTES_);
        kept_pages.spans[kept_pages.count++] = (KeptSpan){start, keep, huge, false};
        kept_pages.bytes += keep;
        GO_SHARED_RELEASE_(kept_pages.locked);
    }
    if (size > keep)
        go_pages_unmap_(start + keep, size - keep);
}

GO_COLD_ size_t go_kept_take_(size_t size, bool huge, char **start) {
    if (!GO_SHARED_CLAIM_(kept_pages.locked, 1))
        return 0;
    KeptSpan *largest = NULL;
    for (KeptSpan *span = kept_pages.spans; span < kept_pages.spans + kept_pages.count; span++)
        if (!span->promised && span->huge == huge && (!largest || span->size >= largest->size))
            largest = span;
    if (largest)
        *start = largest->start;
    size_t taken = largest ? kept_take_front(largest, size) : 0;
    GO_SHARED_RELEASE_(kept_pages.locked);
    return taken;
}

GO_COLD_ size_t go_kept_take_at_(const char *end, size_t size) {
    if (!GO_SHARED_CLAIM_(kept_pages.locked, 1))
        return 0;
    KeptSpan *rest = kept_promised_at(end);
    size_t taken = rest ? kept_take_front(rest, size) : 0;
    GO_SHARED_RELEASE_(kept_pages.locked);
    return taken;
}

GO_COLD_ bool go_kept_overlaps_(const char *start, size_t size) {
    if (!GO_SHARED_CLAIM_(kept_pages.locked, 1))
        return false;
    bool overlaps = false;
    for (KeptSpan *span = kept_pages.spans; span < kept_pages.spans + kept_pages.count; span++)
        overlaps |= (uintptr_t)span->start < (uintptr_t)start + size &&
                    (uintptr_t)start < (uintptr_t)span->start + span->size;
    GO_SHARED_RELEASE_(kept_pages.locked);
    return overlaps;
}

/* It also runs when a plugin that holds the library is unloaded. */
GO_AT_UNLOAD_ GO_COLD_ void go_kept_drop_(void) {
    if (!GO_SHARED_CLAIM_(kept_pages.locked, 1))
        return;
    while (kept_pages.count)
        kept_unmap_oldest(SIZE_MAX);
    GO_SHARED_RELEASE_(kept_pages.locked);
}

#endif
