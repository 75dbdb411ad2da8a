/*
 * Loads and stores of one aligned word that threads share, with no ordering. Every shared word in
 * the library stands alone, so that is enough; tcc and MSVC get the same from volatile.
 */
#ifndef GOBITS_SRC_PLATFORM_ATOMIC_H
#define GOBITS_SRC_PLATFORM_ATOMIC_H

#include <gobits/internal/platform/compiler.h>

#if GO_GNU_
#define GO_SHARED_LOAD_(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define GO_SHARED_STORE_(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#else
#define GO_SHARED_LOAD_(word) (*(volatile __typeof__(word) *)&(word))
#define GO_SHARED_STORE_(word, value) ((void)(GO_SHARED_LOAD_(word) = (value)))
#endif

#endif
