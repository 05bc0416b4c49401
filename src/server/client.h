/* One connection, and the request that it is on.
 *
 * It belongs to its I/O thread, except in the stage STAGE_WORKING: a worker then reads the request
 * and writes the reply, and the I/O thread touches only the timer. */
#ifndef ODDWORD_SERVER_CLIENT_H
#define ODDWORD_SERVER_CLIENT_H

#include "server/head.h"
#include "server/loop.h"

/* For logs and metrics only, as in nginx: the request ended before it could be answered. */
enum { STATUS_ABANDONED = 499 };

typedef enum { STAGE_RECEIVING, STAGE_RECEIVED, STAGE_WORKING, STAGE_ANSWERED } request_stage;

typedef struct {
    request_stage stage;
    uint64_t began;
    const char *method; /* these two are libmicrohttpd's, and hold whatever the client sent */
    const char *path;
    const api_route *route; /* NULL for an unknown path */
    request_head head;
    uint64_t received; /* bytes of body, kept or not */
    api_reply reply;   /* its status is 0 until it is decided */

    pool_job job;
    letter finished;
    uint64_t deadline;
    uint64_t next_look; /* when the worker next checks that the client is still there */
    bool abandoned;
} http_request;

struct http_client {
    io_loop *loop;
    struct MHD_Connection *connection;
    int socket;
    list timer; /* in one of the loop's two lists */
    uint64_t since;
    http_request request;
    request_body body;
};

#endif
