#include "server/workers/mailbox.h"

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
void mailbox_post(mailbox *box, mail *item) {
    item->next = atomic_load(&box->newest);
    while (!atomic_compare_exchange_weak(&box->newest, &item->next, item)) {
    }
    if (atomic_load(&box->asleep) && atomic_exchange(&box->asleep, false)) {
        mailbox_ring(box);
    }
}

bool mailbox_may_sleep(mailbox *box) {
    atomic_store(&box->asleep, true);
    return atomic_load(&box->newest) == NULL;
}

mail *mailbox_take(mailbox *box) {
    atomic_store(&box->asleep, false);
    mail *oldest = NULL;
    for (mail *item = atomic_exchange(&box->newest, NULL); item != NULL;) {
        mail *older = item->next;
        item->next = oldest;
        oldest = item;
        item = older;
    }
    return oldest;
}
