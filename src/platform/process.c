#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise and syscall */
#endif
#ifdef _WIN32
#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): for rand_s */
#endif

#include <errno.h>
#include <stdlib.h>

#include "process.h"

#if GO_CAN_FORK_
#include <unistd.h>
#endif

#if defined(__linux__)
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/syscall.h>
#elif defined(__wasm__)
int getentropy(void *buf, size_t size); /* its header differs between Emscripten and WASI */
#elif !defined(_WIN32)
void arc4random_buf(void *buf, size_t size); /* macOS and the BSDs hide it from strict C11 */
#endif

GO_COLD_ uint64_t go_system_random_(void) {
    int saved_errno = errno;
    unsigned halves[2] = {0, 0};
#if defined(_WIN32)
    rand_s(&halves[0]);
    rand_s(&halves[1]);
#elif defined(__linux__)
    /* The C library's getrandom is a cancellation point. A refusal leaves the zeros. */
    syscall(SYS_getrandom, halves, sizeof halves, (long)GRND_NONBLOCK);
#elif defined(__wasm__)
    getentropy(halves, sizeof halves);
#else
    arc4random_buf(halves, sizeof halves);
#endif
    errno = saved_errno;
    return (uint64_t)halves[0] << 32 | halves[1];
}

long go_process_id_(void) {
#if GO_CAN_FORK_
    return (long)getpid();
#else
    return 1;
#endif
}

GO_COLD_ bool go_wipe_on_fork_(void *start, size_t size) {
#if defined(__linux__) && defined(MADV_WIPEONFORK)
    int saved_errno = errno;
    /* qemu accepts all advice and ignores it. Advice that does not exist gives it away. */
    bool wipes = madvise(start, size, -1) != 0 && madvise(start, size, MADV_WIPEONFORK) == 0;
    errno = saved_errno;
    return wipes;
#else
    (void)start, (void)size;
    return !GO_CAN_FORK_;
#endif
}
