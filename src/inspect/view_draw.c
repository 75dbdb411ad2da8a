/*
 * The picture of views. Those that overlap, directly or through others, are a *group*, and each
 * group is one table. A *column* is an element, or a byte if the group disagrees on what those are.
 *
 *     a and b share storage
 *       index  0 1 2 3 4
 *       value  1 2 3 4 5
 *       a      = = = = =  len 5, cap 5; append reallocates
 *       b        = = + .  len 2, cap 4; append overwrites a[3]
 */
#include "format.h"
#include "view.h"

#include <gobits/utf8.h>

#define DRAW_WHOLE_COLUMNS 32
#define DRAW_CONTEXT_COLUMNS 2

typedef struct ViewGroup {
    FILE *out;
    const GoView *views[GO_DRAW_MAX];
    int count, name_width;
    uintptr_t start, end;
    size_t column_size;
    bool in_bytes;
} ViewGroup;

typedef enum ViewRow { VIEW_ROW_INDEX, VIEW_ROW_VALUE, VIEW_ROW_BAR } ViewRow;

static int shown_width(const char *text) {
    return (int)go_str_rune_count(go_str(text));
}

static void group_measure(ViewGroup *group) {
    const GoView *first = group->views[0];
    group->name_width = shown_width("index");
    for (int i = 0; i < group->count; i++) {
        const GoView *view = group->views[i];
        if (shown_width(view->name) > group->name_width)
            group->name_width = shown_width(view->name);
        if (view->elem_size != first->elem_size ||
            (view->elem_size && (go_view_address_(view, 0) - group->start) % view->elem_size))
            group->in_bytes = true;
    }
    group->column_size = group->in_bytes ? 1 : first->elem_size;
}

/* Fills in the group of views[first], in the caller's order, and marks its members as drawn. */
static void group_gather(ViewGroup *group, const GoView *views, ptrdiff_t count, ptrdiff_t first,
                         bool *drawn) {
    bool member[GO_DRAW_MAX] = {false};
    member[first] = true;
    GoView span = views[first];
    span.cap *= (ptrdiff_t)span.elem_size;
    span.elem_size = 1;
    for (ptrdiff_t i = first + 1; i < count; i++) {
        if (member[i] || !go_view_shares(span, views[i]))
            continue;
        member[i] = true;
        uintptr_t end = go_view_address_(&span, span.cap);
        if (go_view_address_(&views[i], views[i].cap) > end)
            end = go_view_address_(&views[i], views[i].cap);
        if (go_view_address_(&views[i], 0) < go_view_address_(&span, 0))
            span.ptr = views[i].ptr;
        span.cap = (ptrdiff_t)(end - go_view_address_(&span, 0));
        i = first; /* the wider span may reach views that were passed over */
    }
    group->start = go_view_address_(&span, 0);
    group->end = go_view_address_(&span, span.cap);
    for (ptrdiff_t i = first; i < count; i++) {
        drawn[i] |= member[i];
        if (member[i])
            group->views[group->count++] = &views[i];
    }
    group_measure(group);
}

/* The address of the first column to show from `at` on, which is `end` if there is none. */
static uintptr_t group_next_column(const ViewGroup *group, uintptr_t at) {
    if (group->end - group->start <= DRAW_WHOLE_COLUMNS * group->column_size)
        return at;
    uintptr_t next = group->end, context = DRAW_CONTEXT_COLUMNS * group->column_size;
    for (int i = 0; i < group->count; i++) {
        const GoView *view = group->views[i];
        const ptrdiff_t edges[] = {0, view->len, view->cap};
        for (int e = 0; e < 3; e++) {
            uintptr_t edge = go_view_address_(view, edges[e]);
            if (at < edge + context && edge <= at + context)
                return at;
            if (edge > at && edge - context < next)
                next = edge - context;
        }
    }
    return next;
}

static bool view_covers(const GoView *view, ptrdiff_t n, uintptr_t at) {
    return go_view_address_(view, 0) <= at && at < go_view_address_(view, n);
}

/* Spare capacity is not read: that of a vec is not initialised. */
static GoItemText_ group_value(const ViewGroup *group, uintptr_t at) {
    for (int i = 0; i < group->count; i++) {
        const GoView *view = group->views[i];
        if (!view_covers(view, view->len, at))
            continue;
        const uint8_t *item = (const uint8_t *)view->ptr + (at - go_view_address_(view, 0));
        if (view->format && !group->in_bytes)
            return go_formatted_text_(view->format, item, view->ctx);
        if (group->in_bytes || (view->kind_ == GO_KIND_TEXT_ && view->elem_size == 1))
            return go_byte_text_(*item, !group->in_bytes);
        return go_item_text_(item, view->elem_size, view->kind_);
    }
    return (GoItemText_){"_", 1};
}

