/* A set of byte values, and searches for its members that take 16 bytes at a time where they can.
 */
#ifndef GOBITS_SRC_PLATFORM_BYTE_SET_H
#define GOBITS_SRC_PLATFORM_BYTE_SET_H

#include <gobits/internal/platform/compiler.h>

/*
 * The layout suits an instruction that looks each lane up in a table of 16 bytes. A byte's top bit
 * picks the table, its low four bits the entry, and its other three the bit. All zeros is empty.
 */
typedef struct ByteSet {
    uint8_t tables[2][16];
} ByteSet;

GO_INLINE_ void byte_set_add(ByteSet *set, uint8_t byte) {
    set->tables[byte >> 7][byte & 15] |= (uint8_t)(1 << (byte >> 4 & 7));
}

GO_INLINE_ bool byte_set_has(const ByteSet *set, uint8_t byte) {
    return set->tables[byte >> 7][byte & 15] >> (byte >> 4 & 7) & 1;
}

/* The offset of the first member among `len` bytes, or `len` if there is none. */
ptrdiff_t go_byte_set_first_(const ByteSet *set, const char *bytes, ptrdiff_t len);

/* The offset of the last member among `len` bytes, or -1 if there is none. */
ptrdiff_t go_byte_set_last_(const ByteSet *set, const char *bytes, ptrdiff_t len);

#endif
