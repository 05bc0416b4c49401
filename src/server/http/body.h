/* A request's body, gathered piece by piece within a budget that all requests share. */
#ifndef ODDWORD_SERVER_HTTP_BODY_H
#define ODDWORD_SERVER_HTTP_BODY_H

#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    size_t each;  /* the most for one body */
    size_t total; /* the most for all bodies on the heap */
    atomic_size_t used;
} body_budget;

/* Zeroed, it is empty. A usual game fits in `small`, so it needs no allocation and is served even
 * while large bodies have used up the budget. */
typedef struct {
    size_t size;
    size_t capacity; /* of `large` */
    char *large;
    char small[2048];
} request_body;

typedef enum { BODY_OK, BODY_TOO_LARGE, BODY_OVER_BUDGET, BODY_NO_MEMORY } body_status;

body_status body_append(request_body *body, body_budget *budget, const char *piece, size_t size);

const char *body_bytes(const request_body *body);

/* Leaves the body empty. */
void body_release(request_body *body, body_budget *budget);

#endif
