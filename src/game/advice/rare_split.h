/* The last resort of a hint from a word list: a guess that no sample shows to split the matches may
 * still split off a rare one. */
#ifndef ODDWORD_GAME_ADVICE_RARE_SPLIT_H
#define ODDWORD_GAME_ADVICE_RARE_SPLIT_H

#include "game/advice/split.h"

/* Finds the first of the guesses that may be suggested, and that the game's matches do not all
 * answer alike. When there is none, `*found` stays as it is. */
ow_status owi_find_rare_split(solver *with, const split_task *task, word_set guesses,
                              word_code *found);

#endif
