/* The dictionary's words that contradict just one of a game's answers. See source.h. */
#ifndef ODDWORD_GAME_WORDS_FLIPS_H
#define ODDWORD_GAME_WORDS_FLIPS_H

#include "game/methods/solver.h"
#include "game/model/game.h"

ow_status owi_flips_of_words(solver *with, const coded_game *game, flip flips[]);

#endif
