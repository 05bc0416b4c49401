/* Long work that is told to stop says why, early or late in the work. */
#include "support/calls.h"

#include <limits.h>
#include <string.h>

typedef struct {
    long polls_left;
    api_stop_reason reason;
} planned_stop;

static api_stop_reason stop_as_planned(void *context) {
    planned_stop *plan = context;
    return plan->polls_left-- > 0 ? API_STOP_NONE : plan->reason;
}

static void check_stops(api_request request) {
    planned_stop plan = {LONG_MAX, API_STOP_DEADLINE};
    request.should_stop = stop_as_planned;
    request.context = &plan;
    ck_assert_uint_eq(send_request(&request).status, 200);
    const long polls = LONG_MAX - plan.polls_left;
    ck_assert_int_gt(polls, 0);

    for (long part = 0; part <= 4; part++) {
        plan.polls_left = (polls - 1) * part / 4;
        expect_problem(send_request(&request),
                       (refusal){request.path, "timeout", "", "time limit"});
    }
    plan = (planned_stop){0, API_STOP_SHUTDOWN};
    expect_problem(send_request(&request), (refusal){request.path, "shutting_down", "", "Retry"});
    plan = (planned_stop){0, API_STOP_CLIENT_LEFT};
    expect_problem(send_request(&request), (refusal){request.path, "bad_request", "", "closed"});
    plan = (planned_stop){0, API_STOP_SLICE_OVER};
    ck_assert_uint_eq(api_handle(api_find_route(request.path), &request).status, 0);
}

/* Games on which no method is quick, so that the solver asks many times. */
START_TEST(games_stop) {
    static const struct {
        const char *path;
        game_shape shape;
        const char *more;
    } games[] = {
        {"/matches", {.length = 10, .guess_count = 28}, ""},
        {"/matches", {.length = 9, .guess_count = 30}, ",'letters':true"},
        {"/hint", {.length = 9, .guess_count = 26}, ""},
        {"/explain", {.length = 9, .guess_count = 48, .answers = ANSWERS_RANDOM}, ""},
        {"/steps", {.length = 12, .guess_count = 32}, ""},
    };
    const char *body = text_of("{%s%s}", guesses_of(games[_i].shape, 1), games[_i].more);
    check_stops(request_of(games[_i].path, body, strlen(body)));
}
END_TEST

START_TEST(riddles_stop) {
    const char *body = "{'length':3,'seed':'a','difficulty':'hard'}";
    check_stops(request_of("/riddle", body, strlen(body)));
}
END_TEST

START_TEST(puzzles_stop) {
    check_stops(sample_for(api_find_route("/puzzles/killer-word")));
    check_stops(sample_for(api_find_route("/puzzles/pseudominion")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, games_stop, 0, 5);
    tcase_add_test(tests, riddles_stop);
    tcase_add_test(tests, puzzles_stop);
}
