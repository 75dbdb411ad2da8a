/* The packages strings, unicode and unicode/utf8, and a little of bytes. */
#include "native.h"

#define TEXT(i) text_argument(call, i)
#define TEXT_END(i) text_end_argument(call, i)
#define RUNE(i) rune_argument(call, i)
#define COUNT(i) count_argument(call, i)
#define ARENA scratch_arena(call->m)

/* As in Go, a part of the first argument shares its bytes. */
static String part_of_first(const Call *call, GoStr part) {
    const String *whole = argument(call, 0);
    uintptr_t offset = (uintptr_t)part.ptr - (uintptr_t)text_at(call->m, whole).ptr;
    if (!part.len || offset >= (uint64_t)whole->len)
        return new_string(call->m, part);
    return (String){ref_plus(whole->ref, (int64_t)offset), part.len};
}

static void give_part(Call *call, int i, GoStr part) {
    *(String *)result(call, i) = part_of_first(call, part);
}

/* Go gives back the string itself if there is nothing to change. */
static void give_changed(Call *call, int i, GoStr text) {
    spend(call->m, text.len / 4);
    give_part(call, i, go_str_equal(text, TEXT(0)) ? TEXT(0) : text);
}

static void give_parts(Call *call, int i, GoStrSlice parts) {
    Machine *m = call->m;
    spend(m, 2 * parts.len);
    Slice slice = make_slice(m, m->program->string_type, parts.len, parts.len);
    String *strings = data_at(m, slice.ref);
    for (ptrdiff_t n = 0; n < parts.len; n++)
        strings[n] = part_of_first(call, parts.ptr[n]);
    *(Slice *)result(call, i) = slice;
}

/* Each rune of the text may be looked for in all of the set. */
static GoStr cutset(const Call *call) {
    spend(call->m, (int64_t)TEXT(0).len * TEXT(1).len / 256);
    return TEXT(1);
}

static bool passes(int32_t rune, void *ctx) {
    const Call *call = ctx;
    uint8_t answer = 0;
    call_closure(call->m, *(Ref *)argument(call, 1), &rune, &answer);
    return answer;
}

static int32_t mapped(int32_t rune, void *ctx) {
    const Call *call = ctx;
    int32_t answer = 0;
    call_closure(call->m, *(Ref *)argument(call, 0), &rune, &answer);
    return answer;
}

static GoStrSlice strings_argument(const Call *call, int i) {
    const Slice *slice = argument(call, i);
    spend(call->m, 2 * slice->len);
    GoStrSlice strings = GoStrSlice_make(ARENA, (ptrdiff_t)slice->len, (ptrdiff_t)slice->len);
    for (ptrdiff_t n = 0; n < strings.len; n++)
        strings.ptr[n] = text_at(call->m, (String *)data_at(call->m, slice->ref) + n);
    return strings;
}

static GoStr repeated(const Call *call) {
    GoStr text = TEXT(0);
    if (COUNT(1) > 0 && (int64_t)text.len * COUNT(1) >= INT32_MAX)
        exceed_memory(call->m);
    return go_str_repeat(ARENA, text, COUNT(1));
}

static GoStr replaced_by_pairs(const Call *call) {
    GoStrSlice pairs = strings_argument(call, 1);
    for (ptrdiff_t i = 0; i < pairs.len; i += 2)
        spend(call->m, (int64_t)(TEXT(0).len / 16 + STEP_WORK) * (pairs.ptr[i].len + 1));
    return go_replacer_replace(ARENA, go_replacer_new(ARENA, pairs), TEXT(0));
}

