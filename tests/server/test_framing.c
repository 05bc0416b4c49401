/* How a body arrives and how large it may be, against the real program. */
#include "support/program.h"

#include <sys/socket.h>

#define POST "POST /solve HTTP/1.1\r\nHost: test\r\n"

enum { LIMIT = 262144 };

static test_program program;
static int client;

static void start(void) {
    program = program_start(NULL);
    client = http_connect(program.port);
}

static void stop(void) {
    close(client);
    program_stop(&program);
}

START_TEST(a_body_may_come_byte_by_byte) {
    const bool chunked = _i;
    http_send(client,
              chunked ? POST "Transfer-Encoding: Chunked\r\n\r\n"
                      : POST "Content-Length: %zu\r\n\r\n",
              strlen(DAY_GAME));
    for (const char *at = DAY_GAME; *at != '\0'; at++) {
        http_send(client, chunked ? "1\r\n%c\r\n" : "%c", *at);
        pause_ms(1);
    }
    http_send(client, "%s", chunked ? "0\r\n\r\n" : "");
    expect_day_answer(http_receive(client));
}

START_TEST(the_limit_is_exact_and_its_refusal_arrives) {
    static const size_t sizes[] = {2048, 2049, LIMIT, LIMIT + 1, (size_t)LIMIT * 40, 100};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        http_send_padded(client, sizes[i], _i);
        if (sizes[i] <= LIMIT) {
            expect_day_answer(http_receive(client));
        } else {
            expect_problem(http_receive(client), 413, "body_too_large");
        }
    }
}

START_TEST(a_client_that_asks_first_is_told_first) {
    http_send(client, POST "Expect: 100-continue\r\nContent-Length: %zu\r\n\r\n", strlen(DAY_GAME));
    ck_assert_int_eq(http_receive(client).status, 100);
    http_send(client, DAY_GAME);
    expect_day_answer(http_receive(client));

    http_send(client, POST "Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", LIMIT + 1);
    expect_problem(http_receive(client), 413, "body_too_large");
}

START_TEST(a_huge_body_is_refused_unread) {
    http_send(client, POST "Content-Length: 5000000000\r\n\r\n");
    expect_problem(http_receive(client), 413, "body_too_large");
}

START_TEST(an_endless_body_is_cut_off) {
    http_send(client, POST "Transfer-Encoding: chunked\r\n\r\n");
    int megabytes = 0;
    while (megabytes < 200 && http_send(client, "100000\r\n%*s\r\n", 1 << 20, "")) {
        megabytes++;
    }
    ck_assert_int_ge(megabytes, 16);
    ck_assert_int_lt(megabytes, 200);
}

static const char *const ambiguous[] = {
    POST "Content-Length: 0\r\nContent-Length: 5\r\n",
    POST "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n",
    POST "transfer-encoding: chunked\r\ncontent-length: 5\r\n",
    POST "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked\r\n",
    POST "Transfer-Encoding: gzip, chunked\r\n",
    POST "Transfer-Encoding: identity\r\n",
    POST "Content-Length : 5\r\n",
    POST "Content-Length: 5, 5\r\n",
    POST "Content-Length: -5\r\n",
    POST "Content-Length: 0\r\n 5\r\n",
    POST "Content-Length:\r\n 5x\r\n",
    POST "Transfer-Encoding: gzip,\r\n chunked\r\n",
    "POST /solve HTTP/1.0\r\nTransfer-Encoding: chunked\r\n",
};

/* Newer versions of libmicrohttpd refuse more of these themselves, in HTML, and some of them call a
 * coding that they do not know "not implemented". */
START_TEST(ambiguous_framing_ends_the_connection) {
    http_send(client, "%s\r\n0\r\n\r\nGET /health HTTP/1.1\r\nHost: test\r\n\r\n", ambiguous[_i]);
    const http_reply reply = http_receive(client);
    const bool unknown_coding = strstr(ambiguous[_i], "gzip") || strstr(ambiguous[_i], "identity");
    if (strstr(reply.body, "<html>") == NULL) {
        expect_problem(reply, 400, "bad_request");
    } else if (!unknown_coding || reply.status != 501) {
        ck_assert_int_eq(reply.status, 400);
    }
    ck_assert_int_ne(http_receive(client).status, 200);
    ck_assert_int_eq(http_receive(client).status, 0);
}

START_TEST(a_header_with_a_longer_name_is_another_header) {
    http_request(client, "POST /solve",
                 "Content-Length_Original: 5\r\nContent-Length2: 5\r\nContent-Length-Hint: 5\r\n"
                 "Transfer-Encodingchunked:\r\ntransfer-encoding.old: gzip\r\n",
                 DAY_GAME);
    expect_day_answer(http_receive(client));
}

START_TEST(a_broken_chunk_is_refused) {
    http_send(client, POST "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\nzz\r\n");
    ck_assert_int_eq(http_receive(client).status, 400);
}

START_TEST(pipelined_requests_are_answered_in_order) {
    http_request(client, "POST /solve", "", DAY_GAME);
    http_request(client, "GET /nowhere", "", "");
    http_request(client, "POST /solve", "", DAY_GAME);
    expect_day_answer(http_receive(client));
    expect_problem(http_receive(client), 404, "not_found");
    expect_day_answer(http_receive(client));
}

/* Paused, the program finds the end of the stream right behind the request. The larger
 * body goes to a worker. */
START_TEST(a_half_closed_client_gets_its_answer) {
    program_pause(&program);
    http_send_padded(client, _i == 0 ? 100 : 3000, false);
    shutdown(client, SHUT_WR);
    kill(program.pid, SIGCONT);
    expect_day_answer(http_receive(client));
}

START_TEST(large_bodies_share_a_budget) {
    enum { HOLDERS = (32 << 20) / LIMIT };
    int holders[HOLDERS];
    for (size_t i = 0; i < HOLDERS; i++) {
        holders[i] = http_connect(program.port);
        http_send(holders[i], POST "Content-Length: %d\r\n\r\n%*s", LIMIT, LIMIT - 1, "");
    }
    await_metric(program.port, "oddword_buffered_body_bytes 33554432");
    http_send_padded(client, 3000, false);
    expect_problem(http_receive(client), 503, "overloaded");
    http_send_padded(client, 2000, false);
    expect_day_answer(http_receive(client));

    for (size_t i = 0; i < HOLDERS; i++) {
        close(holders[i]);
    }
    await_metric(program.port, "oddword_buffered_body_bytes 0");
    http_send_padded(client, 3000, false);
    expect_day_answer(http_receive(client));
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_loop_test(tests, a_body_may_come_byte_by_byte, 0, 2);
    tcase_add_loop_test(tests, the_limit_is_exact_and_its_refusal_arrives, 0, 2);
    tcase_add_test(tests, a_client_that_asks_first_is_told_first);
    tcase_add_test(tests, a_huge_body_is_refused_unread);
    tcase_add_test(tests, an_endless_body_is_cut_off);
    tcase_add_loop_test(tests, ambiguous_framing_ends_the_connection, 0, COUNT_OF(ambiguous));
    tcase_add_test(tests, a_header_with_a_longer_name_is_another_header);
    tcase_add_test(tests, a_broken_chunk_is_refused);
    tcase_add_test(tests, pipelined_requests_are_answered_in_order);
    tcase_add_loop_test(tests, a_half_closed_client_gets_its_answer, 0, 2);
    tcase_add_test(tests, large_bodies_share_a_budget);
}
