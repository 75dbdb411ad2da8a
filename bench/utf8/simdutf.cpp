// simdutf, doing what Go's functions must: counting and decoding also check the text.
#include <simdutf.h>

#include <string_view>
#include <vector>

#include "harness.h"

static std::vector<char32_t> runes;

static uint64_t valid(std::string_view text) {
    return simdutf::validate_utf8(text.data(), text.size());
}

static uint64_t count(std::string_view text) {
    return valid(text) ? simdutf::count_utf8(text.data(), text.size()) : 0;
}

// It measures first, as it must to allocate the result, but then writes to one buffer every time.
static uint64_t decode(std::string_view text) {
    size_t len = simdutf::utf32_length_from_utf8(text.data(), text.size());
    size_t written = simdutf::convert_utf8_to_utf32(text.data(), text.size(), runes.data());
    return written + runes[len / 2];
}

template <uint64_t (*operation)(std::string_view)> static BenchResult measure(size_t, size_t ops) {
    size_t size = 0;
    const char *input = static_cast<const char *>(bench_input(&size));
    std::vector<std::string_view> texts;
    for (const char *at = input; at < input + size; at += texts.back().size() + 1)
        texts.emplace_back(at);
    runes.resize(size);
    size_t rounds = bench_rounds(texts.size(), ops);
    uint64_t checksum = 0;
    bench_start();
    for (size_t round = 0; round < rounds; round++) {
        for (std::string_view text : texts)
            checksum += operation(text);
    }
    bench_stop();
    return bench_result(rounds * texts.size(), checksum);
}

int main(int argc, char **argv) {
    // clang-format off
#define EACH(name) {#name "/english", measure<name>}, {#name "/russian", measure<name>}, \
                   {#name "/chinese", measure<name>}
    // clang-format on
    static const BenchWorkload workloads[] = {
        EACH(valid), EACH(count), EACH(decode), {nullptr, nullptr}};
    return bench_main(argc, argv, SIMDUTF_VERSION, workloads);
}
