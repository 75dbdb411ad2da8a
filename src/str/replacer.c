/*
 * A replacer keeps its old strings in a *trie*: a tree with one node for each prefix of any of
 * them. The nodes lie in a hash table, under their parent's place and their last byte, so a step
 * down costs one lookup however many children there are. A *pair* is known by its place in the
 * caller's list, and the lower one wins.
 *
 * A search skips, many bytes at a time, to a byte with which some old string begins, and walks down
 * the trie from there.
 */
#include <gobits/replacer.h>
#include <gobits/str_join.h>

#include "../platform/byte_set.h"
#include "rewrite.h"

#define NO_PAIR PTRDIFF_MAX

typedef struct ReplacerPair {
    GoStr from, to;
} ReplacerPair;

typedef struct TrieNode {
    uint64_t key;         /* 0 in an unused place */
    ptrdiff_t pair;       /* the best pair whose old string ends here */
    ptrdiff_t pair_below; /* the best pair whose old string goes on from here */
} TrieNode;

struct GoReplacer {
    ReplacerPair *pairs;
    ptrdiff_t count;
    ptrdiff_t empty_pair; /* the best pair whose old string is empty */
    ByteSet first_bytes;
    uint8_t *byte_map; /* if every string is one byte, what each byte becomes; else NULL */
    TrieNode *nodes;   /* 2^node_bits places, at most half of them used */
    unsigned node_bits;
};

/* A NULL parent is the root, which is not stored. */
GO_INLINE_ uint64_t trie_key(const GoReplacer *replacer, const TrieNode *parent, char byte) {
    uint64_t parent_number = parent ? (uint64_t)(parent - replacer->nodes) + 2 : 1;
    return parent_number << 8 | (uint8_t)byte;
}

/* The node with this key, or the unused place where it would go. */
GO_INLINE_ TrieNode *trie_place(const GoReplacer *replacer, uint64_t key) {
    size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - replacer->node_bits));
    while (replacer->nodes[at].key != key && replacer->nodes[at].key)
        at = (at + 1) & (((size_t)1 << replacer->node_bits) - 1);
    return &replacer->nodes[at];
}

/* Pairs are added best first, so a field that is already set stays. */
static void replacer_add(GoReplacer *replacer, ptrdiff_t pair) {
    GoStr from = replacer->pairs[pair].from;
    TrieNode *node = NULL;
    for (ptrdiff_t i = 0; i < from.len; i++) {
        if (node && node->pair_below == NO_PAIR)
            node->pair_below = pair;
        uint64_t key = trie_key(replacer, node, from.ptr[i]);
        node = trie_place(replacer, key);
        if (!node->key)
            *node = (TrieNode){key, NO_PAIR, NO_PAIR};
    }
    ptrdiff_t *ends_here = node ? &node->pair : &replacer->empty_pair;
    if (*ends_here == NO_PAIR)
        *ends_here = pair;
    if (node)
        byte_set_add(&replacer->first_bytes, (uint8_t)from.ptr[0]);
}

static bool replacer_copy_pairs(GoArena *arena, GoReplacer *replacer, const GoStr *strings) {
    replacer->pairs = str_take_array(arena, (uint64_t)replacer->count, sizeof(ReplacerPair),
                                     GO_ALIGNOF_(ReplacerPair), GO_OR_REPORT_);
    bool copied = replacer->pairs != NULL;
    for (ptrdiff_t i = 0; copied && i < replacer->count; i++)
        copied = go_str_try_clone(arena, strings[2 * i], &replacer->pairs[i].from) &&
                 go_str_try_clone(arena, strings[2 * i + 1], &replacer->pairs[i].to);
    return copied;
}

static bool replacer_build_trie(GoArena *arena, GoReplacer *replacer) {
    uint64_t most_nodes = 0; /* the old strings are all in memory, so this cannot overflow */
    for (ptrdiff_t i = 0; i < replacer->count; i++)
        most_nodes += (uint64_t)replacer->pairs[i].from.len;
    replacer->node_bits = 4;
    while ((uint64_t)1 << replacer->node_bits < 2 * most_nodes)
        replacer->node_bits++;
    uint64_t places = (uint64_t)1 << replacer->node_bits;
    replacer->nodes =
        str_take_array(arena, places, sizeof(TrieNode), GO_ALIGNOF_(TrieNode), GO_OR_REPORT_);
    if (!replacer->nodes)
        return false;
    memset(replacer->nodes, 0, (size_t)places * sizeof(TrieNode));
    for (ptrdiff_t i = 0; i < replacer->count; i++)
        replacer_add(replacer, i);
    return true;
}

