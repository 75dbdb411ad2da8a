/*
 * A quicksort of numbers on AVX2. Each number is first rewritten as its *key*, a signed integer of
 * the same size that sorts as the number should, and is changed back at the end.
 *
 * A range is partitioned a whole vector at a time. A short one is finished by a bitonic network,
 * which sorts a *window* of a fixed number of vectors. The window may reach into the neighbouring
 * ranges: their keys are all on one side of this range's, so each range keeps its own.
 *
 * Lengths here are in bytes. `size`, that of a key, is a constant wherever these are inlined.
 */
#include <gobits/internal/slice/numbers.h>
#include <gobits/internal/slice/quicksort.h>

#include "../platform/cpu.h"

#if GO_WIDE_VECTORS_

#define KEYS_INLINE GO_TARGET_AVX2_ GO_INLINE_
#define KEYS_UNROLL _Pragma("GCC unroll 16")
#ifdef __clang__ /* which warns wherever it cannot unroll, as under a sanitizer */
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

enum {
    KEYS_VECTOR = 32,
    KEYS_BATCH = 4 * KEYS_VECTOR, /* what a partition reads from one end at a time */
    KEYS_WINDOW_VECTORS = 16,     /* the largest window */
    KEYS_WINDOW = KEYS_WINDOW_VECTORS * KEYS_VECTOR
};

GO_STATIC_ASSERT_((int)KEYS_WINDOW <= (int)GO_SORT_NUMBERS_MIN_BYTES_,
                  "a window must fit the input");
GO_STATIC_ASSERT_(2 * KEYS_BATCH <= KEYS_WINDOW, "a partition starts with a batch from each end");

/*
 * For each set of a vector's eight 4-byte lanes, the order that puts those lanes first and the rest
 * after them: a lane to a hex digit, starting from the lowest.
 */
