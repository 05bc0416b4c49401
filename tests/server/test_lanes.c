/* The order of service, without threads or a clock: the test itself says how long a job has run. */
#include "server/workers/lanes.h"
#include "support/suite.h"

typedef struct {
    lane_job place;
    uint64_t needs;  /* CPU time, or NEVER */
    uint64_t worked; /* since it last started */
    uint64_t resumes_at;
    uint64_t ended_at;
    bool running;
} test_job;

enum { SLOW_JOBS = 20, MOST_JOBS = 64 };

static const uint64_t tick = 100 * MICROSECOND;

static lane_set lanes;
static test_job jobs[MOST_JOBS];
static size_t job_count;
static size_t next_on_cpu;
static uint64_t now;

static void begin(unsigned workers, unsigned queue, unsigned cpus) {
    lanes_init(&lanes, (lane_limits){workers, queue, cpus});
    job_count = next_on_cpu = now = 0;
}

static void submit(test_job *job, lane_id lane, uint64_t needs) {
    *job = (test_job){.needs = needs};
    ck_assert(lanes_add(&lanes, &job->place, lane));
}

static test_job *add(lane_id lane, uint64_t needs) {
    submit(&jobs[job_count], lane, needs);
    return &jobs[job_count++];
}

static void start_all(void) {
    for (lane_job *place; (place = lanes_start(&lanes)) != NULL;) {
        test_job *job = CONTAINER_OF(place, test_job, place);
        job->running = true;
        job->worked = 0;
    }
}

static void check_in(test_job *job) {
    const bool done = job->worked >= job->needs;
    const job_verdict verdict =
        done ? JOB_MUST_STOP : lanes_check_in(&lanes, &job->place, job->worked);
    if (verdict == JOB_PAUSES) {
        job->resumes_at = now + LANE_PAUSE;
    } else if (verdict == JOB_MUST_STOP) {
        lanes_end(&lanes, &job->place);
        job->running = false;
        job->ended_at = done ? now : 0;
        ck_assert(done || lanes_add(&lanes, &job->place, job->place.lane + 1));
    }
}

/* A model of the machine, whose CPUs go round the jobs that are not paused. */
static void pass_tick(void) {
    now += tick;
    for (test_job *job = jobs; job < jobs + job_count; job++) {
        if (job->resumes_at == now) {
            lanes_resume(&lanes, &job->place);
            check_in(job);
        }
    }
    start_all();
    unsigned idle_cpus = lanes.limits.cpus;
    for (size_t tried = 0; tried < job_count && idle_cpus > 0; tried++) {
        test_job *job = &jobs[next_on_cpu++ % job_count];
        if (job->running && job->resumes_at <= now) {
            job->worked += tick;
            check_in(job);
            idle_cpus--;
        }
    }
}

static void pass_time(uint64_t time) {
    for (const uint64_t end = now + time; now < end;) {
        pass_tick();
    }
}

static uint64_t time_to_end(const test_job *job) {
    const uint64_t began = now;
    while (job->ended_at == 0 && now < began + 60 * SECOND) {
        pass_tick();
    }
    return now - began;
}

static void add_slow_jobs(uint64_t needs) {
    for (int i = 0; i < SLOW_JOBS; i++) {
        add(LANE_SHORT, needs);
    }
}

START_TEST(each_lane_has_its_own_workers_and_queue) {
    begin(2, 1, 2);
    for (int i = 0; i < 3; i++) {
        add(LANE_LONG, NEVER);
    }
    ck_assert(!lanes_add(&lanes, &jobs[3].place, LANE_LONG));
    start_all();
    ck_assert(jobs[0].running && jobs[1].running && !jobs[2].running);
    ck_assert(!lanes_can_start(&lanes));
    ck_assert(!lanes_add(&lanes, &jobs[3].place, LANE_LONG));

    const test_job *newcomer = add(LANE_SHORT, tick);
    ck_assert(lanes_can_start(&lanes));
    lanes_end(&lanes, &jobs[0].place);
    ck_assert_ptr_eq(lanes_start(&lanes), &newcomer->place);
    ck_assert_ptr_eq(lanes_start(&lanes), &jobs[2].place);
}

START_TEST(a_job_moves_on_only_to_a_place_that_nobody_waits_for) {
    const uint64_t medium_end = lane_rules[LANE_MEDIUM].slice_end;
    begin(1, 1, 1);
    lane_job *job = &add(LANE_MEDIUM, NEVER)->place;
    start_all();
    const lane_job *earlier = &add(LANE_LONG, NEVER)->place;
    ck_assert_int_eq(lanes_check_in(&lanes, job, medium_end - 1), JOB_GOES_ON);
    ck_assert_int_eq(lanes_check_in(&lanes, job, medium_end), JOB_MUST_STOP);
    start_all();
    ck_assert_int_eq(lanes_check_in(&lanes, job, medium_end), JOB_MUST_STOP);
    lanes_end(&lanes, earlier);
    ck_assert_int_eq(lanes_check_in(&lanes, job, medium_end), JOB_GOES_ON);
    ck_assert_int_eq(job->lane, LANE_LONG);
    ck_assert_uint_eq(lanes.loads[LANE_MEDIUM].busy, 0);
    ck_assert_uint_eq(lanes.loads[LANE_LONG].busy, 1);
}

