#include "server/server.h"

#include "app/cpus.h"
#include "server/http/job.h"
#include "server/http/loop.h"
#include "server/network.h"

#include <oddword/game.h>

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_LOOPS = 8,
    OWN_DESCRIPTORS = 16 + 4 * MAX_LOOPS, /* a loop has a listener, two epoll sets and a bell */
    BODY_BUDGET = 32 << 20,
};

struct http_server {
    service_state service;
    network_end listener; /* closed once each loop has its copy */
    unsigned loop_count;
    io_loop loops[MAX_LOOPS];
};

static void log_event(logger *log, const char *message) {
    if (log_wants(log, LOG_INFO)) {
        log_line line;
        log_begin(&line, LOG_INFO, message);
        log_write(log, &line);
    }
}

/* Raises the soft limit on descriptors as far as needed. Returns the connections that then fit. */
static unsigned fit_connections(unsigned wanted, logger *log) {
    const rlim_t needed = (rlim_t)wanted + OWN_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) {
        return wanted;
    }
    const struct rlimit raised = {MIN(needed, limit.rlim_max), limit.rlim_max};
    const rlim_t allowed =
        setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    const unsigned fitting = allowed > OWN_DESCRIPTORS ? (unsigned)(allowed - OWN_DESCRIPTORS) : 1;
    if (fitting < wanted && log_wants(log, LOG_WARN)) {
        log_line line;
        log_begin(&line, LOG_WARN, "the limit on open files lowers --max-connections");
        log_number(&line, "max_connections", fitting);
        log_write(log, &line);
    }
    return fitting;
}

static bool start_threads(http_server *server, int listener) {
    service_state *service = &server->service;
    service->pool = job_start_pool(service->settings);
    if (service->pool == NULL) {
        return false;
    }
    /* A small request costs about as much to carry as to solve, so I/O gets half of the CPUs. */
    const unsigned half = MAX(cpus_available() / 2, 1);
    const unsigned most = MIN(MAX_LOOPS, service->max_connections);
    const unsigned loops = MIN(half, most);
    for (; server->loop_count < loops; server->loop_count++) {
        const unsigned share = (service->max_connections + server->loop_count) / loops;
        if (!loop_start(&server->loops[server->loop_count], service, listener, share)) {
            return false;
        }
    }
    return true;
}

/* With port 0 this line is the only way to find the service, so no level hides it then. */
static void announce(const http_server *server) {
    const app_settings *settings = server->service.settings;
    if (!log_wants(server->service.log, LOG_INFO) && settings->port != 0) {
        return;
    }
    const network_end *listener = &server->listener;
    char url[sizeof settings->host + sizeof "http://[]:4294967295"];
    snprintf(url, sizeof url, strchr(listener->host, ':') ? "http://[%s]:%u" : "http://%s:%u",
             listener->host, listener->port);
    log_line line;
    log_begin(&line, LOG_INFO, "listening");
    log_text(&line, "url", url);
    log_number(&line, "port", listener->port);
    log_text(&line, "version", ODDWORD_VERSION);
    log_text(&line, "kernel", ow_kernel_name());
    log_number(&line, "workers", settings->workers);
    log_number(&line, "words", ow_dictionary_size(api_default_dictionary(server->service.lists)));
    log_write(server->service.log, &line);
}

static bool start(http_server *server, failure *why) {
    service_state *service = &server->service;
    const app_settings *settings = service->settings;
    service->max_connections = fit_connections(settings->max_connections, service->log);
    if (!network_listen(settings, &server->listener, why)) {
        return false;
    }
    service->metrics = metrics_create();
    const bool started = service->metrics != NULL && start_threads(server, server->listener.socket);
    close(server->listener.socket);
    return started || FAIL(why, EXIT_FAILURE,
                           "Cannot start: the system is short of memory, threads or descriptors. "
                           "Raise its limits, or lower --workers.");
}

static void wake_loops(http_server *server) {
    for (unsigned i = 0; i < server->loop_count; i++) {
        loop_wake(&server->loops[i]);
    }
}

/* Every loop goes on serving meanwhile, so that no client is left without its 503. */
static void drain(http_server *server, uint64_t time, uint64_t lame_duck) {
    service_state *service = &server->service;
    /* One grace period is for the last replies to leave, and one for the process to exit. */
    const uint64_t grace = MIN(time / 4, 150 * MILLISECOND);
    const uint64_t working = time - 2 * grace;
    service->cutoff = clock_now() + working;
    wake_loops(server);
    if (lame_duck > 0) {
        service->phase = PHASE_LAME_DUCK;
        clock_sleep(MIN(lame_duck, working));
    }
    service->phase = PHASE_DRAINING;
    while (service->open_requests > 0 && clock_now() < service->cutoff + grace) {
        clock_sleep(MILLISECOND);
    }
}

/* Also takes a server that is only partly started. */
static void dismantle(http_server *server) {
    service_state *service = &server->service;
    service->phase = PHASE_STOPPING;
    wake_loops(server);
    for (unsigned i = 0; i < server->loop_count; i++) {
        loop_join(&server->loops[i]);
    }
    pool_stop(service->pool);
    for (unsigned i = 0; i < server->loop_count; i++) {
        loop_free(&server->loops[i]);
    }
    free(service->metrics);
    free(server);
}

http_server *server_start(const app_settings *settings, const api_lists *lists, logger *log,
                          failure *why) {
    http_server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        (void)FAIL(why, EXIT_FAILURE, "Cannot start: %s.", strerror(ENOMEM));
        return NULL;
    }
    server->service = (service_state){
        .settings = settings,
        .lists = lists,
        .log = log,
        .bodies = {.each = settings->max_body, .total = MAX(BODY_BUDGET, settings->max_body)},
        .cutoff = NEVER};
    if (!start(server, why)) {
        drain(server, 0, 0);
        dismantle(server);
        return NULL;
    }
    announce(server);
    if (settings->cors_off_by_default) {
        log_event(log, "other sites' pages cannot call the service, since it has word lists of "
                       "your own; to let them, set --cors-origin to their origins or to *");
    }
    return server;
}

unsigned server_port(const http_server *server) {
    return server->listener.port;
}

void server_stop(http_server *server) {
    const app_settings *settings = server->service.settings;
    logger *log = server->service.log;
    log_event(log, "draining");
    drain(server, settings->drain_timeout_ms * MILLISECOND, settings->lame_duck_ms * MILLISECOND);
    dismantle(server);
    log_event(log, "stopped");
}
