/*
 * The memory of tables. A small table is one block: buckets, then links, then heads. A large one is
 * three, so that the heap can double each in place by remapping its pages. Then growth touches only
 * the new half, and leaves no old array to free.
 */
#include "../platform/sanitizer.h"
#include "map.h"

/* Bytes of buckets from which a table is three blocks. No heap remaps less. */
#define TABLE_SPLIT_BYTES ((size_t)128 << 10)
/* From this many chains, buckets start on a cache line. Below it, plain malloc is worth more. */
#define TABLE_ALIGNED_CHAINS 32

enum { PART_BUCKETS, PART_LINKS, PART_HEADS, TABLE_PARTS };

typedef struct TableParts {
    void *ptr[TABLE_PARTS];
    size_t size[TABLE_PARTS];
} TableParts;

static TableParts table_parts(const GoMapType_ *type, const GoMapTable_ *table) {
    size_t chains = table->mask + 1;
    return (TableParts){
        {table->buckets, table->links, table->heads},
        {chains * type->bucket_size, chains * sizeof(void *), chains * sizeof(GoMapHead_)}};
}

static GoMapTable_ table_of_parts(void *const *ptr, size_t chains) {
    return (GoMapTable_){chains - 1, ptr[PART_HEADS], ptr[PART_BUCKETS], ptr[PART_LINKS]};
}

static bool table_is_split(const GoMapType_ *type, size_t chains) {
    return chains * type->bucket_size >= TABLE_SPLIT_BYTES;
}

static size_t table_align(const GoMapType_ *type, size_t chains) {
    size_t least = chains >= TABLE_ALIGNED_CHAINS ? GO_CACHE_LINE_ : sizeof(void *);
    return type->bucket_align > least ? type->bucket_align : least;
}

static const struct {
    GoMapHead_ head;
    GoMapOverflow_ *link;
} no_table = {{{0}, 0}, NULL};

GoMapTable_ go_map_no_table_(void) {
    return (GoMapTable_){0, (GoMapHead_ *)&no_table.head, (char *)&no_table,
                         (GoMapOverflow_ **)&no_table.link};
}

bool go_map_table_exists_(const GoMapTable_ *table) {
    return table->heads != &no_table.head;
}

size_t go_map_table_bytes_(const GoMapType_ *type, size_t chains) {
    return chains * (type->bucket_size + sizeof(void *) + sizeof(GoMapHead_));
}

GoMapTable_ go_map_table_in_(const GoMapType_ *type, char *block, size_t chains) {
    GoMapOverflow_ **links = (void *)(block + chains * type->bucket_size);
    return (GoMapTable_){chains - 1, (void *)(links + chains), block, links};
}

/* Gets a split table's arrays, each by extending that of `from` if it can. That may be NULL. */
static bool table_get_parts(const GoMapCore_ *m, GoMapTable_ *from, size_t chains,
                            GoMapTable_ *table) {
    size_t align = table_align(m->type, chains);
    TableParts old = {{NULL}, {0}}, new = table_parts(m->type, &(GoMapTable_){.mask = chains - 1});
    if (from)
        old = table_parts(m->type, from);

    int done = 0;
    for (; done < TABLE_PARTS; done++) {
        bool extend = go_alloc_grows_without_copying_(m->alloc, old.size[done]);
        new.ptr[done] = go_resize_(m->alloc, extend ? old.ptr[done] : NULL,
                                   extend ? old.size[done] : 0, new.size[done], align);
        if (!new.ptr[done])
            break;
        if (extend)
            old.ptr[done] = new.ptr[done];
    }
    /* A mapping shrinks where it is, and cannot fail to. */
    for (int i = 0; done < TABLE_PARTS && i < done; i++)
        go_resize_(m->alloc, new.ptr[i], new.size[i], new.ptr[i] == old.ptr[i] ? old.size[i] : 0,
                   align);
    if (from)
        *from = table_of_parts(old.ptr, from->mask + 1);
    *table = table_of_parts(new.ptr, chains);
    return done == TABLE_PARTS;
}

bool go_map_table_new_(const GoMapCore_ *m, size_t chains, GoMapTable_ *table) {
    if (table_is_split(m->type, chains))
        return table_get_parts(m, NULL, chains, table);
    char *block =
        go_allocate_(m->alloc, go_map_table_bytes_(m->type, chains), table_align(m->type, chains));
    if (block)
        *table = go_map_table_in_(m->type, block, chains);
    return block != NULL;
}

bool go_map_table_double_(GoMapCore_ *m, GoMapTable_ *table) {
    size_t chains = m->table.mask + 1;
    if (table_is_split(m->type, chains))
        return table_get_parts(m, &m->table, 2 * chains, table);
    return go_map_table_new_(m, 2 * chains, table);
}

void go_map_table_empty_(const GoMapTable_ *table) {
    memset(table->heads, 0, (table->mask + 1) * sizeof *table->heads);
    memset(table->links, 0, (table->mask + 1) * sizeof *table->links);
}

void go_map_table_free_(const GoMapCore_ *m, const GoMapTable_ *table,
                        const GoMapTable_ *successor) {
    size_t chains = table->mask + 1, align = table_align(m->type, chains);
    if (go_map_table_in_header_(m, table)) {
        go_poison_(table->buckets, m->type->bucket_size);
    } else if (table_is_split(m->type, chains)) {
        TableParts parts = table_parts(m->type, table);
        for (int i = 0; i < TABLE_PARTS; i++)
            if (!successor || table_parts(m->type, successor).ptr[i] != parts.ptr[i])
                go_release_(m->alloc, parts.ptr[i], parts.size[i], align);
    } else if (go_map_table_exists_(table)) {
        go_release_(m->alloc, table->buckets, go_map_table_bytes_(m->type, chains), align);
    }
}
