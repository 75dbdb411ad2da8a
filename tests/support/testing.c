#include "support/testing.h"

#include <stdio.h>

CaughtPanic caught_panic;

uint64_t test_random(uint64_t *seed) {
    uint64_t x = *seed += 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 32) * 0xd6e8feb86659fd93U;
    x = (x ^ x >> 32) * 0xd6e8feb86659fd93U;
    return x ^ x >> 32;
}

static void record_panic(GoPanicKind kind, const char *message) {
    caught_panic.happened = true;
    caught_panic.kind = kind;
    snprintf(caught_panic.message, sizeof caught_panic.message, "%s", message);
    longjmp(caught_panic.resume, 1);
}

void start_catching_panics(void) {
    caught_panic.happened = false;
    snprintf(caught_panic.message, sizeof caught_panic.message, "(no panic)");
    go_set_panic_handler(record_panic);
}
