/*
 * What a contender's sample defines. These macros choose what the source becomes:
 *
 *     PUTS         1 or 41: a function with that many puts, in place of the six operations
 *     EXTERN       the map is declared here and defined elsewhere
 *     DEFINITION   with EXTERN: the file that defines the map, and nothing else
 */
#ifndef BENCH_COMPILE_SAMPLE_H
#define BENCH_COMPILE_SAMPLE_H

/* Works on the words, which end with NULL, and returns a checksum. */
long sample(const char *const *words);

/* Calls put(key, value) PUTS times, with keys of several lengths. */
#if defined(PUTS) && PUTS == 41
#define FOUR_PUTS(put, stem, value)                                                                \
    put(stem, value), put(stem "-min", value + 1), put(stem "-limit", value + 2),                  \
        put(stem "-default", value + 3)
#define EACH_PUT(put)                                                                              \
    put("first", 1), FOUR_PUTS(put, "age", 10), FOUR_PUTS(put, "port", 20),                        \
        FOUR_PUTS(put, "size", 30), FOUR_PUTS(put, "depth", 40), FOUR_PUTS(put, "width", 50),      \
        FOUR_PUTS(put, "height", 60), FOUR_PUTS(put, "weight", 70), FOUR_PUTS(put, "retries", 80), \
        FOUR_PUTS(put, "timeout", 90), FOUR_PUTS(put, "interval", 100)
#else
#define EACH_PUT(put) put("first", 1)
#endif

#endif
