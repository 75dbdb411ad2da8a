//go:build go1.21

package goharness

import (
	"runtime/debug"
	"syscall"
)

// askForHugePages does for Go's heap what glibc.malloc.hugetlb=1 does for malloc, since Go has no
// such setting. It allocates a large block without touching it, marks those addresses as wanting
// huge pages, and frees the block. The heap then reuses them.
func askForHugePages() {
	const hugePages = 14 // MADV_HUGEPAGE
	// A kernel without huge pages refuses, and then no other contender has them either.
	_ = syscall.Madvise(make([]byte, 1<<30), hugePages)
	debug.FreeOSMemory()
}
