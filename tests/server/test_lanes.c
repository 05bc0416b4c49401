/* The lanes' bookkeeping, without threads. */
#include "server/workers/lanes.h"
#include "support/suite.h"

static lane_set lanes;
static lane_job jobs[12];

static void add(lane_id lane, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        ck_assert(lanes_add(&lanes, &jobs[i], lane));
    }
}

START_TEST(each_lane_has_its_own_workers_and_queue) {
    lanes_init(&lanes, 2, 1);
    add(LANE_LONG, 0, 3);
    ck_assert(!lanes_add(&lanes, &jobs[3], LANE_LONG));
    ck_assert_ptr_eq(lanes_start(&lanes), &jobs[0]);
    ck_assert_ptr_eq(lanes_start(&lanes), &jobs[1]);
    ck_assert(!lanes_can_start(&lanes));
    ck_assert_ptr_null(lanes_start(&lanes));
    ck_assert(!lanes_add(&lanes, &jobs[3], LANE_LONG));

    add(LANE_SHORT, 3, 1);
    ck_assert(lanes_can_start(&lanes));
    ck_assert_ptr_eq(lanes_start(&lanes), &jobs[3]);
    ck_assert_uint_eq(lanes.loads[LANE_SHORT].busy, 1);
    ck_assert_uint_eq(lanes.loads[LANE_LONG].busy, 2);
    lanes_end(&lanes, &jobs[0]);
    ck_assert_ptr_eq(lanes_start(&lanes), &jobs[2]);
}

/* `slow` jobs use their whole turn, and find room in the next lane. */
static void expect_order(bool slow, const size_t expected[]) {
    lanes_init(&lanes, 1, COUNT_OF(jobs));
    add(LANE_SHORT, 0, COUNT_OF(jobs));
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        lane_job *job = lanes_start(&lanes);
        ck_assert_ptr_eq(job, &jobs[expected[i]]);
        if (slow) {
            ck_assert(lanes_move_on(&lanes, job));
        }
        lanes_end(&lanes, job);
    }
}

START_TEST(small_jobs_run_in_order) {
    expect_order(false, (size_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
}

START_TEST(newcomers_pass_a_burst_but_do_not_starve_it) {
    expect_order(true, (size_t[]){0, 11, 10, 9, 8, 7, 6, 5, 4, 1, 3, 2});
}

START_TEST(a_job_moves_on_only_to_a_place_that_nobody_waits_for) {
    lanes_init(&lanes, 1, 1);
    add(LANE_SHORT, 0, 1);
    lanes_start(&lanes);
    ck_assert(lanes_move_on(&lanes, &jobs[0]));
    ck_assert_uint_eq(lanes.loads[LANE_SHORT].busy, 0);
    ck_assert_uint_eq(lanes.loads[LANE_MEDIUM].busy, 1);

    add(LANE_LONG, 1, 1);
    ck_assert(!lanes_move_on(&lanes, &jobs[0]));
    lanes_start(&lanes);
    ck_assert(!lanes_move_on(&lanes, &jobs[0]));
    lanes_end(&lanes, &jobs[1]);
    ck_assert(lanes_move_on(&lanes, &jobs[0]));
    ck_assert_int_eq(jobs[0].lane, LANE_LONG);
}

START_TEST(jobs_pause_only_until_the_rest_have_a_cpu_each) {
    const unsigned workers = (unsigned)_i;
    lanes_init(&lanes, workers, 0);
    add(LANE_LONG, 0, workers);
    add(LANE_MEDIUM, workers, 1);
    while (lanes_start(&lanes) != NULL) {
    }
    for (unsigned running = workers + 1; running > 2; running--) {
        ck_assert(lanes_pause(&lanes, 2));
    }
    ck_assert(!lanes_pause(&lanes, 2));
    ck_assert(lanes_pause(&lanes, 1));
    ck_assert(!lanes_pause(&lanes, 1));
    lanes_resume(&lanes);
    ck_assert(lanes_pause(&lanes, 1));
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, jobs_pause_only_until_the_rest_have_a_cpu_each, 1, 5);
    tcase_add_test(tests, each_lane_has_its_own_workers_and_queue);
    tcase_add_test(tests, small_jobs_run_in_order);
    tcase_add_test(tests, newcomers_pass_a_burst_but_do_not_starve_it);
    tcase_add_test(tests, a_job_moves_on_only_to_a_place_that_nobody_waits_for);
}
