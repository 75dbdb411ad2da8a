/*
 * wordfreq FILE [N]: the N commonest words of a file (10 by default, 0 for all), and the shape of
 * the map that counted them. Words are what white space separates. A FILE of - is standard input.
 */
#include <gobits.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

GO_MAP(Counts, GoStr, int64_t);

static bool commoner(Counts_entry a, Counts_entry b) {
    return a.val != b.val ? a.val > b.val : go_str_less(a.key, b.key);
}

GO_SLICE(Entries, Counts_entry);
GO_SLICE_SORT(Entries, commoner);

static void fail(const char *subject, const char *cause) {
    fprintf(stderr, "wordfreq: %s: %s\n", subject, cause);
    exit(2);
}

static GoStr read_text(GoArena *arena, const char *path) {
    GoStr text;
    int error = strcmp(path, "-") == 0 ? go_str_read_all(arena, stdin, &text)
                                       : go_str_read_file(arena, path, &text);
    if (error)
        fail(path, strerror(error));
    if (go_str_has_prefix(text, GO_STR("\xFF\xFE")) || go_str_has_prefix(text, GO_STR("\xFE\xFF")))
        fail(path, "this is UTF-16; save it as UTF-8");
    return go_str_trim_prefix(text, GO_STR("\xEF\xBB\xBF"));
}

/* Control characters and invalid bytes are escaped, so that they cannot drive a terminal. */
static void print_word(GoStr word) {
    for (GoRuneIter it = go_str_range(word); go_rune_next(&it);) {
        GoStr bytes = go_str_slice(word, it.offset, it.offset + it.width);
        bool control = it.rune < ' ' || (it.rune >= 0x7F && it.rune < 0xA0);
        if (!control && go_str_valid(bytes)) {
            go_str_write(stdout, bytes);
            continue;
        }
        for (ptrdiff_t i = 0; i < bytes.len; i++)
            printf("\\x%02x", go_str_at(bytes, i));
    }
}

int main(int argc, char **argv) {
    int64_t top = 10;
    if (argc < 2 || argc > 3 || (argc == 3 && go_str_atoi(go_str(argv[2]), &top)) || top < 0)
        fail("usage", "wordfreq FILE [N], where N is a count from 0 up");
    GoArena *arena = go_arena_new(NULL);
    GoStr text = read_text(arena, argv[1]);

    Counts counts = Counts_make(NULL, 0);
    long long words = 0;
    for (GoStrIter it = go_str_fields_iter(text); go_str_next(&it); words++)
        ++*Counts_slot(counts, it.str);

    Entries entries = Entries_make(arena, 0, Counts_len(counts));
    for (Counts_iter it = Counts_range(counts); Counts_next(&it);)
        entries = Entries_append(arena, entries, (Counts_entry){it.key, it.val});
    Entries_sort(entries);
    for (ptrdiff_t i = 0; i < entries.len && (top == 0 || i < top); i++) {
        printf("%7lld ", (long long)entries.ptr[i].val);
        print_word(entries.ptr[i].key);
        putchar('\n');
    }

    GoMapStats shape = GO_MAP_STATS(counts);
    printf("\n%lld words, %td distinct\n", words, shape.count);
    printf("map: B=%d, load %.2f, %td overflow buckets, %zu bytes, tags matched by %s\n", shape.B,
           shape.load, shape.overflow_buckets, shape.bytes, GO_MAP_MATCHING);

    go_arena_free(arena);
    Counts_free(&counts);
    if (fflush(stdout) || ferror(stdout))
        fail("standard output", strerror(errno));
    return 0;
}
