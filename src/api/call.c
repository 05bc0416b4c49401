#include "api/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(api_pointer *pointer, const char *text) {
    const size_t used = strlen(pointer->text);
    snprintf(pointer->text + used, sizeof pointer->text - used, "%s", text);
}

api_pointer pointer_to(const api_field *field) {
    if (field->parent == NULL) {
        return (api_pointer){""};
    }
    api_pointer pointer = pointer_to(field->parent);
    append(&pointer, "/");
    if (field->key == NULL) {
        char digits[sizeof "18446744073709551615"];
        snprintf(digits, sizeof digits, "%zu", field->index);
        append(&pointer, digits);
        return pointer;
    }
    const api_excerpt key = api_excerpt_of(field->key);
    for (const char *at = key.text; *at != '\0'; at++) {
        const char plain[] = {*at, '\0'};
        append(&pointer, *at == '~' ? "~0" : *at == '/' ? "~1" : plain);
    }
    return pointer;
}

void note_problem(api_call *call, api_problem_kind kind, const api_field *at, const char *format,
                  ...) {
    api_problem *problem = &call->problem;
    problem->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    if (at != NULL) {
        memcpy(problem->pointer, pointer_to(at).text, sizeof problem->pointer);
    }
}

void add_to_detail(api_call *call, const char *format, ...) {
    char *detail = call->problem.detail;
    const size_t used = strlen(detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail + used, sizeof call->problem.detail - used, format, arguments);
    va_end(arguments);
}

bool succeeded(api_call *call, ow_status status) {
    return status == OW_OK ||
           REFUSE(call, PROBLEM_INTERNAL, NULL, "The solver failed: %s. Try again later.",
                  ow_status_text(status));
}
