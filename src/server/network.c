#include "server/network.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

typedef bool socket_setup(int socket, const struct addrinfo *address);

/* SO_REUSEADDR allows a restart at once. Unlike SO_REUSEPORT, it lets no two processes listen. */
static bool start_listening(int socket, const struct addrinfo *address) {
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->ai_family == AF_INET6) {
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    }
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0;
}

/* Linux takes 0.0.0.0 and :: to mean this machine. */
static bool start_talking(int socket, const struct addrinfo *address) {
    const struct timeval timeout = {.tv_sec = 2};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

/* Frees the addresses. Returns a socket at the first that works, or minus the last errno. A busy
 * port ends the search, or two services could split "localhost" between its two addresses. */
static int open_first(struct addrinfo *addresses, int flags, socket_setup *set_up) {
    int result = -EADDRNOTAVAIL;
    for (const struct addrinfo *address = addresses;
         address != NULL && result < 0 && result != -EADDRINUSE; address = address->ai_next) {
        const int opened = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        result = opened >= 0 && set_up(opened, address) ? opened : -errno;
        if (result < 0 && opened >= 0) {
            close(opened);
        }
    }
    freeaddrinfo(addresses);
    return result;
}

static unsigned port_of(int socket) {
    union {
        struct sockaddr_in6 v6;
        struct sockaddr_in v4;
        struct sockaddr any;
    } address = {0};
    getsockname(socket, &address.any, &(socklen_t){sizeof address});
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

/* False when the host has no address. Otherwise `*opened` is what open_first gives. */
static bool open_at(const char *host, unsigned port, int flags, socket_setup *set_up, int *opened,
                    failure *why) {
    char service[16];
    snprintf(service, sizeof service, "%u", port);
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *addresses = NULL;
    const int error = getaddrinfo(host, service, &hints, &addresses);
    if (error != 0) {
        /* While a machine boots, its name server may be out of reach: that is worth a restart. */
        return FAIL(why, error == EAI_AGAIN ? EXIT_FAILURE : EXIT_BAD_SETTING,
                    "--host \"%s\" is not an address: %s. Give an IP address or a host name, "
                    "with no brackets or port.",
                    host, gai_strerror(error));
    }
    *opened = open_first(addresses, flags, set_up);
    return true;
}

/* The same at the configured host. Where IPv6 is off, "::" fails in various ways. */
static bool open_end(const app_settings *settings, int flags, socket_setup *set_up,
                     network_end *end, failure *why) {
    end->host = settings->host;
    if (!open_at(end->host, settings->port, flags, set_up, &end->socket, why)) {
        return false;
    }
    if (end->socket >= 0 || end->socket == -EADDRINUSE || strcmp(end->host, "::") != 0) {
        return true;
    }
    end->host = "0.0.0.0";
    return open_at(end->host, settings->port, flags, set_up, &end->socket, why);
}

/* No failure here counts as a bad setting: a port may come free, and an address may come up. */
bool network_listen(const app_settings *settings, network_end *listener, failure *why) {
    if (!open_end(settings, SOCK_NONBLOCK, start_listening, listener, why)) {
        return false;
    }
    if (listener->socket == -EADDRINUSE) {
        return FAIL(why, EXIT_FAILURE,
                    "Port %u on %s is already in use. Stop what is using it, or choose another "
                    "with --port.",
                    settings->port, settings->host);
    }
    if (listener->socket < 0) {
        return FAIL(why, EXIT_FAILURE, "Cannot listen on --host %s, --port %u: %s.", settings->host,
                    settings->port, strerror(-listener->socket));
    }
    listener->port = port_of(listener->socket);
    return true;
}

bool network_connect(const app_settings *settings, int *connection, failure *why) {
    network_end end;
    if (!open_end(settings, 0, start_talking, &end, why)) {
        return false;
    }
    *connection = end.socket;
    return end.socket >= 0 || FAIL(why, EXIT_FAILURE, "Cannot reach port %u on %s: %s.",
                                   settings->port, settings->host, strerror(-end.socket));
}
