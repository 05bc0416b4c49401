/* Lanes, deadlines and draining. The linker routes the server's calls of api_handle through this
 * file, which makes a request slow for exactly as long as a test wants. */
#include "api/api.h"
#include "server/workers/lanes.h"
#include "support/local.h"

#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/socket.h>

#define FOREVER "86400000"

/* What a job does once it has worked its way to its lane. The last two wait for `released`. */
typedef enum { ANSWERS, STOPPABLE, STUCK } behaviour;

/* A scripted body is a digit for its lane, a digit for its behaviour, and spaces. The size is too
 * large for an I/O thread to run the job itself. */
enum { SCRIPT_SIZE = 3000 };

static sem_t entered;
static atomic_bool released;
static atomic_int starts;
static unsigned port;

/* A thread's CPU time passes only when a script says so, so a job's lane is never a matter of luck.
 */
static _Thread_local uint64_t cpu_time = SECOND;

int real_clock(clockid_t clock, struct timespec *time) __asm__("__real_clock_gettime");
int scripted_clock(clockid_t clock, struct timespec *time) __asm__("__wrap_clock_gettime");

int scripted_clock(clockid_t clock, struct timespec *time) {
    *time = timespec_of(cpu_time);
    return clock == CLOCK_THREAD_CPUTIME_ID ? 0 : real_clock(clock, time);
}

api_reply real_handle(const api_route *route,
                      const api_request *request) __asm__("__real_api_handle");
api_reply slow_handle(const api_route *route,
                      const api_request *request) __asm__("__wrap_api_handle");

/* Uses up the slices of the lanes before `lane`. A job that starts afresh does that again. */
static api_stop_reason work_up_to(lane_id lane, const api_request *request) {
    api_stop_reason reason = API_STOP_NONE;
    for (lane_id earlier = LANE_SHORT; earlier < lane && reason == API_STOP_NONE; earlier++) {
        cpu_time += lane_rules[earlier].slice_end;
        reason = request->should_stop(request->context);
    }
    return reason;
}

api_reply slow_handle(const api_route *route, const api_request *request) {
    if (request->size != SCRIPT_SIZE) {
        return real_handle(route, request);
    }
    starts++;
    const behaviour then = request->body[1] - '0';
    api_stop_reason reason = work_up_to(request->body[0] - '0', request);
    if (reason == API_STOP_NONE && then != ANSWERS) {
        sem_post(&entered);
        for (; !released && reason == API_STOP_NONE; pause_ms(1)) {
            reason = then == STOPPABLE ? request->should_stop(request->context) : API_STOP_NONE;
        }
    }
    if (reason != API_STOP_NONE) {
        return api_stopped_reply(reason);
    }
    return (api_reply){.status = 200, .body = DAY_ANSWER, .size = strlen(DAY_ANSWER)};
}

/* Enough for several I/O threads, whatever this machine has. */
unsigned many_cpus(void) __asm__("__wrap_cpus_available");

unsigned many_cpus(void) {
    return 8;
}

static void start(char *solve_timeout, char *drain_timeout) {
    sem_init(&entered, 0, 0);
    released = false;
    starts = 0;
    port = local_start(ARGUMENTS("--workers", "1", "--queue", "1", "--solve-timeout-ms",
                                 solve_timeout, "--drain-timeout-ms", drain_timeout));
}

static int post(lane_id lane, behaviour then) {
    char body[SCRIPT_SIZE + 1];
    snprintf(body, sizeof body, "%d%d%*s", lane, then, SCRIPT_SIZE - 2, "");
    const int socket = http_connect(port);
    http_request(socket, lane == LANE_QUICK ? "POST /solve" : "POST /matches", "", body);
    return socket;
}

static http_reply ask(lane_id lane) {
    const int socket = post(lane, ANSWERS);
    const http_reply reply = http_receive(socket);
    close(socket);
    return reply;
}

static void await_lane(const char *gauge, lane_id lane, unsigned value) {
    char sample[64];
    snprintf(sample, sizeof sample, "oddword_%s{lane=\"%s\"} %u", gauge, lane_rules[lane].name,
             value);
    await_metric(port, sample);
}

/* On a busy machine a short deadline can pass before the job gets there: then it asks again. */
static int occupy_worker(lane_id lane, behaviour then) {
    int socket = post(lane, then);
    while (sem_trywait(&entered) != 0) {
        if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, 1) > 0) {
            close(socket);
            socket = post(lane, then);
        }
    }
    return socket;
}

static int fill_queue(lane_id lane, behaviour then) {
    const int socket = post(lane, then);
    await_lane("queue_depth", lane, 1);
    return socket;
}

/* Only the jobs that would have to pass through the full lane are refused. */
START_TEST(a_full_lane_refuses_and_holds_up_nothing_smaller) {
    const lane_id full = _i;
    start(FOREVER, FOREVER);
    const int running = occupy_worker(full, STUCK);
    await_lane("busy_workers", full, 1);
    const int waiting = fill_queue(full, ANSWERS);
    for (lane_id lane = LANE_QUICK; lane < LANE_COUNT; lane++) {
        if (lane == full || (lane > full && full != LANE_QUICK)) {
            expect_problem(ask(lane), 503, "overloaded");
        } else {
            expect_day_answer(ask(lane));
        }
    }
    ck_assert_int_eq(http_ask(port, "GET /health", "", "").status, 200);

    released = true;
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(waiting));
    local_stop();
}

