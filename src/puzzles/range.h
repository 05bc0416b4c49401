/* The check that most of the puzzles' limits come down to. */
#ifndef ODDWORD_PUZZLES_RANGE_H
#define ODDWORD_PUZZLES_RANGE_H

#include <stdbool.h>
#include <stdint.h>

static inline bool in_range(int64_t value, int64_t min, int64_t max) {
    return value >= min && value <= max;
}

#endif
