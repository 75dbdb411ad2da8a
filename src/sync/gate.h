/*
 * A *gate* is an allocator that calls another under a lock, so that all shards can use one that is
 * made for a single thread. The vecs and buffers that start as a map's zeros use it too.
 */
#ifndef GOBITS_SRC_SYNC_GATE_H
#define GOBITS_SRC_SYNC_GATE_H

#include <gobits/alloc.h>

/*
 * A gate to `inner`, which takes over one block that the caller has from `inner` itself. It lasts
 * until its last block is freed, or as long as an arena does. NULL when out of memory.
 */
const GoAlloc *go_gate_to_(const GoAlloc *inner);

/* Whether the thread is within a call that this allocator, if it is a gate, has passed on. */
bool go_gate_is_in_use_(const GoAlloc *alloc);

#endif
