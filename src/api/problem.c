#include "api/problem.h"

#include "api/json/output.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char content_type[] = "application/problem+json";

/* A problem's type is the place in the contract that describes its code. */
#define CONTRACT "/openapi.yaml"

static const struct {
    const char *type;
    const char *code;
    unsigned status;
    const char *title;
} kinds[] = {
#define ROW(name, code, status, title) {CONTRACT "#" code, code, status, title},
    API_PROBLEMS(ROW)
#undef ROW
};

api_reply api_no_memory_reply(void) {
    static const char body[] =
        "{\"type\":\"" CONTRACT "#internal\",\"status\":500,\"title\":\"Internal error\","
        "\"code\":\"internal\",\"detail\":\"The service ran out of memory. Try again later.\"}\n";
    return (api_reply){.status = kinds[PROBLEM_INTERNAL].status,
                       .problem_code = kinds[PROBLEM_INTERNAL].code,
                       .content_type = content_type,
                       .body = body,
                       .size = sizeof body - 1};
}

api_reply api_problem_reply(const api_problem *problem) {
    static const api_header retry_soon[] = {{"Retry-After", "1"}, {0}};
    if (problem->detail[0] == '\0') {
        return api_no_memory_reply();
    }
    const unsigned status = kinds[problem->kind].status;

    api_output out = output_begin();
    put_string(&out, out.root, "type", kinds[problem->kind].type);
    put_integer(&out, out.root, "status", status);
    put_string(&out, out.root, "title", kinds[problem->kind].title);
    put_string(&out, out.root, "code", kinds[problem->kind].code);
    put_string(&out, out.root, "detail", problem->detail);
    if (problem->pointer[0] != '\0') {
        put_string(&out, out.root, "pointer", problem->pointer);
    }
    if (problem->count > 0) {
        put_integer(&out, out.root, "count", problem->count);
    }
    api_reply reply = {.status = status,
                       .problem_code = kinds[problem->kind].code,
                       .content_type = content_type,
                       .headers = status == 503 ? retry_soon : NULL};
    return output_finish(&out, &reply) ? reply : api_no_memory_reply();
}

api_reply api_error_reply(api_problem_kind kind, const char *format, ...) {
    api_problem problem = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.detail, sizeof problem.detail, format, arguments);
    va_end(arguments);
    return api_problem_reply(&problem);
}

api_reply api_not_found_reply(const char *path) {
    return api_error_reply(PROBLEM_NOT_FOUND,
                           "There is nothing at %s. GET /openapi.yaml lists the routes.",
                           api_excerpt_of(path).text);
}
