/*
 * strings-input ascii|mixed N OPS: prints *texts* of N/2 to 3N/2 bytes, each ended by a NUL. They
 * are sentences of common words: English, or a mixture of French, Russian and Japanese.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

/* Too much for the branch predictor to learn, and little enough for the second-level cache. */
#define TOTAL_BYTES (512 << 10)
#define WORDS 48

static const char *const english[WORDS] = {
    "the",     "of",      "and",     "to",      "a",       "in",         "is",     "that",
    "for",     "it",      "with",    "as",      "was",     "on",         "be",     "by",
    "this",    "from",    "which",   "request", "server",  "connection", "value",  "time",
    "people",  "between", "number",  "system",  "program", "question",   "during", "without",
    "because", "through", "message", "memory",  "returns", "different",  "should", "important",
    "London",  "March",   "2048",    "example", "change",  "follow",     "public", "information"};

static const char *const mixed[WORDS] = {
    "de",       "и",          "です",     "la",         "в",        "これは",   "à",
    "не",       "日本語の",   "été",      "что",        "ために",   "être",     "это",
    "時間が",   "déjà",       "время",    "サーバー",   "système",  "человек",  "接続を",
    "après",    "вопрос",     "しました", "problème",   "сервер",   "問題は",   "réponse",
    "работа",   "データの",   "première", "который",    "あります", "français", "сообщение",
    "東京で、", "différent",  "память",   "情報。",     "requête",  "Москва",   "プログラム",
    "2048",     "соединение", "«oui»",    "ありがとう", "👍",        "mémoire"};

/* Early words are the commoner, as in real text. */
static const char *draw_word(const char *const *words, uint64_t *seed) {
    uint64_t among = 1 + bench_random(seed) % WORDS;
    return words[bench_random(seed) % among];
}

static const char *draw_gap(uint64_t *seed) {
    uint64_t draw = bench_random(seed) % 32;
    return draw == 0 ? ".\n" : draw < 5 ? ", " : " ";
}

int main(int argc, char **argv) {
    size_t n = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    if (n == 0) {
        fprintf(stderr, "usage: %s ascii|mixed N OPS\n", argv[0]);
        return 2;
    }
    const char *const *words = strcmp(argv[1], "ascii") == 0 ? english : mixed;
    uint64_t seed = 1;
    for (size_t total = 0, len; total < TOTAL_BYTES; total += len) {
        size_t wanted = n / 2 + bench_random(&seed) % n;
        len = (size_t)printf("%s", draw_word(words, &seed));
        while (len < wanted) {
            len += (size_t)printf("%s", draw_gap(&seed));
            len += (size_t)printf("%s", draw_word(words, &seed));
        }
        putchar('\0');
    }
    return fflush(stdout) != 0;
}
