#include "server/job.h"

#include "server/metrics.h"

#include <poll.h>

enum { LONG_LANE_NICENESS = 10 };

/* About ten wake-ups' worth: any less, and a second worker would cost more than it saves. */
static const uint64_t quick_lane_patience = 500 * MICROSECOND;

/* A client that has only closed its sending side looks like one that has left. So the quick lane
 * never looks, and the long lane not before a job is this old. */
static const uint64_t look_interval = 20 * MILLISECOND;

static http_client *client_of(pool_job *job) {
    return CONTAINER_OF(job, http_client, request.job);
}

uint64_t job_end(const http_client *client) {
    const uint64_t cutoff = client->loop->service->cutoff;
    return MIN(client->request.deadline, cutoff);
}

static api_stop_reason should_stop(void *context) {
    http_client *client = context;
    http_request *request = &client->request;
    const uint64_t now = clock_now();
    if (now >= request->next_look && !request->abandoned) {
        request->next_look = now + look_interval;
        request->abandoned =
            poll(&(struct pollfd){.fd = client->socket, .events = POLLRDHUP}, 1, 0) > 0;
    }
    if (request->abandoned) {
        return API_STOP_CLIENT_LEFT;
    }
    if (now < job_end(client)) {
        return API_STOP_NONE;
    }
    return job_end(client) < request->deadline ? API_STOP_SHUTDOWN : API_STOP_DEADLINE;
}

static char *render_metrics(void *context) {
    const http_client *client = context;
    return metrics_render(client->loop->service);
}

api_reply job_answer(http_client *client) {
    const service_state *service = client->loop->service;
    return api_handle(client->request.route, &(api_request){.path = client->request.path,
                                                            .body = body_bytes(&client->body),
                                                            .size = client->body.size,
                                                            .lists = service->lists,
                                                            .draining = is_draining(service),
                                                            .should_stop = should_stop,
                                                            .render_metrics = render_metrics,
                                                            .context = client});
}

static void run(pool_job *job) {
    http_client *client = client_of(job);
    http_request *request = &client->request;
    request->next_look =
        lane_of(request->route) == API_LANE_LONG ? job->submitted + look_interval : NEVER;
    const api_stop_reason reason = should_stop(client);
    request->reply = reason == API_STOP_NONE ? job_answer(client) : api_stopped_reply(reason);
}

static void finish(pool_job *job) {
    http_client *client = client_of(job);
    mailbox_post(&client->loop->finished, &client->request.finished);
}

worker_pool *job_start_lane(api_lane lane, const app_settings *settings) {
    const bool quick = lane == API_LANE_QUICK;
    return pool_start(&(pool_options){.name = lane_name(lane),
                                      .workers = settings->workers,
                                      .queue = settings->queue,
                                      .niceness = quick ? 0 : LONG_LANE_NICENESS,
                                      .patience = quick ? quick_lane_patience : 0,
                                      .run = run,
                                      .finish = finish});
}

/* A worker may finish before the connection is suspended. That is safe, because only this thread
 * resumes it. */
bool job_submit(http_client *client) {
    io_loop *loop = client->loop;
    http_request *request = &client->request;
    const api_lane lane = lane_of(request->route);
    const uint64_t now = clock_now();
    request->deadline = now + loop->service->settings->solve_timeout_ms * MILLISECOND;
    if (!pool_submit(loop->service->lanes[lane], &request->job)) {
        return false;
    }
    loop->submitted[lane] = true;
    loop_wait_on(&loop->on_workers, client, now);
    MHD_suspend_connection(client->connection);
    return true;
}

void job_expire(http_client *client) {
    http_request *request = &client->request;
    if (pool_withdraw(client->loop->service->lanes[lane_of(request->route)], &request->job)) {
        request->reply = api_stopped_reply(job_end(client) < request->deadline ? API_STOP_SHUTDOWN
                                                                               : API_STOP_DEADLINE);
        finish(&request->job);
    }
}

void job_resume_finished(io_loop *loop) {
    for (letter *item = mailbox_take(&loop->finished); item != NULL; item = item->next) {
        http_client *client = CONTAINER_OF(item, http_client, request.finished);
        list_remove(&client->timer);
        MHD_resume_connection(client->connection);
    }
}
