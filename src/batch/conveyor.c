#include "batch/conveyor.h"

#include "app/clock.h"
#include "base/common.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    SPARE_JOBS = 1024,    /* how far the workers may get ahead of one slow request */
    BODY_BUDGET = 8 << 20 /* past this many bytes, the reader only keeps each worker supplied */
};

/* Waking the writer costs more than a small request does. So while more replies are on their way,
 * those that are ready gather for this long. */
static const uint64_t gathering_time = 5 * MILLISECOND;

/* Jobs are numbered from 0, and job n is at n % capacity. freed <= given <= taken <= put. */
struct conveyor {
    pthread_mutex_t lock;
    pthread_cond_t room, work, replies;
    uint64_t freed, given, taken, put;
    uint64_t answered; /* how many, in any order */
    size_t body_bytes;
    bool closed;
    atomic_bool halted;
    unsigned workers;
    size_t capacity;
    batch_job jobs[];
};

static batch_job *job_at(conveyor *belt, uint64_t number) {
    return &belt->jobs[number % belt->capacity];
}

/* Returns the size of their bodies. */
static size_t free_jobs(conveyor *belt, uint64_t first, uint64_t end) {
    size_t bytes = 0;
    for (uint64_t number = first; number < end; number++) {
        batch_job *job = job_at(belt, number);
        bytes += job->size;
        free(job->body);
        api_reply_free(&job->reply);
    }
    return bytes;
}

conveyor *conveyor_create(unsigned workers) {
    const size_t capacity = SPARE_JOBS + (size_t)workers;
    conveyor *belt = calloc(1, sizeof *belt + capacity * sizeof belt->jobs[0]);
    if (belt != NULL) {
        *belt = (conveyor){.lock = PTHREAD_MUTEX_INITIALIZER,
                           .room = PTHREAD_COND_INITIALIZER,
                           .work = PTHREAD_COND_INITIALIZER,
                           .replies = PTHREAD_COND_INITIALIZER,
                           .workers = workers,
                           .capacity = capacity};
    }
    return belt;
}

void conveyor_free(conveyor *belt) {
    if (belt != NULL) {
        free_jobs(belt, belt->freed, belt->put);
        free(belt);
    }
}

static bool is_full(const conveyor *belt) {
    const uint64_t held = belt->put - belt->freed;
    return held == belt->capacity || (belt->body_bytes >= BODY_BUDGET && held > belt->workers);
}

bool conveyor_put(conveyor *belt, char *body, size_t size) {
    pthread_mutex_lock(&belt->lock);
    while (is_full(belt) && !belt->halted) {
        pthread_cond_wait(&belt->room, &belt->lock);
    }
    const bool accepted = !belt->halted;
    if (accepted) {
        *job_at(belt, belt->put++) = (batch_job){.body = body, .size = size};
        belt->body_bytes += size;
    } else {
        free(body);
    }
    pthread_mutex_unlock(&belt->lock);
    pthread_cond_signal(&belt->work);
    return accepted;
}

static void wake_all(conveyor *belt) {
    pthread_cond_broadcast(&belt->room);
    pthread_cond_broadcast(&belt->work);
    pthread_cond_broadcast(&belt->replies);
}

void conveyor_close(conveyor *belt) {
    pthread_mutex_lock(&belt->lock);
    belt->closed = true;
    pthread_mutex_unlock(&belt->lock);
    wake_all(belt);
}

void conveyor_halt(conveyor *belt) {
    belt->halted = true;
    conveyor_close(belt);
}

bool conveyor_is_halted(const conveyor *belt) {
    return belt->halted;
}

/* Whether to write without gathering more: a worker has nothing to do, or soon will have. */
static bool is_time_to_write(const conveyor *belt) {
    return belt->taken == belt->put || belt->answered - belt->given >= belt->capacity / 2;
}

static bool has_reply(conveyor *belt) {
    return belt->given < belt->put && job_at(belt, belt->given)->answered;
}

batch_job *conveyor_next_job(conveyor *belt, batch_job *answered) {
    pthread_mutex_lock(&belt->lock);
    if (answered != NULL) {
        answered->answered = true;
        belt->answered++;
        if (answered == job_at(belt, belt->given) || (has_reply(belt) && is_time_to_write(belt))) {
            pthread_cond_signal(&belt->replies);
        }
    }
    while (belt->taken == belt->put && !belt->closed) {
        pthread_cond_wait(&belt->work, &belt->lock);
    }
    batch_job *job = belt->taken < belt->put && !belt->halted ? job_at(belt, belt->taken++) : NULL;
    pthread_mutex_unlock(&belt->lock);
    return job;
}

static void wait_for_replies(conveyor *belt) {
    while (!has_reply(belt) && !(belt->closed && belt->given == belt->put)) {
        pthread_cond_wait(&belt->replies, &belt->lock);
    }
    if (!is_time_to_write(belt)) {
        const struct timespec until = timespec_of(clock_now() + gathering_time);
        pthread_cond_clockwait(&belt->replies, &belt->lock, CLOCK_MONOTONIC, &until);
    }
}

size_t conveyor_next_replies(conveyor *belt, const batch_job **jobs) {
    /* These jobs, and the two numbers, change on this thread only. */
    const size_t bytes = free_jobs(belt, belt->freed, belt->given);

    pthread_mutex_lock(&belt->lock);
    belt->freed = belt->given;
    belt->body_bytes -= bytes;
    pthread_cond_signal(&belt->room);

    wait_for_replies(belt);
    *jobs = job_at(belt, belt->given);
    const size_t before_wrap = belt->capacity - belt->given % belt->capacity;
    size_t count = 0;
    for (; count < before_wrap && has_reply(belt); count++) {
        belt->given++;
    }
    pthread_mutex_unlock(&belt->lock);
    return count;
}
