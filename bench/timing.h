/* Clocks and medians for the benchmarks. */
#ifndef ODDWORD_BENCH_TIMING_H
#define ODDWORD_BENCH_TIMING_H

#include <stdlib.h>
#include <time.h>

/* The calling thread's own time, which other processes disturb less than the wall clock. */
static inline double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline int ascending(const void *left, const void *right) {
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

/* Sorts the values. */
static inline double median(double values[], size_t count) {
    qsort(values, count, sizeof values[0], ascending);
    return values[count / 2];
}

#endif
