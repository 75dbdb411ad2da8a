/*
 * Blocks, temporaries and the collector. It marks and sweeps, and takes any aligned word that looks
 * like a ref for one. When it runs depends only on the program, so a run can be repeated exactly.
 */
#include <stdlib.h>

#include "runtime.h"

#define STACK_BYTES (2 << 20)
#define LARGE_TEMPORARY 256 /* a larger one is a block */
#define MIN_GARBAGE (1 << 20)
#define BLOCK_OVERHEAD 64 /* counted as the same on every platform */
#define BLOCK_WORK 4
#define FIRST_ADDRESS UINT64_C(0xc000012000)

typedef struct Scratch {
    struct Scratch *previous;
    GoArena *arena;
} Scratch;

static int64_t limit_of(const Machine *m) {
    return (int64_t)m->settings.megabytes << 20;
}

/* Garbage counts until it is collected, so between collections there is room for as much again. */
static bool has_room(const Machine *m, int64_t size) {
    return size <= limit_of(m) && m->bytes + size <= 2 * limit_of(m);
}

static void *resize_within_budget(void *ctx, void *ptr, size_t old_size, size_t new_size,
                                  size_t align) {
    Machine *m = ctx;
    if (new_size > old_size && (new_size > INT32_MAX || !has_room(m, (int64_t)new_size)))
        return NULL;
    const GoAlloc *heap = go_heap_small_pages();
    void *resized = heap->resize(heap->ctx, ptr, old_size, new_size, align);
    if (resized || !new_size)
        m->bytes += (int64_t)new_size - (int64_t)old_size;
    return resized;
}

static void *need(Machine *m, void *memory) {
    if (!memory)
        exceed(m, "out of memory");
    return memory;
}

void open_heap(Machine *m) {
    m->budget = (GoAlloc){resize_within_budget, m};
    m->block_count = m->first_free = 1;
    m->collect_at = MIN_GARBAGE;
    m->next_address = FIRST_ADDRESS;
    m->stack = need(m, malloc(STACK_BYTES));
    m->globals = temporary(m, m->program->globals.len * (int64_t)sizeof(Ref));
}

static uint32_t free_number(Machine *m) {
    while (m->first_free < m->block_count && m->blocks[m->first_free])
        m->first_free++;
    if (m->first_free >= m->block_room) {
        uint32_t room = 2 * m->block_room + 1024;
        m->blocks = need(m, realloc(m->blocks, room * sizeof *m->blocks));
        m->block_room = room;
        m->blocks[0] = NULL;
    }
    return m->first_free;
}

Ref new_block(Machine *m, BlockKind kind, const Type *type, int64_t size) {
    if (!has_room(m, size))
        exceed_memory(m);
    spend(m, BLOCK_WORK + size / BYTES_PER_WORK);
    uint32_t number = free_number(m);
    Block *block = m->blocks[number] = need(m, calloc(1, sizeof *block + (size_t)size));
    m->block_count += number == m->block_count;
    block->kind = kind;
    block->type = type;
    block->size = size;
    block->count = 1;
    block->last_write = -1;
    block->address = m->next_address;
    m->next_address += (uint64_t)(size ? (size + 7) / 8 * 8 : 8);
    m->bytes += BLOCK_OVERHEAD + size;
    return ((Ref)REF_MARK << REF_NUMBER_BITS | number) << REF_OFFSET_BITS;
}

Ref new_value(Machine *m, const Type *type, const void *value) {
    Ref ref = new_block(m, BLOCK_VARIABLE, type, type->size);
    if (value)
        copy_value(m, data_at(m, ref), value, type->size);
    return ref;
}

Ref new_elements(Machine *m, const Type *elem, int64_t count) {
    if (elem->size && count > limit_of(m) / elem->size)
        exceed_memory(m);
    Ref ref = new_block(m, BLOCK_ELEMENTS, elem, count * elem->size);
    block_of(m, ref)->count = count;
    return ref;
}

String blank_string(Machine *m, int64_t len) {
    Ref ref = new_block(m, BLOCK_TEXT, m->program->byte_type, len);
    block_of(m, ref)->count = len;
    return (String){ref, len};
}

String new_string(Machine *m, GoStr text) {
    if (!text.len)
        return (String){0};
    String s = blank_string(m, text.len);
    memcpy(data_at(m, s.ref), text.ptr, (size_t)text.len);
    return s;
}

Box new_box(Machine *m, const Type *type, const void *value) {
    return (Box){(uint64_t)type->index + 1, new_value(m, type, value)};
}

