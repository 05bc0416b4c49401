/* The service without its sockets: a route, and a function from a request to a reply. */
#ifndef ODDWORD_API_API_H
#define ODDWORD_API_API_H

#include "api/lists.h"
#include "api/problem.h"
#include "api/reply.h"

#include <oddword/status.h>

typedef enum { API_GET, API_POST } api_method;

/* Where a route's work runs. */
typedef enum {
    API_LANE_QUICK,  /* on a worker; the work has a small fixed bound */
    API_LANE_LONG,   /* on a worker of lower priority; the work may last until the deadline */
    API_LANE_INLINE, /* on the I/O thread; there is nothing to solve */
} api_lane;

typedef struct {
    const char *path;
    const char *body; /* need not end in a NUL; may be NULL when `size` is 0 */
    size_t size;
    const ow_stop *stop; /* a stopped request gets PROBLEM_TIMEOUT; may be NULL */
    const api_lists *lists;
    bool draining;
    /* Returns the Prometheus text from malloc, or NULL when memory runs out. */
    char *(*render_metrics)(void *context);
    void *metrics_context;
} api_request;

typedef struct api_call api_call;
typedef struct api_field api_field;

/* Exactly one of the two handlers is set. */
typedef struct {
    const char *path; /* one that ends in '*' stands for every path with that beginning */
    api_method method;
    api_lane lane;
    api_reply (*serve)(const api_request *request);
    /* For JSON in and JSON out: see api/call.h. */
    bool (*solve)(api_call *call, const api_field *body);
} api_route;

extern const api_route api_routes[];
extern const size_t api_route_count;

/* An element of api_routes, or NULL. */
const api_route *api_find_route(const char *path);

/* Always gives a reply, even with no memory left. Release it with api_reply_free. */
api_reply api_handle(const api_route *route, const api_request *request);

#endif
