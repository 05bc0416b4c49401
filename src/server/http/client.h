/* One connection, the request that it is on, and the group of all those on one I/O thread.
 *
 * A client belongs to its I/O thread, except while it is in the list `on_workers`: a worker then
 * reads the request and writes the reply, and the I/O thread touches only links and `sent_all`. */
#ifndef ODDWORD_SERVER_HTTP_CLIENT_H
#define ODDWORD_SERVER_HTTP_CLIENT_H

#include "server/http/headers.h"
#include "server/http/service.h"
#include "server/workers/mailbox.h"

typedef enum { STAGE_RECEIVING, STAGE_RECEIVED, STAGE_ANSWERED } request_stage;

typedef struct {
    request_stage stage;
    uint64_t began;
    const char *method; /* these two are libmicrohttpd's, and hold whatever the client sent */
    const char *path;
    const api_route *route; /* NULL for an unknown path */
    request_headers headers;
    uint64_t received; /* bytes of body, kept or not */
    api_reply reply;   /* its status is 0 until it is decided */

    pool_job job;
    mail finished;
    uint64_t submitted;
    api_stop_reason stopped; /* the latest verdict on its job */
} http_request;

typedef struct {
    service_state *service;
    mailbox finished;
    random_stream ids;

    /* Each client is in one of these. All the clients in a list have the same time limit and join
     * at its end, so the first is always the next to run out of time. */
    list on_clients; /* connections that wait for their client to send or to read */
    list on_workers; /* suspended connections */

    uint64_t solving_time; /* that this thread has spent on jobs itself, in this pass */
    bool has_new_jobs;     /* for the workers, from this pass */
    unsigned closed;       /* clients whose `sent_all` is set */
    bool crowded;          /* the service has no room for a connection, and a newcomer waits */
} client_group;

typedef struct {
    client_group *group;
    struct MHD_Connection *connection;
    int socket;
    list timer; /* in one of the group's two lists */
    uint64_t since;
    atomic_bool sent_all; /* the client has closed the connection, or its sending side */
    list closing;         /* see events.c */
    http_request request;
    request_body body;
} http_client;

/* Restarts the client's timer, in one of its group's two lists. */
static inline void client_wait_on(list *waits, http_client *client, uint64_t now) {
    list_remove(&client->timer);
    list_append(waits, &client->timer);
    client->since = now;
}

static inline http_client *client_of_timer(list *timer) {
    return CONTAINER_OF(timer, http_client, timer);
}

#endif
