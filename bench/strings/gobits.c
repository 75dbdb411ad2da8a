/* The string workloads. An operation is one call on one text; go/main.go does the same in Go. */
#include <gobits.h>

#include "harness.h"

/* Each text is searched for one of these in turn: common, rare and absent, in both languages. */
static const GoStr needles[] = {
    GO_STR_INIT("information"), GO_STR_INIT("timeout"),
    GO_STR_INIT("ERROR"),       GO_STR_INIT("the server closed the connection"),
    GO_STR_INIT("mémoire"),     GO_STR_INIT("ошибка"),
    GO_STR_INIT("ありがとう"),  GO_STR_INIT("2048")};

/* `turn` counts the texts, and `previous` is the one before. */
typedef uint64_t (*Operation)(GoArena *arena, GoStr text, GoStr previous, size_t turn);

/* Results are dropped after about this many bytes of text, as a server does after a request. */
#define RESET_BYTES (32 << 10)

static inline __attribute__((always_inline)) BenchResult measure(size_t n, size_t ops,
                                                                 Operation operation) {
    size_t size;
    const char *input = bench_input(&size);
    GoArena *inputs = go_arena_new(NULL), *arena = go_arena_new(NULL);
    GoStr all = go_str_clone(inputs, go_str_view(input, (ptrdiff_t)size - 1));
    GoStrSlice texts = go_str_split(inputs, all, GO_STR("\0"));
    size_t count = (size_t)texts.len, rounds = bench_rounds(count, ops), turn = 0;
    size_t batch = RESET_BYTES / n + 1, left = batch;
    uint64_t checksum = 0;
    GoStr previous = texts.ptr[0];
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            checksum += operation(arena, texts.ptr[i], previous, turn++);
            previous = texts.ptr[i];
            if (--left == 0) {
                go_arena_reset(arena);
                left = batch;
            }
        }
    }
    bench_stop();
    go_arena_free(arena);
    go_arena_free(inputs);
    return bench_result(rounds * count, checksum);
}

static uint64_t sum_pieces(GoStrSlice pieces) {
    return (uint64_t)(pieces.len + pieces.ptr[pieces.len / 2].len);
}

static uint64_t sum_text(GoStr s) {
    return (uint64_t)s.len + go_str_at(s, s.len / 2);
}

#define WORKLOAD(name, result)                                                                     \
    static inline uint64_t name##_once(GO_UNUSED_ GoArena *arena, GoStr text,                      \
                                       GO_UNUSED_ GoStr previous, GO_UNUSED_ size_t turn) {        \
        return (uint64_t)(result);                                                                 \
    }                                                                                              \
    static BenchResult name(size_t n, size_t ops) {                                                \
        return measure(n, ops, name##_once);                                                       \
    }

WORKLOAD(split_byte, sum_pieces(go_str_split(arena, text, GO_STR(" "))))
WORKLOAD(split_string, sum_pieces(go_str_split(arena, text, GO_STR(", "))))
WORKLOAD(split_fields, sum_pieces(go_str_fields(arena, text)))
WORKLOAD(search_index, go_str_index(text, needles[turn % 8]))
WORKLOAD(search_rare, go_str_index(text, GO_STR("ERROR")))
WORKLOAD(search_last, go_str_last_index(text, needles[turn % 8]))
WORKLOAD(search_count, go_str_count(text, needles[turn % 8]))
WORKLOAD(search_byte, go_str_index_byte(text, "\n,=Q"[turn % 4]))
WORKLOAD(concat_two, sum_text(GO_CONCAT(arena, previous, text)))
WORKLOAD(concat_five,
         sum_text(GO_CONCAT(arena, GO_STR("<"), previous, GO_STR(">: "), text, GO_STR("\n"))))
WORKLOAD(valid, go_str_valid(text))

int main(int argc, char **argv) {
    /* clang-format off */
#define BOTH(name, run) {name "/ascii", run}, {name "/mixed", run}
    static const BenchWorkload workloads[] = {
        BOTH("split/byte", split_byte),
        BOTH("split/string", split_string),
        BOTH("split/fields", split_fields),
        BOTH("search/index", search_index),
        BOTH("search/rare", search_rare),
        BOTH("search/last", search_last),
        BOTH("search/count", search_count),
        BOTH("search/byte", search_byte),
        BOTH("concat/two", concat_two),
        BOTH("concat/five", concat_five),
        BOTH("valid", valid),
        {NULL, NULL}};
    /* clang-format on */
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
