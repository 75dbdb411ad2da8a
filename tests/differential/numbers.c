/* The operations of trace/numbers.go. Those of trace/formats.go come through here too. */
#include "differential/formats.h"

static void run_number(const Step *step) {
    int base = (int)step->operands.at[0], bits = (int)step->operands.at[1];
    GoStr text = step->texts[0];
    int64_t integer = -1;
    if (IS("number.float")) {
        double value = -1;
        YIELD(go_str_parse_float(text, bits, &value));
        integer = float_bits(value);
    } else if (IS("number.int")) {
        YIELD(go_str_parse_int(text, base, bits, &integer));
    } else if (IS("number.uint")) {
        YIELD(go_str_parse_uint(text, base, bits, (uint64_t *)&integer));
    } else if (IS("number.atoi")) {
        YIELD(go_str_atoi(text, &integer));
    } else if (IS("number.bool")) {
        bool value = true;
        YIELD(go_str_parse_bool(text, &value));
        integer = value;
    } else {
        run_format(step);
        return;
    }
    YIELD(integer);
}

const Group number_group = {NULL, run_number, NULL};
