/*
 * logins N [LIMIT]: serves N requests from a table of at most LIMIT logins, in memory that levels
 * off. The table owns each login, and a login its strings, so whatever leaves the table is freed.
 * A request that finds no memory is refused, and the next is served. Time is counted in requests.
 * logins.go is the same program in Go.
 */
#include <gobits.h>

#include <inttypes.h>
#include <stdio.h>

enum { MAX_PAGES = 6, MAX_LIMIT = 10000000 };

GO_SLICE(Buffers, GoBuffer);
GO_VEC(Pages, GO_OWNED(Buffers, go_buffer_free));

typedef struct Login {
    GoBuffer token;
    Pages pages; /* the last few visited */
    int64_t expires, seen;
} Login;

static void login_free(Login *login) {
    go_buffer_free(&login->token);
    Pages_free(&login->pages);
}

GO_MAP(Logins, GoStr, GO_OWNED(Login, login_free));

typedef struct Server {
    Logins logins;
    uint64_t random;
    int64_t limit, now, replaced, expired, evicted;
} Server;

static int64_t random_below(Server *s, int64_t n) {
    s->random = s->random * 6364136223846793005U + 1;
    return (int64_t)(s->random >> 32) % n;
}

/* Appends a number, padded with zeros to a random width. */
static bool write_text(Server *s, GoBuffer *text) {
    return GO_TRY_FPRINTF(text, "%0*d", random_below(s, 100), s->now);
}

/* A request touches one login, so this leaves at most half of the limit. */
static void evict_idle(Server *s) {
    for (Logins_iter it = Logins_range(s->logins); Logins_next(&it);)
        if (it.val.seen < s->now - s->limit / 2)
            s->evicted += Logins_delete(s->logins, it.key);
}

static bool log_in(Server *s, GoStr user) {
    if (Logins_has(s->logins, user))
        s->replaced++;
    else if (Logins_len(s->logins) == s->limit)
        evict_idle(s);
    Login login = {.expires = s->now + 2 * s->limit, .seen = s->now};
    if (write_text(s, &login.token) && Logins_try_put(s->logins, user, login))
        return true;
    login_free(&login); /* a put that fails leaves the value with its caller */
    return false;
}

static bool visit(Server *s, Login *login) {
    login->seen = s->now;
    if (login->pages.len == MAX_PAGES)
        Pages_delete(&login->pages, 0, 1);
    return Pages_try_push(&login->pages, (GoBuffer){0}) &&
           write_text(s, Pages_at(&login->pages, login->pages.len - 1));
}

static bool serve(Server *s) {
    char user[32]; /* the map copies its keys */
    int64_t among = random_below(s, 2) ? s->limit / 16 + 1 : 8 * s->limit; /* regulars, or all */
    snprintf(user, sizeof user, "user%" PRId64 "@example.com", random_below(s, among));
    Login *login = Logins_find(s->logins, go_str(user));
    if (login && login->expires <= s->now) {
        s->expired += Logins_delete(s->logins, go_str(user));
        return true;
    }
    return login && random_below(s, 16) ? visit(s, login) : log_in(s, go_str(user));
}

static void report(const Server *s) {
    ptrdiff_t bytes = 0;
    for (Logins_iter it = Logins_range(s->logins); Logins_next(&it);) {
        bytes += it.key.len + it.val.token.len;
        for (ptrdiff_t i = 0; i < it.val.pages.len; i++)
            bytes += Pages_at(&it.val.pages, i)->len;
    }
    GO_PRINTF("%d logins hold %d bytes\n", Logins_len(s->logins), bytes);
    GO_PRINTF("%d replaced, %d expired, %d evicted\n", s->replaced, s->expired, s->evicted);
}

int main(int argc, char **argv) {
    Server s = {.limit = 100000};
    int64_t n;
    if (argc < 2 || argc > 3 || go_str_atoi(go_str(argv[1]), &n) || n < 0 ||
        (argc > 2 && go_str_atoi(go_str(argv[2]), &s.limit)) || s.limit < 1 ||
        s.limit > MAX_LIMIT) {
        GO_FPRINTF(stderr, "usage: logins N [LIMIT], with LIMIT from 1 to %d\n", MAX_LIMIT);
        return 2;
    }
    int64_t refused = Logins_try_make(NULL, 0, &s.logins) ? 0 : n;
    for (; !Logins_is_nil(s.logins) && s.now < n; s.now++)
        refused += !serve(&s);
    report(&s);
    Logins_free(&s.logins);
    if (refused)
        GO_FPRINTF(stderr, "logins: out of memory for %d requests\n", refused);
    return refused ? 1 : 0;
}
