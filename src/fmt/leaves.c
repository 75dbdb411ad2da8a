/* The types that C's own have when they are printed. */
#include <gobits/internal/fmt/arguments.h>

#define LEAF(word, its_kind, T, its_name)                                                          \
    [GO_CODE_##word##_] = {.kind = GO_FMT_##its_kind##_, .size = sizeof(T), .name = its_name}

static const GoFmtType_ leaf_types[GO_CODE_LEAVES_] = {
    LEAF(BOOL, BOOL, bool, "bool"),
    LEAF(INT8, INT, int8_t, "int8"),
    LEAF(INT16, INT, int16_t, "int16"),
    LEAF(INT32, INT, int32_t, "int32"),
    LEAF(INT64, INT, int64_t, "int64"),
    [GO_CODE_INT_] = {.kind = GO_FMT_INT_, .size = sizeof(int), .name = "int", .is_c_int = true},
    LEAF(UINT8, UINT, uint8_t, "uint8"),
    LEAF(UINT16, UINT, uint16_t, "uint16"),
    LEAF(UINT32, UINT, uint32_t, "uint32"),
    LEAF(UINT64, UINT, uint64_t, "uint64"),
    LEAF(UINT, UINT, unsigned, "uint"),
    LEAF(FLOAT32, FLOAT, float, "float32"),
    LEAF(FLOAT64, FLOAT, double, "float64"),
    LEAF(STR, STRING, GoStr, "string"),
    LEAF(BUFFER, STRING, GoBuffer, "string"),
    LEAF(C_STRING, C_STRING, char *, "string"),
    LEAF(POINTER, POINTER, void *, "unsafe.Pointer"),
    LEAF(EMPTY, STRUCT, GoFmtEmpty_, "struct {}"),
};

const GoFmtType_ *go_fmt_leaves_(void) {
    return leaf_types;
}

static GoFmtValue_ byte_of_slice(const GoFmtValue_ *bytes, ptrdiff_t i) {
    return go_fmt_uchar_(((const uint8_t *)bytes->as.ptr)[i]);
}

GoFmtValue_ go_fmt_bytes_(GoByteSlice bytes) {
    static const GoFmtType_ type = {
        .kind = GO_FMT_SLICE_, .elem = &leaf_types[GO_CODE_UINT8_], .item = byte_of_slice};
    return (GoFmtValue_){&type, {.ptr = bytes.ptr}, bytes.ptr ? bytes.len : GO_FMT_NIL_};
}
