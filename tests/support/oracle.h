/* Brute force, which shares no code with the solver. */
#ifndef ODDWORD_TESTS_ORACLE_H
#define ODDWORD_TESTS_ORACLE_H

#include "support/games.h"

/* Tries every word that the pattern allows. Returns the count, and lists in `words` the first
 * `*listed` matches after `after` (which may be NULL); `*listed` becomes the number found. */
uint64_t oracle_matches(const ow_variant *variant, const char *after, ow_word words[],
                        size_t *listed);

uint64_t oracle_count(const ow_game *game);

/* A game of any length and number of guesses, with a pattern that leaves few enough words for the
 * oracle. Guess counts cluster at the edges of machine words. */
void make_small_game(made_game *made, random_stream *stream);

/* The same, in any alphabet. */
void make_small_variant(made_game *made, random_stream *stream);

#endif
