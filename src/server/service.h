/* What all of a server's threads share. Only the atomic members change while it runs. */
#ifndef ODDWORD_SERVER_SERVICE_H
#define ODDWORD_SERVER_SERVICE_H

#include "api/api.h"
#include "app/clock.h"
#include "app/log.h"
#include "app/settings.h"
#include "server/body.h"
#include "server/pool.h"

#include <stdatomic.h>

typedef enum { API_LANE_QUICK, API_LANE_LONG, LANE_COUNT } api_lane;

static inline api_lane lane_of(const api_route *route) {
    return route->bounded ? API_LANE_QUICK : API_LANE_LONG;
}

typedef struct route_metrics route_metrics;

typedef struct {
    const app_settings *settings;
    const api_lists *lists;
    logger *log;
    route_metrics *metrics;
    worker_pool *lanes[LANE_COUNT];
    body_budget bodies;
    unsigned max_connections; /* the setting, or as many as there are descriptors for */
    atomic_uint connections;
    atomic_uint open_requests; /* from their headers to the end of their reply */
    _Atomic uint64_t cutoff;   /* when shutting down ends all work; NEVER until it begins */
    atomic_bool stopping;      /* draining is over */
} service_state;

static inline bool is_draining(const service_state *service) {
    return service->cutoff != NEVER;
}

static inline const char *lane_name(api_lane lane) {
    return lane == API_LANE_QUICK ? "quick" : "long";
}

#endif