static const uint32_t keys_chosen_first[256] = {
    0x76543210, 0x76543210, 0x76543201, 0x76543210, 0x76543102, 0x76543120, 0x76543021, 0x76543210,
    0x76542103, 0x76542130, 0x76542031, 0x76542310, 0x76541032, 0x76541320, 0x76540321, 0x76543210,
    0x76532104, 0x76532140, 0x76532041, 0x76532410, 0x76531042, 0x76531420, 0x76530421, 0x76534210,
    0x76521043, 0x76521430, 0x76520431, 0x76524310, 0x76510432, 0x76514320, 0x76504321, 0x76543210,
    0x76432105, 0x76432150, 0x76432051, 0x76432510, 0x76431052, 0x76431520, 0x76430521, 0x76435210,
    0x76421053, 0x76421530, 0x76420531, 0x76425310, 0x76410532, 0x76415320, 0x76405321, 0x76453210,
    0x76321054, 0x76321540, 0x76320541, 0x76325410, 0x76310542, 0x76315420, 0x76305421, 0x76354210,
    0x76210543, 0x76215430, 0x76205431, 0x76254310, 0x76105432, 0x76154320, 0x76054321, 0x76543210,
    0x75432106, 0x75432160, 0x75432061, 0x75432610, 0x75431062, 0x75431620, 0x75430621, 0x75436210,
    0x75421063, 0x75421630, 0x75420631, 0x75426310, 0x75410632, 0x75416320, 0x75406321, 0x75463210,
    0x75321064, 0x75321640, 0x75320641, 0x75326410, 0x75310642, 0x75316420, 0x75306421, 0x75364210,
    0x75210643, 0x75216430, 0x75206431, 0x75264310, 0x75106432, 0x75164320, 0x75064321, 0x75643210,
    0x74321065, 0x74321650, 0x74320651, 0x74326510, 0x74310652, 0x74316520, 0x74306521, 0x74365210,
    0x74210653, 0x74216530, 0x74206531, 0x74265310, 0x74106532, 0x74165320, 0x74065321, 0x74653210,
    0x73210654, 0x73216540, 0x73206541, 0x73265410, 0x73106542, 0x73165420, 0x73065421, 0x73654210,
    0x72106543, 0x72165430, 0x72065431, 0x72654310, 0x71065432, 0x71654320, 0x70654321, 0x76543210,
    0x65432107, 0x65432170, 0x65432071, 0x65432710, 0x65431072, 0x65431720, 0x65430721, 0x65437210,
    0x65421073, 0x65421730, 0x65420731, 0x65427310, 0x65410732, 0x65417320, 0x65407321, 0x65473210,
    0x65321074, 0x65321740, 0x65320741, 0x65327410, 0x65310742, 0x65317420, 0x65307421, 0x65374210,
    0x65210743, 0x65217430, 0x65207431, 0x65274310, 0x65107432, 0x65174320, 0x65074321, 0x65743210,
    0x64321075, 0x64321750, 0x64320751, 0x64327510, 0x64310752, 0x64317520, 0x64307521, 0x64375210,
    0x64210753, 0x64217530, 0x64207531, 0x64275310, 0x64107532, 0x64175320, 0x64075321, 0x64753210,
    0x63210754, 0x63217540, 0x63207541, 0x63275410, 0x63107542, 0x63175420, 0x63075421, 0x63754210,
    0x62107543, 0x62175430, 0x62075431, 0x62754310, 0x61075432, 0x61754320, 0x60754321, 0x67543210,
    0x54321076, 0x54321760, 0x54320761, 0x54327610, 0x54310762, 0x54317620, 0x54307621, 0x54376210,
    0x54210763, 0x54217630, 0x54207631, 0x54276310, 0x54107632, 0x54176320, 0x54076321, 0x54763210,
    0x53210764, 0x53217640, 0x53207641, 0x53276410, 0x53107642, 0x53176420, 0x53076421, 0x53764210,
    0x52107643, 0x52176430, 0x52076431, 0x52764310, 0x51076432, 0x51764320, 0x50764321, 0x57643210,
    0x43210765, 0x43217650, 0x43207651, 0x43276510, 0x43107652, 0x43176520, 0x43076521, 0x43765210,
    0x42107653, 0x42176530, 0x42076531, 0x42765310, 0x41076532, 0x41765320, 0x40765321, 0x47653210,
    0x32107654, 0x32176540, 0x32076541, 0x32765410, 0x31076542, 0x31765420, 0x30765421, 0x37654210,
    0x21076543, 0x21765430, 0x20765431, 0x27654310, 0x10765432, 0x17654320, 0x07654321, 0x76543210};

KEYS_INLINE int64_t key_load(const char *from, ptrdiff_t size) {
    int32_t narrow;
    int64_t wide;
    if (size == 4) {
        memcpy(&narrow, from, sizeof narrow);
        return narrow;
    }
    memcpy(&wide, from, sizeof wide);
    return wide;
}

KEYS_INLINE void key_store(char *to, int64_t key, ptrdiff_t size) {
    memcpy(to, &key, (size_t)size); /* x86 has the low bytes first */
}

KEYS_INLINE int64_t key_max(ptrdiff_t size) {
    return size == 4 ? INT32_MAX : INT64_MAX;
}

