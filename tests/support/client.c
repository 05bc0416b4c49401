#include "support/client.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

/* Negative when the connection is refused. */
static int try_connect(unsigned port) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int opened = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(opened, (const struct sockaddr *)&address, sizeof address) != 0) {
        close(opened);
        return -1;
    }
    return opened;
}

int http_connect(unsigned port) {
    const int opened = try_connect(port);
    ck_assert_int_ge(opened, 0);
    return opened;
}

bool http_listens(unsigned port) {
    const int opened = try_connect(port);
    return opened >= 0 && close(opened) == 0;
}

bool http_send_bytes(int socket, const char *bytes, size_t size) {
    return send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool http_send(int socket, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    ck_assert_int_ge(size, 0);
    const bool sent = http_send_bytes(socket, text, (size_t)size);
    free(text);
    return sent;
}

void http_request(int socket, const char *line, const char *headers, const char *body) {
    http_send(socket, "%s HTTP/1.1\r\nHost: test\r\n%sContent-Length: %zu\r\n\r\n%s", line, headers,
              strlen(body), body);
}

void http_send_padded(int socket, size_t size, bool chunked) {
    http_send(socket, "POST /solve HTTP/1.1\r\nHost: test\r\n");
    if (chunked) {
        http_send(socket, "Transfer-Encoding: chunked\r\n\r\n%zx\r\n%*s\r\n0\r\n\r\n", size,
                  (int)size, DAY_GAME);
    } else {
        http_send(socket, "Content-Length: %zu\r\n\r\n%*s", size, (int)size, DAY_GAME);
    }
}

/* Byte by byte, so as never to read into the next reply. */
http_reply http_receive_headers(int socket) {
    http_reply reply = {0};
    for (size_t size = 0; size < 4 || strcmp(reply.headers + size - 4, "\r\n\r\n") != 0; size++) {
        if (size == sizeof reply.headers - 1 || recv(socket, reply.headers + size, 1, 0) != 1) {
            return reply;
        }
    }
    static const char length_header[] = "\r\nContent-Length: ";
    const char *length = strstr(reply.headers, length_header);
    reply.size = length != NULL ? strtoul(length + strlen(length_header), NULL, 10) : 0;
    reply.status = (int)strtol(reply.headers + strlen("HTTP/1.1 "), NULL, 10);
    return reply;
}

http_reply http_receive(int socket) {
    http_reply reply = http_receive_headers(socket);
    const size_t kept = MIN(reply.size, sizeof reply.body - 1);
    if (kept > 0) {
        ck_assert_int_eq(recv(socket, reply.body, kept, MSG_WAITALL), kept);
    }
    for (size_t i = kept; i < reply.size; i++) {
        recv(socket, &(char){0}, 1, 0);
    }
    return reply;
}

http_reply http_ask(unsigned port, const char *line, const char *headers, const char *body) {
    const int socket = http_connect(port);
    http_request(socket, line, headers, body);
    const http_reply reply = http_receive(socket);
    close(socket);
    return reply;
}

void await_metric(unsigned port, const char *sample) {
    char line[256];
    snprintf(line, sizeof line, "\n%s\n", sample);
    for (int tries = 0; tries < 10000; tries++) {
        const http_reply reply = http_ask(port, "GET /metrics", "", "");
        if (strstr(reply.body, line) != NULL) {
            return;
        }
        pause_ms(3);
    }
    ck_abort_msg("/metrics never showed %s", sample);
}

void pause_ms(unsigned milliseconds) {
    usleep(milliseconds * 1000);
}

void expect_day_answer(http_reply reply) {
    ck_assert_str_eq(reply.body, DAY_ANSWER);
    ck_assert_int_eq(reply.status, 200);
}

void expect_problem(http_reply reply, int status, const char *code) {
    char member[64];
    snprintf(member, sizeof member, "\"code\":\"%s\"", code);
    ASSERT_HAS(reply.body, member);
    ASSERT_HAS(reply.headers, "Content-Type: application/problem+json\r\n");
    ck_assert_int_eq(reply.status, status);
    ck_assert_int_eq(strstr(reply.headers, "\r\nRetry-After: ") != NULL, status == 503);
}

void expect_closed(int socket) {
    ck_assert_int_le(recv(socket, &(char){0}, 1, 0), 0);
    close(socket);
}
