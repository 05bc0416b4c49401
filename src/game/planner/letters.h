/* The letters that a game's matching strings have. See source.h for the contract. */
#ifndef ODDWORD_GAME_PLANNER_LETTERS_H
#define ODDWORD_GAME_PLANNER_LETTERS_H

#include "game/methods/solver.h"
#include "game/model/game.h"

ow_status owi_letters_of_strings(solver *with, const coded_game *game, letter_set letters[]);

#endif
