/*
 * Prints a value by its kind. A verb applies to each item of a value that has items, so that a
 * wrong one is shown for each. `depth` is 0 for an argument, and 1 for its items.
 */
#include <gobits/internal/slice/untyped.h>

#include "printer.h"

static void print_value(Printer *p, const GoFmtValue_ *value, int32_t verb, int depth);

static void print_word(Printer *p, GoStr word) {
    ptrdiff_t start = p->len;
    go_printer_write_(p, word);
    printer_end_field(p, start, true);
}

static void print_type_name(Printer *p, const GoFmtType_ *type) {
    for (; !type->name; type = type->elem) {
        if (type->kind == GO_FMT_POINTER_) {
            printer_byte(p, '*');
            continue;
        }
        go_printer_write_(p, type->kind == GO_FMT_MAP_ ? GO_STR("map[") : GO_STR("["));
        if (type->kind == GO_FMT_MAP_) {
            print_type_name(p, type->key);
        } else if (type->kind == GO_FMT_ARRAY_) {
            FmtSpec spec = p->spec;
            p->spec = (FmtSpec){.precision = NO_PRECISION};
            go_print_integer_(p, type->size, false, 'd');
            p->spec = spec;
        }
        printer_byte(p, ']');
    }
    go_printer_write_(p, go_str(type->name));
}

void go_print_type_(Printer *p, const GoFmtValue_ *value) {
    print_type_name(p, value->type);
}

/* As in %!d(string=x). Go prints the value there as an argument, whatever its depth. */
static void print_wrong_verb(Printer *p, const GoFmtValue_ *value, int32_t verb) {
    PRINT_LITERAL(p, "%!");
    printer_rune(p, verb);
    printer_byte(p, '(');
    if (value->type) {
        go_print_type_(p, value);
        printer_byte(p, '=');
        p->spec.in_fault = true;
        print_value(p, value, 'v', 0);
        p->spec.in_fault = false;
    } else {
        PRINT_LITERAL(p, "<nil>");
    }
    printer_byte(p, ')');
}

/* A C string with a precision need not be terminated: no byte past that many runes is read. */
static GoStr c_string_within(const char *s, int precision, bool counts_bytes) {
    if (precision == NO_PRECISION)
        return go_str(s);
    ptrdiff_t len = 0;
    for (; precision && s[len]; precision--) {
        GoStr rune = {s + len, 1};
        while (!counts_bytes && !go_str_full_rune(rune) && rune.ptr[rune.len])
            rune.len++;
        int width;
        go_utf8_decode_(rune, 0, &width);
        len += width;
    }
    return go_str_view_unchecked_(s, len);
}

static uint64_t shown_address(const GoFmtValue_ *value) {
    if (value->type->kind == GO_FMT_POINTER_ ? !value->as.ptr : value->len == GO_FMT_NIL_)
        return 0;
    return value->type->address ? value->type->address(value) : (uintptr_t)value->as.ptr;
}

static bool print_address_of(Printer *p, const GoFmtValue_ *value, int32_t verb) {
    uint64_t address = shown_address(value);
    if (verb == 'v' && p->spec.syntax) {
        printer_byte(p, '(');
        go_print_type_(p, value);
        PRINT_LITERAL(p, ")(");
        if (address)
            go_print_address_(p, address, true);
        else
            PRINT_LITERAL(p, "nil");
        printer_byte(p, ')');
    } else if (verb == 'v' && !address) {
        print_word(p, GO_STR("<nil>"));
    } else if (verb == 'v' || verb == 'p') {
        go_print_address_(p, address, !p->spec.sharp);
    } else {
        return (verb == 'b' || verb == 'o' || verb == 'd' || verb == 'x' || verb == 'X') &&
               go_print_integer_(p, address, false, verb);
    }
    return true;
}

/* An argument that points to something with items prints as that, after an &. */
static bool print_pointer(Printer *p, const GoFmtValue_ *value, int32_t verb, int depth) {
    if (depth == 0 && value->as.ptr && value->type->item) {
        GoFmtValue_ target = value->type->item(value, 0);
        if (target.type && target.type->kind >= GO_FMT_STRUCT_) {
            printer_byte(p, '&');
            print_value(p, &target, verb, 1);
            return true;
        }
    }
    return print_address_of(p, value, verb);
}

