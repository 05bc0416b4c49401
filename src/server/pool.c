#include "server/pool.h"

#include "app/clock.h"
#include "app/thread.h"

#include <semaphore.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

struct worker_pool {
    pool_options options;
    sem_t wake_ups;

    pthread_mutex_t lock; /* guards the next four */
    list queue;
    pool_load load;
    unsigned asleep; /* not counting workers that a wake-up is on its way to */
    bool stopping;

    unsigned started;
    pthread_t threads[];
};

static pool_job *oldest(const worker_pool *pool) {
    return list_is_empty(&pool->queue) ? NULL : CONTAINER_OF(pool->queue.next, pool_job, link);
}

static void dequeue(worker_pool *pool, pool_job *job) {
    list_remove(&job->link);
    pool->load.waiting--;
}

static bool needs_another_worker(const worker_pool *pool) {
    const unsigned awake = pool->options.workers - pool->asleep;
    const bool one_is_coming = awake > pool->load.busy;
    if (pool->load.waiting == 0 || pool->asleep == 0 || one_is_coming) {
        return false;
    }
    return awake == 0 || clock_now() - oldest(pool)->submitted >= pool->options.patience;
}

/* Unlocks first, or the woken worker would run straight into the lock. */
static void unlock_and_wake(worker_pool *pool) {
    const bool wake = needs_another_worker(pool);
    pool->asleep -= wake;
    pthread_mutex_unlock(&pool->lock);
    if (wake) {
        sem_post(&pool->wake_ups);
    }
}

static void *work(void *context) {
    worker_pool *pool = context;
    /* On Linux, niceness belongs to a thread. */
    const id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + pool->options.niceness);

    for (pool_job *done = NULL;;) {
        pthread_mutex_lock(&pool->lock);
        pool->load.busy -= done != NULL;
        pool_job *next = oldest(pool);
        const bool stopping = pool->stopping;
        if (next != NULL) {
            dequeue(pool, next);
            pool->load.busy++;
        } else {
            pool->asleep++;
        }
        unlock_and_wake(pool);

        if (done != NULL) {
            pool->options.finish(done);
        }
        if (next != NULL) {
            pool->options.run(next);
        } else if (stopping) {
            return NULL;
        } else {
            while (sem_wait(&pool->wake_ups) != 0) {
            }
        }
        done = next;
    }
}

worker_pool *pool_start(const pool_options *options) {
    worker_pool *pool = calloc(1, sizeof *pool + options->workers * sizeof(pthread_t));
    if (pool == NULL) {
        return NULL;
    }
    pool->options = *options;
    sem_init(&pool->wake_ups, 0, 0);
    pthread_mutex_init(&pool->lock, NULL);
    list_init(&pool->queue);
    for (; pool->started < options->workers; pool->started++) {
        if (!thread_start(&pool->threads[pool->started], options->name, work, pool)) {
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
    for (; pool->asleep > 0; pool->asleep--) {
        sem_post(&pool->wake_ups);
    }
    pthread_mutex_unlock(&pool->lock);
    for (unsigned i = 0; i < pool->started; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_mutex_destroy(&pool->lock);
    sem_destroy(&pool->wake_ups);
    free(pool);
}

bool pool_submit(worker_pool *pool, pool_job *job) {
    job->submitted = clock_now();
    pthread_mutex_lock(&pool->lock);
    const bool fits =
        pool->load.waiting + pool->load.busy < pool->options.workers + pool->options.queue;
    if (fits) {
        list_append(&pool->queue, &job->link);
        pool->load.waiting++;
    }
    pthread_mutex_unlock(&pool->lock);
    return fits;
}

void pool_wake(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    unlock_and_wake(pool);
}

bool pool_withdraw(worker_pool *pool, pool_job *job) {
    pthread_mutex_lock(&pool->lock);
    const bool waiting = !list_is_empty(&job->link);
    if (waiting) {
        dequeue(pool, job);
    }
    pthread_mutex_unlock(&pool->lock);
    return waiting;
}

pool_load pool_measure(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    const pool_load load = pool->load;
    pthread_mutex_unlock(&pool->lock);
    return load;
}
