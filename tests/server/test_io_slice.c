/* What an I/O thread answers itself, and what it leaves to the workers. */
#include "server/http/job.h"
#include "support/suite.h"

static bool answers(client_group *group, const char *path) {
    http_client client = {.group = group, .request = {.path = path, .route = api_find_route(path)}};
    const bool answered = job_answer_here(&client);
    ck_assert_int_eq(client.request.reply.status != 0, answered);
    api_reply_free(&client.request.reply);
    return answered;
}

START_TEST(it_solves_small_games_until_its_slice_of_the_pass_is_used) {
    client_group group = {.service = &(service_state){0}};
    ck_assert(!answers(&group, "/matches"));
    while (answers(&group, "/solve")) {
    }
    ck_assert(answers(&group, "/health"));
    job_end_pass(&group);
    ck_assert(answers(&group, "/solve"));
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_solves_small_games_until_its_slice_of_the_pass_is_used);
}
