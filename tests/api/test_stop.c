/* Long work that is told to stop gives a 504, early or late in the work. */
#include "support/calls.h"
#include "support/countdown.h"

#include <limits.h>
#include <string.h>

static void check_stops(api_request request) {
    long left = LONG_MAX;
    const ow_stop stop = countdown(&left);
    request.stop = &stop;
    ck_assert_uint_eq(send_request(&request).status, 200);
    const long polls = LONG_MAX - left;
    ck_assert_int_gt(polls, 0);

    for (long part = 0; part <= 4; part++) {
        left = (polls - 1) * part / 4;
        expect_problem(send_request(&request),
                       (refusal){request.path, "timeout", "", "time limit"});
    }
}

START_TEST(games_stop) {
    static const char *const paths[] = {"/matches", "/hint", "/explain"};
    const game_shape shape = {
        .length = 8, .guess_count = _i == 2 ? 44 : 26, .answers = ANSWERS_RANDOM};
    const char *body = text_of("{%s}", guesses_of(shape, 1));
    check_stops(request_of(paths[_i], body, strlen(body)));
}
END_TEST

START_TEST(puzzles_stop) {
    check_stops(sample_for(api_find_route("/puzzles/killer-word")));
    check_stops(sample_for(api_find_route("/puzzles/pseudominion")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, games_stop, 0, 3);
    tcase_add_test(tests, puzzles_stop);
}