NATIVE(index_of, give_integer, go_str_index(TEXT(0), TEXT(1)))
NATIVE(last_index, give_integer, go_str_last_index(TEXT(0), TEXT(1)))
NATIVE(index_byte, give_integer, go_str_index_byte(TEXT(0), RUNE(1)))
NATIVE(last_index_byte, give_integer, go_str_last_index_byte(TEXT(0), RUNE(1)))
NATIVE(index_rune, give_integer, go_str_index_rune(TEXT(0), RUNE(1)))
NATIVE(index_any, give_integer, go_str_index_any(TEXT(0), cutset(call)))
NATIVE(last_index_any, give_integer, go_str_last_index_any(TEXT(0), cutset(call)))
NATIVE(index_func, give_integer, go_str_index_func(TEXT_END(0), passes, call))
NATIVE(last_index_func, give_integer, go_str_last_index_func(TEXT_END(0), passes, call))
NATIVE(contains, give_integer, go_str_contains(TEXT(0), TEXT(1)))
NATIVE(count, give_integer, go_str_count(TEXT(0), TEXT(1)))
NATIVE(compare, give_integer, go_str_compare(TEXT(0), TEXT(1)))
NATIVE(equal_fold, give_integer, go_str_equal_fold(TEXT(0), TEXT(1)))
NATIVE(has_prefix, give_integer, go_str_has_prefix(TEXT_END(0), TEXT(1)))
NATIVE(has_suffix, give_integer, go_str_has_suffix(TEXT_END(0), TEXT(1)))
NATIVE(trim, give_part, go_str_trim(TEXT(0), cutset(call)))
NATIVE(trim_left, give_part, go_str_trim_left(TEXT(0), cutset(call)))
NATIVE(trim_right, give_part, go_str_trim_right(TEXT(0), cutset(call)))
NATIVE(trim_space, give_part, go_str_trim_space(TEXT(0)))
NATIVE(trim_prefix, give_part, go_str_trim_prefix(TEXT_END(0), TEXT(1)))
NATIVE(trim_suffix, give_part, go_str_trim_suffix(TEXT_END(0), TEXT(1)))
NATIVE(trim_func, give_part, go_str_trim_func(TEXT_END(0), passes, call))
NATIVE(trim_left_func, give_part, go_str_trim_left_func(TEXT_END(0), passes, call))
NATIVE(trim_right_func, give_part, go_str_trim_right_func(TEXT_END(0), passes, call))
NATIVE(split, give_parts, go_str_split_n(ARENA, TEXT(0), TEXT(1), COUNT(2)))
NATIVE(split_after, give_parts, go_str_split_after_n(ARENA, TEXT(0), TEXT(1), COUNT(2)))
NATIVE(fields, give_parts, go_str_fields(ARENA, TEXT(0)))
NATIVE(fields_func, give_parts, go_str_fields_func(ARENA, TEXT(0), passes, call))
NATIVE(lines, give_parts, go_str_lines(ARENA, TEXT(0)))
NATIVE(join, give_text, go_str_join(ARENA, strings_argument(call, 0), TEXT(1)))
NATIVE(repeat, give_changed, repeated(call))
NATIVE(replace, give_changed, go_str_replace(ARENA, TEXT(0), TEXT(1), TEXT(2), COUNT(3)))
NATIVE(replace_pairs, give_changed, replaced_by_pairs(call))
NATIVE(map_runes, give_text, go_str_map(ARENA, TEXT(1), mapped, call))
NATIVE(to_upper, give_changed, go_str_to_upper(ARENA, TEXT(0)))
NATIVE(to_lower, give_changed, go_str_to_lower(ARENA, TEXT(0)))
NATIVE(to_title, give_changed, go_str_to_title(ARENA, TEXT(0)))
NATIVE(to_valid, give_changed, go_str_to_valid_utf8(ARENA, TEXT(0), TEXT(1)))
NATIVE(clone_text, give_text, TEXT(0))

NATIVE(is_letter, give_integer, go_rune_is_letter(RUNE(0)))
NATIVE(is_digit, give_integer, go_rune_is_digit(RUNE(0)))
NATIVE(is_number, give_integer, go_rune_is_number(RUNE(0)))
NATIVE(is_space, give_integer, go_rune_is_space(RUNE(0)))
NATIVE(is_upper, give_integer, go_rune_is_upper(RUNE(0)))
NATIVE(is_lower, give_integer, go_rune_is_lower(RUNE(0)))
NATIVE(is_punct, give_integer, go_rune_is_punct(RUNE(0)))
NATIVE(is_symbol, give_integer, go_rune_is_symbol(RUNE(0)))
NATIVE(is_mark, give_integer, go_rune_is_mark(RUNE(0)))
NATIVE(is_control, give_integer, go_rune_is_control(RUNE(0)))
NATIVE(is_graphic, give_integer, go_rune_is_graphic(RUNE(0)))
NATIVE(is_print, give_integer, go_rune_is_print(RUNE(0)))
NATIVE(rune_to_upper, give_integer, go_rune_to_upper(RUNE(0)))
NATIVE(rune_to_lower, give_integer, go_rune_to_lower(RUNE(0)))
NATIVE(rune_to_title, give_integer, go_rune_to_title(RUNE(0)))

