/* Counters for Prometheus. A label never holds a client's text, so the series are bounded. */
#ifndef ODDWORD_SERVER_METRICS_H
#define ODDWORD_SERVER_METRICS_H

#include "server/service.h"

/* Zeroed counters for every route; free them with free. NULL when memory runs out. */
route_metrics *metrics_create(void);

/* `route` is NULL for an unknown path. Any thread may call this. */
void metrics_count(route_metrics *metrics, const api_route *route, unsigned status,
                   uint64_t duration);

/* The text exposition format, from malloc. NULL when memory runs out. */
char *metrics_render(service_state *service);

#endif