void *temporary(Machine *m, int64_t size) {
    if (size > LARGE_TEMPORARY)
        return data_at(m, keep(m, new_block(m, BLOCK_INNER, NULL, size)));
    int words = (int)(size + 7) / 8;
    if (m->top + 8 * words > STACK_BYTES)
        exceed(m, "the calls under way are past the limit of %d MB of stack", STACK_BYTES >> 20);
    char *start = m->stack + m->top;
    for (int i = 0; i < words; i++)
        memset(start + 8 * i, 0, 8);
    m->top += 8 * words;
    return start;
}

Ref keep(Machine *m, Ref ref) {
    return *(Ref *)temporary(m, sizeof ref) = ref;
}

GoArena *scratch_arena(Machine *m) {
    spend(m, STEP_WORK);
    GoArena *arena = go_arena_new(&m->budget);
    Scratch *scratch = malloc(sizeof *scratch);
    if (!scratch)
        go_arena_free(arena);
    *(Scratch *)need(m, scratch) = (Scratch){m->scratch, arena};
    m->scratch = scratch;
    return arena;
}

void free_scratch(Machine *m, Scratch *until) {
    while (m->scratch != until) {
        Scratch *scratch = m->scratch;
        m->scratch = scratch->previous;
        go_arena_free(scratch->arena);
        free(scratch);
    }
}

/* The blocks that are marked, and not yet scanned. Each is there once at most. */
typedef struct Grey {
    Block **blocks;
    uint32_t count;
} Grey;

static void mark(Machine *m, Grey *grey, Ref ref) {
    if (ref >> (REF_NUMBER_BITS + REF_OFFSET_BITS) != REF_MARK || ref_number(ref) >= m->block_count)
        return;
    Block *block = block_of(m, ref);
    if (block && !block->marked) {
        block->marked = true;
        grey->blocks[grey->count++] = block;
    }
}

static void mark_words(Machine *m, Grey *grey, const void *words, int64_t size) {
    for (int64_t at = 0; at + 8 <= size; at += 8) {
        Ref word;
        memcpy(&word, (const char *)words + at, sizeof word);
        mark(m, grey, word);
    }
}

static void mark_contents(Machine *m, Grey *grey, const Block *block) {
    if (block->kind == BLOCK_MAP) {
        const Map *map = (const Map *)block->data;
        for (GoBucketIter it = GO_MAP_BUCKETS(map->table); go_bucket_next(&it);)
            for (int slot = 0; slot < GO_BUCKET_SLOTS; slot++)
                if (it.val[slot])
                    mark(m, grey, *(const Ref *)it.val[slot]);
    } else if (!block->type || block->type->has_pointers) {
        mark_words(m, grey, block->data, block->size);
    }
}

static bool is_garbage(const Block *block) {
    return block && !block->marked && !block->constant;
}

static void sweep(Machine *m) {
    /* The observer may look at a map's entries once more, so none is freed before it is told. */
    for (uint32_t i = 1; i < m->block_count && m->observer->map; i++) {
        Block *block = m->blocks[i];
        if (is_garbage(block) && block->kind == BLOCK_MAP && ((Map *)block->data)->watch)
            m->observer->map(m->observer, m, &(MapEvent){.block = block, .verb = MAP_FREE});
    }
    for (uint32_t i = 1; i < m->block_count; i++) {
        Block *block = m->blocks[i];
        if (is_garbage(block)) {
            if (block->kind == BLOCK_MAP)
                Table_free(&((Map *)block->data)->table);
            m->bytes -= BLOCK_OVERHEAD + block->size;
            free(block);
            m->blocks[i] = NULL;
        } else if (block) {
            block->marked = false;
        }
    }
    while (m->block_count > 1 && !m->blocks[m->block_count - 1])
        m->block_count--;
    m->first_free = 1;
}

void collect(Machine *m) {
    /* The formatter holds addresses while it calls a String method. */
    if (m->formatting)
        return;
    Grey grey = {need(m, malloc(m->block_count * sizeof(Block *))), 0};
    mark_words(m, &grey, m->stack, m->top);
    while (grey.count)
        mark_contents(m, &grey, grey.blocks[--grey.count]);
    free(grey.blocks);
    int kept = 0;
    for (int i = 0; i < m->write_count; i++)
        if (!is_garbage(block_of(m, m->writes[i].ref)))
            m->writes[kept++] = m->writes[i];
    m->write_count = kept;
    sweep(m);
    if (m->bytes > limit_of(m))
        exceed_memory(m);
    int64_t garbage = m->bytes < limit_of(m) / 2 ? m->bytes : limit_of(m) / 2;
    m->collect_at = m->bytes + garbage + MIN_GARBAGE;
}

void close_heap(Machine *m) {
    for (uint32_t i = 1; i < m->block_count; i++)
        if (m->blocks[i])
            m->blocks[i]->constant = false;
    sweep(m);
    free_scratch(m, NULL);
    free(m->blocks);
    free(m->stack);
}
