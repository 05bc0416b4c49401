/* A refusal is decided as early as possible, but sent only after the body has been read and thrown
 * away. An earlier reply closes the connection, and a client that is still sending sees a broken
 * pipe instead of the reason. */
#include "server/http/exchange.h"

#include "app/too_large.h"
#include "server/http/job.h"
#include "server/http/respond.h"

#include <string.h>
#include <strings.h>

/* How much more than --max-body is read for the sake of a polite refusal. */
enum { MAX_DISCARDED = 16 << 20 };

static bool is_decided(const http_request *request) {
    return request->reply.status != 0;
}

static bool is_beyond_reading(const service_state *service, uint64_t size) {
    return size > service->bodies.each + MAX_DISCARDED;
}

static bool takes_method(const api_route *route, const char *method) {
    if (route->method == API_POST) {
        return strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    }
    return strcmp(method, MHD_HTTP_METHOD_GET) == 0 || strcmp(method, MHD_HTTP_METHOD_HEAD) == 0;
}

/* The reply that the headers alone decide; all zero when they decide none. */
static api_reply judge_headers(const service_state *service, const http_request *request) {
    const api_route *route = request->route;
    if (request->headers.framing_fault != NULL) {
        return api_error_reply(PROBLEM_BAD_REQUEST, "%s", request->headers.framing_fault);
    }
    /* A preflight passes for an unknown path too, so that the page gets to see the 404. */
    if (strcmp(request->method, MHD_HTTP_METHOD_OPTIONS) == 0 &&
        (route != NULL || request->headers.preflight)) {
        return (api_reply){.status = MHD_HTTP_NO_CONTENT};
    }
    if (route == NULL) {
        return api_not_found_reply(request->path);
    }
    if (!takes_method(route, request->method)) {
        return api_error_reply(PROBLEM_METHOD_NOT_ALLOWED, "%s does not take %s. Use one of: %s.",
                               api_excerpt_of(request->path).text,
                               api_excerpt_of(request->method).text, methods_of(route));
    }
    return request->headers.content_length > service->bodies.each
               ? too_large_reply(service->bodies.each)
               : (api_reply){0};
}

/* A server must also take the form "http://host/path" (RFC 9112, section 3.2.2). */
static const char *path_of(const char *target) {
    static const char scheme[] = "http://";
    if (strncasecmp(target, scheme, strlen(scheme)) != 0) {
        return target;
    }
    const char *path = strchr(target + strlen(scheme), '/');
    return path != NULL ? path : "/";
}

static enum MHD_Result begin(http_client *client, const char *path, const char *method,
                             const char *version) {
    client_group *group = client->group;
    http_request *request = &client->request;
    *request = (http_request){
        .began = clock_now(), .method = method, .path = path, .route = api_find_route(path)};
    group->service->open_requests++;
    client_wait_on(&group->on_clients, client, request->began);
    headers_read(client->connection, version, &group->ids, &request->headers);
    request->reply = judge_headers(group->service, request);

    const request_headers *headers = &request->headers;
    const bool skip_body = headers->framing_fault != NULL || headers->expects_continue ||
                           is_beyond_reading(group->service, headers->content_length);
    return is_decided(request) && skip_body ? respond(client) : MHD_YES;
}

static enum MHD_Result receive(http_client *client, const char *piece, size_t size) {
    service_state *service = client->group->service;
    http_request *request = &client->request;
    request->received += size;
    if (is_decided(request)) {
        /* No reply can be sent in the middle of a body, so an endless one is just cut off. */
        return is_beyond_reading(service, request->received) ? MHD_NO : MHD_YES;
    }
    switch (body_append(&client->body, &service->bodies, piece, size)) {
    case BODY_OK:
        return MHD_YES;
    case BODY_TOO_LARGE:
        request->reply = too_large_reply(service->bodies.each);
        break;
    case BODY_OVER_BUDGET:
        request->reply = api_error_reply(
            PROBLEM_OVERLOADED, "Too many large bodies are being handled. Retry in a moment.");
        break;
    case BODY_NO_MEMORY:
        request->reply = api_no_memory_reply();
        break;
    }
    body_release(&client->body, &service->bodies);
    return MHD_YES;
}

static enum MHD_Result dispatch(http_client *client) {
    http_request *request = &client->request;
    if (!is_decided(request) && request->route->solve != NULL &&
        client->group->service->phase >= PHASE_DRAINING) {
        request->reply = api_stopped_reply(API_STOP_SHUTDOWN);
    }
    if (is_decided(request) || job_answer_here(client)) {
        return respond(client);
    }
    if (request->stage == STAGE_RECEIVING) {
        /* Wait for the next call. Suspended in this one, the connection would go on reading when
         * it is resumed, and take a client that has closed its sending side for a broken one. */
        request->stage = STAGE_RECEIVED;
        return MHD_YES;
    }
    return job_submit(client) ? MHD_YES : respond(client);
}

enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **slot) {
    (void)unused;
    if (*slot == NULL) {
        *slot =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return *slot != NULL ? begin(*slot, path_of(path), method, version) : MHD_NO;
    }
    const size_t size = *piece_size;
    *piece_size = 0;
    return size > 0 ? receive(*slot, piece, size) : dispatch(*slot);
}

void exchange_end(void *unused, struct MHD_Connection *connection, void **slot,
                  enum MHD_RequestTerminationCode reason) {
    (void)unused;
    (void)connection;
    (void)reason;
    http_client *client = *slot;
    if (client == NULL) {
        return;
    }
    *slot = NULL;
    http_request *request = &client->request;
    if (request->stage != STAGE_ANSWERED) {
        /* The library may have reused the request line's memory for an error page. */
        request->method = "";
        request->path = request->route != NULL ? request->route->path : "";
        record_abandoned(client, clock_now());
    }
    api_reply_free(&request->reply);
    body_release(&client->body, &client->group->service->bodies);
    client->group->service->open_requests--;
    client_wait_on(&client->group->on_clients, client, clock_now());
}
