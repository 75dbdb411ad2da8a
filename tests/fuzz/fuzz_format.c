/*
 * Any bytes as a format, with arguments of every kind. The input is a choice of arguments, and then
 * the format, which is the string argument too. Each destination must get the same text.
 */
#include <math.h>

#include "fuzz/fuzz.h"
#include "support/test_alloc.h"

#define ARGUMENTS_MOST 5

/* A width may be millions, and a format may have hundreds. This much memory ends that early. */
#define MEMORY_MOST ((size_t)1 << 18)

static void *resize_within_limit(void *ctx, void *ptr, size_t old_size, size_t size, size_t align) {
    return size > MEMORY_MOST ? NULL : go_resize_(ctx, ptr, old_size, size, align);
}

static GoFmtValue_ choose_argument(Choices *in, GoStr text) {
    static const double reals[] = {0, -1.5, 1e300, 5e-324, 100000, INFINITY, NAN};
    static const int64_t integers[] = {0, 1, -7, 12, 0x4e16, 0xd800, 1000001, INT64_MIN};
    int64_t n = integers[choose(in, COUNT_OF(integers))];
    double real = reals[choose(in, COUNT_OF(reals))];
    switch (choose(in, 10)) {
    case 0:
        return GO_FMT_VALUE_((int)n);
    case 1:
        return GO_FMT_VALUE_(n);
    case 2:
        return GO_FMT_VALUE_((uint64_t)n);
    case 3:
        return GO_FMT_VALUE_(real);
    case 4:
        return GO_FMT_VALUE_((float)(real / 1e290));
    case 5:
        return GO_FMT_VALUE_((bool)n);
    case 6:
        return GO_FMT_VALUE_(n ? "é\xe4\xb8" : NULL);
    case 7:
        return GO_FMT_VALUE_(n ? (void *)in : NULL);
    case 8:
        return GO_FMT_VALUE_(GoByteSlice_from((uint8_t *)text.ptr, text.len));
    default:
        return GO_FMT_VALUE_(text);
    }
}

/* A format whose every % is doubled prints as it was. */
static void check_escaped(GoArena *arena, GoStr text) {
    GoStr escaped = go_str_replace_all(arena, text, GO_STR("%"), GO_STR("%%"));
    assert_true(go_str_equal(GO_SPRINTF(arena, escaped), text));
}

static void check_quoted(GoArena *arena, GoStr text) {
    GoStr quoted = GO_SPRINTF(arena, "%q", text), back;
    assert_true(go_str_unquote(arena, quoted, &back, NULL) && go_str_equal(back, text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const size_t choices = 1 + 3 * ARGUMENTS_MOST;
    if (size < choices)
        return 0;
    Choices in = {data, data + choices};
    GoStr format = {(const char *)in.end, (ptrdiff_t)(size - choices)};
    GoFmtValue_ values[1 + ARGUMENTS_MOST] = {GO_FMT_FORMAT_(format)};
    ptrdiff_t count = 1 + choose(&in, ARGUMENTS_MOST + 1);
    for (ptrdiff_t i = 1; i < count; i++)
        values[i] = choose_argument(&in, format);

    TestAlloc memory;
    GoAlloc limited = {resize_within_limit, (void *)test_alloc_init(&memory)};
    GoBuffer buffer = go_buffer_from(&limited, GO_STR(""));
    GoArena *arena = go_arena_new(NULL);
    if (go_fmt_to_buffer_(&buffer, GO_OR_REPORT_, GO_FMT_PRINTF_, values, count) == 0) {
        GoStr text = go_fmt_to_str_(arena, GO_OR_PANIC_, GO_FMT_PRINTF_, values, count);
        assert_true(go_str_equal(text, go_buffer_str(buffer)));
    } else {
        assert_int_equal(buffer.len, 0);
    }
    check_escaped(arena, format);
    check_quoted(arena, format);
    go_arena_free(arena);
    go_buffer_free(&buffer);
    assert_int_equal(memory.live_blocks, 0);
    return 0;
}
