/* Calls the API as the server would, without a socket, and checks each reply against contract.h.
 *
 * To keep them readable, bodies and expected replies are written with ' in place of ". */
#ifndef ODDWORD_TESTS_CALLS_H
#define ODDWORD_TESTS_CALLS_H

#include "api/api.h"
#include "support/contract.h"
#include "support/games.h"
#include "support/lists.h"
#include "support/suite.h"

#define DAY_GUESSES "'even':['DAY','MAY','BUY'],'odd':['SAY','DUE','TEN']"

/* Strings and replies from here need no freeing: they last until the test ends. */
typedef struct {
    unsigned status;
    const char *content_type;
    const api_header *headers;
    const char *text;  /* without the newline that ends a JSON reply */
    const cJSON *json; /* NULL when the reply is not JSON */
} response;

char *text_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* `count` copies of the item, with commas between them. */
const char *repeated(const char *item, size_t count);

/* The members "even" and "odd" of a seeded game. */
const char *guesses_of(game_shape shape, uint64_t seed);

/* The body ends where readable memory ends, so that a read past it crashes even in a library that
 * no sanitizer watches. */
api_request request_of(const char *path, const char *body, size_t size);

/* Checks the reply and frees it. */
response receive(api_reply reply);

response send_request(const api_request *request);
response post(const char *path, const char *body);

/* `expected` is the whole body of a 200, byte for byte. */
void expect_reply(const char *path, const char *body, const char *expected);

typedef struct {
    const char *body;
    const char *code;
    const char *pointer; /* "" for none */
    const char *cause;   /* part of the detail */
} refusal;

void expect_problem(response got, refusal expected);
void expect_refusals(const char *path, const refusal refusals[], size_t count);

/* EXPECT_REFUSALS(path, {body, code, pointer, cause}, ...) */
#define EXPECT_REFUSALS(path, ...)                                                                 \
    do {                                                                                           \
        const refusal refusals[] = {__VA_ARGS__};                                                  \
        expect_refusals(path, refusals, COUNT_OF(refusals));                                       \
    } while (0)

/* The value of a header that the reply asks for, or "". */
const char *header_of(response got, const char *name);

/* A valid request for each route. */
api_request sample_for(const api_route *route);

#endif
