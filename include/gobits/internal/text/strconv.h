/* The bodies and private parts of gobits/strconv.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_STRCONV_H
#define GOBITS_INTERNAL_TEXT_STRCONV_H

GO_BEGIN_C_

/* These take the slice by address: copying it into a call and out again costs more than the digits.
 */
GO_API_ bool go_append_int_(GoArena *arena, GoByteSlice *bytes, int64_t value, int base,
                            GoOnFailure_ on_failure);
GO_API_ bool go_append_uint_(GoArena *arena, GoByteSlice *bytes, uint64_t value, int base,
                             GoOnFailure_ on_failure);
GO_API_ bool go_append_float_(GoArena *arena, GoByteSlice *bytes, double value, char format,
                              int precision, int bit_size, GoOnFailure_ on_failure);

GO_FUNC_ GoByteSlice GoByteSlice_append_int(GoArena *arena, GoByteSlice bytes, int64_t value,
                                            int base) {
    go_append_int_(arena, &bytes, value, base, GO_OR_PANIC_);
    return bytes;
}

GO_FUNC_ bool GoByteSlice_try_append_int(GoArena *arena, GoByteSlice bytes, int64_t value, int base,
                                         GoByteSlice *out) {
    if (!go_append_int_(arena, &bytes, value, base, GO_OR_REPORT_))
        return false;
    *out = bytes;
    return true;
}

GO_FUNC_ GoByteSlice GoByteSlice_append_uint(GoArena *arena, GoByteSlice bytes, uint64_t value,
                                             int base) {
    go_append_uint_(arena, &bytes, value, base, GO_OR_PANIC_);
    return bytes;
}

GO_FUNC_ bool GoByteSlice_try_append_uint(GoArena *arena, GoByteSlice bytes, uint64_t value,
                                          int base, GoByteSlice *out) {
    if (!go_append_uint_(arena, &bytes, value, base, GO_OR_REPORT_))
        return false;
    *out = bytes;
    return true;
}

GO_FUNC_ GoStr go_str_itoa(GoArena *arena, int64_t value) {
    return go_str_format_int(arena, value, 10);
}

GO_FUNC_ bool go_str_try_itoa(GoArena *arena, int64_t value, GoStr *out) {
    return go_str_try_format_int(arena, value, 10, out);
}

GO_FUNC_ GoByteSlice GoByteSlice_append_float(GoArena *arena, GoByteSlice bytes, double value,
                                              char format, int precision, int bit_size) {
    go_append_float_(arena, &bytes, value, format, precision, bit_size, GO_OR_PANIC_);
    return bytes;
}

GO_FUNC_ bool GoByteSlice_try_append_float(GoArena *arena, GoByteSlice bytes, double value,
                                           char format, int precision, int bit_size,
                                           GoByteSlice *out) {
    if (!go_append_float_(arena, &bytes, value, format, precision, bit_size, GO_OR_REPORT_))
        return false;
    *out = bytes;
    return true;
}

GO_FUNC_ GoStr go_str_format_bool(bool value) {
    return value ? GO_STR("true") : GO_STR("false");
}

GO_END_C_

#endif
