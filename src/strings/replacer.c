/*
 * A replacer keeps its old strings in a *trie*: a tree with a node wherever one of them ends or two
 * of them part. The way from a node's parent down to it spells its `first` byte and then its
 * `rest`, so there are at most two nodes for each string, however long it is.
 *
 *     "team" and "test":    t·e ─┬─ a·m
 *                                └─ s·t
 *
 * A node is found in a hash table, under its parent and its first byte, so a step down costs one
 * lookup however many children there are. The nodes that have no parent are in a plain array.
 *
 * A *pair* is an old string and its new one, and the earlier in the caller's list wins. A pair is
 * left out if an earlier old string begins its own, since it could never win. So of the pairs that
 * match at one place, the longest is the earliest.
 *
 * A search skips, many bytes at a time, to a byte with which some old string begins, and walks down
 * the trie from there.
 */
#include <gobits/replacer.h>
#include <gobits/strings.h>

#include "../platform/byte_set.h"
#include "rewrite.h"

typedef struct TrieNode {
    const struct TrieNode *parent;
    const struct TrieNode *latest_child; /* tried before the table; NULL if there is no child */
    GoStr rest;
    GoStr to; /* the new string, if an old one ends here */
    uint8_t first;
    bool ends_pair;
    bool beats_empty; /* whether the pair is earlier than any whose old string is empty */
} TrieNode;

struct GoReplacer {
    GoStr only_from, only_to; /* if there is one pair, and its old string is not empty */
    uint8_t *byte_map;        /* if every string is one byte, what each byte becomes; else NULL */
    bool has_empty;           /* whether some old string is empty */
    GoStr empty_to;           /* and then the new string of the earliest such pair */
    ByteSet first_bytes;
    TrieNode **places; /* 2^place_bits, at most half of them used */
    unsigned place_bits;
    TrieNode **tops; /* the nodes that have no parent, by their first byte */
};

/* The place that holds this child of `parent`, or the unused one where it would go. */
GO_INLINE_ TrieNode **trie_child(const GoReplacer *replacer, const TrieNode *parent, char first) {
    uint64_t key = (uint64_t)(uintptr_t)parent << 5 ^ (uint8_t)first;
    size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - replacer->place_bits));
    for (const TrieNode *node; (node = replacer->places[at]) != NULL;) {
        if (node->parent == parent && node->first == (uint8_t)first)
            break;
        at = (at + 1) & (((size_t)1 << replacer->place_bits) - 1);
    }
    return &replacer->places[at];
}

static TrieNode *trie_new_node(GoArena *arena, const TrieNode *parent, uint8_t first) {
    TrieNode *node = go_arena_take_(arena, sizeof *node, GO_ALIGNOF_(TrieNode));
    if (node)
        *node = (TrieNode){.parent = parent, .first = first};
    return node;
}

/* Puts a new node above the one at `place`, which takes over `len` bytes of that one's rest. */
static bool trie_split(GoArena *arena, GoReplacer *replacer, TrieNode **place, ptrdiff_t len) {
    TrieNode *lower = *place, *upper = trie_new_node(arena, lower->parent, lower->first);
    if (!upper)
        return false;
    upper->rest = go_str_part_(lower->rest, 0, len);
    upper->latest_child = lower;
    *place = upper;
    lower->parent = upper;
    lower->first = (uint8_t)lower->rest.ptr[len];
    lower->rest = go_str_part_(lower->rest, len + 1, lower->rest.len);
    *trie_child(replacer, upper, (char)lower->first) = lower;
    return true;
}

static ptrdiff_t shared_prefix_len(GoStr a, GoStr b) {
    if (go_str_has_prefix(a, b))
        return b.len;
    ptrdiff_t len = 0;
    while (len < a.len && a.ptr[len] == b.ptr[len])
        len++;
    return len;
}

