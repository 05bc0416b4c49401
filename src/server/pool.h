/* Worker threads behind a bounded first-in, first-out queue.
 *
 * Waking a thread costs more than a small job does. So submitting and waking are separate, to let
 * one wake-up serve a batch, and a second worker is woken only once a job has had to wait. */
#ifndef ODDWORD_SERVER_POOL_H
#define ODDWORD_SERVER_POOL_H

#include "server/list.h"

#include <stdint.h>

typedef struct worker_pool worker_pool;

/* Lives inside the caller's own struct. */
typedef struct {
    list link;
    uint64_t submitted;
} pool_job;

typedef struct {
    const char *name;
    unsigned workers;
    unsigned queue;    /* jobs that may wait while every worker is busy */
    int niceness;      /* added to the process's own */
    uint64_t patience; /* how long a job may wait for a busy worker while another one sleeps */
    void (*run)(pool_job *job);
    /* Called after `run`, once the job no longer counts against the queue. */
    void (*finish)(pool_job *job);
} pool_options;

typedef struct {
    unsigned waiting;
    unsigned busy;
} pool_load;

/* NULL when memory or threads run out. */
worker_pool *pool_start(const pool_options *options);

/* Runs the jobs that are left, then frees the pool. Accepts NULL. */
void pool_stop(worker_pool *pool);

/* False when the queue is full. The job may start at once, but need not until pool_wake. */
bool pool_submit(worker_pool *pool, pool_job *job);

void pool_wake(worker_pool *pool);

/* Takes a submitted job back. False when a worker has already started it. */
bool pool_withdraw(worker_pool *pool, pool_job *job);

pool_load pool_measure(worker_pool *pool);

#endif
