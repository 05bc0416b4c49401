/* GET /health */
#include "api/handlers.h"

api_reply serve_health(const api_request *request) {
    static const char body[] = "{\"status\":\"ok\",\"version\":\"" ODDWORD_VERSION "\"}\n";
    if (request->draining) {
        return api_stopped_reply(API_STOP_SHUTDOWN);
    }
    return (api_reply){
        .status = 200, .content_type = "application/json", .body = body, .size = sizeof body - 1};
}
