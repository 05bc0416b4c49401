#include "server/http/respond.h"

#include "server/http/cors.h"
#include "server/monitor/request_log.h"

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
    const char *origin = cors_allowed_origin(policy, request->headers.origin);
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

typedef struct {
    char text[80];
} entity_tag;

static entity_tag tag_of(const api_reply *reply) {
    entity_tag tag;
    snprintf(tag.text, sizeof tag.text, "\"%s\"", reply->digest);
    return tag;
}

/* The header is a list, and a proxy that compresses puts W/ before a tag. */
static bool is_cached(const http_request *request) {
    const char *held = request->headers.if_none_match;
    return held != NULL && request->reply.digest != NULL &&
           (strcmp(held, "*") == 0 || strstr(held, tag_of(&request->reply).text) != NULL);
}

static bool add_headers(struct MHD_Response *response, const client_group *group,
                        const http_request *request) {
    const api_reply *reply = &request->reply;
    for (const api_header *own = reply->headers; own != NULL && own->name != NULL; own++) {
        if (!add(response, own->name, own->value)) {
            return false;
        }
    }
    const bool closes = group->crowded || group->service->phase >= PHASE_LAME_DUCK;
    const bool lists_methods =
        reply->status == MHD_HTTP_METHOD_NOT_ALLOWED || reply->status == MHD_HTTP_NO_CONTENT;
    return add(response, MHD_HTTP_HEADER_CONTENT_TYPE, reply->content_type) &&
           (reply->digest == NULL || add(response, MHD_HTTP_HEADER_ETAG, tag_of(reply).text)) &&
           add(response, "X-Content-Type-Options", "nosniff") &&
           add(response, HEADER_REQUEST_ID, request->headers.id) &&
           add(response, MHD_HTTP_HEADER_ALLOW,
               lists_methods ? methods_of(request->route) : NULL) &&
           add(response, MHD_HTTP_HEADER_CONNECTION, closes ? "close" : NULL) &&
           add_cors(response, group->service->settings->cors_origin, request);
}

static bool queue_reply(const http_client *client) {
    const api_reply *reply = &client->request.reply;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply->size, (void *)reply->body, MHD_RESPMEM_PERSISTENT);
    if (response == NULL) {
        return false;
    }
    const bool queued = add_headers(response, client->group, &client->request) &&
                        MHD_queue_response(client->connection, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

static void record(const http_client *client, unsigned status, const char *problem_code,
                   uint64_t now) {
    const http_request *request = &client->request;
    const request_outcome outcome = {.id = request->headers.id,
                                     .method = request->method,
                                     .path = request->path,
                                     .route = request->route,
                                     .status = status,
                                     .problem_code = problem_code,
                                     .duration = now - request->began};
    metrics_count(client->group->service->metrics, &outcome);
    request_log_write(client->group->service->log, &outcome);
}

void record_abandoned(const http_client *client, uint64_t now) {
    record(client, STATUS_ABANDONED, NULL, now);
}

enum MHD_Result respond(http_client *client) {
    http_request *request = &client->request;
    if (is_cached(request)) {
        request->reply.status = MHD_HTTP_NOT_MODIFIED; /* the library then leaves the body out */
    }
    if (!queue_reply(client)) {
        api_reply_free(&request->reply);
        request->reply = api_no_memory_reply();
        if (!queue_reply(client)) {
            return MHD_NO;
        }
    }
    const uint64_t now = clock_now();
    request->stage = STAGE_ANSWERED;
    body_release(&client->body, &client->group->service->bodies);
    client_wait_on(&client->group->on_clients, client, now);
    if (request->stopped == API_STOP_CLIENT_LEFT) {
        record_abandoned(client, now);
    } else {
        record(client, request->reply.status, request->reply.problem_code, now);
    }
    return MHD_YES;
}
