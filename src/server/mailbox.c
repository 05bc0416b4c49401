#include "server/mailbox.h"

#include "app/clock.h"
#include "base/common.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

bool mailbox_open(mailbox *box) {
    *box = (mailbox){.bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    return box->bell >= 0;
}

void mailbox_close(mailbox *box) {
    close(box->bell);
}

void mailbox_ring(mailbox *box) {
    eventfd_write(box->bell, 1);
}

/* The sender writes `newest` and then reads `asleep`, and the owner does the reverse, so at least
 * one of them sees the other. */
void mailbox_post(mailbox *box, letter *item) {
    item->next = atomic_load(&box->newest);
    while (!atomic_compare_exchange_weak(&box->newest, &item->next, item)) {
    }
    if (atomic_load(&box->asleep) && atomic_exchange(&box->asleep, false)) {
        mailbox_ring(box);
    }
}

letter *mailbox_take(mailbox *box) {
    letter *oldest = NULL;
    for (letter *item = atomic_exchange(&box->newest, NULL); item != NULL;) {
        letter *older = item->next;
        item->next = oldest;
        oldest = item;
        item = older;
    }
    return oldest;
}

void mailbox_wait(mailbox *box, int descriptor, uint64_t until) {
    struct pollfd watched[] = {{.fd = box->bell, .events = POLLIN},
                               {.fd = descriptor, .events = POLLIN}};
    const uint64_t now = clock_now();
    const struct timespec timeout = timespec_of(until - MIN(until, now));

    atomic_store(&box->asleep, true);
    if (atomic_load(&box->newest) == NULL) {
        ppoll(watched, COUNT_OF(watched), until == NEVER ? NULL : &timeout, NULL);
    }
    atomic_store(&box->asleep, false);
    if (watched[0].revents != 0) {
        eventfd_read(box->bell, &(eventfd_t){0});
    }
}
