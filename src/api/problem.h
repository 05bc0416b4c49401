/* Every error that the service can answer with, as RFC 9457 problem details. */
#ifndef ODDWORD_API_PROBLEM_H
#define ODDWORD_API_PROBLEM_H

#include "api/reply.h"
#include "api/spelling/alphabet.h"
#include "api/spelling/excerpt.h"
#include "base/common.h"

#include <stdint.h>

/* X(name, code, HTTP status, title) */
#define API_PROBLEMS(X)                                                                            \
    X(INTERNAL, "internal", 500, "Internal error")                                                 \
    X(MALFORMED_JSON, "malformed_json", 400, "Malformed JSON")                                     \
    X(BAD_REQUEST, "bad_request", 400, "Bad request")                                              \
    X(NOT_FOUND, "not_found", 404, "Not found")                                                    \
    X(METHOD_NOT_ALLOWED, "method_not_allowed", 405, "Method not allowed")                         \
    X(BODY_TOO_LARGE, "body_too_large", 413, "Body too large")                                     \
    X(INVALID_FIELD, "invalid_field", 422, "Invalid field")                                        \
    X(INVALID_WORD, "invalid_word", 422, "Invalid word")                                           \
    X(WORD_TOO_LONG, "word_too_long", 422, "Word too long")                                        \
    X(LENGTH_MISMATCH, "length_mismatch", 422, "Length mismatch")                                  \
    X(NO_GUESSES, "no_guesses", 422, "No guesses")                                                 \
    X(TOO_MANY_GUESSES, "too_many_guesses", 422, "Too many guesses")                               \
    X(TOO_MANY_MATCHES, "too_many_matches", 422, "Too many matches")                               \
    X(OVERLOADED, "overloaded", 503, "Overloaded")                                                 \
    X(SHUTTING_DOWN, "shutting_down", 503, "Shutting down")                                        \
    X(TIMEOUT, "timeout", 504, "Timeout")

#define API_PROBLEM_CONSTANT(name, code, status, title) PROBLEM_##name,
typedef enum { API_PROBLEMS(API_PROBLEM_CONSTANT) } api_problem_kind;
#undef API_PROBLEM_CONSTANT

/* Zeroed, it stands for a failed allocation. The texts are printable UTF-8. */
typedef struct {
    api_problem_kind kind;
    char detail[sizeof(alphabet_text) + 320]; /* it may spell out one alphabet */
    char pointer[160];                        /* empty when no single field is at fault */
    uint64_t count;                           /* reported when above 0 */
} api_problem;

/* With no memory to print the problem, the reply is a static 500. */
api_reply api_problem_reply(const api_problem *problem);

/* A problem that has only a detail. Client text must pass through api_excerpt_of first. */
api_reply api_error_reply(api_problem_kind kind, const char *format, ...) PRINTF_LIKE(2, 3);

/* The problems that both the server and a handler can raise. */
api_reply api_not_found_reply(const char *path);
api_reply api_no_memory_reply(void);

#endif
