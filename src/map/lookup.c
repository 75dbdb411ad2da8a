/* The lookups that the quick path cannot settle. They are rare, so one copy serves every type. */
#include "map.h"

GO_INLINE_ void *find_slowly(const GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash) {
    go_map_refuse_writer_(m);
    GoMapFound_ found = m->type->search(m, go_map_key_of_arg_(m->type, &key), hash);
    return found.tag ? go_map_item_(&m->type->val, found.val) : NULL;
}

void *go_map_find_slowly_(const GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash) {
    return find_slowly(m, key, hash);
}

void *go_map_find_custom_slowly_(const GoMapCore_ *m, GoMapKeyArg_ key, uint64_t hash) {
    return find_slowly(m, key, hash);
}
