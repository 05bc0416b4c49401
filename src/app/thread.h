/* Starting a thread the same way on every system. */
#ifndef ODDWORD_APP_THREAD_H
#define ODDWORD_APP_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Enough for the solver and for the deepest JSON that cJSON accepts, whatever `ulimit -s` says. */
enum { THREAD_STACK_SIZE = 1 << 20 };

/* `name` shows in top and in debuggers. */
static inline bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *),
                                void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    const bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    if (started) {
        pthread_setname_np(*thread, name);
    }
    return started;
}

#endif
