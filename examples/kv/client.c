/*
 * A request is a line of words, or an array of strings that each say their length:
 *
 *     *2\r\n$3\r\nGET\r\n$6\r\ngopher\r\n
 *
 * One that is too large is refused as soon as that shows, and its rest is read and thrown away, so
 * the next is served. After one that is malformed, nobody can tell where the next begins.
 */
#include "client.h"

#include <gobits/fmt.h>

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define MAX_LINE (64 << 10)
#define MAX_WORDS 10000
#define MAX_REQUEST (16 << 20)
/* A client may send on without reading, until so many bytes of replies wait for it. */
#define MAX_REPLIES (64 << 20)
#define READ_SIZE (16 << 10)
#define LINGER_MS 1000

Client client_open(int socket) {
    return (Client){.socket = socket, .arena = go_arena_new(NULL)};
}

/* Sends until no more than `keep` bytes are left, or if it `yields`, until there is input. */
static void send_replies(Client *client, ptrdiff_t keep, bool yields) {
    GoBuffer *replies = &client->replies;
    while (replies->len > keep) {
        struct pollfd wanted = {client->socket, yields ? POLLOUT | POLLIN : POLLOUT, 0};
        ssize_t sent =
            send(client->socket, replies->ptr, (size_t)replies->len, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent >= 0) {
            go_buffer_next(replies, sent);
        } else if (errno != EAGAIN && errno != EINTR) {
            go_buffer_reset(replies);
            client->is_done = true;
        } else if (poll(&wanted, 1, -1) > 0 && wanted.revents & POLLIN) {
            return;
        }
    }
}

/* Adds to the input, straight from the socket. False if no more will come. */
static bool receive(Client *client) {
    send_replies(client, 0, true);
    GoByteSlice room = go_buffer_reserve(&client->input, READ_SIZE);
    ssize_t got;
    do
        got = recv(client->socket, room.ptr, (size_t)room.len, 0);
    while (got < 0 && errno == EINTR);
    go_buffer_commit(&client->input, got > 0 ? got : 0);
    return got > 0;
}

static bool give_up(Client *client, const char *why) {
    GO_FPRINTF(&client->replies, "-ERR Protocol error: %s\r\n", why);
    client->is_done = true;
    return false;
}

static bool await_bytes(Client *client, ptrdiff_t count) {
    while (client->input.len < count)
        if (!receive(client))
            return give_up(client, "the input ends within a request");
    return true;
}

static bool skip_bytes(Client *client, int64_t count) {
    while (count && await_bytes(client, 1))
        count -=
            go_buffer_next(&client->input, count < READ_SIZE ? (ptrdiff_t)count : READ_SIZE).len;
    return !count;
}

/* The length of the next line with its newline, which a last line may lack. Past the limit, 0. */
static ptrdiff_t await_line(Client *client) {
    for (ptrdiff_t searched = 0; searched < MAX_LINE; searched++) {
        if (searched == client->input.len && !receive(client))
            return searched;
        if (client->input.ptr[searched] == '\n')
            return searched + 1;
    }
    return 0;
}

/* Reads a line such as "$6\r\n". */
static bool read_count(Client *client, char mark, int64_t *count) {
    if (!await_bytes(client, 1))
        return false;
    GoStr line = go_buffer_next(&client->input, await_line(client));
    GoStr digits = line.len ? go_str_view(line.ptr + 1, line.len - 1) : line;
    if (line.len && line.ptr[0] == mark &&
        go_str_atoi(go_str_trim_suffix(digits, GO_STR("\r\n")), count) == GO_NUM_OK && *count >= 0)
        return true;
    return give_up(client, mark == '*' ? "expected '*', a count of strings, and CRLF"
                                       : "expected '$', a string's length, and CRLF");
}

static bool read_string_end(Client *client) {
    return await_bytes(client, 2) &&
           (go_str_equal(go_buffer_next(&client->input, 2), GO_STR("\r\n")) ||
            give_up(client, "a string is longer than it says"));
}

static GoStrSlice read_array(Client *client) {
    GoStrSlice words = {0}, none = {0};
    int64_t count, len, room = MAX_REQUEST;
    if (!read_count(client, '*', &count))
        return none;
    bool refused = count > MAX_WORDS;
    if (refused)
        GO_FPRINTF(&client->replies, "-ERR the request has more than %d words\r\n", MAX_WORDS);
    for (; count; count--) {
        if (!read_count(client, '$', &len))
            return none;
        if (!refused && len > room) {
            GO_FPRINTF(&client->replies, "-ERR the request has more than %d bytes\r\n",
                       MAX_REQUEST);
            refused = true;
        }
        if (refused ? !skip_bytes(client, len) : !await_bytes(client, (ptrdiff_t)len))
            return none;
        if (!refused) {
            GoStr word =
                go_str_clone(client->arena, go_buffer_next(&client->input, (ptrdiff_t)len));
            words = GoStrSlice_append(client->arena, words, word);
            room -= len;
        }
        if (!read_string_end(client))
            return none;
    }
    return refused ? none : words;
}

static void skip_long_line(Client *client) {
    GO_FPRINTF(&client->replies, "-ERR the line has more than %d bytes\r\n", MAX_LINE);
    ptrdiff_t len;
    while (!(len = await_line(client)) && client->input.len)
        go_buffer_next(&client->input, MAX_LINE);
    go_buffer_next(&client->input, len);
}

static GoStrSlice read_words(Client *client) {
    GoStrSlice none = {0};
    ptrdiff_t len = await_line(client);
    if (!len) {
        skip_long_line(client);
        return none;
    }
    GoStr line = go_str_trim_prefix(go_buffer_next(&client->input, len), GO_STR("\xef\xbb\xbf"));
    if (go_str_contains_any(line, GO_STR("\"'"))) {
        GO_FPRINTF(&client->replies,
                   "-ERR a line cannot have quotes: send an array of strings\r\n");
        return none;
    }
    /* A web page can make a browser post lines to this port. */
    if (go_str_has_prefix(line, GO_STR("POST ")) || go_str_has_prefix(line, GO_STR("Host: "))) {
        give_up(client, "this is not a web server");
        return none;
    }
    return go_str_fields(client->arena, line);
}

GoStrSlice client_read_request(Client *client) {
    go_arena_reset(client->arena);
    send_replies(client, MAX_REPLIES, false);
    if (client->is_done || (!client->input.len && !receive(client))) {
        client->is_done = true;
        return (GoStrSlice){0};
    }
    return client->input.ptr[0] == '*' ? read_array(client) : read_words(client);
}

/* Closing with input unread would reset the connection, and the last replies could be lost. */
void client_close(Client *client) {
    send_replies(client, 0, false);
    shutdown(client->socket, SHUT_WR);
    struct pollfd input = {client->socket, POLLIN, 0};
    for (ptrdiff_t unread = 0; unread < MAX_REQUEST; unread += client->input.len) {
        go_buffer_reset(&client->input);
        if (poll(&input, 1, LINGER_MS) <= 0 || !receive(client))
            break;
    }
    close(client->socket);
    go_buffer_free(&client->input);
    go_buffer_free(&client->replies);
    go_arena_free(client->arena);
}
