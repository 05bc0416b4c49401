/* Tries every guess of a list on every word of a set, with the vector kernel. */
#ifndef ODDWORD_GAME_ADVICE_TALLY_H
#define ODDWORD_GAME_ADVICE_TALLY_H

#include "game/methods/solver.h"

/* Adds to each guess's total `weight` for every word that answers it "odd". */
ow_status owi_tally(solver *with, word_set words, int32_t weight, word_set guesses,
                    int32_t totals[]);

#endif
