/* The service without its sockets: a route, and a function from a request to a reply. */
#ifndef ODDWORD_API_API_H
#define ODDWORD_API_API_H

#include "api/lists.h"
#include "api/problem.h"
#include "api/reply.h"
#include "api/stop.h"

typedef enum { API_GET, API_POST } api_method;

typedef struct {
    const char *path;
    const char *body; /* need not end in a NUL; may be NULL when `size` is 0 */
    size_t size;
    const api_lists *lists;
    bool draining;

    /* Long work asks this often, and ends on any reason but API_STOP_NONE. May be NULL. */
    api_stop_reason (*should_stop)(void *context);
    /* Returns the Prometheus text from malloc, or NULL when memory runs out. */
    char *(*render_metrics)(void *context);
    void *context; /* for those two */
} api_request;

typedef struct api_call api_call;
typedef struct api_field api_field;

/* Exactly one of the two handlers is set. */
typedef struct {
    const char *path; /* one that ends in '*' stands for every path with that beginning */
    api_method method;
    /* For a reply that is at hand: there is nothing to solve, so it needs no worker. */
    api_reply (*serve)(const api_request *request);
    /* For JSON in and JSON out: see api/call.h. */
    bool (*solve)(api_call *call, const api_field *body);
    bool bounded;  /* no input makes `solve` take more than about a millisecond */
    bool unlogged; /* monitors ask for it so often that it is left out of the log */
} api_route;

extern const api_route api_routes[];
extern const size_t api_route_count;

/* An element of api_routes, or NULL. */
const api_route *api_find_route(const char *path);

/* Gives a reply even with no memory left; for stopped work, that of api_stopped_reply. Release it
 * with api_reply_free. */
api_reply api_handle(const api_route *route, const api_request *request);

#endif
