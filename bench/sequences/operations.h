/* The workloads of operations.c. */
#ifndef BENCH_SEQUENCES_OPERATIONS_H
#define BENCH_SEQUENCES_OPERATIONS_H

#include "harness.h"

/* clang-format off */
#define EACH_OPERATION(F)                                                                          \
    F(index) F(equal) F(compare) F(is_sorted) F(min) F(max) F(range) F(chunk) F(copy) F(grow)      \
    F(reverse) F(compact) F(insert_delete) F(replace) F(clone) F(concat) F(repeat)                 \
    F(index_func) F(equal_func) F(compare_func) F(is_sorted_func) F(min_func) F(max_func)          \
    F(compact_func) F(delete_func) F(binary_search) F(binary_search_func) F(search)                \
    F(sort_func) F(sort_stable_func) F(heap) F(heap_edit)
/* clang-format on */

#define DECLARE_OPERATION(name) BenchResult time_##name(size_t n, size_t ops);
EACH_OPERATION(DECLARE_OPERATION)

#define OPERATION_WORKLOAD(name) {"op/" #name, time_##name},

#endif
