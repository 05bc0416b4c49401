#include "server/http/job.h"

#include "app/cpus.h"

/* A client that has only closed its sending side looks like one that has left. So no job is given
 * up for that reason before it is this old, and a bounded one never is. */
static const uint64_t half_close_grace = 20 * MILLISECOND;

/* Waking a worker, and being woken by it, takes longer than a small game does. So an I/O thread
 * solves those itself, for this long in each pass. Any more are piling up, and need more CPUs. */
static const uint64_t io_slice = 500 * MICROSECOND;

static http_client *client_of_job(pool_job *job) {
    return CONTAINER_OF(job, http_client, request.job);
}

static uint64_t deadline_of(const http_client *client) {
    const app_settings *settings = client->group->service->settings;
    return client->request.submitted + settings->solve_timeout_ms * MILLISECOND;
}

static uint64_t end_of(const http_client *client) {
    const uint64_t cutoff = client->group->service->cutoff;
    return MIN(deadline_of(client), cutoff);
}

/* When the client counts as having left. */
static uint64_t departure_of(const http_client *client) {
    const http_request *request = &client->request;
    return client->sent_all && !request->route->bounded ? request->submitted + half_close_grace
                                                        : NEVER;
}

static api_stop_reason reason_to_end(const http_client *client, uint64_t now) {
    if (now >= departure_of(client)) {
        return API_STOP_CLIENT_LEFT;
    }
    const uint64_t end = end_of(client);
    if (now < end) {
        return API_STOP_NONE;
    }
    return end < deadline_of(client) ? API_STOP_SHUTDOWN : API_STOP_DEADLINE;
}

/* Returns only once the job may go on or must stop, however long it has to pause. */
static api_stop_reason await_verdict(http_client *client) {
    for (;;) {
        const api_stop_reason reason = reason_to_end(client, clock_now());
        if (reason != API_STOP_NONE) {
            return reason;
        }
        const job_verdict verdict =
            pool_check_in(client->group->service->pool, &client->request.job);
        if (verdict != JOB_PAUSES) {
            return verdict == JOB_MUST_STOP ? API_STOP_SLICE_OVER : API_STOP_NONE;
        }
    }
}

static api_stop_reason should_stop(void *context) {
    http_client *client = context;
    client->request.stopped = await_verdict(client);
    return client->request.stopped;
}

static char *render_metrics(void *context) {
    const http_client *client = context;
    const service_state *service = client->group->service;
    service_gauges gauges = {.workers = service->settings->workers,
                             .connections = service->connections,
                             .body_bytes = service->bodies.used,
                             .dropped_log_lines = log_dropped(service->log)};
    pool_measure(service->pool, gauges.lanes);
    return metrics_render(service->metrics, &gauges);
}

static api_reply answer(http_client *client, api_stop_reason (*stop)(void *context)) {
    const service_state *service = client->group->service;
    const api_request request = {.path = client->request.path,
                                 .body = body_bytes(&client->body),
                                 .size = client->body.size,
                                 .lists = service->lists,
                                 .draining = service->phase >= PHASE_LAME_DUCK,
                                 .should_stop = stop,
                                 .render_metrics = render_metrics,
                                 .context = client};
    return api_handle(client->request.route, &request);
}

static bool run(pool_job *job) {
    http_client *client = client_of_job(job);
    http_request *request = &client->request;
    if (should_stop(client) == API_STOP_NONE) {
        request->reply = answer(client, should_stop);
    }
    return request->reply.status != 0 || request->stopped != API_STOP_SLICE_OVER;
}

static api_reply full_lane_reply(lane_id lane) {
    return api_error_reply(PROBLEM_OVERLOADED,
                           "Too many %srequests are waiting. Retry in a moment.",
                           lane > LANE_SHORT ? "long " : "");
}

static api_reply unfinished_reply(http_client *client) {
    http_request *request = &client->request;
    request->stopped = reason_to_end(client, clock_now());
    /* With no reason to end, it found no room in the lane that it had to move to. */
    return request->stopped != API_STOP_NONE ? api_stopped_reply(request->stopped)
                                             : full_lane_reply(request->job.place.lane + 1);
}

static void finish(pool_job *job) {
    http_client *client = client_of_job(job);
    http_request *request = &client->request;
    if (request->reply.status == 0) {
        request->reply = unfinished_reply(client);
    }
    mailbox_post(&client->group->finished, &request->finished);
}

worker_pool *job_start_pool(const app_settings *settings) {
    const lane_limits limits = {settings->workers, settings->queue, cpus_available()};
    return pool_start(&(pool_options){limits, run, finish});
}

bool job_answer_here(http_client *client) {
    client_group *group = client->group;
    http_request *request = &client->request;
    const bool is_small = request->route->bounded && client->body.size <= sizeof client->body.small;
    if (request->route->serve == NULL && (!is_small || group->solving_time >= io_slice)) {
        return false;
    }
    const uint64_t began = clock_now();
    request->reply = answer(client, NULL);
    group->solving_time += clock_now() - began;
    return true;
}

/* A worker may finish before the connection is suspended. That is safe, because only this thread
 * resumes it. */
bool job_submit(http_client *client) {
    client_group *group = client->group;
    http_request *request = &client->request;
    request->submitted = clock_now();
    const lane_id lane = request->route->bounded ? LANE_QUICK : LANE_SHORT;
    if (!pool_submit(group->service->pool, &request->job, lane)) {
        request->reply = full_lane_reply(lane);
        return false;
    }
    group->has_new_jobs = true;
    client_wait_on(&group->on_workers, client, request->submitted);
    MHD_suspend_connection(client->connection);
    return true;
}

void job_end_pass(client_group *group) {
    if (group->has_new_jobs) {
        pool_wake(group->service->pool);
    }
    group->has_new_jobs = false;
    group->solving_time = 0;
}

uint64_t job_expire(client_group *group, uint64_t now) {
    uint64_t due = NEVER;
    for (list *link = group->on_workers.next; link != &group->on_workers; link = link->next) {
        http_client *client = client_of_timer(link);
        const uint64_t departure = departure_of(client);
        const uint64_t end = MIN(end_of(client), departure);
        if (now < end) {
            due = MIN(due, end);
            if (group->closed == 0) {
                break; /* deadlines come in the list's order, though departures do not */
            }
        } else if (pool_withdraw(group->service->pool, &client->request.job)) {
            finish(&client->request.job);
        }
    }
    return due;
}

void job_resume_finished(client_group *group) {
    for (mail *item = mailbox_take(&group->finished); item != NULL; item = item->next) {
        http_client *client = CONTAINER_OF(item, http_client, request.finished);
        list_remove(&client->timer);
        MHD_resume_connection(client->connection);
    }
}
