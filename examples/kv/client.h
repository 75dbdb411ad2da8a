/* One client's connection, and as much of Redis's protocol as requests need. */
#ifndef KV_CLIENT_H
#define KV_CLIENT_H

#include <gobits.h>

typedef struct Client {
    int socket;
    GoBuffer input, replies;
    GoArena *arena; /* of the present request */
    bool is_done;   /* it has left, or what it sends can no longer be followed */
} Client;

Client client_open(int socket);

/*
 * Gives the words of the next request, which last until the next call. There are none if the
 * request was blank, or has been answered with an error, or the client is done.
 */
GoStrSlice client_read_request(Client *client);

/* Sends the replies that are left, and frees everything. */
void client_close(Client *client);

#endif
