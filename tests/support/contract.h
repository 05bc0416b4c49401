/* What every reply with a JSON body must be like, whatever the request. */
#ifndef ODDWORD_TESTS_CONTRACT_H
#define ODDWORD_TESTS_CONTRACT_H

#include "api/reply.h"

#include <cJSON.h>

/* The rule that the reply breaks, or NULL. `json` is its parsed body, or NULL if it has none. */
const char *broken_rule(const api_reply *reply, const cJSON *json);

static inline cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* "" when the member is missing or no string. */
static inline const char *text_at(const cJSON *object, const char *key) {
    return cJSON_IsString(member(object, key)) ? member(object, key)->valuestring : "";
}

/* NaN when the member is missing or no number. */
static inline double number_at(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(member(object, key));
}

#endif
