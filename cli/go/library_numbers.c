/* The commonest of the packages strconv and math, which programs about strings and slices lean on.
 */
#include <math.h>

#include "native.h"

#define TEXT(i) text_argument(call, i)
#define COUNT(i) count_argument(call, i)
#define FLOAT(i) float_argument(call, i)
#define ARENA scratch_arena(call->m)

/* The second result says what is wrong, or is empty. */
static void give_error(Call *call, GoNumError error) {
    give_text(call, 1, go_str(error ? go_num_error_text(error) : ""));
}

static void parse_int(Call *call) {
    int64_t value = 0;
    give_error(call, go_str_parse_int(TEXT(0), COUNT(1), COUNT(2), &value));
    give_integer(call, 0, value);
}

static void parse_uint(Call *call) {
    uint64_t value = 0;
    give_error(call, go_str_parse_uint(TEXT(0), COUNT(1), COUNT(2), &value));
    give_integer(call, 0, (int64_t)value);
}

static void parse_float(Call *call) {
    double value = 0;
    give_error(call, go_str_parse_float(TEXT(0), COUNT(1), &value));
    give_float(call, 0, value);
}

static void parse_bool(Call *call) {
    bool value = false;
    give_error(call, go_str_parse_bool(TEXT(0), &value));
    give_integer(call, 0, value);
}

NATIVE(format_int, give_text, go_str_format_int(ARENA, integer_argument(call, 0), COUNT(1)))
NATIVE(format_uint, give_text,
       go_str_format_uint(ARENA, (uint64_t)integer_argument(call, 0), COUNT(1)))
NATIVE(format_float, give_text,
       go_str_format_float(ARENA, FLOAT(0), (char)COUNT(1), COUNT(2), COUNT(3)))

NATIVE(square_root, give_float, sqrt(FLOAT(0)))
NATIVE(power, give_float, pow(FLOAT(0), FLOAT(1)))
NATIVE(absolute, give_float, fabs(FLOAT(0)))
NATIVE(round_down, give_float, floor(FLOAT(0)))
NATIVE(round_up, give_float, ceil(FLOAT(0)))
NATIVE(round_nearest, give_float, round(FLOAT(0)))
NATIVE(round_to_zero, give_float, trunc(FLOAT(0)))
NATIVE(modulus, give_float, fmod(FLOAT(0), FLOAT(1)))