/* Go's order of map keys, in which NaN is first. */
static int compare_values(const GoFmtValue_ *a, const GoFmtValue_ *b) {
#define ORDER_OF(x, y) (((x) > (y)) - ((x) < (y)))
    const uint64_t sign = UINT64_C(1) << 63;
    switch (a->type->kind) {
    case GO_FMT_INT_:
        return ORDER_OF(a->as.bits ^ sign, b->as.bits ^ sign);
    case GO_FMT_FLOAT_: {
        int a_is_number = (a->as.bits & ~sign) <= UINT64_C(0x7ff) << 52;
        int b_is_number = (b->as.bits & ~sign) <= UINT64_C(0x7ff) << 52;
        return a_is_number && b_is_number ? ORDER_OF(a->as.real, b->as.real)
                                          : a_is_number - b_is_number;
    }
    case GO_FMT_STRING_:
        return go_str_compare(go_str_view_unchecked_(a->as.ptr, a->len),
                              go_str_view_unchecked_(b->as.ptr, b->len));
    case GO_FMT_C_STRING_:
        return strcmp(a->as.ptr, b->as.ptr);
    case GO_FMT_POINTER_:
        return ORDER_OF(shown_address(a), shown_address(b));
    default:
        return ORDER_OF(a->as.bits, b->as.bits);
    }
#undef ORDER_OF
}

/* An entry begins with its key. Nil is first, and structs and arrays go by their items. */
static int compare_keys(const void *first, const void *second, void *unused) {
    const GoFmtValue_ *a = first, *b = second;
    if (!a->type || !b->type)
        return !b->type - !a->type;
    if (a->type->kind < GO_FMT_STRUCT_)
        return compare_values(a, b);
    int order = 0;
    for (ptrdiff_t i = 0; i < a->len && !order; i++) {
        GoFmtValue_ x = a->type->item(a, i), y = b->type->item(b, i);
        order = compare_keys(&x, &y, unused);
    }
    return order;
}

static void print_between_items(Printer *p, ptrdiff_t i) {
    if (i)
        go_printer_write_(p, p->spec.syntax ? GO_STR(", ") : GO_STR(" "));
}

/* Room for one thing of this size for each of the value's items, of which it has some. */
static void *room_for_items(Printer *p, const GoFmtValue_ *value, size_t each, size_t *size) {
    *size = (size_t)value->len <= SIZE_MAX / each ? (size_t)value->len * each : SIZE_MAX;
    return p->failed ? NULL : go_printer_resize_(p, NULL, 0, *size);
}

static void print_entries(Printer *p, const GoFmtValue_ *map, int32_t verb, int depth) {
    size_t size;
    GoFmtEntry_ *entries = room_for_items(p, map, sizeof *entries, &size);
    if (!entries)
        return;
    map->type->entries(map, entries);
    if (!map->type->keeps_order)
        go_sort_by_(entries, map->len, sizeof *entries, compare_keys, NULL);
    for (ptrdiff_t i = 0; i < map->len && !p->failed; i++) {
        print_between_items(p, i);
        print_value(p, &entries[i].key, verb, depth + 1);
        printer_byte(p, ':');
        print_value(p, &entries[i].val, verb, depth + 1);
    }
    go_printer_resize_(p, entries, size, 0);
}

static void print_items(Printer *p, const GoFmtValue_ *whole, int32_t verb, int depth) {
    const GoFmtType_ *type = whole->type;
    bool named = type->kind == GO_FMT_STRUCT_ && (p->spec.names || p->spec.syntax);
    for (ptrdiff_t i = 0; i < whole->len && !p->failed; i++) {
        print_between_items(p, i);
        if (named) {
            go_printer_write_(p, go_str(type->field_name(whole, i)));
            printer_byte(p, ':');
        }
        GoFmtValue_ item = type->item(whole, i);
        print_value(p, &item, verb, depth + 1);
    }
}

static bool is_verb_of_strings(int32_t verb) {
    return verb == 's' || verb == 'q' || verb == 'x' || verb == 'X';
}

static bool holds_bytes(const GoFmtType_ *type) {
    return (type->kind == GO_FMT_SLICE_ || type->kind == GO_FMT_ARRAY_) && type->elem &&
           type->elem->kind == GO_FMT_UINT_ && type->elem->size == 1;
}

static void print_bytes_as_string(Printer *p, const GoFmtValue_ *value, int32_t verb) {
    char few[256];
    size_t size = value->len > 0 ? (size_t)value->len : 0;
    char *bytes = size <= sizeof few ? few : room_for_items(p, value, 1, &size);
    if (!bytes)
        return;
    for (ptrdiff_t i = 0; i < value->len; i++)
        bytes[i] = (char)value->type->item(value, i).as.bits;
    go_print_string_(p, go_str_view_unchecked_(size ? bytes : "", (ptrdiff_t)size), verb);
    if (bytes != few)
        go_printer_resize_(p, bytes, size, 0);
}

