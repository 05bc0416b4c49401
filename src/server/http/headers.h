/* What the server needs from a request's headers. */
#ifndef ODDWORD_SERVER_HTTP_HEADERS_H
#define ODDWORD_SERVER_HTTP_HEADERS_H

#include "base/random.h"

#include <microhttpd.h>
#include <stdbool.h>

#define HEADER_REQUEST_ID "X-Request-Id"

typedef struct {
    const char *framing_fault; /* why it is unclear where the body ends; NULL when it is clear */
    uint64_t content_length;   /* 0 when there is none */
    bool expects_continue;
    bool preflight;
    const char *origin; /* these two may be NULL, and last as long as the request */
    const char *if_none_match;
    char id[64 + 1]; /* the client's if it is well-formed, else a new one */
} request_headers;

void headers_read(struct MHD_Connection *connection, const char *version, random_stream *ids,
                  request_headers *headers);

#endif
