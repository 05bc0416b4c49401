/* What the API hands back to a front end. */
#ifndef ODDWORD_API_REPLY_H
#define ODDWORD_API_REPLY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const char *value;
} api_header;

typedef struct {
    unsigned status;
    const char *problem_code; /* static; NULL unless the body is a problem */
    const char *content_type;
    const api_header *headers; /* static, up to a NULL name; or NULL */
    const char *body;          /* need not end in a NUL */
    size_t size;
    const char
        *digest;    /* static, and changes whenever the body does; NULL unless it may be cached */
    bool owns_body; /* the body comes from malloc; otherwise it is static */
} api_reply;

static inline void api_reply_free(api_reply *reply) {
    if (reply->owns_body) {
        free((void *)reply->body);
    }
    *reply = (api_reply){0};
}

#endif
