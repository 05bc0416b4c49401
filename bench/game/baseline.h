/* The textbook method that every ratio is measured against. */
#ifndef ODDWORD_BENCH_BASELINE_H
#define ODDWORD_BENCH_BASELINE_H

#include <oddword/game.h>

enum { BASELINE_LENGTH = 9, BASELINE_GUESSES = 18 };

/* Counts with a table over all 2^guesses masks, in one pass for each position. */
uint64_t baseline_count(const ow_game *game);

#endif
