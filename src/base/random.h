/* Seeded pseudo-random numbers (SplitMix64): the same sequence on every machine. */
#ifndef ODDWORD_BASE_RANDOM_H
#define ODDWORD_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} random_stream;

static inline uint64_t random_next(random_stream *stream) {
    uint64_t bits = stream->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* From 0 to `bound` - 1, for a bound below 2^32. */
static inline size_t random_below(random_stream *stream, size_t bound) {
    return (size_t)((random_next(stream) >> 32) * bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double random_fraction(random_stream *stream) {
    return (double)(random_next(stream) >> 11) * 0x1p-53;
}

#endif
