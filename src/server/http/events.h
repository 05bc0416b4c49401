/* What wakes an I/O thread: work for libmicrohttpd, a finished job, or a client that closes. */
#ifndef ODDWORD_SERVER_HTTP_EVENTS_H
#define ODDWORD_SERVER_HTTP_EVENTS_H

#include "server/http/client.h"

typedef struct {
    int epoll;
    list closing; /* clients that have closed, but whose last bytes are still unread */
} event_set;

/* `daemon` is libmicrohttpd's own epoll set. Call events_close even when this fails. */
bool events_open(event_set *events, int daemon, const mailbox *finished);
void events_close(event_set *events);

/* Sets the client's `sent_all` when the time comes. False when the system has no room. */
bool events_watch(event_set *events, http_client *client);
void events_forget(event_set *events, http_client *client);

/* Sleeps until something happens, or until the instant `until`, which may have passed. */
void events_wait(event_set *events, uint64_t until);

#endif
