/* The table of the four rules, from which come both the steps and the grades. */
#ifndef ODDWORD_GAME_REASONING_RULES_H
#define ODDWORD_GAME_REASONING_RULES_H

#include "game/reasoning/suppose.h"

/* Takes the best step of the simplest rule that applies, and writes it down. `own_steps` is room
 * for those of a supposition. Returns the rule's difficulty, or OW_UNGRADED when none applies. */
ow_difficulty owi_take_step(effort *spent, board *at, ow_step *step,
                            ow_step own_steps[OW_MAX_SUPPOSED_STEPS]);

/* Takes the same steps as far as rules of at most `hardest` and at most `suppositions` suppositions
 * go, without writing them down. Returns the difficulty of those that it took. It is for a search
 * among many games, so it stops short where a supposition is refuted only by OTHER_STEPS_TOO. */
ow_difficulty owi_advance(effort *spent, board *at, ow_difficulty hardest, size_t suppositions);

#endif