START_TEST(the_largest_jobs_pause_and_only_as_many_as_must) {
    begin(2, 0, 3);
    lane_job *first = &add(LANE_LONG, NEVER)->place;
    lane_job *second = &add(LANE_LONG, NEVER)->place;
    lane_job *medium = &add(LANE_MEDIUM, NEVER)->place;
    start_all();
    ck_assert_int_eq(lanes_check_in(&lanes, first, SECOND), JOB_GOES_ON);

    const lane_job *small = &add(LANE_SHORT, NEVER)->place;
    start_all();
    ck_assert_int_eq(lanes_check_in(&lanes, medium, 10 * MILLISECOND), JOB_GOES_ON);
    ck_assert_int_eq(lanes_check_in(&lanes, first, SECOND), JOB_PAUSES);
    ck_assert_int_eq(lanes_check_in(&lanes, second, SECOND), JOB_GOES_ON);
    lanes_resume(&lanes, first);
    lanes_end(&lanes, small);
    ck_assert_int_eq(lanes_check_in(&lanes, first, SECOND), JOB_GOES_ON);
}

START_TEST(jobs_do_not_pause_for_their_equals) {
    begin(2, 0, 1);
    lane_job *job = &add(LANE_LONG, NEVER)->place;
    add(LANE_LONG, NEVER);
    start_all();
    ck_assert_int_eq(lanes_check_in(&lanes, job, SECOND), JOB_GOES_ON);
}

/* It comes at any time after the twenty, which arrive all at once. _i is the number of CPUs. The
 * two later lanes may each have a quarter of them meanwhile, so the most is 30 ms on two. */
START_TEST(a_small_game_waits_for_one_slice_of_each_slow_one_at_most) {
    ck_assert_uint_le(lane_rules[LANE_SHORT].slice_end, 2 * MILLISECOND);
    const uint64_t most = SLOW_JOBS * lane_rules[LANE_SHORT].slice_end * 3 / 2 / (unsigned)_i;
    for (uint64_t delay = 0; delay < 3 * SECOND; delay = 2 * delay + MILLISECOND) {
        begin((unsigned)_i, MOST_JOBS, (unsigned)_i);
        add_slow_jobs(NEVER);
        pass_time(delay);
        ck_assert_uint_lt(time_to_end(add(LANE_QUICK, tick)), MILLISECOND);
        ck_assert_uint_lt(time_to_end(add(LANE_SHORT, 5 * tick)), most);
    }
}

START_TEST(a_medium_game_has_most_of_a_cpu_among_slow_ones) {
    begin((unsigned)_i, MOST_JOBS, (unsigned)_i);
    add_slow_jobs(NEVER);
    pass_time(3 * SECOND);
    ck_assert_uint_lt(time_to_end(add(LANE_SHORT, 30 * MILLISECOND)), 35 * MILLISECOND);
}

START_TEST(slow_games_end_in_the_order_that_they_came) {
    begin(1, MOST_JOBS, 1);
    add_slow_jobs(100 * MILLISECOND);
    time_to_end(&jobs[SLOW_JOBS - 1]);
    for (int i = 0; i + 1 < SLOW_JOBS; i++) {
        ck_assert(jobs[i].ended_at > 0 && jobs[i].ended_at < jobs[i + 1].ended_at);
    }
}

/* Every earlier lane always has work, each piece just under its slice. */
START_TEST(endless_smaller_jobs_do_not_starve_a_slow_one) {
    const uint64_t needs = 200 * MILLISECOND;
    begin(1, MOST_JOBS, 1);
    const test_job *slow = add(LANE_SHORT, needs);
    test_job *const streams[] = {add(LANE_QUICK, tick), add(LANE_SHORT, 9 * tick),
                                 add(LANE_MEDIUM, 30 * MILLISECOND)};
    while (slow->ended_at == 0) {
        ck_assert_uint_lt(now, 8 * needs);
        pass_tick();
        for (size_t i = 0; i < COUNT_OF(streams); i++) {
            if (streams[i]->ended_at != 0) {
                submit(streams[i], streams[i]->place.lane, streams[i]->needs);
            }
        }
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_lane_has_its_own_workers_and_queue);
    tcase_add_test(tests, a_job_moves_on_only_to_a_place_that_nobody_waits_for);
    tcase_add_test(tests, the_largest_jobs_pause_and_only_as_many_as_must);
    tcase_add_test(tests, jobs_do_not_pause_for_their_equals);
    tcase_add_loop_test(tests, a_small_game_waits_for_one_slice_of_each_slow_one_at_most, 1, 5);
    tcase_add_loop_test(tests, a_medium_game_has_most_of_a_cpu_among_slow_ones, 1, 5);
    tcase_add_test(tests, slow_games_end_in_the_order_that_they_came);
    tcase_add_test(tests, endless_smaller_jobs_do_not_starve_a_slow_one);
}