NATIVE(rune_count, give_integer, go_str_rune_count(TEXT(0)))
NATIVE(rune_len, give_integer, go_rune_len(RUNE(0)))
NATIVE(rune_start, give_integer, go_rune_start(RUNE(0)))
NATIVE(rune_valid, give_integer, go_rune_valid(RUNE(0)))
NATIVE(valid, give_integer, go_str_valid(TEXT(0)))
NATIVE(full_rune, give_integer, go_str_full_rune(TEXT_END(0)))

static void decode(Call *call) {
    int width = 0;
    give_integer(call, 0, TEXT_END(0).len ? go_str_decode(TEXT_END(0), 0, &width) : GO_RUNE_ERROR);
    give_integer(call, 1, width);
}

static void decode_last(Call *call) {
    int width = 0;
    give_integer(call, 0, go_str_decode_last(TEXT_END(0), &width));
    give_integer(call, 1, width);
}

/* clang-format off */
const Member strings_members[] = {
    {"strings.Index", "func(s, sub string) int", index_of},
    {"strings.LastIndex", "func(s, sub string) int", last_index},
    {"strings.IndexAny", "func(s, sub string) int", index_any},
    {"strings.LastIndexAny", "func(s, sub string) int", last_index_any},
    {"strings.IndexByte", "func(s string, b byte) int", index_byte},
    {"strings.LastIndexByte", "func(s string, b byte) int", last_index_byte},
    {"strings.IndexRune", "func(s string, r rune) int", index_rune},
    {"strings.IndexFunc", "func(s string, f func(rune) bool) int", index_func},
    {"strings.LastIndexFunc", "func(s string, f func(rune) bool) int", last_index_func},
    {"strings.Count", "func(s, sub string) int", count},
    {"strings.Compare", "func(s, sub string) int", compare},
    {"strings.Contains", "func(s, sub string) bool", contains},
    {"strings.ContainsAny",
     "func(s, sub string) bool { return strings.IndexAny(s, sub) >= 0 }", NULL},
    {"strings.ContainsRune",
     "func(s string, r rune) bool { return strings.IndexRune(s, r) >= 0 }", NULL},
    {"strings.ContainsFunc",
     "func(s string, f func(rune) bool) bool { return strings.IndexFunc(s, f) >= 0 }", NULL},
    {"strings.EqualFold", "func(s, sub string) bool", equal_fold},
    {"strings.HasPrefix", "func(s, sub string) bool", has_prefix},
    {"strings.HasSuffix", "func(s, sub string) bool", has_suffix},
    {"strings.Trim", "func(s, cut string) string", trim},
    {"strings.TrimLeft", "func(s, cut string) string", trim_left},
    {"strings.TrimRight", "func(s, cut string) string", trim_right},
    {"strings.TrimPrefix", "func(s, cut string) string", trim_prefix},
    {"strings.TrimSuffix", "func(s, cut string) string", trim_suffix},
    {"strings.TrimSpace", "func(s string) string", trim_space},
    {"strings.TrimFunc", "func(s string, f func(rune) bool) string", trim_func},
    {"strings.TrimLeftFunc", "func(s string, f func(rune) bool) string", trim_left_func},
    {"strings.TrimRightFunc", "func(s string, f func(rune) bool) string", trim_right_func},
    {"strings.Cut",
     "func(s, sep string) (string, string, bool) {\n"
     "    at := strings.Index(s, sep)\n"
     "    if at < 0 { return s, ``, false }\n"
     "    return s[:at], s[at+len(sep):], true\n"
     "}", NULL},
    {"strings.CutPrefix",
     "func(s, cut string) (string, bool) {\n"
     "    return strings.TrimPrefix(s, cut), strings.HasPrefix(s, cut)\n"
     "}", NULL},
    {"strings.CutSuffix",
     "func(s, cut string) (string, bool) {\n"
     "    return strings.TrimSuffix(s, cut), strings.HasSuffix(s, cut)\n"
     "}", NULL},
    {"strings.split", "func(s, sep string, n int) []string", split},
    {"strings.splitAfter", "func(s, sep string, n int) []string", split_after},
    {"strings.Split", "func(s, sep string) []string { return strings.split(s, sep, -1) }", NULL},
    {"strings.SplitAfter",
     "func(s, sep string) []string { return strings.splitAfter(s, sep, -1) }", NULL},
    {"strings.SplitN",
     "func(s, sep string, n int) []string {\n"
     "    if n == 0 { return nil }\n"
     "    return strings.split(s, sep, n)\n"
     "}", NULL},
    {"strings.SplitAfterN",
     "func(s, sep string, n int) []string {\n"
     "    if n == 0 { return nil }\n"
     "    return strings.splitAfter(s, sep, n)\n"
     "}", NULL},
    {"strings.Fields", "func(s string) []string", fields},
    {"strings.FieldsFunc", "func(s string, f func(rune) bool) []string", fields_func},
    {"strings.lines", "func(s string) []string", lines},
    {"strings.Lines",
     "func(s string) func(func(string) bool) { return slices.Values(strings.lines(s)) }", NULL},
    {"strings.FieldsSeq",
     "func(s string) func(func(string) bool) { return slices.Values(strings.Fields(s)) }", NULL},
    {"strings.SplitSeq",
     "func(s, sep string) func(func(string) bool) {\n"
     "    return slices.Values(strings.Split(s, sep))\n"
     "}", NULL},
    {"strings.Join", "func(parts []string, sep string) string", join},
    {"strings.Repeat", "func(s string, count int) string", repeat},
    {"strings.Replace", "func(s, from, to string, n int) string", replace},
    {"strings.ReplaceAll",
     "func(s, from, to string) string { return strings.Replace(s, from, to, -1) }", NULL},
    {"strings.Map", "func(f func(rune) rune, s string) string", map_runes},
    {"strings.ToUpper", "func(s string) string", to_upper},
    {"strings.ToLower", "func(s string) string", to_lower},
    {"strings.ToTitle", "func(s string) string", to_title},
    {"strings.Title",
     "func(s string) string {\n"
     "    within := false\n"
     "    return strings.Map(func(r rune) rune {\n"
     "        begins := !within\n"
     "        within = r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) ||\n"
     "            r > 127 && !unicode.IsSpace(r)\n"
     "        if begins { return unicode.ToTitle(r) }\n"
     "        return r\n"
     "    }, s)\n"
     "}", NULL},
    {"strings.ToValidUTF8", "func(s, cut string) string", to_valid},
    {"strings.Clone", "func(s string) string", clone_text},

    {"strings.replacePairs", "func(s string, pairs []string) string", replace_pairs},
    {"strings.NewReplacer",
     "func(pairs ...string) *strings.Replacer {\n"
     "    strings.replacePairs(``, pairs)\n"
     "    return &strings.Replacer{slices.Clone(pairs)}\n"
     "}", NULL},
    {"strings.Replacer", "type struct{ pairs []string }", NULL},
    {"strings.Replacer.Replace",
     "func(r *strings.Replacer, s string) string {\n"
     "    return strings.replacePairs(s, r.pairs)\n"
     "}", NULL},

    {"strings.Builder", "type struct{ addr *strings.Builder; buf []byte }", NULL},
    {"strings.Builder.WriteString",
     "func(b *strings.Builder, s string) (int, error) {\n"
     "    if b.addr != nil && b.addr != b {\n"
     "        panic(`strings: illegal use of non-zero Builder copied by value`)\n"
     "    }\n"
     "    b.addr, b.buf = b, append(b.buf, s...)\n"
     "    return len(s), nil\n"
     "}", NULL},
    {"strings.Builder.Write",
     "func(b *strings.Builder, p []byte) (int, error) { return b.WriteString(string(p)) }", NULL},
    {"strings.Builder.WriteRune",
     "func(b *strings.Builder, r rune) (int, error) { return b.WriteString(string(r)) }", NULL},
    {"strings.Builder.WriteByte",
     "func(b *strings.Builder, c byte) error {\n"
     "    b.WriteString(``); b.buf = append(b.buf, c); return nil\n"
     "}", NULL},
    {"strings.Builder.Grow",
     "func(b *strings.Builder, n int) {\n"
     "    b.WriteString(``)\n"
     "    if n < 0 { panic(`strings.Builder.Grow: negative count`) }\n"
     "    if n > cap(b.buf)-len(b.buf) {\n"
     "        b.buf = append(slices.Grow([]byte(nil), 2*cap(b.buf)+n), b.buf...)\n"
     "    }\n"
     "}", NULL},
    {"strings.Builder.String", "func(b *strings.Builder) string { return string(b.buf) }", NULL},
    {"strings.Builder.Len", "func(b *strings.Builder) int { return len(b.buf) }", NULL},
    {"strings.Builder.Cap", "func(b *strings.Builder) int { return cap(b.buf) }", NULL},
    {"strings.Builder.Reset", "func(b *strings.Builder) { *b = strings.Builder{} }", NULL},

    {"bytes.Index", "func(s, sub []byte) int", index_of},
    {"bytes.LastIndex", "func(s, sub []byte) int", last_index},
    {"bytes.Count", "func(s, sub []byte) int", count},
    {"bytes.Compare", "func(s, sub []byte) int", compare},
    {"bytes.Contains", "func(s, sub []byte) bool", contains},
    {"bytes.HasPrefix", "func(s, sub []byte) bool", has_prefix},
    {"bytes.HasSuffix", "func(s, sub []byte) bool", has_suffix},
    {"bytes.IndexByte", "func(s []byte, b byte) int", index_byte},
    {"bytes.Equal", "func(s, t []byte) bool { return bytes.Compare(s, t) == 0 }", NULL},
    {"bytes.Buffer", "type struct{ buf []byte }", NULL},
    {"bytes.Buffer.WriteString",
     "func(b *bytes.Buffer, s string) (int, error) {\n"
     "    b.buf = append(b.buf, s...)\n"
     "    return len(s), nil\n"
     "}", NULL},
    {"bytes.Buffer.Write",
     "func(b *bytes.Buffer, p []byte) (int, error) { return b.WriteString(string(p)) }", NULL},
    {"bytes.Buffer.WriteRune",
     "func(b *bytes.Buffer, r rune) (int, error) { return b.WriteString(string(r)) }", NULL},
    {"bytes.Buffer.WriteByte",
     "func(b *bytes.Buffer, c byte) error { b.buf = append(b.buf, c); return nil }", NULL},
    {"bytes.Buffer.String", "func(b *bytes.Buffer) string { return string(b.buf) }", NULL},
    {"bytes.Buffer.Len", "func(b *bytes.Buffer) int { return len(b.buf) }", NULL},
    {"bytes.Buffer.Reset", "func(b *bytes.Buffer) { b.buf = b.buf[:0] }", NULL},

    {"unicode.IsLetter", "func(r rune) bool", is_letter},
    {"unicode.IsDigit", "func(r rune) bool", is_digit},
    {"unicode.IsNumber", "func(r rune) bool", is_number},
    {"unicode.IsSpace", "func(r rune) bool", is_space},
    {"unicode.IsUpper", "func(r rune) bool", is_upper},
    {"unicode.IsLower", "func(r rune) bool", is_lower},
    {"unicode.IsPunct", "func(r rune) bool", is_punct},
    {"unicode.IsSymbol", "func(r rune) bool", is_symbol},
    {"unicode.IsMark", "func(r rune) bool", is_mark},
    {"unicode.IsControl", "func(r rune) bool", is_control},
    {"unicode.IsGraphic", "func(r rune) bool", is_graphic},
    {"unicode.IsPrint", "func(r rune) bool", is_print},
    {"unicode.ToUpper", "func(r rune) rune", rune_to_upper},
    {"unicode.ToLower", "func(r rune) rune", rune_to_lower},
    {"unicode.ToTitle", "func(r rune) rune", rune_to_title},
    {"unicode.MaxASCII", "'\\x7f'", NULL},
    {"unicode.MaxRune", "utf8.MaxRune", NULL},
    {"unicode.ReplacementChar", "utf8.RuneError", NULL},

    {"utf8.RuneError", "'\\uFFFD'", NULL},
    {"utf8.MaxRune", "'\\U0010FFFF'", NULL},
    {"utf8.RuneSelf", "0x80", NULL},
    {"utf8.UTFMax", "4", NULL},
    {"utf8.RuneCountInString", "func(s string) int", rune_count},
    {"utf8.RuneCount", "func(p []byte) int", rune_count},
    {"utf8.RuneLen", "func(r rune) int", rune_len},
    {"utf8.RuneStart", "func(b byte) bool", rune_start},
    {"utf8.ValidRune", "func(r rune) bool", rune_valid},
    {"utf8.ValidString", "func(s string) bool", valid},
    {"utf8.Valid", "func(p []byte) bool", valid},
    {"utf8.FullRuneInString", "func(s string) bool", full_rune},
    {"utf8.FullRune", "func(p []byte) bool", full_rune},
    {"utf8.DecodeRuneInString", "func(s string) (rune, int)", decode},
    {"utf8.DecodeRune", "func(p []byte) (rune, int)", decode},
    {"utf8.DecodeLastRuneInString", "func(s string) (rune, int)", decode_last},
    {"utf8.DecodeLastRune", "func(p []byte) (rune, int)", decode_last},
    {"utf8.EncodeRune",
     "func(p []byte, r rune) int { s := string(r); _ = p[len(s)-1]; return copy(p, s) }", NULL},
    {"utf8.AppendRune", "func(p []byte, r rune) []byte { return append(p, string(r)...) }", NULL},
    {NULL, NULL, NULL}};
/* clang-format on */
