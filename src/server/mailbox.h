/* How workers hand finished jobs back to an I/O thread. It takes no lock, so a worker of low
 * priority cannot hold that thread up, and no system call unless that thread sleeps. */
#ifndef ODDWORD_SERVER_MAILBOX_H
#define ODDWORD_SERVER_MAILBOX_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Lives inside the sender's own struct. */
typedef struct letter {
    struct letter *next;
} letter;

typedef struct {
    _Atomic(letter *) newest;
    atomic_bool asleep;
    int bell; /* an eventfd */
} mailbox;

bool mailbox_open(mailbox *box);
void mailbox_close(mailbox *box);

/* For any thread. */
void mailbox_post(mailbox *box, letter *item);
void mailbox_ring(mailbox *box);

/* For the owner: all the letters, oldest first. */
letter *mailbox_take(mailbox *box);

/* For the owner: sleeps until there is a letter, a ring or input on `descriptor`, or until the
 * instant `until`. */
void mailbox_wait(mailbox *box, int descriptor, uint64_t until);

#endif
