#include <gobits.h>

static GoArena *arena;

typedef GoStr Text;
#define text_of go_str
#define drop_lines() go_arena_reset(arena)
#define S(text) text
#define LONG "%d"
#define FORMAT(...) GO_SPRINTF(arena, __VA_ARGS__)

#include "records.h"

int main(int argc, char **argv) {
    arena = go_arena_new(NULL);
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
