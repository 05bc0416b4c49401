#include "server/respond.h"

#include "app/cors.h"
#include "server/metrics.h"

#include <string.h>

const char *methods_of(const api_route *route) {
    if (route == NULL) {
        return "GET, HEAD, POST, OPTIONS";
    }
    return route->method == API_POST ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

/* Skips a header whose value is NULL. */
static bool add(struct MHD_Response *response, const char *name, const char *value) {
    return value == NULL || MHD_add_response_header(response, name, value) == MHD_YES;
}

static bool add_cors(struct MHD_Response *response, const char *policy,
                     const http_request *request) {
    const char *origin = cors_allowed_origin(policy, request->head.origin);
    if (!add(response, MHD_HTTP_HEADER_VARY, cors_varies(policy) ? "Origin" : NULL) ||
        !add(response, "Access-Control-Allow-Origin", origin)) {
        return false;
    }
    if (origin == NULL) {
        return true;
    }
    if (request->reply.status != MHD_HTTP_NO_CONTENT) {
        return add(response, "Access-Control-Expose-Headers", "Retry-After, " HEADER_REQUEST_ID);
    }
    return add(response, "Access-Control-Allow-Methods", methods_of(request->route)) &&
           add(response, "Access-Control-Allow-Headers",
               "Content-Type, " HEADER_REQUEST_ID ", *") &&
           add(response, "Access-Control-Max-Age", "86400");
}

static bool add_headers(struct MHD_Response *response, const io_loop *loop,
                        const http_request *request) {
    const api_reply *reply = &request->reply;
    for (const api_header *own = reply->headers; own != NULL && own->name != NULL; own++) {
        if (!add(response, own->name, own->value)) {
            return false;
        }
    }
    const bool closes = loop->crowded || is_draining(loop->service);
    const bool lists_methods =
        reply->status == MHD_HTTP_METHOD_NOT_ALLOWED || reply->status == MHD_HTTP_NO_CONTENT;
    return add(response, MHD_HTTP_HEADER_CONTENT_TYPE, reply->content_type) &&
           add(response, "X-Content-Type-Options", "nosniff") &&
           add(response, HEADER_REQUEST_ID, request->head.id) &&
           add(response, MHD_HTTP_HEADER_ALLOW,
               lists_methods ? methods_of(request->route) : NULL) &&
           add(response, MHD_HTTP_HEADER_CONNECTION, closes ? "close" : NULL) &&
           add_cors(response, loop->service->settings->cors_origin, request);
}

static bool queue_reply(const http_client *client) {
    const api_reply *reply = &client->request.reply;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply->size, (void *)reply->body, MHD_RESPMEM_PERSISTENT);
    if (response == NULL) {
        return false;
    }
    const bool queued = add_headers(response, client->loop, &client->request) &&
                        MHD_queue_response(client->connection, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

enum MHD_Result respond(http_client *client) {
    http_request *request = &client->request;
    if (!queue_reply(client)) {
        api_reply_free(&request->reply);
        request->reply = api_no_memory_reply();
        if (!queue_reply(client)) {
            return MHD_NO;
        }
    }
    const uint64_t now = clock_now();
    request->stage = STAGE_ANSWERED;
    body_release(&client->body, &client->loop->service->bodies);
    loop_wait_on(&client->loop->on_clients, client, now);
    record_request(client, request->abandoned ? STATUS_ABANDONED : request->reply.status, now);
    return MHD_YES;
}

static log_level level_of(unsigned status) {
    if (status == MHD_HTTP_INTERNAL_SERVER_ERROR) {
        return LOG_ERROR;
    }
    return status > MHD_HTTP_INTERNAL_SERVER_ERROR ? LOG_WARN : LOG_INFO;
}

void record_request(const http_client *client, unsigned status, uint64_t now) {
    const service_state *service = client->loop->service;
    const http_request *request = &client->request;
    const uint64_t duration = now - request->began;
    metrics_count(service->metrics, request->route, status, duration);
    if ((request->route != NULL && request->route->probe) ||
        !log_wants(service->log, level_of(status))) {
        return;
    }
    log_line line;
    log_begin(&line, level_of(status), "request");
    log_text(&line, "request_id", request->head.id);
    log_text(&line, "method", request->method);
    log_text(&line, "path", request->path);
    log_number(&line, "status", status);
    log_number(&line, "duration_us", duration / MICROSECOND);
    log_write(service->log, &line);
}
