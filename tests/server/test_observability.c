/* Request ids, the log and the metrics of the real program. */
#include "support/program.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

static const char *id_in(const http_reply *reply) {
    static const char header[] = "\r\nX-Request-Id: ";
    ASSERT_HAS(reply->headers, header);
    return strstr(reply->headers, header) + strlen(header);
}

START_TEST(only_a_well_formed_id_is_taken) {
    static const char *const malformed[] = {
        "",
        "X-Request-Id: \r\n",
        "X-Request-Id: a \"b\"\r\n",
        "X-Request-Id: caf\xC3\xA9\r\n",
        "X-Request-Id: 01234567890123456789012345678901234567890123456789012345678901234\r\n",
    };
    const test_program program = program_start(NULL);
    http_reply previous = http_ask(program.port, "GET /health", "x-request-id: Proxy-7.a\r\n", "");
    ASSERT_HAS(previous.headers, "X-Request-Id: Proxy-7.a\r\n");
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        const http_reply reply = http_ask(program.port, "GET /health", malformed[i], "");
        ck_assert_uint_eq(strspn(id_in(&reply), "0123456789abcdef"), 16);
        ck_assert_mem_ne(id_in(&reply), id_in(&previous), 16);
        previous = reply;
    }
    program_stop(&program);
}

START_TEST(requests_are_logged_but_probes_are_not) {
    const test_program program = program_start(NULL);
    http_ask(program.port, "POST /solve", "X-Request-Id: one\r\n", DAY_GAME);
    http_ask(program.port, "GET /%0a%22%ff", "", "");
    http_ask(program.port, "GET /health", "", "");
    http_ask(program.port, "GET /metrics", "", "");
    const program_outcome outcome = program_stop(&program);
    ASSERT_HAS(outcome.output, "\"level\":\"info\",\"message\":\"request\",\"request_id\":\"one\","
                               "\"method\":\"POST\",\"path\":\"/solve\",\"status\":200,");
    ASSERT_HAS(outcome.output, "\"path\":\"/\\u000a\\u0022\\u00ff\",\"status\":404,");
    ck_assert_ptr_null(strstr(outcome.output, "/health"));
    ck_assert_ptr_null(strstr(outcome.output, "/metrics"));
}

START_TEST(a_higher_level_leaves_only_the_port) {
    const test_program program = program_start(ARGUMENTS("--log-level", "warn"));
    http_ask(program.port, "POST /solve", "", DAY_GAME);
    const program_outcome outcome = program_stop(&program);
    ck_assert_str_eq(strchr(outcome.output, '\n'), "\n");
}

/* First with a reader that has stopped reading, then with one that has gone. */
START_TEST(a_stuck_log_holds_nothing_up) {
    int ends[2];
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    const int capacity = fcntl(ends[0], F_SETPIPE_SZ, 4096);
    const pid_t pid = program_spawn(NULL, ends[1]);
    char first_line[512] = "";
    ck_assert_int_gt(read(ends[0], first_line, sizeof first_line - 1), 0);
    if (_i == 1) {
        close(ends[0]);
    }
    for (int i = 0; i < capacity / 20; i++) {
        expect_day_answer(http_ask(logged_port(first_line), "POST /solve", "", DAY_GAME));
    }
    kill(pid, SIGTERM);
    int status = -1;
    waitpid(pid, &status, 0);
    ck_assert_int_eq(status, 0);
}

START_TEST(a_log_at_its_size_limit_only_loses_lines) {
    const test_program program = program_start(NULL);
    ck_assert_int_eq(prlimit(program.pid, RLIMIT_FSIZE, &(struct rlimit){1, 1}, NULL), 0);
    expect_day_answer(http_ask(program.port, "POST /solve", "", DAY_GAME));
    await_metric(program.port, "oddword_dropped_log_lines_total 1");
    program_stop(&program);
}

START_TEST(metrics_count_by_route_and_status) {
    static const char *const samples[] = {
        "oddword_requests_total{route=\"/solve\",status=\"200\"} 2",
        "oddword_requests_total{route=\"/solve\",status=\"422\"} 1",
        "oddword_requests_total{route=\"other\",status=\"404\"} 1",
        "oddword_requests_total{route=\"/web/*\",status=\"404\"} 1",
        "oddword_request_duration_seconds_bucket{route=\"/solve\",le=\"+Inf\"} 3",
        "oddword_request_duration_seconds_count{route=\"/solve\"} 3",
        "oddword_request_duration_seconds_count{route=\"/hint\"} 0",
        "oddword_problems_total{code=\"not_found\",status=\"404\"} 2",
        "oddword_problems_total{code=\"no_guesses\",status=\"422\"} 1",
        "oddword_problems_total{code=\"timeout\",status=\"504\"} 0",
        "oddword_workers{lane=\"long\"} 3",
        "oddword_busy_workers{lane=\"quick\"} 0",
    };
    const test_program program = program_start(ARGUMENTS("--workers", "3"));
    http_ask(program.port, "POST /solve", "", DAY_GAME);
    http_ask(program.port, "POST /solve", "", DAY_GAME);
    http_ask(program.port, "POST /solve", "", "{}");
    http_ask(program.port, "GET /private", "", "");
    http_ask(program.port, "GET /web/private", "", "");
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        await_metric(program.port, samples[i]);
    }
    const http_reply reply = http_ask(program.port, "GET /metrics", "", "");
    ASSERT_HAS(reply.body, "oddword_build_info{version=\"" ODDWORD_VERSION "\",kernel=\"");
    ck_assert_ptr_null(strstr(reply.body, "private"));
    program_stop(&program);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_a_well_formed_id_is_taken);
    tcase_add_test(tests, requests_are_logged_but_probes_are_not);
    tcase_add_test(tests, a_higher_level_leaves_only_the_port);
    tcase_add_loop_test(tests, a_stuck_log_holds_nothing_up, 0, 2);
    tcase_add_test(tests, a_log_at_its_size_limit_only_loses_lines);
    tcase_add_test(tests, metrics_count_by_route_and_status);
}
