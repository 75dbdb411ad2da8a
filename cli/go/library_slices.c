/* The packages slices, maps, sort and cmp. Most is Go, and so grows and panics as a program's
 * would. */
#include "native.h"

#define SORT_LEVELS 32 /* the library's own recursion */

GO_SLICE(Order, int32_t);

static int by_value(int32_t i, int32_t j, void *ctx) {
    const Call *call = ctx;
    const Type *elem = parameter(call, 0)->type->elem;
    const char *elements = data_at(call->m, ((Slice *)argument(call, 0))->ref);
    const char *a = elements + i * elem->size, *b = elements + j * elem->size;
    spend(call->m, 2 + (elem->kind == TYPE_STRING ? text_at(call->m, a).len / BYTES_PER_WORK : 0));
    return compare_values(call->m, elem, a, b);
}

static bool is_less(const Call *call, int64_t i, int64_t j) {
    uint8_t less = 0;
    call_closure(call->m, *(Ref *)argument(call, 1), (int64_t[]){i, j}, &less);
    return less;
}

static int by_less(int32_t i, int32_t j, void *ctx) {
    return is_less(ctx, i, j) ? -1 : is_less(ctx, j, i);
}

/* Sorts the indexes, and only then moves the elements, so `less` sees each where it began. */
static void sort_elements(Call *call) {
    Machine *m = call->m;
    Slice slice = *(Slice *)argument(call, 0);
    int64_t size = parameter(call, 0)->type->elem->size;
    if (slice.len < 2 || !size)
        return;
    Order order = Order_make(scratch_arena(m), (ptrdiff_t)slice.len, (ptrdiff_t)slice.len);
    for (int32_t i = 0; i < order.len; i++)
        order.ptr[i] = i;
    sink(m, SORT_LEVELS);
    if (call->type->params->fields.len == 1)
        Order_sort_func(order, by_value, call);
    else
        Order_sort_stable_func(order, by_less, call);
    rise(m, SORT_LEVELS);
    char *sorted = temporary(m, slice.len * size);
    for (ptrdiff_t i = 0; i < order.len; i++)
        memcpy(sorted + i * size, data_at(m, ref_plus(slice.ref, order.ptr[i] * size)),
               (size_t)size);
    write_value(m, slice.ref, sorted, slice.len * size, NULL);
}

/* clang-format off */
#define SORTABLE(name, slice) \
    {name, "type " slice, NULL}, \
    {name ".Len", "func(s " name ") int { return len(s) }", NULL}, \
    {name ".Less", "func(s " name ", i, j int) bool { return cmp.Less(s[i], s[j]) }", NULL}, \
    {name ".Swap", "func(s " name ", i, j int) { s[i], s[j] = s[j], s[i] }", NULL}, \
    {name ".Sort", "func(s " name ") { sort.byValue(s) }", NULL}

