/* A map as text: its statistics, then a line for each bucket. */
#include "format.h"

static void dump_chain_lengths(FILE *out, const GoMapStats *stats) {
    const char *separator = "";
    fputs("chains    ", out);
    for (int i = 0; i < GO_MAP_CHAIN_LENGTHS; i++) {
        if (!stats->chain_lengths[i])
            continue;
        fprintf(out, "%s%td of %d bucket%s%s", separator, stats->chain_lengths[i], i + 1,
                go_plural_(i + 1), i == GO_MAP_CHAIN_LENGTHS - 1 ? " or more" : "");
        separator = ", ";
    }
    fputs(*separator ? "\n" : "none yet\n", out);
}

bool go_map_stats_print(FILE *out, const GoMapStats *stats) {
    fprintf(out, "count     %td", stats->count);
    if (stats->nans)
        fprintf(out, ", of which %td NaN", stats->nans);
    fprintf(out, "\nB         %d\nload      %.2f\n", stats->B, stats->load);
    fprintf(out, "overflow  %td bucket%s linked, %td spare\n", stats->overflow_buckets,
            go_plural_(stats->overflow_buckets), stats->spare_buckets);
    if (stats->growth == GO_MAP_NOT_GROWING)
        fputs("growth    none\n", out);
    else
        fprintf(out, "growth    %s, %td of %td old chains evacuated\n",
                stats->growth == GO_MAP_DOUBLING ? "doubling" : "same size", stats->evacuated,
                stats->old_chains);
    fprintf(out, "bytes     %zu\n", stats->bytes);
    dump_chain_lengths(out, stats);
    return !ferror(out);
}

static void dump_bucket_label(FILE *out, const GoBucketIter *it) {
    char label[32] = "+";
    if (!it->depth && it->place == GO_BUCKET_NANS)
        snprintf(label, sizeof label, "NaN");
    else if (!it->depth)
        snprintf(label, sizeof label, "%s%td", it->place == GO_BUCKET_OLD ? "old " : "", it->chain);
    fprintf(out, "%8s ", label);
}

static void dump_entry(FILE *out, const GoMapType_ *type, const void *key, const void *val,
                       const GoDumpOptions *options) {
    GoItemText_ shown = options->key ? go_formatted_text_(options->key, key, options->ctx)
                                     : go_key_text_(key, type->fields, type->field_count);
    fprintf(out, "  %s", shown.text);
    if (!val)
        return;
    shown = options->val ? go_formatted_text_(options->val, val, options->ctx)
                         : go_item_text_(val, type->val.size, type->val.kinds);
    fprintf(out, ":%s", shown.text);
}

static void dump_bucket(FILE *out, const GoMapType_ *type, const GoBucketIter *it,
                        const GoDumpOptions *options) {
    dump_bucket_label(out, it);
    for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
        fprintf(out, it->key[slot] ? " %02x" : " ..", it->tophash[slot]);
    for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
        if (it->key[slot])
            dump_entry(out, type, it->key[slot], it->val[slot], options);
    fputc('\n', out);
}

bool go_map_dump_(FILE *out, const GoMapCore_ *m, const GoDumpOptions *options) {
    if (!m)
        return fputs("nil map\n", out) >= 0 && !ferror(out);
    GoDumpOptions chosen = options ? *options : (GoDumpOptions){0};
    ptrdiff_t limit = chosen.limit ? chosen.limit : GO_DUMP_LIMIT, shown = 0;
    GoMapStats stats = go_map_stats_(m);
    go_map_stats_print(out, &stats);
    for (GoBucketIter it = go_map_buckets_(m); !ferror(out) && go_bucket_next(&it); shown++) {
        if (shown == limit) {
            fprintf(out, "cut at %td bucket%s; the map has more\n", limit, go_plural_(limit));
            break;
        }
        if (!shown)
            fputs("\n   chain  tophash                  entries\n", out);
        dump_bucket(out, m->type, &it, &chosen);
    }
    return !ferror(out);
}
