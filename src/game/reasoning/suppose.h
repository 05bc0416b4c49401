/* The rule `suppose`: letters that lead to a contradiction within a few steps are ruled out. */
#ifndef ODDWORD_GAME_REASONING_SUPPOSE_H
#define ODDWORD_GAME_REASONING_SUPPOSE_H

#include "game/reasoning/effort.h"
#include "game/reasoning/parity.h"

typedef struct {
    size_t place;
    letter_set letters;
} supposition;

typedef enum {
    BEST_STEPS,      /* always take the step that leaves the fewest strings */
    OTHER_STEPS_TOO, /* try every order, up to a limit */
} search_width;

/* Of the suppositions that such steps refute, finds the one that rules out the largest share of its
 * position's letters. False when there is none. */
bool owi_find_supposition(effort *spent, const board *at, search_width width, supposition *found);

/* Finds few steps that refute a supposition found above, once it is on the board, and returns their
 * number. A step without clues stands for one by the rule `count`. */
size_t owi_shortest_refutation(effort *spent, const board *at,
                               parity_step steps[OW_MAX_SUPPOSED_STEPS]);

#endif
