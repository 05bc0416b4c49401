/* How workers hand finished jobs back to an I/O thread. It takes no lock, and no system call unless
 * that thread sleeps. */
#ifndef ODDWORD_SERVER_WORKERS_MAILBOX_H
#define ODDWORD_SERVER_WORKERS_MAILBOX_H

#include <stdatomic.h>
#include <stdbool.h>

/* Lives inside the sender's own struct. */
typedef struct mail {
    struct mail *next;
} mail;

typedef struct {
    _Atomic(mail *) newest;
    atomic_bool asleep;
    int bell; /* an eventfd that is never read: watch it with EPOLLET */
} mailbox;

bool mailbox_open(mailbox *box);
void mailbox_close(mailbox *box);

/* For any thread. */
void mailbox_post(mailbox *box, mail *item);
void mailbox_ring(mailbox *box);

/* For the owner, before it sleeps: false when there is mail, and otherwise the next post rings. */
bool mailbox_may_sleep(mailbox *box);

/* For the owner, once awake: all the mail, oldest first. */
mail *mailbox_take(mailbox *box);

#endif
