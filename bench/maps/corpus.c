#include "corpus.h"

#include <glob.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

/* In words. The package has fewer than half as many. */
enum { LENGTH_LIMIT = 1 << 20 };

/* libc's own table maps each word to its place in corpus->words. */
static void add_word(Corpus *corpus, char *word) {
    ENTRY *entry = hsearch((ENTRY){word, NULL}, FIND);
    if (!entry) {
        char **place = &corpus->words[corpus->word_count++];
        *place = strdup(word);
        if (!*place || !(entry = hsearch((ENTRY){*place, place}, ENTER)))
            abort();
    }
    corpus->text[corpus->length++] = (uint32_t)((char **)entry->data - corpus->words);
}

static void add_file(Corpus *corpus, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(1);
    }
    char word[CORPUS_WORD_LIMIT + 1];
    while (corpus->length < LENGTH_LIMIT &&
           fscanf(file, "%" BENCH_TEXT(CORPUS_WORD_LIMIT) "s", word) == 1) {
        if (strcmp(word, "%") != 0) /* which ends a quotation */
            add_word(corpus, word);
    }
    fclose(file);
}

Corpus corpus_read(void) {
    Corpus corpus = {.words = bench_alloc(LENGTH_LIMIT * sizeof *corpus.words),
                     .text = bench_alloc(LENGTH_LIMIT * sizeof *corpus.text)};
    if (!hcreate(LENGTH_LIMIT))
        abort();
    glob_t files;
    if (glob("/usr/share/games/fortunes/*.u8", 0, NULL, &files) == 0) {
        for (size_t i = 0; i < files.gl_pathc; i++)
            add_file(&corpus, files.gl_pathv[i]);
        globfree(&files);
    }
    hdestroy();
    return corpus;
}
