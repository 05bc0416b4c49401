/* A server inside the test's own process, where the test can replace what it calls. */
#ifndef ODDWORD_TESTS_LOCAL_H
#define ODDWORD_TESTS_LOCAL_H

#include "support/client.h"

/* One at a time. Returns its port. */
unsigned local_start(char *const *arguments);

void local_stop(void);

#endif
