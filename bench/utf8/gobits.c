/* An operation is one call on a text, or a loop over all its runes. */
#include <gobits.h>
#include <gobits/unicode.h>

#include "harness.h"

typedef struct Text {
    GoStr s, upper, quoted;
    GoRuneSlice runes;
} Text;

static GoArena *arena;
static GoByteSlice buffer;

/* Results are dropped after about this many bytes of text, as a server does after a request. */
#define RESET_BYTES (8 << 10)

static Text *read_texts(GoArena *inputs, size_t *count) {
    size_t size;
    const char *input = bench_input(&size);
    GoStrSlice lines = go_str_split(inputs, go_str_view(input, (ptrdiff_t)size - 1), GO_STR("\0"));
    *count = (size_t)lines.len;
    Text *texts = go_arena_alloc(inputs, *count * sizeof *texts, _Alignof(Text));
    for (size_t i = 0; i < *count; i++) {
        GoStr s = lines.ptr[i];
        texts[i] = (Text){s, go_str_to_upper(inputs, s), go_str_quote(inputs, s),
                          go_str_to_runes(inputs, s)};
    }
    buffer = GoByteSlice_make(inputs, 0, (ptrdiff_t)size);
    return texts;
}

static inline __attribute__((always_inline)) BenchResult
measure(size_t n, size_t ops, uint64_t (*operation)(const Text *)) {
    GoArena *inputs = go_arena_new(NULL);
    size_t count;
    const Text *texts = read_texts(inputs, &count);
    size_t rounds = bench_rounds(count, ops), batch = RESET_BYTES / n + 1;
    uint64_t checksum = 0;
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        for (size_t first = 0; first < count; first += batch, go_arena_reset(arena)) {
            for (size_t i = first; i < count && i < first + batch; i++)
                checksum += operation(&texts[i]);
        }
    }
    bench_stop();
    go_arena_free(inputs);
    return bench_result(rounds * count, checksum);
}

static inline uint64_t sum_text(GoStr s) {
    return (uint64_t)s.len + go_str_at(s, s.len / 2);
}

