/* The string workloads. An operation is one call on one text; go/main.go does the same in Go. */
#include <gobits.h>

#include "harness.h"

/* Each text is searched for one of these in turn: common, rare and absent, in both languages. */
static const GoStr needles[] = {
    GO_STR_INIT("information"), GO_STR_INIT("timeout"),
    GO_STR_INIT("ERROR"),       GO_STR_INIT("the server closed the connection"),
    GO_STR_INIT("mémoire"),     GO_STR_INIT("ошибка"),
    GO_STR_INIT("ありがとう"),  GO_STR_INIT("2048")};

static const int32_t runes[] = {',', 0xE9, 0x3002, 0x20AC}; /* then é, 。 and € */
static const GoStr sets[] = {GO_STR_INIT("\r\n"), GO_STR_INIT(",;:"), GO_STR_INIT("&<>\"'"),
                             GO_STR_INIT("0123456789")};

/* What one operation works on. */
typedef struct Subject {
    GoStr text;
    GoStr previous;   /* the text before */
    GoStrSlice words; /* of the text */
    size_t turn;      /* the number of operations before this one */
} Subject;

typedef uint64_t (*Operation)(GoArena *arena, Subject in);

static const GoReplacer *escaper, *translator, *swapper;
static GoBuffer buffer;
static FILE *sink;

/* Results are dropped after about this many bytes of text, as a server does after a request. */
#define RESET_BYTES (32 << 10)

static inline __attribute__((always_inline)) BenchResult measure(size_t n, size_t ops,
                                                                 Operation operation) {
    size_t size;
    const char *input = bench_input(&size);
    GoArena *inputs = go_arena_new(NULL), *arena = go_arena_new(NULL);
    GoStr all = go_str_clone(inputs, go_str_view(input, (ptrdiff_t)size - 1));
    GoStrSlice texts = go_str_split(inputs, all, GO_STR("\0"));
    GoStrSlice *words = go_arena_alloc(inputs, (size_t)texts.len * sizeof *words, sizeof(void *));
    for (ptrdiff_t i = 0; i < texts.len; i++)
        words[i] = go_str_split(inputs, texts.ptr[i], GO_STR(" "));
    size_t count = (size_t)texts.len, rounds = bench_rounds(count, ops), turn = 0;
    size_t batch = RESET_BYTES / n + 1, left = batch;
    uint64_t checksum = 0;
    GoStr previous = texts.ptr[0];
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            checksum += operation(arena, (Subject){texts.ptr[i], previous, words[i], turn++});
            previous = texts.ptr[i];
            if (--left == 0) {
                go_arena_reset(arena);
                left = batch;
            }
        }
    }
    bench_stop();
    go_buffer_free(&buffer);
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

static uint64_t sum_slices(GoByteSlices pieces) {
    return (uint64_t)(pieces.len + pieces.ptr[pieces.len / 2].cap);
}

static uint64_t sum_bytes(GoByteSlice bytes) {
    return sum_text(go_str_view_bytes(bytes));
}

static GoByteSlice as_bytes(GoStr s) {
    return GoByteSlice_from((uint8_t *)s.ptr, s.len);
}

static bool is_gap(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune == ' ' || rune == ',';
}

static bool is_in_word(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune != ' ';
}

static bool is_digit(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune >= '0' && rune <= '9';
}

static int32_t underscore(int32_t rune, GO_UNUSED_ void *ctx) {
    return rune == ' ' ? '_' : rune;
}

static ptrdiff_t cut_after_comma(GoStr text) {
    GoStr after;
    go_str_cut(text, GO_STR(","), NULL, &after);
    return after.len;
}

static ptrdiff_t cut_bytes_after_comma(GoByteSlice bytes) {
    GoByteSlice after;
    go_bytes_cut(bytes, GO_STR(","), NULL, &after);
    return after.len;
}

static ptrdiff_t longest_piece(GoStr text) {
    ptrdiff_t longest = 0;
    for (GoStrIter it = go_str_split_iter(text, GO_STR(" ")); go_str_next(&it);)
        longest = it.str.len > longest ? it.str.len : longest;
    return longest;
}

static uint64_t build_by_runes(GoArena *arena, GoStr text) {
    GoBuilder out = go_builder_make(arena);
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it);)
        go_builder_write_rune(&out, it.rune);
    return sum_text(go_builder_str(&out));
}

static uint64_t build(GoArena *arena, GoStrSlice words) {
    GoBuilder out = go_builder_make(arena);
    for (ptrdiff_t i = 0; i < words.len; i++) {
        go_builder_write(&out, words.ptr[i]);
        go_builder_write_byte(&out, ' ');
    }
    return sum_text(go_builder_str(&out));
}

