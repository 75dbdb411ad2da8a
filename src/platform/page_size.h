/*
 * The sizes of pages, which only Linux is asked for. Both are powers of two. Their source holds
 * nothing else, so that a test can link other answers in its place.
 */
#ifndef GOBITS_SRC_PLATFORM_PAGE_SIZE_H
#define GOBITS_SRC_PLATFORM_PAGE_SIZE_H

#include <gobits/internal/platform/compiler.h>

/* No system has smaller pages. */
#define GO_LEAST_PAGE_ ((size_t)4096)

size_t go_page_size_(void);

/* 2 MiB on x86; on arm64 that, 32 MiB or 512 MiB. The first call reads a file. */
size_t go_huge_page_size_(void);

#endif