/* The statements add to `sum`. */
#define WORKLOAD(name, ...)                                                                        \
    static inline uint64_t name##_once(const Text *text) {                                         \
        uint64_t sum = 0;                                                                          \
        __VA_ARGS__;                                                                               \
        return sum;                                                                                \
    }                                                                                              \
    static BenchResult name(size_t n, size_t ops) {                                                \
        return measure(n, ops, name##_once);                                                       \
    }

#define EACH_RUNE                                                                                  \
    for (const int32_t *rune = text->runes.ptr, *end = rune + text->runes.len; rune < end; rune++)

/* clang-format off */
WORKLOAD(valid, sum += go_str_valid(text->s))
WORKLOAD(count, sum += (uint64_t)go_str_rune_count(text->s))
WORKLOAD(decode,
    GoRuneSlice runes = go_str_to_runes(arena, text->s);
    sum += (uint64_t)(runes.len + runes.ptr[runes.len / 2]))
WORKLOAD(encode, sum += sum_text(go_str_from_runes(arena, text->runes)))
WORKLOAD(range,
    for (GoRuneIter it = go_str_range(text->s); go_rune_next(&it);)
        sum += (uint64_t)it.rune)
WORKLOAD(last,
    int width;
    for (GoStr s = text->s; s.len > 0; s = go_str_slice(s, 0, s.len - width))
        sum += (uint64_t)go_str_decode_last(s, &width))
WORKLOAD(rune_encode,
    char *start = (char *)buffer.ptr, *at = start;
    EACH_RUNE at += go_rune_encode(at, *rune);
    sum += sum_text(go_str_view(start, at - start)))
WORKLOAD(rune_append,
    GoByteSlice bytes = buffer;
    EACH_RUNE bytes = GoByteSlice_append_rune(arena, bytes, *rune);
    sum += sum_text(go_str_view_bytes(bytes)))
WORKLOAD(rune_full,
    for (ptrdiff_t at = 0; at + 2 <= text->s.len; at++)
        sum += go_str_full_rune(go_str_slice(text->s, at, at + 2)))
WORKLOAD(rune_letter, EACH_RUNE sum += go_rune_is_letter(*rune))
WORKLOAD(rune_punct, EACH_RUNE sum += go_rune_is_punct(*rune))
WORKLOAD(rune_upper, EACH_RUNE sum += (uint64_t)go_rune_to_upper(*rune))
WORKLOAD(rune_fold, EACH_RUNE sum += (uint64_t)go_rune_simple_fold(*rune))
WORKLOAD(rune_digit, EACH_RUNE sum += go_rune_is_digit(*rune))
WORKLOAD(rune_number, EACH_RUNE sum += go_rune_is_number(*rune))
WORKLOAD(rune_is_upper, EACH_RUNE sum += go_rune_is_upper(*rune))
WORKLOAD(rune_is_lower, EACH_RUNE sum += go_rune_is_lower(*rune))
WORKLOAD(rune_space, EACH_RUNE sum += go_rune_is_space(*rune))
WORKLOAD(rune_print, EACH_RUNE sum += go_rune_is_print(*rune))
WORKLOAD(rune_graphic, EACH_RUNE sum += go_rune_is_graphic(*rune))
WORKLOAD(rune_symbol, EACH_RUNE sum += go_rune_is_symbol(*rune))
WORKLOAD(rune_mark, EACH_RUNE sum += go_rune_is_mark(*rune))
WORKLOAD(rune_control, EACH_RUNE sum += go_rune_is_control(*rune))
WORKLOAD(rune_lower, EACH_RUNE sum += (uint64_t)go_rune_to_lower(*rune))
WORKLOAD(rune_title, EACH_RUNE sum += (uint64_t)go_rune_to_title(*rune))
WORKLOAD(rune_len, EACH_RUNE sum += (uint64_t)go_rune_len(*rune))
WORKLOAD(rune_quote,
    EACH_RUNE sum += (uint64_t)GoByteSlice_append_quote_rune(arena, buffer, *rune,
                                                               GO_QUOTE_PRINTABLE).len)
WORKLOAD(title, sum += sum_text(go_str_to_title(arena, text->s)))
WORKLOAD(quote_append,
    sum += (uint64_t)GoByteSlice_append_quote(arena, buffer, text->s, GO_QUOTE_PRINTABLE).len)
WORKLOAD(upper, sum += sum_text(go_str_to_upper(arena, text->s)))
WORKLOAD(lower, sum += sum_text(go_str_to_lower(arena, text->s)))
WORKLOAD(equal_fold, sum += go_str_equal_fold(text->s, text->upper))
WORKLOAD(quote, sum += sum_text(go_str_quote(arena, text->s)))
WORKLOAD(quote_ascii, sum += sum_text(go_str_quote_as(arena, text->s, GO_QUOTE_ASCII)))
WORKLOAD(unquote,
    GoStr value;
    sum += go_str_unquote(arena, text->quoted, &value, NULL) ? sum_text(value) : 0)

#define EACH(name, run) {name "/english", run}, {name "/russian", run}, {name "/chinese", run}
/* clang-format on */

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {EACH("valid", valid),
                                              EACH("count", count),
                                              EACH("decode", decode),
                                              EACH("encode", encode),
                                              EACH("range", range),
                                              EACH("last", last),
                                              EACH("rune/encode", rune_encode),
                                              EACH("rune/append", rune_append),
                                              EACH("rune/full", rune_full),
                                              EACH("rune/letter", rune_letter),
                                              EACH("rune/punct", rune_punct),
                                              EACH("rune/upper", rune_upper),
                                              EACH("rune/fold", rune_fold),
                                              EACH("rune/digit", rune_digit),
                                              EACH("rune/number", rune_number),
                                              EACH("rune/is_upper", rune_is_upper),
                                              EACH("rune/is_lower", rune_is_lower),
                                              EACH("rune/space", rune_space),
                                              EACH("rune/print", rune_print),
                                              EACH("rune/graphic", rune_graphic),
                                              EACH("rune/symbol", rune_symbol),
                                              EACH("rune/mark", rune_mark),
                                              EACH("rune/control", rune_control),
                                              EACH("rune/lower", rune_lower),
                                              EACH("rune/title", rune_title),
                                              EACH("rune/len", rune_len),
                                              EACH("rune/quote", rune_quote),
                                              EACH("title", title),
                                              EACH("quote_append", quote_append),
                                              EACH("upper", upper),
                                              EACH("lower", lower),
                                              EACH("equal_fold", equal_fold),
                                              EACH("quote", quote),
                                              EACH("quote_ascii", quote_ascii),
                                              EACH("unquote", unquote),
                                              {NULL, NULL}};
    arena = go_arena_new(NULL);
    return bench_main(argc, argv, GOBITS_VERSION, workloads);
}
