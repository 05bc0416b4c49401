/* One call of a JSON route.
 *
 * The handler reads the body with api/json/field.h and writes members to `call->out.root` with
 * api/json/output.h. It returns true, or passes up the false of whichever function refused the
 * call. */
#ifndef ODDWORD_API_CALL_H
#define ODDWORD_API_CALL_H

#include "api/api.h"
#include "api/json/output.h"

#include <oddword/status.h>

struct api_call {
    const api_request *request;
    api_output out;
    api_problem problem;
    ow_stop stop; /* to pass to the library */
    api_stop_reason stopped;
};

/* A value in the body, and the way to it, from which an error's JSON Pointer is made. */
struct api_field {
    const cJSON *value;      /* NULL for a member that is missing or null */
    const api_field *parent; /* NULL for the body itself */
    const char *key;         /* NULL for an array's item */
    size_t index;
};

typedef struct {
    char text[sizeof((api_problem *)NULL)->pointer];
} api_pointer;

api_pointer pointer_to(const api_field *field);

/* Records the problem. `at` may be NULL. Client text must pass through api_excerpt_of. */
void note_problem(api_call *call, api_problem_kind kind, const api_field *at, const char *format,
                  ...) PRINTF_LIKE(4, 5);

/* Adds to the detail of the problem that was recorded. */
void add_to_detail(api_call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* note_problem as an expression that is false: a macro, so that analysers see that too. */
#define REFUSE(...) (note_problem(__VA_ARGS__), false)

/* Whether the library succeeded; otherwise the call is refused, as stopped or with a 500. */
bool succeeded(api_call *call, ow_status status);

#endif
