/* Gaussian elimination, which finds the answers that follow from others or contradict them.
 * The game's pattern must allow a word. Its dictionary plays no part. */
#ifndef ODDWORD_GAME_MODEL_ELIMINATION_H
#define ODDWORD_GAME_MODEL_ELIMINATION_H

#include "game/model/game.h"

/* Finds the guesses whose answers the earlier ones leave open. False if some answers contradict. */
bool owi_find_independent(const coded_game *game, guess_mask *independent);

/* Some guesses whose answers cannot all be true, or 0. */
guess_mask owi_contradiction(const coded_game *game);

/* The guesses whose answer, reversed alone, leaves no such contradiction. */
guess_mask owi_suspects(const coded_game *game);

#endif
