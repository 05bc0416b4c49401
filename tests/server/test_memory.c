/* Each allocation that the server makes for a request fails in turn: alone, and with all after it.
 * AddressSanitizer finds the leaks. */
#include "support/allocations.h"
#include "support/local.h"

#include <stdio.h>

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
    spare_this_thread();
    const bool keeps_failing = _i % 2 == 1;
    const unsigned port = local_start(ARGUMENTS("--workers", "1"));

    int errors = 0;
    for (long doomed = 0;; doomed++) {
        watch_heap(doomed, keeps_failing ? LONG_MAX : doomed);
        const http_reply reply = http_ask(port, requests[which].line, "", body);
        if (stop_watching_heap().asked <= doomed) {
            ck_assert_int_eq(reply.status, requests[which].status);
            break;
        }
        errors++;
        /* The first allocation is the connection's own. */
        if (doomed == 0 || keeps_failing) {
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
