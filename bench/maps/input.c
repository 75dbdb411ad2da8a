/*
 * maps-input KIND STREAMS N OPS: prints the file that input.h describes. STREAMS says which
 * workloads it is for: inserts (no other stream), basic, further, shapes or batches.
 * Streams are first drawn as *ids*. Each kind of key is a one-to-one function of the id.
 */
#include "input.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "corpus.h"
#include "harness.h"

enum {
    ID_LIMIT = 1 << 24, /* what a word's first four letters can tell apart */
    TEXT_LIMIT = CORPUS_WORD_LIMIT + 1,
};

typedef struct Ids {
    uint32_t *at;
    size_t len;
} Ids;

static uint64_t seed = 1;

static uint32_t random_below(size_t limit) {
    return (uint32_t)((bench_random(&seed) >> 32) * limit >> 32);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t greatest(size_t a, size_t b) {
    return a > b ? a : b;
}

static Ids ids_from(size_t first, size_t len) {
    Ids ids = {bench_alloc(len * sizeof *ids.at), len};
    for (size_t i = 0; i < len; i++)
        ids.at[i] = (uint32_t)(first + i);
    return ids;
}

static Ids draw_deletes(size_t n, size_t rounds, size_t each) {
    Ids ids = ids_from(0, n * rounds);
    ids.len = 0;
    for (uint32_t *set = ids.at; set < ids.at + n * rounds; set += n) {
        for (size_t i = 0; i < each; i++) {
            size_t other = i + random_below(n - i);
            uint32_t id = set[other];
            set[other] = set[i];
            ids.at[ids.len++] = id;
        }
    }
    return ids;
}

static Ids draw_hits(size_t n, size_t len) {
    Ids ids = ids_from(0, len);
    for (size_t i = 0; i < len; i++)
        ids.at[i] = random_below(n);
    return ids;
}

static Ids draw_victims(size_t n, Ids misses) {
    Ids present = ids_from(0, n), ids = ids_from(0, misses.len);
    for (size_t i = 0; i < ids.len; i++) {
        uint32_t *victim = &present.at[random_below(n)];
        ids.at[i] = *victim;
        *victim = misses.at[i];
    }
    free(present.at);
    return ids;
}

/* The key of rank r comes up in proportion to 1/r, as words do in a text. */
static Ids draw_repeats(size_t n, size_t len) {
    Ids ids = ids_from(0, len);
    double step = log2((double)n + 1) / 0x1p32;
    for (size_t i = 0; i < len; i++)
        ids.at[i] = (uint32_t)exp2(step * (double)(bench_random(&seed) >> 32)) - 1;
    return ids;
}

static Ids draw_mixed(size_t n, size_t first_miss, size_t len) {
    Ids ids = ids_from(first_miss, len);
    for (size_t i = 0; i < len; i++) {
        if (random_below(2))
            ids.at[i] = random_below(n);
    }
    return ids;
}

static Ids draw_tallies(size_t n, size_t rounds) {
    Ids ids = ids_from(0, 2 * n * rounds);
    for (size_t round = 0; round < rounds; round++) {
        uint32_t *set = ids.at + 2 * n * round;
        for (size_t i = 0; i < 2 * n; i++) {
            size_t other = random_below(i + 1);
            set[i] = set[other];
            set[other] = (uint32_t)(round * n + (i < n ? i : random_below(n)));
        }
    }
    return ids;
}

static Corpus corpus;

/* The text from its start, and round again, without the words that are not among the first n. */
static Ids draw_text(size_t n, size_t len) {
    Ids ids = ids_from(0, len);
    for (size_t i = 0, place = 0; i < len; place = (place + 1) % corpus.length) {
        if (corpus.text[place] < n)
            ids.at[i++] = corpus.text[place];
    }
    return ids;
}

/* A permutation of the numbers of that many bits. */
static uint32_t scramble(uint32_t x, int bits) {
    uint32_t mask = UINT32_MAX >> (32 - bits);
    for (int round = 0; round < 3; round++) {
        x = (x + 1) * 0x9e3779b1U & mask;
        x ^= x >> bits / 2;
    }
    return x;
}

static uint64_t noise(uint64_t id) {
    return bench_random(&id);
}

static char *put_letters(char *out, uint64_t bits, size_t count) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    for (; count > 0; count--, bits >>= 6)
        *out++ = letters[bits & 63];
    return out;
}

/* Each writer returns the end of the key that it wrote. */
static char *write_u64(char *out, uint32_t id) {
    return mempcpy(out, &(uint64_t){noise(id)}, sizeof(uint64_t));
}

static char *write_id(char *out, uint32_t id) {
    return mempcpy(out, &(uint64_t){id}, sizeof(uint64_t));
}

static char *write_u32(char *out, uint32_t id) {
    return mempcpy(out, &(uint32_t){scramble(id, 32)}, sizeof(uint32_t));
}

static char *write_struct(char *out, uint32_t id) {
    StructKey key = {noise(id), scramble(id, 32) % 1000, id % 7};
    return mempcpy(out, &key, sizeof key);
}

/* 4 to 13 letters. */
static char *write_word(char *out, uint32_t id) {
    uint64_t bits = noise(id);
    put_letters(put_letters(out, scramble(id, 24), 4), bits, 9);
    return out + 4 + (bits >> 54) % 10;
}

