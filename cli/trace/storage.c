#include "storage.h"

Storage block_storage(const Machine *m, Ref ref) {
    const Block *block = block_of(m, ref);
    Storage storage = {ref_plus(ref, -ref_offset(ref)), block->type, block->count, true, false};
    if (block->kind == BLOCK_VARIABLE && block->type->kind == TYPE_ARRAY) {
        storage.elem = block->type->elem;
        storage.len = block->type->len;
    } else {
        storage.single = block->kind == BLOCK_VARIABLE;
    }
    return storage;
}

/* The last field that begins at or before the offset, and has a size. */
static const Field *field_at(const Type *type, int64_t offset) {
    const Field *found = NULL;
    for (ptrdiff_t i = 0; i < type->fields.len && type->fields.ptr[i].offset <= offset; i++)
        if (type->fields.ptr[i].type->size)
            found = &type->fields.ptr[i];
    return found;
}

Storage array_storage(const Machine *m, Ref ref, const Type *elem) {
    Storage storage = block_storage(m, ref);
    while (storage.single || storage.elem->underlying != elem->underlying) {
        const Type *type = storage.elem;
        Ref start = ref_plus(storage.start, index_in(storage, ref) * type->size);
        for (const Field *field; (field = field_at(type, (int64_t)(ref - start)));) {
            start = ref_plus(start, field->offset);
            type = field->type;
        }
        /* Elements of no size cannot be told apart. */
        if (type->kind != TYPE_ARRAY || !elem->size)
            return (Storage){ref, elem, 0, false, false};
        storage = (Storage){start, type->elem, type->len, false, false};
    }
    return storage;
}

int block_id(Machine *m, Ref ref) {
    Block *block = block_of(m, ref);
    if (!block->id)
        block->id = ++m->ids;
    return block->id;
}

GoStr path_to(const Machine *m, GoArena *arena, Ref ref, const Type *type) {
    const Block *block = block_of(m, ref);
    GoBuilder path = go_builder_make(arena);
    int64_t offset = ref_offset(ref);
    const Type *at = block->type;
    if (block->kind == BLOCK_ELEMENTS && at->size) {
        go_builder_printf(&path, "[%lld]", (long long)(offset / at->size));
        offset %= at->size;
    }
    while (at->size && at->underlying != type->underlying) {
        const Field *field = field_at(at, offset);
        if (field) {
            go_builder_printf(&path, "." GO_STR_FMT, GO_STR_ARG(field->name));
            offset -= field->offset;
            at = field->type;
        } else if (at->kind == TYPE_ARRAY) {
            at = at->elem;
            go_builder_printf(&path, "[%lld]", (long long)(offset / at->size));
            offset %= at->size;
        } else {
            break;
        }
    }
    return go_builder_str(&path);
}
