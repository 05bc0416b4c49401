/* The problem for a request that a front end did not keep, because it is over --max-body. */
#ifndef ODDWORD_APP_TOO_LARGE_H
#define ODDWORD_APP_TOO_LARGE_H

#include "api/problem.h"

static inline api_reply too_large_reply(size_t limit) {
    return api_error_reply(
        PROBLEM_BODY_TOO_LARGE,
        "The body is over the limit of %zu bytes. Send less, or raise --max-body.", limit);
}

#endif
