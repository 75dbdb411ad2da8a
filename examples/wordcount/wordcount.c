/*
 * wordcount FILE [THREADS]: counts the words of a UTF-8 file on several threads (4 by default), all
 * writing to one sync map, and prints them commonest first. Words are what white space separates.
 */
#include <gobits.h>
#include <gobits/sync_map.h>

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_THREADS 256

GO_MAP(Counts, GoStr, long long);
GO_SYNC_MAP(SharedCounts, Counts);

static bool comes_first(Counts_entry a, Counts_entry b) {
    return a.val > b.val || (a.val == b.val && go_str_less(a.key, b.key));
}

GO_SLICE(Ranking, Counts_entry);
GO_SLICE_SORT(Ranking, comes_first);

typedef struct Worker {
    pthread_t thread;
    SharedCounts counts;
    GoStr text;
} Worker;

/* It runs under the word's lock. A new word's count starts as zero. */
static bool add_one(long long *count, bool loaded, void *ctx) {
    (void)loaded, (void)ctx;
    ++*count;
    return true;
}

static void *count_words(void *argument) {
    const Worker *worker = argument;
    for (GoStrIter word = go_str_fields_iter(worker->text); go_str_next(&word);)
        SharedCounts_update(worker->counts, word.str, add_one, NULL);
    return NULL;
}

/* Takes one of `shares` from the front of the text, and the rest of any word that this cuts. */
static GoStr take_share(GoStr *text, int64_t shares) {
    ptrdiff_t end = (ptrdiff_t)(text->len / shares);
    ptrdiff_t more = go_str_index_any(go_str_slice(*text, end, text->len), GO_STR(" \t\r\n"));
    end = more < 0 ? text->len : end + more;
    GoStr share = go_str_slice(*text, 0, end);
    *text = go_str_slice(*text, end, text->len);
    return share;
}

static void check(int error, const char *subject) {
    if (error) {
        fprintf(stderr, "wordcount: %s: %s\n", subject, strerror(error));
        exit(2);
    }
}

static void count_in_parallel(SharedCounts counts, GoStr text, int64_t threads) {
    Worker workers[MAX_THREADS];
    for (int64_t i = 0; i < threads; i++) {
        workers[i].counts = counts;
        workers[i].text = take_share(&text, threads - i);
        check(pthread_create(&workers[i].thread, NULL, count_words, &workers[i]), "a new thread");
    }
    for (int64_t i = 0; i < threads; i++)
        check(pthread_join(workers[i].thread, NULL), "joining a thread");
}

/* Control characters could drive a terminal, so they are shown as U+FFFD, as invalid bytes are. */
static int32_t harmless(int32_t rune, void *ctx) {
    (void)ctx;
    return rune < ' ' || (rune >= 0x7F && rune < 0xA0) ? GO_RUNE_ERROR : rune;
}

int main(int argc, char **argv) {
    int64_t threads = 4;
    if (argc < 2 || argc > 3 || (argc == 3 && go_str_atoi(go_str(argv[2]), &threads)) ||
        threads < 1 || threads > MAX_THREADS) {
        fprintf(stderr, "usage: wordcount FILE [THREADS], with 1 to %d threads\n", MAX_THREADS);
        return 2;
    }
    GoArena *arena = go_arena_new(NULL);
    GoStr text;
    check(go_str_read_file(arena, argv[1], &text), argv[1]);
    if (go_str_has_prefix(text, GO_STR("\xFF\xFE")) ||
        go_str_has_prefix(text, GO_STR("\xFE\xFF"))) {
        fprintf(stderr, "wordcount: %s: this is UTF-16; save it as UTF-8\n", argv[1]);
        exit(2);
    }

    SharedCounts counts = SharedCounts_make(NULL);
    count_in_parallel(counts, go_str_trim_prefix(text, GO_STR("\xEF\xBB\xBF")), threads);

    /* The loop copies the words to the arena, so they outlive the map. */
    Ranking ranking = Ranking_make(arena, 0, SharedCounts_len(counts));
    for (SharedCounts_iter it = SharedCounts_range(arena, counts); SharedCounts_next(&it);)
        ranking = Ranking_append(arena, ranking, (Counts_entry){it.key, it.val});
    SharedCounts_free(&counts);

    Ranking_sort(ranking);
    for (ptrdiff_t i = 0; i < ranking.len; i++) {
        printf("%7lld ", ranking.ptr[i].val);
        go_str_write(stdout, go_str_map(arena, ranking.ptr[i].key, harmless, NULL));
        putchar('\n');
    }
    check(fflush(stdout) || ferror(stdout) ? errno : 0, "standard output");
    go_arena_free(arena);
    return 0;
}
