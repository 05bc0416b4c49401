#include "server/loop.h"

#include "app/thread.h"
#include "server/client.h"
#include "server/exchange.h"
#include "server/job.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

/* With no room for a newcomer, a client that has kept us waiting this long gives up its place. */
static const uint64_t crowded_timeout = SECOND;
static const uint64_t crowded_check = 50 * MILLISECOND;

void loop_wait_on(list *waits, http_client *client, uint64_t now) {
    list_remove(&client->timer);
    list_append(waits, &client->timer);
    client->since = now;
}

static http_client *client_at(list *link) {
    return CONTAINER_OF(link, http_client, timer);
}

static http_client *admit(io_loop *loop, struct MHD_Connection *connection) {
    const int socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    http_client *client = calloc(1, sizeof *client);
    if (client == NULL) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    client->loop = loop;
    client->connection = connection;
    client->socket = socket;
    list_init(&client->timer);
    loop_wait_on(&loop->on_clients, client, clock_now());
    return client;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    io_loop *loop = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        loop->room--;
        loop->service->connections++;
        *slot = admit(loop, connection);
        return;
    }
    /* A daemon that was full listens again only from its next pass on. */
    loop->pass_again = true;
    loop->room++;
    loop->service->connections--;
    http_client *client = *slot;
    if (client != NULL) {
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

/* This and the next two functions return when they are due again. The library's own timeout would
 * not do: it counts whole seconds, and each dripped byte resets it. */
static uint64_t expire_clients(io_loop *loop, uint64_t now) {
    const uint64_t timeout = loop->service->settings->idle_timeout_ms * MILLISECOND;
    while (!list_is_empty(&loop->on_clients)) {
        http_client *oldest = client_at(loop->on_clients.next);
        if (now < oldest->since + timeout) {
            return oldest->since + timeout;
        }
        hang_up(oldest);
    }
    return NEVER;
}

static uint64_t expire_jobs(io_loop *loop, uint64_t now) {
    for (list *link = loop->on_workers.next; link != &loop->on_workers; link = link->next) {
        const uint64_t end = job_end(client_at(link));
        if (now < end) {
            return end;
        }
        job_expire(client_at(link));
    }
    return NEVER;
}

/* A full daemon just stops accepting, which would leave newcomers, /health too, to hang. */
static uint64_t make_room(io_loop *loop, uint64_t now) {
    loop->crowded = loop->service->connections >= loop->service->max_connections &&
                    poll(&(struct pollfd){.fd = loop->listener, .events = POLLIN}, 1, 0) > 0;
    if (loop->crowded && !list_is_empty(&loop->on_clients) &&
        now >= client_at(loop->on_clients.next)->since + crowded_timeout) {
        hang_up(client_at(loop->on_clients.next));
    }
    return loop->room == 0 ? now + crowded_check : NEVER;
}

static void run_pass(io_loop *loop) {
    loop->pass_again = false;
    job_resume_finished(loop);
    MHD_run(loop->daemon);
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        if (loop->submitted[lane]) {
            loop->submitted[lane] = false;
            pool_wake(loop->service->lanes[lane]);
        }
    }
}

static void *run(void *context) {
    io_loop *loop = context;
    const int events = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    for (;;) {
        run_pass(loop);
        /* MHD_stop_daemon would abort on a connection that is still suspended. */
        if (loop->service->stopping && list_is_empty(&loop->on_workers)) {
            run_pass(loop); /* sends the replies that the last pass queued */
            return NULL;
        }
        const uint64_t now = clock_now();
        const uint64_t clients_due = expire_clients(loop, now);
        const uint64_t jobs_due = expire_jobs(loop, now);
        const uint64_t room_due = make_room(loop, now);

        /* Having no timeouts to keep, the daemon reports one only when it has work in hand. */
        MHD_UNSIGNED_LONG_LONG timeout = 0;
        if (!loop->pass_again && MHD_get_timeout(loop->daemon, &timeout) == MHD_NO) {
            mailbox_wait(&loop->finished, events, MIN(MIN(clients_due, jobs_due), room_due));
        }
    }
}

static struct MHD_Daemon *start_daemon(io_loop *loop) {
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG, 0, NULL, NULL,
        exchange_continue, loop,
        MHD_OPTION_EXTERNAL_LOGGER, on_message, loop->service->log,
        MHD_OPTION_LISTEN_SOCKET, loop->listener,
        MHD_OPTION_CONNECTION_LIMIT, loop->room,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, loop,
        MHD_OPTION_UNESCAPE_CALLBACK, decode_url, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

bool loop_start(io_loop *loop, service_state *service, int listener, unsigned max_connections) {
    *loop = (io_loop){.service = service, .room = max_connections};
    list_init(&loop->on_clients);
    list_init(&loop->on_workers);
    if (getrandom(&loop->ids, sizeof loop->ids, 0) < 0 || !mailbox_open(&loop->finished)) {
        return false;
    }
    /* The daemon closes the socket that it is given. */
    loop->listener = fcntl(listener, F_DUPFD_CLOEXEC, 0);
    loop->daemon = loop->listener >= 0 ? start_daemon(loop) : NULL;
    if (loop->daemon == NULL || !thread_start(&loop->thread, "io", run, loop)) {
        loop_free(loop);
        return false;
    }
    return true;
}

void loop_join(io_loop *loop) {
    pthread_join(loop->thread, NULL);
}

void loop_free(io_loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    mailbox_close(&loop->finished);
}
