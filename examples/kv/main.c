/*
 * kv [PORT]: a key-value server on 127.0.0.1, for redis-cli and other Redis clients. The port is
 * 6380 by default, and 0 takes any that is free. It keeps nothing on disk.
 *
 *     GET key    SET key value [EX seconds | PX milliseconds]    DEL key...    INCR key
 *     PING [text]    ECHO text    DBSIZE    INFO    QUIT
 *
 * Each client has a thread, and one more sweeps out the keys that have expired. All share the one
 * sync map in store.c.
 */
#include <gobits/fmt.h>

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "commands.h"
#include "store.h"

#define DEFAULT_PORT 6380
#define MAX_CLIENTS 500
#define REST_MS 100

static atomic_int clients;

static void rest(void) {
    poll(NULL, 0, REST_MS);
}

static void *expire(void *unused) {
    for (;;)
        if (!store_expire_some())
            rest();
    return unused;
}

static void *serve(void *socket) {
    Client client = client_open((int)(intptr_t)socket);
    while (!client.is_done) {
        GoStrSlice words = client_read_request(&client);
        if (words.len)
            run_command(&client, words);
    }
    client_close(&client);
    clients--;
    return NULL;
}

static bool start_thread(void *(*body)(void *), intptr_t argument) {
    pthread_t thread;
    errno = pthread_create(&thread, NULL, body, (void *)argument); /* NOLINT(performance-*) */
    return !errno && !pthread_detach(thread);
}

static void admit(int socket) {
    static const char refusal[] = "-ERR max number of clients reached\r\n";
    int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (++clients <= MAX_CLIENTS && start_thread(serve, socket))
        return;
    send(socket, refusal, sizeof refusal - 1, MSG_NOSIGNAL);
    close(socket);
    clients--;
}

/* Sets *port to the one that it got. Returns -1 on failure. */
static int listen_on(int64_t *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) ||
        bind(listener, (struct sockaddr *)&address, size) || listen(listener, MAX_CLIENTS) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        return -1;
    *port = ntohs(address.sin_port);
    return listener;
}

int main(int argc, char **argv) {
    int64_t port = DEFAULT_PORT;
    if (argc > 2 || (argc == 2 && !parse_integer(go_str(argv[1]), &port)) || port < 0 ||
        port > UINT16_MAX) {
        GO_FPRINTF(stderr, "usage: kv [PORT], where PORT is from 0 to %d\n", UINT16_MAX);
        return 2;
    }
    store_open();
    int listener = listen_on(&port);
    if (listener < 0 || !start_thread(expire, 0)) {
        GO_FPRINTF(stderr, "kv: cannot serve 127.0.0.1:%d: %s\n", port, strerror(errno));
        return 1;
    }
    GO_PRINTF("listening on 127.0.0.1:%d\n", port);
    fflush(stdout);
    for (;;) {
        int socket = accept(listener, NULL, NULL);
        if (socket >= 0)
            admit(socket);
        else
            rest(); /* most likely out of descriptors, until a client leaves */
    }
}
