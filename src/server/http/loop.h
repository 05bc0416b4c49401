/* An I/O thread: it drives one libmicrohttpd daemon, and keeps the time for its connections.
 *
 * With the loop in our hands rather than the library's, a whole pass of requests shares one
 * wake-up of a worker, replies come back without a system call each, and the library never sleeps
 * (which, after exactly 128 events, it would do with requests in hand). */
#ifndef ODDWORD_SERVER_HTTP_LOOP_H
#define ODDWORD_SERVER_HTTP_LOOP_H

#include "server/http/events.h"

#include <pthread.h>

typedef struct {
    client_group group;
    event_set events;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int listener;
    unsigned room; /* for more connections */
    bool pass_again;
} io_loop;

/* Starts to accept on a copy of `listener`. `loop` must not move afterwards. */
bool loop_start(io_loop *loop, service_state *service, int listener, unsigned max_connections);

/* Makes the loop notice a new phase or cutoff. */
void loop_wake(io_loop *loop);

/* Once the service is stopping and the loop has been woken: waits for the loop's last job. */
void loop_join(io_loop *loop);

/* Only once no worker is left that could post to it. */
void loop_free(io_loop *loop);

#endif