static char view_mark(const GoView *view, uintptr_t at) {
    if (!view_covers(view, view->cap, at))
        return ' ';
    if (view_covers(view, view->len, at))
        return '=';
    return view_covers(view, view->len + 1, at) ? '+' : '.';
}

static void draw_cell(const ViewGroup *group, ViewRow row, const GoView *view, uintptr_t at) {
    char index[24];
    int width =
        snprintf(index, sizeof index, "%zu", (size_t)(at - group->start) / group->column_size);
    GoItemText_ value = group_value(group, at);
    if (shown_width(value.text) > width)
        width = shown_width(value.text);
    if (row != VIEW_ROW_BAR) {
        const char *text = row == VIEW_ROW_INDEX ? index : value.text;
        fprintf(group->out, " %*s%s", width - shown_width(text), "", text);
        return;
    }
    fputc(' ', group->out);
    while (width--)
        fputc(view_mark(view, at), group->out);
}

static void draw_row(const ViewGroup *group, const char *label, ViewRow row, const GoView *view) {
    fprintf(group->out, "  %s%*s ", label, group->name_width - shown_width(label), "");
    for (uintptr_t at = group->start; at < group->end; at += group->column_size) {
        uintptr_t next = group_next_column(group, at);
        if (next != at)
            fputs(row != VIEW_ROW_BAR || view_covers(view, view->cap, at) ? " ~" : "  ",
                  group->out);
        at = next;
        draw_cell(group, row, view, at);
    }
}

static void draw_header(const ViewGroup *group, const GoView *view) {
    FILE *out = group->out;
    fprintf(out, "len %td", view->len);
    if (view->fixed) {
        fputc('\n', out);
        return;
    }
    fprintf(out, ", cap %td; append", view->cap);
    int victims = 0;
    for (int i = 0; i < group->count; i++) {
        const GoView *other = group->views[i];
        ptrdiff_t lo, hi;
        if (!other->name || !go_view_overwrites(*view, 1, *other, &lo, &hi))
            continue;
        fprintf(out, "%s %s[%td", victims++ ? "," : " overwrites", other->name, lo);
        fprintf(out, hi - lo > 1 ? ":%td]" : "]", hi);
    }
    fputs(victims ? "\n" : view->len < view->cap ? " fits\n" : " reallocates\n", out);
}

static void draw_title(const ViewGroup *group) {
    int named = 0, listed = 0;
    for (int i = 0; i < group->count; i++)
        named += group->views[i]->name != NULL;
    for (int i = 0; i < group->count; i++) {
        if (!group->views[i]->name)
            continue;
        const char *separator = !listed ? "" : listed == named - 1 ? " and " : ", ";
        fprintf(group->out, "%s%s", separator, group->views[i]->name);
        listed++;
    }
    if (named)
        fputs(named > 1 ? " share storage\n" : " shares with none\n", group->out);
}

static void draw_group(const ViewGroup *group) {
    const GoView *first = group->views[0];
    if (group->start == group->end) {
        if (first->name) {
            fprintf(group->out, "%s is %s: ", first->name,
                    first->ptr || first->fixed ? "empty" : "nil");
            draw_header(group, first);
        }
        return;
    }
    draw_title(group);
    draw_row(group, group->in_bytes ? "byte" : "index", VIEW_ROW_INDEX, NULL);
    fputc('\n', group->out);
    draw_row(group, "value", VIEW_ROW_VALUE, NULL);
    fputc('\n', group->out);
    for (int i = 0; i < group->count; i++) {
        const GoView *view = group->views[i];
        if (!view->name)
            continue;
        draw_row(group, view->name, VIEW_ROW_BAR, view);
        fputs("  ", group->out);
        draw_header(group, view);
    }
}

bool go_draw_views(FILE *out, const GoView *views, ptrdiff_t count) {
    if (count < 0 || count > GO_DRAW_MAX)
        go_panic_(GO_PANIC_SIZE, "cannot draw %td views: the limit is %d", count, GO_DRAW_MAX);
    bool drawn[GO_DRAW_MAX] = {false};
    for (ptrdiff_t i = 0; i < count; i++) {
        if (drawn[i])
            continue;
        ViewGroup group = {.out = out};
        group_gather(&group, views, count, i, drawn);
        draw_group(&group);
    }
    return !ferror(out);
}