KEYS_INLINE __m256i keys_load(const char *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

KEYS_INLINE void keys_store(char *to, __m256i keys) {
    _mm256_storeu_si256((__m256i *)to, keys);
}

KEYS_INLINE __m256i keys_all(int64_t key, ptrdiff_t size) {
    return size == 4 ? _mm256_set1_epi32((int32_t)key) : _mm256_set1_epi64x(key);
}

KEYS_INLINE __m256i keys_greater(__m256i a, __m256i b, ptrdiff_t size) {
    return size == 4 ? _mm256_cmpgt_epi32(a, b) : _mm256_cmpgt_epi64(a, b);
}

/* The byte offset of each 4-byte lane. */
KEYS_INLINE __m256i keys_offsets(void) {
    return _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
}

/* Moves each key to its own byte offset exclusive-ored with `flip`. */
KEYS_INLINE __m256i keys_flip(__m256i keys, ptrdiff_t flip) {
    if (flip == 4)
        return _mm256_shuffle_epi32(keys, 0xb1);
    if (flip == 8)
        return _mm256_shuffle_epi32(keys, 0x4e);
    if (flip == 12)
        return _mm256_shuffle_epi32(keys, 0x1b);
    if (flip == 16)
        return _mm256_permute4x64_epi64(keys, 0x4e);
    if (flip == 24)
        return _mm256_permute4x64_epi64(keys, 0x1b);
    GO_ASSERT_(flip == 28);
    return _mm256_permutevar8x32_epi32(keys, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

/* Leaves the lesser of each pair of keys in *low, and the greater in *high. */
KEYS_INLINE void keys_order_across(__m256i *low, __m256i *high, ptrdiff_t size) {
    __m256i a = *low, b = *high, cross = keys_greater(a, b, size);
    *low = size == 4 ? _mm256_min_epi32(a, b) : _mm256_blendv_epi8(a, b, cross);
    *high = size == 4 ? _mm256_max_epi32(a, b) : _mm256_blendv_epi8(b, a, cross);
}

/* Orders each key with its partner under `flip`. Of the two, `top` is set in the later's offset. */
KEYS_INLINE __m256i keys_order_within(__m256i keys, ptrdiff_t flip, int top, ptrdiff_t size) {
    __m256i partners = keys_flip(keys, flip), bit = _mm256_set1_epi32(top);
    __m256i later = _mm256_cmpeq_epi32(_mm256_and_si256(keys_offsets(), bit), bit);
    return _mm256_blendv_epi8(keys, partners,
                              _mm256_xor_si256(keys_greater(keys, partners, size), later));
}

/*
 * One step of the network: orders each key with the one `stride` bytes away or, if `mirrored`, with
 * its mirror image in their run of twice that many bytes.
 */
KEYS_INLINE void keys_network_step(__m256i *v, int vectors, int stride, bool mirrored,
                                   ptrdiff_t size) {
    int apart = stride / KEYS_VECTOR;
    KEYS_UNROLL
    for (int i = 0; i < vectors; i++) {
        if (!apart) {
            v[i] = keys_order_within(v[i], mirrored ? 2 * (ptrdiff_t)stride - size : stride, stride,
                                     size);
        } else if (!(i & apart)) {
            __m256i *partner = &v[i ^ (mirrored ? 2 * apart - 1 : apart)];
            /* The greater keys stay reversed, which the steps that follow accept just as well. */
            if (mirrored)
                *partner = keys_flip(*partner, KEYS_VECTOR - size);
            keys_order_across(&v[i], partner, size);
        }
    }
}

/* Sorts the 2^log_bytes bytes at `first`, by merging sorted runs of 1, 2, 4 ... keys. */
KEYS_INLINE void keys_sort_window(char *first, int log_bytes, ptrdiff_t size) {
    __m256i v[KEYS_WINDOW_VECTORS];
    int vectors = (1 << log_bytes) / KEYS_VECTOR, log_size = size == 4 ? 2 : 3;
    KEYS_UNROLL
    for (int i = 0; i < vectors; i++)
        v[i] = keys_load(first + i * KEYS_VECTOR);
    KEYS_UNROLL
    for (int log_run = log_size; log_run < log_bytes; log_run++) {
        KEYS_UNROLL
        for (int log_stride = log_run; log_stride >= log_size; log_stride--)
            keys_network_step(v, vectors, 1 << log_stride, log_stride == log_run, size);
    }
    KEYS_UNROLL
    for (int i = 0; i < vectors; i++)
        keys_store(first + i * KEYS_VECTOR, v[i]);
}

/* Sorts a range that fits a window. `end` is that of the whole input. */
KEYS_INLINE void keys_sort_short(char *first, ptrdiff_t bytes, char *end, ptrdiff_t size) {
    if (bytes > 256)
        keys_sort_window(end - first < 512 ? end - 512 : first, 9, size);
    else if (bytes > size)
        keys_sort_window(end - first < 256 ? end - 256 : first, 8, size);
}

/* The free space in the middle of a range, which a partition fills from both sides. */
typedef struct KeysGap {
    char *left, *right;
} KeysGap;

/*
 * Sends the keys less than the pivot to the left of the gap, and the others to the right. The whole
 * vector is stored on both sides, where the keys that do not belong will be overwritten.
 */
KEYS_INLINE void keys_distribute(KeysGap *gap, __m256i keys, __m256i pivots, ptrdiff_t size) {
    unsigned less =
        (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(keys_greater(pivots, keys, size)));
    __m256i order =
        _mm256_srlv_epi32(_mm256_set1_epi32((int)keys_chosen_first[less]), keys_offsets());
    keys = _mm256_permutevar8x32_epi32(keys, order);
    keys_store(gap->left, keys);
    keys_store(gap->right - KEYS_VECTOR, keys);
    ptrdiff_t to_left = 4 * _mm_popcnt_u64(less);
    gap->left += to_left;
    gap->right += to_left - KEYS_VECTOR;
}

typedef struct KeysBatch {
    __m256i a, b, c, d;
} KeysBatch;

KEYS_INLINE KeysBatch keys_load_batch(const char *from) {
    return (KeysBatch){keys_load(from), keys_load(from + KEYS_VECTOR),
                       keys_load(from + 2 * KEYS_VECTOR), keys_load(from + 3 * KEYS_VECTOR)};
}

KEYS_INLINE void keys_store_batch(char *to, KeysBatch batch) {
    keys_store(to, batch.a);
    keys_store(to + KEYS_VECTOR, batch.b);
    keys_store(to + 2 * KEYS_VECTOR, batch.c);
    keys_store(to + 3 * KEYS_VECTOR, batch.d);
}

/*
 * Puts the keys less than the pivot first, and returns where the rest begin.
 *
 *     [ less | room | unread | room | not less ]
 *
 * One batch is set aside and one is held, so the two rooms add up to two batches. Reading the next
 * from the side with less room then leaves a batch of room on each, whichever way the held keys go.
 * That choice is made before they go, so the processor need not wait for them to make it.
 */
KEYS_INLINE char *keys_partition(char *first, ptrdiff_t bytes, int64_t pivot, ptrdiff_t size) {
    GO_ASSERT_(bytes >= 2 * KEYS_BATCH);
    char aside[3 * KEYS_BATCH], *unread = first + KEYS_BATCH,
                                *unread_end = first + bytes - KEYS_BATCH;
    KeysGap gap = {first, first + bytes};
    __m256i pivots = keys_all(pivot, size);
    KeysBatch held = keys_load_batch(unread_end);
    keys_store_batch(aside, keys_load_batch(first));
    while (unread_end - unread >= KEYS_BATCH) {
        ptrdiff_t from_left = unread - gap.left <= gap.right - unread_end;
        KeysBatch next = keys_load_batch(from_left ? unread : unread_end - KEYS_BATCH);
        unread += from_left * KEYS_BATCH;
        unread_end += from_left * KEYS_BATCH - KEYS_BATCH;
        keys_distribute(&gap, held.a, pivots, size);
        keys_distribute(&gap, held.b, pivots, size);
        keys_distribute(&gap, held.c, pivots, size);
        keys_distribute(&gap, held.d, pivots, size);
        held = next;
    }
    /* The rest joins what was set aside. Odd keys go singly, so that whole vectors fill the gap. */
    keys_store_batch(aside + KEYS_BATCH, held);
    keys_store_batch(aside + 2 * KEYS_BATCH, keys_load_batch(unread));
    ptrdiff_t left = gap.right - gap.left;
    while (left % KEYS_VECTOR) {
        left -= size;
        int64_t key = key_load(aside + left, size);
        key_store(gap.left, key, size);
        key_store(gap.right - size, key, size);
        ptrdiff_t to_left = (key < pivot) * size;
        gap.left += to_left;
        gap.right += to_left - size;
    }
    for (ptrdiff_t at = 0; at < left; at += KEYS_VECTOR)
        keys_distribute(&gap, keys_load(aside + at), pivots, size);
    GO_ASSERT_(gap.left == gap.right);
    return gap.left;
}

KEYS_INLINE int64_t key_median(int64_t a, int64_t b, int64_t c) {
    int64_t low = a < b ? a : b, high = a < b ? b : a, capped = c < high ? c : high;
    return low < capped ? capped : low;
}

/* The median of three medians of three keys, one drawn from anywhere in each ninth of the range. */
KEYS_INLINE int64_t keys_pivot(const char *first, ptrdiff_t bytes, uint64_t *state,
                               ptrdiff_t size) {
    uint64_t ninth = (uint64_t)(bytes / size / 9);
    *state = *state * 6364136223846793005U + 1;
    int64_t keys[9];
    KEYS_UNROLL
    for (unsigned i = 0; i < 9; i++) {
        uint64_t fraction = *state << 5 * i >> 48;
        keys[i] = key_load(first + (ptrdiff_t)(i * ninth + (fraction * ninth >> 16)) * size, size);
    }
    return key_median(key_median(keys[0], keys[3], keys[6]), key_median(keys[1], keys[4], keys[7]),
                      key_median(keys[2], keys[5], keys[8]));
}

/* Heapsort takes a range whose pivots keep failing. may_alias lets it read numbers as keys. */
typedef struct __attribute__((may_alias)) NarrowKey {
    int32_t key;
} NarrowKey;
typedef struct __attribute__((may_alias)) WideKey {
    int64_t key;
} WideKey;
#define KEY_LESS(a, b) ((a).key < (b).key)
GO_RELATION_(narrow_key_less_, NarrowKey, KEY_LESS)
GO_RELATION_(wide_key_less_, WideKey, KEY_LESS)

KEYS_INLINE void keys_heapsort(char *first, ptrdiff_t bytes, ptrdiff_t size) {
    WideKey spare;
    GoSorter_ sorter = {size == 4 ? &narrow_key_less_ : &wide_key_less_, NULL, &spare};
    go_heapsort_(sorter, first, bytes / size);
}

typedef struct KeysRange {
    char *first;
    ptrdiff_t bytes;
    int steps_left; /* how many more partitions it may take before heapsort does */
} KeysRange;

KEYS_INLINE void keys_sort(char *first, ptrdiff_t bytes, int steps, ptrdiff_t size) {
    /* The range in hand at least halves each time one is deferred. */
    KeysRange deferred[64], range = {first, bytes, steps};
    uint64_t state = (uint64_t)bytes;
    for (int depth = 0;; range = deferred[--depth]) {
        while (range.bytes > KEYS_WINDOW && range.steps_left-- > 0) {
            int64_t pivot = keys_pivot(range.first, range.bytes, &state, size);
            char *end = range.first + range.bytes, *middle;
            /* If nothing is less than the pivot, a second try gathers its ties, which are done. */
            bool ties = false;
            while ((middle = keys_partition(range.first, range.bytes, pivot, size)) ==
                   range.first) {
                ties = true;
                if (pivot == key_max(size)) {
                    middle = end;
                    break;
                }
                pivot++;
            }
            KeysRange left = {range.first, ties ? 0 : middle - range.first, range.steps_left};
            KeysRange right = {middle, end - middle, range.steps_left};
            if (!ties)
                deferred[depth++] = left.bytes < right.bytes ? right : left;
            range = ties || left.bytes >= right.bytes ? right : left;
        }
        if (range.bytes > KEYS_WINDOW)
            keys_heapsort(range.first, range.bytes, size);
        else
            keys_sort_short(range.first, range.bytes, first + bytes, size);
        if (!depth)
            return;
    }
}

/*
 * The keys of numbers, or the numbers of keys. An unsigned number has its top bit flipped. A
 * negative floating-point one has its other bits flipped, since it is the less the larger they are.
 */
KEYS_INLINE __m256i keys_of(__m256i bits, GoNumberKind_ kind, ptrdiff_t size) {
    __m256i negative = keys_greater(_mm256_setzero_si256(), bits, size);
    __m256i always = keys_all(kind == GO_UNSIGNED_ ? ~key_max(size) : 0, size);
    __m256i if_negative = keys_all(kind == GO_FLOATING_ ? key_max(size) : 0, size);
    return _mm256_xor_si256(_mm256_xor_si256(bits, always),
                            _mm256_and_si256(negative, if_negative));
}

KEYS_INLINE void keys_rewrite(char *first, ptrdiff_t bytes, GoNumberKind_ kind, ptrdiff_t size) {
    if (kind == GO_SIGNED_)
        return;
    /* The last vector may overlap the one before, so it is read first and written last. */
    char *last = first + bytes - KEYS_VECTOR;
    __m256i last_keys = keys_of(keys_load(last), kind, size);
    for (char *at = first; at < last; at += KEYS_VECTOR)
        keys_store(at, keys_of(keys_load(at), kind, size));
    keys_store(last, last_keys);
}

/* The bytes of the keys that are greater than an earlier one, and of those that are less. */
typedef struct KeysTrend {
    ptrdiff_t rises, falls;
    bool mixed; /* each is more than one in 1,024, so the counting stopped early */
} KeysTrend;

/* Compares each key with the one `apart` bytes before it. The last few may be counted twice. */
KEYS_INLINE KeysTrend keys_trend(const char *first, ptrdiff_t bytes, ptrdiff_t apart,
                                 GoNumberKind_ kind, ptrdiff_t size) {
    KeysTrend trend = {0, 0, false};
    const char *last = first + bytes - apart - KEYS_VECTOR;
    for (const char *next = first;; next += KEYS_VECTOR) {
        const char *at = next < last ? next : last;
        __m256i a = keys_of(keys_load(at), kind, size),
                b = keys_of(keys_load(at + apart), kind, size);
        trend.rises += _mm_popcnt_u32((unsigned)_mm256_movemask_epi8(keys_greater(b, a, size)));
        trend.falls += _mm_popcnt_u32((unsigned)_mm256_movemask_epi8(keys_greater(a, b, size)));
        trend.mixed = trend.rises > bytes / 1024 && trend.falls > bytes / 1024;
        if (at == last || trend.mixed)
            return trend;
    }
}

KEYS_INLINE bool keys_sort_numbers(char *first, ptrdiff_t bytes, GoNumberKind_ kind, int steps,
                                   ptrdiff_t size) {
    KeysTrend trend = keys_trend(first, bytes, size, kind, size);
    if (!trend.rises) {
        WideKey spare;
        go_reverse_(size, first, bytes / size, &spare);
    } else if (trend.mixed || keys_trend(first, bytes, bytes / size / 7 * size, kind, size).mixed) {
        /* The second look is for a few long runs, where neighbours are in order and little else. */
        keys_rewrite(first, bytes, kind, size);
        keys_sort(first, bytes, steps, size);
        keys_rewrite(first, bytes, kind, size);
    } else {
        return false;
    }
    if (kind == GO_FLOATING_) {
        /* A NaN whose sign bit is clear has sorted after infinity, and belongs at the front. */
        ptrdiff_t numbers = bytes;
        while (numbers && go_is_nan_(first + numbers - size, size))
            numbers -= size;
        go_rotate_bytes_(first, (size_t)numbers, (size_t)(bytes - numbers));
    }
    return true;
}

GO_TARGET_AVX2_ static bool keys_sort_narrow(char *first, ptrdiff_t len, GoNumberKind_ kind,
                                             int steps) {
    return keys_sort_numbers(first, len * 4, kind, steps, 4);
}

GO_TARGET_AVX2_ static bool keys_sort_wide(char *first, ptrdiff_t len, GoNumberKind_ kind,
                                           int steps) {
    return keys_sort_numbers(first, len * 8, kind, steps, 8);
}

#endif

bool go_sort_numbers_within_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len, int steps) {
    GO_ASSERT_((size == 4 || size == 8) && (size_t)len * size >= GO_SORT_NUMBERS_MIN_BYTES_);
#if GO_WIDE_VECTORS_
    if (go_cpu_has_(GO_CPU_AVX2_))
        return (size == 4 ? keys_sort_narrow : keys_sort_wide)(ptr, len, kind, steps);
#endif
    (void)kind, (void)ptr, (void)steps;
    return false;
}

bool go_sort_numbers_(GoNumberKind_ kind, size_t size, void *ptr, ptrdiff_t len) {
    int steps = 0;
    for (ptrdiff_t rest = len; rest; rest /= 2)
        steps += 2;
    return go_sort_numbers_within_(kind, size, ptr, len, steps);
}
