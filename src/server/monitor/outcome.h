/* How a request ended, for the log and the metrics. */
#ifndef ODDWORD_SERVER_MONITOR_OUTCOME_H
#define ODDWORD_SERVER_MONITOR_OUTCOME_H

#include "api/api.h"

/* Never sent; as in nginx, it stands for a request that broke off or whose client left. */
enum { STATUS_ABANDONED = 499 };

typedef struct {
    const char *id;
    const char *method; /* these two hold whatever the client sent */
    const char *path;
    const api_route *route; /* NULL for an unknown path */
    unsigned status;
    const char *problem_code; /* or NULL */
    uint64_t duration;
} request_outcome;

#endif
