/* A conflict: guesses that leave no match together, none of which can be left out. */
#ifndef ODDWORD_GAME_ADVICE_CONFLICT_H
#define ODDWORD_GAME_ADVICE_CONFLICT_H

#include "game/methods/solver.h"
#include "game/model/game.h"

/* The game has no match. `flippable` holds the guesses whose answer, reversed alone, gives one:
 * they belong to every conflict. */
ow_status owi_find_conflict(solver *with, const coded_game *game, guess_mask flippable,
                            guess_mask *conflict);

#endif
