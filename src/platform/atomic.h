/*
 * Operations on one aligned word that threads share. A load, a store or an addition orders nothing
 * else. A *claim* changes the word from 0 to a value and says whether it did; whoever claims the
 * word next sees all that was written before its *release*.
 *
 * tcc and MSVC get loads and stores from volatile. There an addition may be lost and a claim always
 * fails, so use those two only for what can be done without.
 */
#ifndef GOBITS_SRC_PLATFORM_ATOMIC_H
#define GOBITS_SRC_PLATFORM_ATOMIC_H

#include <gobits/internal/platform/ordered.h>

#if GO_GNU_
#define GO_SHARED_LOAD_(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define GO_SHARED_STORE_(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#define GO_SHARED_ADD_(word, value) ((void)__atomic_add_fetch(&(word), value, __ATOMIC_RELAXED))
#define GO_SHARED_CLAIM_(word, value) __sync_bool_compare_and_swap(&(word), 0, value)
#define GO_SHARED_RELEASE_(word) __atomic_store_n(&(word), 0, __ATOMIC_RELEASE)
#else
#define GO_SHARED_LOAD_(word) (*(volatile __typeof__(word) *)&(word))
#define GO_SHARED_STORE_(word, value) ((void)(GO_SHARED_LOAD_(word) = (value)))
#define GO_SHARED_ADD_(word, value) GO_SHARED_STORE_(word, GO_SHARED_LOAD_(word) + (value))
#define GO_SHARED_CLAIM_(word, value) ((void)(word), (void)(value), false)
#define GO_SHARED_RELEASE_(word) GO_SHARED_STORE_(word, 0)
#endif

/* Lets other threads run for a moment. */
GO_API_ void go_brief_pause_(void);

/* A lock for a few instructions' work, on every compiler. 0 is free. Nobody is woken. */
GO_API_ void go_brief_lock_wait_(uint32_t *lock);

GO_INLINE_ void go_brief_lock_(uint32_t *lock) {
    if (GO_UNLIKELY_(go_exchange_(lock, 1)))
        go_brief_lock_wait_(lock);
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
GO_INLINE_ void go_brief_unlock_(uint32_t *lock) {
    GO_PUBLISH_(*lock, 0);
}

#endif
