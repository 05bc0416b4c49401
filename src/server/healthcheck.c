#include "server/healthcheck.h"

#include "api/problem.h"
#include "server/network.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool healthcheck(const app_settings *settings, failure *why) {
    static const char request[] =
        "GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char healthy[] = "HTTP/1.1 200";
    int connection = -1;
    if (!network_connect(settings, &connection, why)) {
        return false;
    }
    char reply[sizeof healthy] = "";
    const bool answered = send(connection, request, strlen(request), MSG_NOSIGNAL) > 0 &&
                          recv(connection, reply, strlen(healthy), MSG_WAITALL) > 0;
    close(connection);
    if (!answered) {
        return FAIL(why, EXIT_FAILURE, "Port %u on %s did not answer /health.", settings->port,
                    settings->host);
    }
    return strcmp(reply, healthy) == 0 ||
           FAIL(why, EXIT_FAILURE, "/health answered \"%s\".", api_excerpt_of(reply).text);
}
