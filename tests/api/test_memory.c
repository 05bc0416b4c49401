/* Fails each allocation of a request in turn. */
#include "support/allocations.h"
#include "support/calls.h"

#include <string.h>

static response send_failing(const api_request *request, long first, long last, long *asked) {
    const api_route *route = api_find_route(request->path);
    watch_heap(first, last);
    const api_reply reply = api_handle(route, request);
    const heap_use heap = stop_watching_heap();
    ck_assert_msg(heap.live == reply.owns_body, "%s holds %ld blocks after failure %ld",
                  request->path, heap.live, first);
    *asked = heap.asked;
    return receive(reply);
}

/* Returns the number of allocations that the request makes. */
static long check_failures(api_request request, unsigned status) {
    /* cJSON is a shared library, so its calls are seen only if they come through this program. */
    cJSON_InitHooks(&(cJSON_Hooks){malloc, free});
    long allocations = 0;
    const response clean = send_failing(&request, NEVER, NEVER, &allocations);
    ck_assert_uint_eq(clean.status, status);
    for (long failure = 0; failure < allocations; failure++) {
        const refusal internal = {text_of("%s, failure %ld,", request.path, failure), "internal",
                                  "", "memory"};
        expect_problem(send_failing(&request, failure, NEVER, &(long){0}), internal);

        /* A refusal never needed the reply that was begun for it. */
        const response once = send_failing(&request, failure, failure, &(long){0});
        if (status == 200 || strcmp(once.text, clean.text) != 0) {
            expect_problem(once, internal);
        }
    }
    return allocations;
}

static void check_body(const char *path, const char *body, unsigned status) {
    ck_assert_int_gt(check_failures(request_of(path, body, strlen(body)), status), 0);
}

START_TEST(every_route_survives) {
    const api_route *route = &api_routes[_i];
    const long allocations = check_failures(sample_for(route), 200);
    ck_assert(allocations > 0 || route->method == API_GET);
}
END_TEST

/* Between them, these reach each of the solver's methods. */
START_TEST(larger_games_survive) {
    static const char *const paths[] = {"/matches", "/hint", "/explain"};
    static const game_shape shapes[] = {
        {.length = 9, .guess_count = 10},
        {.length = 7, .guess_count = 24},
        {.length = 6, .guess_count = 30, .answers = ANSWERS_RANDOM},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        check_body(paths[_i],
                   text_of("{%s%s}", guesses_of(shapes[i], 1), _i == 0 ? ",'limit':5" : ""), 200);
    }
    check_body(paths[_i], "{'odd':['CODER'],'dictionary':true}", 200);
    check_body(paths[_i], "{'odd':['QQQQQ','CODER'],'dictionary':true}", 200);
}
END_TEST

START_TEST(every_option_survives) {
    check_body("/matches", "{'dictionary':'es','odd':['señal'],'mistakes':1,'letters':true}", 200);
    check_body("/matches",
               "{'alphabet':'" RUSSIAN "','odd':['слово','берег'],'letters':true,'limit':2}", 200);
    check_body("/hint", "{'alphabet':'01','length':6}", 200);
    check_body("/hint", "{'odd':['SEE'],'guess_from':'common'}", 200);
    check_body("/hint", "{'dictionary':'common','length':3,'mistakes':2}", 200);
    check_body("/hint", "{'dictionary':'ru','length':5,'mistakes':1,'guess_from':'ru'}", 200);
    check_body("/explain", "{'alphabet':'012','odd':['01','12','20'],'conflict':false}", 200);
    check_body("/riddle", "{'length':3,'seed':'a','secret':'the'}", 200);
    check_body("/riddle", "{'length':3,'seed':'a','number':1,'difficulty':'hard'}", 200);
    check_body("/secret", "{'length':3,'seed':'a','number':1}", 200);
    check_body("/steps", "{'even':['ACB','BAB','CBB'],'alphabet':'ABC'}", 200);
}
END_TEST

START_TEST(refusals_survive) {
    check_body("/matches", "{'length':5,'dictionary':'klingon'}", 422);
    check_body("/matches", "{'length':5,'alphabet':'ññ'}", 422);
    check_body("/secret", "{'length':7,'seed':'a'}", 422);
    check_body("/riddle", "{'length':5,'seed':'a'}", 422);
    check_body("/solve", "{'odd':['Q'],]", 400);
    check_body("/solve", "{'odd':['Q']} and more", 400);
    check_body("/solve", "{'odd':['day']}", 422);
    check_body("/solve", "{'even':['DAY']}", 422);
    check_body("/puzzles/killer-word",
               "{'words':['a','A'],'orders':['abcdefghijklmnopqrstuvwxyz']}", 422);
    check_body("/web/missing", "", 404);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_route_survives, 0, (int)api_route_count);
    tcase_add_loop_test(tests, larger_games_survive, 0, 3);
    tcase_add_test(tests, every_option_survives);
    tcase_add_test(tests, refusals_survive);
}
