/* Content types, for embedded files of the test's own in place of the page's. */
#include "api/api.h"
#include "base/embedded.h"
#include "support/suite.h"

#include <stdio.h>

const owi_embedded_file api_files[] = {
    {.name = "a.js"},     {.name = "a.json"}, {.name = "a.html.css"},
    {.name = "a.js.map"}, {.name = "js"},     {0},
};

static const char *const types[] = {
    "text/javascript; charset=utf-8", "application/json",         "text/css; charset=utf-8",
    "application/octet-stream",       "application/octet-stream",
};

START_TEST(the_last_ending_gives_the_type) {
    char path[32];
    snprintf(path, sizeof path, "/web/%s", api_files[_i].name);
    const api_reply reply = api_handle(api_find_route(path), &(api_request){.path = path});
    ck_assert_uint_eq(reply.status, 200);
    ck_assert_str_eq(reply.content_type, types[_i]);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_last_ending_gives_the_type, 0, COUNT_OF(types));
}
