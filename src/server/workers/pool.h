/* The worker threads: one for each job that the lanes can run at once.
 *
 * A thread belongs to no lane, so a job that outlasts its time slice keeps its thread and its
 * progress. Only when the next lane is busy is it stopped, to wait there and start afresh. */
#ifndef ODDWORD_SERVER_WORKERS_POOL_H
#define ODDWORD_SERVER_WORKERS_POOL_H

#include "server/workers/lanes.h"

typedef struct worker_pool worker_pool;

/* Lives inside the caller's own struct. */
typedef struct {
    lane_job place;
    uint64_t began; /* in its thread's CPU time; 0 until its first pool_check_in */
    bool withdrawn;
} pool_job;

typedef struct {
    lane_limits limits;
    /* Returns false when it gave up because pool_check_in said so. */
    bool (*run)(pool_job *job);
    /* Called once the job has left the lanes: done, or given up with no place to wait in. */
    void (*finish)(pool_job *job);
} pool_options;

/* NULL when memory or threads run out. */
worker_pool *pool_start(const pool_options *options);

/* Runs the jobs that are left, then frees the pool. Accepts NULL. */
void pool_stop(worker_pool *pool);

/* False when the lane is full. The job may start at once, but need not until pool_wake: waking a
 * thread costs more than a small job does, so one wake-up should serve a batch. */
bool pool_submit(worker_pool *pool, pool_job *job, lane_id lane);

void pool_wake(worker_pool *pool);

/* A running job calls this often. After JOB_PAUSES, the pause is over: the job should see whether
 * it is still wanted, and ask again. */
job_verdict pool_check_in(worker_pool *pool, pool_job *job);

/* Takes a waiting job back. False when it has started: then it will not wait in a queue again. */
bool pool_withdraw(worker_pool *pool, pool_job *job);

void pool_measure(worker_pool *pool, lane_load loads[LANE_COUNT]);

#endif