static ptrdiff_t write_words(GoStrSlice words) {
    go_buffer_reset(&buffer);
    for (ptrdiff_t i = 0; i < words.len; i++)
        go_buffer_write(&buffer, words.ptr[i]);
    return buffer.len;
}

static uint64_t write_and_read_bytes(GoStr text) {
    for (ptrdiff_t i = 0; i < text.len; i++)
        go_buffer_write_byte(&buffer, text.ptr[i]);
    uint64_t sum = 0;
    for (int byte; (byte = go_buffer_read_byte(&buffer)) >= 0;)
        sum += (uint64_t)byte;
    return sum;
}

static uint64_t write_and_read_runes(GoStr text) {
    for (GoRuneIter it = go_str_range(text); go_rune_next(&it);)
        go_buffer_write_rune(&buffer, it.rune);
    uint64_t sum = 0;
    for (int32_t rune; (rune = go_buffer_read_rune(&buffer, NULL)) >= 0;)
        sum += (uint64_t)rune;
    return sum;
}

static uint64_t write_and_read_words(GoStr text) {
    go_buffer_write(&buffer, text);
    uint64_t sum = 0;
    for (GoStr word; go_buffer_read_until(&buffer, ' ', &word);)
        sum += (uint64_t)word.len;
    return sum;
}

/* Adds a text to the buffer, and takes out the lines that are complete. */
static ptrdiff_t queue_lines(GoStr text) {
    go_buffer_write(&buffer, text);
    for (ptrdiff_t at; (at = go_str_index_byte(go_buffer_str(buffer), '\n')) >= 0;)
        go_buffer_next(&buffer, at + 1);
    return buffer.len;
}

