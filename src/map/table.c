/*
 * The memory of tables. A small table is one allocation: its buckets, and then its heads. A large
 * one is two, so that the allocator may double each where it lies. Then growth touches only the new
 * half, and leaves no old array to free.
 */
#include "../memory/traits.h"
#include "../platform/sanitizer.h"
#include "map.h"

/* Bytes of buckets from which a table is two allocations. No allocator of ours extends less. */
#define TABLE_SPLIT_BYTES ((size_t)128 << 10)
/* From this many chains, buckets start on a cache line. Below it, plain malloc is worth more. */
#define TABLE_ALIGNED_CHAINS 64

static bool table_is_split(const GoMapType_ *type, size_t chains) {
    return chains * go_map_bucket_size_(type) >= TABLE_SPLIT_BYTES;
}

static size_t table_align(const GoMapType_ *type, size_t chains) {
    size_t least = chains >= TABLE_ALIGNED_CHAINS ? GO_CACHE_LINE_ : GO_MAP_HEADER_ALIGN_;
    return type->align > least ? type->align : least;
}

static GoMapTable_ table_in(const GoMapType_ *type, char *memory, size_t chains) {
    return (GoMapTable_){chains - 1, (void *)(memory + chains * go_map_bucket_size_(type)), memory};
}

/*
 * Gets one array of a split table. `*old` is the same array of the table before, or NULL. If the
 * allocator extends that, `*old` follows it to its new address.
 */
static void *table_array_new(GoMapCore_ *m, void **old, size_t old_size, size_t size,
                             size_t align) {
    bool extend = *old && go_alloc_grows_without_copying_(m->alloc, old_size);
    void *array = go_map_resize_dense_(m, extend ? *old : NULL, extend ? old_size : 0, size, align);
    if (array && extend)
        *old = array;
    return array;
}

/* `old` is the split table of half the size, or has no arrays. */
GO_COLD_ GO_OUTLINE_ bool table_split_new(GoMapCore_ *m, GoMapTable_ *old, size_t chains,
                                          GoMapTable_ *table) {
    size_t align = table_align(m->type, chains);
    size_t buckets_size = chains * go_map_bucket_size_(m->type);
    size_t heads_size = chains * sizeof(GoMapHead_);
    void *old_buckets = old->buckets, *old_heads = old->heads, *heads = NULL;
    void *buckets = table_array_new(m, &old_buckets, buckets_size / 2, buckets_size, align);
    if (buckets)
        heads = table_array_new(m, &old_heads, heads_size / 2, heads_size, align);
    /* An array that was extended shrinks where it is, and cannot fail to. */
    if (buckets && !heads)
        go_resize_dense_(m->alloc, buckets, buckets_size,
                         buckets == old_buckets ? buckets_size / 2 : 0, align);
    old->buckets = old_buckets;
    old->heads = old_heads;
    *table = (GoMapTable_){chains - 1, heads, buckets};
    return heads != NULL;
}

bool go_map_table_new_(GoMapCore_ *m, size_t chains, GoMapTable_ *table) {
    if (table_is_split(m->type, chains))
        return table_split_new(m, &(GoMapTable_){0, NULL, NULL}, chains, table);
    char *memory =
        go_map_allocate_(m, go_map_table_bytes_(m->type, chains), table_align(m->type, chains));
    if (memory)
        *table = table_in(m->type, memory, chains);
    return memory != NULL;
}

bool go_map_table_double_(GoMapCore_ *m, GoMapTable_ *table) {
    size_t chains = m->table.mask + 1;
    if (table_is_split(m->type, chains))
        return table_split_new(m, &m->table, 2 * chains, table);
    if (!go_map_table_new_(m, 2 * chains, table))
        return false;
    /*
     * Many maps that double together would each hold both tables for a while. So on the heap, this
     * one is extended too, by a copy, which takes less time than one fault of a huge page.
     */
    if (m->alloc == go_heap()) {
        go_map_table_copy_(m->type, table, &m->table, 0, chains);
        go_map_table_free_(m, &m->table, NULL);
        m->table.heads = table->heads;
        m->table.buckets = table->buckets;
    }
    return true;
}

void go_map_table_clear_(const GoMapTable_ *table) {
    memset(table->heads, 0, (table->mask + 1) * sizeof *table->heads);
}

void go_map_table_copy_(const GoMapType_ *type, const GoMapTable_ *to, const GoMapTable_ *from,
                        size_t first, size_t end) {
    memcpy(&to->heads[first], &from->heads[first], (end - first) * sizeof *to->heads);
    memcpy(go_map_bucket_(type, to, first), go_map_bucket_(type, from, first),
           (end - first) * go_map_bucket_size_(type));
}

/* The sizes of the table's allocations, at its buckets and at its heads. 0 stands for none. */
typedef struct TableSizes {
    size_t buckets, heads;
} TableSizes;

static TableSizes table_sizes(const GoMapCore_ *m, const GoMapTable_ *table,
                              const GoMapTable_ *successor) {
    size_t chains = table->mask + 1;
    TableSizes sizes = {chains * go_map_bucket_size_(m->type), chains * sizeof(GoMapHead_)};
    if (!table_is_split(m->type, chains))
        sizes = (TableSizes){sizes.buckets + sizes.heads, 0};
    if (go_map_is_inner_(m, table->buckets) || (successor && successor->buckets == table->buckets))
        sizes.buckets = 0;
    if (successor && successor->heads == table->heads)
        sizes.heads = 0;
    return sizes;
}

size_t go_map_table_held_(const GoMapCore_ *m, const GoMapTable_ *table,
                          const GoMapTable_ *successor) {
    TableSizes sizes = table_sizes(m, table, successor);
    return sizes.buckets + sizes.heads;
}

GO_COLD_ GO_OUTLINE_ void table_split_free(const GoMapCore_ *m, const GoMapTable_ *table,
                                           const GoMapTable_ *successor) {
    TableSizes sizes = table_sizes(m, table, successor);
    size_t align = table_align(m->type, table->mask + 1);
    if (sizes.buckets)
        go_resize_dense_(m->alloc, table->buckets, sizes.buckets, 0, align);
    if (sizes.heads)
        go_resize_dense_(m->alloc, table->heads, sizes.heads, 0, align);
}

void go_map_table_free_(const GoMapCore_ *m, const GoMapTable_ *table,
                        const GoMapTable_ *successor) {
    size_t chains = table->mask + 1;
    if (go_map_is_inner_(m, table->buckets))
        go_poison_(table->buckets, chains * go_map_bucket_size_(m->type));
    else if (table_is_split(m->type, chains))
        table_split_free(m, table, successor);
    else if (!successor || successor->buckets != table->buckets)
        go_map_release_(m, table->buckets, go_map_table_bytes_(m->type, chains),
                        table_align(m->type, chains));
}
