/* The strings that contradict just one of a game's answers. See source.h for the contract. */
#ifndef ODDWORD_GAME_PLANNER_FLIPS_H
#define ODDWORD_GAME_PLANNER_FLIPS_H

#include "game/methods/solver.h"
#include "game/model/game.h"

ow_status owi_flips_of_strings(solver *with, const coded_game *game, flip flips[]);

#endif