/* clang-format off */
const Member number_members[] = {
    {"strconv.parseInt", "func(s string, base, bits int) (int64, string)", parse_int},
    {"strconv.parseUint", "func(s string, base, bits int) (uint64, string)", parse_uint},
    {"strconv.parseFloat", "func(s string, bits int) (float64, string)", parse_float},
    {"strconv.parseBool", "func(s string) (bool, string)", parse_bool},
    {"strconv.failure",
     "func(name, s, why string) error {\n"
     "    if why == `` { return nil }\n"
     "    return errors.New(fmt.Sprintf(`strconv.%s: parsing %q: %s`, name, s, why))\n"
     "}", NULL},
    {"strconv.Atoi",
     "func(s string) (int, error) {\n"
     "    n, why := strconv.parseInt(s, 10, 64)\n"
     "    return int(n), strconv.failure(`Atoi`, s, why)\n"
     "}", NULL},
    {"strconv.ParseInt",
     "func(s string, base, bits int) (int64, error) {\n"
     "    n, why := strconv.parseInt(s, base, bits)\n"
     "    return n, strconv.failure(`ParseInt`, s, why)\n"
     "}", NULL},
    {"strconv.ParseUint",
     "func(s string, base, bits int) (uint64, error) {\n"
     "    n, why := strconv.parseUint(s, base, bits)\n"
     "    return n, strconv.failure(`ParseUint`, s, why)\n"
     "}", NULL},
    {"strconv.ParseFloat",
     "func(s string, bits int) (float64, error) {\n"
     "    x, why := strconv.parseFloat(s, bits)\n"
     "    return x, strconv.failure(`ParseFloat`, s, why)\n"
     "}", NULL},
    {"strconv.ParseBool",
     "func(s string) (bool, error) {\n"
     "    b, why := strconv.parseBool(s)\n"
     "    return b, strconv.failure(`ParseBool`, s, why)\n"
     "}", NULL},
    {"strconv.Itoa", "func(n int) string { return strconv.FormatInt(int64(n), 10) }", NULL},
    {"strconv.FormatInt", "func(n int64, base int) string", format_int},
    {"strconv.FormatUint", "func(n uint64, base int) string", format_uint},
    {"strconv.FormatFloat",
     "func(x float64, format byte, precision, bits int) string", format_float},
    {"strconv.FormatBool", "func(b bool) string { return fmt.Sprint(b) }", NULL},
    {"strconv.Quote", "func(s string) string { return fmt.Sprintf(`%q`, s) }", NULL},
    {"strconv.QuoteToASCII", "func(s string) string { return fmt.Sprintf(`%+q`, s) }", NULL},
    {"strconv.QuoteRune", "func(r rune) string { return fmt.Sprintf(`%q`, r) }", NULL},

    {"math.Sqrt", "func(x float64) float64", square_root},
    {"math.Abs", "func(x float64) float64", absolute},
    {"math.Floor", "func(x float64) float64", round_down},
    {"math.Ceil", "func(x float64) float64", round_up},
    {"math.Round", "func(x float64) float64", round_nearest},
    {"math.Trunc", "func(x float64) float64", round_to_zero},
    {"math.Pow", "func(x, y float64) float64", power},
    {"math.Mod", "func(x, y float64) float64", modulus},
    {"math.Min", "func(x, y float64) float64 { return min(x, y) }", NULL},
    {"math.Max", "func(x, y float64) float64 { return max(x, y) }", NULL},
    {"math.NaN", "func() float64 { zero := 0.0; return zero / zero }", NULL},
    {"math.Inf",
     "func(sign int) float64 { zero := 0.0; return (float64(sign) + 0.5) / zero }", NULL},
    {"math.IsNaN", "func(x float64) bool { return x != x }", NULL},
    {"math.IsInf",
     "func(x float64, sign int) bool {\n"
     "    return x == math.Inf(sign) || sign == 0 && x == math.Inf(-1)\n"
     "}", NULL},
    {"math.Pi", "3.141592653589793238462643383279502884197169399375105820974944592", NULL},
    {"math.E", "2.718281828459045235360287471352662497757247093699959574966967627", NULL},
    {"math.MaxInt", "1<<63 - 1", NULL},
    {"math.MinInt", "-1 << 63", NULL},
    {"math.MaxUint", "1<<64 - 1", NULL},
    {"math.MaxInt8", "1<<7 - 1", NULL},
    {"math.MinInt8", "-1 << 7", NULL},
    {"math.MaxUint8", "1<<8 - 1", NULL},
    {"math.MaxInt16", "1<<15 - 1", NULL},
    {"math.MinInt16", "-1 << 15", NULL},
    {"math.MaxUint16", "1<<16 - 1", NULL},
    {"math.MaxInt32", "1<<31 - 1", NULL},
    {"math.MinInt32", "-1 << 31", NULL},
    {"math.MaxUint32", "1<<32 - 1", NULL},
    {"math.MaxInt64", "1<<63 - 1", NULL},
    {"math.MinInt64", "-1 << 63", NULL},
    {"math.MaxUint64", "1<<64 - 1", NULL},
    {"math.MaxFloat32", "0x1.fffffep127", NULL},
    {"math.MaxFloat64", "0x1.fffffffffffffp1023", NULL},
    {"math.SmallestNonzeroFloat64", "0x1p-1074", NULL},
    {NULL, NULL, NULL}};
/* clang-format on */
