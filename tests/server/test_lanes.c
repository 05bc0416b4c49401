/* Queues, deadlines and draining. The linker routes the server's calls of api_handle through this
 * file, which makes a request slow for exactly as long as a test wants. */
#include "api/api.h"
#include "support/local.h"

#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/socket.h>

#define FOREVER "86400000"

/* Both wait for `released`; the first also gives up when it is told to stop. */
#define STOPPABLE DAY_GAME " "
#define STUCK DAY_GAME "  "

static sem_t entered;
static atomic_bool released;
static atomic_int niceness;
static unsigned port;

api_reply real_handle(const api_route *route,
                      const api_request *request) __asm__("__real_api_handle");
api_reply slow_handle(const api_route *route,
                      const api_request *request) __asm__("__wrap_api_handle");

api_reply slow_handle(const api_route *route, const api_request *request) {
    if (request->size > strlen(DAY_GAME)) {
        niceness = getpriority(PRIO_PROCESS, (id_t)gettid());
        sem_post(&entered);
        for (; !released; pause_ms(1)) {
            if (request->size == strlen(STOPPABLE) && stop_requested(request->stop)) {
                return api_timeout_reply();
            }
        }
    }
    return real_handle(route, request);
}

/* Enough for several I/O threads, whatever this machine has. */
unsigned many_cpus(void) __asm__("__wrap_cpus_available");

unsigned many_cpus(void) {
    return 8;
}

static void start(char *solve_timeout, char *drain_timeout) {
    sem_init(&entered, 0, 0);
    released = false;
    port = local_start(ARGUMENTS("--workers", "1", "--queue", "1", "--solve-timeout-ms",
                                 solve_timeout, "--drain-timeout-ms", drain_timeout));
}

static int post(const char *line, const char *body) {
    const int socket = http_connect(port);
    http_request(socket, line, "", body);
    return socket;
}

/* On a busy machine a short deadline can pass before the worker starts: then it asks again. */
static int occupy_worker(const char *line, const char *body) {
    int socket = post(line, body);
    while (sem_trywait(&entered) != 0) {
        if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, 1) > 0) {
            close(socket);
            socket = post(line, body);
        }
    }
    return socket;
}

static const struct {
    const char *line;
    const char *other_line;
    const char *one_waiting;
    int niceness;
} lanes[] = {
    {"POST /solve", "POST /matches", "oddword_queue_depth{lane=\"quick\"} 1", 0},
    {"POST /matches", "POST /solve", "oddword_queue_depth{lane=\"long\"} 1", 10},
};

static int fill_queue(int lane) {
    const int socket = post(lanes[lane].line, DAY_GAME);
    await_metric(port, lanes[lane].one_waiting);
    return socket;
}

START_TEST(a_full_lane_refuses_and_holds_up_nothing_else) {
    start(FOREVER, FOREVER);
    const int running = occupy_worker(lanes[_i].line, STUCK);
    const int waiting = fill_queue(_i);
    expect_problem(http_ask(port, lanes[_i].line, "", DAY_GAME), 503, "overloaded");
    ck_assert_int_eq(http_ask(port, lanes[_i].other_line, "", DAY_GAME).status, 200);
    ck_assert_int_eq(http_ask(port, "GET /health", "", "").status, 200);
    ck_assert_int_eq(niceness, MIN(getpriority(PRIO_PROCESS, 0) + lanes[_i].niceness, 19));

    released = true;
    ck_assert_int_eq(http_receive(running).status, 200);
    ck_assert_int_eq(http_receive(waiting).status, 200);
    local_stop();
}

START_TEST(the_deadline_stops_a_running_job) {
    start("20", FOREVER);
    expect_problem(http_ask(port, lanes[_i].line, "", STOPPABLE), 504, "timeout");
    local_stop();
}

/* The only worker stays stuck, so it cannot be the one that answers. */
START_TEST(the_deadline_ends_a_queued_job) {
    start("100", FOREVER);
    occupy_worker("POST /matches", STUCK);
    expect_problem(http_ask(port, "POST /matches", "", DAY_GAME), 504, "timeout");
    await_metric(port, "oddword_queue_depth{lane=\"long\"} 0");
    await_metric(port, "oddword_busy_workers{lane=\"long\"} 1");
    released = true;
    local_stop();
}

START_TEST(a_departed_client_stops_its_long_job) {
    start(FOREVER, FOREVER);
    const int socket = occupy_worker("POST /matches", STOPPABLE);
    const struct linger reset = {.l_onoff = _i};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    close(socket);
    await_metric(port, "oddword_busy_workers{lane=\"long\"} 0");
    await_metric(port, "oddword_requests_total{route=\"/matches\",status=\"499\"} 1");
    local_stop();
}

START_TEST(a_job_whose_client_left_the_queue_never_starts) {
    start(FOREVER, FOREVER);
    occupy_worker("POST /matches", STUCK);
    const int waiting = post("POST /matches", STUCK);
    await_metric(port, lanes[API_LANE_LONG].one_waiting);
    close(waiting);
    pause_ms(25); /* a younger job is spared, in case its client has only half closed */
    released = true;
    await_metric(port, "oddword_busy_workers{lane=\"long\"} 0");
    ck_assert_int_ne(sem_trywait(&entered), 0);
    await_metric(port, "oddword_requests_total{route=\"/matches\",status=\"499\"} 1");
    local_stop();
}

START_TEST(half_closing_stops_only_a_long_job) {
    start(FOREVER, FOREVER);
    const int quick = occupy_worker("POST /solve", STOPPABLE);
    shutdown(quick, SHUT_WR);
    const int slow = occupy_worker("POST /matches", STOPPABLE);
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
    const int running = occupy_worker("POST /solve", STOPPABLE);
    const int waiting = fill_queue(API_LANE_QUICK);
    int idle[32];
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        idle[i] = post("GET /health", "");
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
        ASSERT_HAS(refusal.head, "Connection: close\r\n");
    }

    released = true;
    pthread_join(stopper, NULL);
    expect_day_answer(http_receive(running));
    expect_day_answer(http_receive(waiting));
}

START_TEST(work_that_outlasts_the_drain_is_told_to_retry) {
    start(FOREVER, _i == 0 ? "0" : "100");
    const int running = occupy_worker("POST /matches", STOPPABLE);
    const int waiting = fill_queue(API_LANE_LONG);
    local_stop();
    expect_problem(http_receive(running), 503, "shutting_down");
    expect_problem(http_receive(waiting), 503, "shutting_down");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_full_lane_refuses_and_holds_up_nothing_else, 0, COUNT_OF(lanes));
    tcase_add_loop_test(tests, the_deadline_stops_a_running_job, 0, COUNT_OF(lanes));
    tcase_add_test(tests, the_deadline_ends_a_queued_job);
    tcase_add_loop_test(tests, a_departed_client_stops_its_long_job, 0, 2);
    tcase_add_test(tests, a_job_whose_client_left_the_queue_never_starts);
    tcase_add_test(tests, half_closing_stops_only_a_long_job);
    tcase_add_test(tests, draining_answers_accepted_work);
    tcase_add_loop_test(tests, work_that_outlasts_the_drain_is_told_to_retry, 0, 2);
}
