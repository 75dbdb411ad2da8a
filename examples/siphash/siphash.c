/*
 * A map for keys that an attacker chooses, such as the names in a query string. The built-in hash
 * is seeded but not cryptographic; SipHash under a secret key is, so collisions cannot be found.
 *
 *     $ siphash 'id=1&tag=a&tag=b&id=2&tag=c'
 *     id: 2
 *     tag: 3
 */
#include <gobits.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static unsigned char secret[crypto_shorthash_KEYBYTES];

/* The map mixes its own seed into the result, so each map still has its own layout. */
static uint64_t siphash(GoStr key, uint64_t seed) {
    (void)seed;
    unsigned char digest[crypto_shorthash_BYTES];
    crypto_shorthash(digest, (const unsigned char *)key.ptr, (size_t)key.len, secret);
    uint64_t hash;
    memcpy(&hash, digest, sizeof hash);
    return hash;
}

/* A custom map borrows its keys. Here they are views of the argument, which outlives it. */
GO_MAP_CUSTOM(Counts, GoStr, int, siphash, go_str_equal);

static GoStr name_of(GoStr parameter) {
    GoStr name;
    go_str_cut(parameter, GO_STR("="), &name, NULL);
    return name;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: siphash 'name=value&name=value...'\n", stderr);
        return 2;
    }
    if (sodium_init() < 0) {
        fputs("siphash: libsodium could not start\n", stderr);
        return 1;
    }
    crypto_shorthash_keygen(secret);

    GoStrIter parameters = go_str_split_iter(go_str(argv[1]), GO_STR("&"));
    Counts counts = Counts_make(NULL, 0);
    for (GoStrIter it = parameters; go_str_next(&it);)
        ++*Counts_slot(counts, name_of(it.str));

    /* In order of first use: the map's own order would tell the attacker about the hashes. */
    for (GoStrIter it = parameters; go_str_next(&it);) {
        GoStr name = name_of(it.str);
        int count;
        if (Counts_take(counts, name, &count)) {
            go_str_write(stdout, name);
            printf(": %d\n", count);
        }
    }
    Counts_free(&counts);
    return 0;
}
