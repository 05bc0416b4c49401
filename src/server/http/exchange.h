/* A request from its headers to its end, as libmicrohttpd's two callbacks. */
#ifndef ODDWORD_SERVER_HTTP_EXCHANGE_H
#define ODDWORD_SERVER_HTTP_EXCHANGE_H

#include <microhttpd.h>

/* Called for the headers, for each piece of the body, and then until there is a reply. */
enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **slot);

/* Called once for each request that was begun, answered or not. */
void exchange_end(void *unused, struct MHD_Connection *connection, void **slot,
                  enum MHD_RequestTerminationCode reason);

#endif