/* Adds a pair that is later than all the others, and whose old string is not empty. */
static bool trie_add(GoArena *arena, GoReplacer *replacer, GoStr from, GoStr to) {
    byte_set_add(&replacer->first_bytes, (uint8_t)from.ptr[0]);
    TrieNode *node = NULL;
    do {
        uint8_t first = (uint8_t)from.ptr[0];
        TrieNode **place = node ? trie_child(replacer, node, from.ptr[0]) : &replacer->tops[first];
        GoStr rest = go_str_part_(from, 1, from.len);
        ptrdiff_t shared = *place ? shared_prefix_len(rest, (*place)->rest) : rest.len;
        if (!*place) {
            *place = trie_new_node(arena, node, first);
            if (!*place || !go_str_try_clone(arena, rest, &(*place)->rest))
                return false;
        } else if (shared < (*place)->rest.len && !trie_split(arena, replacer, place, shared)) {
            return false;
        }
        if (node)
            node->latest_child = *place;
        node = *place;
        if (node->ends_pair)
            return true;
        from = go_str_part_(rest, shared, rest.len);
    } while (from.len > 0);
    node->ends_pair = true;
    node->beats_empty = !replacer->has_empty;
    return go_str_try_clone(arena, to, &node->to);
}

static bool replacer_build_trie(GoArena *arena, GoReplacer *replacer, GoStrSlice pairs) {
    replacer->place_bits = 4;
    while ((uint64_t)1 << replacer->place_bits < 2 * (uint64_t)pairs.len)
        replacer->place_bits++;
    uint64_t count = ((uint64_t)1 << replacer->place_bits) + 256;
    replacer->places = str_take_array(arena, count, sizeof(void *), sizeof(void *), GO_OR_REPORT_);
    if (!replacer->places)
        return false;
    memset(replacer->places, 0, (size_t)count * sizeof(void *));
    replacer->tops = replacer->places + count - 256;
    bool added = true;
    for (ptrdiff_t i = 0; added && i < pairs.len; i += 2) {
        if (pairs.ptr[i].len > 0) {
            added = trie_add(arena, replacer, pairs.ptr[i], pairs.ptr[i + 1]);
        } else if (!replacer->has_empty) {
            replacer->has_empty = true;
            added = go_str_try_clone(arena, pairs.ptr[i + 1], &replacer->empty_to);
        }
    }
    return added;
}

static bool replacer_build_byte_map(GoArena *arena, GoReplacer *replacer, GoStrSlice pairs) {
    replacer->byte_map = (uint8_t *)str_take(arena, 256, GO_OR_REPORT_);
    if (!replacer->byte_map)
        return false;
    for (int byte = 0; byte < 256; byte++)
        replacer->byte_map[byte] = (uint8_t)byte;
    for (ptrdiff_t i = pairs.len - 2; i >= 0; i -= 2) {
        uint8_t from = (uint8_t)pairs.ptr[i].ptr[0];
        replacer->byte_map[from] = (uint8_t)pairs.ptr[i + 1].ptr[0];
        byte_set_add(&replacer->first_bytes, from);
    }
    return true;
}

static bool replacer_build(GoArena *arena, GoReplacer *replacer, GoStrSlice pairs) {
    ptrdiff_t single_bytes = 0;
    while (single_bytes < pairs.len && pairs.ptr[single_bytes].len == 1)
        single_bytes++;
    if (single_bytes == pairs.len)
        return replacer_build_byte_map(arena, replacer, pairs);
    if (pairs.len == 2 && pairs.ptr[0].len > 0)
        return go_str_try_clone(arena, pairs.ptr[0], &replacer->only_from) &&
               go_str_try_clone(arena, pairs.ptr[1], &replacer->only_to);
    return replacer_build_trie(arena, replacer, pairs);
}

bool go_replacer_try_new(GoArena *arena, GoStrSlice pairs, const GoReplacer **out) {
    if (pairs.len % 2)
        go_panic_(GO_PANIC_MISUSE, "strings.NewReplacer: odd argument count");
    void *replacer;
    if (!go_arena_try_alloc(arena, sizeof(GoReplacer), GO_ALIGNOF_(GoReplacer), &replacer) ||
        !replacer_build(arena, replacer, pairs))
        return false;
    *out = replacer;
    return true;
}

