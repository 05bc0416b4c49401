/* The rules `single` and `pair`, which are one: if only one position is unsettled for a clue, or
 * for two together, then their answers decide it. */
#ifndef ODDWORD_GAME_REASONING_PARITY_H
#define ODDWORD_GAME_REASONING_PARITY_H

#include "game/reasoning/board.h"

/* One for each clue, and for each two. */
enum { MAX_PARITY_STEPS = OW_MAX_REASONED_GUESSES * (OW_MAX_REASONED_GUESSES + 1) / 2 };

typedef struct {
    clue_set clues;
    unsigned place;
    letter_set kept; /* none for a contradiction */
} parity_step;

/* Each lists the steps that its rule allows, and returns their number. */
size_t owi_single_steps(const board *at, parity_step steps[]);
size_t owi_pair_steps(const board *at, parity_step steps[]);

/* Whether one more clue, with this word and either answer, would let a rule narrow a position. */
bool owi_would_allow_a_step(const board *at, word_code word);

/* One that leaves the fewest strings; `count` is above 0. Ties go by what a step leaves, so that
 * the order of the clues cannot change a grade. */
const parity_step *owi_best_parity_step(const board *at, const parity_step steps[], size_t count);

void owi_take_parity_step(board *at, const parity_step *step);

/* Takes steps by both rules until neither applies. No step spoils another, so their order makes no
 * difference to where they end. */
void owi_exhaust_parity(board *at);

#endif
