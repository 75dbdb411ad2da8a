/*
 * A run is a row of *pieces*, each a block or a hole. A piece is named by the address of its first
 * usable byte. The word before that is its *tag*: its size, tag included, and some flags.
 *
 *     [unused][tag| block  ][tag| next, previous ... size ][tag| block  ][tag of size 0]
 *                                  a hole
 *
 * A hole holds its links, and its size again in its last word, by which the piece after it finds
 * it. No two holes are neighbours. The last tag counts as a block, whose address is the run's end.
 * All these words stay poisoned under AddressSanitizer.
 */
#include "runs.h"

#include <gobits/panic.h>

#include "../platform/sanitizer.h"

#define RUN_WORD sizeof(uintptr_t)
#define PIECE_LEAST (4 * RUN_WORD)

#define TAG_TAKEN ((size_t)1)      /* it is a block */
#define TAG_AFTER_HOLE ((size_t)2) /* the piece before it is a hole */
#define TAG_FIRST ((size_t)4)      /* no piece comes before it */
#define TAG_PLACE (TAG_AFTER_HOLE | TAG_FIRST)
#define TAG_MARK TAG_PLACE /* no piece has both */

/* How many holes of a list are looked at for the best fit. A longer list calls for an index. */
#define HOLES_SEARCHED 12
#define LAST_BIN (GO_HOLE_BINS_ - 1)

enum { LINK_NEXT, LINK_PREVIOUS };

static size_t tag_of(const char *piece) {
    return go_load_hidden_(piece - RUN_WORD);
}

static void set_tag(char *piece, size_t tag) {
    go_store_hidden_(piece - RUN_WORD, tag);
}

static size_t piece_size(const char *piece) {
    return tag_of(piece) & ~(TAG_TAKEN | TAG_PLACE);
}

static size_t piece_size_for(size_t bytes) {
    return bytes < PIECE_LEAST - RUN_WORD ? PIECE_LEAST
                                          : GO_ROUND_UP_(bytes + RUN_WORD, GO_RUN_ALIGN_);
}

static char *hole_link(const char *hole, size_t which) {
    return (char *)go_load_hidden_(hole + which * RUN_WORD); /* NOLINT(performance-no-int-to-ptr) */
}

static void hole_set_link(char *hole, size_t which, const char *to) {
    go_store_hidden_(hole + which * RUN_WORD, (uintptr_t)to);
}

static char *hole_before(char *piece) {
    GO_ASSERT_(tag_of(piece) & TAG_AFTER_HOLE);
    return piece - go_load_hidden_(piece - 2 * RUN_WORD);
}

/* Four bins to each doubling. The last takes all the larger sizes. */
static unsigned hole_bin(size_t size) {
    unsigned bin = 0;
    for (size /= GO_RUN_ALIGN_; size >= 8 && bin < LAST_BIN; size /= 2)
        bin += 4;
    return size >= 8 || bin + size > LAST_BIN ? LAST_BIN : bin + (unsigned)size;
}

static void hole_list(GoHoles_ *holes, char *hole) {
    char **head = &holes->list;
    if (holes->index) {
        unsigned bin = hole_bin(piece_size(hole));
        head = &holes->index->bins[bin];
        holes->index->in_use |= (uint64_t)1 << bin;
    }
    hole_set_link(hole, LINK_NEXT, *head);
    hole_set_link(hole, LINK_PREVIOUS, NULL);
    if (*head)
        hole_set_link(*head, LINK_PREVIOUS, hole);
    *head = hole;
    holes->count++;
}

static void hole_unlist(GoHoles_ *holes, char *hole) {
    GO_ASSERT_(holes->count && !(tag_of(hole) & TAG_TAKEN));
    char *next = hole_link(hole, LINK_NEXT), *previous = hole_link(hole, LINK_PREVIOUS);
    holes->count--;
    if (next)
        hole_set_link(next, LINK_PREVIOUS, previous);
    if (previous) {
        hole_set_link(previous, LINK_NEXT, next);
    } else if (!holes->index) {
        holes->list = next;
    } else {
        unsigned bin = hole_bin(piece_size(hole));
        holes->index->bins[bin] = next;
        if (!next)
            holes->index->in_use &= ~((uint64_t)1 << bin);
    }
}

/* Makes a hole of these bytes and of any hole beside them. `place` is their TAG_PLACE flags. */
static char *hole_make(GoHoles_ *holes, char *piece, size_t size, size_t place) {
    char *end = piece + size;
    if (!(tag_of(end) & TAG_TAKEN)) {
        hole_unlist(holes, end);
        end += piece_size(end);
    }
    if (place & TAG_AFTER_HOLE) {
        piece = hole_before(piece);
        hole_unlist(holes, piece);
        place = tag_of(piece) & TAG_PLACE;
    }
    size = (size_t)(end - piece);
    set_tag(piece, size | place);
    go_store_hidden_(end - 2 * RUN_WORD, size);
    set_tag(end, (tag_of(end) & ~TAG_FIRST) | TAG_AFTER_HOLE);
    hole_list(holes, piece);
    return piece;
}

/* The smallest that is large enough, among the first `limit` holes of a list. */
static char *hole_best_fit(char *hole, size_t size, size_t limit) {
    char *best = NULL;
    for (; hole && limit; hole = hole_link(hole, LINK_NEXT), limit--) {
        if (piece_size(hole) == size)
            return hole;
        if (piece_size(hole) > size && (!best || piece_size(hole) < piece_size(best)))
            best = hole;
    }
    return best;
}

