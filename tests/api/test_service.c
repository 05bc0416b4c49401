/* The route table, the GET routes, and the problems that the server raises. */
#include "support/calls.h"

#include <string.h>

START_TEST(a_route_is_found_by_its_exact_path) {
    for (const api_route *route = api_routes; route < api_routes + api_route_count; route++) {
        ck_assert_ptr_eq(api_find_route(route->path), route);
        ck_assert((route->solve != NULL) == (route->method == API_POST));
        ck_assert((route->serve != NULL) == (route->method == API_GET));
        ck_assert(route->bounded ==
                  (strcmp(route->path, "/solve") == 0 || strcmp(route->path, "/answer") == 0));
    }
    static const char *const strangers[] = {"",       "solve",     "/solv", "/solve/",
                                            "/Solve", "/puzzles/", "/web"};
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        ck_assert_ptr_null(api_find_route(strangers[i]));
    }
}
END_TEST

START_TEST(health_follows_the_drain) {
    expect_reply("/health", "", "{'status':'ok','version':'" ODDWORD_VERSION "'}");
    const response got = send_request(&(api_request){.path = "/health", .draining = true});
    expect_problem(got, (refusal){"/health", "shutting_down", "", "Retry"});
    ck_assert_str_eq(header_of(got, "Retry-After"), "1");
}
END_TEST

START_TEST(metrics_are_passed_on_as_text) {
    expect_reply("/metrics", "", "up 1\n");
    ck_assert_ptr_nonnull(strstr(post("/metrics", "").content_type, "text/plain; version=0.0.4"));
}
END_TEST

START_TEST(files_come_with_their_type_and_policy) {
    const response contract = post("/openapi.yaml", "");
    ck_assert_str_eq(contract.content_type, "application/yaml");
    ck_assert_ptr_nonnull(strstr(contract.text, "openapi: 3.1"));

    const response page = post("/", "");
    ck_assert_str_eq(page.content_type, "text/html; charset=utf-8");
    ck_assert_ptr_nonnull(strstr(header_of(page, "Content-Security-Policy"), "default-src 'none'"));
}
END_TEST

START_TEST(only_embedded_files_are_served) {
    static const char *const paths[] = {"/web/", "/web/index.html", "/web/../openapi.yaml",
                                        "/web/\n\xFF"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        expect_problem(post(paths[i], ""), (refusal){paths[i], "not_found", "", "/openapi.yaml"});
    }
}
END_TEST

START_TEST(every_kind_of_problem_keeps_the_contract) {
#define KIND(name, code, status, title) PROBLEM_##name,
    static const api_problem_kind kinds[] = {API_PROBLEMS(KIND)};
#undef KIND
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const response got = receive(api_error_reply(kinds[i], "Cause %zu.", i));
        ck_assert_str_eq(text_at(got.json, "detail"), text_of("Cause %zu.", i));
        ck_assert((got.status == 503) == (*header_of(got, "Retry-After") != '\0'));
    }
    expect_problem(receive(api_no_memory_reply()), (refusal){"", "internal", "", "memory"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_route_is_found_by_its_exact_path);
    tcase_add_test(tests, health_follows_the_drain);
    tcase_add_test(tests, metrics_are_passed_on_as_text);
    tcase_add_test(tests, files_come_with_their_type_and_policy);
    tcase_add_test(tests, only_embedded_files_are_served);
    tcase_add_test(tests, every_kind_of_problem_keeps_the_contract);
}
