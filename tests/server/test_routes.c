/* Paths, methods and errors, against the real program. */
#include "support/program.h"

#include <stdio.h>

static const struct {
    const char *line;
    const char *body;
    int status;
    const char *code;
} refusals[] = {
    {"POST /solve", "", 400, "malformed_json"},
    {"POST /solve", "{\"odd\":[", 400, "malformed_json"},
    {"POST /nowhere", DAY_GAME, 404, "not_found"},
    {"GET /health%00x", "", 404, "not_found"},
    {"OPTIONS /nowhere", "", 404, "not_found"},
    {"PUT /solve", DAY_GAME, 405, "method_not_allowed"},
    {"POST /solve", "{\"odds\":[]}", 422, "invalid_field"},
    {"POST /solve", "{\"odd\":[\"A1\"]}", 422, "invalid_word"},
    {"POST /solve", "{\"odd\":[\"CHALLENGER\"]}", 422, "word_too_long"},
    {"POST /solve", "{\"odd\":[\"A\",\"AN\"]}", 422, "length_mismatch"},
    {"POST /solve", "{}", 422, "no_guesses"},
#define FIVE "\"A\",\"B\",\"C\",\"D\",\"E\""
    {"POST /solve", "{\"odd\":[" FIVE "," FIVE "],\"even\":[" FIVE "," FIVE "]}", 422,
     "too_many_guesses"},
    {"POST /solve", "{\"even\":[\"CAT\"]}", 422, "too_many_matches"},
};

START_TEST(a_refusal_keeps_the_connection) {
    const test_program program = program_start(NULL);
    const int socket = http_connect(program.port);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        http_request(socket, refusals[i].line, "", refusals[i].body);
        expect_problem(http_receive(socket), refusals[i].status, refusals[i].code);
        http_request(socket, "POST /solve", "", DAY_GAME);
        expect_day_answer(http_receive(socket));
    }
    program_stop(&program);
}

static const struct {
    const char *line;
    const char *body;
    int status;
    const char *header;
    const char *text;
} replies[] = {
    {"GET /health", "", 200, "Content-Type: application/json\r\n", "\"status\":\"ok\""},
    {"GET /h%65alth?from=probe", "", 200, "X-Content-Type-Options: nosniff\r\n", "\"ok\""},
    {"GET HTTP://test:80/health", "", 200, "nosniff", "\"ok\""},
    {"GET http://test", "", 200, "Content-Type: text/html", "<html"},
    {"GET /openapi.yaml", "", 200, "Content-Type: application/yaml\r\n", "openapi: 3.1"},
    {"POST /matches", DAY_GAME, 200, "Content-Type: application/json\r\n", "[\"SEE\"]"},
    {"GET /solve", "", 405, "\r\nAllow: POST, OPTIONS\r\n", "does not take GET"},
    {"POST /health", "", 405, "\r\nAllow: GET, HEAD, OPTIONS\r\n", "does not take POST"},
    {"OPTIONS /solve", "", 204, "\r\nAllow: POST, OPTIONS\r\n", ""},
    {"GET /a%0d%0a%ff%22", "", 404, "nosniff", "nothing at /a???\\\"."},
};

START_TEST(each_kind_of_route_answers) {
    const test_program program = program_start(NULL);
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        const http_reply reply = http_ask(program.port, replies[i].line, "", replies[i].body);
        ck_assert_int_eq(reply.status, replies[i].status);
        ASSERT_HAS(reply.headers, replies[i].header);
        ASSERT_HAS(reply.body, replies[i].text);
    }
    program_stop(&program);
}

START_TEST(head_is_get_without_the_body) {
    const test_program program = program_start(NULL);
    const int socket = http_connect(program.port);
    http_request(socket, "HEAD /health", "", "");
    const http_reply bodiless = http_receive_headers(socket);
    http_request(socket, "GET /health", "", "");
    const http_reply get = http_receive(socket);
    ck_assert_int_eq(bodiless.status, 200);
    ck_assert_int_eq(get.status, 200);
    ck_assert_uint_eq(bodiless.size, strlen(get.body));
    program_stop(&program);
}

typedef struct {
    char text[80];
} entity_tag;

static entity_tag tag_of(unsigned port, const char *line) {
    const http_reply reply = http_ask(port, line, "", "");
    ASSERT_HAS(reply.headers, "\r\nETag: \"");
    entity_tag tag;
    ck_assert_int_eq(sscanf(strstr(reply.headers, "\r\nETag: "), " ETag: %79s", tag.text), 1);
    return tag;
}

START_TEST(a_file_that_the_client_holds_is_not_sent_again) {
    static const char *const before_tag[] = {"", "W/", "\"old\", "};
    const test_program program = program_start(NULL);
    const entity_tag tag = tag_of(program.port, "GET /");
    char header[128];
    snprintf(header, sizeof header, "If-None-Match: %s%s\r\n", before_tag[_i], tag.text);

    const int socket = http_connect(program.port);
    http_request(socket, "GET /", header, "");
    const http_reply reply = http_receive_headers(socket);
    ck_assert_int_eq(reply.status, 304);
    ASSERT_HAS(reply.headers, tag.text);
    ASSERT_HAS(reply.headers, "Cache-Control: no-cache\r\n");
    /* This also shows that no body followed the 304. */
    http_request(socket, "POST /solve", "If-None-Match: *\r\n", DAY_GAME);
    expect_day_answer(http_receive(socket));

    ck_assert_int_eq(http_ask(program.port, "GET /openapi.yaml", header, "").status, 200);
    ck_assert_int_eq(http_ask(program.port, "GET /", "If-None-Match: \"old\"\r\n", "").status, 200);
    program_stop(&program);
}

START_TEST(the_deepest_json_fits_a_workers_stack) {
    enum { DEPTH = 100000 };
    static char body[2 * DEPTH + 1];
    memset(body, '[', DEPTH);
    memset(body + DEPTH, ']', DEPTH);
    const test_program program = program_start(NULL);
    expect_problem(http_ask(program.port, "POST /solve", "", body), 400, "malformed_json");
    program_stop(&program);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_refusal_keeps_the_connection);
    tcase_add_test(tests, each_kind_of_route_answers);
    tcase_add_test(tests, head_is_get_without_the_body);
    tcase_add_loop_test(tests, a_file_that_the_client_holds_is_not_sent_again, 0, 3);
    tcase_add_test(tests, the_deepest_json_fits_a_workers_stack);
}
