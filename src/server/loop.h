/* An I/O thread: it drives one libmicrohttpd daemon, and keeps the time for its connections.
 *
 * With the loop in our hands rather than the library's, a whole pass of requests shares one
 * wake-up of a worker, replies come back without a system call each, and the library never sleeps
 * (which, after exactly 128 events, it would do with requests in hand). */
#ifndef ODDWORD_SERVER_LOOP_H
#define ODDWORD_SERVER_LOOP_H

#include "base/random.h"
#include "server/mailbox.h"
#include "server/service.h"

#include <pthread.h>

typedef struct http_client http_client;

typedef struct {
    service_state *service;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int listener;
    mailbox finished;
    random_source ids;

    /* Every wait in a list is equally long, so each list is in order of expiry. */
    list on_clients; /* connections that wait for their client to send or to read */
    list on_workers; /* suspended connections */

    unsigned room;              /* for more connections */
    bool crowded;               /* no loop has any, and a newcomer waits */
    bool submitted[LANE_COUNT]; /* in this pass */
    bool pass_again;
} io_loop;

/* Starts to accept on a copy of `listener`. `loop` must not move afterwards. */
bool loop_start(io_loop *loop, service_state *service, int listener, unsigned max_connections);

/* Once the service is stopping and the mailbox has been rung: waits for the loop's last job. */
void loop_join(io_loop *loop);

/* Only once no worker is left that could post to it. */
void loop_free(io_loop *loop);

/* Restarts the client's timer, in one of its loop's two lists. */
void loop_wait_on(list *waits, http_client *client, uint64_t now);

#endif
