#include "commands.h"

#include <gobits/fmt.h>

#include <strings.h>

#include "store.h"

/* A thousand years, in milliseconds. */
#define LONGEST_LIFE INT64_C(31556952000000)
#define ANY_NUMBER PTRDIFF_MAX

static bool is_word(GoStr word, const char *name) {
    return (size_t)word.len == strlen(name) && strncasecmp(word.ptr, name, (size_t)word.len) == 0;
}

static void reply_string(GoStr value, void *client) {
    GO_FPRINTF(&((Client *)client)->replies, "$%d\r\n%s\r\n", value.len, value);
}

static void reply_integer(Client *client, int64_t number) {
    GO_FPRINTF(&client->replies, ":%d\r\n", number);
}

static void reply_line(Client *client, const char *line) {
    GO_FPRINTF(&client->replies, "%s\r\n", line);
}

static void reply_outcome(Client *client, Outcome outcome) {
    static const char *const lines[] = {
        [DONE] = "+OK",
        [NO_MEMORY] = "-OOM out of memory",
        [NOT_AN_INTEGER] = "-ERR value is not an integer or out of range",
        [TOO_LARGE] = "-ERR increment or decrement would overflow",
    };
    reply_line(client, lines[outcome]);
}

static void get(Client *client, GoStrSlice words) {
    if (!store_get(words.ptr[1], reply_string, client))
        reply_line(client, "$-1");
}

static void set(Client *client, GoStrSlice words) {
    bool expires = words.len == 5 && (is_word(words.ptr[3], "EX") || is_word(words.ptr[3], "PX"));
    int64_t life = 0, unit = expires && is_word(words.ptr[3], "EX") ? 1000 : 1;
    if (words.len > 3 && !expires)
        reply_line(client, "-ERR syntax error: SET key value [EX seconds | PX milliseconds]");
    else if (expires && !parse_integer(words.ptr[4], &life))
        reply_outcome(client, NOT_AN_INTEGER);
    else if (expires && (life <= 0 || life > LONGEST_LIFE / unit))
        reply_line(client, "-ERR invalid expire time in 'set' command");
    else
        reply_outcome(client, store_set(words.ptr[1], words.ptr[2], life * unit));
}

static void del(Client *client, GoStrSlice words) {
    int64_t deleted = 0;
    for (ptrdiff_t i = 1; i < words.len; i++)
        deleted += store_delete(words.ptr[i]);
    reply_integer(client, deleted);
}

static void incr(Client *client, GoStrSlice words) {
    int64_t number;
    Outcome outcome = store_increment(words.ptr[1], &number);
    if (outcome == DONE)
        reply_integer(client, number);
    else
        reply_outcome(client, outcome);
}

static void ping(Client *client, GoStrSlice words) {
    if (words.len == 1)
        reply_line(client, "+PONG");
    else
        reply_string(words.ptr[1], client);
}

static void dbsize(Client *client, GoStrSlice words) {
    (void)words;
    reply_integer(client, store_stats().keys);
}

static void info(Client *client, GoStrSlice words) {
    (void)words;
    StoreStats stats = store_stats();
    reply_string(GO_SPRINTF(client->arena, "keys:%d\r\nmap_bytes:%d\r\nmap_peak:%d\r\n", stats.keys,
                            stats.map_bytes, stats.map_peak),
                 client);
}

static void quit(Client *client, GoStrSlice words) {
    (void)words;
    reply_outcome(client, DONE);
    client->is_done = true;
}

typedef struct Command {
    const char *name;
    ptrdiff_t fewest_words, most_words;
    void (*run)(Client *client, GoStrSlice words);
} Command;

static const Command commands[] = {
    {"get", 2, 2, get},       {"set", 3, ANY_NUMBER, set}, {"del", 2, ANY_NUMBER, del},
    {"incr", 2, 2, incr},     {"ping", 1, 2, ping},        {"echo", 2, 2, ping},
    {"dbsize", 1, 1, dbsize}, {"info", 1, 2, info},        {"quit", 1, 1, quit},
};

void run_command(Client *client, GoStrSlice words) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const Command *command = &commands[i];
        if (!is_word(words.ptr[0], command->name))
            continue;
        if (words.len < command->fewest_words || words.len > command->most_words)
            GO_FPRINTF(&client->replies, "-ERR wrong number of arguments for '%s' command\r\n",
                       command->name);
        else
            command->run(client, words);
        return;
    }
    /* Quoted, a newline in the name cannot start another reply. */
    GO_FPRINTF(&client->replies, "-ERR unknown command %+.40q\r\n", words.ptr[0]);
}
