#include "server/http/events.h"

#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

static bool add(const event_set *events, int descriptor, uint32_t wanted, http_client *client) {
    struct epoll_event event = {.events = wanted, .data.ptr = client};
    return epoll_ctl(events->epoll, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

bool events_open(event_set *events, int daemon, const mailbox *finished) {
    events->epoll = epoll_create1(EPOLL_CLOEXEC);
    list_init(&events->closing);
    return add(events, daemon, EPOLLIN, NULL) &&
           add(events, finished->bell, EPOLLIN | EPOLLET, NULL);
}

void events_close(event_set *events) {
    close(events->epoll);
}

bool events_watch(event_set *events, http_client *client) {
    list_init(&client->closing);
    return add(events, client->socket, EPOLLRDHUP | EPOLLONESHOT, client);
}

void events_forget(event_set *events, http_client *client) {
    epoll_ctl(events->epoll, EPOLL_CTL_DEL, client->socket, NULL);
    list_remove(&client->closing);
    if (client->sent_all) {
        client->group->closed--;
    }
}

/* When a stream's end arrives together with its last bytes, libmicrohttpd reads the bytes and then
 * waits for an event that has already been. Shutting the reading side makes a new one. */
static void repeat_ends(event_set *events) {
    for (list *link = events->closing.next; link != &events->closing;) {
        http_client *client = CONTAINER_OF(link, http_client, closing);
        link = link->next;
        int unread = 0;
        ioctl(client->socket, FIONREAD, &unread);
        if (unread == 0) {
            shutdown(client->socket, SHUT_RD);
            list_remove(&client->closing);
        }
    }
}

/* Rounded up, so as never to wake too early. No setting is long enough to overflow it. */
static int milliseconds_until(uint64_t instant) {
    if (instant == NEVER) {
        return -1;
    }
    const uint64_t now = clock_now();
    return instant > now ? (int)((instant - now + MILLISECOND - 1) / MILLISECOND) : 0;
}

void events_wait(event_set *events, uint64_t until) {
    repeat_ends(events);
    struct epoll_event ready[64];
    const int count = epoll_wait(events->epoll, ready, COUNT_OF(ready), milliseconds_until(until));
    for (int i = 0; i < count; i++) {
        http_client *client = ready[i].data.ptr;
        if (client != NULL) {
            client->sent_all = true;
            client->group->closed++;
            list_append(&events->closing, &client->closing);
        }
    }
}
