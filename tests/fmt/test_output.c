/* The destinations: long text, arguments that lie in them, and failure. */
#include <errno.h>

#include "fmt/printed.h"

TEST(a_file_gets_every_byte) {
    const char *path = "fmt_output.txt";
    FILE *file = fopen(path, "wb");
    assert_int_equal(GO_FPRINTF(file, "%s|", GO_STR("a\0b")), 0);
    assert_true(GO_TRY_FPRINTF(file, "%3000d", 7));
    assert_int_equal(fclose(file), 0);

    GoArena *arena = go_arena_new(NULL);
    GoStr text;
    assert_int_equal(go_str_read_file(arena, path, &text), 0);
    assert_int_equal(text.len, 3004);
    assert_memory_equal(text.ptr, "a\0b| ", 5);
    assert_int_equal(text.ptr[3003], '7');
    go_arena_free(arena);

    file = fopen(path, "rb");
    assert_int_not_equal(GO_FPRINTF(file, "%d", 1), 0);
    assert_false(GO_TRY_FPRINTF(file, "%d", 1));
    fclose(file);
    remove(path);
}

TEST(an_argument_may_lie_in_the_destination) {
    GoArena *arena = go_arena_new(NULL);
    GoBuffer buffer = go_buffer_from(NULL, GO_STR("%s"));
    GoBuilder builder = go_builder_make(arena);
    go_builder_write(&builder, GO_STR("%s"));
    for (int i = 0; i < 8; i++) {
        GO_FPRINTF(&buffer, "%s%s", buffer, go_buffer_cstr(buffer));
        GO_FPRINTF(&builder, "%s%s", &builder, go_builder_str(&builder));
    }
    GoStr expected = go_str_repeat(arena, GO_STR("%s"), 6561);
    assert_true(go_str_equal(go_buffer_str(buffer), expected));
    assert_true(go_str_equal(go_builder_str(&builder), expected));
    go_buffer_free(&buffer);
    go_arena_free(arena);
}

TEST(each_field_may_straddle_the_end_of_the_stack) {
    GoArena *arena = go_arena_new(NULL);
    const char *tail = "-1 1e+100 \"\\n\" 6869 U+0041 é   x";
    for (int width = 640; width < 1040; width++) {
        GoStr text = GO_SPRINTF(arena, "%*s%d %g %q %x %U %c %3s", width, "", -1, 1e100, "\n", "hi",
                                'A', 0xe9, "x");
        assert_true(go_str_equal(go_str_slice_from(text, width), go_str(tail)));
    }
    assert_int_equal(GO_SPRINTF(arena, "%.2000f", -1.7976931348623157e308).len, 2311);
    assert_int_equal(GO_SPRINTF(arena, "").len, 0);
    assert_prints("[1]", "[%s]", GO_SPRINTF(arena, "%d", 1));
    go_arena_free(arena);
}

TEST(a_copied_builder_panics) {
    GoArena *arena = go_arena_new(NULL);
    GoBuilder builder = go_builder_make(arena);
    GO_FPRINTF(&builder, "%d", 1);
    GoBuilder copy = builder;
    assert_panics(GO_PANIC_MISUSE, "strings: illegal use of non-zero Builder copied by value",
                  GO_FPRINTF(&copy, "%5000d", 1));
    go_arena_free(arena);
}

typedef struct Destinations {
    TestAlloc memory;
    GoArena *arena;
    GoBuffer buffer;
    GoBuilder builder;
    GoStr text;
} Destinations;

static uint8_t many_bytes[3000];

/* Each part makes the text outgrow its memory, in another of the places that ask for more. */
#define LONG_TEXT                                                                                  \
    "%1020d%q%x%.9000f%-20000c%40000.1T|", 1, GO_STR("\n\n"), GoByteSlice_from(many_bytes, 3000),  \
        1.5, 'x', 1

static bool print_long_text(Destinations *to, int way) {
    switch (way) {
    case 0:
        return GO_TRY_FPRINTF(&to->buffer, LONG_TEXT);
    case 1:
        return GO_TRY_FPRINTF(&to->builder, LONG_TEXT);
    case 2:
        return GO_TRY_SPRINTF(to->arena, &to->text, LONG_TEXT);
    case 3:
        catch_panic(GO_FPRINTF(&to->buffer, LONG_TEXT));
        break;
    case 4:
        catch_panic(GO_FPRINTF(&to->builder, LONG_TEXT));
        break;
    default:
        catch_panic(to->text = GO_SPRINTF(to->arena, LONG_TEXT));
    }
    assert_true(!caught_panic.happened || caught_panic.kind == GO_PANIC_OUT_OF_MEMORY);
    return !caught_panic.happened;
}

TEST(each_allocation_may_fail) {
    static Destinations to;
    for (int way = 0; way < 6; way++) {
        bool done = false;
        ptrdiff_t nth = 1;
        for (; !done; nth++) {
            const GoAlloc *alloc = test_alloc_init(&to.memory);
            to.arena = go_arena_new(alloc);
            to.buffer = go_buffer_from(alloc, GO_STR("a"));
            to.builder = go_builder_make(to.arena);
            go_builder_write(&to.builder, GO_STR("a"));
            to.text = GO_STR("");

            test_alloc_fail(&to.memory, nth, true);
            done = print_long_text(&to, way);
            assert_int_equal(to.buffer.len + go_builder_len(&to.builder) + to.text.len,
                             2 + (done ? 1020 + 6 + 6000 + 9002 + 20000 + 40000 + 1 : 0));
            go_buffer_free(&to.buffer);
            go_arena_free(to.arena);
            assert_int_equal(to.memory.live_blocks, 0);
        }
        assert_true(nth > 5);
    }
}

TEST(short_text_takes_no_memory_but_its_own) {
    TestAlloc memory;
    GoBuffer buffer = go_buffer_from(test_alloc_init(&memory), GO_STR(""));
    go_buffer_grow(&buffer, 500);
    test_alloc_fail(&memory, 1, true);
    assert_true(GO_TRY_FPRINTF(&buffer, "%400s %d %.2f", "x", 1, 2.5));
    assert_int_equal(memory.refusals, 0);
    go_buffer_free(&buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gets_every_byte),
        cmocka_unit_test(an_argument_may_lie_in_the_destination),
        cmocka_unit_test(each_field_may_straddle_the_end_of_the_stack),
        cmocka_unit_test(a_copied_builder_panics),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(short_text_takes_no_memory_but_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