/* 41 to 82 bytes that begin and end like many others. */
static char *write_long(char *out, uint32_t id) {
    static const char *const folders[] = {"img/", "archive/2024/", "static/assets/media/",
                                          "catalogue/products/by-reference/all/"};
    out = stpcpy(stpcpy(out, "https://www.example.com/"), folders[noise(id) >> 62]);
    return stpcpy(write_word(out, id), "/info.htm");
}

/* Not one-to-one: the words come round again. No set is larger than the vocabulary, though. */
static char *write_text(char *out, uint32_t id) {
    return stpcpy(out, corpus.words[id % corpus.word_count]);
}

typedef struct Kind {
    const char *name;
    char *(*write)(char *out, uint32_t id);
    bool is_text;
} Kind;

static const Kind kinds[] = {
    {"u64", write_u64, false},  {"u32", write_u32, false},  {"struct", write_struct, false},
    {"word", write_word, true}, {"long", write_long, true}, {"ids", write_id, false},
    {"text", write_text, true},
};

static _Noreturn void refuse(const char *why) {
    fprintf(stderr, "maps-input: %s\n", why);
    exit(2);
}

static size_t printed;

/* Returns where in the file the bytes went. */
static uint32_t print(const void *bytes, size_t size) {
    if (printed + size > UINT32_MAX)
        refuse("the input would pass 4 GiB");
    fwrite_unlocked(bytes, 1, size, stdout);
    printed += size;
    return (uint32_t)(printed - size);
}

static Span print_stream(const Kind *kind, Ids ids) {
    static const char zeros[64];
    char key[TEXT_LIMIT];
    Span *spans = bench_alloc(kind->is_text ? ids.len * sizeof *spans : 0);
    for (size_t i = 0; kind->is_text && i < ids.len; i++) {
        uint32_t len = (uint32_t)(kind->write(key, ids.at[i]) - key);
        key[len] = '\0';
        spans[i] = (Span){print(key, len + 1), len};
    }
    print(zeros, -printed % sizeof zeros);
    Span place = {(uint32_t)printed, (uint32_t)ids.len};
    if (kind->is_text)
        print(spans, ids.len * sizeof *spans);
    for (size_t i = 0; !kind->is_text && i < ids.len; i++)
        print(key, (size_t)(kind->write(key, ids.at[i]) - key));
    free(spans);
    return place;
}

static void print_file(const Kind *kind, const Ids *streams) {
    static char buffer[1 << 18];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    InputHeader header = {0};
    print(&header, sizeof header);
    for (int s = 0; s < STREAM_COUNT; s++)
        header.streams[s] = print_stream(kind, streams[s]);
    if (fseek(stdout, 0, SEEK_SET) != 0)
        refuse("the output must be a file");
    fwrite(&header, sizeof header, 1, stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("cannot write the input");
}

static void draw_streams(Ids *streams, const char *which, size_t n, size_t ops) {
    size_t rounds = bench_rounds(n, ops);
    streams[INSERTS] = ids_from(0, n * rounds);
    if (corpus.words) {
        streams[HITS] = streams[REPEATS] = draw_text(n, ops);
    } else if (strcmp(which, "basic") == 0) {
        streams[DELETES] = draw_deletes(n, rounds, least(n, ops));
        streams[HITS] = draw_hits(n, ops);
        streams[MISSES] = ids_from(n * rounds, ops);
        streams[VICTIMS] = draw_victims(n, streams[MISSES]);
        streams[REPEATS] = draw_repeats(n, greatest(ops, n));
    } else if (strcmp(which, "further") == 0) {
        streams[MISSES] = ids_from(n * rounds, ops);
        streams[MIXED] = draw_mixed(n, n * rounds + ops, ops);
        streams[PAIRS] = draw_hits(n, ops);
        streams[CALLED_HITS] = draw_hits(n, ops);
        streams[OVERWRITES] = draw_hits(n, ops);
        streams[OLDEST] = ids_from(0, ops);
        streams[NEWEST] = ids_from(n, ops);
    } else if (strcmp(which, "batches") == 0) {
        streams[HITS] = draw_hits(n, ops);
        streams[TALLIES] = draw_tallies(n, 1);
    } else if (strcmp(which, "shapes") == 0) {
        streams[HITS] = draw_hits(n, ops);
        streams[MISSES] = ids_from(n * rounds, ops);
        streams[OVERWRITES] = draw_hits(n, ops);
        streams[TALLIES] = draw_tallies(n, bench_rounds(2 * n, ops));
        streams[TOGGLES] = draw_hits(2 * n, ops);
        streams[OVERLAPS] = ids_from(n / 2, n * rounds);
    } else if (strcmp(which, "inserts") != 0) {
        refuse("STREAMS is inserts, basic, further, shapes or batches");
    }
}

int main(int argc, char **argv) {
    const Kind *kind = NULL;
    for (size_t i = 0; argc == 5 && i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(argv[1], kinds[i].name) == 0)
            kind = &kinds[i];
    }
    size_t n = kind ? strtoul(argv[3], NULL, 10) : 0, ops = kind ? strtoul(argv[4], NULL, 10) : 0;
    if (!n || !ops)
        refuse("usage: maps-input u64|u32|ids|struct|word|long|text STREAMS N OPS");
    if (n * bench_rounds(n, ops) + 2 * ops > ID_LIMIT)
        refuse("there are only 2^24 different keys");
    if (kind->write == write_text) {
        corpus = corpus_read();
        if (corpus.word_count < n)
            refuse("the text has too few different words: install Debian's package `fortunes`");
    }
    static Ids streams[STREAM_COUNT];
    draw_streams(streams, argv[2], n, ops);
    print_file(kind, streams);
    return 0;
}
