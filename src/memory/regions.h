/*
 * Which arena's allocator hands out the memory at an address. Each stretch of memory that one cuts
 * blocks from is listed, for the whole process, as a *region*. Any thread may look an address up; a
 * region is changed only by the thread that is using its arena.
 *
 * An arena can end with no call to us in two ways, and neither may leave its address behind:
 *
 *   - It lies in another's region, and that arena is reset. So its regions are *guests* of that
 *     region, and go when that is emptied.
 *   - It lies in a caller's buffer, which goes out of scope. So the region of such a buffer is
 *     *doubtful*, and never gives its arena. It gives a *stand-in*: an allocator that ends with the
 *     arena if that is reset or freed, and otherwise never does.
 */
#ifndef GOBITS_SRC_MEMORY_REGIONS_H
#define GOBITS_SRC_MEMORY_REGIONS_H

#include <gobits/alloc.h>

typedef struct GoRegion_ GoRegion_;

/*
 * Lists `size` bytes that `owner` got from `parent`, all of them in use. Returns NULL, which the
 * functions below accept, if they cannot be listed safely or there is no memory to do so.
 */
GoRegion_ *go_region_add_(const GoAlloc *owner, const GoAlloc *parent, const void *start,
                          size_t size);

/* The same for a caller's buffer. `stand_in` may be NULL, to have one made when it is needed. */
GoRegion_ *go_region_add_doubtful_(const GoAlloc *stand_in, const void *start, size_t size);

/* Says that only these of the region's bytes are in use. */
void go_region_use_(GoRegion_ *region, const void *from, const void *to);

/* Says that every block in the region has ended. */
void go_region_empty_(GoRegion_ *region);

/* Takes away the stand-in that was made for the region, if any, for the caller to free. */
const GoAlloc *go_region_take_stand_in_(GoRegion_ *region);

void go_region_remove_(GoRegion_ *region);

/* The allocator of the region around the address, or NULL. `make` makes a stand-in, or fails to. */
const GoAlloc *go_region_allocator_(const void *address, const GoAlloc *(*make)(void));

#endif
