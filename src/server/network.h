/* Sockets at the configured host and port. */
#ifndef ODDWORD_SERVER_NETWORK_H
#define ODDWORD_SERVER_NETWORK_H

#include "app/settings.h"

/* Opens a non-blocking listening socket. `*port` is the one it got, which matters for port 0. */
bool network_listen(const app_settings *settings, int *listener, unsigned *port, failure *why);

/* Opens a blocking connection on which no call waits longer than two seconds. */
bool network_connect(const app_settings *settings, int *connection, failure *why);

#endif
