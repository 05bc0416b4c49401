/* Building a JSON reply. A failed allocation is remembered, so callers need no checks: go on
 * writing, even into a NULL container, and output_finish reports it. */
#ifndef ODDWORD_API_JSON_OUTPUT_H
#define ODDWORD_API_JSON_OUTPUT_H

#include "api/reply.h"

#include <cJSON.h>
#include <stdint.h>

typedef struct {
    cJSON *root;
    bool failed;
} api_output;

/* Starts with an empty object. End with output_finish or output_discard. */
api_output output_begin(void);

/* Makes the document, on one line with its newline, the reply's body. False when memory ran out. */
bool output_finish(api_output *out, api_reply *reply);

void output_discard(api_output *out);

/* Each adds a member to an object or, with a NULL key, an item to an array. The key is not copied,
 * so it must be static. */
cJSON *put_object(api_output *out, cJSON *parent, const char *key);
cJSON *put_array(api_output *out, cJSON *parent, const char *key);
void put_string(api_output *out, cJSON *parent, const char *key, const char *value);
void put_integer(api_output *out, cJSON *parent, const char *key, uint64_t value);
void put_real(api_output *out, cJSON *parent, const char *key, double value);
void put_boolean(api_output *out, cJSON *parent, const char *key, bool value);
void put_null(api_output *out, cJSON *parent, const char *key);

#endif
