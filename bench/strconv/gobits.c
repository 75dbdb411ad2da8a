#include <gobits.h>

#include "numbers.h"

static GoArena *arena;
static uint8_t buffer[BUFFER_SIZE];

static void drop_strings(void) {
    go_arena_reset(arena);
}

#define TEXT ((GoStr){number->text, number->len})
#define EMPTY ((GoByteSlice){buffer, 0, BUFFER_SIZE})

static inline uint64_t sum_str(GoStr s) {
    return sum_text(s.ptr, s.len);
}

static inline uint64_t sum_bytes(GoByteSlice bytes) {
    return sum_text(bytes.ptr, bytes.len);
}

static inline uint64_t by_atoi(GoStr text) {
    int64_t value;
    return go_str_atoi(text, &value) ? 1 : (uint64_t)value;
}

static inline uint64_t by_parse_int(GoStr text, int base) {
    int64_t value;
    return go_str_parse_int(text, base, 64, &value) ? 1 : (uint64_t)value;
}

static inline uint64_t by_parse_uint(GoStr text) {
    uint64_t value;
    return go_str_parse_uint(text, 10, 64, &value) ? 1 : value;
}

static inline uint64_t by_parse_float(GoStr text, int bits) {
    double value;
    return go_str_parse_float(text, bits, &value) ? 1 : sum_real(value);
}

static inline uint64_t by_parse_bool(GoStr text) {
    bool value;
    return go_str_parse_bool(text, &value) ? 2 : value;
}

#define APPEND_FLOAT(...)                                                                          \
    sum_bytes(GoByteSlice_append_float(arena, EMPTY, number->real, __VA_ARGS__))

WORKLOAD(parse_int, by_atoi(TEXT))
WORKLOAD(parse_hex, by_parse_int(TEXT, 16))
WORKLOAD(parse_uint, by_parse_uint(TEXT))
WORKLOAD(append_uint,
         sum_bytes(GoByteSlice_append_uint(arena, EMPTY, (uint64_t)number->integer, 10)))
WORKLOAD(format_int, sum_str(go_str_itoa(arena, number->integer)))
WORKLOAD(append_int, sum_bytes(GoByteSlice_append_int(arena, EMPTY, number->integer, 10)))
WORKLOAD(append_hex, sum_bytes(GoByteSlice_append_int(arena, EMPTY, number->integer, 16)))
WORKLOAD(append_36, sum_bytes(GoByteSlice_append_int(arena, EMPTY, number->integer, 36)))
WORKLOAD(parse_float, by_parse_float(TEXT, 64))
WORKLOAD(parse_float32, by_parse_float(TEXT, 32))
WORKLOAD(format_g, sum_str(go_str_format_float(arena, number->real, 'g', -1, 64)))
WORKLOAD(append_e, APPEND_FLOAT('e', -1, 64))
WORKLOAD(append_g32, APPEND_FLOAT('g', -1, 32))
WORKLOAD(append_f2, APPEND_FLOAT('f', 2, 64))
WORKLOAD(append_e16, APPEND_FLOAT('e', 16, 64))
WORKLOAD(append_e30, APPEND_FLOAT('e', 30, 64))
WORKLOAD(append_x, APPEND_FLOAT('x', -1, 64))
WORKLOAD(parse_bool, by_parse_bool(TEXT))

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {ON_INTEGERS("parse/int", parse_int),
                                              ON_INTEGERS("parse/hex", parse_hex),
                                              ON_INTEGERS("parse/uint", parse_uint),
                                              ON_INTEGERS("append/uint", append_uint),
                                              ON_INTEGERS("format/int", format_int),
                                              ON_INTEGERS("append/int", append_int),
                                              ON_INTEGERS("append/hex", append_hex),
                                              ON_INTEGERS("append/base36", append_36),
                                              ON_FLOATS("parse/float", parse_float),
                                              ON_FLOATS("parse/float32", parse_float32),
                                              ON_FLOATS("format/g", format_g),
                                              ON_FLOATS("append/e", append_e),
                                              ON_FLOATS("append/g32", append_g32),
                                              ON_FLOATS("append/f2", append_f2),
                                              ON_FLOATS("append/e16", append_e16),
                                              ON_FLOATS("append/e30", append_e30),
                                              ON_FLOATS("append/x", append_x),
                                              {"parse/bool", parse_bool},
                                              {NULL, NULL}};
    arena = go_arena_new(NULL);
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
