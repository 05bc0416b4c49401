/* The worker pool, with jobs that wait at a gate. */
#include "server/workers/pool.h"
#include "support/suite.h"

#include <semaphore.h>
#include <stdatomic.h>

typedef struct {
    pool_job job;
    bool gives_up; /* on its first run */
    int runs;
    int order;
} test_job;

static sem_t started;
static sem_t gate;
static sem_t finished;
static atomic_int runs;

static bool run(pool_job *job) {
    test_job *own = CONTAINER_OF(job, test_job, job);
    own->runs++;
    own->order = runs++;
    sem_post(&started);
    sem_wait(&gate);
    return !own->gives_up || own->runs > 1;
}

static void finish(pool_job *job) {
    (void)job;
    sem_post(&finished);
}

static worker_pool *start(unsigned workers, unsigned queue) {
    sem_init(&started, 0, 0);
    sem_init(&gate, 0, 0);
    sem_init(&finished, 0, 0);
    runs = 0;
    return pool_start(&(pool_options){{workers, queue, workers}, run, finish});
}

static void submit(worker_pool *pool, test_job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ck_assert(pool_submit(pool, &jobs[i].job, LANE_QUICK));
    }
    pool_wake(pool);
}

static lane_load quick_load(worker_pool *pool) {
    lane_load loads[LANE_COUNT];
    pool_measure(pool, loads);
    return loads[LANE_QUICK];
}

static void repeat(int (*operation)(sem_t *), sem_t *semaphore, size_t times) {
    for (size_t i = 0; i < times; i++) {
        operation(semaphore);
    }
}

START_TEST(holds_one_job_a_worker_and_the_queue) {
    test_job jobs[3 + 2 + 1] = {0};
    worker_pool *pool = start(3, 2);
    submit(pool, jobs, 5);
    ck_assert(!pool_submit(pool, &jobs[5].job, LANE_QUICK));

    /* One wake-up is enough to get all three going. */
    repeat(sem_wait, &started, 3);
    ck_assert_uint_eq(quick_load(pool).busy, 3);
    ck_assert_uint_eq(quick_load(pool).waiting, 2);
    ck_assert(!pool_submit(pool, &jobs[5].job, LANE_QUICK));
    repeat(sem_post, &gate, 5);
    pool_stop(pool);
    ck_assert_int_eq(runs, 5);
}

START_TEST(a_finished_job_has_left_its_place) {
    test_job job = {0};
    worker_pool *pool = start(1, 0);
    for (int i = 0; i < 1000; i++) {
        submit(pool, &job, 1);
        sem_post(&gate);
        sem_wait(&finished);
    }
    pool_stop(pool);
    ck_assert_int_eq(job.runs, 1000);
}

START_TEST(runs_in_order_and_skips_what_is_withdrawn) {
    test_job jobs[4] = {0};
    worker_pool *pool = start(1, 3);
    submit(pool, jobs, 4);
    sem_wait(&started);
    ck_assert(!pool_withdraw(pool, &jobs[0].job));
    ck_assert(pool_withdraw(pool, &jobs[2].job));
    ck_assert(!pool_withdraw(pool, &jobs[2].job));
    ck_assert_uint_eq(quick_load(pool).waiting, 2);
    repeat(sem_post, &gate, 3);
    pool_stop(pool);
    ck_assert_int_eq(jobs[1].order, 1);
    ck_assert_int_eq(jobs[2].runs, 0);
    ck_assert_int_eq(jobs[3].order, 2);
}

START_TEST(no_batch_is_left_waiting) {
    enum { ROUNDS = 300, BATCH = 7 };
    test_job jobs[BATCH] = {0};
    worker_pool *pool = start(4, BATCH);
    repeat(sem_post, &gate, (size_t)ROUNDS * BATCH);
    for (int round = 0; round < ROUNDS; round++) {
        submit(pool, jobs, BATCH);
        repeat(sem_wait, &finished, BATCH);
    }
    pool_stop(pool);
    for (size_t i = 0; i < BATCH; i++) {
        ck_assert_int_eq(jobs[i].runs, ROUNDS);
    }
}

START_TEST(no_job_waits_behind_a_slow_one_while_a_worker_sleeps) {
    test_job jobs[2] = {0};
    worker_pool *pool = start(2, 0);
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        submit(pool, &jobs[i], 1);
        sem_wait(&started);
    }
    ck_assert_uint_eq(quick_load(pool).busy, 2);
    repeat(sem_post, &gate, 2);
    pool_stop(pool);
}

START_TEST(a_job_that_gives_up_runs_again_unless_withdrawn) {
    const bool withdrawn = _i;
    test_job job = {.gives_up = true};
    worker_pool *pool = start(1, 0);
    ck_assert(pool_submit(pool, &job.job, LANE_SHORT));
    pool_wake(pool);
    sem_wait(&started);
    if (withdrawn) {
        ck_assert(!pool_withdraw(pool, &job.job));
    }
    repeat(sem_post, &gate, 2);
    sem_wait(&finished);
    pool_stop(pool);
    ck_assert_int_eq(job.runs, withdrawn ? 1 : 2);
    ck_assert_int_eq(job.job.place.lane, withdrawn ? LANE_SHORT : LANE_MEDIUM);
    ck_assert_int_ne(sem_trywait(&finished), 0);
}

/* This thread checks in for the job, whose worker waits at the gate. A small job has the one CPU.
 */
START_TEST(a_long_job_pauses_for_a_small_one) {
    test_job job = {0};
    test_job small = {0};
    worker_pool *pool = start(1, 0);
    ck_assert(pool_submit(pool, &job.job, LANE_LONG));
    submit(pool, &small, 1);
    repeat(sem_wait, &started, 2);
    job_verdict verdict = JOB_GOES_ON;
    while (verdict == JOB_GOES_ON) { /* until it has worked enough to owe a pause */
        verdict = pool_check_in(pool, &job.job);
    }
    ck_assert_int_eq(verdict, JOB_PAUSES);
    lane_load loads[LANE_COUNT];
    pool_measure(pool, loads);
    ck_assert_uint_eq(loads[LANE_LONG].paused, 0);
    repeat(sem_post, &gate, 2);
    pool_stop(pool);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_long_job_pauses_for_a_small_one);
    tcase_add_test(tests, holds_one_job_a_worker_and_the_queue);
    tcase_add_test(tests, a_finished_job_has_left_its_place);
    tcase_add_test(tests, runs_in_order_and_skips_what_is_withdrawn);
    tcase_add_test(tests, no_batch_is_left_waiting);
    tcase_add_test(tests, no_job_waits_behind_a_slow_one_while_a_worker_sleeps);
    tcase_add_loop_test(tests, a_job_that_gives_up_runs_again_unless_withdrawn, 0, 2);
}
