/* What the server needs from a request's headers. */
#ifndef ODDWORD_SERVER_HEAD_H
#define ODDWORD_SERVER_HEAD_H

#include "base/random.h"

#include <microhttpd.h>
#include <stdbool.h>

#define HEADER_REQUEST_ID "X-Request-Id"

typedef struct {
    const char *framing_fault; /* why it is unclear where the body ends; NULL when it is clear */
    uint64_t content_length;   /* 0 when there is none */
    bool expects_continue;
    bool preflight;
    const char *origin; /* may be NULL; lasts as long as the request */
    char id[64 + 1];    /* the client's if it is well-formed, else a new one */
} request_head;

void head_read(struct MHD_Connection *connection, const char *version, random_source *ids,
               request_head *head);

#endif
