/* Gaussian elimination, which finds the answers that follow from others or contradict them. */
#ifndef ODDWORD_GAME_MODEL_ELIMINATION_H
#define ODDWORD_GAME_MODEL_ELIMINATION_H

#include "game/model/game.h"

typedef struct {
    guess_mask independent;   /* with no contradiction: those that earlier ones do not imply */
    guess_mask contradiction; /* some whose answers cannot all be true, or 0 */
    guess_mask suspects;      /* those whose answer, reversed alone, leaves no such contradiction */
} elimination;

/* The game's pattern allows a word. Its dictionary plays no part. */
elimination owi_eliminate(const coded_game *game);

#endif
