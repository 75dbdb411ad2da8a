/*
 * utf8-input LANGUAGE N OPS: prints *texts* of N/2 to 3N/2 bytes, each ended by a NUL. They are
 * random words in the script of English, Russian or Chinese, with punctuation and a few numbers.
 */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "harness.h"

/* Too much for the branch predictor to learn, and little enough for the second-level cache. */
#define TOTAL_BYTES (256 << 10)

typedef struct Language {
    const char *name, *space, *comma, *stop;
    unsigned first_letter, letters, to_capital;
} Language;

static const Language languages[] = {{"english", " ", ", ", ".\n", 'a', 26, 0x20},
                                     {"russian", " ", ", ", ".\n", 0x430, 32, 0x20},
                                     {"chinese", "", "，", "。\n", 0x4E00, 20000, 0}};

static int print_word(const Language *language, uint64_t *seed) {
    uint64_t draw = bench_random(seed) % 32;
    int len = draw == 31 ? printf("%u", (unsigned)(bench_random(seed) % 3000)) : 0;
    for (uint64_t i = 0, count = len ? 0 : 1 + bench_random(seed) % 8; i < count; i++) {
        uint64_t letter = language->first_letter + bench_random(seed) % language->letters;
        len += printf("%lc",
                      (wint_t)(i == 0 && draw % 8 == 7 ? letter - language->to_capital : letter));
    }
    return len + printf("%s", draw == 0  ? language->stop
                              : draw < 5 ? language->comma
                                         : language->space);
}

int main(int argc, char **argv) {
    size_t n = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    const Language *language = NULL;
    for (size_t i = 0; n && i < sizeof languages / sizeof languages[0]; i++)
        language = strcmp(argv[1], languages[i].name) == 0 ? &languages[i] : language;
    if (!language || !setlocale(LC_CTYPE, "C.UTF-8")) {
        fprintf(stderr, "usage: %s english|russian|chinese N OPS (needs the locale C.UTF-8)\n",
                argv[0]);
        return 2;
    }
    uint64_t seed = 1;
    for (size_t total = 0, len; total < TOTAL_BYTES; total += len) {
        size_t wanted = n / 2 + bench_random(&seed) % n;
        len = 0;
        do
            len += (size_t)print_word(language, &seed);
        while (len < wanted);
        putchar('\0');
    }
    return fflush(stdout) != 0;
}
