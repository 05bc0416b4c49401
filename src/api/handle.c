/* Running a route's handler. */
#include "api/api.h"
#include "api/call.h"
#include "api/json/parse.h"

static bool is_stopped(void *context) {
    api_call *call = context;
    const api_request *request = call->request;
    if (call->stopped == API_STOP_NONE && request->should_stop != NULL) {
        call->stopped = request->should_stop(request->context);
    }
    return call->stopped != API_STOP_NONE;
}

/* Parses the body, runs the handler and prints its reply or its problem. */
static api_reply run_call(bool (*handler)(api_call *, const api_field *),
                          const api_request *request) {
    api_call call = {.request = request, .out = output_begin(), .stop = {is_stopped, &call}};
    cJSON *document = parse_body(&call);
    const bool solved = document != NULL && handler(&call, &(api_field){.value = document});
    cJSON_Delete(document);

    if (solved) {
        api_reply reply = {.status = 200, .content_type = "application/json"};
        return output_finish(&call.out, &reply) ? reply : api_no_memory_reply();
    }
    output_discard(&call.out);
    return call.stopped != API_STOP_NONE ? api_stopped_reply(call.stopped)
                                         : api_problem_reply(&call.problem);
}

api_reply api_handle(const api_route *route, const api_request *request) {
    return route->serve != NULL ? route->serve(request) : run_call(route->solve, request);
}
