/* How the real program starts and ends. */
#include "support/program.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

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
    program_pause(&program);
    expect_exit(check, 1, "did not answer");
    kill(program.pid, SIGCONT);
    program_stop(&program);
}

/* Returns once the program waits for the two bytes of a request's body. */
static int begin_upload(unsigned port) {
    const int socket = http_connect(port);
    http_send(socket, "POST /solve HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                      "Content-Length: 2\r\n\r\n");
    ck_assert_int_eq(http_receive(socket).status, 100);
    return socket;
}

/* A request that is still arriving keeps the program draining for as long as the test needs. */
START_TEST(a_signal_drains_and_exits_with_0) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    signal(SIGHUP, SIG_DFL); /* in case the tests run under nohup */
    test_program program = program_start(ARGUMENTS("--drain-timeout-ms", "86400000"));
    const int idle = http_connect(program.port);
    const int arriving = begin_upload(program.port);

    kill(program.pid, signals[_i]);
    while (http_ask(program.port, "GET /health", "", "").status != 503) {
    }
    expect_exit(ARGUMENTS("--healthcheck", "--port", program.port_text), 1, "503");
    http_send(arriving, "{}");
    expect_problem(http_receive(arriving), 503, "shutting_down");
    ck_assert_int_eq(program_wait(&program).code, 0);
    expect_closed(idle);
}

static bool has_pending_signal(pid_t pid, int number) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", pid);
    char status[8192] = "";
    const int file = open(path, O_RDONLY);
    ck_assert_int_gt(read(file, status, sizeof status - 1), 0);
    close(file);
    static const char field[] = "ShdPnd:";
    return (strtoull(strstr(status, field) + strlen(field), NULL, 16) >> (number - 1) & 1) != 0;
}

/* A paused program keeps each signal pending, except one that it ignores. */
START_TEST(under_nohup_a_hang_up_is_ignored) {
    signal(SIGHUP, SIG_IGN);
    const test_program program = program_start(NULL);
    program_pause(&program);
    kill(program.pid, SIGHUP);
    ck_assert(!has_pending_signal(program.pid, SIGHUP));
    kill(program.pid, SIGCONT);
    expect_day_answer(http_ask(program.port, "POST /solve", "", DAY_GAME));
    program_stop(&program);
}

START_TEST(a_lame_duck_answers_and_sends_clients_away) {
    const test_program program =
        program_start(ARGUMENTS("--lame-duck-ms", "80000000", "--drain-timeout-ms", "86400000"));
    const int kept = http_connect(program.port);
    http_request(kept, "POST /solve", "", DAY_GAME);
    expect_day_answer(http_receive(kept));

    kill(program.pid, SIGTERM);
    while (http_ask(program.port, "GET /health", "", "").status != 503) {
    }
    http_request(kept, "POST /solve", "", DAY_GAME);
    const http_reply reply = http_receive(kept);
    expect_day_answer(reply);
    ASSERT_HAS(reply.headers, "Connection: close\r\n");
    expect_closed(kept);
    ck_assert_int_eq(http_ask(program.port, "POST /hint", "", DAY_GAME).status, 200);
    kill(program.pid, SIGKILL);
    program_wait(&program);
}

START_TEST(the_lame_duck_time_ends) {
    const test_program program =
        program_start(ARGUMENTS("--lame-duck-ms", "1", "--drain-timeout-ms", "86400000"));
    program_stop(&program);
}

START_TEST(a_signal_ends_the_wait_for_a_word_list) {
    char folder[] = "/tmp/oddword-XXXXXX";
    char path[64];
    snprintf(path, sizeof path, "%s/words", mkdtemp(folder));
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const test_program program = program_launch(ARGUMENTS("--dictionary", path));
    const int writer = open(path, O_WRONLY); /* returns once the program has opened the other end */
    unlink(path);
    rmdir(folder);
    ck_assert_int_ge(writer, 0);
    program_stop(&program);
    close(writer);
}

/* A socket that is bound but does not listen keeps the port from everyone who lets the system
 * choose, yet not from a program that asks for it by number. */
static unsigned reserve_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    ck_assert_int_eq(bind(holder, (struct sockaddr *)&address, sizeof address), 0);
    getsockname(holder, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin_port);
}

START_TEST(nothing_takes_the_place_of_a_closed_stream) {
    const unsigned port = reserve_port(); /* there is no log to name one */
    char flag[32];
    snprintf(flag, sizeof flag, "--port=%u", port);
    const pid_t pid = program_spawn(ARGUMENTS(flag), -1);
    while (!http_listens(port)) {
        ck_assert_int_eq(waitpid(pid, NULL, WNOHANG), 0);
        pause_ms(2);
    }
    expect_day_answer(http_ask(port, "POST /solve", "", DAY_GAME));
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%d/fd/%d", pid, descriptor);
        struct stat stand_in;
        ck_assert_int_eq(stat(path, &stand_in), 0);
        ck_assert(S_ISDIR(stand_in.st_mode));
    }
    kill(pid, SIGTERM);
    int status = -1;
    waitpid(pid, &status, 0);
    ck_assert_int_eq(status, 0);
}

START_TEST(a_stalled_upload_does_not_outlast_the_drain) {
    const test_program program =
        program_start(ARGUMENTS("--drain-timeout-ms", "50", "--idle-timeout-ms", "86400000"));
    const int stalled = begin_upload(program.port);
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
    ASSERT_HAS(outcome.output, "lowers --max-connections\",\"max_connections\":152}");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, acts_and_exits);
    tcase_add_test(tests, a_bad_setting_exits_with_2);
    tcase_add_test(tests, a_busy_port_is_named);
    tcase_add_test(tests, the_health_check_tells_the_truth);
    tcase_add_loop_test(tests, a_signal_drains_and_exits_with_0, 0, 3);
    tcase_add_test(tests, under_nohup_a_hang_up_is_ignored);
    tcase_add_test(tests, a_lame_duck_answers_and_sends_clients_away);
    tcase_add_test(tests, the_lame_duck_time_ends);
    tcase_add_test(tests, a_signal_ends_the_wait_for_a_word_list);
    tcase_add_test(tests, nothing_takes_the_place_of_a_closed_stream);
    tcase_add_test(tests, a_stalled_upload_does_not_outlast_the_drain);
    tcase_add_test(tests, connections_fit_the_limit_on_open_files);
}
