#include "app/log.h"

#include "app/clock.h"
#include "app/thread.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 20 };

/* The pause after a write, in which the next batch gathers. */
static const uint64_t gathering = 10 * MILLISECOND;

struct logger {
    int descriptor;
    log_level least;
    pthread_t writer;
    _Atomic uint64_t dropped;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool closing;
    size_t size;
    size_t filling; /* the other buffer belongs to the writer */
    char buffers[2][BUFFER_SIZE];
};

/* Returns the number of lines that could not be written in full. */
static uint64_t write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            break;
        }
    }
    uint64_t lost = 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\n') {
            lost++;
        }
    }
    return lost;
}

static void *write_batches(void *context) {
    logger *log = context;
    for (;;) {
        pthread_mutex_lock(&log->lock);
        while (log->size == 0 && !log->closing) {
            pthread_cond_wait(&log->changed, &log->lock);
        }
        const char *batch = log->buffers[log->filling];
        const size_t size = log->size;
        const bool last = log->closing;
        log->filling ^= 1;
        log->size = 0;
        pthread_mutex_unlock(&log->lock);

        log->dropped += write_all(log->descriptor, batch, size);
        if (last) {
            return NULL;
        }
        clock_sleep(gathering);
    }
}

logger *log_open(int descriptor, log_level least) {
    logger *log = calloc(1, sizeof *log);
    if (log == NULL) {
        return NULL;
    }
    log->descriptor = descriptor;
    log->least = least;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->changed, NULL);
    if (!thread_start(&log->writer, "log", write_batches, log)) {
        free(log);
        return NULL;
    }
    return log;
}

void log_close(logger *log) {
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->changed);
    pthread_mutex_unlock(&log->lock);

    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit.tv_sec++;
    if (pthread_timedjoin_np(log->writer, NULL, &limit) != 0) {
        pthread_detach(log->writer); /* stuck in a write, and still using `log` */
        return;
    }
    pthread_cond_destroy(&log->changed);
    pthread_mutex_destroy(&log->lock);
    free(log);
}

bool log_wants(const logger *log, log_level level) {
    return level >= log->least;
}

void log_write(logger *log, log_line *line) {
    log_end(line);
    pthread_mutex_lock(&log->lock);
    if (log->size == 0) {
        pthread_cond_signal(&log->changed);
    }
    if (line->size <= BUFFER_SIZE - log->size) {
        memcpy(log->buffers[log->filling] + log->size, line->text, line->size);
        log->size += line->size;
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped(const logger *log) {
    return log->dropped;
}
