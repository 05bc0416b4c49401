/* The rule `count`: each clue in need must get a right letter from a position that is still open,
 * and a position can serve only the clues that share one letter there. */
#ifndef ODDWORD_GAME_REASONING_COUNT_H
#define ODDWORD_GAME_REASONING_COUNT_H

#include "game/reasoning/board.h"

/* Takes the step, unless it would rule out nothing. Either way it sets `most_served`. */
bool owi_take_count_step(board *at, uint8_t most_served[]);

#endif