START_TEST(a_small_solve_needs_no_worker) {
    start(FOREVER, FOREVER);
    const int running = occupy_worker(LANE_QUICK, STUCK);
    const int waiting = fill_queue(LANE_QUICK, ANSWERS);
    expect_day_answer(http_ask(port, "POST /solve", "", DAY_GAME));
    released = true;
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(waiting));
    local_stop();
}

START_TEST(a_job_loses_its_progress_only_if_it_has_to_wait) {
    start(FOREVER, FOREVER);
    const int running = occupy_worker(LANE_LONG, STUCK);
    ck_assert_int_eq(starts, 1);
    const int waiting = fill_queue(LANE_LONG, ANSWERS);
    released = true;
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(waiting));
    ck_assert_int_eq(starts, 3);
    local_stop();
}

START_TEST(the_deadline_stops_a_running_job) {
    start("100", FOREVER);
    expect_problem(http_receive(post(_i, STOPPABLE)), 504, "timeout");
    local_stop();
}

/* The lane's only worker stays stuck, so it cannot be the one that answers. */
START_TEST(the_deadline_ends_a_queued_job) {
    start("300", FOREVER);
    occupy_worker(_i, STUCK);
    expect_problem(ask(_i), 504, "timeout");
    await_lane("queue_depth", _i, 0);
    await_lane("busy_workers", _i, 1);
    released = true;
    local_stop();
}

START_TEST(a_departed_client_stops_its_long_job) {
    start(FOREVER, FOREVER);
    const int socket = occupy_worker(LANE_LONG, STOPPABLE);
    const struct linger reset = {.l_onoff = _i};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    close(socket);
    await_lane("busy_workers", LANE_LONG, 0);
    await_metric(port, "oddword_requests_total{route=\"/matches\",status=\"499\"} 1");
    local_stop();
}

/* The lane's only worker stays stuck meanwhile, so it cannot be the one that drops the job. */
START_TEST(a_job_whose_client_left_frees_its_place_and_never_starts) {
    const lane_id lane = _i;
    start(FOREVER, FOREVER);
    const int running = occupy_worker(lane, STUCK);
    const int impatient = fill_queue(lane, STUCK);
    const int starts_before = starts;
    close(impatient);
    await_metric(port, "oddword_requests_total{route=\"/matches\",status=\"499\"} 1");
    ck_assert_int_eq(starts, starts_before);

    const int resent = fill_queue(lane, ANSWERS);
    released = true;
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(resent));
    local_stop();
}

START_TEST(half_closing_stops_only_a_long_job) {
    start(FOREVER, FOREVER);
    const int quick = occupy_worker(LANE_QUICK, STOPPABLE);
    shutdown(quick, SHUT_WR);
    const int slow = occupy_worker(LANE_LONG, STOPPABLE);
    shutdown(slow, SHUT_WR);
    expect_problem(http_receive(slow), 400, "bad_request");
    released = true;
    expect_day_answer(http_receive(quick));
    local_stop();
}

static void *stop_server(void *unused) {
    local_stop();
    return unused;
}

START_TEST(draining_answers_accepted_work) {
    start(FOREVER, FOREVER);
    const int running = occupy_worker(LANE_QUICK, STOPPABLE);
    const int waiting = fill_queue(LANE_QUICK, ANSWERS);
    int idle[32];
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        idle[i] = http_connect(port);
        http_request(idle[i], "GET /health", "", "");
        ck_assert_int_eq(http_receive(idle[i]).status, 200);
    }
    pthread_t stopper;
    pthread_create(&stopper, NULL, stop_server, NULL);
    while (http_ask(port, "GET /health", "", "").status != 503) {
    }
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        http_request(idle[i], "POST /matches", "", DAY_GAME);
        const http_reply refusal = http_receive(idle[i]);
        expect_problem(refusal, 503, "shutting_down");
        ASSERT_HAS(refusal.headers, "Connection: close\r\n");
    }

    released = true;
    pthread_join(stopper, NULL);
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(waiting));
}

START_TEST(work_that_outlasts_the_drain_is_told_to_retry) {
    start(FOREVER, _i == 0 ? "0" : "100");
    const int running = occupy_worker(LANE_LONG, STOPPABLE);
    const int waiting = fill_queue(LANE_LONG, STOPPABLE);
    local_stop();
    expect_problem(http_receive(running), 503, "shutting_down");
    expect_problem(http_receive(waiting), 503, "shutting_down");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_full_lane_refuses_and_holds_up_nothing_smaller, 0, LANE_COUNT);
    tcase_add_test(tests, a_small_solve_needs_no_worker);
    tcase_add_test(tests, a_job_loses_its_progress_only_if_it_has_to_wait);
    tcase_add_loop_test(tests, the_deadline_stops_a_running_job, 0, LANE_COUNT);
    tcase_add_loop_test(tests, the_deadline_ends_a_queued_job, 0, LANE_COUNT);
    tcase_add_loop_test(tests, a_departed_client_stops_its_long_job, 0, 2);
    tcase_add_loop_test(tests, a_job_whose_client_left_frees_its_place_and_never_starts, LANE_SHORT,
                        LANE_COUNT);
    tcase_add_test(tests, half_closing_stops_only_a_long_job);
    tcase_add_test(tests, draining_answers_accepted_work);
    tcase_add_loop_test(tests, work_that_outlasts_the_drain_is_told_to_retry, 0, 2);
}