const Member slices_members[] = {
    {"slices.Index",
     "func(s S, v E) int {\n"
     "    for i, e := range s {\n"
     "        if e == v { return i }\n"
     "    }\n"
     "    return -1\n"
     "}", NULL},
    {"slices.IndexFunc",
     "func(s S, f func(E) bool) int {\n"
     "    for i, e := range s {\n"
     "        if f(e) { return i }\n"
     "    }\n"
     "    return -1\n"
     "}", NULL},
    {"slices.Contains", "func(s S, v E) bool { return slices.Index(s, v) >= 0 }", NULL},
    {"slices.ContainsFunc",
     "func(s S, f func(E) bool) bool { return slices.IndexFunc(s, f) >= 0 }", NULL},
    {"slices.Equal",
     "func(s, t S) bool {\n"
     "    return slices.EqualFunc(s, t, func(a, b E) bool { return a == b })\n"
     "}", NULL},
    {"slices.EqualFunc",
     "func(s S, t U, f func(E, F) bool) bool {\n"
     "    same := len(s) == len(t)\n"
     "    for i := 0; same && i < len(s); i++ { same = f(s[i], t[i]) }\n"
     "    return same\n"
     "}", NULL},
    {"slices.Compare", "func(s, t S) int { return slices.CompareFunc(s, t, cmp.Compare) }", NULL},
    {"slices.CompareFunc",
     "func(s S, t U, f func(E, F) int) int {\n"
     "    for i := range min(len(s), len(t)) {\n"
     "        if order := f(s[i], t[i]); order != 0 { return order }\n"
     "    }\n"
     "    return cmp.Compare(len(s), len(t))\n"
     "}", NULL},
    {"slices.Min",
     "func(s S) E {\n"
     "    if len(s) == 0 { panic(`slices.Min: empty list`) }\n"
     "    best := s[0]\n"
     "    for _, e := range s { best = min(best, e) }\n"
     "    return best\n"
     "}", NULL},
    {"slices.Max",
     "func(s S) E {\n"
     "    if len(s) == 0 { panic(`slices.Max: empty list`) }\n"
     "    best := s[0]\n"
     "    for _, e := range s { best = max(best, e) }\n"
     "    return best\n"
     "}", NULL},
    {"slices.MinFunc",
     "func(s S, f func(E, E) int) E {\n"
     "    if len(s) == 0 { panic(`slices.MinFunc: empty list`) }\n"
     "    best := s[0]\n"
     "    for _, e := range s[1:] {\n"
     "        if f(e, best) < 0 { best = e }\n"
     "    }\n"
     "    return best\n"
     "}", NULL},
    {"slices.MaxFunc",
     "func(s S, f func(E, E) int) E {\n"
     "    if len(s) == 0 { panic(`slices.MaxFunc: empty list`) }\n"
     "    best := s[0]\n"
     "    for _, e := range s[1:] {\n"
     "        if f(e, best) > 0 { best = e }\n"
     "    }\n"
     "    return best\n"
     "}", NULL},
    {"slices.BinarySearch",
     "func(s S, v E) (int, bool) { return slices.BinarySearchFunc(s, v, cmp.Compare) }", NULL},
    {"slices.BinarySearchFunc",
     "func(s S, v U, f func(E, U) int) (int, bool) {\n"
     "    at := sort.Search(len(s), func(i int) bool { return f(s[i], v) >= 0 })\n"
     "    return at, at < len(s) && f(s[at], v) == 0\n"
     "}", NULL},

    {"slices.Clone", "func(s S) S { return append(s[:0:0], s...) }", NULL},
    {"slices.Clip", "func(s S) S { return s[:len(s):len(s)] }", NULL},
    {"slices.Grow",
     "func(s S, n int) S {\n"
     "    if n < 0 { panic(`cannot be negative`) }\n"
     "    return append(s[:cap(s)], make(S, max(0, len(s)+n-cap(s)))...)[:len(s)]\n"
     "}", NULL},
    {"slices.Insert",
     "func(s S, i int, v ...E) S { _ = s[i:]; return slices.Replace(s, i, i, v...) }", NULL},
    {"slices.Delete",
     "func(s S, i, j int) S { _ = s[i:j:len(s)]; return slices.Replace(s, i, j) }", NULL},
    {"slices.Replace",
     "func(s S, i, j int, v ...E) S {\n"
     "    _ = s[i:j]\n"
     "    rest := append(slices.Clone(v), s[j:]...)\n"
     "    t := append(s[:i], rest...)\n"
     "    if len(t) < len(s) { clear(s[len(t):]) }\n"
     "    return t\n"
     "}", NULL},
    {"slices.DeleteFunc",
     "func(s S, f func(E) bool) S {\n"
     "    kept := s[:0]\n"
     "    for _, e := range s {\n"
     "        if !f(e) { kept = append(kept, e) }\n"
     "    }\n"
     "    clear(s[len(kept):])\n"
     "    return kept\n"
     "}", NULL},
    {"slices.Compact",
     "func(s S) S { return slices.CompactFunc(s, func(a, b E) bool { return a == b }) }", NULL},
    {"slices.CompactFunc",
     "func(s S, f func(E, E) bool) S {\n"
     "    var before E\n"
     "    first := true\n"
     "    return slices.DeleteFunc(s, func(e E) bool {\n"
     "        same := !first && f(e, before)\n"
     "        before, first = e, false\n"
     "        return same\n"
     "    })\n"
     "}", NULL},
    {"slices.Reverse",
     "func(s S) {\n"
     "    for i := range len(s) / 2 { s[i], s[len(s)-1-i] = s[len(s)-1-i], s[i] }\n"
     "}", NULL},
    {"slices.Concat",
     "func(parts ...S) S {\n"
     "    n := 0\n"
     "    for _, part := range parts { n += len(part) }\n"
     "    all := slices.Grow(S(nil), n)\n"
     "    for _, part := range parts { all = append(all, part...) }\n"
     "    return all\n"
     "}", NULL},
    {"slices.Repeat",
     "func(s S, n int) S {\n"
     "    if n < 0 { panic(`cannot be negative`) }\n"
     "    all := make(S, 0, len(s)*n)\n"
     "    for len(all) < cap(all) { all = append(all, s...) }\n"
     "    return all\n"
     "}", NULL},

    {"slices.Sort", "func(s S) { var e E; _ = e < e; sort.byValue(s) }", NULL},
    {"slices.SortFunc",
     "func(s S, f func(E, E) int) {\n"
     "    sort.Slice(s, func(i, j int) bool { return f(s[i], s[j]) < 0 })\n"
     "}", NULL},
    {"slices.SortStableFunc", "func(s S, f func(E, E) int) { slices.SortFunc(s, f) }", NULL},
    {"slices.IsSorted", "func(s S) bool { return slices.IsSortedFunc(s, cmp.Compare) }", NULL},
    {"slices.IsSortedFunc",
     "func(s S, f func(E, E) int) bool {\n"
     "    return sort.SliceIsSorted(s, func(i, j int) bool { return f(s[i], s[j]) < 0 })\n"
     "}", NULL},

    {"slices.Values",
     "func(s S) func(func(E) bool) {\n"
     "    return func(f func(E) bool) {\n"
     "        for _, e := range s {\n"
     "            if !f(e) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"slices.All",
     "func(s S) func(func(int, E) bool) {\n"
     "    return func(f func(int, E) bool) {\n"
     "        for i, e := range s {\n"
     "            if !f(i, e) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"slices.Backward",
     "func(s S) func(func(int, E) bool) {\n"
     "    return func(f func(int, E) bool) {\n"
     "        for i := len(s) - 1; i >= 0 && f(i, s[i]); i-- {\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"slices.Chunk",
     "func(s S, n int) func(func(S) bool) {\n"
     "    if n < 1 { panic(`cannot be less than 1`) }\n"
     "    return func(f func(S) bool) {\n"
     "        for rest := s; len(rest) > 0; rest = rest[min(n, len(rest)):] {\n"
     "            if !f(slices.Clip(rest[:min(n, len(rest))])) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"slices.AppendSeq",
     "func(s S, each func(func(E) bool)) S {\n"
     "    for e := range each { s = append(s, e) }\n"
     "    return s\n"
     "}", NULL},
    {"slices.Collect", "func(each Q) []E { return slices.AppendSeq([]E(nil), each) }", NULL},
    {"slices.Sorted",
     "func(each Q) []E { s := slices.Collect(each); slices.Sort(s); return s }", NULL},
    {"slices.SortedFunc",
     "func(each Q, f func(E, E) int) []E {\n"
     "    s := slices.Collect(each); slices.SortFunc(s, f); return s\n"
     "}", NULL},
    {"slices.SortedStableFunc",
     "func(each Q, f func(E, E) int) []E { return slices.SortedFunc(each, f) }", NULL},

    {"maps.Keys",
     "func(m M) func(func(K) bool) {\n"
     "    return func(f func(K) bool) {\n"
     "        for k := range m {\n"
     "            if !f(k) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"maps.Values",
     "func(m M) func(func(V) bool) {\n"
     "    return func(f func(V) bool) {\n"
     "        for _, v := range m {\n"
     "            if !f(v) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"maps.All",
     "func(m M) func(func(K, V) bool) {\n"
     "    return func(f func(K, V) bool) {\n"
     "        for k, v := range m {\n"
     "            if !f(k, v) { break }\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"maps.Insert",
     "func(m M, each func(func(K, V) bool)) {\n"
     "    for k, v := range each { m[k] = v }\n"
     "}", NULL},
    {"maps.Collect",
     "func(each Q) map[K]V { m := make(map[K]V); maps.Insert(m, each); return m }", NULL},
    {"maps.Copy",
     "func(to M, from U) {\n"
     "    for k, v := range from { to[k] = v }\n"
     "}", NULL},
    {"maps.Clone",
     "func(m M) M {\n"
     "    if m == nil { return nil }\n"
     "    c := make(M, len(m))\n"
     "    maps.Copy(c, m)\n"
     "    return c\n"
     "}", NULL},
    {"maps.DeleteFunc",
     "func(m M, f func(K, V) bool) {\n"
     "    for k, v := range m {\n"
     "        if f(k, v) { delete(m, k) }\n"
     "    }\n"
     "}", NULL},
    {"maps.Equal",
     "func(m M, n U) bool {\n"
     "    return maps.EqualFunc(m, n, func(a, b V) bool { return a == b })\n"
     "}", NULL},
    {"maps.EqualFunc",
     "func(m M, n U, f func(V, F) bool) bool {\n"
     "    for k, v := range m {\n"
     "        if w, ok := n[k]; !ok || !f(v, w) { return false }\n"
     "    }\n"
     "    return len(m) == len(n)\n"
     "}", NULL},

    {"sort.byValue", "func(s S)", sort_elements},
    {"sort.byLess", "func(s S, less func(i, j int) bool)", sort_elements},
    /* Up to 12 elements are sorted by insertion, as Go's are, so `less` is asked the same. */
    {"sort.Slice",
     "func(s S, less func(i, j int) bool) {\n"
     "    if len(s) > 12 {\n"
     "        sort.byLess(s, less)\n"
     "        return\n"
     "    }\n"
     "    for next := range s {\n"
     "        for at := next; at > 0 && less(at, at-1); at-- {\n"
     "            s[at-1], s[at] = s[at], s[at-1]\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"sort.SliceStable", "func(s S, less func(i, j int) bool) { sort.Slice(s, less) }", NULL},
    {"sort.SliceIsSorted",
     "func(s S, less func(i, j int) bool) bool {\n"
     "    at := len(s) - 1\n"
     "    for at > 0 && !less(at, at-1) { at-- }\n"
     "    return at <= 0\n"
     "}", NULL},
    {"sort.Ints", "func(s []int) { sort.byValue(s) }", NULL},
    {"sort.Float64s", "func(s []float64) { sort.byValue(s) }", NULL},
    {"sort.Strings", "func(s []string) { sort.byValue(s) }", NULL},
    {"sort.IntsAreSorted", "func(s []int) bool { return slices.IsSorted(s) }", NULL},
    {"sort.Float64sAreSorted", "func(s []float64) bool { return slices.IsSorted(s) }", NULL},
    {"sort.StringsAreSorted", "func(s []string) bool { return slices.IsSorted(s) }", NULL},
    {"sort.Search",
     "func(n int, f func(int) bool) (first int) {\n"
     "    for n > 0 {\n"
     "        if half := n / 2; f(first + half) {\n"
     "            n = half\n"
     "        } else {\n"
     "            first += half + 1\n"
     "            n -= half + 1\n"
     "        }\n"
     "    }\n"
     "    return\n"
     "}", NULL},
    {"sort.SearchInts",
     "func(s []int, v int) int { at, _ := slices.BinarySearch(s, v); return at }", NULL},
    {"sort.SearchFloat64s",
     "func(s []float64, v float64) int { at, _ := slices.BinarySearch(s, v); return at }", NULL},
    {"sort.SearchStrings",
     "func(s []string, v string) int { at, _ := slices.BinarySearch(s, v); return at }", NULL},

    {"sort.Sort",
     "func(data T) {\n"
     "    n := data.Len()\n"
     "    wanted, holder, place := make([]int, n), make([]int, n), make([]int, n)\n"
     "    for i := range n { wanted[i], holder[i], place[i] = i, i, i }\n"
     "    sort.Slice(wanted, func(i, j int) bool { return data.Less(wanted[i], wanted[j]) })\n"
     "    for to, item := range wanted {\n"
     "        if from := place[item]; from != to {\n"
     "            data.Swap(to, from)\n"
     "            holder[from], place[holder[to]] = holder[to], from\n"
     "        }\n"
     "    }\n"
     "}", NULL},
    {"sort.Stable", "func(data T) { sort.Sort(data) }", NULL},
    {"sort.IsSorted",
     "func(data T) bool {\n"
     "    less := func(i, j int) bool { return data.Less(i, j) }\n"
     "    return sort.SliceIsSorted(make([]struct{}, data.Len()), less)\n"
     "}", NULL},
    {"sort.Reverse",
     "func(data T) sort.reverse {\n"
     "    return sort.reverse{\n"
     "        func() int { return data.Len() },\n"
     "        func(i, j int) bool { return data.Less(j, i) },\n"
     "        func(i, j int) { data.Swap(i, j) },\n"
     "    }\n"
     "}", NULL},
    {"sort.reverse",
     "type struct{ size func() int; less func(i, j int) bool; swap func(i, j int) }", NULL},
    {"sort.reverse.Len", "func(r sort.reverse) int { return r.size() }", NULL},
    {"sort.reverse.Less", "func(r sort.reverse, i, j int) bool { return r.less(i, j) }", NULL},
    {"sort.reverse.Swap", "func(r sort.reverse, i, j int) { r.swap(i, j) }", NULL},
    SORTABLE("sort.IntSlice", "[]int"),
    SORTABLE("sort.Float64Slice", "[]float64"),
    SORTABLE("sort.StringSlice", "[]string"),

    {"cmp.Less", "func(a, b T) bool { return a < b || a != a && b == b }", NULL},
    {"cmp.Compare",
     "func(a, b T) int {\n"
     "    if cmp.Less(a, b) { return -1 }\n"
     "    if cmp.Less(b, a) { return 1 }\n"
     "    return 0\n"
     "}", NULL},
    {"cmp.Or",
     "func(all ...T) (zero T) {\n"
     "    for _, v := range all {\n"
     "        if v != zero { return v }\n"
     "    }\n"
     "    return\n"
     "}", NULL},
    {NULL, NULL, NULL}};
/* clang-format on */
