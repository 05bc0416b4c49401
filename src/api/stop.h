/* Why a front end stops a request's work, and what the client is then told. */
#ifndef ODDWORD_API_STOP_H
#define ODDWORD_API_STOP_H

#include "api/reply.h"

typedef enum {
    API_STOP_NONE,
    API_STOP_DEADLINE,
    API_STOP_SHUTDOWN,
    API_STOP_CLIENT_LEFT,
    API_STOP_SLICE_OVER, /* the front end will run the request again later */
} api_stop_reason;

/* All zero for the two reasons that do not end the request: API_STOP_NONE and _SLICE_OVER. */
api_reply api_stopped_reply(api_stop_reason reason);

#endif
