// The workloads for which <charconv> gives the same text as Go.
#include <charconv>

#include "numbers.h"

static char buffer[BUFFER_SIZE];

// A new string costs only the advance of a pointer through this.
static char strings[BATCH * 32], *next_string = strings;

static void drop_strings() {
    next_string = strings;
}

template <class... Arguments> static uint64_t append(Arguments... arguments) {
    char *end = std::to_chars(buffer, buffer + BUFFER_SIZE, arguments...).ptr;
    bench_escape(buffer);
    return sum_text(buffer, end - buffer);
}

static uint64_t format(int64_t value) {
    char *text = next_string;
    next_string = std::to_chars(text, strings + sizeof strings, value).ptr;
    bench_escape(text);
    return sum_text(text, next_string - text);
}

template <class T> static bool parse(const Number *number, T &value) {
    auto [stop, error] = std::from_chars(number->text, number->text + number->len, value);
    return error == std::errc() && stop == number->text + number->len;
}

static uint64_t parse_integer(const Number *number) {
    int64_t value = 0;
    return parse(number, value) ? static_cast<uint64_t>(value) : 1;
}

static uint64_t parse_real(const Number *number) {
    double value = 0;
    return parse(number, value) ? sum_real(value) : 1;
}

WORKLOAD(parse_int, parse_integer(number))
WORKLOAD(format_int, format(number->integer))
WORKLOAD(append_int, append(number->integer))
WORKLOAD(append_hex, append(number->integer, 16))
WORKLOAD(parse_float, parse_real(number))
WORKLOAD(append_e, append(number->real, std::chars_format::scientific))
WORKLOAD(append_f2, append(number->real, std::chars_format::fixed, 2))
WORKLOAD(append_e16, append(number->real, std::chars_format::scientific, 16))
WORKLOAD(append_e30, append(number->real, std::chars_format::scientific, 30))

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {
        ON_INTEGERS("parse/int", parse_int),   ON_INTEGERS("format/int", format_int),
        ON_INTEGERS("append/int", append_int), ON_INTEGERS("append/hex", append_hex),
        ON_FLOATS("parse/float", parse_float), ON_FLOATS("append/e", append_e),
        ON_FLOATS("append/f2", append_f2),     ON_FLOATS("append/e16", append_e16),
        ON_FLOATS("append/e30", append_e30),   {nullptr, nullptr}};
    return bench_main(argc, argv, "libstdc++ " BENCH_TEXT(_GLIBCXX_RELEASE), workloads);
}
