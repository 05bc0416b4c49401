/* The HTTP service as a whole. */
#ifndef ODDWORD_SERVER_SERVER_H
#define ODDWORD_SERVER_SERVER_H

#include "app/log.h"
#include "app/settings.h"

typedef struct http_server http_server;

/* Serves on threads of its own until server_stop. Both pointers must last until then. */
http_server *server_start(const app_settings *settings, logger *log, failure *why);

unsigned server_port(const http_server *server);

/* Refuses new work, answers what was accepted, and frees the server, within the drain time. */
void server_stop(http_server *server);

#endif
