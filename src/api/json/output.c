#include "api/json/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

api_output output_begin(void) {
    cJSON *root = cJSON_CreateObject();
    return (api_output){.root = root, .failed = root == NULL};
}

bool output_finish(api_output *out, api_reply *reply) {
    char *text = out->failed ? NULL : cJSON_PrintUnformatted(out->root);
    output_discard(out);
    if (text == NULL) {
        return false;
    }
    /* A body needs no NUL, so the newline takes its place. */
    reply->size = strlen(text) + 1;
    text[reply->size - 1] = '\n';
    reply->body = text;
    reply->owns_body = true;
    return true;
}

void output_discard(api_output *out) {
    cJSON_Delete(out->root);
    out->root = NULL;
}

static cJSON *put(api_output *out, cJSON *parent, const char *key, cJSON *item) {
    if (key != NULL ? cJSON_AddItemToObjectCS(parent, key, item)
                    : cJSON_AddItemToArray(parent, item)) {
        return item;
    }
    cJSON_Delete(item);
    out->failed = true;
    return NULL;
}

cJSON *put_object(api_output *out, cJSON *parent, const char *key) {
    return put(out, parent, key, cJSON_CreateObject());
}

cJSON *put_array(api_output *out, cJSON *parent, const char *key) {
    return put(out, parent, key, cJSON_CreateArray());
}

void put_string(api_output *out, cJSON *parent, const char *key, const char *value) {
    put(out, parent, key, cJSON_CreateString(value));
}

void put_integer(api_output *out, cJSON *parent, const char *key, uint64_t value) {
    /* A cJSON number is a double, which would round a large count or print it as 1e+15. */
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    put(out, parent, key, cJSON_CreateRaw(digits));
}

void put_real(api_output *out, cJSON *parent, const char *key, double value) {
    put(out, parent, key, cJSON_CreateNumber(value));
}

void put_boolean(api_output *out, cJSON *parent, const char *key, bool value) {
    put(out, parent, key, cJSON_CreateBool(value));
}

void put_null(api_output *out, cJSON *parent, const char *key) {
    put(out, parent, key, cJSON_CreateNull());
}
