/* From the bytes of a body to a cJSON tree. */
#ifndef ODDWORD_API_JSON_PARSE_H
#define ODDWORD_API_JSON_PARSE_H

#include "api/call.h"

/* The caller deletes the tree. NULL when the call is refused. */
cJSON *parse_body(api_call *call);

#endif
