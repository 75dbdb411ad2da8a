/*
 * The memory that an arena's allocator borrows from the arena's parent. Unlike a chunk, a *loan*
 * can go back before the arena is reset.
 */
#ifndef GOBITS_SRC_MEMORY_LOANS_H
#define GOBITS_SRC_MEMORY_LOANS_H

#include <gobits/alloc.h>

/* All of one arena's loans. A pointer to it is NULL until there is one. */
typedef struct GoLoans_ GoLoans_;

/*
 * At least *size bytes, poisoned and aligned to two pointers; *size becomes the true number.
 * Returns NULL when out of memory. `dense` is as in go_resize_dense_. The bytes are listed as a
 * region of `owner`. It and `parent` are the same in every call.
 */
char *go_loan_take_(GoLoans_ **loans, const GoAlloc *owner, const GoAlloc *parent, size_t *size,
                    bool dense);

/*
 * Makes a loan hold `size` bytes, and returns where it now is. It may lose its poison.
 * Returns NULL, having changed nothing, if the caller should take another and copy instead.
 */
char *go_loan_resize_(GoLoans_ *loans, char *start, size_t size);

/* Whether any loan has not ended. */
bool go_loans_any_(const GoLoans_ *loans);

/* The bytes that a loan holds. */
size_t go_loan_size_(const char *start);

void go_loan_end_(GoLoans_ *loans, char *start);

/* Ends every loan. With `again`, keeps the memory that the same job would need once more. */
void go_loans_end_all_(GoLoans_ **loans, bool again);

#endif
