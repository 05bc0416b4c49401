#include "server/workers/pool.h"

#include "app/thread.h"

#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

typedef struct worker {
    worker_pool *pool;
    pthread_t thread;
    sem_t wake_up;
    struct worker *next_asleep;
} worker;

struct worker_pool {
    pool_options options;

    pthread_mutex_t lock; /* guards the next four */
    lane_set lanes;
    worker *asleep;  /* a stack: the last to sleep has the warmest cache */
    unsigned waking; /* workers that are about to look for a job */
    bool stopping;

    unsigned started;
    worker workers[];
};

static worker *take_sleeper(worker_pool *pool) {
    worker *sleeper = pool->asleep;
    if (sleeper != NULL) {
        pool->asleep = sleeper->next_asleep;
        pool->waking++;
    }
    return sleeper;
}

/* Wakes one worker at most, which wakes the next if there is still a job to start. Unlocks first,
 * or the woken worker would run straight into the lock. */
static void unlock_and_wake(worker_pool *pool) {
    const bool needed = pool->waking == 0 && lanes_can_start(&pool->lanes);
    worker *sleeper = needed ? take_sleeper(pool) : NULL;
    pthread_mutex_unlock(&pool->lock);
    if (sleeper != NULL) {
        sem_post(&sleeper->wake_up);
    }
}

/* With the lock held. Returns whether the job now waits in the next lane. */
static bool end_run(worker_pool *pool, pool_job *job, bool done) {
    lanes_end(&pool->lanes, &job->place);
    job->began = 0;
    return !done && !job->withdrawn && lanes_add(&pool->lanes, &job->place, job->place.lane + 1);
}

static void *work(void *context) {
    worker *self = context;
    worker_pool *pool = self->pool;
    pool_job *job = NULL;
    bool done = false;
    for (;;) {
        pthread_mutex_lock(&pool->lock);
        pool_job *finished = NULL;
        if (job == NULL) {
            pool->waking--;
        } else if (!end_run(pool, job, done)) {
            finished = job;
        }
        lane_job *next = lanes_start(&pool->lanes);
        job = next != NULL ? CONTAINER_OF(next, pool_job, place) : NULL;
        const bool stopping = pool->stopping;
        if (job == NULL && !stopping) {
            self->next_asleep = pool->asleep;
            pool->asleep = self;
        }
        unlock_and_wake(pool);

        if (finished != NULL) {
            pool->options.finish(finished);
        }
        if (job != NULL) {
            done = pool->options.run(job);
        } else if (stopping) {
            return NULL;
        } else {
            while (sem_wait(&self->wake_up) != 0) {
            }
        }
    }
}

worker_pool *pool_start(const pool_options *options) {
    const unsigned threads = LANE_COUNT * options->limits.workers;
    worker_pool *pool = calloc(1, sizeof *pool + threads * sizeof(worker));
    if (pool == NULL) {
        return NULL;
    }
    pool->options = *options;
    pool->waking = threads;
    pthread_mutex_init(&pool->lock, NULL);
    lanes_init(&pool->lanes, options->limits);
    for (; pool->started < threads; pool->started++) {
        worker *next = &pool->workers[pool->started];
        next->pool = pool;
        sem_init(&next->wake_up, 0, 0);
        if (!thread_start(&next->thread, "worker", work, next)) {
            pool_stop(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_stop(worker_pool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    while (pool->asleep != NULL) {
        sem_post(&take_sleeper(pool)->wake_up);
    }
    pthread_mutex_unlock(&pool->lock);
    for (unsigned i = 0; i < pool->started; i++) {
        pthread_join(pool->workers[i].thread, NULL);
    }
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool pool_submit(worker_pool *pool, pool_job *job, lane_id lane) {
    *job = (pool_job){0};
    pthread_mutex_lock(&pool->lock);
    const bool fits = lanes_add(&pool->lanes, &job->place, lane);
    pthread_mutex_unlock(&pool->lock);
    return fits;
}

void pool_wake(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    unlock_and_wake(pool);
}

/* A pause does what a low priority would not: without privileges, a thread's priority cannot be
 * raised again for its next job, and a cgroup's quota is used up just as fast at any priority. */
static void pause_job(worker_pool *pool, const pool_job *job) {
    clock_sleep(LANE_PAUSE);
    pthread_mutex_lock(&pool->lock);
    lanes_resume(&pool->lanes, &job->place);
    pthread_mutex_unlock(&pool->lock);
}

job_verdict pool_check_in(worker_pool *pool, pool_job *job) {
    if (job->place.lane == LANE_QUICK) {
        return JOB_GOES_ON; /* with no slice and no lane before it, it needs no system call */
    }
    /* CPU time, so that a busy machine cannot make a small job look large. */
    const uint64_t now = clock_read(CLOCK_THREAD_CPUTIME_ID);
    if (job->began == 0) {
        job->began = now;
        return JOB_GOES_ON;
    }
    pthread_mutex_lock(&pool->lock);
    const job_verdict verdict = lanes_check_in(&pool->lanes, &job->place, now - job->began);
    unlock_and_wake(pool); /* a job that moved on has left a place free */
    if (verdict == JOB_PAUSES) {
        pause_job(pool, job);
    }
    return verdict;
}

bool pool_withdraw(worker_pool *pool, pool_job *job) {
    pthread_mutex_lock(&pool->lock);
    job->withdrawn = true;
    const bool waiting = lanes_remove(&pool->lanes, &job->place);
    pthread_mutex_unlock(&pool->lock);
    return waiting;
}

void pool_measure(worker_pool *pool, lane_load loads[LANE_COUNT]) {
    pthread_mutex_lock(&pool->lock);
    memcpy(loads, pool->lanes.loads, sizeof pool->lanes.loads);
    pthread_mutex_unlock(&pool->lock);
}