#define WORKLOAD(name, result)                                                                     \
    static inline uint64_t name##_once(GO_UNUSED_ GoArena *arena, Subject in) {                    \
        return (uint64_t)(result);                                                                 \
    }                                                                                              \
    static BenchResult name(size_t n, size_t ops) {                                                \
        return measure(n, ops, name##_once);                                                       \
    }

WORKLOAD(split_byte, sum_pieces(go_str_split(arena, in.text, GO_STR(" "))))
WORKLOAD(split_string, sum_pieces(go_str_split(arena, in.text, GO_STR(", "))))
WORKLOAD(split_fields, sum_pieces(go_str_fields(arena, in.text)))
WORKLOAD(split_func, sum_pieces(go_str_fields_func(arena, in.text, is_gap, NULL)))
WORKLOAD(split_bytes, sum_slices(go_bytes_split(arena, as_bytes(in.text), GO_STR(" "))))
WORKLOAD(split_cut, cut_after_comma(in.text))
WORKLOAD(search_index, go_str_index(in.text, needles[in.turn % 8]))
WORKLOAD(search_rare, go_str_index(in.text, GO_STR("ERROR")))
WORKLOAD(search_last, go_str_last_index(in.text, needles[in.turn % 8]))
WORKLOAD(search_count, go_str_count(in.text, needles[in.turn % 8]))
WORKLOAD(search_count_byte, go_str_count(in.text, GO_STR("\n")))
WORKLOAD(search_byte, go_str_index_byte(in.text, "\n,=Q"[in.turn % 4]))
WORKLOAD(search_last_byte, go_str_last_index_byte(in.text, "\n,=Q"[in.turn % 4]))
WORKLOAD(search_rune, go_str_index_rune(in.text, runes[in.turn % 4]))
WORKLOAD(search_any, go_str_index_any(in.text, sets[in.turn % 4]))
WORKLOAD(search_any_wide, go_str_index_any(in.text, GO_STR("。«!")))
WORKLOAD(search_last_any, go_str_last_index_any(in.text, sets[in.turn % 4]))
WORKLOAD(search_func, go_str_index_func(in.text, is_digit, NULL))
WORKLOAD(search_prefix, go_str_has_prefix(in.text, in.words.ptr[in.words.len - 1]))
WORKLOAD(search_compare, go_str_compare(in.text, in.previous))
WORKLOAD(trim_space, go_str_trim_space(in.text).len)
WORKLOAD(trim_set, go_str_trim(in.text, GO_STR("aeiou ,.")).len)
WORKLOAD(trim_byte, go_str_trim_right(in.text, GO_STR("e")).len)
WORKLOAD(trim_bytes, go_bytes_trim_space(as_bytes(in.text)).len)
WORKLOAD(concat_two, sum_text(GO_CONCAT(arena, in.previous, in.text)))
WORKLOAD(concat_five,
         sum_text(GO_CONCAT(arena, GO_STR("<"), in.previous, GO_STR(">: "), in.text, GO_STR("\n"))))
WORKLOAD(concat_join, sum_text(go_str_join(arena, in.words, GO_STR(", "))))
WORKLOAD(concat_repeat, sum_text(go_str_repeat(arena, in.words.ptr[0], in.words.len)))
WORKLOAD(concat_builder, build(arena, in.words))
WORKLOAD(rewrite_replace,
         sum_text(go_str_replace_all(arena, in.text, GO_STR(", "), GO_STR(" and "))))
WORKLOAD(rewrite_escape, sum_text(go_replacer_replace(arena, escaper, in.text)))
WORKLOAD(rewrite_words, sum_text(go_replacer_replace(arena, translator, in.text)))
WORKLOAD(rewrite_bytes, sum_text(go_replacer_replace(arena, swapper, in.text)))
WORKLOAD(rewrite_map, sum_text(go_str_map(arena, in.text, underscore, NULL)))
WORKLOAD(rewrite_valid, sum_text(go_str_to_valid_utf8(arena, in.text, GO_STR("?"))))
WORKLOAD(io_buffer_words, write_words(in.words))
WORKLOAD(io_buffer_bytes, write_and_read_bytes(in.text))
WORKLOAD(io_buffer_lines, queue_lines(in.text))
WORKLOAD(split_after, sum_pieces(go_str_split_after(arena, in.text, GO_STR(" "))))
WORKLOAD(split_n, sum_pieces(go_str_split_n(arena, in.text, GO_STR(" "), 3)))
WORKLOAD(split_iter, longest_piece(in.text))
WORKLOAD(search_last_func, go_str_last_index_func(in.text, is_digit, NULL))
WORKLOAD(search_suffix, go_str_has_suffix(in.text, in.words.ptr[0]))
WORKLOAD(trim_func, go_str_trim_func(in.text, is_in_word, NULL).len)
WORKLOAD(trim_affixes,
         go_str_trim_suffix(go_str_trim_prefix(in.text, in.words.ptr[0]), GO_STR("e")).len)
WORKLOAD(concat_runes, build_by_runes(arena, in.text))
WORKLOAD(concat_printf,
         sum_text(go_str_printf(arena, "%td: " GO_STR_FMT, in.words.len, GO_STR_ARG(in.text))))
WORKLOAD(concat_clone, sum_text(go_str_clone(arena, in.text)))
WORKLOAD(bytes_from_string, sum_bytes(go_str_to_bytes(arena, in.text)))
WORKLOAD(bytes_to_string, sum_text(go_str_from_bytes(arena, as_bytes(in.text))))
WORKLOAD(bytes_cut, cut_bytes_after_comma(as_bytes(in.text)))
WORKLOAD(bytes_trim, go_bytes_trim(as_bytes(in.text), GO_STR("aeiou ,.")).len)
WORKLOAD(bytes_fields, sum_slices(go_bytes_fields(arena, as_bytes(in.text))))
WORKLOAD(bytes_fields_func,
         sum_slices(go_bytes_fields_func(arena, as_bytes(in.text), is_gap, NULL)))
WORKLOAD(bytes_join, sum_bytes(go_bytes_join(arena,
                                             GO_SLICE_OF(GoByteSlices, as_bytes(in.words.ptr[0]),
                                                         as_bytes(in.text)),
                                             GO_STR(" "))))
WORKLOAD(bytes_repeat, sum_bytes(go_bytes_repeat(arena, as_bytes(in.words.ptr[0]), in.words.len)))
WORKLOAD(bytes_replace,
         sum_bytes(go_bytes_replace(arena, as_bytes(in.text), GO_STR(","), GO_STR(" "), -1)))
WORKLOAD(io_buffer_runes, write_and_read_runes(in.text))
WORKLOAD(io_buffer_until, write_and_read_words(in.text))
WORKLOAD(io_write, go_str_write(sink, in.text) ? 0 : in.text.len)
WORKLOAD(valid, go_str_valid(in.text))

/* Here an operation is one pass over the whole input, which standard input is a file of. */
static BenchResult measure_input(size_t ops, uint64_t (*pass)(GoArena *arena, GoStr input)) {
    size_t size;
    const char *input = bench_input(&size);
    GoArena *arena = go_arena_new(NULL);
    uint64_t checksum = 0;
    bench_start();
    for (size_t i = 0; i < ops; i++) {
        checksum += pass(arena, go_str_view(input, (ptrdiff_t)size));
        go_arena_reset(arena);
    }
    bench_stop();
    go_arena_free(arena);
    return bench_result(ops, checksum);
}

static uint64_t sum_lines(GoScanner lines) {
    uint64_t sum = 0;
    while (go_scanner_next(&lines))
        sum += (uint64_t)lines.str.len;
    go_scanner_free(&lines);
    return sum;
}

static uint64_t scan_string_once(GO_UNUSED_ GoArena *arena, GoStr input) {
    return sum_lines(go_scanner_from_str(input));
}

static uint64_t scan_file_once(GO_UNUSED_ GoArena *arena, GO_UNUSED_ GoStr input) {
    rewind(stdin);
    return sum_lines(go_scanner_from_file(NULL, stdin));
}

static uint64_t read_file_once(GoArena *arena, GoStr input) {
    return go_str_read_file(arena, "/dev/stdin", &input) ? 0 : sum_text(input);
}

static BenchResult scan_string(GO_UNUSED_ size_t n, size_t ops) {
    return measure_input(ops, scan_string_once);
}

static BenchResult scan_file(GO_UNUSED_ size_t n, size_t ops) {
    return measure_input(ops, scan_file_once);
}

static BenchResult read_file(GO_UNUSED_ size_t n, size_t ops) {
    return measure_input(ops, read_file_once);
}

static const GoReplacer *replacer_of(GoArena *arena, const char *list) {
    return go_replacer_new(arena, go_str_split(arena, go_str(list), GO_STR("|")));
}

int main(int argc, char **argv) {
    GoArena *arena = go_arena_new(NULL);
    escaper = replacer_of(arena, "&|&amp;|<|&lt;|>|&gt;|\n|<br>|,|&#44;");
    translator = replacer_of(arena, "the|THE|server|host|time|date|été|hiver|это|то|です|だ");
    swapper = replacer_of(arena, "a|e|e|a| |_");
    sink = fopen("/dev/null", "wb");
    if (!sink)
        return 1;
        /* clang-format off */
#define BOTH(name, run) {name "/ascii", run}, {name "/mixed", run}
    static const BenchWorkload workloads[] = {
        BOTH("split/byte", split_byte),
        BOTH("split/string", split_string),
        BOTH("split/fields", split_fields),
        BOTH("split/func", split_func),
        BOTH("split/bytes", split_bytes),
        BOTH("split/cut", split_cut),
        BOTH("search/index", search_index),
        BOTH("search/rare", search_rare),
        BOTH("search/last", search_last),
        BOTH("search/count", search_count),
        BOTH("search/count_byte", search_count_byte),
        BOTH("search/byte", search_byte),
        BOTH("search/last_byte", search_last_byte),
        BOTH("search/rune", search_rune),
        BOTH("search/any", search_any),
        BOTH("search/any_wide", search_any_wide),
        BOTH("search/last_any", search_last_any),
        BOTH("search/func", search_func),
        BOTH("search/prefix", search_prefix),
        BOTH("search/compare", search_compare),
        BOTH("trim/space", trim_space),
        BOTH("trim/set", trim_set),
        BOTH("trim/byte", trim_byte),
        BOTH("trim/bytes", trim_bytes),
        BOTH("concat/two", concat_two),
        BOTH("concat/five", concat_five),
        BOTH("concat/join", concat_join),
        BOTH("concat/repeat", concat_repeat),
        BOTH("concat/builder", concat_builder),
        BOTH("rewrite/replace", rewrite_replace),
        BOTH("rewrite/escape", rewrite_escape),
        BOTH("rewrite/words", rewrite_words),
        BOTH("rewrite/bytes", rewrite_bytes),
        BOTH("rewrite/map", rewrite_map),
        BOTH("rewrite/valid", rewrite_valid),
        BOTH("io/buffer_words", io_buffer_words),
        BOTH("io/buffer_bytes", io_buffer_bytes),
        BOTH("io/buffer_lines", io_buffer_lines),
        BOTH("split/after", split_after),
        BOTH("split/n", split_n),
        BOTH("split/iter", split_iter),
        BOTH("search/last_func", search_last_func),
        BOTH("search/suffix", search_suffix),
        BOTH("trim/func", trim_func),
        BOTH("trim/affixes", trim_affixes),
        BOTH("concat/runes", concat_runes),
        BOTH("concat/printf", concat_printf),
        BOTH("concat/clone", concat_clone),
        BOTH("bytes/from_string", bytes_from_string),
        BOTH("bytes/to_string", bytes_to_string),
        BOTH("bytes/cut", bytes_cut),
        BOTH("bytes/trim", bytes_trim),
        BOTH("bytes/fields", bytes_fields),
        BOTH("bytes/fields_func", bytes_fields_func),
        BOTH("bytes/join", bytes_join),
        BOTH("bytes/repeat", bytes_repeat),
        BOTH("bytes/replace", bytes_replace),
        BOTH("io/buffer_runes", io_buffer_runes),
        BOTH("io/buffer_until", io_buffer_until),
        BOTH("io/write", io_write),
        BOTH("valid", valid),
        {"io/scan_string", scan_string},
        {"io/scan_file", scan_file},
        {"io/read_file", read_file},
        {NULL, NULL}};
    /* clang-format on */
    int status = bench_main(argc, argv, GOBITS_VERSION, workloads);
    go_arena_free(arena);
    fclose(sink);
    return status;
}
