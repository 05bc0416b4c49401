/* One thread reads, the workers answer, and the caller's thread writes. */
#include "batch/batch.h"

#include "api/api.h"
#include "app/clock.h"
#include "app/lists/lists.h"
#include "app/thread.h"
#include "app/too_large.h"
#include "batch/conveyor.h"
#include "batch/splitter.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const api_route *route;
    const app_settings *settings;
    api_lists lists;
    batch_input input;
    request_splitter splitter;
    conveyor *belt;
} batch_state;

typedef struct {
    const conveyor *belt;
    uint64_t deadline;
} job_limits;

static bool short_of_resources(failure *why) {
    return FAIL(why, EXIT_FAILURE,
                "Cannot start: the system is short of memory, threads or descriptors. Raise its "
                "limits, or lower --workers or --max-body.");
}

static bool fail_silently(failure *why) {
    *why = (failure){.exit_code = EXIT_FAILURE};
    return false;
}

static void *read_requests(void *context) {
    batch_state *batch = context;
    request_splitter *splitter = &batch->splitter;
    while (splitter_next(splitter)) {
        char *body = splitter->size <= splitter->capacity ? malloc(splitter->size) : NULL;
        if (body != NULL) {
            memcpy(body, splitter->text, splitter->size);
        }
        if (!conveyor_put(batch->belt, body, splitter->size)) {
            break;
        }
    }
    conveyor_close(batch->belt);
    return NULL;
}

static api_stop_reason should_stop(void *context) {
    const job_limits *limits = context;
    if (conveyor_is_halted(limits->belt)) {
        return API_STOP_CLIENT_LEFT;
    }
    return clock_now() >= limits->deadline ? API_STOP_DEADLINE : API_STOP_NONE;
}

static api_reply answer(const batch_state *batch, const batch_job *job) {
    const app_settings *settings = batch->settings;
    if (job->body == NULL) {
        return job->size > settings->max_body ? too_large_reply(settings->max_body)
                                              : api_no_memory_reply();
    }
    /* The time starts now, so that a request's place in a long file cannot make it late. */
    job_limits limits = {batch->belt, clock_now() + settings->solve_timeout_ms * MILLISECOND};
    return api_handle(batch->route, &(api_request){.path = batch->route->path,
                                                   .body = job->body,
                                                   .size = job->size,
                                                   .lists = &batch->lists,
                                                   .should_stop = should_stop,
                                                   .context = &limits});
}

static void *answer_requests(void *context) {
    const batch_state *batch = context;
    batch_job *job = NULL;
    while ((job = conveyor_next_job(batch->belt, job)) != NULL) {
        job->reply = answer(batch, job);
    }
    return NULL;
}

static bool write_replies(conveyor *belt, failure *why) {
    static char buffer[64 << 10];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);

    bool all_succeeded = true;
    const batch_job *jobs = NULL;
    for (size_t count = 0; (count = conveyor_next_replies(belt, &jobs)) > 0;) {
        for (const batch_job *job = jobs; job < jobs + count && !ferror(stdout); job++) {
            fwrite(job->reply.body, 1, job->reply.size, stdout);
            all_succeeded = all_succeeded && job->reply.problem_code == NULL;
        }
        if (ferror(stdout) || fflush(stdout) != 0) {
            /* A reader that has had enough, such as `head`, needs no message. */
            return errno == EPIPE
                       ? fail_silently(why)
                       : FAIL(why, EXIT_FAILURE, "Cannot write the replies: %s.", strerror(errno));
        }
    }
    return all_succeeded || fail_silently(why);
}

/* `threads` has room for the workers and the reader. */
static bool run_threads(batch_state *batch, pthread_t *threads, failure *why) {
    const unsigned workers = batch->settings->workers;
    unsigned started = 0;
    while (started < workers && thread_start(&threads[started], "worker", answer_requests, batch)) {
        started++;
    }
    if (started == workers && thread_start(&threads[started], "reader", read_requests, batch)) {
        started++;
    }
    const bool succeeded =
        started > workers ? write_replies(batch->belt, why) : short_of_resources(why);

    conveyor_halt(batch->belt);
    input_interrupt(&batch->input);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    const int error = batch->input.error;
    return error == 0 ? succeeded
                      : FAIL(why, EXIT_FAILURE, "Cannot read the requests: %s.", strerror(error));
}

static bool run(batch_state *batch, failure *why) {
    const app_settings *settings = batch->settings;
    if (!input_open(&batch->input, STDIN_FILENO)) {
        return short_of_resources(why);
    }
    batch->splitter = (request_splitter){
        .input = &batch->input, .text = malloc(settings->max_body), .capacity = settings->max_body};
    batch->belt = conveyor_create(settings->workers);
    pthread_t *threads = calloc(settings->workers + 1, sizeof *threads);

    const bool succeeded = batch->splitter.text != NULL && batch->belt != NULL && threads != NULL
                               ? run_threads(batch, threads, why)
                               : short_of_resources(why);
    free(threads);
    conveyor_free(batch->belt);
    free(batch->splitter.text);
    input_close(&batch->input);
    return succeeded;
}

static bool find_route(const char *name, const api_route **found, failure *why) {
    for (const api_route *route = api_routes; route < api_routes + api_route_count; route++) {
        if (route->method == API_POST && strcmp(route->path + 1, name) == 0) {
            *found = route;
            return true;
        }
    }
    return FAIL(why, EXIT_BAD_SETTING,
                "\"%.200s\" is not a flag, nor a route such as solve or puzzles/killer-word. "
                "--help lists them.",
                name);
}

static bool load_lists(batch_state *batch, failure *why) {
    logger *log = log_open(STDERR_FILENO, (log_level)batch->settings->log_level);
    if (log == NULL) {
        return short_of_resources(why);
    }
    const bool loaded = word_lists_load(batch->settings, log, &batch->lists, why);
    log_close(log);
    return loaded;
}

bool batch_run(const char *name, const app_settings *settings, failure *why) {
    /* A reader that has left then fails a write, in place of ending the process. */
    signal(SIGPIPE, SIG_IGN);

    batch_state batch = {.settings = settings};
    const bool succeeded =
        find_route(name, &batch.route, why) && load_lists(&batch, why) && run(&batch, why);
    word_lists_free(&batch.lists);
    return succeeded;
}
