/* The last resort of a hint from a word list: a guess that no sample shows to split the matches may
 * still split off a rare one. */
#ifndef ODDWORD_GAME_ADVICE_RARE_SPLIT_H
#define ODDWORD_GAME_ADVICE_RARE_SPLIT_H

#include "game/source.h"

/* Finds the first of the guesses that is not offensive, and that the game's `count` matches do not
 * all answer alike. `*found` is NULL when there is none. */
ow_status owi_find_rare_split(solver *with, const coded_game *game, uint64_t count,
                              word_set guesses, const word_code **found);

#endif
