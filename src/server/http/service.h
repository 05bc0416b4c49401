/* What all of a server's threads share. Only the atomic members change while it runs. */
#ifndef ODDWORD_SERVER_HTTP_SERVICE_H
#define ODDWORD_SERVER_HTTP_SERVICE_H

#include "api/api.h"
#include "app/clock.h"
#include "app/log.h"
#include "app/settings.h"
#include "server/http/body.h"
#include "server/monitor/metrics.h"
#include "server/workers/pool.h"

#include <stdatomic.h>

/* In order; what holds from one phase on holds in the later ones. */
typedef enum {
    PHASE_SERVING,
    PHASE_LAME_DUCK, /* /health fails and each reply closes its connection, so clients move on */
    PHASE_DRAINING,  /* new work is refused */
    PHASE_STOPPING,  /* each I/O thread ends after its last job */
} service_phase;

typedef struct {
    const app_settings *settings;
    const api_lists *lists;
    logger *log;
    request_metrics *metrics;
    worker_pool *pool;
    body_budget bodies;
    unsigned max_connections; /* the setting, or as many as there are descriptors for */
    atomic_uint connections;
    atomic_uint open_requests; /* from their headers to the end of their reply */
    _Atomic service_phase phase;
    _Atomic uint64_t cutoff; /* when shutting down ends all work; NEVER until it begins */
} service_state;

#endif
