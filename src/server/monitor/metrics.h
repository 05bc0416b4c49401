/* Counters for Prometheus. A label never holds a client's text, so the series are bounded. */
#ifndef ODDWORD_SERVER_MONITOR_METRICS_H
#define ODDWORD_SERVER_MONITOR_METRICS_H

#include "server/monitor/outcome.h"
#include "server/workers/lanes.h"

typedef struct request_metrics request_metrics;

/* The figures that other parts keep, as they are now. */
typedef struct {
    lane_load lanes[LANE_COUNT];
    unsigned workers; /* in each lane */
    unsigned connections;
    size_t body_bytes;
    uint64_t dropped_log_lines;
} service_gauges;

/* Zeroed counters; free them with free. NULL when memory runs out. */
request_metrics *metrics_create(void);

/* Any thread may call this. */
void metrics_count(request_metrics *metrics, const request_outcome *outcome);

/* The text exposition format, from malloc. NULL when memory runs out. */
char *metrics_render(const request_metrics *metrics, const service_gauges *gauges);

#endif
