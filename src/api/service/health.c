/* GET /health */
#include "api/handlers.h"

api_reply serve_health(const api_request *request) {
    static const char body[] = "{\"status\":\"ok\",\"version\":\"" ODDWORD_VERSION "\"}";
    if (request->draining) {
        return api_shutting_down_reply();
    }
    return (api_reply){
        .status = 200, .content_type = "application/json", .body = body, .size = sizeof body - 1};
}
