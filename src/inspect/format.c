/* Shows an item by its kind. All output is printable ASCII, so no key can drive a terminal. */
#include "format.h"

#include <float.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include <gobits/utf8.h>

#define SHOWN_STRING_BYTES 40
#define SHOWN_RAW_BYTES 16

GO_PRINTF_(2, 3) static void item_printf(GoItemText_ *out, const char *format, ...) {
    size_t room = sizeof out->text - out->len;
    va_list args;
    va_start(args, format);
    int n = vsnprintf(out->text + out->len, room, format, args); /* NOLINT(*-valist.*) */
    va_end(args);
    if ((size_t)n < room) {
        out->len += (size_t)n;
        return;
    }
    out->len = sizeof out->text - 1;
    memcpy(out->text + out->len - 3, "...", sizeof "...");
}

/* As Go's strconv.QuoteToASCII, which needs no Unicode tables. */
static void item_add_string(GoItemText_ *out, GoStr s) {
    static const char escaped[] = "\a\b\t\n\v\f\r\"\\", letters[] = "abtnvfr\"\\";
    ptrdiff_t at = 0;
    item_printf(out, "\"");
    for (int width; at < s.len && at < SHOWN_STRING_BYTES; at += width) {
        uint32_t rune = (uint32_t)go_str_decode(s, at, &width);
        uint8_t byte = (uint8_t)s.ptr[at];
        const char *escape = memchr(escaped, byte, sizeof escaped - 1);
        if (escape)
            item_printf(out, "\\%c", letters[escape - escaped]);
        else if (width > 1)
            item_printf(out, rune > 0xffff ? "\\U%08" PRIx32 : "\\u%04" PRIx32, rune);
        else
            item_printf(out, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
    }
    item_printf(out, at < s.len ? "\"..." : "\"");
}

/* The usual digits if they read back as the same number, else enough that must. */
static void item_add_float(GoItemText_ *out, const void *item, size_t size) {
    union {
        float f;
        double d;
        long double ld;
    } as = {0};
    memcpy(&as, item, size < sizeof as ? size : sizeof as);
    if (size > sizeof(double)) {
        item_printf(out, "%.*Lg", LDBL_DIG, as.ld);
        return;
    }
    bool single = size == sizeof(float);
    double value = single ? (double)as.f : as.d;
    char digits[32];
    snprintf(digits, sizeof digits, "%.*g", single ? FLT_DIG : DBL_DIG, value);
    double back = single ? (double)strtof(digits, NULL) : strtod(digits, NULL);
    if (go_float_bits_(item, size).nan)
        item_printf(out, "NaN");
    else if (go_double_bits_(&back).word == go_double_bits_(&value).word)
        item_printf(out, "%s", digits);
    else
        item_printf(out, "%.*g", single ? 9 : 17, value);
}

static void item_add_word(GoItemText_ *out, const void *item, size_t size, unsigned kind) {
    uint64_t word = go_field_word_(item, size), sign = (uint64_t)1 << (8 * size - 1);
    if (kind == GO_KIND_POINTER_)
        item_printf(out, "0x%" PRIx64, word);
    else if (kind == GO_KIND_SIGNED_ && word & sign)
        item_printf(out, "-%" PRIu64, 2 * sign - word);
    else
        item_printf(out, "%" PRIu64, word);
}

static void item_add_bytes(GoItemText_ *out, const uint8_t *bytes, size_t size) {
    item_printf(out, "<");
    for (size_t i = 0; i < size && i < SHOWN_RAW_BYTES; i++)
        item_printf(out, "%02x", bytes[i]);
    item_printf(out, size > SHOWN_RAW_BYTES ? ">..." : ">");
}

static void item_add(GoItemText_ *out, const void *item, size_t size, unsigned kind) {
    bool word = kind & (GO_KIND_SIGNED_ | GO_KIND_UNSIGNED_ | GO_KIND_POINTER_);
    if (kind == GO_KIND_STR_)
        item_add_string(out, go_field_str_(item));
    else if (kind == GO_KIND_FLOAT_)
        item_add_float(out, item, size);
    else if (word && size <= sizeof(uint64_t))
        item_add_word(out, item, size, kind);
    else
        item_add_bytes(out, item, size);
}

GoItemText_ go_item_text_(const void *item, size_t size, unsigned kind) {
    GoItemText_ out = {"", 0};
    item_add(&out, item, size, kind);
    return out;
}

GoItemText_ go_key_text_(const void *key, const GoField_ *fields, size_t count) {
    if (!fields->name)
        return go_item_text_(key, fields->size, fields->kind);
    GoItemText_ out = {"", 0};
    for (size_t i = 0; i < count; i++) {
        item_printf(&out, "%s%s:", i ? " " : "{", fields[i].name);
        item_add(&out, (const char *)key + fields[i].offset, fields[i].size, fields[i].kind);
    }
    item_printf(&out, "}");
    return out;
}

GoItemText_ go_formatted_text_(GoFormatter format, const void *item, void *ctx) {
    GoItemText_ out = {"", 0};
    format(out.text, sizeof out.text, item, ctx);
    out.text[sizeof out.text - 1] = '\0';
    out.len = strlen(out.text);
    return out;
}

GoItemText_ go_byte_text_(uint8_t byte, bool visible_as_itself) {
    GoItemText_ out = {"", 0};
    item_printf(&out, visible_as_itself && byte > ' ' && byte <= '~' ? "%c" : "%02x", byte);
    return out;
}

void go_format_str(char *text, size_t size, const void *item, void *ctx) {
    (void)ctx;
    GoItemText_ quoted = go_item_text_(item, sizeof(GoStr), GO_KIND_STR_);
    snprintf(text, size, "%s", quoted.text);
}