const GoReplacer *go_replacer_new(GoArena *arena, GoStrSlice pairs) {
    const GoReplacer *replacer;
    go_must_(go_replacer_try_new(arena, pairs, &replacer));
    return replacer;
}

/* Whether `rest` is at s[at]. A near miss mostly differs in its last byte, which spares the call.
 */
GO_INLINE_ bool trie_rest_is_at(GoStr rest, GoStr s, ptrdiff_t at) {
    ptrdiff_t last = rest.len - 1;
    return rest.len == 0 || (rest.len <= s.len - at && s.ptr[at + last] == rest.ptr[last] &&
                             memcmp(s.ptr + at, rest.ptr, (size_t)last) == 0);
}

/* The node of the longest old string that is at s[at], or NULL. Sets *end to where that ends. */
GO_INLINE_ const TrieNode *trie_match(const GoReplacer *replacer, GoStr s, ptrdiff_t at,
                                      ptrdiff_t *end) {
    const TrieNode *longest = NULL, *node = at < s.len ? replacer->tops[(uint8_t)s.ptr[at]] : NULL;
    while (node && trie_rest_is_at(node->rest, s, at + 1)) {
        at += 1 + node->rest.len;
        if (node->ends_pair) {
            longest = node;
            *end = at;
        }
        if (!node->latest_child || at == s.len)
            break;
        if (node->latest_child->first == (uint8_t)s.ptr[at])
            node = node->latest_child;
        else
            node = *trie_child(replacer, node, s.ptr[at]);
    }
    return longest;
}

/* The first offset from `at` at which an old string that is not empty could begin, or s.len. */
GO_INLINE_ ptrdiff_t replacer_skip(const GoReplacer *replacer, GoStr s, ptrdiff_t at) {
    GoStr rest = go_str_part_(s, at, s.len);
    return at + go_byte_set_first_(&replacer->first_bytes, rest.ptr, rest.len);
}

static bool replace_each_byte(GoArena *arena, const GoReplacer *replacer, GoStr s, GoStr *out) {
    if (replacer_skip(replacer, s, 0) == s.len)
        return go_str_try_clone(arena, s, out);
    char *bytes = str_take(arena, (uint64_t)s.len, GO_OR_REPORT_);
    if (!bytes)
        return false;
    const uint8_t *byte_map = replacer->byte_map;
    for (ptrdiff_t i = 0; i < s.len; i++)
        bytes[i] = (char)byte_map[(uint8_t)s.ptr[i]];
    return str_deliver(go_str_view_unchecked_(bytes, s.len), out);
}

static bool replace_by_trie(GoArena *arena, const GoReplacer *replacer, GoStr s, GoStr *out) {
    Rewrite rewrite = rewrite_start(arena, s);
    for (ptrdiff_t at = 0, end; at <= s.len; at = end) {
        if (!replacer->has_empty)
            at = replacer_skip(replacer, s, at);
        end = at + 1;
        const TrieNode *match = trie_match(replacer, s, at, &end);
        /* After the empty string, a longer one may still match at the same place. */
        if (replacer->has_empty && !(match && match->beats_empty) &&
            !rewrite_replace(&rewrite, at, at, replacer->empty_to))
            return false;
        if (match && !rewrite_replace(&rewrite, at, end, match->to))
            return false;
    }
    return rewrite_finish(&rewrite, out);
}

bool go_replacer_try_replace(GoArena *arena, const GoReplacer *replacer, GoStr s, GoStr *out) {
    if (replacer->byte_map)
        return replace_each_byte(arena, replacer, s, out);
    if (replacer->only_from.len > 0)
        return go_str_try_replace_all(arena, s, replacer->only_from, replacer->only_to, out);
    return replace_by_trie(arena, replacer, s, out);
}

GoStr go_replacer_replace(GoArena *arena, const GoReplacer *replacer, GoStr s) {
    GoStr result;
    go_must_(go_replacer_try_replace(arena, replacer, s, &result));
    return result;
}
