/* Cross-origin requests, against the real program. */
#include "support/program.h"
#include "support/scratch.h"

#include <stdio.h>

#define LISTED "https://One.example/, http://two.example:3000"

static const struct {
    char *policy;
    const char *origin;
    const char *allowed;
    bool varies;
} cases[] = {
    {"*", "https://any.example", "*", false},
    {"off", "https://any.example", NULL, false},
    {LISTED, "https://one.example", "https://one.example", true},
    {LISTED, "http://two.example:3000", "http://two.example:3000", true},
    {LISTED, "http://two.example", NULL, true},
    {LISTED, "https://one.example.other.example", NULL, true},
    {LISTED, "", NULL, true},
    {"http://[::1]:3000,moz-extension://a_b", "http://[::1]:3000", "http://[::1]:3000", true},
    {"OFF", "https://any.example", NULL, false},
};

START_TEST(every_reply_follows_the_policy) {
    static const char *const lines[] = {"POST /solve", "GET /solve", "GET /nowhere",
                                        "OPTIONS /solve"};
    char origin[128];
    char allowed[128];
    snprintf(origin, sizeof origin, "Origin: %s\r\n", cases[_i].origin);
    snprintf(allowed, sizeof allowed, "Access-Control-Allow-Origin: %s\r\n",
             cases[_i].allowed != NULL ? cases[_i].allowed : "");
    const test_program program = program_start(ARGUMENTS("--cors-origin", cases[_i].policy));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const http_reply reply = http_ask(program.port, lines[i], origin, DAY_GAME);
        if (cases[_i].allowed != NULL) {
            ASSERT_HAS(reply.headers, allowed);
        } else {
            ck_assert_ptr_null(strstr(reply.headers, "Access-Control"));
        }
        ck_assert_int_eq(strstr(reply.headers, "Vary: Origin\r\n") != NULL, cases[_i].varies);
    }
    program_stop(&program);
}

START_TEST(a_page_may_post_json_and_read_our_headers) {
    static const char preflight[] = "Origin: https://any.example\r\n"
                                    "Access-Control-Request-Method: POST\r\n"
                                    "Access-Control-Request-Headers: content-type\r\n";
    const test_program program = program_start(NULL);
    http_reply reply = http_ask(program.port, "OPTIONS /solve", preflight, "");
    ck_assert_int_eq(reply.status, 204);
    ASSERT_HAS(reply.headers, "Access-Control-Allow-Methods: POST");
    ASSERT_HAS(reply.headers, "Access-Control-Allow-Headers: Content-Type");
    ck_assert_int_eq(http_ask(program.port, "OPTIONS /nowhere", preflight, "").status, 204);

    reply = http_ask(program.port, "POST /solve", "Origin: https://any.example\r\n", DAY_GAME);
    ASSERT_HAS(reply.headers, "Access-Control-Expose-Headers: Retry-After, X-Request-Id\r\n");
    program_stop(&program);
}

START_TEST(own_word_lists_are_for_named_origins_only) {
    static const char words[] = "SEA\nSEE\n";
    char *file = scratch_write("own.txt", words, strlen(words));
    const bool in_folder = _i % 2 == 1;
    const bool named = _i >= 2;
    const test_program program = program_start(
        ARGUMENTS(in_folder ? "--dictionaries" : "--dictionary",
                  in_folder ? scratch_folder() : file, named ? "--cors-origin=*" : NULL));
    const http_reply reply =
        http_ask(program.port, "POST /matches", "Origin: https://any.example\r\n",
                 "{\"length\":3,\"dictionary\":\"own\"}");
    ck_assert_int_eq(strstr(reply.headers, "Access-Control-Allow-Origin") != NULL, named);
    const program_outcome outcome = program_stop(&program);
    ck_assert_int_eq(strstr(outcome.output, "set --cors-origin") == NULL, named);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_loop_test(tests, own_word_lists_are_for_named_origins_only, 0, 4);
    tcase_add_loop_test(tests, every_reply_follows_the_policy, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_page_may_post_json_and_read_our_headers);
}
