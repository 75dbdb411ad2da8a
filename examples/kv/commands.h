/* What each request does. */
#ifndef KV_COMMANDS_H
#define KV_COMMANDS_H

#include "client.h"

/* Adds one reply to the client's. There is at least one word. */
void run_command(Client *client, GoStrSlice words);

#endif
