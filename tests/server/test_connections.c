/* Many connections, and slow ones, against the real program. */
#include "support/program.h"

#include <sched.h>
#include <stdio.h>
#include <sys/socket.h>
#include <time.h>

enum { MOST_CLIENTS = 300 };

static int clients[MOST_CLIENTS];

/* Returns once the program has accepted them all. */
static void connect_all(unsigned port, size_t count) {
    for (size_t i = 0; i < count; i++) {
        clients[i] = http_connect(port);
        http_request(clients[i], "GET /health", "", "");
        ck_assert_int_eq(http_receive(clients[i]).status, 200);
    }
}

START_TEST(concurrent_clients_get_their_own_answers) {
    const test_program program = program_start(ARGUMENTS("--workers", "4"));
    connect_all(program.port, MOST_CLIENTS);
    for (int round = 0; round < 3; round++) {
        char answers[MOST_CLIENTS][32];
        for (int i = 0; i < MOST_CLIENTS; i++) {
            const bool quick = (i + round) % 3 != 0;
            const char word[] = {(char)('A' + (i + round) % 26), (char)(quick ? 0 : 'A' + i / 26),
                                 0};
            char body[32];
            snprintf(body, sizeof body, quick ? "{\"odd\":[\"%s\"]}" : "{\"pattern\":\"%s\"}",
                     word);
            snprintf(answers[i], sizeof answers[i], "\"words\":[\"%s\"]", word);
            http_request(clients[i], quick ? "POST /solve" : "POST /matches", "", body);
        }
        for (int i = 0; i < MOST_CLIENTS; i++) {
            const http_reply reply = http_receive(clients[i]);
            ASSERT_HAS(reply.body, answers[i]);
        }
    }
    program_stop(&program);
}

/* The program inherits this, and so has one I/O thread for all its connections. */
static void keep_to_one_cpu(void) {
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    CPU_SET(sched_getcpu(), &cpus);
    ck_assert_int_eq(sched_setaffinity(0, sizeof cpus, &cpus), 0);
}

/* Left to itself, libmicrohttpd goes back to sleep on a batch of exactly 128 events. */
START_TEST(a_full_batch_of_events_is_served) {
    keep_to_one_cpu();
    const test_program program = program_start(ARGUMENTS("--idle-timeout-ms", "86400000"));
    connect_all(program.port, (size_t)_i);
    program_pause(&program);
    for (int i = 0; i < _i; i++) {
        http_request(clients[i], "POST /solve", "", DAY_GAME);
    }
    kill(program.pid, SIGCONT);
    for (int i = 0; i < _i; i++) {
        expect_day_answer(http_receive(clients[i]));
    }
    program_stop(&program);
}

START_TEST(an_idle_connection_is_closed) {
    const test_program program = program_start(ARGUMENTS("--idle-timeout-ms", "50"));
    expect_closed(http_connect(program.port));
    program_stop(&program);
}

static const char *const beginnings[] = {
    "GET /",
    "GET /health HTTP/1.1\r\nHost: ",
    "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 100000\r\n\r\n",
    "POST /nowhere HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n",
};

START_TEST(dripping_does_not_keep_a_connection) {
    enum { MOST_DRIPS = 3000 };
    const test_program program = program_start(ARGUMENTS("--idle-timeout-ms", "100"));
    const int socket = http_connect(program.port);
    http_send(socket, "%s", beginnings[_i]);
    int drips = 0;
    for (; drips < MOST_DRIPS && http_send(socket, "a"); drips++) {
        pause_ms(5);
    }
    ck_assert_int_lt(drips, MOST_DRIPS);
    program_stop(&program);
}

static const char *const last_words[] = {
    "POST /solve HTTP/1.1\r\nHo",
    "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 100\r\n\r\n{",
    "POST /solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n9\r\n{",
    "GET /health HTTP/1.1\r\nHost: test\r\n\r\n",
    "POST /hint HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\n{}POST /solve HT",
};

/* Paused, the program finds the end of the stream right behind the last bytes. */
START_TEST(a_client_that_closes_at_once_is_let_go) {
    const test_program program = program_start(ARGUMENTS("--idle-timeout-ms", "86400000"));
    connect_all(program.port, 1);
    program_pause(&program);
    http_send(clients[0], "%s", last_words[_i]);
    shutdown(clients[0], SHUT_WR);
    kill(program.pid, SIGCONT);
    await_metric(program.port, "oddword_connections 1");
    program_stop(&program);
}

static long cpu_nanoseconds(pid_t pid) {
    clockid_t clock = 0;
    struct timespec used = {0};
    ck_assert_int_eq(clock_getcpuclockid(pid, &clock), 0);
    ck_assert_int_eq(clock_gettime(clock, &used), 0);
    return used.tv_sec * 1000000000 + used.tv_nsec;
}

/* It may take a moment to settle. ThreadSanitizer's own thread wakes every 100 ms. */
START_TEST(an_idle_service_uses_no_cpu) {
    const test_program program = program_start(NULL);
    connect_all(program.port, 2);
    expect_day_answer(http_ask(program.port, "POST /solve", "", DAY_GAME));
    ck_assert_int_eq(http_ask(program.port, "POST /matches", "", DAY_GAME).status, 200);
    bool still = false;
    for (int tries = 0; tries < 100 && !still; tries++) {
        const long before = cpu_nanoseconds(program.pid);
        pause_ms(60);
        still = cpu_nanoseconds(program.pid) == before;
    }
    ck_assert(still);
    program_stop(&program);
}

START_TEST(a_client_that_never_reads_is_dropped) {
    const test_program program = program_start(ARGUMENTS("--idle-timeout-ms", "200"));
    const int socket = http_connect(program.port);
    while (http_send(socket, "GET /openapi.yaml HTTP/1.1\r\nHost: test\r\n\r\n")) {
    }
    await_metric(program.port, "oddword_connections 1");
    program_stop(&program);
}

START_TEST(idle_connections_make_room_for_a_newcomer) {
    const test_program program =
        program_start(ARGUMENTS("--max-connections", "1", "--idle-timeout-ms", "86400000"));
    connect_all(program.port, 1);
    expect_day_answer(http_ask(program.port, "POST /solve", "", DAY_GAME));
    expect_closed(clients[0]);
    program_stop(&program);
}

START_TEST(busy_connections_make_room_too) {
    const test_program program = program_start(ARGUMENTS("--max-connections", "1"));
    connect_all(program.port, 1);
    const int newcomer = http_connect(program.port);
    http_request(newcomer, "POST /solve", "", DAY_GAME);
    http_reply reply;
    do {
        http_request(clients[0], "GET /health", "", "");
        reply = http_receive(clients[0]);
    } while (reply.status == 200 && strstr(reply.headers, "Connection: close") == NULL);
    expect_day_answer(http_receive(newcomer));
    program_stop(&program);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, concurrent_clients_get_their_own_answers);
    tcase_add_loop_test(tests, a_full_batch_of_events_is_served, 127, 130);
    tcase_add_test(tests, an_idle_connection_is_closed);
    tcase_add_loop_test(tests, dripping_does_not_keep_a_connection, 0, COUNT_OF(beginnings));
    tcase_add_loop_test(tests, a_client_that_closes_at_once_is_let_go, 0, COUNT_OF(last_words));
    tcase_add_test(tests, an_idle_service_uses_no_cpu);
    tcase_add_test(tests, a_client_that_never_reads_is_dropped);
    tcase_add_test(tests, idle_connections_make_room_for_a_newcomer);
    tcase_add_test(tests, busy_connections_make_room_too);
}
