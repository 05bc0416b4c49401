/* Sockets at the configured host and port. The host "::" is every interface of both families, or
 * of IPv4 alone on a machine where IPv6 is off. */
#ifndef ODDWORD_SERVER_NETWORK_H
#define ODDWORD_SERVER_NETWORK_H

#include "app/settings.h"

typedef struct {
    int socket;
    const char *host; /* these two are what it got, which may be more exact than the settings */
    unsigned port;
} network_end;

/* Opens a non-blocking listening socket. */
bool network_listen(const app_settings *settings, network_end *listener, failure *why);

/* Opens a blocking connection on which no call waits longer than two seconds. */
bool network_connect(const app_settings *settings, int *connection, failure *why);

#endif