static bool replacer_build_byte_map(GoArena *arena, GoReplacer *replacer) {
    const ReplacerPair *pairs = replacer->pairs;
    for (ptrdiff_t i = 0; i < replacer->count; i++) {
        if (pairs[i].from.len != 1 || pairs[i].to.len != 1)
            return true;
    }
    replacer->byte_map = (uint8_t *)str_take(arena, 256, GO_OR_REPORT_);
    if (!replacer->byte_map)
        return false;
    for (int byte = 0; byte < 256; byte++)
        replacer->byte_map[byte] = (uint8_t)byte;
    for (ptrdiff_t i = replacer->count - 1; i >= 0; i--)
        replacer->byte_map[(uint8_t)pairs[i].from.ptr[0]] = (uint8_t)pairs[i].to.ptr[0];
    return true;
}

bool go_replacer_try_new(GoArena *arena, GoStrSlice pairs, const GoReplacer **out) {
    if (pairs.len % 2)
        go_panic_(GO_PANIC_MISUSE, "strings.NewReplacer: odd argument count");
    GoReplacer *replacer = go_arena_take_(arena, sizeof *replacer, GO_ALIGNOF_(GoReplacer));
    if (!replacer)
        return false;
    *replacer = (GoReplacer){.count = pairs.len / 2, .empty_pair = NO_PAIR};
    if (!replacer_copy_pairs(arena, replacer, pairs.ptr) || !replacer_build_trie(arena, replacer) ||
        !replacer_build_byte_map(arena, replacer))
        return false;
    *out = replacer;
    return true;
}

const GoReplacer *go_replacer_new(GoArena *arena, GoStrSlice pairs) {
    const GoReplacer *replacer;
    go_must_(go_replacer_try_new(arena, pairs, &replacer));
    return replacer;
}

/* The best pair whose old string is at s[at] and is not empty, or `best` if that is better. */
GO_INLINE_ ptrdiff_t replacer_match(const GoReplacer *replacer, GoStr s, ptrdiff_t at,
                                    ptrdiff_t best) {
    for (const TrieNode *node = NULL; at < s.len; at++) {
        node = trie_place(replacer, trie_key(replacer, node, s.ptr[at]));
        if (!node->key)
            break;
        if (node->pair < best)
            best = node->pair;
        if (node->pair_below >= best)
            break;
    }
    return best;
}

/* The first offset from `at` at which an old string that is not empty could begin, or s.len. */
GO_INLINE_ ptrdiff_t replacer_skip(const GoReplacer *replacer, GoStr s, ptrdiff_t at) {
    GoStr rest = go_str_part_(s, at, s.len);
    return at + go_byte_set_first_(&replacer->first_bytes, rest.ptr, rest.len);
}

static bool replace_each_byte(GoArena *arena, const GoReplacer *replacer, GoStr s, GoStr *out) {
    if (replacer_skip(replacer, s, 0) == s.len)
        return str_deliver(s, out);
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
    bool has_empty = replacer->empty_pair != NO_PAIR, empty_matched_here = false;
    for (ptrdiff_t at = 0; at <= s.len;) {
        if (!has_empty)
            at = replacer_skip(replacer, s, at);
        /* After the empty string, a longer one may match at the same place, but not it again. */
        ptrdiff_t pair =
            replacer_match(replacer, s, at, empty_matched_here ? NO_PAIR : replacer->empty_pair);
        empty_matched_here = has_empty && pair == replacer->empty_pair;
        if (pair == NO_PAIR) {
            at++;
            continue;
        }
        ptrdiff_t end = at + replacer->pairs[pair].from.len;
        if (!rewrite_replace(&rewrite, at, end, replacer->pairs[pair].to))
            return false;
        at = end;
    }
    return rewrite_finish(&rewrite, out);
}

bool go_replacer_try_replace(GoArena *arena, const GoReplacer *replacer, GoStr s, GoStr *out) {
    if (replacer->byte_map)
        return replace_each_byte(arena, replacer, s, out);
    if (replacer->count == 1 && replacer->empty_pair == NO_PAIR)
        return go_str_try_replace_all(arena, s, replacer->pairs->from, replacer->pairs->to, out);
    return replace_by_trie(arena, replacer, s, out);
}

GoStr go_replacer_replace(GoArena *arena, const GoReplacer *replacer, GoStr s) {
    GoStr result;
    go_must_(go_replacer_try_replace(arena, replacer, s, &result));
    return result;
}
