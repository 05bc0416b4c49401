#include "server/workers/pool.h"

#include "app/clock.h"
#include "app/thread.h"

#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t pause_time = 2 * MILLISECOND;

/* A long job gives way for at most this many times as long as it has worked, so that a steady
 * stream of smaller ones slows it but cannot starve it. */
enum { MAX_GIVING_WAY = 3 };

/* For how long after one request a long job expects more. */
static const uint64_t traffic_time = 50 * MILLISECOND;

typedef struct worker {
    worker_pool *pool;
    pthread_t thread;
    sem_t wake_up;
    struct worker *next_asleep;
} worker;

struct worker_pool {
    pool_options options;

    pthread_mutex_t lock; /* guards the next five */
    lane_set lanes;
    worker *asleep;  /* a stack: the last to sleep has the warmest cache */
    unsigned waking; /* workers that are about to look for a job */
    uint64_t last_submitted;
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

/* With the lock held. Returns whether the job now waits for another turn. */
static bool end_turn(worker_pool *pool, pool_job *job, bool done) {
    lanes_end(&pool->lanes, &job->place);
    job->turn_began = 0;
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
        } else if (!end_turn(pool, job, done)) {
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
    const unsigned threads = LANE_COUNT * options->workers;
    worker_pool *pool = calloc(1, sizeof *pool + threads * sizeof(worker));
    if (pool == NULL) {
        return NULL;
    }
    pool->options = *options;
    pool->waking = threads;
    pthread_mutex_init(&pool->lock, NULL);
    lanes_init(&pool->lanes, options->workers, options->queue);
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
    const uint64_t now = clock_now();
    pthread_mutex_lock(&pool->lock);
    pool->last_submitted = now;
    const bool fits = lanes_add(&pool->lanes, &job->place, lane);
    pthread_mutex_unlock(&pool->lock);
    return fits;
}

void pool_wake(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    unlock_and_wake(pool);
}

/* With the lock held. Where long jobs share a CPU, much of the waiting is for each other. */
static uint64_t time_to_give(const worker_pool *pool, uint64_t worked) {
    const unsigned cpus = pool->options.cpus;
    const unsigned jobs_per_cpu = (pool->lanes.loads[LANE_LONG].busy + cpus - 1) / cpus;
    return MAX_GIVING_WAY * worked * jobs_per_cpu;
}

/* Lowering the thread's priority would not do: without privileges it cannot be raised again for the
 * next job, and a cgroup's quota is used up just as fast at any priority. */
static void give_way(worker_pool *pool, pool_job *job, uint64_t worked) {
    const uint64_t began = clock_now();
    pthread_mutex_lock(&pool->lock);
    const bool may_give_way = job->gave_way <= time_to_give(pool, worked);
    if (may_give_way && lanes_pause(&pool->lanes, pool->options.cpus)) {
        pthread_mutex_unlock(&pool->lock);
        clock_sleep(pause_time);
        pthread_mutex_lock(&pool->lock);
        lanes_resume(&pool->lanes);
    }
    const uint64_t traffic_ends = pool->last_submitted + traffic_time;
    pthread_mutex_unlock(&pool->lock);
    if (!may_give_way) {
        return;
    }
    /* An I/O thread may be waiting for this CPU. Without traffic, only other programs gain. */
    if (began < traffic_ends) {
        sched_yield();
    }
    job->gave_way += clock_now() - began;
}

/* A turn is in CPU time, so that a busy machine cannot make a small job look large. */
bool pool_check_in(worker_pool *pool, pool_job *job) {
    const lane_id lane = job->place.lane;
    if (lane == LANE_QUICK) {
        return true;
    }
    const uint64_t used = clock_thread_time();
    if (job->turn_began == 0) {
        job->turn_began = used;
    }
    const uint64_t worked = used - job->turn_began;
    if (lane == LANE_LONG) {
        give_way(pool, job, worked);
    }
    if (worked < lane_rules[lane].turn) {
        return true;
    }
    job->turn_began = used;
    pthread_mutex_lock(&pool->lock);
    const bool moved = lanes_move_on(&pool->lanes, &job->place);
    unlock_and_wake(pool);
    return moved;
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
