#include "server/http/loop.h"

#include "app/thread.h"
#include "server/http/exchange.h"
#include "server/http/job.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

/* With no room for a newcomer, a client that has kept us waiting this long gives up its place. */
static const uint64_t crowded_timeout = SECOND;
static const uint64_t crowded_check = 50 * MILLISECOND;

static http_client *admit(io_loop *loop, struct MHD_Connection *connection) {
    const int socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    http_client *client = calloc(1, sizeof *client);
    if (client != NULL) {
        client->group = &loop->group;
        client->connection = connection;
        client->socket = socket;
    }
    if (client == NULL || !events_watch(&loop->events, client)) {
        free(client);
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    list_init(&client->timer);
    client_wait_on(&loop->group.on_clients, client, clock_now());
    return client;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    io_loop *loop = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        loop->room--;
        loop->group.service->connections++;
        *slot = admit(loop, connection);
        return;
    }
    /* A daemon that was full listens again only from its next pass on. */
    loop->pass_again = true;
    loop->room++;
    loop->group.service->connections--;
    http_client *client = *slot;
    if (client != NULL) {
        events_forget(&loop->events, client);
        list_remove(&client->timer);
        free(client);
    }
}

/* A decoded NUL would cut the path short, and /health%00x would pass for /health. */
static size_t decode_url(void *context, struct MHD_Connection *connection, char *text) {
    (void)context;
    (void)connection;
    return strstr(text, "%00") != NULL ? strlen(text) : MHD_http_unescape(text);
}

PRINTF_LIKE(2, 0) static void on_message(void *context, const char *format, va_list arguments) {
    logger *log = context;
    if (log_wants(log, LOG_DEBUG)) {
        char text[LOG_MAX_TEXT];
        vsnprintf(text, sizeof text, format, arguments);
        log_line line;
        log_begin(&line, LOG_DEBUG, "libmicrohttpd");
        log_text(&line, "detail", text);
        log_write(log, &line);
    }
}

/* libmicrohttpd sees the socket end, and closes the connection as it would any other. */
static void hang_up(http_client *client) {
    shutdown(client->socket, SHUT_RDWR);
    list_remove(&client->timer);
}

/* This and the next function return when they are due again. The library's own timeout would not
 * do: it counts whole seconds, and each dripped byte resets it. */
static uint64_t expire_clients(client_group *group, uint64_t now) {
    const uint64_t timeout = group->service->settings->idle_timeout_ms * MILLISECOND;
    while (!list_is_empty(&group->on_clients)) {
        http_client *oldest = client_of_timer(group->on_clients.next);
        if (now < oldest->since + timeout) {
            return oldest->since + timeout;
        }
        hang_up(oldest);
    }
    return NEVER;
}

/* A full daemon just stops accepting, which would leave newcomers, /health too, to hang. */
static uint64_t make_room(io_loop *loop, uint64_t now) {
    client_group *group = &loop->group;
    group->crowded = group->service->connections >= group->service->max_connections &&
                     poll(&(struct pollfd){.fd = loop->listener, .events = POLLIN}, 1, 0) > 0;
    if (group->crowded && !list_is_empty(&group->on_clients)) {
        http_client *oldest = client_of_timer(group->on_clients.next);
        if (now >= oldest->since + crowded_timeout) {
            hang_up(oldest);
        }
    }
    return loop->room == 0 ? now + crowded_check : NEVER;
}

static void run_pass(io_loop *loop) {
    loop->pass_again = false;
    job_resume_finished(&loop->group);
    MHD_run(loop->daemon);
    job_end_pass(&loop->group);
}

static bool may_sleep(io_loop *loop) {
    /* Having no timeouts to keep, the daemon reports one only when it has work in hand. */
    MHD_UNSIGNED_LONG_LONG timeout = 0;
    return !loop->pass_again && MHD_get_timeout(loop->daemon, &timeout) == MHD_NO &&
           mailbox_may_sleep(&loop->group.finished);
}

static void *run(void *context) {
    io_loop *loop = context;
    client_group *group = &loop->group;
    for (;;) {
        run_pass(loop);
        /* MHD_stop_daemon would abort on a connection that is still suspended. */
        if (group->service->phase == PHASE_STOPPING && list_is_empty(&group->on_workers)) {
            run_pass(loop); /* sends the replies that the last pass queued */
            return NULL;
        }
        const uint64_t now = clock_now();
        const uint64_t clients_due = expire_clients(group, now);
        const uint64_t jobs_due = job_expire(group, now);
        const uint64_t room_due = make_room(loop, now);
        const uint64_t due = MIN(MIN(clients_due, jobs_due), room_due);
        events_wait(&loop->events, may_sleep(loop) ? due : now);
    }
}

static struct MHD_Daemon *start_daemon(io_loop *loop) {
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG, 0, NULL, NULL,
        exchange_continue, NULL,
        MHD_OPTION_EXTERNAL_LOGGER, on_message, loop->group.service->log,
        MHD_OPTION_LISTEN_SOCKET, loop->listener,
        MHD_OPTION_CONNECTION_LIMIT, loop->room,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, decode_url, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

bool loop_start(io_loop *loop, service_state *service, int listener, unsigned max_connections) {
    *loop = (io_loop){.group.service = service, .events.epoll = -1, .room = max_connections};
    client_group *group = &loop->group;
    list_init(&group->on_clients);
    list_init(&group->on_workers);
    if (getrandom(&group->ids, sizeof group->ids, 0) < 0 || !mailbox_open(&group->finished)) {
        return false;
    }
    /* The daemon closes the socket that it is given. */
    loop->listener = fcntl(listener, F_DUPFD_CLOEXEC, 0);
    loop->daemon = loop->listener >= 0 ? start_daemon(loop) : NULL;
    if (loop->daemon == NULL ||
        !events_open(&loop->events,
                     MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                     &group->finished) ||
        !thread_start(&loop->thread, "io", run, loop)) {
        loop_free(loop);
        return false;
    }
    return true;
}

void loop_wake(io_loop *loop) {
    mailbox_ring(&loop->group.finished);
}

void loop_join(io_loop *loop) {
    pthread_join(loop->thread, NULL);
}

void loop_free(io_loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    events_close(&loop->events);
    mailbox_close(&loop->group.finished);
}
