#include "work.h"

enum { BYTES_EACH = 128, NAMED_EVERY = 16 };

static Goods make(const GoAlloc *alloc) {
    Goods goods = {Wides_make(alloc, 0), Names_make(alloc, 0), {0}};
    Bytes_init(&goods.bytes, alloc);
    return goods;
}

static void reserve(Goods *goods, int n) {
    Wides_reserve(goods->wides, n);
    Names_reserve(goods->names, n / NAMED_EVERY);
    Bytes_reserve(&goods->bytes, n * BYTES_EACH);
}

static bool resize(Goods *goods, int n) {
    int before = (int)Wides_len(goods->wides);
    bool right = true;
    Bytes_resize(&goods->bytes, n * BYTES_EACH);
    for (int i = 0; i < before || i < n; i++) {
        GoStr name = go_str_view((const char *)&i, sizeof i);
        if (i >= before) {
            Wides_slot(goods->wides, i)->numbers[4] = i;
            *Bytes_at(&goods->bytes, i * BYTES_EACH) = (uint8_t)i;
            if (i % NAMED_EVERY == 0)
                Names_put(goods->names, name, go_buffer_from(NULL, name));
        } else if (i >= n) {
            right &= Wides_delete(goods->wides, i);
            right &= Names_delete(goods->names, name) == (i % NAMED_EVERY == 0);
        } else {
            right &= Wides_get(goods->wides, i).numbers[4] == i;
            right &= *Bytes_at(&goods->bytes, i * BYTES_EACH) == (uint8_t)i;
            right &= go_str_equal(go_buffer_str(Names_get(goods->names, name)), name) ==
                     (i % NAMED_EVERY == 0);
        }
    }
    return right && !GO_MAP_CHECK(goods->wides) && !GO_MAP_CHECK(goods->names);
}

static void shrink(Goods *goods) {
    Wides_shrink(goods->wides);
    Names_shrink(goods->names);
    Bytes_shrink(&goods->bytes);
}

static void release(Goods *goods) {
    Wides_free(&goods->wides);
    Names_free(&goods->names);
    Bytes_free(&goods->bytes);
}

const Side this_side = {
    go_heap, go_heap_small_pages, go_arena_new, go_arena_free, make, reserve, resize, shrink,
    release};
