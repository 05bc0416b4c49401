/* A blocking HTTP client on loopback that sends exactly the bytes it is given. */
#ifndef ODDWORD_TESTS_CLIENT_H
#define ODDWORD_TESTS_CLIENT_H

#include "support/suite.h"

#include <string.h>
#include <unistd.h>

#define DAY_GAME "{\"even\":[\"DAY\",\"MAY\",\"BUY\"],\"odd\":[\"SAY\",\"DUE\",\"TEN\"]}"
#define DAY_ANSWER "{\"count\":1,\"words\":[\"SEE\"]}\n"

#define ARGUMENTS(...) ((char *[]){__VA_ARGS__, NULL})

/* Evaluates its arguments twice when it fails. */
#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part) != NULL, "no %s in %.1000s", part, text)

typedef struct {
    int status; /* 0 when the connection ended instead */
    char headers[2048];
    char body[65536]; /* cut short if need be */
    size_t size;
} http_reply;

int http_connect(unsigned port);
bool http_listens(unsigned port);

/* False when the server has closed the connection. */
bool http_send_bytes(int socket, const char *bytes, size_t size);
bool http_send(int socket, const char *format, ...) PRINTF_LIKE(2, 3);

/* `line` is a method and a path, and each of `headers` ends in CRLF. */
void http_request(int socket, const char *line, const char *headers, const char *body);

/* Posts the DAY game, padded in front with spaces to `size` bytes. */
void http_send_padded(int socket, size_t size, bool chunked);

http_reply http_receive(int socket);
http_reply http_receive_headers(int socket);

/* One request on a connection of its own. */
http_reply http_ask(unsigned port, const char *line, const char *headers, const char *body);

/* Waits until /metrics has this whole line. */
void await_metric(unsigned port, const char *sample);

void pause_ms(unsigned milliseconds);

void expect_day_answer(http_reply reply);
void expect_problem(http_reply reply, int status, const char *code);
void expect_closed(int socket);

#endif
