/* How the real program starts and ends. */
#include "support/program.h"

#include <sys/resource.h>

START_TEST(acts_and_exits) {
    expect_exit(ARGUMENTS("--version"), 0, "oddword " ODDWORD_VERSION "\n");
    expect_exit(ARGUMENTS("--help"), 0, "--max-body BYTES, ODDWORD_MAX_BODY\n");
}

START_TEST(a_bad_setting_exits_with_2) {
    expect_exit(ARGUMENTS("--workers", "many"), 2, "oddword: --workers must be");
    expect_exit(ARGUMENTS("--verbose"), 2, "is not a flag");
}

START_TEST(a_busy_port_is_named) {
    test_program program = program_start(NULL);
    expect_exit(ARGUMENTS("--port", program.port_text), 1, "is already in use");
    program_stop(&program);
}

START_TEST(the_health_check_tells_the_truth) {
    test_program program = program_start(NULL);
    char **check = ARGUMENTS("--healthcheck", "--port", program.port_text);
    expect_exit(check, 0, "");
    kill(program.pid, SIGSTOP);
    expect_exit(check, 1, "did not answer");
    kill(program.pid, SIGCONT);
    program_stop(&program);
}

/* A request that is still arriving keeps the program draining for as long as the test needs. */
START_TEST(a_signal_drains_and_exits_with_0) {
    static const int signals[] = {SIGTERM, SIGINT};
    test_program program = program_start(ARGUMENTS("--drain-timeout-ms", "86400000"));
    const int idle = http_connect(program.port);
    const int arriving = http_connect(program.port);
    http_send(arriving, "POST /solve HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                        "Content-Length: 2\r\n\r\n");
    ck_assert_int_eq(http_receive(arriving).status, 100);

    kill(program.pid, signals[_i]);
    while (http_ask(program.port, "GET /health", "", "").status != 503) {
    }
    expect_exit(ARGUMENTS("--healthcheck", "--port", program.port_text), 1, "503");
    http_send(arriving, "{}");
    expect_problem(http_receive(arriving), 503, "shutting_down");
    ck_assert_int_eq(program_wait(&program).code, 0);
    expect_closed(idle);
}

START_TEST(a_stalled_upload_does_not_outlast_the_drain) {
    const test_program program =
        program_start(ARGUMENTS("--drain-timeout-ms", "50", "--idle-timeout-ms", "86400000"));
    const int stalled = http_connect(program.port);
    http_send(stalled, "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 9000\r\n\r\n%5000s",
              "");
    await_metric(program.port, "oddword_connections 2");
    program_stop(&program);
    expect_closed(stalled);
}

START_TEST(connections_fit_the_limit_on_open_files) {
    ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 200}), 0);
    const test_program program = program_start(NULL);
    struct rlimit limit;
    ck_assert_int_eq(prlimit(program.pid, RLIMIT_NOFILE, NULL, &limit), 0);
    ck_assert_uint_eq(limit.rlim_cur, 200);
    const program_outcome outcome = program_stop(&program);
    ASSERT_HAS(outcome.output, "lowers --max-connections\",\"max_connections\":160}");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, acts_and_exits);
    tcase_add_test(tests, a_bad_setting_exits_with_2);
    tcase_add_test(tests, a_busy_port_is_named);
    tcase_add_test(tests, the_health_check_tells_the_truth);
    tcase_add_loop_test(tests, a_signal_drains_and_exits_with_0, 0, 2);
    tcase_add_test(tests, a_stalled_upload_does_not_outlast_the_drain);
    tcase_add_test(tests, connections_fit_the_limit_on_open_files);
}
