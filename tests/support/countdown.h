/* An ow_stop that fires at a chosen poll, so that no test depends on a clock. */
#ifndef ODDWORD_TESTS_COUNTDOWN_H
#define ODDWORD_TESTS_COUNTDOWN_H

#include <oddword/status.h>

static inline bool countdown_ended(void *polls_left) {
    return --*(long *)polls_left < 0;
}

/* Lets `*polls_left` polls pass and stops the next, which leaves the count below 0. */
static inline ow_stop countdown(long *polls_left) {
    return (ow_stop){countdown_ended, polls_left};
}

#endif
