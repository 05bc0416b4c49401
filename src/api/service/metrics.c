/* GET /metrics */
#include "api/handlers.h"

#include <string.h>

api_reply serve_metrics(const api_request *request) {
    const char *text = request->render_metrics(request->context);
    if (text == NULL) {
        return api_no_memory_reply();
    }
    return (api_reply){.status = 200,
                       .content_type = "text/plain; version=0.0.4; charset=utf-8",
                       .body = text,
                       .size = strlen(text),
                       .owns_body = true};
}
