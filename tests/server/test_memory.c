/* Each allocation that the server makes for a request fails in turn. The linker routes its calls
 * of the allocating functions through this file; AddressSanitizer finds the leaks. */
#include "support/local.h"

#include <stdatomic.h>
#include <stdio.h>

/* The allocation that takes this to 0 fails, and with `keeps_failing` so do all after it. */
static atomic_long countdown;
static atomic_bool armed;
static atomic_bool keeps_failing;
static _Thread_local bool spared;

static bool fails(void) {
    if (spared || !armed) {
        return false;
    }
    const long left = --countdown;
    return left == 0 || (left < 0 && keeps_failing);
}

#define FALLIBLE(type, name, parameters, arguments)                                                \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type fallible_##name parameters __asm__("__wrap_" #name);                                      \
    type fallible_##name parameters {                                                              \
        return fails() ? (type)0 : real_##name arguments;                                          \
    }

FALLIBLE(void *, malloc, (size_t size), (size))
FALLIBLE(void *, calloc, (size_t count, size_t size), (count, size))
FALLIBLE(void *, realloc, (void *old, size_t size), (old, size))
FALLIBLE(FILE *, fmemopen, (void *room, size_t size, const char *mode), (room, size, mode))
FALLIBLE(void *, MHD_create_response_from_buffer, (size_t size, void *body, int mode),
         (size, body, mode))
FALLIBLE(int, MHD_add_response_header, (void *response, const char *name, const char *value),
         (response, name, value))

static const struct {
    const char *line;
    int padding;
    int status;
} requests[] = {
    {"POST /solve", 0, 200},      {"POST /solve", 100000, 200}, {"POST /solve", 300000, 413},
    {"POST /matches", 3000, 200}, {"OPTIONS /solve", 0, 204},   {"PUT /solve", 0, 405},
    {"GET /health", 0, 200},      {"GET /metrics", 0, 200},     {"GET /openapi.yaml", 0, 200},
};

START_TEST(a_failed_allocation_gives_a_500_or_a_closed_connection) {
    static char body[400000];
    const size_t which = (size_t)_i / 2;
    snprintf(body, sizeof body, "%*s", requests[which].padding, DAY_GAME);
    spared = true;
    keeps_failing = _i % 2 == 1;
    const unsigned port = local_start(ARGUMENTS("--workers", "1"));

    int errors = 0;
    for (long doomed = 1;; doomed++) {
        countdown = doomed;
        armed = true;
        const http_reply reply = http_ask(port, requests[which].line, "", body);
        armed = false;
        if (countdown > 0) {
            ck_assert_int_eq(reply.status, requests[which].status);
            break;
        }
        errors++;
        /* The first allocation is the connection's own. */
        if (doomed == 1 || keeps_failing) {
            ck_assert_int_eq(reply.status, 0);
        } else {
            expect_problem(reply, 500, "internal");
        }
    }
    ck_assert_int_ge(errors, 5);
    await_metric(port, "oddword_buffered_body_bytes 0");
    await_metric(port, "oddword_connections 1");
    local_stop();
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_failed_allocation_gives_a_500_or_a_closed_connection, 0,
                        2 * COUNT_OF(requests));
}
