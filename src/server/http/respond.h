/* Sending a reply, and accounting for it. */
#ifndef ODDWORD_SERVER_HTTP_RESPOND_H
#define ODDWORD_SERVER_HTTP_RESPOND_H

#include "server/http/client.h"

/* Queues the request's reply, which must outlast the request, and records it. MHD_NO, which closes
 * the connection, when there is no memory even for a 500. */
enum MHD_Result respond(http_client *client);

/* Records a request that broke off before it was answered. */
void record_abandoned(const http_client *client, uint64_t now);

/* The value for an Allow header. `route` may be NULL. */
const char *methods_of(const api_route *route);

#endif
