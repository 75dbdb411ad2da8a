// absl::flat_hash_map with absl::Hash. Its string maps take views as they are.
#include <absl/container/flat_hash_map.h>
#include <absl/strings/string_view.h>
#include <string>

#include "keys.h"

#define VERSION BENCH_TEXT(ABSL_LTS_RELEASE_VERSION)

using View = absl::string_view;

#ifdef KEYS_STRUCT
template <class State> State AbslHashValue(State state, const Key &key) {
    return State::combine(std::move(state), key.id, uint64_t{key.zone} << 32 | key.kind);
}
static bool operator==(const Key &a, const Key &b) {
    return struct_equal(a, b);
}
#endif

#if defined(KEYS_COPIED)
using Map = absl::flat_hash_map<std::string, Value>;
#elif defined(KEYS_BORROWED)
using Map = absl::flat_hash_map<View, Value>;
#else
using Map = absl::flat_hash_map<Key, Value>;
#endif

#include "standard_map.hpp"
#include "workloads.h"
