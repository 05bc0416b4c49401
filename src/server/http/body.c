#include "server/http/body.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

/* Grows with what has arrived, not with what Content-Length promises, which costs nothing. */
static body_status grow(request_body *body, body_budget *budget, size_t needed) {
    const size_t capacity = MIN(2 * needed, budget->each);
    const size_t extra = capacity - body->capacity;
    const bool affordable = atomic_fetch_add(&budget->used, extra) + extra <= budget->total;
    char *large = affordable ? realloc(body->large, capacity) : NULL;
    if (large == NULL) {
        atomic_fetch_sub(&budget->used, extra);
        return affordable ? BODY_NO_MEMORY : BODY_OVER_BUDGET;
    }
    if (body->large == NULL) {
        memcpy(large, body->small, body->size);
    }
    body->large = large;
    body->capacity = capacity;
    return BODY_OK;
}

body_status body_append(request_body *body, body_budget *budget, const char *piece, size_t size) {
    const size_t needed = body->size + size;
    if (needed > budget->each) {
        return BODY_TOO_LARGE;
    }
    if (needed > MAX(body->capacity, sizeof body->small)) {
        const body_status status = grow(body, budget, needed);
        if (status != BODY_OK) {
            return status;
        }
    }
    memcpy((body->large != NULL ? body->large : body->small) + body->size, piece, size);
    body->size = needed;
    return BODY_OK;
}

const char *body_bytes(const request_body *body) {
    return body->large != NULL ? body->large : body->small;
}

void body_release(request_body *body, body_budget *budget) {
    if (body->large != NULL) {
        free(body->large);
        atomic_fetch_sub(&budget->used, body->capacity);
    }
    body->large = NULL;
    body->size = body->capacity = 0;
}