/* Go's %#v has its own word for an argument of this one type. */
static bool is_byte_slice(const GoFmtType_ *type) {
    return type->name ? strcmp(type->name, "[]uint8") == 0
                      : type->kind == GO_FMT_SLICE_ && holds_bytes(type) &&
                            strcmp(type->elem->name, "uint8") == 0;
}

static void print_whole(Printer *p, const GoFmtValue_ *whole, int32_t verb, int depth) {
    const GoFmtType_ *type = whole->type;
    if (depth >= GO_FMT_DEPTH_MAX_) {
        PRINT_LITERAL(p, "%!v(TOODEEP)");
        return;
    }
    if (holds_bytes(type) && is_verb_of_strings(verb)) {
        print_bytes_as_string(p, whole, verb);
        return;
    }
    if (p->spec.syntax) {
        if (depth == 0 && is_byte_slice(type))
            PRINT_LITERAL(p, "[]byte");
        else
            go_print_type_(p, whole);
        if (whole->len == GO_FMT_NIL_) {
            PRINT_LITERAL(p, "(nil)");
            return;
        }
    } else if (type->kind == GO_FMT_MAP_) {
        PRINT_LITERAL(p, "map");
    }
    bool braces = p->spec.syntax || type->kind == GO_FMT_STRUCT_;
    printer_byte(p, braces ? '{' : '[');
    if (type->kind != GO_FMT_MAP_)
        print_items(p, whole, verb, depth);
    else if (whole->len > 0)
        print_entries(p, whole, verb, depth);
    printer_byte(p, braces ? '}' : ']');
}

/* Returns false if the verb does not suit. */
GO_INLINE_ bool print_by_kind(Printer *p, const GoFmtValue_ *value, int32_t verb, int depth) {
    const GoFmtType_ *type = value->type;
    switch (type->kind) {
    case GO_FMT_INT_:
    case GO_FMT_UINT_:
        if (verb != 't' || !type->is_c_int || value->as.bits > 1)
            return go_print_integer_(p, value->as.bits, type->kind == GO_FMT_INT_, verb);
        break;
    case GO_FMT_BOOL_:
        if (verb != 't' && verb != 'v')
            return false;
        break;
    case GO_FMT_FLOAT_:
        return go_print_float_(p, value->as.real, type->size, verb);
    case GO_FMT_STRING_:
        return go_print_string_(p, go_str_view_unchecked_(value->as.ptr, value->len), verb);
    case GO_FMT_C_STRING_:
        return go_print_string_(
            p, c_string_within(value->as.ptr, p->spec.precision, verb == 'x' || verb == 'X'), verb);
    case GO_FMT_POINTER_:
        return print_pointer(p, value, verb, depth);
    default:
        print_whole(p, value, verb, depth);
        return true;
    }
    print_word(p, value->as.bits ? GO_STR("true") : GO_STR("false"));
    return true;
}

static void print_value(Printer *p, const GoFmtValue_ *value, int32_t verb, int depth) {
    if (!value->type)
        PRINT_LITERAL(p, "<nil>");
    else if (value->type->string && !p->spec.syntax && !p->spec.in_fault &&
             (verb == 'v' || is_verb_of_strings(verb)))
        go_print_string_(p, value->type->string(value), verb);
    else if (!print_by_kind(p, value, verb, depth))
        print_wrong_verb(p, value, verb);
}

/* The verbs that apply to an argument as a whole. Returns false if it does not suit. */
static bool print_about(Printer *p, const GoFmtValue_ *value, int32_t verb) {
    if (!value->type) {
        if (verb == 'T' || verb == 'v')
            print_word(p, GO_STR("<nil>"));
        return verb == 'T' || verb == 'v';
    }
    if (verb == 'T') {
        ptrdiff_t start = p->len;
        go_print_type_(p, value);
        go_printer_cut_(p, start);
        printer_end_field(p, start, true);
        return true;
    }
    GoFmtKind_ kind = value->type->kind;
    return verb == 'p' &&
           (kind == GO_FMT_POINTER_ || kind == GO_FMT_C_STRING_ || kind >= GO_FMT_SLICE_) &&
           print_address_of(p, value, verb);
}

void go_print_argument_(Printer *p, const GoFmtValue_ *value, int32_t verb) {
    if (value->type && verb != 'T' && verb != 'p' && verb != 'w')
        print_value(p, value, verb, 0);
    else if (!print_about(p, value, verb))
        print_wrong_verb(p, value, verb);
}
