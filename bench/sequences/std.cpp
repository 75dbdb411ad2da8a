/* std::vector and std::deque, read without checks, and std::sort. */
#include <algorithm>
#include <cstring>
#include <deque>
#include <vector>

#include "sorting.h"

using Vector = std::vector<uint64_t>;

static void vector_init(Vector *) {}
static void vector_free(Vector *) {}

static void vector_reserve(Vector *v, size_t n) {
    v->reserve(n);
}

static inline void vector_push(Vector *v, uint64_t x) {
    v->push_back(x);
}

static inline ptrdiff_t vector_len(const Vector *v) {
    return std::ssize(*v);
}

static inline uint64_t vector_get(const Vector *v, ptrdiff_t i) {
    return (*v)[static_cast<size_t>(i)];
}

using Deque = std::deque<uint64_t>;

static void deque_init(Deque *) {}
static void deque_free(Deque *) {}

#define deque_is_empty(d) (d)->empty()
#define deque_get(d, i) ((*(d))[i])
#define deque_push_back(d, x) (d)->push_back(x)
#define deque_push_front(d, x) (d)->push_front(x)

static inline uint64_t deque_pop_back(Deque *d) {
    uint64_t x = d->back();
    d->pop_back();
    return x;
}

static inline uint64_t deque_pop_front(Deque *d) {
    uint64_t x = d->front();
    d->pop_front();
    return x;
}

#include "deques.h"
#include "vectors.h"

static constexpr auto by_key = [](const Record &a, const Record &b) { return a.key < b.key; };

void sort_numbers(uint64_t *items, size_t n) {
    std::sort(items, items + n);
}

void sort_records(Record *items, size_t n) {
    std::sort(items, items + n, by_key);
}

void sort_strings(const char **items, size_t n) {
    std::sort(items, items + n, [](const char *a, const char *b) { return std::strcmp(a, b) < 0; });
}

static BenchResult stable(size_t n, size_t ops) {
    auto sort = [](Record *items, size_t len) { std::stable_sort(items, items + len, by_key); };
    return time_records_by(sort, n, ops);
}

int main(int argc, char **argv) {
    static const BenchWorkload workloads[] = {
        VECTOR_WORKLOADS,           DEQUE_WORKLOADS,
        SORTING_WORKLOADS,          {"stable/records", stable},
        {"stable/scratch", stable}, {nullptr, nullptr}};
    return bench_main(argc, argv, "libstdc++ " BENCH_TEXT(_GLIBCXX_RELEASE), workloads);
}
