/* Order, deadlines and memory, with a stand-in for the API that works on cue. */
#include "api/api.h"
#include "app/lists/lists.h"
#include "batch/batch.h"
#include "streams.h"
#include "support/allocations.h"

#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#define FLAGS(...) ((char *[]){__VA_ARGS__, NULL})

static pthread_barrier_t meeting;

/* Replies with the request's first word. Before that, "meet" waits for the other workers, and
 * "stall" until it is stopped. */
WRAP(api_reply, api_handle, (const api_route *route, const api_request *request)) {
    (void)route;
    const char *space = memchr(request->body, ' ', request->size);
    const int size = (int)(space != NULL ? (size_t)(space - request->body) : request->size);
    if (request->body[0] == 'm') {
        pthread_barrier_wait(&meeting);
    }
    api_stop_reason reason = request->should_stop(request->context);
    while (request->body[0] == 's' && reason == API_STOP_NONE) {
        usleep(1000);
        reason = request->should_stop(request->context);
    }
    if (reason != API_STOP_NONE) {
        const char *text = reason == API_STOP_DEADLINE ? "late\n" : "left\n";
        return (api_reply){.problem_code = text, .body = text, .size = strlen(text)};
    }
    char *line = malloc((size_t)size + 2);
    if (line == NULL) {
        return api_no_memory_reply();
    }
    sprintf(line, "%.*s\n", size, request->body);
    return (api_reply){.status = 200, .body = line, .size = (size_t)size + 1, .owns_body = true};
}

/* The word lists would hide the pipe's own use of memory. */
WRAP(bool, word_lists_load,
     (const app_settings *settings, logger *log, api_lists *lists, failure *why)) {
    (void)settings, (void)log, (void)lists, (void)why;
    return true;
}

typedef struct {
    bool succeeded;
    failure why;
    heap_use heap;
} outcome;

static outcome run(char **flags, int input, int output, long failing_allocation) {
    app_settings settings;
    outcome result = {0};
    ck_assert(settings_read(flags, &settings, &result.why));
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    watch_heap(failing_allocation, failing_allocation);
    result.succeeded = batch_run("solve", &settings, &result.why);
    result.heap = stop_watching_heap();
    ck_assert_int_eq(result.heap.live, 0);
    return result;
}

/* Lines that hold 0, 1, 2 and so on, each padded to a width. */
static int numbered_lines(int count, int width) {
    const int file = file_of("");
    for (int i = 0; i < count; i++) {
        dprintf(file, "%-*d\n", width, i);
    }
    lseek(file, 0, SEEK_SET);
    return file;
}

START_TEST(a_long_input_keeps_its_order_in_little_memory) {
    static const struct {
        int count, width;
        long most_bytes;
    } inputs[] = {{50000, 200, 3 << 20}, {200, 200000, 10 << 20}};
    const int output = file_of("");
    const outcome result = run(FLAGS("--workers", "5"),
                               numbered_lines(inputs[_i].count, inputs[_i].width), output, NEVER);
    ck_assert(result.succeeded);
    ck_assert_int_lt(result.heap.peak_bytes, inputs[_i].most_bytes);

    char *replies = strdup(text_of(output));
    ck_assert(strcmp(replies, text_of(numbered_lines(inputs[_i].count, 0))) == 0);
    free(replies);
}
END_TEST

START_TEST(every_worker_takes_a_share) {
    pthread_barrier_init(&meeting, NULL, 3);
    const int output = file_of("");
    const int input = file_of("meet1\n2\nmeet3\n4\nmeet5\n");
    ck_assert(run(FLAGS("--workers", "3"), input, output, NEVER).succeeded);
    ck_assert_str_eq(text_of(output), "meet1\n2\nmeet3\n4\nmeet5\n");
}
END_TEST

START_TEST(each_request_has_its_own_deadline) {
    const int output = file_of("");
    const outcome result = run(FLAGS("--workers", "1", "--solve-timeout-ms", "1000"),
                               file_of("stall\nnext\n"), output, NEVER);
    ck_assert(!result.succeeded);
    ck_assert_str_eq(text_of(output), "late\nnext\n");
}
END_TEST

/* This also shows that a reply does not wait for the slow requests after it. */
START_TEST(a_failed_write_stops_the_work) {
    const outcome result =
        run(FLAGS("--workers", "2", "--solve-timeout-ms", "86400000"),
            file_of("1\nstall\nstall\nstall\n"), open("/dev/full", O_WRONLY), NEVER);
    ck_assert(!result.succeeded);
    ck_assert_ptr_nonnull(strstr(result.why.message, "Cannot write"));
}
END_TEST

START_TEST(a_failed_allocation_stops_the_start_or_costs_one_request) {
    int lost_requests = 0;
    for (long failing = 0;; failing++) {
        const int output = file_of("");
        const outcome result = run(FLAGS("--workers", "2"), file_of("1\n2\n"), output, failing);
        const char *replies = text_of(output);
        if (result.heap.asked <= failing) {
            ck_assert_str_eq(replies, "1\n2\n");
            break;
        }
        ck_assert(!result.succeeded);
        if (replies[0] == '\0') {
            ck_assert_ptr_nonnull(strstr(result.why.message, "Cannot start"));
        } else {
            ck_assert_ptr_nonnull(strstr(replies, "\"code\":\"internal\""));
            ck_assert(strncmp(replies, "1\n", 2) == 0 || strstr(replies, "\n2\n") != NULL);
            lost_requests++;
        }
    }
    ck_assert_int_eq(lost_requests, 4); /* each has a body and a reply */
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_long_input_keeps_its_order_in_little_memory, 0, 2);
    tcase_add_test(tests, every_worker_takes_a_share);
    tcase_add_test(tests, each_request_has_its_own_deadline);
    tcase_add_test(tests, a_failed_write_stops_the_work);
    tcase_add_test(tests, a_failed_allocation_stops_the_start_or_costs_one_request);
}
