/* The HTTP service as a whole. */
#ifndef ODDWORD_SERVER_SERVER_H
#define ODDWORD_SERVER_SERVER_H

#include "api/lists.h"
#include "app/log.h"
#include "app/settings.h"

typedef struct http_server http_server;

/* Serves on threads of its own until server_stop. The first three must last until then. */
http_server *server_start(const app_settings *settings, const api_lists *lists, logger *log,
                          failure *why);

unsigned server_port(const http_server *server);

/* After the lame-duck time refuses new work, answers what was accepted, and frees the server: all
 * within the drain time. */
void server_stop(http_server *server);

#endif
