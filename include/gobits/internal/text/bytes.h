/* The bodies and private parts of gobits/bytes.h, which includes this at its end. */
#ifndef GOBITS_INTERNAL_TEXT_BYTES_H
#define GOBITS_INTERNAL_TEXT_BYTES_H

GO_BEGIN_C_

GO_FUNC_ GoByteSlice go_bytes_part(GoByteSlice bytes, GoStr view) {
    size_t lo = (uintptr_t)view.ptr - (uintptr_t)bytes.ptr;
    if (GO_LIKELY_(lo <= (size_t)bytes.len && view.len <= bytes.len - (ptrdiff_t)lo))
        return GoByteSlice_slice(bytes, (ptrdiff_t)lo, (ptrdiff_t)lo + view.len);
    if (view.len)
        go_panic_(GO_PANIC_BOUNDS, "go_bytes_part: the view is not part of the slice");
    return GoByteSlice_from(NULL, 0);
}

/* go_bytes_part(), but nil if that is empty, as Go's functions that trim the start give. */
GO_INLINE_ GoByteSlice go_bytes_part_or_nil_(GoByteSlice bytes, GoStr view) {
    return view.len ? go_bytes_part(bytes, view) : GoByteSlice_from(NULL, 0);
}

GO_FUNC_ bool go_bytes_cut(GoByteSlice bytes, GoStr sep, GoByteSlice *before, GoByteSlice *after) {
    GoStr head, tail;
    bool found = go_str_cut(go_str_view_bytes(bytes), sep, &head, &tail);
    if (before)
        *before = go_bytes_part(bytes, head);
    if (after)
        *after = found ? go_bytes_part(bytes, tail) : GoByteSlice_from(NULL, 0);
    return found;
}

GO_FUNC_ GoByteSlice go_bytes_trim_space(GoByteSlice bytes) {
    return go_bytes_part_or_nil_(bytes, go_str_trim_space(go_str_view_bytes(bytes)));
}

GO_FUNC_ GoByteSlice go_bytes_trim(GoByteSlice bytes, GoStr cutset) {
    return go_bytes_part_or_nil_(bytes, go_str_trim(go_str_view_bytes(bytes), cutset));
}

GO_FUNC_ GoByteSlice go_bytes_trim_left(GoByteSlice bytes, GoStr cutset) {
    return go_bytes_part_or_nil_(bytes, go_str_trim_left(go_str_view_bytes(bytes), cutset));
}

GO_FUNC_ GoByteSlice go_bytes_trim_right(GoByteSlice bytes, GoStr cutset) {
    return go_bytes_part(bytes, go_str_trim_right(go_str_view_bytes(bytes), cutset));
}

GO_FUNC_ GoByteSlice go_bytes_trim_prefix(GoByteSlice bytes, GoStr prefix) {
    return go_bytes_part(bytes, go_str_trim_prefix(go_str_view_bytes(bytes), prefix));
}

GO_FUNC_ GoByteSlice go_bytes_trim_suffix(GoByteSlice bytes, GoStr suffix) {
    return go_bytes_part(bytes, go_str_trim_suffix(go_str_view_bytes(bytes), suffix));
}

GO_END_C_

#endif
