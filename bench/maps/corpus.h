/* Real text: the English quotations of Debian's package `fortunes`, split at white space. */
#ifndef BENCH_MAPS_CORPUS_H
#define BENCH_MAPS_CORPUS_H

#include <stddef.h>
#include <stdint.h>

/* A longer run of characters counts as several words. */
#define CORPUS_WORD_LIMIT 127

typedef struct Corpus {
    char **words; /* the different words, in the order in which they first appear */
    size_t word_count;
    uint32_t *text; /* each word of the text in turn, as its index in `words` */
    size_t length;
} Corpus;

/* Empty if the package is not installed. */
Corpus corpus_read(void);

#endif
