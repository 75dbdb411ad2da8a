/* `gobits growth`: the capacities of a slice that grows by single appends, from append's own code.
 */
#include <inttypes.h>

#include "cli.h"

/* Elements of no size grow at every append. */
#define MAX_ZERO_SIZE_LENGTH 10000
/* The page plots each rule's target over these capacities, which hold both thresholds. */
#define CURVE_CAPS 4096

typedef struct Growth {
    int64_t old_cap, target, cap;
    int64_t block, copied, wasted; /* bytes */
} Growth;

GO_SLICE(Growths, Growth);

static int64_t block_bytes(GoGrowth rule, int64_t bytes) {
    /* Growing bytes from nothing rounds them as this rule does, its header left out. */
    return (int64_t)go_round_size_((size_t)go_grow_cap(rule, 1, 0, (ptrdiff_t)bytes));
}

/* Stops early at Go's limit on an allocation. */
static Growths grow(const Options *o, GoGrowth rule) {
    Growths all = {0};
    for (ptrdiff_t cap = (ptrdiff_t)o->cap; cap < o->to;) {
        Growth g = {.old_cap = cap,
                    .target = o->elem_size ? go_grow_target_(rule, cap, cap + 1) : cap + 1};
        g.cap = cap = go_grow_cap_or_none_(rule, (size_t)o->elem_size, cap, cap + 1);
        if (cap < 0)
            break;
        g.block = block_bytes(rule, g.target * o->elem_size);
        g.copied = g.old_cap * o->elem_size;
        g.wasted = g.block - g.cap * o->elem_size;
        all = Growths_append(o->arena, all, g);
    }
    return all;
}

typedef struct Totals {
    int64_t allocated, copied, wasted;
} Totals;

static Totals total(const Options *o, GoGrowth rule, Growths all) {
    Totals totals = {.allocated = block_bytes(rule, o->cap * o->elem_size),
                     .wasted = -o->to * o->elem_size};
    for (ptrdiff_t i = 0; i < all.len; i++) {
        totals.allocated += all.ptr[i].block;
        totals.copied += all.ptr[i].copied;
    }
    totals.wasted += totals.allocated;
    return totals;
}

static void print_text(const Options *o, Growths all) {
    printf("rule %s, elements of %" PRId64 " bytes, appended one at a time to length %" PRId64
           "\n\n",
           rule_names[o->rule], o->elem_size, o->to);
    printf("%10s %10s %10s %7s %13s %13s %13s\n", "old cap", "target", "cap", "factor",
           "block bytes", "copied bytes", "wasted bytes");
    for (const Growth *g = all.ptr; g < all.ptr + all.len; g++) {
        char factor[16] = "-";
        if (g->old_cap)
            snprintf(factor, sizeof factor, "%.2f", (double)g->cap / (double)g->old_cap);
        printf("%10" PRId64 " %10" PRId64 " %10" PRId64 " %7s %13" PRId64 " %13" PRId64
               " %13" PRId64 "\n",
               g->old_cap, g->target, g->cap, factor, g->block, g->copied, g->wasted);
    }
    Totals totals = total(o, o->rule, all);
    printf("\nThe target is rounded up to a size class; what no element fits in is wasted.\n"
           "In all: %" PRId64 " bytes allocated, %" PRId64 " copied, and %" PRId64
           " wasted, counting old arrays and spare capacity.\n",
           totals.allocated, totals.copied, totals.wasted);
}

static json_t *rule_document(const Options *o, GoGrowth rule, Growths all) {
    json_t *caps = json_array(), *steps = json_array();
    for (const Growth *g = all.ptr; g < all.ptr + all.len; g++) {
        json_array_append_new(caps, json_integer(g->cap));
        json_array_append_new(
            steps, json_pack("{sI sI sI sI sI sI}", "old_cap", (json_int_t)g->old_cap, "target",
                             (json_int_t)g->target, "cap", (json_int_t)g->cap, "block_bytes",
                             (json_int_t)g->block, "copied_bytes", (json_int_t)g->copied,
                             "wasted_bytes", (json_int_t)g->wasted));
    }
    Totals totals = total(o, rule, all);
    return json_pack("{ss sI sI sI so so sI sI sI}", "rule", rule_names[rule], "elem_size",
                     (json_int_t)o->elem_size, "cap", (json_int_t)o->cap, "to", (json_int_t)o->to,
                     "caps", caps, "steps", steps, "allocated_bytes", (json_int_t)totals.allocated,
                     "copied_bytes", (json_int_t)totals.copied, "wasted_bytes",
                     (json_int_t)totals.wasted);
}

static bool reaches(const Options *o, Growths all) {
    return all.len && all.ptr[all.len - 1].cap >= o->to;
}

static json_t *page_document(const Options *o) {
    json_t *rules = json_array(), *targets = json_object();
    for (GoGrowth rule = 0; rule_names[rule]; rule++) {
        Growths all = grow(o, rule);
        if (reaches(o, all))
            json_array_append_new(rules, rule_document(o, rule, all));
        if (rule == GO_GROWTH_1_22_POINTERS)
            continue;
        json_t *curve = json_array();
        for (ptrdiff_t cap = 0; cap <= CURVE_CAPS; cap++)
            json_array_append_new(curve, json_integer(go_grow_target_(rule, cap, cap + 1)));
        json_object_set_new(targets, rule_names[rule], curve);
    }
    return json_pack("{ss so so}", "rule", rule_names[o->rule], "rules", rules, "targets", targets);
}

void run_growth(const Options *o) {
    if (o->cap >= o->to)
        die(STATUS_BAD_INPUT,
            "--cap: a capacity of %" PRId64 " holds all %" PRId64
            " elements, so the slice never grows; raise the final length",
            o->cap, o->to);
    if (!o->elem_size && o->to > MAX_ZERO_SIZE_LENGTH)
        die(STATUS_BAD_INPUT, "--to: elements of no size grow at every append, so the limit is %d",
            MAX_ZERO_SIZE_LENGTH);
    Growths all = grow(o, o->rule);
    if (!reaches(o, all))
        die(STATUS_BAD_INPUT,
            "--to: growing to %" PRId64 " elements of %" PRId64
            " bytes passes Go's limit of %zu bytes on a %zu-bit machine",
            o->to, o->elem_size, GO_MAX_ALLOC_, 8 * sizeof(void *));
    if (o->format == FORMAT_TEXT)
        print_text(o, all);
    else
        print_document(o->format, "growth",
                       o->format == FORMAT_HTML ? page_document(o)
                                                : rule_document(o, o->rule, all));
}
