#include <stddef.h>
#include <stdio.h>

#include "harness.h"

static char buffer[256];

typedef struct Text {
    const char *ptr;
    ptrdiff_t len; /* of a line; `%s` has no use for it */
} Text;
#define text_of(s) ((Text){s, 0})
#define drop_lines() bench_escape(buffer)
#define S(text) (text).ptr
#define LONG "%lld"
#define FORMAT(...) ((Text){buffer, snprintf(buffer, sizeof buffer, __VA_ARGS__)})

#include "records.h"

#ifdef __GLIBC__
#define LIBC_VERSION "glibc " BENCH_TEXT(__GLIBC__) "." BENCH_TEXT(__GLIBC_MINOR__)
#else
#define LIBC_VERSION "libc"
#endif

int main(int argc, char **argv) {
    return bench_main(argc, argv, LIBC_VERSION, workloads);
}