static char *hole_find(const GoHoles_ *holes, size_t size) {
    const GoHoleIndex_ *index = holes->index;
    if (!index)
        return hole_best_fit(holes->list, size, SIZE_MAX);
    unsigned bin = hole_bin(size);
    char *hole = hole_best_fit(index->bins[bin], size, HOLES_SEARCHED);
    /* Any hole of a later bin is large enough. */
    for (uint64_t later = index->in_use >> bin >> 1; !hole && later; later >>= 1)
        hole = index->bins[++bin];
    return hole;
}

bool go_holes_need_index_(const GoHoles_ *holes) {
    return !holes->index && holes->count > HOLES_SEARCHED;
}

void go_holes_index_(GoHoles_ *holes, GoHoleIndex_ *index) {
    char *hole = holes->list;
    memset(index, 0, sizeof *index);
    *holes = (GoHoles_){.index = index};
    for (char *next; hole; hole = next) {
        next = hole_link(hole, LINK_NEXT);
        hole_list(holes, hole);
    }
}

/* Makes a block of the first `size` of `room` unlisted bytes, and a hole of a rest worth having. */
static void block_make(GoHoles_ *holes, char *block, size_t size, size_t room, size_t place) {
    if (room - size <= PIECE_LEAST) {
        size = room;
        set_tag(block + size, tag_of(block + size) & ~TAG_AFTER_HOLE);
    } else {
        hole_make(holes, block + size, room - size, 0);
    }
    set_tag(block, size | place | TAG_TAKEN);
}

/* An over-aligned block may have to leave a hole before it. */
static size_t hole_size_for(size_t size, size_t align) {
    return piece_size_for(size) + (align > GO_RUN_ALIGN_ ? align + GO_RUN_ALIGN_ : 0);
}

size_t go_run_size_for_(size_t size, size_t align) {
    return GO_RUN_ALIGN_ + hole_size_for(size, align);
}

void go_run_add_(GoHoles_ *holes, char *start, char *end, bool extend) {
    GO_ASSERT_(((uintptr_t)start | (uintptr_t)end) % GO_RUN_ALIGN_ == 0);
    GO_ASSERT_((size_t)(end - start) >= GO_RUN_LEAST_);
    char *piece = extend ? start : start + GO_RUN_ALIGN_;
    set_tag(end, TAG_TAKEN);
    hole_make(holes, piece, (size_t)(end - piece), extend ? tag_of(piece) & TAG_PLACE : TAG_FIRST);
}

char *go_run_trim_(GoHoles_ *holes, char *end, bool *is_gone) {
    *is_gone = false;
    if (!(tag_of(end) & TAG_AFTER_HOLE))
        return end;
    char *hole = hole_before(end);
    hole_unlist(holes, hole);
    *is_gone = tag_of(hole) & TAG_FIRST;
    set_tag(hole, TAG_TAKEN);
    return *is_gone ? hole - GO_RUN_ALIGN_ : hole;
}

char *go_run_take_(GoHoles_ *holes, size_t size, size_t align) {
    char *hole = hole_find(holes, hole_size_for(size, align));
    if (!hole)
        return NULL;
    hole_unlist(holes, hole);
    size_t room = piece_size(hole), place = tag_of(hole) & TAG_PLACE;
    size_t before = -(uintptr_t)hole & (align - 1);
    if (before && before < PIECE_LEAST)
        before += align;
    block_make(holes, hole + before, piece_size_for(size), room - before, place);
    if (before)
        hole_make(holes, hole, before, place);
    return hole + before;
}

bool go_run_resize_(GoHoles_ *holes, char *block, size_t size) {
    GO_ASSERT_(tag_of(block) & TAG_TAKEN);
    size_t room = piece_size(block);
    char *next = block + room;
    size = piece_size_for(size);
    if (size > room) {
        if (tag_of(next) & TAG_TAKEN || size > room + piece_size(next))
            return false;
        hole_unlist(holes, next);
        room += piece_size(next);
    }
    block_make(holes, block, size, room, tag_of(block) & TAG_PLACE);
    return true;
}

char *go_run_free_(GoHoles_ *holes, char *block) {
    GO_ASSERT_(tag_of(block) & TAG_TAKEN);
    size_t size = piece_size(block), place = tag_of(block) & TAG_PLACE;
    set_tag(block, place); /* for go_run_is_live_, should it merge with the hole before */
    char *hole = hole_make(holes, block, size, place);
    char *next = hole + piece_size(hole);
    return tag_of(hole) & TAG_FIRST && !piece_size(next) ? next : NULL;
}

void go_run_set_mark_(char *block, size_t mark) {
    GO_ASSERT_(mark % GO_RUN_ALIGN_ == 0);
    set_tag(block, mark ? mark | TAG_MARK | TAG_TAKEN : 0);
}

size_t go_run_mark_of_(const char *block) {
    return (tag_of(block) & TAG_MARK) == TAG_MARK ? piece_size(block) : 0;
}

/* The tag that ends a run counts as taken, but has no size. */
bool go_run_is_live_(const char *block) {
    return tag_of(block) & TAG_TAKEN && piece_size(block);
}
